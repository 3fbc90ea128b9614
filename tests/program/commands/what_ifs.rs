//! Edits, platoons, many variants at once, and how sharp the odds are.

use std::collections::{BTreeMap, BTreeSet};

use crate::scratch::{Scratch, figure, number, total};

#[test]
fn an_edit_plays_as_the_edited_file_does_and_one_to_the_same_value_changes_nothing() {
    let scratch = Scratch::new();
    for year in [2025, 2026] {
        scratch.ok(&format!("init mine{year} --league {year}"));
        let file = format!("mine{year}/NYA.csv");
        let judge =
            scratch.rows(&file).into_iter().find(|row| row["name"] == "Aaron Judge").unwrap();
        let same = judge.iter().filter(|cell| !["player_id", "name"].contains(&cell.0.as_str()));
        let same = Vec::from_iter(same.map(|(column, cell)| format!("Judge:{column}={cell}")));
        scratch.write("same.toml", format!("edit = {same:?}"));
        let batting = |flags: &str| {
            scratch.json(&format!("season mine{year} --seasons 2 --seed 1 {flags}"))["batting"]
                .clone()
        };
        let before = batting("");
        assert!(batting("--manager NYY=same.toml") == before);
        let edited = batting("--manager NYY=edit=Judge:hr*2+Volpe:fielding_runs=+10+Volpe:bats=L");
        scratch.set_cells(
            &file,
            "judgeaa01",
            &[("HR", &(2.0 * judge["HR"].parse::<f64>().unwrap()).to_string())],
        );
        scratch.set_cells(&file, "volpean01", &[("fielding_runs", "10"), ("bats", "L")]);
        assert!(edited == batting("") && edited != before);
    }
    assert!(
        scratch
            .ok("compare --team NYY --variant edit=Judge:HR*1 --seasons 4")
            .contains("made no difference")
    );
    for words in ["game NYY BOS --games 500", "slate 2025-07-04 --games 200"] {
        let [usual, edited] = ["", "--manager NYY=edit=Judge:HR=.35"]
            .map(|flag| scratch.json(&format!("{words} --seed 1 {flag}")));
        let runs = |result: &serde_json::Value| match result.get("odds") {
            Some(odds) => figure(odds, &[("team", "NYA")], "R"),
            None => figure(&result["games"], &[("away", "NYA")], "away_R"),
        };
        assert!(runs(&edited) > runs(&usual) + 1.0, "{words}");
    }
    for (edit, cause) in [
        ("Judge", "is not an edit"),
        ("Judge:HRR*2", "did you mean `HR`"),
        ("Judge:HR=2", "from 0 to 1"),
        ("Judge:bats*2", "cannot be multiplied"),
        ("Judge:p_SO=.3", "does not pitch"),
        ("Fried:SO*1.3", "did you mean `p_SO`"),
        ("Volpe:defence=SD", "`fielding_runs` of Anthony Volpe decide"),
    ] {
        scratch.fails(&format!("season --manager NYY=edit={edit}"), 1, &[cause]);
    }
}

#[test]
fn a_platoons_two_men_start_against_the_hands_given() {
    let scratch = Scratch::new();
    // Each against his own hand, as no manager would have it.
    scratch.ok("season --manager NYY=platoon=Goldschmidt/Rice --no-injuries --seed 1 --box-scores --out out");
    scratch.ok("init mine");
    let rosters = scratch
        .rows("mine/teams.csv")
        .into_iter()
        .flat_map(|team| scratch.rows(&format!("mine/{}.csv", team["id"])));
    let throws =
        BTreeMap::from_iter(rosters.map(|man| (man["player_id"].clone(), man["throws"].clone())));
    let starters = scratch
        .rows("out/box_pitching.csv")
        .into_iter()
        .filter(|row| row["GS"] == "1" && row["team"] != "NYA");
    let hands =
        BTreeMap::from_iter(starters.map(|row| (row["game"].clone(), &throws[&row["player_id"]])));
    let (mut places, mut starts) = (BTreeSet::new(), BTreeMap::<_, u8>::new());
    for row in scratch.rows("out/box_batting.csv").iter().filter(|row| row["team"] == "NYA") {
        if places.insert((row["game"].clone(), row["slot"].clone()))
            && ["Paul Goldschmidt", "Ben Rice"].contains(&row["name"].as_str())
        {
            *starts.entry(format!("{} {}", row["name"], hands[&row["game"]])).or_default() += 1;
        }
    }
    assert_eq!(Vec::from_iter(starts.keys()), ["Ben Rice L", "Paul Goldschmidt R"], "{starts:?}");
    assert_eq!(starts.values().sum::<u8>(), 162);
    for (starter, plays, sits) in
        [("Crochet", "Ben Rice", "Paul Goldschmidt"), ("Bello", "Paul Goldschmidt", "Ben Rice")]
    {
        let games = scratch.json(&format!("game NYY BOS --home-starter {starter} --manager NYY=platoon=Goldschmidt/Rice --games 300 --seed 1"));
        let turns = |name: &str| {
            games["batting"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|man| man["name"] == name)
                .map(|man| number(&man["PA"]))
                .sum::<f64>()
        };
        assert!(turns(plays) > 3.0 && turns(sits) < 1.0);
    }
    scratch.warns("game MIL CHC --manager MIL=platoon=Turang/Contreras", &["share no position"]);
    scratch.fails("season --manager NYY=platoon=Rice", 1, &["is not a pair"]);
    scratch.fails("season --manager NYY=platoon=Rice/Fried", 1, &["Max Fried is a pitcher"]);
}

