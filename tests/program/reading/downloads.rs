//! Statistics in the layouts that people really download. `tests/exports` has a small file in each.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number};

fn import(case: &str, more: &str) -> String {
    format!(
        "import stats --batting exports/{case}/batting.csv --pitching exports/{case}/pitching.csv --out mine --force {more}"
    )
}

/// What was read for a man, by his id or his name, over all his teams.
pub fn read(scratch: &Scratch, man: &str, columns: &str) -> Vec<f64> {
    let lines = scratch.rows("mine/read_and_played.csv");
    let id = &lines.iter().find(|row| row["name"] == man || row["player_id"] == man).unwrap()["player_id"];
    let rows = scratch.rows("mine/real_totals.csv");
    let own = || rows.iter().filter(|row| row["player_id"] == *id);
    columns
        .split(' ')
        .map(|column| own().map(|row| row[column].parse::<f64>().unwrap()).sum())
        .collect()
}

pub fn season(scratch: &Scratch) -> Value {
    scratch.json("season mine --seasons 200 --seed 1")
}

#[track_caller]
pub fn plays(season: &Value, table: &str, name: &str, column: &str, [least, most]: [f64; 2]) {
    let played = figure(&season[table], &[("name", name)], column);
    assert!((least..=most).contains(&played), "{name} has {played} {column}");
}

fn games(season: &Value) -> Vec<f64> {
    let teams = season["standings"].as_array().unwrap().iter();
    teams.map(|team| (number(&team["W"]) + number(&team["L"])).round()).collect()
}

#[test]
fn steamers_placeholders_and_free_agents_do_not_take_a_regulars_time() {
    let scratch = Scratch::with_exports();
    scratch.fails(&import("steamer-new", ""), 1, &["add --projections"]);
    scratch.warns(&import("steamer-new", "--projections"), &["206 rows"]);
    let season = season(&scratch);
    assert_eq!((games(&season), season["kind"].as_str()), (vec![162.0; 2], Some("forecast")));
    plays(&season, "batting", "Wendel Sorrel", "PA", [560.0, 680.0]);
}

#[test]
fn zips_minor_leaguers_stay_in_the_minors() {
    let scratch = Scratch::with_exports();
    scratch.fails(&import("zips-new", ""), 1, &["--projections"]);
    scratch.ok(&import("zips-new", "--projections"));
    let season = season(&scratch);
    assert_eq!(games(&season), [162.0; 2]);
    plays(&season, "batting", "Wendel Sorrel", "PA", [560.0, 680.0]);
    plays(&season, "batting", "Wendel Sorrel", "HR", [36.0, 44.0]);
    plays(&season, "pitching", "Ulric Tansy", "GS", [29.0, 34.0]);
}

#[test]
fn a_regular_who_plays_far_from_his_figures_gets_a_warning() {
    let scratch = Scratch::with_exports();
    // With no DH, a man who only bats has nowhere to play.
    scratch.edit("exports/bref-new-positions/batting.csv", "*D3", "*D");
    let (usual, without) =
        (import("bref-new-positions", ""), import("bref-new-positions", "--no-dh"));
    assert_eq!(scratch.json(&usual)["warnings"], Value::Array(Vec::new()));
    scratch.warns(&without, &["much more or less than was read"]);
}

#[test]
fn a_fast_man_does_not_catch_and_a_second_file_gives_hands_and_positions() {
    let scratch = Scratch::with_exports();
    scratch.edit(
        "exports/steamer-new/batting.csv",
        "107,72,21,0,14,52,47,38,0,99,5,0,0,8,6,2",
        "107,66,21,6,14,52,47,38,0,99,5,0,0,8,36,9",
    );
    scratch.write("players.csv", "Player,Position,B/T\n\"Sorrel Jr., Wendel\",CF,L/L\n");
    scratch.warns(
        &import("steamer-new", "--projections --players players.csv"),
        &["1 players are from players.csv", "slowest runners"],
    );
    let roster = scratch.rows("mine/AAA.csv");
    let man = |name: &str| roster.iter().find(|row| row["name"] == name).unwrap();
    assert!(!man("Dashiell Brackmere")["positions"].split(' ').any(|at| at.starts_with("C:")));
    assert!(
        man("Wendel Sorrel")["positions"].starts_with("CF:") && man("Wendel Sorrel")["bats"] == "L"
    );
}

