//! Clubs and players of other years, a season followed by the day, and a game that a person manages.

use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

use crate::scratch::{Scratch, figure, number, total};

/// In 700 plate appearances.
fn home_runs(result: &Value, name: &str) -> f64 {
    let [home_runs, turns] =
        ["HR", "PA"].map(|column| figure(&result["batting"], &[("name", name)], column));
    700.0 * home_runs / turns
}

#[test]
fn ruth_is_the_same_man_in_a_move_a_trade_a_game_and_a_league() {
    let scratch = Scratch::new();
    scratch.write("moves.csv", "player,team\n1927:Ruth,MIL\n");
    let [moved, acquired] = ["--moves moves.csv", "--manager MIL=acquire=1927:Ruth"].map(|flag| {
        home_runs(&scratch.json(&format!("season 2025 {flag} --seasons 20 --seed 1")), "Babe Ruth")
    });
    assert!(
        (50.0..75.0).contains(&moved) && (acquired / moved - 1.0).abs() < 0.1,
        "{moved} {acquired}"
    );
    scratch.ok("import teams 1927:Yankees 2025:Giants --out two");
    let [visiting, imported] = ["1927:NYY 2025:SFG", "NYY1927 SFG2025 --league two"].map(|teams| {
        home_runs(&scratch.json(&format!("game {teams} --games 6000 --seed 1")), "Babe Ruth")
    });
    assert!(
        (40.0..75.0).contains(&visiting) && (imported / visiting - 1.0).abs() < 0.06,
        "{visiting} {imported}"
    );
    scratch.write("moves.csv", "player,team\n1927:Rooth,MIL\n");
    scratch.fails(
        "season 2025 --moves moves.csv",
        1,
        &["moves.csv:2", "1927 has no player `Rooth`"],
    );
    scratch.fails("season 2025 --manager MIL=acquire=1961:Maris", 1, &["no league `1961`"]);
}

#[test]
fn a_club_in_its_own_era_keeps_its_ratings() {
    let scratch = Scratch::new();
    scratch.ok("import teams 1927:NYY 1975:CIN --era 1927 --out mixed");
    scratch.ok("init own --league 1927");
    let (own, carried) = (scratch.rows("own/NYA.csv"), scratch.rows("mixed/NYY1927.csv"));
    assert_eq!(own.len(), carried.len());
    for (own, carried) in own.iter().zip(&carried) {
        for column in [
            "name", "1B", "HR", "BB", "SO", "p_HR", "p_SO", "starts", "p_starts", "steal",
            "stamina",
        ] {
            assert_eq!(own[column], carried[column]);
        }
    }
    assert!(scratch.read("mixed/league.toml").contains("designated_hitter = []"));
}

#[test]
fn a_draft_keeps_one_mans_two_years_apart_and_gives_everyone_a_job() {
    let scratch = Scratch::new();
    let draft = scratch.read("examples/draft.csv");
    scratch.write("draft.csv", format!("{draft}Old Gold,2026.0,Aaron Judge\n"));
    scratch.ok("import teams 1975:Reds --draft draft.csv --games 60 --out league");
    assert_eq!(scratch.json("check league")["warnings"], serde_json::json!([]));
    scratch.ok("season league --seasons 10 --seed 1 --out results");
    let mut batters = scratch.rows("results/batting.csv");
    batters.retain(|row| row["name"] == "Aaron Judge");
    assert_eq!(
        Vec::from_iter(batters.iter().map(|row| &row["player_id"])),
        ["judgeaa01_2025", "judgeaa01_2026"]
    );
    let mut pitchers = scratch.rows("results/pitching.csv");
    pitchers.retain(|row| row["team"] == "Old-Gold" && row["GS"].parse::<f64>().unwrap() > 5.0);
    assert!(pitchers.len() == 5 && total(&pitchers, "GS") > 56.0);
    for (row, parts) in [
        ("Old Gold,1927,Babe Ruth", ["draft.csv:", "an earlier row drafts Babe Ruth"]),
        ("Old Gold,1961,Roger Maris", ["no league `1961`", "--lahman"]),
        ("Old Gold,1927,Waner", ["draft.csv:", "could be"]),
        ("Third,1927,Lloyd Waner", ["Third has 1 batters", "needs 9 batters"]),
    ] {
        scratch.write("draft.csv", format!("{draft}{row}\n"));
        scratch.fails("import teams --draft draft.csv --out other", 1, &parts);
    }
    scratch.fails("import teams 1927:NYY \"1927 Yankees\" --out other", 1, &["twice"]);
    assert!(!scratch.path("other").exists());
}

#[test]
fn a_tournament_has_each_clubs_odds_by_round() {
    let scratch = Scratch::new();
    scratch.ok("import teams 1927:NYY 1927:BOS 1975:CIN 2025:LAD 2025:COL --tournament --out cup");
    scratch.ok("season cup --seasons 200 --seed 1 --out odds");
    let standings = scratch.rows("odds/standings.csv");
    assert!(
        (total(&standings, "p_playoffs") - 5.0).abs() < 1e-3
            && (total(&standings, "p_title") - 1.0).abs() < 1e-3
    );
    let rounds = scratch.read("odds/rounds.csv");
    assert!(["quarterfinal", "semifinal", "final"].iter().all(|round| rounds.contains(round)));
}