#[test]
fn a_file_has_any_number_of_variants_and_each_lists_only_the_clubs_that_it_touches() {
    let scratch = Scratch::new();
    let edits: String = (1..40).map(|part| format!("edit=Chourio:HR*1.{part:02}\r\n")).collect();
    scratch.write(
        "list.txt",
        format!("# Ideas\r\n\r\n\"acquire=Skubal,bunt=never\"\r\nacquire=Aaron Judge\r\n{edits}"),
    );
    scratch.ok(
        "compare --team MIL --variant normal --variants list.txt --seasons 2 --seed 1 --out out",
    );
    let verdicts = scratch.rows("out/verdicts.csv");
    assert!(verdicts.len() == 42 && verdicts[0]["verdict"].contains("made no difference"));
    let touched = BTreeSet::from_iter(
        scratch
            .rows("out/other_clubs.csv")
            .iter()
            .map(|row| format!("{} {}", row["variant"], row["team"])),
    );
    assert_eq!(
        Vec::from_iter(touched),
        ["acquire=Aaron Judge NYA", "acquire=Skubal,bunt=never DET"]
    );
    for (line, cause) in [
        ("smal-ball", "no strategy"),
        ("bench=Nobody", "no player"),
        ("bunt=nevr", "never"),
        ("lost.toml", "cannot read"),
        ("acquire=Judge,Skubal", "+ between names"),
    ] {
        scratch.write("list.txt", format!("bunt=never # as in 2025\n{line}\n"));
        scratch.fails("compare --team MIL --variants list.txt", 1, &["list.txt:2", cause]);
    }
    scratch.write("ideas/list.txt", "near.toml\n");
    scratch.write("ideas/near.toml", "\nbunt = 3\n");
    scratch.fails("compare --team MIL --variants ideas/list.txt", 1, &["near.toml:2"]);
    scratch.fails("compare --team MIL --variants ideas/near.toml", 1, &["with --variant"]);
    scratch.fails("compare --team MIL --variant list.txt", 1, &["with --variants"]);
    let figure = "compare --team MIL --variant normal --seasons 2 --precision-on title";
    scratch.fails(figure, 2, &["cannot be used with"]);
    let changes = scratch.rows("out/compare.csv");
    let mut odds = changes.iter().filter(|row| row["metric"].starts_with("p_"));
    assert!(odds.all(|row| row["ci_high"].parse::<f64>().unwrap() <= 1.0));
}

#[test]
fn a_run_to_a_precision_has_odds_that_sharp_and_they_add_up() {
    let scratch = Scratch::new();
    let shown = scratch.ok("season 1927 --precision 5 --odds-only --seed 1 --out out");
    let teams = scratch.rows("out/standings.csv");
    let errors = teams.iter().flat_map(|team| {
        ["p_playoffs_se", "p_title_se"].map(|column| team[column].parse::<f64>().unwrap())
    });
    let points = 196.0 * errors.fold(0.0, f64::max);
    assert!((4.0..=5.0).contains(&points) && shown.contains(&format!("within {points:.1} points")));
    assert!(
        (total(&teams, "p_title") - 1.0).abs() < 1e-4
            && (total(&teams, "p_pennant") - 2.0).abs() < 1e-4
    );
    // Plain counts would leave the Yankees' title as unsure as a coin.
    let seasons = number(
        &serde_json::from_str::<serde_json::Value>(&scratch.read("out/run.json")).unwrap()["seasons"],
    );
    let [title, error] =
        ["p_title", "p_title_se"].map(|column| teams[0][column].parse::<f64>().unwrap());
    assert!(4.0 * error * error < title * (1.0 - title) / seasons, "{title} {error}");
    for (figure_name, metric) in [("playoffs", "p_playoffs"), ("title", "p_title")] {
        let result = scratch.json(&format!("compare --team NYN --variant bench=Lindor --precision 4 --precision-on {figure_name} --seed 1"));
        let [change, high] = ["diff", "ci_high"]
            .map(|column| figure(&result["compare"], &[("metric", metric)], column));
        assert!(high - change <= 0.04 && high < 0.0, "{metric}: {change} {high}");
    }
}
