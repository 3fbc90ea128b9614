//! `import lahman --project`, on a small made-up database.

use std::collections::BTreeMap;

use crate::reading::imports::old_lahman;
use crate::scratch::{Scratch, figure};

const PROJECT: &str = "import lahman lahman --year 1906 --project";

/// Copies the rows of 1905 to another year, after an edit.
fn add_a_year(scratch: &Scratch, year: &str, edit: impl Fn(&str) -> String) {
    for file in
        ["Teams", "Batting", "Pitching", "Fielding"].map(|name| format!("lahman/{name}.csv"))
    {
        let text = scratch.read(&file);
        let rows = text.lines().filter(|row| row.contains("1905,"));
        let rows: String =
            rows.map(|row| edit(&row.replace("1905,", &format!("{year},"))) + "\r\n").collect();
        scratch.write(&file, text + &rows);
    }
}

fn row(scratch: &Scratch, file: &str, id: &str) -> BTreeMap<String, String> {
    scratch.rows(file).into_iter().find(|row| row["player_id"] == id).unwrap()
}

fn rating(scratch: &Scratch, id: &str, column: &str) -> f64 {
    row(scratch, &format!("mine/{}.csv", &id[..3]), id)[column].parse().unwrap()
}

#[test]
fn a_forecast_sees_nothing_of_its_own_year_or_later() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    scratch.ok(&format!("{PROJECT} --out ended --threads 1"));
    for year in ["1906", "1907"] {
        add_a_year(&scratch, year, |row| {
            row.replace(",3,1,0,2,", ",3,1,9,2,").replace("Ants", "Aphids")
        });
    }
    scratch.ok(&format!("{PROJECT} --out went-on --threads 2"));
    assert!(scratch.files("ended") == scratch.files("went-on"));
    // The year's own length applies, and not that of the 20 games before it.
    let season = scratch.json("season ended");
    let games = ["W", "L"].map(|column| figure(&season["standings"], &[("team", "AAA")], column));
    assert_eq!(games[0] + games[1], 154.0);
    scratch.fails(
        "import lahman lahman --year 1909 --project --out late",
        1,
        &["1908", "1905 to 1907"],
    );
    scratch.fails("accuracy ended", 1, &["is a forecast"]);
}

#[test]
fn recent_years_count_for_more_and_the_old_decline_and_all_are_regressed() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    let hits_ten = |id: &'static str| {
        move |row: &str| {
            if row.starts_with(id) {
                row.replace(",3,1,0,2,", ",3,1,10,2,")
            } else {
                row.to_owned()
            }
        }
    };
    add_a_year(&scratch, "1904", hits_ten("AAA6,"));
    let last_year =
        |row: &str| if row.contains(",1905,") { hits_ten("AAA5,")(row) } else { row.to_owned() };
    let batting: String =
        scratch.read("lahman/Batting.csv").lines().map(|row| last_year(row) + "\n").collect();
    scratch.write("lahman/Batting.csv", batting);
    scratch.write(
        "lahman/People.csv",
        "playerID,nameLast,birthYear\nAAA7,Young,1884\nBBB7,Old,1868\n",
    );
    scratch.ok(&format!("{PROJECT} --out mine"));
    // All four are outfielders.
    let [lately, earlier, young, old] =
        ["AAA5", "AAA6", "AAA7", "BBB7"].map(|id| rating(&scratch, id, "HR"));
    assert!(
        lately > 1.2 * earlier && earlier > 3.0 * young && young > 1.2 * old && old > 0.0,
        "{lately} {earlier} {young} {old}"
    );
    // Ten in the 86 turns of last year, and none in the year before.
    assert!(lately < 10.0 / (1.7 * 86.0), "{lately}");
    assert_eq!(rating(&scratch, "AAA4", "sample"), (1.7_f64 * 86.0).round());
}