#[test]
fn a_season_that_is_stopped_has_the_games_of_the_whole_one() {
    let scratch = Scratch::new();
    for league in ["1927", "2026"] {
        scratch.ok(&format!("season {league} --seed 3 --games --out whole{league}"));
        let games = |folder: &str| {
            ["games", "postseason_games"].map(|file| scratch.rows(&format!("{folder}/{file}.csv")))
        };
        let [regular, playoffs] = games(&format!("whole{league}"));
        for date in [&regular[600], &playoffs[2]].map(|game| game["date"].as_str()) {
            let shown = scratch
                .ok(&format!("season {league} --seed 3 --until {date} --games --out {date}"));
            assert!(
                !shown.contains("champion") && shown.contains("Go on with --seed 3"),
                "{shown}"
            );
            let (stopped, mut whole) = (games(date), games(&format!("whole{league}")));
            whole.iter_mut().for_each(|games| games.retain(|game| game["date"].as_str() <= date));
            let scores = |games: &[crate::scratch::Rows; 2]| {
                Vec::from_iter(games.iter().flatten().map(|game| {
                    ["date", "home", "away_R", "home_R"].map(|column| game[column].clone())
                }))
            };
            assert_eq!(scores(&stopped), scores(&whole));
            assert_eq!(
                total(&scratch.rows(&format!("{date}/standings.csv")), "W"),
                whole[0].len() as f64
            );
            let today = scratch.rows(&format!("{date}/scores.csv"));
            assert_eq!(
                today.len(),
                whole.iter().flatten().filter(|game| game["date"] == date).count()
            );
            let game =
                scratch.json(&format!("season {league} --seed 3 --show-game {}", today[0]["game"]));
            let runs: f64 =
                game["batting"].as_array().unwrap().iter().map(|man| number(&man["R"])).sum();
            assert_eq!(
                runs,
                total(&today[..1].to_vec(), "away_R") + total(&today[..1].to_vec(), "home_R")
            );
        }
    }
    scratch.fails("season 1927 --until 1926-07-04", 1, &["first day to be played is 1927-04-12"]);
    scratch.fails("season 1927 --seed 1 --show-game 9999", 1, &["no game 9999", "from 1 to"]);
}

#[test]
fn the_yearbook_has_every_cycle_and_triple_play() {
    let scratch = Scratch::new();
    // Both are rare, so it goes on until it has seen some of each.
    let mut seen = [0, 0];
    for seed in 1..=20 {
        let shown = scratch.ok(&format!("season 1927 --seed {seed} --box-scores --out one"));
        let mut cycles = scratch.rows("one/box_batting.csv");
        cycles.retain(|row| {
            let [hits, long @ ..] =
                ["H", "2B", "3B", "HR"].map(|column| row[column].parse::<u8>().unwrap());
            !long.contains(&0) && hits > long.iter().sum()
        });
        let listed = |heading| {
            let lines = shown.lines().skip_while(|line| *line != heading).skip(1);
            lines.take_while(|line| line.starts_with(' ')).count()
        };
        let triple_plays = total(&scratch.rows("one/team_totals.csv"), "TP") as usize;
        assert_eq!([listed("Cycles"), listed("Triple plays")], [cycles.len(), triple_plays]);
        seen = [seen[0] + cycles.len(), seen[1] + triple_plays];
        if !seen.contains(&0) {
            return;
        }
    }
    panic!("20 seasons had {seen:?} cycles and triple plays");
}

fn manage(scratch: &Scratch, words: &str, lines: &[u8]) -> String {
    let mut game =
        scratch.command(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(lines).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_person_manages_a_whole_game() {
    let (scratch, game) = (Scratch::new(), "game 1975:BOS 1975:CIN --seed 4 --no-injuries");
    let opening = b"\n\n\nsteel\nsqueeze\n\xff\nadvice\n\npitch\npitch Eastwick\nskip\nbat 99\nPinch hit Driessen\r\n";
    let lines = [&opening[..], &b"steal\n\n".repeat(150)].concat();
    let transcript = manage(&scratch, &format!("{game} --manage Reds"), &lines);
    for part in [
        "`steel` is no order",
        "You cannot call `squeeze` now",
        "points lost",
        "Rawly Eastwick replaces Gary Nolan",
        "`99` is not one of these",
        "Dan Driessen bats for",
        "> steal\n  * The steal is on.",
    ] {
        assert!(transcript.contains(part), "{part} in {transcript}");
    }
    // He made every decision, so nobody else pitched.
    assert!(
        !transcript.contains("replaces Rawly Eastwick")
            && transcript.lines().all(|line| line.chars().count() <= 80)
    );
    let automatic = scratch.ok(game);
    for lines in [&b""[..], &b"ok\n".repeat(200), b"skip\nquit\n"] {
        assert!(manage(&scratch, &format!("{game} --manage home"), lines).ends_with(&automatic));
    }
    scratch.fails(&format!("{game} --manage Cubs"), 1, &["`Cubs` in --manage is neither team"]);
}

#[test]
fn a_stored_league_of_carried_players_opens_whole() {
    let (scratch, league) =
        (Scratch::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v2/carried"));
    assert_eq!(scratch.json(&format!("check \"{league}\""))["warnings"], serde_json::json!([]));
    // Its level is 2025's, so he is not carried a second time.
    let game = scratch.json(&format!("game \"{league}:NYY1927\" 2025:SFG --games 3000 --seed 1"));
    assert!((40.0..75.0).contains(&home_runs(&game, "Babe Ruth")));
}
