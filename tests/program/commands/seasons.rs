//! `season`, `game`, shards and exports.

use crate::scratch::{Scratch, number, total};

#[test]
fn a_real_season_balances_and_scores_like_the_real_one() {
    let scratch = Scratch::new();
    scratch.ok("season --seasons 4 --seed 1 --out out");
    let [standings, batting, pitching, fielding, teams] =
        ["standings", "batting", "pitching", "fielding", "team_totals"]
            .map(|name| scratch.rows(&format!("out/{name}.csv")));
    assert_eq!(
        [
            total(&standings, "W"),
            total(&standings, "L"),
            total(&pitching, "W"),
            total(&pitching, "L")
        ],
        [2430.0; 4]
    );
    for column in ["R", "H", "HR", "BB", "IBB", "HBP", "SO"] {
        assert_eq!(
            [total(&pitching, column), total(&teams, column)],
            [total(&batting, column); 2],
            "{column}"
        );
    }
    assert_eq!(
        (total(&batting, "PA"), total(&fielding, "PO")),
        (total(&pitching, "BFP"), total(&pitching, "IPouts"))
    );
    assert_eq!(
        ["p_division", "p_playoffs", "p_pennant", "p_title"]
            .map(|column| total(&standings, column)),
        [6.0, 12.0, 2.0, 1.0]
    );
    assert!((total(&batting, "R") / 4860.0 / 4.447 - 1.0).abs() < 0.03);
}

#[test]
fn a_seed_gives_the_same_result_in_every_release_of_this_version() {
    let scratch = Scratch::new();
    insta::assert_snapshot!(
        scratch.ok("season 1927 --seed 1927")
            + &scratch.ok("season valley --rules printed --seasons 30 --seed 2")
    );
}

#[test]
fn a_run_with_no_seed_prints_one_that_repeats_it() {
    let scratch = Scratch::new();
    let drawn = scratch.as_typed("season valley").output().unwrap();
    let said = String::from_utf8(drawn.stderr).unwrap();
    let seed = said.lines().find_map(|line| line.strip_prefix("Seed ")).unwrap();
    let again = scratch.ok(&format!("season valley --seed {seed}"));
    assert_eq!(String::from_utf8(drawn.stdout).unwrap(), again);
}

#[test]
fn threads_shards_and_exports_change_no_byte() {
    let scratch = Scratch::new();
    for (name, run) in [
        ("season", "season valley --seasons 150 --seed 9"),
        (
            "compare",
            "compare --league valley --team Otters --variant optimal --seasons 23 --seed 9",
        ),
    ] {
        scratch.ok(&format!("{run} --threads 1 --xlsx --html --out {name}"));
        let expected = scratch.files(name);
        for threads in [2, 7] {
            scratch.ok(&format!("{run} --threads {threads} --xlsx --html --out {name}{threads}"));
            assert!(scratch.files(&format!("{name}{threads}")) == expected);
        }
        (1..=3).for_each(|shard| {
            _ = scratch.ok(&format!("{run} --shard {shard}/3 --out {name}-shards"))
        });
        scratch.ok(&format!("merge {name}-shards --xlsx --html --out {name}-merged"));
        assert!(scratch.files(&format!("{name}-merged")) == expected);
    }
    let [two, seven] = [2, 7].map(|threads| {
        scratch.ok(&format!("season valley --seasons 150 --seed 9 --xlsx --html --games --box-scores --per-season --threads {threads} --out all{threads}"));
        scratch.files(&format!("all{threads}"))
    });
    let mut figures = scratch.files("season");
    // These record the command.
    figures.retain(|name, _| {
        !["run.json", "report.xlsx", "boxscore-checksums.txt"].contains(&name.as_str())
    });
    assert!(two == seven && figures.iter().all(|(name, bytes)| two[name] == *bytes));
    let runs = 150.0 * total(&scratch.rows("all2/standings.csv"), "R");
    for (file, columns) in [
        ("games", &["away_R", "home_R"][..]),
        ("box_batting", &["R"]),
        ("box_pitching", &["R"]),
        ("season_batting", &["R"]),
    ] {
        let rows = scratch.rows(&format!("all2/{file}.csv"));
        assert!(
            (columns.iter().map(|column| total(&rows, column)).sum::<f64>() - runs).abs() < 0.01,
            "{file}"
        );
    }
}

#[test]
fn merge_refuses_a_bad_set_by_name() {
    let scratch = Scratch::new();
    (1..=2).for_each(|shard| {
        _ = scratch.ok(&format!("season valley --seasons 4 --seed 1 --shard {shard}/2 --out a"))
    });
    scratch.ok("season valley --seasons 4 --seed 2 --shard 2/2 --out b");
    scratch.ok("season valley --seasons 4 --seed 1 --shard 2/2 --no-injuries --out c");
    let whole = scratch.read("a/shard-2-of-2.json");
    scratch.write("cut.json", &whole[..whole.len() / 2]);
    scratch.write("edited.json", whole.replacen("\"losses\":", "\"losses\":1", 1));
    let cases = [
        ("", "shard 2/2 is missing"),
        ("a", "shard 1/2 is repeated"),
        ("cut.json", "cut.json is truncated"),
        ("edited.json", "edited.json is damaged"),
        ("b", "another seed"),
        ("c", "other inputs"),
        ("valley/teams.csv", "teams.csv is not a boxscore shard"),
    ];
    for (more, cause) in cases {
        scratch.fails(&format!("merge a/shard-1-of-2.json {more} --out merged"), 1, &[cause]);
    }
    assert!(!scratch.path("merged").exists());
}

#[test]
fn watching_a_game_does_not_change_it() {
    let scratch = Scratch::new();
    let box_score = scratch.ok("game 1927:NYA 2025:LAN --seed 4");
    let (heading, tables) = box_score.split_once("\n\n").unwrap();
    for (flag, shows) in [("--plays", "Top of the 1st"), ("--dice", "| First Roll: ")] {
        let watched = scratch.ok(&format!("game 1927:NYA 2025:LAN --seed 4 {flag}"));
        assert!(
            watched.starts_with(heading) && watched.ends_with(tables) && watched.contains(shows)
        );
        assert!(watched.lines().all(|line| line.chars().count() <= 80));
    }
}

#[test]
fn many_games_give_odds_that_favour_the_better_team() {
    let odds = &Scratch::new().json("game 1927:NYA 1927:BOS --games 3000 --seed 1")["odds"][0];
    let [low, middle, high] = ["ci_low", "p_win", "ci_high"].map(|key| number(&odds[key]));
    assert!(0.7 < low && low < middle && middle < high && high - low < 0.04, "{odds}");
}

#[test]
fn wrong_usage_exits_with_two_and_a_fault_with_one() {
    let scratch = Scratch::new();
    for words in [
        "season --seasons 0",
        "season --games",
        "season --retrosheet --seasons 2 --out x",
        "season --shard 3/2 --seed 1 --out x",
        "game NYA",
        "situation NYA BOS --bases 4",
    ] {
        scratch.fails(words, 2, &["error"]);
    }
    scratch.fails("season 1850", 1, &["no league `1850`", "1927, 1975, 2025"]);
    scratch.fails("game York BOS", 1, &["could be New York Yankees (NYA) or New York Mets (NYN)"]);
    scratch.fails("game Brewrs BOS", 1, &["did you mean `Brewers`"]);
}
