//! Which files a run may replace.

use crate::reading::imports::STATS;
use crate::scratch::Scratch;

const EVERYTHING: &str = "--games --box-scores --per-season --retrosheet --xlsx --html";
const COMPARE: &str = "compare --league valley --team Otters --variant bunt=never --seasons 2";

#[test]
fn nothing_is_overwritten_by_a_failed_run_or_without_force() {
    let scratch = Scratch::new();
    scratch.ok("season valley --seed 1 --out out");
    let earlier = scratch.files("out");
    scratch.fails("season valley --manager Otters=bench=Nobody --out out", 1, &["no player"]);
    scratch.fails("init out", 1, &["not empty", "--force"]);
    scratch.fails("import stats --batting examples/valley/batting.csv --pitching examples/valley/pitching.csv --out out", 1, &["--force"]);
    assert!(scratch.files("out") == earlier);
    // A billion seasons would not end, so these must fail first.
    scratch.fails(
        "season valley --seasons 1000000000 --out out/run.json",
        1,
        &["cannot write to the folder"],
    );
    scratch.write("blocked/batting.csv/file", "");
    scratch.fails(
        "season valley --seasons 1000000000 --out blocked",
        1,
        &["batting.csv: it is a folder"],
    );
    scratch.ok("init out --force");
}

#[test]
fn a_users_own_file_is_replaced_only_with_force() {
    let cases = [
        ("season valley --out own", "batting.csv"),
        ("season valley --out own", "run.json"),
        ("season valley --out own --games", "games.csv"),
        ("season valley --out own --html", "report.html"),
        ("season valley --out own --xlsx", "report.xlsx"),
        ("season valley --out own --retrosheet", "retrosheet/2025OTT.EVA"),
        ("season valley --out own --retrosheet", "retrosheet/OTT2025.ROS"),
        ("season valley --out own --retrosheet", "retrosheet/TEAM2025"),
        ("season valley --out own --seed 1 --shard 1/1", "shard-1-of-1.json"),
        (&format!("{COMPARE} --out own"), "tactics.csv"),
        ("merge season-shard.json --out own", "pitching.csv"),
        ("accuracy valley --seasons 1 --out own", "accuracy_teams.csv"),
        ("expectancy valley --out own", "run_expectancy.csv"),
        ("lineup Otters --league valley --out own/mine.toml", "mine.toml"),
    ];
    for (words, name) in cases {
        let (scratch, path) = (Scratch::new(), format!("own/{name}"));
        scratch.write(&path, "Name,AB\r\nMine,1\r\n");
        scratch.fails(words, 1, &[name, "--force"]);
        assert_eq!(
            (scratch.read(&path).as_str(), scratch.files("own").len()),
            ("Name,AB\r\nMine,1\r\n", 1)
        );
        scratch.ok(&format!("{words} --force"));
        assert!(std::fs::read(scratch.path(&path)).unwrap().len() > 30, "{name}");
        // What it wrote is now its own.
        scratch.ok(words);
    }
}