#[test]
fn a_rosters_file_places_veterans_and_newcomers_and_frees_the_rest() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    let rows: String = (0..10).map(|row| format!("aaa{row},Bees,,\nBBB{row},aaa,,\n")).collect();
    let rosters =
        format!("player_id,team,name,positions\n{rows}kid01,AAA,The Kid,SP\nwho01,AAA,,\n");
    scratch.write("rosters.csv", &rosters);
    let words = format!("{PROJECT} --rosters rosters.csv --out mine --force");
    scratch.warns(&words, &["no `positions`", "who01", "are free agents", "(BBB10)"]);
    let (kid, free) =
        (row(&scratch, "mine/AAA.csv", "kid01"), scratch.rows("mine/free_agents.csv"));
    assert_eq!([&kid["name"], &kid["role"], &kid["p_sample"]], ["The Kid", "long", "0"]);
    let strikeouts = |id| row(&scratch, "mine/AAA.csv", id)["SO"].parse::<f64>().unwrap();
    assert!(strikeouts("who01") > strikeouts("BBB1"));
    assert_eq!(free.iter().map(|row| &row["player_id"]).collect::<Vec<_>>(), ["AAA10", "BBB10"]);
    for (more, parts) in [
        ("BBB1,BBB,,", ["rosters.csv:24", "another team"]),
        ("BBB10,Beez,,", ["rosters.csv:24", "did you mean `Bees`"]),
        ("new01,AAA,,Goalie", ["rosters.csv:24", "expected positions"]),
    ] {
        scratch.write("rosters.csv", format!("{rosters}{more}\n"));
        scratch.fails(&words, 1, &parts);
    }
    scratch.write("rosters.csv", "player_id,team\n592450,AAA\n660271,BBB\n");
    scratch.fails(&words, 1, &["2 of its 2 players have no recent record", "playerID"]);
}

#[test]
fn rosters_give_a_pitcher_his_role_and_a_newcomer_his_line() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    scratch.ok(&format!("{PROJECT} --out before"));
    let men = ["AAA", "BBB"].map(|team| scratch.rows(&format!("before/{team}.csv")));
    let known = || {
        ["AAA", "BBB"]
            .into_iter()
            .zip(&men)
            .flat_map(|(team, men)| men.iter().map(move |man| (team, man)))
    };
    let starter = &known().find(|(_, man)| man["role"] == "long").unwrap().1["player_id"];
    let mut rosters = "player_id,team,positions,role,PA,H,HR,BB,SO\nAAAnew,AAA,RF,,500,150,30,50,60\nAAAraw,AAA,RF,,,,,,\n".to_owned();
    for (team, man) in known().filter(|(_, man)| !man["player_id"].starts_with("minors")) {
        rosters += &format!(
            "{},{team},,{},,,,,\n",
            man["player_id"],
            if man["player_id"] == *starter { "closer" } else { "" }
        );
    }
    scratch.write("rosters.csv", &rosters);
    scratch.ok(&format!("{PROJECT} --rosters rosters.csv --out mine"));
    assert_eq!(row(&scratch, "mine/AAA.csv", starter)["role"], "closer");
    assert!(rating(&scratch, "AAAnew", "HR") > 3.0 * rating(&scratch, "AAAraw", "HR"));
    scratch.write("rosters.csv", rosters.replace(",500,150,", ",200,150,"));
    scratch.fails(
        &format!("{PROJECT} --rosters rosters.csv --out other"),
        1,
        &["rosters.csv:2", "PA"],
    );
}

#[test]
fn the_bundled_forecast_has_mens_latest_jobs_and_does_not_take_a_call_up_for_an_injury() {
    let scratch = Scratch::new();
    scratch.ok("init next --league 2026");
    assert_eq!(row(&scratch, "next/NYN.csv", "holmecl01")["role"], "long");
    // Roman Anthony came up in June.
    assert!(row(&scratch, "next/BOS.csv", "anthoro01")["lost_time"].parse::<f64>().unwrap() < 0.3);
}
