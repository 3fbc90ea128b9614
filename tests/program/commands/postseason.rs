//! The postseason's odds and games, and the reports that show them.

use std::collections::BTreeMap;

use crate::scratch::{Scratch, figure, total};

#[test]
fn each_rounds_odds_add_up_to_its_places() {
    let scratch = Scratch::new();
    for (league, ways_in, places) in [
        (
            "2025",
            [4.0, 6.0],
            "division_series 8, league_championship 4, wild_card 12, world_series 2",
        ),
        ("1975", [0.0, 0.0], "league_championship 4, world_series 2"),
        ("valley", [0.0, 1.0], "final 2"),
    ] {
        scratch.ok(&format!("season {league} --seasons 4 --seed 1 --out out"));
        let mut sums = BTreeMap::<_, f64>::new();
        for row in scratch.rows("out/rounds.csv") {
            *sums.entry(row["round"].clone()).or_default() +=
                row["p_reach"].parse::<f64>().unwrap();
        }
        assert_eq!(
            sums.iter().map(|(round, sum)| format!("{round} {sum}")).collect::<Vec<_>>().join(", "),
            places
        );
        assert_eq!(
            ["p_bye", "p_wild_card"]
                .map(|column| total(&scratch.rows("out/standings.csv"), column)),
            ways_in
        );
    }
}

#[test]
fn the_bracket_is_the_games_that_are_exported() {
    let scratch = Scratch::new();
    let text = scratch.ok("season 1975 --seed 1 --games --box-scores --out out");
    assert_eq!(text, scratch.ok("season 1975 --seed 1"), "exporting the games changes none");
    let games = scratch.rows("out/postseason_games.csv");
    let champion =
        scratch.rows("out/standings.csv").into_iter().find(|row| row["p_title"] == "1").unwrap();
    let scores = games.iter().filter(|game| game["round"] == "world_series").map(|game| {
        let [own, other] = if game["home"] == champion["team"] {
            ["home_R", "away_R"]
        } else {
            ["away_R", "home_R"]
        };
        format!("{}-{}", game[own], game[other])
    });
    assert!(text.contains(&format!(": {}\n", scores.collect::<Vec<_>>().join(", "))), "{text}");
    let runs = total(&games, "away_R") + total(&games, "home_R");
    assert_eq!(
        ["batting", "pitching"]
            .map(|side| total(&scratch.rows(&format!("out/postseason_box_{side}.csv")), "R")),
        [runs; 2]
    );
}

#[test]
fn no_hitters_and_streaks_are_those_of_the_box_scores() {
    let (scratch, mut no_hitters) = (Scratch::new(), 0);
    for seed in 0..12 {
        let text =
            scratch.ok(&format!("season valley --seed {seed} --games --box-scores --out out"));
        let games =
            [scratch.rows("out/games.csv"), scratch.rows("out/postseason_games.csv")].concat();
        let hitless = |game: &BTreeMap<String, String>| {
            let home_batted_last = game["home_R"].parse::<u8>().unwrap()
                < game["away_R"].parse().unwrap()
                || game["innings"] != "7";
            usize::from(game["away_H"] == "0")
                + usize::from(game["home_H"] == "0" && home_batted_last)
        };
        let listed = text
            .lines()
            .skip_while(|line| *line != "No-hitters")
            .skip(1)
            .take_while(|line| line.starts_with(' '))
            .count();
        assert_eq!(listed, games.iter().map(hitless).sum::<usize>(), "{text}");
        no_hitters += listed;
        let (mut streaks, mut longest) = (BTreeMap::<_, u32>::new(), 0);
        for line in scratch
            .rows("out/box_batting.csv")
            .iter()
            .filter(|line| line["AB"] != "0" || line["SF"] != "0")
        {
            let streak = streaks.entry(line["player_id"].clone()).or_default();
            *streak = if line["H"] == "0" { 0 } else { *streak + 1 };
            longest = longest.max(*streak);
        }
        assert!(text.contains(&format!(" hit in {longest};")), "{text}");
    }
    assert!(no_hitters > 0);
}

#[test]
fn only_what_is_settled_prints_as_certain() {
    let scratch = Scratch::new();
    let row = |text: &str, team: &str| {
        text.lines()
            .find(|line| line.starts_with(team))
            .unwrap()
            .split_whitespace()
            .rev()
            .take(4)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let [open, late] = ["", "--as-of 2025-09-25"]
        .map(|day| scratch.ok(&format!("season --seasons 10 --seed 1 {day}")));
    assert_eq!(
        [row(&open, "Colorado"), row(&late, "Colorado")],
        ["<27.8% <27.8% <27.8% <27.8%", "0% 0% 0% 0%"]
    );
    assert!(row(&late, "Milwaukee").ends_with("100% 100%") && !open.contains("100%"), "{late}");
    let places = ["AL East", "AL Central", "AL West", "NL East"]
        .map(|division| open.find(division).unwrap());
    assert!(
        places.is_sorted() && open.contains("Los Angeles Angels  ") && open.contains(" NYY "),
        "{open}"
    );
}

#[test]
fn adjusted_figures_average_100_and_allow_for_the_park() {
    let result = Scratch::new().json("season --seasons 4 --seed 1");
    let teams = result["team_totals"].as_array().unwrap();
    let mean =
        |column: &str| teams.iter().map(|team| team[column].as_f64().unwrap()).sum::<f64>() / 30.0;
    assert!((mean("OPS+") - 100.0).abs() < 2.0 && (mean("ERA+") - 101.0).abs() < 3.0);
    let of = |team, column| figure(&result["team_totals"], &[("team", team)], column);
    assert!(of("COL", "ERA+") * of("COL", "ERA") > 1.2 * of("TEX", "ERA+") * of("TEX", "ERA"));
    assert!((170.0..260.0).contains(&figure(
        &result["batting"],
        &[("name", "Aaron Judge")],
        "OPS+"
    )));
}