#[test]
fn a_file_that_is_not_in_the_way_is_neither_refused_nor_called_stale() {
    let scratch = Scratch::new();
    scratch.write("out/games.csv", "date,away,home\n");
    let output = scratch.run("season valley --seed 1 --out out --quiet");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_result_with_any_byte_changed_is_the_users() {
    let (scratch, words) =
        (Scratch::new(), format!("season valley --seed 1 --out out {EVERYTHING}"));
    scratch.ok(&words);
    let names = [
        "batting.csv",
        "games.csv",
        "run.json",
        "retrosheet/2025OTT.EVA",
        "report.xlsx",
        "report.html",
        "boxscore-checksums.txt",
    ];
    for path in names.map(|name| format!("out/{name}")) {
        let written = std::fs::read(scratch.path(&path)).unwrap();
        let mut edited = written.clone();
        edited[written.iter().rposition(|byte| (b'1'..b'9').contains(byte)).unwrap()] += 1;
        scratch.write(&path, &edited);
        scratch.fails(&words, 1, &[&path, "edited", "--force"]);
        assert!(std::fs::read(scratch.path(&path)).unwrap() == edited);
        scratch.write(&path, written);
    }
    scratch.ok(&words);
    let (scratch, words) = (Scratch::new(), "lineup Otters --league valley --out best.toml");
    scratch.ok(words);
    let mut lines: Vec<_> =
        scratch.read("best.toml").lines().map(|line| format!("{line}\n")).collect();
    lines.swap(5, 6);
    scratch.write("best.toml", lines.concat());
    scratch.fails(words, 1, &["best.toml", "--force"]);
}

#[test]
fn an_earlier_releases_results_need_force_once() {
    let (scratch, words) =
        (Scratch::as_stored(), format!("season valley --out results {EVERYTHING}"));
    scratch.fails(&words, 1, &["no run has recorded its checksum", "--force"]);
    scratch.ok(&format!("{words} --force"));
    scratch.ok(&words);
}

#[test]
fn a_new_league_reads_nothing_of_the_one_that_it_replaces() {
    let scratch = Scratch::with_a_forecast();
    scratch.ok("init mine --league forecast");
    let free_agents = scratch.read("forecast/BBB.csv").replace("BBB", "CCC");
    scratch.write("mine/free_agents.csv", &free_agents);
    scratch.warns(
        &format!("{STATS} --out mine --force"),
        &[
            "replaced in mine: league.toml, teams.csv",
            "is now free_agents.csv.old1",
            "is now rules.old1",
        ],
    );
    assert_eq!(scratch.read("mine/free_agents.csv.old1"), free_agents);
    scratch.ok(&format!("{STATS} --out clean"));
    let [over, clean] =
        ["mine", "clean"].map(|league| scratch.json(&format!("season {league} --seed 1")));
    assert_eq!(over["fingerprint"], clean["fingerprint"]);
}

#[test]
fn no_command_replaces_its_own_input_even_with_force() {
    let scratch = Scratch::as_stored();
    scratch.write("stats/Otters.csv", scratch.read("examples/valley/batting.csv"));
    scratch.write("shards/run.json", scratch.read("season-shard.json"));
    scratch.write("plans/verdicts.csv", "bunt = \"never\"");
    let cases = [
        (
            "season valley --schedule results/games.csv --games --out ./results/../results",
            "results",
        ),
        ("lineup Otters --league valley --out valley/league.toml", "valley"),
        (
            "lineup Otters --league valley --rules valley --out valley/rules/squeeze.csv",
            "valley/rules",
        ),
        (&format!("{COMPARE} --baseline plans/verdicts.csv --out plans"), "plans"),
        ("merge shards/run.json --out shards", "shards"),
        ("init valley --league valley", "valley"),
        (
            &format!(
                "{} --out stats",
                STATS.replace("examples/valley/batting.csv", "stats/Otters.csv")
            ),
            "stats",
        ),
    ];
    for (words, folder) in cases {
        let before = scratch.files(folder);
        scratch.fails(&format!("{words} --force"), 1, &["one of this run's inputs"]);
        scratch.fails(words, 1, &["error"]);
        assert!(scratch.files(folder) == before, "{words}");
    }
}

#[test]
fn the_library_replaces_no_file_of_the_users() {
    let (scratch, rules) = (Scratch::new(), boxscore::Rules::open("tuned").unwrap());
    let league = boxscore::League::open(scratch.path("valley")).unwrap();
    let seasons = boxscore::Simulation::new(&league, &rules).play(1, 1).unwrap();
    (0..2).for_each(|_| seasons.write(scratch.path("out")).unwrap());
    assert!(
        seasons
            .write(scratch.path("examples/valley"))
            .unwrap_err()
            .to_string()
            .contains("batting.csv")
    );
    assert_eq!(scratch.files("examples/valley").len(), 3);
}

#[test]
fn every_command_names_the_earlier_results_that_it_leaves() {
    let scratch = Scratch::new();
    scratch.ok("season valley --out out --retrosheet --games");
    scratch.edit("valley/league.toml", "year = 2025", "year = 1999");
    scratch.warns(
        "season valley --out out --retrosheet",
        &["from an earlier run", "games.csv", "retrosheet/2025OTT.EVA", "retrosheet/TEAM2025"],
    );
    scratch.ok("game Otters Rapids --league valley --html --out game");
    for words in [
        "game Otters Rapids --league valley --games 100",
        "series Otters Rapids --league valley --times 10",
        "expectancy valley",
        "accuracy valley --seasons 1",
    ] {
        scratch.warns(&format!("{words} --out game"), &["from an earlier run", ".html"]);
    }
}
