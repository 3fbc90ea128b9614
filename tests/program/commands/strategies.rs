//! Strategies, comparisons and the exact answers.

use crate::scratch::{OTTERS, Scratch, metric, number};

#[test]
fn a_variant_equal_to_the_baseline_differs_by_exactly_zero() {
    let result = Scratch::new().json(&format!(
        "{OTTERS} --baseline steal=often --variant steal=often,bunt=normal --seasons 40 --seed 1"
    ));
    assert!(
        result["compare"]
            .as_array()
            .unwrap()
            .iter()
            .all(|row| row["diff"] == 0 && row["se"] == 0 && row["p_value"] == 1)
    );
}

#[test]
fn each_level_moves_its_own_tactic() {
    let scratch = Scratch::new();
    for tactic in [
        "bunt",
        "squeeze",
        "steal",
        "hit_and_run",
        "infield_in",
        "intentional_walk",
        "pinch_hit",
        "hook",
    ] {
        // The Otters have too few pitchers for the hook to show.
        let run = if tactic == "hook" {
            "compare --team 1927:BOS --seasons 3".to_owned()
        } else {
            format!("{OTTERS} --seasons 150")
        };
        let result = scratch.json(&format!(
            "{run} --variant {tactic}=never {tactic}=seldom {tactic}=often --seed 1"
        ));
        let [normal, never, seldom, often] =
            [0, 1, 2, 3].map(|arm| number(&result["tactics"][arm][tactic]));
        // Exhaustion and injury still bring pitchers out.
        assert!(
            (never == 0.0) != (tactic == "hook")
                && never < seldom
                && seldom < normal
                && normal < often,
            "{tactic}: {never} {seldom} {normal} {often}"
        );
    }
}

#[test]
fn p_values_are_corrected_for_the_number_of_variants() {
    let scratch = Scratch::new();
    let p = |variants: &str| {
        number(
            &metric(
                &scratch.json(&format!("{OTTERS} --variant {variants} --seasons 200 --seed 1")),
                "R",
            )
            .next()
            .unwrap()["p_value"],
        )
    };
    // Relative errors, since a p-value may be tiny. JSON has nine figures of it.
    // One at 0 or at the cap of 1 would show nothing.
    for (variant, others, times) in
        [("small-ball", "normal normal", 3.0), ("big-inning", "normal", 2.0)]
    {
        let (alone, corrected) = (p(variant), p(&format!("{variant} {others}")));
        assert!(alone > 0.0 && times * alone < 1.0, "{variant}: {alone}");
        assert!((corrected / alone - times).abs() < 1e-7, "{variant}: {corrected} against {alone}");
    }
}

#[test]
fn the_first_matching_rule_wins_and_an_idle_one_is_reported() {
    let scratch = Scratch::new();
    scratch.write(
        "mine.toml",
        "bunt = \"often\"\n[[rule]]\ncall = \"swing_away\"\n[[rule]]\ncall = \"bunt\"\nouts = 0\n",
    );
    scratch.fails(
        &format!("{OTTERS} --variant mine.toml --seasons 20 --out out"),
        0,
        &["rule 2 of mine.toml (bunt) never fired"],
    );
    assert_eq!(scratch.rows("out/tactics.csv")[1]["bunt"], "0");
}

#[test]
fn unknown_keys_and_players_get_a_suggestion() {
    let scratch = Scratch::new();
    scratch.write("typo.toml", "\nbench = [\"Yelitch\"]\n");
    let cases = [
        ("steel=never", "`steal`"),
        ("bunt=nevr", "`never`"),
        ("smallball", "`small-ball`"),
        ("typo.toml", "`Yelich`"),
        ("acquire=Jugde", "`Judge`"),
    ];
    for (strategy, suggestion) in cases {
        scratch.fails(
            &format!("compare --team MIL --variant {strategy}"),
            1,
            &[&format!("did you mean {suggestion}")],
        );
    }
    scratch.fails("season --manager MIL=typo.toml", 1, &["typo.toml:2:10"]);
}

#[test]
fn a_file_can_set_the_order_the_staff_and_the_roster() {
    let scratch = Scratch::new();
    let orders = "batting_order = [\"Monasterio\"]\nrotation_size = 4\nstarter_max_batters = 9\ncloser = \"eighth\"\nbench = [\"Yelich\"]\nacquire = [\"Aaron Judge\"]";
    scratch.write("mine.toml", orders);
    let result = scratch.json("season --manager MIL=mine.toml --no-injuries --seed 1");
    let lines = |table: &str, team: &'static str| {
        result[table].as_array().unwrap().iter().filter(move |row| row["team"] == team)
    };
    let turns = |team, name: &str| {
        lines("batting", team).find(|row| row["name"] == name).map_or(0.0, |row| number(&row["PA"]))
    };
    let leadoff = lines("batting", "MIL").find(|row| row["name"] == "Andruw Monasterio").unwrap();
    assert!(number(&leadoff["G"]) == 162.0 && number(&leadoff["PA"]) > 4.0 * 162.0, "{leadoff}");
    assert!(turns("MIL", "Aaron Judge") > 620.0);
    assert_eq!(turns("MIL", "Christian Yelich") + turns("NYA", "Aaron Judge"), 0.0);
    let ace = lines("pitching", "MIL").find(|row| row["name"] == "Freddy Peralta").unwrap();
    assert!(number(&ace["GS"]) >= 38.0 && number(&ace["BFP"]) < 9.5 * number(&ace["G"]), "{ace}");
}

#[test]
fn a_situation_ranks_every_legal_call() {
    let scratch = Scratch::new();
    let advice =
        scratch.json("situation CHN MIL --inning 9 --half bottom --outs 0 --bases 1__ --score 3-3");
    let offence = advice["offence"].as_array().unwrap();
    let wins =
        |call: &str| number(&offence.iter().find(|row| row["call"] == call).unwrap()["p_win"]);
    assert!(
        offence.len() == 4
            && ["swing away", "bunt", "steal", "hit and run"]
                .into_iter()
                .all(|call| (0.6..0.8).contains(&wins(call)))
    );
    assert_eq!(
        wins("steal") > wins("swing away"),
        number(&advice["steal_chance"]) > number(&advice["steal_break_even"])
    );
    let loaded =
        scratch.json("situation CHN MIL --inning 9 --half bottom --outs 1 --bases 123 --score 3-3");
    let walk = &loaded["defence"][3];
    // It forces in the winning run.
    assert!(walk["call"] == "intentional walk" && number(&walk["p_win"]).abs() < 1e-9, "{walk}");
}
