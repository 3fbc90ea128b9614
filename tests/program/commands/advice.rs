//! `value`, `optimize` and `lineup`.

use crate::scratch::{Scratch, number};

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
