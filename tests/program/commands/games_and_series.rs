//! Tonight's game, and a series.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number};

const YANKEES: &str = "Volpe,Judge,Bellinger,Stanton,Rice,Chisholm,Grisham,Wells,McMahon";

fn rows(table: &Value) -> impl Iterator<Item = &Value> {
    table.as_array().unwrap().iter()
}

#[test]
fn the_named_men_start_and_bat_where_they_are_put() {
    let scratch = Scratch::new();
    let text = scratch.ok(&format!("game NYY BOS --away-starter Schlittler --away-lineup {YANKEES} --home-lineup Devers --seed 1"));
    let batting: Vec<_> = text
        .lines()
        .skip_while(|line| !line.contains(" AB "))
        .skip(1)
        .filter(|line| !line.starts_with(' '))
        .collect();
    assert!(YANKEES.split(',').zip(&batting).all(|(name, line)| line.contains(name)), "{text}");
    assert!(text.contains("Rafael Devers"), "a man who was traded away can be named");
    let odds = scratch.json("game NYY BOS --away-starter Schlittler --games 50 --seed 1");
    assert_eq!(figure(&odds["pitching"], &[("name", "Cam Schlittler")], "GS"), 1.0);
    assert!(
        figure(&odds["batting"], &[("name", "Cody Bellinger")], "PA") > 3.0,
        "a regular of three positions starts"
    );
    let said = scratch.ok("game NYY BOS --away-starter Schlittler --games 50").replace('\n', " ");
    assert!(
        said.contains("Cam Schlittler starts for NYY. The odds average over 4 starters for BOS"),
        "{said}"
    );
}

#[test]
fn a_lineup_that_cannot_be_played_is_refused() {
    let scratch = Scratch::new();
    for (words, message) in [
        ("NYY BOS --away-starter Judge".to_owned(), "Aaron Judge is not a pitcher"),
        ("NYY BOS --away-lineup Judge,Judge".to_owned(), "in the lineup twice"),
        ("NYY BOS --away-lineup Judge,pitcher".to_owned(), "this park has a DH"),
        (format!("NYY 1927:PIT --away-lineup {YANKEES}"), "this park has no DH"),
        ("NYY BOS --away-lineup Judge --manager NYY=bench=Judge".to_owned(), "benched"),
        ("NYY BOS --manager MIL=small-ball".to_owned(), "is neither team"),
        ("1975:NYA 1927:NYA --manager NYA=small-ball".to_owned(), "could be either team"),
    ] {
        scratch.fails(&format!("game {words}"), 1, &[message]);
    }
    scratch.warns(
        &format!("game NYY BOS --away-lineup {}", YANKEES.replace("Volpe", "Goldschmidt")),
        &["not one of his positions"],
    );
}

#[test]
fn each_side_has_its_own_strategy_and_its_year() {
    let result = Scratch::new().json("game 1975:NYA 1927:NYA --manager 1927:NYA=bench=Ruth --manager away=steal=never,hit_and_run=never --games 200 --seed 1");
    assert_eq!(
        [0, 1].map(|side| result["odds"][side]["name"].as_str().unwrap()),
        ["1975 New York Yankees", "1927 New York Yankees"]
    );
    let steals: f64 = rows(&result["batting"])
        .filter(|row| row["side"] == "away")
        .map(|row| number(&row["SB"]))
        .sum();
    assert!(
        steals < 0.05 && rows(&result["batting"]).all(|row| row["name"] != "Babe Ruth"),
        "{steals}"
    );
}

#[test]
fn prices_totals_and_run_lines_agree_with_the_scores() {
    let result = Scratch::new().json("game COL LAD --games 4000 --seed 1");
    let [away, home] = [0, 1].map(|side| &result["odds"][side]);
    let (wins, price) = (number(&home["p_win"]), number(&home["moneyline"]));
    assert!(
        price < -150.0
            && (price / (price - 100.0) - wins).abs() < 1e-3
            && number(&away["moneyline"]) == -price
    );
    // The chances of going over every half number add up to the mean.
    let overs: f64 = rows(&result["totals"]).map(|row| number(&row["p_over"])).sum();
    assert!((overs - number(&away["R"]) - number(&home["R"])).abs() < 0.15, "{overs}");
    let covers = |line: f64| {
        number(
            &rows(&result["run_lines"]).find(|row| row["line"] == line).unwrap()["p_home_covers"],
        )
    };
    assert!(covers(-2.5) < covers(-1.5) && covers(-1.5) < wins && wins < covers(1.5));
}

