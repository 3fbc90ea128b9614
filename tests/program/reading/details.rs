//! Tables of batted balls, fielding and parks, in each site's layout.

use std::collections::BTreeMap;

use crate::scratch::Scratch;

const IMPORT: &str = "import stats --batting examples/valley/batting.csv --pitching examples/valley/pitching.csv --innings 7";

fn row(scratch: &Scratch, file: &str, column: &str, value: &str) -> BTreeMap<String, String> {
    scratch.rows(file).into_iter().find(|row| row[column] == value).unwrap()
}

#[test]
fn both_sites_layouts_give_the_same_ratings() {
    let scratch = Scratch::with_cases();
    let [fangraphs, savant] = ["fangraphs", "savant"].map(|site| {
        let flags = ["batted-balls", "fielding", "parks"]
            .map(|kind| format!("--{kind} cases/details/{site}-{kind}.csv"));
        scratch.ok(&format!("{IMPORT} {} --out {site}", flags.join(" ")));
        let man = |name| row(&scratch, &format!("{site}/Millers.csv"), "name", name);
        let park = row(&scratch, &format!("{site}/teams.csv"), "id", "Millers");
        let runs = man("Jun Yarrow")["fielding_runs"].replace("SS:", "");
        [&man("Ivo Heron")["p_ground_balls"], &runs, &park["park_HR"], &park["park_3B"]]
            .map(|cell| cell.parse::<f64>().unwrap())
    });
    for [ground_balls, runs, home_runs, triples] in [fangraphs, savant] {
        // His 6 runs came in under a sixth of a full season, and so short a record is pulled toward zero.
        assert!(
            (0.56..=0.58).contains(&ground_balls) && (10.0..=20.0).contains(&runs),
            "{ground_balls} {runs}"
        );
        assert_eq!([home_runs, triples], [124.0, 70.0]);
    }
}

#[test]
fn a_wrong_table_or_cell_is_named() {
    let scratch = Scratch::with_cases();
    let import = |flag: &str| format!("{IMPORT} {flag} --out out");
    scratch.fails(
        &import("--fielding cases/details/savant-parks.csv"),
        1,
        &["savant-parks.csv", "FRV"],
    );
    scratch.write("balls.csv", "Name,GB%\nIvo Heron,many\n");
    scratch.fails(&import("--batted-balls balls.csv"), 1, &["balls.csv:2", "many"]);
    scratch.write("balls.csv", "Name,GB%\nNo Such Man,50%\n");
    scratch.fails(&import("--batted-balls balls.csv"), 1, &["nobody in it is in the league"]);
    scratch.write("parks.csv", "Season,Team,HR\n2019,Millers,120\n");
    scratch.fails(&import("--parks parks.csv"), 1, &["no row is for 2025"]);
    scratch.write("parks.csv", "Team,HR\nMillers,120\nMillers,90\n");
    scratch.fails(&import("--parks parks.csv"), 1, &["parks.csv:3", "the same team"]);
}

#[test]
fn the_forecast_has_each_parks_own_home_runs() {
    let scratch = Scratch::new();
    scratch.ok("init next --league 2026");
    let home_runs =
        |team| row(&scratch, "next/teams.csv", "id", team)["park_HR"].parse::<f64>().unwrap();
    assert!(home_runs("LAN") > 112.0 && home_runs("BOS") < 95.0);
    assert_eq!(row(&scratch, "next/teams.csv", "id", "TBA")["park"], "Tropicana Field");
    scratch.set_cells("next/teams.csv", "BOS", &[("park_factor", "150")]);
    scratch.warns("check next", &["teams.csv:", "the games follow `park_1B`"]);
}
