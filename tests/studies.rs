//! Checks that take thousands of seasons. `cargo test` leaves them out, and `cargo test --test studies` runs them.

#[allow(dead_code)]
#[path = "program/scratch.rs"]
mod scratch;

use scratch::{OTTERS, Scratch, figure, metric, number, total};

#[test]
fn intervals_cover_the_long_run_value() {
    const SEEDS: usize = 160;
    let scratch = Scratch::new();
    let wins = |more: &str| {
        metric(&scratch.json(&format!("{OTTERS} --variant steal=never {more}")), "W")
            .next()
            .unwrap()
            .clone()
    };
    let truth = number(&wins("--seasons 10000 --seed 0")["diff"]);
    for length in ["--seasons 40", "--precision 0.25"] {
        let rows: Vec<_> =
            (1..=SEEDS).map(|seed| wins(&format!("{length} --seed {seed}"))).collect();
        let covered = rows
            .iter()
            .filter(|row| (number(&row["ci_low"])..=number(&row["ci_high"])).contains(&truth))
            .count();
        // Fewer than 90% happens one time in four hundred. Intervals that are too wide fail the next check.
        assert!(covered >= SEEDS * 9 / 10, "{length}: {covered}");
        let z_squared = rows
            .iter()
            .map(|row| ((number(&row["diff"]) - truth) / number(&row["se"])).powi(2))
            .sum::<f64>()
            / SEEDS as f64;
        assert!((0.7..1.4).contains(&z_squared), "{length}: {z_squared}");
        assert!(
            length.contains("seasons")
                || rows.iter().all(|row| number(&row["ci_high"]) - number(&row["diff"]) <= 0.25)
        );
    }
}

#[test]
fn taking_out_the_luck_narrows_the_plain_interval_and_does_not_move_it() {
    let scratch = Scratch::new();
    let [plain, new] = ["--plain --seasons 6000 --seed 1", "--seasons 1500 --seed 2"].map(|more| {
        scratch
            .json(&format!("{OTTERS} --variant small-ball hook=often valley/strategy.toml {more}"))
    });
    for name in ["W", "R", "RA", "p_playoffs"] {
        for (plain, new) in metric(&plain, name).zip(metric(&new, name)) {
            let [gap, plain_error, error] = [
                number(&plain["diff"]) - number(&new["diff"]),
                number(&plain["se"]),
                number(&new["se"]),
            ];
            assert!(gap.abs() <= 4.0 * plain_error.hypot(error), "{plain} {new}");
            assert!(name != "W" || error < plain_error, "{plain} {new}");
        }
    }
}

#[test]
fn values_are_near_published_war() {
    let scratch = Scratch::new();
    let result = scratch.json("value NYA --precision 2 --seed 1 --out out");
    let war = |name| figure(&result["value"], &[("name", name)], "WAR");
    assert!(
        (7.5..11.5).contains(&war("Aaron Judge")) && (2.5..6.5).contains(&war("Max Fried")),
        "{result}"
    );
    // A club of replacements wins about 48 games.
    assert!((35.0..65.0).contains(&total(&scratch.rows("out/value.csv"), "WAR")));
}

#[test]
fn the_search_finds_a_bad_habit_and_compare_confirms_its_gain() {
    let scratch = Scratch::new();
    for row in scratch.rows("valley/Otters.csv") {
        scratch.set_cells(
            "valley/Otters.csv",
            &row["player_id"],
            &[("steal", "3"), ("steal_success", "0.2")],
        );
    }
    let best = scratch.json("optimize Otters --league valley --seed 1 --out best.toml");
    let strategy = scratch.read("best.toml");
    assert!(
        strategy.contains("steal = \"never\"") || strategy.contains("optimal = true"),
        "{strategy}"
    );
    let check = scratch
        .json("compare --league valley --team Otters --variant best.toml --seasons 600 --seed 2");
    let [gain, error] =
        ["diff", "se"].map(|column| figure(&check["compare"], &[("metric", "W")], column));
    let gap = number(&best["gain_wins_per_season"]) - gain;
    assert!(
        gain > 0.5 && gap.abs() < 4.0 * error.hypot(number(&best["gain_wins_se"])),
        "{best} against {gain}"
    );
}

#[test]
fn the_gain_of_the_best_orders_is_the_one_that_compare_finds() {
    let scratch = Scratch::new();
    let best = scratch.json("lineup 1927:NYA --seed 1 --out best.toml");
    assert!(
        (5.5..7.5).contains(&number(&best["runs_per_game"]))
            && scratch.read("best.toml").contains("\"pitcher\"")
    );
    let check = scratch.json("compare --team 1927:NYA --variant best.toml --seasons 100 --seed 2");
    let [gain, error] =
        ["diff", "se"].map(|column| figure(&check["compare"], &[("metric", "R")], column));
    let gap = number(&best["gain_runs_per_season"]) - gain;
    assert!(
        gain > 0.0 && gap.abs() < 4.0 * error.hypot(number(&best["gain_runs_se"])),
        "{best} against {gain}"
    );
}
