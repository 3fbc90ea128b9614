//! A hand-made league with ten batters, one reliever and many blanks.

use crate::scratch::{Scratch, figure, number};

const LEAGUE: &str = "cases/ten-batters";

#[test]
fn a_blank_never_rescales_games_that_were_given() {
    let season =
        Scratch::with_cases().json(&format!("season {LEAGUE} --no-injuries --seasons 20 --seed 1"));
    let starts = |id| figure(&season["pitching"], &[("player_id", id)], "GS");
    assert_eq!(["Ants_sp0", "Ants_sp1", "Ants_sp2", "Bees_sp3"].map(starts), [8.0, 8.0, 8.0, 6.0]);
}

#[test]
fn given_starts_stand_beside_blank_ones() {
    let scratch = Scratch::with_cases();
    let roster = scratch.read(&format!("{LEAGUE}/Ants.csv")).replace("p_BB", "starts");
    scratch.write(&format!("{LEAGUE}/Ants.csv"), roster.replace("OF,,,,", "OF,,,,6"));
    scratch
        .ok(&format!("season {LEAGUE} --no-injuries --seasons 40 --seed 1 --box-scores --out out"));
    let lines = scratch.rows("out/box_batting.csv");
    let his = lines.iter().filter(|line| {
        line["player_id"] == "Ants_OF" && line["PA"].as_str() > "1" && !line["POS"].starts_with('P')
    });
    let starts = his.count() as f64 / 40.0;
    assert!((5.5..6.6).contains(&starts), "{starts}");
}

#[test]
fn in_a_game_or_a_series_starters_start_and_the_reliever_relieves() {
    let scratch = Scratch::with_cases();
    let game = scratch
        .json(&format!("game Ants Bees --league {LEAGUE} --games 600 --seed 1 --no-injuries"));
    let innings = |part: &str| -> f64 {
        let rows = game["pitching"].as_array().unwrap().iter();
        let own = rows.filter(|row| row["player_id"].as_str().unwrap().starts_with(part));
        own.map(|row| number(&row["IP"])).sum()
    };
    assert!(
        innings("Ants_rp") > 1.0
            && innings("Ants_") - innings("Ants_sp") - innings("Ants_rp") < 0.02
    );
    assert_eq!(figure(&game["pitching"], &[("player_id", "Ants_rp")], "GS"), 0.0);
    let series = scratch.ok(&format!("series Ants Bees --league {LEAGUE} --times 10 --seed 1"));
    assert!(series.contains("Ants Starter2") && !series.contains("Reliever"), "{series}");
}
