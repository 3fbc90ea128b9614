//! A coach with one club, and amateur leagues.

use crate::reading::downloads::{plays, read, season};
use crate::scratch::{Scratch, figure, number};

const TWINS: &str = "import stats --batting exports/twin-clubs/batting.csv --pitching exports/twin-clubs/pitching.csv --innings 7 --out mine --force";
const HERONS: &str = "import stats --batting examples/coach/stats.csv --team Herons --innings 7 --batters 9 --out mine --force";

/// How many of a club's men have a line in each table.
fn batters_and_pitchers(scratch: &Scratch) -> [usize; 2] {
    let lines = scratch.rows("mine/read_and_played.csv");
    ["PA", "IP"].map(|stat| lines.iter().filter(|row| row["stat"] == stat).count())
}

#[test]
fn a_colleges_sheet_has_two_counts_in_a_cell() {
    let scratch = Scratch::with_exports();
    let words = "import stats --batting exports/college-team-sheet/batting.csv --pitching exports/college-team-sheet/pitching.csv --team Owls --out mine --force";
    scratch.ok(words);
    assert_eq!(batters_and_pitchers(&scratch), [13, 13]);
    assert_eq!(read(&scratch, "Wendel Sorrel", "G AB H SB CS"), [52.0, 198.0, 50.0, 3.0, 1.0]);
    scratch.edit("exports/college-team-sheet/batting.csv", ",3-4,", ",4-Mar,");
    scratch.ok(words);
    assert_eq!(read(&scratch, "Wendel Sorrel", "SB CS"), [3.0, 1.0]);
}

#[test]
fn gamechangers_one_file_has_both_tables_and_the_positions() {
    let scratch = Scratch::with_exports();
    let words = "import stats --batting exports/gamechanger-app/stats.csv --team Owls --innings 6 --out mine --force";
    scratch.warns(words, &["about 50 plate appearances, which tell little"]);
    assert_eq!(batters_and_pitchers(&scratch), [11, 4]);
    assert_eq!(
        read(&scratch, "Wendel Sorrel", "AB H BB SO p_IPouts p_H p_BB p_SO"),
        [42.0, 14.0, 7.0, 9.0, 72.0, 27.0, 18.0, 30.0]
    );
    assert!(scratch.read("mine/Owls.csv").contains("Wendel Sorrel,R,R,SS:"));
    let once = scratch.files("mine");
    scratch.ok(&format!("{words} --pitching exports/gamechanger-app/stats.csv"));
    assert!(scratch.files("mine") == once);
    scratch.fails(
        "import stats --batting exports/twin-clubs/batting.csv --out none",
        1,
        &["--pitching"],
    );
}

#[test]
fn a_club_and_its_copy_play_even_and_their_two_way_men_play_both_ways() {
    let scratch = Scratch::with_exports();
    scratch.ok(TWINS);
    let season = scratch.json("season mine --seasons 1000 --seed 1");
    plays(&season, "standings", "Eagles", "W", [11.6, 12.4]);
    plays(&season, "batting", "Sam Park", "PA", [74.0, 96.0]);
    plays(&season, "pitching", "Luis Diaz", "IP", [15.0, 21.0]);
    let (order, scored) = (
        scratch.json("lineup Eagles --league mine --seed 1"),
        figure(&season["standings"], &[("team", "Eagles")], "R") / 24.0,
    );
    assert!(order["order"].to_string().contains("Luis Diaz"));
    assert!(
        (number(&order["managers_runs_per_game"]) / scored - 1.0).abs() < 0.15,
        "{order} against {scored}"
    );
}

#[test]
fn one_club_plays_to_its_own_batting_and_its_own_pitching() {
    let scratch = Scratch::new();
    scratch.ok(HERONS);
    let season = season(&scratch);
    // The sheet has 175 hits in 587 at-bats, and 140 strikeouts of 663 batters.
    let total = |team, column| figure(&season["team_totals"], &[("team", team)], column);
    assert!((total("Herons", "AVG") - 0.298).abs() < 0.015, "{}", total("Herons", "AVG"));
    assert!((total("Opponents", "SO") / total("Opponents", "PA") - 0.211).abs() < 0.015);
}

#[test]
fn advice_trusts_a_short_record_less_than_a_replay_does() {
    let scratch = Scratch::new();
    let [advice, replay] = ["", "--for replay"].map(|purpose| {
        scratch.ok(&format!("{HERONS} {purpose}"));
        let season = season(&scratch);
        ["Owen Brandt", "Ben Huang"]
            .map(|name| figure(&season["batting"], &[("name", name)], "AVG"))
    });
    assert!(advice[0] - advice[1] < 0.7 * (replay[0] - replay[1]), "{advice:?} {replay:?}");
}

