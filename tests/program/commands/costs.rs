//! What running, bunting and pitching more than usual cost.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number, total};

const WITH_A_MAN_ON_THIRD: &str =
    "situation BOS NYA --inning 9 --half bottom --outs 1 --bases __3 --score 3-3";

/// From many seasons of the Otters with a strategy.
fn otters(scratch: &Scratch, strategy: &str, columns: [&str; 2]) -> [f64; 2] {
    let result =
        scratch.json(&format!("season valley --manager Otters={strategy} --seasons 400 --seed 1"));
    columns.map(|column| figure(&result["team_totals"], &[("team", "Otters")], column))
}

fn chance(advice: &Value, side: &str, call: &str) -> f64 {
    figure(&advice[side], &[("call", call)], "p_win")
}

#[test]
fn runners_who_go_more_often_are_caught_more_often_whoever_sends_them() {
    let scratch = Scratch::new();
    scratch.write("always.toml", "[[rule]]\ncall = \"steal\"\n");
    let [normal, often, always] = ["normal", "steal=often", "always.toml"].map(|strategy| {
        let [safe, caught] = otters(&scratch, strategy, ["SB", "CS"]);
        safe / (safe + caught)
    });
    assert!(often < normal - 0.01 && always < often - 0.1, "{normal} {often} {always}");
}

#[test]
fn a_defence_learns_to_expect_the_bunt() {
    let scratch = Scratch::new();
    scratch.write("always.toml", "[[rule]]\ncall = \"bunt\"\n");
    scratch.ok("init copy");
    scratch.edit("copy/rules/manager.toml", "per_recent_bunt = 0.004", "per_recent_bunt = 0.0");
    let [expected, unexpected] = ["", " --rules copy/rules"]
        .map(|rules| otters(&scratch, &format!("always.toml{rules}"), ["SH", "PA"])[0]);
    assert!(expected < 0.95 * unexpected, "{expected} against {unexpected}");
}

#[test]
fn a_slugger_is_not_told_to_squeeze_and_skill_can_be_set() {
    let scratch = Scratch::new();
    let ask = |league: &str| {
        scratch.json(&format!("{WITH_A_MAN_ON_THIRD} --batter Stanton --league {league}"))
    };
    let advice = ask("2025");
    assert!(!advice["offence"][0]["call"].as_str().unwrap().contains("squeeze"), "{advice}");
    scratch.ok("init copy");
    let [skilled, hopeless] = ["1", "0"].map(|skill| {
        scratch.set_cells("copy/NYA.csv", "stantmi03", &[("bunt_skill", skill)]);
        chance(&ask("copy"), "offence", "safety squeeze")
    });
    assert!(hopeless < skilled - 0.05, "{hopeless} {skilled}");
}

#[test]
fn the_man_on_deck_decides_an_intentional_walk() {
    let scratch = Scratch::new();
    let [judge, volpe] = ["Judge", "Volpe"].map(|on_deck| {
        let advice = scratch.json(&format!("situation BOS NYA --inning 9 --half bottom --outs 2 --bases _2_ --score 3-3 --batter Bellinger --on-deck {on_deck}"));
        chance(&advice, "defence", "intentional walk") - chance(&advice, "defence", "pitch to him, infield back")
    });
    assert!(judge < 0.0 && volpe > 0.0, "{judge} {volpe}");
    scratch.fails(
        &format!("{WITH_A_MAN_ON_THIRD} --batter Judge --on-deck Judge"),
        1,
        &["two places at once"],
    );
}

#[test]
fn overwork_costs_wins_and_the_verdict_says_that_it_is_assumed() {
    let result = Scratch::new().json(
        "compare --team MIL --variant rotation_size=2 hook=never steal=never --seasons 40 --seed 1",
    );
    for variant in ["rotation_size=2", "hook=never"] {
        assert!(
            figure(&result["compare"], &[("variant", variant), ("metric", "W")], "diff") < -2.0,
            "{variant}"
        );
    }
    let leans = [0, 1, 2].map(|variant| {
        result["verdicts"][variant]["verdict"].as_str().unwrap().contains("assumed cost")
    });
    assert_eq!(leans, [true, true, false]);
}

