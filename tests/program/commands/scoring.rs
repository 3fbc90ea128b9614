//! Rule 9, as it shows in a season's results.

use crate::scratch::{Scratch, number, total};

#[test]
fn a_teams_era_comes_from_its_own_earned_runs() {
    let season = Scratch::new().json("season 1927 --seed 1");
    let teams = season["team_totals"].as_array().unwrap();
    assert!(teams.iter().any(|team| team["team_ER"] != team["ER"]));
    for team in teams {
        let expected = 27.0 * number(&team["team_ER"]) / number(&team["IPouts"]);
        assert!((number(&team["ERA"]) - expected).abs() < 1e-9, "{team}");
    }
}

#[test]
fn the_batting_title_goes_to_the_best_average_with_hitless_at_bats_added() {
    let (scratch, mut short_champions) = (Scratch::new(), 0);
    for seed in 1..=30 {
        let printed = scratch.ok(&format!("season valley --seed {seed} --out out"));
        let batting = scratch.rows("out/batting.csv");
        let count = |row: usize, column: &str| batting[row][column].parse::<f64>().unwrap();
        // Thirty games need 93 plate appearances.
        let average =
            |row: usize| count(row, "H") / (count(row, "AB") + (93.0 - count(row, "PA")).max(0.0));
        let best = (0..batting.len()).map(average).fold(0.0, f64::max);
        let first = printed.lines().skip_while(|line| !line.starts_with("AVG")).nth(1).unwrap();
        let leader =
            (0..batting.len()).find(|&row| first.starts_with(&batting[row]["name"])).unwrap();
        assert_eq!(average(leader), best, "seed {seed}: {first}");
        short_champions += usize::from(count(leader, "PA") < 93.0);
    }
    assert!(short_champions > 0);
}

#[test]
fn obstruction_is_no_time_at_bat() {
    let scratch = Scratch::as_stored();
    let rules = scratch.read("valley/rules/additions.toml");
    let set = |line: &str| match line.split(' ').next() {
        Some("obstruction") => "obstruction = 0.9\n".to_owned(),
        Some("interference") => "interference = 0\n".to_owned(),
        _ => format!("{line}\n"),
    };
    scratch.write("valley/rules/additions.toml", rules.lines().map(set).collect::<String>());
    scratch.ok("season valley --rules valley --seed 1 --retrosheet --out out");
    let events: Vec<u8> = scratch.files("out/retrosheet").into_values().flatten().collect();
    let obstructions = String::from_utf8_lossy(&events).matches("/OBS").count() as f64;
    let batting = scratch.rows("out/batting.csv");
    let accounted: f64 =
        ["AB", "BB", "HBP", "SH", "SF"].iter().map(|column| total(&batting, column)).sum();
    assert!(obstructions > 0.0);
    assert_eq!(total(&batting, "PA") - accounted, obstructions);
}

#[test]
fn event_files_split_names_rightly_and_declare_the_extra_inning_runner() {
    let scratch = Scratch::new();
    scratch.write("games.csv", "date,away,home\n2025-04-13,SFN,BOS\n");
    scratch.ok("season --schedule games.csv --retrosheet --out out");
    let teams = scratch.read("out/retrosheet/TEAM2025");
    assert!(
        ["BOS,A,Boston,Red Sox\r", "TOR,A,Toronto,Blue Jays\r", "SLN,N,St. Louis,Cardinals\r"]
            .iter()
            .all(|row| teams.contains(row)),
        "{teams}"
    );
    assert!(scratch.read("out/retrosheet/SFN2025.ROS").contains(",Lee,Jung Hoo,"));
    assert!(scratch.read("out/retrosheet/2025BOS.EVA").contains("\ninfo,tiebreaker,2\r\n"));
    scratch.ok("season valley --retrosheet --out plain");
    assert!(!scratch.read("plain/retrosheet/2025OTT.EVA").contains("tiebreaker"));
}
