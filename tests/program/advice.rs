//! `value`, `optimize` and `lineup`.

use crate::scratch::{Scratch, figure, number, total};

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
fn values_repeat_on_any_number_of_threads() {
    let scratch = Scratch::new();
    let [one, three] = [1, 3].map(|threads| {
        scratch.json(&format!("value Otters --league valley --seed 1 --threads {threads}"))
    });
    assert_eq!(one, three);
    assert!(one["value"].as_array().unwrap().iter().all(|row| number(&row["se"]) < 0.3 / 1.96));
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

#[test]
fn a_ranked_order_holds_against_its_own_hand_and_leaves_the_days_off() {
    let scratch = Scratch::new();
    let starts = |strategy: &str| {
        scratch.ok(&format!(
            "season --manager MIL={strategy} --no-injuries --box-scores --seed 1 --out out"
        ));
        let mut rows = scratch.rows("out/box_batting.csv");
        rows.retain(|row| row["name"] == "Joey Ortiz" && row["POS"] == "SS");
        [rows.len(), rows.iter().filter(|row| row["slot"] == "1").count()]
    };
    let ([usual, _], [games, leading_off]) = (starts("normal"), starts("order_vs_left=Ortiz"));
    assert!(
        games.abs_diff(usual) <= 5 && (25..60).contains(&leading_off),
        "{usual} {games} {leading_off}"
    );
}