#[test]
fn baseball_references_position_strings_say_where_a_man_mostly_plays() {
    let scratch = Scratch::with_exports();
    scratch.ok(&import("bref-new-positions", ""));
    let season = season(&scratch);
    let games = figure(&season["fielding"], &[("name", "Wendel Sorrel"), ("POS", "SS")], "G");
    assert!(games >= 140.0, "{games}");
    plays(&season, "batting", "Ulric Tansy", "PA", [560.0, 680.0]);
}

#[test]
fn a_man_who_comes_back_is_one_man() {
    let scratch = Scratch::with_exports();
    scratch.ok(&import("bref-old-second-stint", ""));
    let lines = scratch.rows("mine/read_and_played.csv");
    let own = lines.iter().filter(|row| row["name"] == "Wendel Sórrel" && row["stat"] == "PA");
    let own: Vec<_> = own
        .map(|row| {
            (
                row["team"].as_str(),
                row["player_id"].as_str(),
                row["read"].parse::<f64>().unwrap().round(),
            )
        })
        .collect();
    assert_eq!(own, [("AAA", "wendel_sórrel", 130.0), ("BBB", "wendel_sórrel", 20.0)]);
    assert!(
        scratch
            .rows("mine/AAA.csv")
            .iter()
            .any(|row| row["name"] == "Wendel Sórrel" && row["bats"] == "S")
    );
}

#[test]
fn two_men_of_one_name_stay_two_men() {
    let scratch = Scratch::with_exports();
    scratch.warns(&import("namesakes-bref-old", ""), &["two or more men", "Wendel Sorrel"]);
    let turns = figure(&season(&scratch)["batting"], &[("player_id", "wendel_sorrel_24")], "PA");
    assert!((580.0..=660.0).contains(&turns), "{turns}");
    assert_eq!(read(&scratch, "wendel_sorrel_33", "p_IPouts"), [210.0]);
}

#[test]
fn rates_become_counts() {
    let scratch = Scratch::with_exports();
    scratch.warns(&import("fangraphs-dashboard", ""), &["SO from K/9", "H from BABIP"]);
    assert_eq!(read(&scratch, "Ulric Tansy", "p_SO p_BB p_HR"), [180.0, 60.0, 20.0]);
    assert!((155.0..=172.0).contains(&read(&scratch, "Ulric Tansy", "p_H")[0]));

    for share in [
        |share: f64| format!("{}%", 100.0 * share),
        |share: f64| format!("{}", 100.0 * share),
        |share: f64| format!("{share}"),
    ] {
        let row = |man: usize| {
            format!(
                "Man {man},{},150,600,20,{},{},.150,.250\n",
                ["AAA", "BBB"][man % 2],
                share(0.125),
                share(0.25)
            )
        };
        scratch.write(
            "exports/fangraphs-dashboard/batting.csv",
            format!("Name,Team,G,PA,HR,BB%,K%,ISO,AVG\n{}", (0..20).map(row).collect::<String>()),
        );
        scratch.ok(&import("fangraphs-dashboard", "--games 10"));
        let line: Vec<_> =
            read(&scratch, "Man 0", "BB SO AB H 2B").into_iter().map(f64::round).collect();
        assert_eq!(line, [75.0, 150.0, 512.0, 128.0, 13.0]);
    }
}

#[test]
fn savants_names_are_read_and_its_lack_of_a_team_is_one_fault() {
    let scratch = Scratch::with_exports();
    let refusal = String::from_utf8(scratch.run(&import("savant-custom", "")).stderr).unwrap();
    assert!(refusal.matches("error").count() == 1 && refusal.contains("--team"), "{refusal}");
    scratch.ok(&import("savant-custom", "--team Owls"));
    assert_eq!(read(&scratch, "Wendel Sorrel", "H HR BB SO"), [141.0, 19.0, 50.0, 130.0]);
}

