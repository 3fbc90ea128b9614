//! Playing a forecast: its depth charts, its draws, and what it learns from games already played.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number};

#[test]
fn the_bundled_forecast_plays_like_baseball_and_has_wider_ranges_than_a_replay() {
    let scratch = Scratch::new();
    let [forecast, replay] =
        [2026, 2025].map(|year| scratch.json(&format!("season {year} --seasons 60 --seed 1")));
    assert_eq!([&forecast["kind"], &replay["kind"]], ["forecast", "replay"]);
    let mean = |run: &Value, column: &str| {
        run["standings"].as_array().unwrap().iter().map(|team| number(&team[column])).sum::<f64>()
            / 30.0
    };
    assert!(mean(&replay, "W_sd") < 6.8 && (8.0..10.0).contains(&mean(&forecast, "W_sd")));
    assert!((mean(&forecast, "R") / mean(&replay, "R") - 1.0).abs() < 0.02);
    let of = |table: &str, name, column| figure(&forecast[table], &[("name", name)], column);
    assert!((38.0..58.0).contains(&of("batting", "Aaron Judge", "HR")));
    assert!((25.0..34.0).contains(&of("pitching", "Tarik Skubal", "GS")));
    assert!(
        of("pitching", "Shohei Ohtani", "GS") > 15.0
            && of("batting", "Shohei Ohtani", "PA") > 550.0
    );
    assert!(of("pitching", "Andres Munoz", "SV") > 22.0);
    let caught = figure(&forecast["fielding"], &[("name", "William Contreras"), ("POS", "C")], "G");
    assert!((95.0..140.0).contains(&caught), "{caught}");
    // A left-hander's neutral rates undersell him.
    assert!(of("batting", "Christian Yelich", "PA") > 430.0);
    let fielding = forecast["fielding"].as_array().unwrap();
    let games_at = |at: &'static str| fielding.iter().filter(move |row| row["POS"] == at);
    let is_a_catcher =
        |id: &Value| games_at("C").any(|row| row["player_id"] == *id && number(&row["G"]) > 20.0);
    assert!(games_at("SS").all(|row| number(&row["G"]) < 1.5 || !is_a_catcher(&row["player_id"])));
    assert!(scratch.ok("season 2026").contains("A forecast from rosters at the end of 2025"));
}

#[test]
fn a_forecast_repeats_on_any_threads_and_in_shards() {
    let scratch = Scratch::with_a_forecast();
    scratch.write("games.csv", schedule(20, (6, 2)));
    let options = "--seasons 12 --seed 3 --schedule games.csv";
    for command in [
        "season forecast --moves forecast/moves/trade.csv",
        "compare --league forecast --team AAA --variant forecast/strategy.toml",
    ] {
        scratch.ok(&format!("{command} {options} --threads 1 --out one"));
        scratch.ok(&format!("{command} {options} --threads 3 --out three"));
        for shard in ["1/2", "2/2"] {
            scratch.ok(&format!("{command} {options} --shard {shard} --out shards"));
        }
        scratch.ok("merge shards --out merged");
        assert!(
            scratch.files("one") == scratch.files("three")
                && scratch.files("one") == scratch.files("merged")
        );
    }
}

/// Eighty games, of which so many have been played, all with the same runs for AAA and BBB.
fn schedule(played: usize, runs: (u8, u8)) -> String {
    let game = |game: usize| {
        let score = if game < played { format!("{},{}", runs.0, runs.1) } else { ",".to_owned() };
        format!("1906-{:02}-{:02},AAA,BBB,{score}\n", 5 + game / 20, 1 + game % 20)
    };
    format!("date,away,home,away_R,home_R\n{}", (0..80).map(game).collect::<String>())
}

#[test]
fn games_already_played_teach_a_forecast_by_their_runs() {
    let scratch = Scratch::with_a_forecast();
    let words = "season forecast --schedule games.csv --whole-season --seasons 300 --seed 1";
    let [narrowly, widely] = [(5, 4), (8, 2)].map(|runs| {
        scratch.write("games.csv", schedule(40, runs));
        let standings = &scratch.json(words)["standings"];
        let [wins, now, lost] =
            ["W", "W_now", "L_now"].map(|column| figure(standings, &[("team", "AAA")], column));
        assert_eq!((now, lost), (40.0, 0.0));
        wins - now
    });
    assert!((19.0..23.5).contains(&narrowly) && widely > narrowly + 4.0, "{narrowly} {widely}");
    let shown = scratch.ok(words);
    assert!(shown.contains("40-0") && shown.contains("Players' lines cover only the rest"));
}

#[test]
fn every_arm_of_a_comparison_has_the_same_draws() {
    let scratch = Scratch::with_a_forecast();
    // A cap that nobody reaches, so that every game is played again and none is changed.
    let run = scratch
        .json("compare --league forecast --team AAA --variant starter_max_runs=99 --seasons 20");
    assert!(
        run["compare"].as_array().unwrap().iter().all(|row| row["diff"] == 0.0 && row["se"] == 0.0)
    );
}

#[test]
fn the_depth_chart_goes_by_worth_unless_the_roster_overrules_it() {
    let scratch = Scratch::with_a_forecast();
    let games = |table: &str, id: &str, column| {
        let season = scratch.json("season forecast --seasons 10 --seed 1 --no-injuries");
        let mut rows = season[table].as_array().unwrap().iter();
        rows.find(|row| row["player_id"] == id).map_or(0.0, |row| number(&row[column]))
    };
    let spare = scratch
        .rows("forecast/AAA.csv")
        .into_iter()
        .find(|row| row["name"].contains("league SS"))
        .unwrap();
    let spare = spare["player_id"].as_str();
    assert!(games("batting", "AAA4", "PA") > 550.0 && games("batting", spare, "PA") < 150.0);
    scratch.set_cells("forecast/AAA.csv", spare, &[("HR", "0.08")]);
    assert!(games("batting", spare, "PA") > 550.0);
    scratch.set_cells("forecast/AAA.csv", spare, &[("starts", "40")]);
    scratch.set_cells("forecast/AAA.csv", "AAA8", &[("p_starts", "12"), ("p_relief", "0")]);
    assert!((120.0..220.0).contains(&games("batting", spare, "PA")));
    assert!((10.0..14.0).contains(&games("pitching", "AAA8", "GS")));
}

#[test]
fn a_man_loses_his_own_share_of_the_season_and_the_minors_fill_in() {
    let scratch = Scratch::with_a_forecast();
    let turns = |lost_time| {
        scratch.set_cells("forecast/AAA.csv", "AAA4", &[("lost_time", lost_time)]);
        let season = scratch.json("season forecast --seasons 200 --seed 1");
        let rows = season["batting"].as_array().unwrap().iter();
        rows.filter(|row| row["player_id"] == "AAA4").map(|row| number(&row["PA"])).sum::<f64>()
    };
    let [fit, frail, out] = ["0", "0.4", "1"].map(turns);
    assert!((0.54..0.68).contains(&(frail / fit)) && out == 0.0, "{fit} {frail} {out}");
}
