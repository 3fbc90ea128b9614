//! Long orders, a cap on runs, pitch limits and ties.

use std::collections::{BTreeMap, BTreeSet};

use crate::scratch::{Scratch, figure, number, total};

const FOXES: &str = "import stats --batting examples/coach/youth-batting.csv --pitching examples/coach/youth-pitching.csv --team Foxes --innings 6 --out foxes --force";

fn foxes(rules: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.ok(&format!("{FOXES} {rules}"));
    scratch
}

#[test]
fn a_club_in_which_everyone_bats_plays_to_its_sheet() {
    let scratch = foxes("--run-cap 5 --pitch-limit 75");
    assert!(scratch.read("foxes/league.toml").contains("batters = \"all\""));
    let season = scratch.json("season foxes --seasons 300 --seed 1");
    let (batters, pitchers) = (
        scratch.rows("examples/coach/youth-batting.csv"),
        scratch.rows("examples/coach/youth-pitching.csv"),
    );
    for row in &batters {
        let turns = figure(&season["batting"], &[("name", &row["Name"])], "PA");
        assert!(
            (turns / row["PA"].parse::<f64>().unwrap() - 1.0).abs() < 0.15,
            "{}: {turns}",
            row["Name"]
        );
    }
    for (sheet, column) in [(&batters, "SB"), (&batters, "E"), (&batters, "PB"), (&pitchers, "WP")]
    {
        let played = figure(&season["team_totals"], &[("team", "Foxes")], column);
        assert!((played / total(sheet, column) - 1.0).abs() < 0.12, "{column}: {played}");
    }
    scratch.ok(&format!("{FOXES} --batters 9"));
    assert!(!scratch.read("foxes/league.toml").contains("batters"));
    scratch.fails(&format!("{FOXES} --batters 16"), 2, &["from 8 to 15"]);
    scratch.fails(&format!("{FOXES} --run-cap 0"), 1, &["--run-cap must be from 1 to 20"]);
}

#[test]
fn only_a_home_run_passes_the_cap() {
    let (scratch, mut capped) = (foxes("--run-cap 2"), 0);
    for seed in 0..25 {
        let game =
            scratch.json(&format!("game Foxes Opponents --league foxes --plays --seed {seed}"));
        let (mut halves, mut before) = (BTreeMap::<_, f64>::new(), 0.0);
        for play in game["plays"].as_array().unwrap() {
            let (runs, score) = (
                halves.entry(format!("{}{}", play["inning"], play["half"])).or_default(),
                number(&play["away_R"]) + number(&play["home_R"]),
            );
            assert!(*runs < 2.0, "{play}");
            *runs += score - std::mem::replace(&mut before, score);
            assert!(*runs <= 2.0 || play["text"].as_str().unwrap().contains("home"), "{play}");
            capped += u32::from(*runs >= 2.0);
        }
    }
    assert!(capped > 50, "{capped}");
}

#[test]
fn pitchers_keep_to_the_limit_and_its_rest_and_games_may_be_tied() {
    let scratch = foxes("--pitch-limit 40 --ties");
    scratch.ok("season foxes --seasons 30 --seed 1 --games --box-scores --out out");
    let (outings, games) = (scratch.rows("out/box_pitching.csv"), scratch.rows("out/games.csv"));
    let most = outings.iter().map(|outing| outing["pitches"].parse::<u8>().unwrap()).max().unwrap();
    // He may begin a batter at 39, and a walk takes under 7.
    assert!((40..47).contains(&most), "{most}");
    let mut rested_on = BTreeMap::new();
    for outing in &outings {
        let (date, pitches) = (
            outing["date"].parse::<jiff::civil::Date>().unwrap(),
            outing["pitches"].parse::<u8>().unwrap(),
        );
        let days_off = i16::from(pitches >= 21) + i16::from(pitches >= 36);
        let rested = rested_on
            .insert((&outing["season"], &outing["player_id"]), date.day_of_year() + days_off + 1);
        assert!(rested.is_none_or(|day| day <= date.day_of_year()), "{outing:?}");
    }
    let ties = games.iter().filter(|game| game["away_R"] == game["home_R"]).count();
    assert!(ties > 10 && games.iter().all(|game| game["innings"] == "6"));
    assert!((total(&scratch.rows("out/standings.csv"), "T") * 15.0 - ties as f64).abs() < 0.1);
}

#[test]
fn the_card_shares_the_bench_and_its_runs_are_those_of_simulated_games() {
    let scratch = foxes("--run-cap 3 --mercy 6@3 --pitch-limit 75");
    let best = scratch.json(
        "lineup Foxes --league foxes --pitchers Abara,Stone,Tanaka --card card.html --seed 1",
    );
    let order = best["order"].as_array().unwrap();
    assert_eq!((order.len(), &best["exhaustive"]), (11, &false.into()));
    let place = |man: &serde_json::Value, inning: u8| {
        man[format!("inning_{inning}")].as_str().unwrap().to_owned()
    };
    for inning in 1..=6 {
        let places = BTreeSet::from_iter(order.iter().map(|man| place(man, inning)));
        assert_eq!(
            Vec::from_iter(places),
            ["1B", "2B", "3B", "C", "CF", "LF", "P", "RF", "SS", "bench"]
        );
    }
    let sits = BTreeSet::from_iter(
        order.iter().map(|man| (1..=6).filter(|&inning| place(man, inning) == "bench").count()),
    );
    assert_eq!(Vec::from_iter(sits), [1, 2]);
    assert!(scratch.read("card.html").contains("nobody faces a new batter after 75"));
    let names =
        Vec::from_iter(order.iter().map(|man| man["player_id"].as_str().unwrap())).join(",");
    let runs = ["Foxes Opponents --away-lineup", "Opponents Foxes --home-lineup"].map(|teams| {
        let games =
            scratch.json(&format!("game {teams} {names} --league foxes --games 8000 --seed 1"));
        figure(&games["odds"], &[("team", "Foxes")], "R")
    });
    assert!(
        (f64::midpoint(runs[0], runs[1]) / number(&best["runs_per_game"]) - 1.0).abs() < 0.04,
        "{runs:?} {}",
        best["runs_per_game"]
    );
    let eight = scratch.json("lineup Foxes --league foxes --players Abara,Lind,Stone,Marsh,Tanaka,Rao,Okafor,Frey --pitchers Lind,Stone,Tanaka --seed 1");
    for inning in 1..=6 {
        let men = eight["order"].as_array().unwrap().iter();
        let places =
            BTreeMap::from_iter(men.map(|man| (place(man, inning).replace('*', ""), &man["name"])));
        assert!(["P", "C", "1B", "2B", "3B", "SS", "CF"].iter().all(|at| places.contains_key(*at)));
        assert_eq!(places["C"], "Dev Rao");
    }
    scratch.fails(
        "lineup Foxes --league foxes --pitchers Frey",
        1,
        &["can be expected to last only"],
    );
    scratch.fails(
        "lineup Foxes --league foxes --players Abara,Lind",
        1,
        &["from 8 to 15 batters, and has 2"],
    );
}

#[test]
fn a_stored_league_keeps_its_amateur_rules() {
    let (scratch, league) =
        (Scratch::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v2/youth"));
    assert_eq!(scratch.json(&format!("check \"{league}\""))["warnings"], serde_json::json!([]));
    let game = scratch.ok(&format!("game Foxes Opponents --league \"{league}\" --seed 1"));
    assert!(game.contains("Pitches: ") && game.contains("Bo Quinn"), "{game}");
}
