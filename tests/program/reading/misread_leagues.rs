//! League folders, strategies, shards and flags that could be misread in silence.

use crate::scratch::{Scratch, number};

/// Puts one of the damaged files in the league.
fn valley_with(damaged: &str, name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(&format!("valley/{name}"), scratch.read(&format!("damaged/{damaged}")));
    scratch
}

#[test]
fn letter_case_makes_no_second_league_division_or_man() {
    let scratch = valley_with("teams-case.csv", "teams.csv");
    let season = || scratch.ok("season valley --seasons 20 --seed 1");
    let mixed = season();
    scratch.edit("valley/teams.csv", "vl", "VL");
    assert_eq!(mixed, season());

    let with_teams = |rows: &str| {
        scratch
            .write("valley/teams.csv", format!("id,division\n{rows}Quarrymen,West\nRapids,West\n"));
        season()
    };
    assert_eq!(
        with_teams("Millers,East\nOtters,east\n"),
        with_teams("Millers,East\nOtters,East\n")
    );

    let larch = scratch
        .read("valley/Millers.csv")
        .lines()
        .find(|row| row.starts_with("dov_larch"))
        .unwrap()
        .to_owned();
    let otters = scratch.read("valley/Otters.csv");
    let games = |row: &str| {
        scratch.write("valley/Otters.csv", format!("{otters}{}2,\n", row.trim_end_matches("1,")));
        let batting = scratch.json("season valley --seed 1")["batting"].clone();
        let own =
            batting.as_array().unwrap().iter().filter(|line| line["player_id"] == "dov_larch");
        own.map(|line| number(&line["G"])).collect::<Vec<_>>()
    };
    let games = games(&larch.replace("dov_larch,Dov Larch", "DOV_LARCH,Dov LARCH"));
    assert!(games.len() == 2 && games.iter().sum::<f64>() <= 30.0, "{games:?}");
}

#[test]
fn a_near_miss_for_a_column_or_a_league_gets_a_warning() {
    let scratch = valley_with("header-HRs.csv", "Millers.csv");
    for command in ["check valley", "season valley --quiet", "game Otters Millers --league valley"]
    {
        scratch
            .warns(command, &["Millers.csv:1: the column `HRs` is not read; did you mean `HR`?"]);
    }
    scratch.edit("valley/Otters.csv", ",SO,", ",K,");
    scratch.edit("valley/real_totals.csv", ",2B,", ",2Bs,");
    scratch.write("valley/teams.csv", "id,league,parkfactor\nMillers,North,90\nOtters,Norht,100\nQuarrymen,North,100\nRapids,North\n");
    let warnings = [
        "`K` is not read",
        "did you mean `2B`",
        "did you mean `park_factor`",
        "did you mean `North`",
        "teams.csv:5: this row has fewer cells",
    ];
    scratch.warns("check valley", &warnings);
    assert_eq!(scratch.json("check valley")["warnings"].as_array().unwrap().len(), 6);
}

#[test]
fn an_escape_reaches_neither_the_terminal_nor_the_page() {
    let scratch = valley_with("escape.toml", "league.toml");
    scratch.write("a\u{1b}.toml", "");
    let printed = scratch.ok("season valley --out out --html")
        + &scratch.read("out/report.html")
        + &scratch.ok("compare --league valley --team Otters --variant a\u{1b}.toml --seasons 2 --out out --html")
        + &scratch.read("out/report.html")
        + &scratch.ok("check valley");
    assert!(printed.contains("A [41mB") && !printed.contains('\u{1b}'));
}

#[test]
fn rosters_that_share_their_ids_hold_different_men() {
    let scratch = Scratch::new();
    let season = || scratch.json("season valley --seasons 3 --seed 1")["standings"].clone();
    let expected = season();
    for team in ["Millers", "Otters", "Quarrymen", "Rapids"].map(|id| format!("valley/{id}.csv")) {
        let roster = scratch.read(&team);
        let numbered = roster.lines().enumerate().map(|(row, line)| match row {
            0 => format!("{line}\n"),
            _ => format!("{row:02},{}\n", line.split_once(',').unwrap().1),
        });
        scratch.write(&team, numbered.collect::<String>());
    }
    scratch.warns("check valley", &["different players have the same player_id", "`01`"]);
    assert_eq!(season(), expected);
    scratch.ok("season valley --retrosheet --out out");
    let ids: std::collections::BTreeSet<_> = scratch
        .rows("out/retrosheet/ids.csv")
        .into_iter()
        .map(|row| row["retro_id"].clone())
        .collect();
    assert_eq!(ids.len(), 64);
}

#[test]
fn a_row_that_cannot_be_meant_is_named() {
    let scratch = Scratch::new();
    scratch.edit("valley/Millers.csv", "AAR,37.5,", "AAR,70%,");
    let totals = scratch.read("valley/real_totals.csv");
    scratch
        .write("valley/real_totals.csv", format!("{totals}{}\n", totals.lines().last().unwrap()));
    scratch.fails("check valley", 1, &["Millers.csv:3", "not a percentage", "real_totals.csv:70"]);
}

#[test]
fn a_rule_takes_only_whole_outs_and_slots() {
    let scratch = Scratch::new();
    let with = |condition: &str| {
        scratch.write("valley/strategy.toml", format!("[[rule]]\ncall = \"bunt\"\n{condition}"));
        "check valley"
    };
    scratch.fails(with("outs = 0.5"), 1, &["strategy.toml:3", "a whole number from 0 to 2"]);
    scratch.fails(with("slots = [1, 2.5]"), 1, &["a whole number from 1 to 15"]);
    scratch.warns(with("min_lead = 2\nmax_lead = 1"), &["can never fire"]);
    scratch.ok(with("outs = 1.0"));
}

#[test]
fn a_man_cannot_be_in_two_places() {
    let scratch = Scratch::new();
    scratch.fails(
        "season valley --manager Otters=acquire=dov_larch --manager Rapids=acquire=dov_larch",
        1,
        &["already acquired by Otters"],
    );
    let situation = "situation Millers Otters --league valley --bases 12_";
    scratch.fails(
        &format!("{situation} --batter dov_larch --runner dov_larch"),
        1,
        &["two places"],
    );
    scratch.fails(
        &format!("{situation} --runner dov_larch --runner dov_larch"),
        1,
        &["two places"],
    );
    for man in scratch.rows("valley/Millers.csv").iter().take(8) {
        let scene =
            scratch.ok(&format!("{situation} --runner {}", man["player_id"])).replace('\n', " ");
        assert_eq!(scene.matches(&man["name"]).count(), 1, "{scene}");
    }
}

#[test]
fn a_shard_that_no_run_could_write_is_damaged() {
    Scratch::new().fails("merge damaged/no-arms-shard.json", 1, &["no-arms-shard.json is damaged"]);
}

/// The 2025 Mariners had two pitchers named Luis Castillo, neither of whom batted.
#[test]
fn the_bundled_leagues_get_no_warning() {
    let scratch = Scratch::new();
    for year in [1927, 1975, 2025] {
        assert_eq!(scratch.json(&format!("check {year}"))["warnings"], serde_json::json!([]));
    }
}