#[test]
fn each_play_has_its_state_and_the_last_settles_the_game() {
    let scratch = Scratch::new();
    for seed in 0..8 {
        let game = scratch.json(&format!(
            "game Otters Millers --league valley --plays --seed {seed} --out out --html"
        ));
        let last = rows(&game["plays"]).filter(|play| play["kind"] == "play").last().unwrap();
        let runs = ["away", "home"].map(|side| number(&game[side]["R"]));
        assert_eq!(
            ["away_R", "home_R", "p_home_win"].map(|key| number(&last[key])),
            [runs[0], runs[1], f64::from(runs[1] > runs[0])]
        );
        let first = &game["plays"][0];
        assert!(
            (first["outs"] == 1)
                == (number(&first["p_home_win"]) > 0.55 && first["bases"] == "___"),
            "{first}"
        );
        assert_eq!(scratch.rows("out/game_plays.csv").len(), rows(&game["plays"]).count());
    }
    assert!(scratch.read("out/report.html").contains("<polyline"));
}

#[test]
fn a_series_odds_follow_from_its_games_odds() {
    let scratch = Scratch::new();
    let result = scratch.json(
        "series 1975:CIN 1927:NYA --score 1-1 --no-fatigue --no-injuries --times 8000 --seed 1",
    );
    let starters: Vec<_> = rows(&result["games"]).map(|game| &game["lower_starter"]).collect();
    assert!(
        starters[0] == starters[4] && !starters[1..4].contains(&starters[0]),
        "one rotation in both parks"
    );
    assert!(starters.iter().all(|name| *name != "Wilcy Moore"), "the closer does not start");
    // By the higher seed's wins.
    let (mut chances, mut worked_out) = ([0.0, 1.0, 0.0, 0.0, 0.0], 0.0);
    for (played, game) in (2..).zip(rows(&result["games"])) {
        let [host, higher, lower] =
            ["host", "higher_starter", "lower_starter"].map(|key| game[key].as_str().unwrap());
        let [own, other] = [("1975:CIN", higher), ("1927:NYA", lower)];
        let [away, home] = if host == "higher" { [other, own] } else { [own, other] };
        let odds = scratch.json(&format!("game {} {} --away-starter \"{}\" --home-starter \"{}\" --no-injuries --games 8000 --seed {played}", away.0, home.0, away.1, home.1));
        let wins = number(&odds["odds"][usize::from(host == "higher")]["p_win"]);
        for won in (0..4).rev() {
            let alive = if played < won + 4 { chances[won] } else { 0.0 };
            (chances[won], chances[won + 1]) =
                (alive * (1.0 - wins), chances[won + 1] + alive * wins);
        }
        worked_out = chances[4];
    }
    assert!(
        (number(&result["odds"][0]["p_win"]) - worked_out).abs() < 0.025,
        "{worked_out} against {}",
        result["odds"]
    );
    let lengths: Vec<_> =
        rows(&result["lengths"]).map(|row| (number(&row["games"]), number(&row["p"]))).collect();
    assert!(lengths.iter().map(|own| own.0).eq([5.0, 6.0, 7.0, 5.0, 6.0, 7.0]));
    assert!((lengths.iter().map(|own| own.1).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_series_has_its_pattern_its_off_days_and_a_cost_for_no_rest() {
    let scratch = Scratch::new();
    let column = |result: &Value, key: &str| {
        rows(&result["games"])
            .map(|game| game[key].to_string())
            .collect::<Vec<_>>()
            .join(" ")
            .replace('"', "")
    };
    let five = scratch.json("series LAD TOR --best-of 5 --times 10");
    assert_eq!(
        [column(&five, "host"), column(&five, "day")],
        ["higher higher lower lower higher", "1 2 4 5 7"]
    );
    let [tired, rested, again] = ["--threads 1", "--no-fatigue", "--threads 3"].map(|more| {
        scratch.json(&format!("series LAD TOR --rotation LAD=Yamamoto --off-days 0 --times 1000 --seed 1 --out out {more}"))
    });
    assert_eq!(tired, again);
    assert!(number(&tired["odds"][0]["p_win"]) < number(&rested["odds"][0]["p_win"]) - 0.1);
    scratch.fails("series LAD TOR --score 4-1", 2, &["a best of 7 is over"]);
    scratch.fails("series LAD TOR --best-of 5 --pattern 2-3-2", 2, &["must add up"]);
}

#[test]
fn a_closer_who_starts_is_only_an_opener() {
    let scratch = Scratch::new();
    let words = "game BOS NYY --away-starter Chapman --games 200 --seed 1";
    scratch.warns(words, &["Aroldis Chapman is a reliever"]);
    assert!(figure(&scratch.json(words)["pitching"], &[("name", "Aroldis Chapman")], "IP") < 2.5);
}