#[test]
fn any_column_can_be_named_and_a_wrong_name_is_a_fault() {
    let (scratch, columns) =
        (Scratch::with_exports(), "--column 2B=d --column 3B=t --column H=ha --column p_HR=hra");
    scratch.fails(&import("ootp-dump", ""), 1, &["--column H=THEIRS"]);
    scratch.fails(&import("ootp-dump", "--column d=2B"), 1, &["`d` is none of our columns"]);
    scratch.fails(&import("ootp-dump", "--column 2B=dbl"), 1, &["no file has a column `dbl`"]);
    scratch.ok(&import("ootp-dump", columns));
    assert_eq!(read(&scratch, "91217", "H 2B"), [141.0, 28.0]);
    assert_eq!(read(&scratch, "91229", "p_IPouts p_H p_HR"), [526.0, 163.0, 22.0]);
}

#[test]
fn major_league_clubs_get_their_names_and_join_across_sites() {
    let scratch = Scratch::with_exports();
    let pitching = scratch.read("examples/projections/pitching.csv");
    scratch.write(
        "pitching.csv",
        pitching
            .replace(",NYY,", ",Yankees,")
            .replace(",TBR,", ",TB,")
            .replace(",BOS,", ",Red Sox,"),
    );
    scratch.ok("import stats --batting examples/projections/batting.csv --pitching pitching.csv --projections --out mine");
    let teams = scratch.rows("mine/teams.csv");
    let place = ["name", "league", "division", "retro_id", "park_factor"]
        .map(|column| teams[2][column].as_str());
    assert_eq!((teams.len(), place), (5, ["New York Yankees", "AL", "E", "NYA", "100"]));
    let season =
        scratch.json("season mine --schedule exports/sched-statsapi-repeated-game/schedule.csv");
    assert_eq!(figure(&season["standings"], &[("team", "NYY")], "L_now"), 2.0);
    scratch.ok("game 147 \"Blue Jays\" --league mine");
}

#[test]
fn a_towns_yankees_are_not_new_yorks() {
    let scratch = Scratch::with_exports();
    for file in ["batting", "pitching"].map(|table| format!("exports/twin-clubs/{table}.csv")) {
        scratch
            .write(&file, scratch.read(&file).replace("Eagles", "Yankees").replace("Opp", "Cubs"));
    }
    scratch.ok(&import("twin-clubs", ""));
    assert_eq!(scratch.rows("mine/teams.csv")[1]["name"], "Yankees");
}

#[test]
fn a_table_of_several_years_needs_one_chosen() {
    let scratch = Scratch::with_exports();
    scratch.edit("exports/savant-custom/batting.csv", "91269,2025", "91269,2024");
    scratch.fails(&import("savant-custom", "--team Owls"), 1, &["batting.csv:3", "--year"]);
    assert_eq!(
        scratch.json(&import("savant-custom", "--team Owls --year 2025"))["players"],
        25 + 17
    );
}

#[test]
fn men_who_cannot_be_fitted_in_do_not_upset_the_rotation() {
    let scratch = Scratch::with_exports();
    let extra = (0..5).map(|man| format!("0,Spare Bat{man},27,AAA,AL,,20,60,55,5,8,1,0,0,4,0,0,5,20,,,,,,,,,1,0,0,0,0,D,,spare{man}\n"));
    let file = "exports/bref-new-positions/batting.csv";
    scratch.write(file, scratch.read(file).replace("/DH,", "D,") + &extra.collect::<String>());
    scratch.ok(&import("bref-new-positions", ""));
    let season = season(&scratch);
    plays(&season, "pitching", "Dashiell Eldercombe", "GS", [29.0, 35.0]);
    plays(&season, "batting", "Wendel Sorrel", "PA", [560.0, 680.0]);
}

#[test]
fn a_feared_mans_intentional_walks_count_once() {
    let scratch = Scratch::with_exports();
    scratch.edit(
        "exports/zips-new/batting.csv",
        "620,564,141,73,28,0,40,68,62,50,0,",
        "620,504,141,73,28,0,40,68,62,110,35,",
    );
    scratch.ok(&import("zips-new", "--projections"));
    let roster = scratch.rows("mine/AAA.csv");
    let rate = roster.iter().find(|row| row["name"] == "Wendel Sorrel").unwrap()["BB"]
        .parse::<f64>()
        .unwrap();
    assert!((rate - 75.0 / 620.0).abs() < 0.025, "{rate}");
}