#[test]
fn the_mercy_rule_ends_a_game_as_soon_as_the_side_that_trails_has_batted() {
    let scratch = Scratch::new();
    scratch.fails(&format!("{HERONS} --mercy 5@10"), 1, &["an inning before the last"]);
    scratch.ok(&format!("{HERONS} --mercy 8@3 --mercy 4@5"));
    scratch.ok("season mine --seasons 40 --seed 1 --games --out out");
    let games = scratch.rows("out/games.csv");
    let margins = |innings: u8| {
        let ended = games.iter().filter(|game| game["innings"] == innings.to_string());
        ended
            .map(|game| {
                game["home_R"].parse::<i32>().unwrap() - game["away_R"].parse::<i32>().unwrap()
            })
            .collect::<Vec<_>>()
    };
    assert!(margins(2).is_empty());
    for (innings, lead) in [(3, 8), (4, 8), (5, 4), (6, 4)] {
        assert_eq!(
            margins(innings).iter().map(|margin| margin.abs()).min(),
            Some(lead),
            "{innings}"
        );
    }
    // The home team had not led by four, so only a home run can take it past that.
    assert!(margins(6).iter().all(|&margin| margin <= 7));
}

#[test]
fn a_coach_chooses_the_nine_and_gets_a_card() {
    let scratch = Scratch::new();
    scratch.ok(HERONS);
    let words = "lineup Herons --league mine --seed 1 --card card.html --players Alvarez,Brandt,Chen,Dunn,Ellis,Foley,Grant,Joyce";
    scratch.fails(words, 1, &["needs nine batters, and has 8"]);
    scratch.fails(&format!("{words},Chen"), 1, &["Theo Chen", "twice"]);
    let order = scratch.json(&format!("{words},Kerr"))["order"].clone();
    assert!(
        figure(&order, &[("name", "Dev Kerr")], "slot")
            > figure(&order, &[("name", "Owen Brandt")], "slot")
    );
    assert!(figure(&order, &[("name", "Marcus Dunn"), ("POS", "C")], "slot") > 0.0);
    let card = scratch.read("card.html");
    let steals = |name: &str| {
        card.split("when to steal")
            .nth(1)
            .unwrap()
            .lines()
            .find(|row| row.contains(name))
            .unwrap()
            .contains("Go")
    };
    assert!(steals("Nico Alvarez") && !card.contains("Ben Huang"));

    scratch.set_cells("mine/Herons.csv", "nico_alvarez", &[("steal_success", "0.3")]);
    scratch.ok(&format!("{words},Kerr"));
    let card = scratch.read("card.html");
    assert!(
        !card
            .split("when to steal")
            .nth(1)
            .unwrap()
            .lines()
            .any(|row| row.contains("Nico Alvarez") && row.contains("Go"))
    );
    scratch.write("card.html", "my own notes");
    scratch.fails(&format!("{words},Kerr"), 1, &["card.html", "--force"]);
}

#[test]
fn a_club_of_nine_with_no_dh_has_its_pitcher_in_the_order() {
    let scratch = Scratch::new();
    let sheet = scratch.read("examples/coach/stats.csv");
    scratch.write(
        "examples/coach/stats.csv",
        sheet.lines().take(11).map(|line| format!("{line}\n")).collect::<String>(),
    );
    scratch.warns(&format!("{HERONS} --no-dh"), &["made-up substitute"]);
    let order = scratch.json("lineup Herons --league mine --seed 1 --players Alvarez,Brandt,Chen,Dunn,Ellis,Foley,Grant,Huang,Irwin")["order"].to_string();
    assert!(order.contains(r#""POS":"P""#) && !order.contains("DH"), "{order}");
}

#[test]
fn a_stored_amateur_league_keeps_its_mercy_rule_and_its_two_way_players() {
    let scratch = Scratch::new();
    let league = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v2/amateur");
    let season =
        scratch.json(&format!("season \"{league}\" --seasons 20 --seed 1 --games --out out"));
    assert!(scratch.rows("out/games.csv").iter().any(|game| game["innings"] == "5"));
    plays(&season, "pitching", "Nico Alvarez", "IP", [10.0, 25.0]);
    plays(&season, "batting", "Nico Alvarez", "PA", [70.0, 100.0]);
}