#[test]
fn an_overworked_ace_pitches_worse_and_is_hurt() {
    let scratch = Scratch::new();
    let [usual, worked] = ["normal", "rotation_size=2"].map(|strategy| {
        let result = scratch.json(&format!("season --manager NYA={strategy} --seasons 6 --seed 1"));
        [
            figure(&result["pitching"], &[("name", "Carlos Rodon")], "FIP"),
            figure(&result["team_totals"], &[("team", "NYA")], "injuries"),
        ]
    });
    assert!(worked[0] > usual[0] + 0.5 && worked[1] > usual[1] + 1.0, "{usual:?} {worked:?}");
}

#[test]
fn an_opener_goes_ahead_of_his_bulk_pitcher_and_no_other() {
    let scratch = Scratch::new();
    scratch.ok("season --manager MIL=opener=Koenig+Mears,bulk=Quintana --no-injuries --box-scores --seed 1 --out out");
    let rows: Vec<_> = scratch
        .rows("out/box_pitching.csv")
        .into_iter()
        .filter(|row| row["team"] == "MIL")
        .collect();
    let opens = |pair: &&[_]| {
        let row: &std::collections::BTreeMap<String, String> = &pair[0];
        row["GS"] == "1" && ["Jared Koenig", "Nick Mears"].contains(&row["name"].as_str())
    };
    let (openers, bulk): (Vec<_>, Vec<_>) =
        rows.windows(2).filter(opens).map(|pair| (pair[0].clone(), pair[1].clone())).unzip();
    let games = openers.len() as f64;
    assert!(games >= 15.0 && bulk.iter().all(|row| row["name"] == "Jose Quintana"));
    assert!(
        (2.5..4.5).contains(&(total(&openers, "IPouts") / games))
            && total(&bulk, "IPouts") / games > 12.0
    );
    scratch.fails("season --manager MIL=opener=Yelich", 1, &["Christian Yelich is not a pitcher"]);
    scratch.fails("season --manager MIL=bulk=Quintana", 1, &["an `opener` to go with it"]);
}

#[test]
fn optimal_wins_a_little_with_calls_that_a_manager_might_make() {
    let result = Scratch::new().json("compare --team MIL --variant optimal --seasons 20 --seed 1");
    let (gain, calls) =
        (figure(&result["compare"], &[("metric", "W")], "diff"), &result["tactics"][1]);
    assert!(
        (0.2..3.0).contains(&gain)
            && number(&calls["steal"]) <= 350.0
            && number(&calls["squeeze"]) <= 25.0,
        "{gain} {calls}"
    );
}

#[test]
fn a_small_staff_is_not_overworked_by_its_ordinary_season() {
    let scratch = Scratch::new();
    scratch.ok("init copy");
    scratch.edit("copy/rules/manager.toml", "per_excess = 2.5", "per_excess = 0.0");
    let [with, without] = ["tuned", "copy/rules"].map(|rules| {
        scratch.ok(&format!("season valley --rules {rules} --seasons 200 --seed 1 --out out"));
        total(&scratch.rows("out/team_totals.csv"), "R")
    });
    assert!(with < 1.01 * without, "{with} against {without}");
}

#[test]
fn a_defence_learns_to_expect_the_hit_and_run() {
    let scratch = Scratch::new();
    scratch.write("always.toml", "[[rule]]\ncall = \"hit_and_run\"\n");
    scratch.ok("init copy");
    scratch.edit("copy/rules/manager.toml", "per_recent_call = 0.02", "per_recent_call = 0.0");
    let [expected, unexpected] = ["", " --rules copy/rules"]
        .map(|rules| otters(&scratch, &format!("always.toml{rules}"), ["R", "PA"])[0]);
    assert!(expected < 0.95 * unexpected, "{expected} against {unexpected}");
}
