//! `--player-odds` and `--chance`.

use std::collections::BTreeMap;

use crate::scratch::{Scratch, figure, total};

const RUN: &str = "season valley --seasons 60 --seed 1 --player-odds --chance \"Yael Kestrel HR>=2\" --chance \"Otters W > 15\"";

#[test]
fn ranges_leaders_and_chances_are_those_of_the_seasons_own_tables() {
    let scratch = Scratch::new();
    scratch.ok(&format!("{RUN} --per-season --out out"));
    let (batting, count) =
        (scratch.rows("out/season_batting.csv"), |row: &BTreeMap<String, String>, name: &str| {
            row[name].parse::<u32>().unwrap()
        });
    let mut his: Vec<_> = batting
        .iter()
        .filter(|row| row["name"] == "Yael Kestrel")
        .map(|row| count(row, "H"))
        .collect();
    his.sort();
    let of_his = |file: &str, stat: &str| {
        scratch
            .rows(file)
            .into_iter()
            .filter(|row| row["name"] == "Yael Kestrel" && row["stat"] == stat)
            .collect::<Vec<_>>()
    };
    let range = &of_his("out/player_ranges.csv", "H")[0];
    assert_eq!(["p10", "p50", "p90"].map(|name| count(range, name)), [his[5], his[29], his[53]]);

    let mut leads = 0.0;
    for season in batting.chunk_by(|a, b| a["season"] == b["season"]) {
        let most = season.iter().map(|row| count(row, "H")).max();
        let leaders: Vec<_> = season.iter().filter(|row| Some(count(row, "H")) == most).collect();
        leads += f64::from(leaders.iter().any(|row| row["name"] == "Yael Kestrel"))
            / leaders.len() as f64;
    }
    assert!(
        leads > 0.0
            && (total(&of_his("out/leaders.csv", "H"), "p_lead") - leads / 60.0).abs() < 1e-5
    );

    let homers =
        batting.iter().filter(|row| row["name"] == "Yael Kestrel" && count(row, "HR") >= 2).count();
    let wins = scratch
        .rows("out/season_standings.csv")
        .iter()
        .filter(|row| row["team"] == "Otters" && count(row, "W") > 15)
        .count();
    let chances = scratch.rows("out/chances.csv");
    assert_eq!(
        [0, 1].map(|row| (chances[row]["p"].parse::<f64>().unwrap() * 60.0).round() as usize),
        [homers, wins]
    );
}

#[test]
fn each_leagues_leaders_odds_add_up_to_one() {
    let result = Scratch::new().json("season 1927 --seasons 5 --seed 1 --player-odds --chance \"Ruth HR>=30\" --chance \"NYY W>=150\"");
    let mut sums = BTreeMap::<_, f64>::new();
    for row in result["leaders"].as_array().unwrap() {
        *sums.entry((row["league"].as_str(), row["stat"].as_str())).or_default() +=
            row["p_lead"].as_f64().unwrap();
    }
    assert!(sums.len() == 2 * 17 && sums.values().all(|sum| (sum - 1.0).abs() < 1e-9), "{sums:?}");
    assert_eq!(
        ["Ruth HR>=30", "NYY W>=150"].map(|question| figure(
            &result["chances"],
            &[("question", question)],
            "p"
        )),
        [1.0, 0.0]
    );
}

#[test]
fn shards_merge_to_the_same_files_and_only_with_the_same_questions() {
    let scratch = Scratch::new();
    scratch.ok(&format!("{RUN} --out whole --html --threads 3"));
    (1..=3).for_each(|shard| _ = scratch.ok(&format!("{RUN} --shard {shard}/3 --out shards")));
    scratch.ok("merge shards --out merged --html");
    assert!(scratch.files("whole") == scratch.files("merged"));
    scratch.ok(&format!("{} --shard 2/3 --out shards", RUN.replace("15", "16")));
    scratch.fails("merge shards", 1, &["foreign"]);
}

#[test]
fn a_question_that_is_unclear_is_refused_before_the_run() {
    let scratch = Scratch::new();
    for (question, message) in [
        ("Judge hits 60", "cannot read the question"),
        ("Judge HRS>=60", "did you mean `HR`"),
        ("Smith HR>=20", "could be"),
        ("Cal HR>=50", "Cal Raleigh"),
        ("Sox W>=90", "Boston Red Sox"),
        ("Judge ERA<3", "not a pitcher"),
        ("Judge BA>=300", "as .300"),
        ("Judje HR>=60", "no player `Judje`"),
        ("Yankes W>=90", "did you mean `Yankees`?"),
    ] {
        scratch.fails(&format!("season --chance \"{question}\""), 1, &[message]);
    }
    let said = scratch.ok("season --chance \"Ohtani SO>=100\" --chance \"Ohtani p_SO>=100\" --chance \"Skubal SO>=200\"");
    assert!(
        [
            "Ohtani: at least 100 SO in batting",
            "Ohtani: at least 100 SO in pitching",
            "Skubal: at least 200 SO in pitching"
        ]
        .iter()
        .all(|line| said.contains(line)),
        "{said}"
    );
}

#[test]
fn only_a_question_that_the_games_played_have_settled_is_certain() {
    // Toronto is 87-62 with 13 to play.
    let answers = [
        ("TOR W>=87", "100% 100% 100%"),
        ("TOR W>100", "0% 0% 0%"),
        ("TOR L<62", "0% 0% 0%"),
        ("TOR W>=88", ">56.5% 56.6% 100%"),
        ("TOR W=100", "<43.5% 0% 43.4%"),
    ];
    let flags = answers.map(|(question, _)| format!("--chance \"{question}\"")).join(" ");
    let text =
        Scratch::new().ok(&format!("season --as-of 2025-09-15 --seasons 5 --seed 1 {flags}"));
    for (line, (question, answer)) in text.lines().rev().zip(answers.iter().rev()) {
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.ends_with(&format!(" {answer}")), "{question}: {line}");
    }
}
