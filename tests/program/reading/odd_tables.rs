//! Real exports with an odd row, an odd column or too few men.

use crate::reading::downloads::{plays, read, season};
use crate::reading::imports::old_lahman;
use crate::scratch::Scratch;

fn import(case: &str) -> String {
    format!(
        "import stats --batting cases/{case}/batting.csv --pitching cases/{case}/pitching.csv --out mine --force"
    )
}

#[test]
fn a_swingman_keeps_his_innings() {
    let scratch = Scratch::with_cases();
    scratch.ok(&format!("{} --projections", import("swingman-idle")));
    let season = season(&scratch);
    for name in ["Swing Otterman", "Swing Voleman"] {
        plays(&season, "pitching", name, "IP", [96.0, 144.0]);
    }
}

#[test]
fn a_citys_two_clubs_are_told_apart_by_their_leagues() {
    let scratch = Scratch::with_cases();
    scratch.ok(&import("city-names"));
    let names: Vec<_> =
        scratch.rows("mine/teams.csv").into_iter().map(|team| team["name"].clone()).collect();
    assert_eq!(
        (names.len(), &names[1..3]),
        (8, &["Chicago White Sox", "Chicago Cubs"].map(String::from)[..])
    );
    for table in ["batting", "pitching"] {
        scratch.edit(&format!("cases/city-names/{table}.csv"), "Lev", "Other");
    }
    scratch.fails(&import("city-names"), 1, &["`Chicago` has the rows of two clubs"]);
}

#[test]
fn a_leaderboard_of_those_who_qualified_is_refused_for_that() {
    let scratch = Scratch::with_cases();
    scratch.fails(&import("qualified-only"), 1, &["with no minimum"]);
    assert!(
        !String::from_utf8_lossy(&scratch.run(&import("qualified-only")).stderr)
            .contains("did you mean")
    );
}

#[test]
fn a_club_with_no_pitching_gets_average_pitchers() {
    let scratch = Scratch::with_cases();
    let words = "import stats --batting cases/batting-only/stats.csv --innings 7 --out mine";
    scratch.fails(words, 1, &["--pitching", "--team"]);
    scratch.warns(&format!("{words} --team Slow"), &["made-up average pitchers"]);
    assert!(scratch.ok("lineup Slow --league mine --seed 1").contains("Cyd Nuttall"));
    plays(&season(&scratch), "batting", "Fitz Birchall", "PA", [56.0, 84.0]);
}

#[test]
fn one_odd_row_does_not_refuse_the_file() {
    let (scratch, file) = (Scratch::with_cases(), "cases/tables/batting.csv");
    let table = scratch.read(file).replace(",SO", ",SO,AVG").replace(",15\n", ",15,.250\n");
    scratch.write(file, table + "Sam Trade,\"Bees,Ants\",SS,40,10,1,1,4,8,NaN\nNo Turns,Bees,C,NaN,NaN,0,0,0,0,#DIV/0!\nTotals,Bees,,800,225,45,10,80,150,.281\n");
    scratch.warns(
        &import("tables"),
        &[
            "Sam Trade (Ants)",
            "so No Turns is left out",
            "passed over as totals: `Totals` on line 24",
        ],
    );
    assert_eq!(read(&scratch, "Sam Trade", "AB H"), [40.0, 10.0]);
    assert!(scratch.read("mine/Ants.csv").contains("Sam Trade"));
}

#[test]
fn a_position_that_became_a_date_is_read_if_it_has_one_reading() {
    let (scratch, file) = (Scratch::with_cases(), "cases/tables/batting.csv");
    scratch.edit(file, "Ants,SS", "Ants,6/4");
    scratch.ok(&import("tables"));
    let typed = scratch.files("mine");
    scratch.edit(file, "6/4", "4-Jun");
    scratch.warns(&import("tables"), &["it is read as 6/4"]);
    assert!(scratch.files("mine") == typed);
    scratch.edit(file, "4-Jun", "2026-06-04");
    scratch.fails(&import("tables"), 1, &["batting.csv:6", "could be 6/4 or 4/6"]);
}

#[test]
fn rosters_with_another_sources_ids_are_matched_by_name() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    scratch.write(
        "rosters.csv",
        "player_id,full_name,team,roster_pos\n990000,Jose AAA4,BBB,SS\n990001,Kip Elderby,BBB,P\n990002,Joe BBB0,BBB,C\n",
    );
    scratch.warns(
        "import lahman lahman --year 1906 --project --rosters rosters.csv --out mine",
        &["2 players in rosters.csv are found by name", "taken as newcomers: Kip Elderby"],
    );
    let ids: Vec<_> =
        scratch.rows("mine/BBB.csv").into_iter().map(|row| row["player_id"].clone()).collect();
    assert!(["AAA4", "990001"].iter().all(|id| ids.contains(&id.to_string())), "{ids:?}");
}
