//! `--moves`, and a strategy's `moves`.

use crate::scratch::{Rows, Scratch, figure};

/// A man's games for a team, from one month and day to another.
fn played(rows: &Rows, name: &str, team: &str, dates: [&str; 2]) -> usize {
    let is_one = |row: &&std::collections::BTreeMap<String, String>| {
        row["name"] == name
            && row["team"] == team
            && (dates[0]..=dates[1]).contains(&&row["date"][5..])
    };
    rows.iter().filter(is_one).count()
}

#[test]
fn the_example_signs_trades_and_sidelines_men_on_their_dates() {
    let scratch = Scratch::new();
    scratch
        .ok("season 2026 --moves examples/moves.csv --no-injuries --seed 1 --box-scores --out out");
    let rows = scratch.rows("out/box_batting.csv");
    for (name, team, dates, games) in [
        ("Gerrit Cole", "NYA", ["01-01", "05-31"], 0..=0),
        ("Gerrit Cole", "NYA", ["06-01", "12-31"], 17..=24),
        ("Tarik Skubal", "DET", ["01-01", "07-30"], 19..=24),
        ("Tarik Skubal", "DET", ["07-31", "12-31"], 0..=0),
        ("Tarik Skubal", "NYN", ["01-01", "07-30"], 0..=0),
        ("Tarik Skubal", "NYN", ["07-31", "12-31"], 9..=12),
        ("Mark Vientos", "DET", ["07-31", "12-31"], 10..=56),
        ("Mookie Betts", "LAN", ["05-01", "06-15"], 0..=0),
        ("Mookie Betts", "LAN", ["06-16", "12-31"], 75..=95),
    ] {
        let played = played(&rows, name, team, dates);
        assert!(games.contains(&played), "{name} played {played} for {team} in {dates:?}");
    }
}

#[test]
fn a_replay_takes_moves_too_and_a_loan_ends() {
    let scratch = Scratch::new();
    scratch.write("moves.csv", "Player;Team;From;Until\nBabe Ruth;Red Sox;Jun 1;30.06.1927\n");
    scratch.ok("season 1927 --moves moves.csv --no-injuries --seed 1 --box-scores --out out");
    let rows = scratch.rows("out/box_batting.csv");
    let june = ["06-01", "06-30"];
    assert_eq!(played(&rows, "Babe Ruth", "NYA", june), 0);
    assert_eq!(
        played(&rows, "Babe Ruth", "BOS", june),
        played(&rows, "Babe Ruth", "BOS", ["01-01", "12-31"])
    );
    assert!(
        played(&rows, "Babe Ruth", "BOS", june) > 20
            && played(&rows, "Babe Ruth", "NYA", ["07-01", "12-31"]) > 75
    );
}

#[test]
fn a_code_is_not_found_inside_another_clubs_name() {
    let scratch = Scratch::new();
    for code in ["ADE", "OF"] {
        scratch.write("moves.csv", format!("player,team\nAaron Judge,{code}\n"));
        scratch.fails("season 2026 --moves moves.csv", 1, &["moves.csv:2", "has no team"]);
    }
}

#[test]
fn a_comparison_prices_a_trade_for_both_clubs() {
    let scratch = Scratch::with_a_forecast();
    scratch.set_cells("forecast/BBB.csv", "BBB2", &[("HR", "0.2")]);
    // With no extra game after a tie, one club's wins are the other's losses.
    scratch.edit("forecast/league.toml", "deciding_game = true", "deciding_game = false");
    let words = "compare --league forecast --team AAA --variant forecast/strategy.toml --seasons 60 --seed 1";
    let run = scratch.json(words);
    let gain = figure(&run["compare"], &[("metric", "W")], "diff");
    let loss = figure(&run["other_clubs"], &[("team", "BBB"), ("metric", "W")], "diff");
    assert!(gain > 5.0 && (gain + loss).abs() < 1e-6, "{gain} {loss}");
    assert!(scratch.ok(words).contains("costs BBB"));
}

#[test]
fn a_move_that_cannot_be_made_is_a_fault_at_its_line() {
    let scratch = Scratch::with_a_forecast();
    let words = "season forecast --moves moves.csv";
    for (row, status, cause) in [
        ("AAA99,BBB,,", 1, "no player `AAA99`"),
        ("José,BBB,,", 1, "could be"),
        ("AAA1,CCC,,", 1, "no team `CCC`"),
        ("AAA1,BBB,soon,", 1, "is not a date"),
        ("AAA1,BBB,06/07/1906,", 1, "is ambiguous"),
        ("AAA1,BBB,1906-07-01,1906-06-01", 1, "before `from`"),
        ("AAA2,AAA,,", 1, "another team on the same day"),
        ("AAA1,AAA,May 1,Aug 31", 0, "leave `team` blank"),
        ("AAA1,BBB,1907-07-01,", 0, "does nothing"),
    ] {
        scratch.write("moves.csv", format!("player,team,from,until\nAAA2,BBB,,\n{row}\n"));
        scratch.fails(words, status, &["moves.csv:3", cause]);
    }
    let everyone: String = scratch
        .rows("forecast/AAA.csv")
        .iter()
        .map(|row| format!("{},\n", row["player_id"]))
        .collect();
    scratch.write("moves.csv", format!("player,team\n{everyone}"));
    scratch.fails(words, 1, &["moves.csv:", "without ten players"]);
    scratch.fails("season forecast --manager AAA=moves=none.csv", 1, &["none.csv"]);
}
