//! Deciding games, playoff starters and short doubleheaders, as a season plays them.

use std::collections::BTreeMap;

use crate::scratch::{Scratch, total};

/// Two clubs that split their four games, and then played a fifth for the pennant.
fn with_a_real_deciding_game() -> Scratch {
    let scratch = Scratch::with_cases();
    let league = "format_version = 2\nyear = 2025\n[schedule]\ngames = 4\ncalendar = \"calendar.csv\"\n\
        [playoffs]\nteams_per_league = 1\ndeciding_game = true\n";
    scratch.write("cases/ten-batters/league.toml", league);
    let games = [(1, "1,0"), (3, "0,1"), (5, "1,0"), (7, "0,1"), (8, "9,0")];
    let rows = games.map(|(day, score)| format!("2025-09-0{day},Ants,Bees,{score}\n"));
    scratch.write(
        "cases/ten-batters/calendar.csv",
        format!("date,away,home,away_R,home_R\n{}", rows.concat()),
    );
    scratch
}

#[test]
fn a_deciding_game_is_played_only_after_a_tie_and_counts_in_the_season() {
    let scratch = with_a_real_deciding_game();
    scratch.ok("season cases/ten-batters --seasons 40 --seed 1 --games --per-season --out out");
    let mut wins = BTreeMap::<_, Vec<u8>>::new();
    for row in scratch.rows("out/season_standings.csv") {
        wins.entry(row["season"].clone()).or_default().push(row["W"].parse().unwrap());
    }
    wins.values_mut().for_each(|own| own.sort_unstable());
    let records = Vec::from_iter(std::collections::BTreeSet::from_iter(wins.into_values()));
    assert_eq!(records, [[0, 4], [1, 3], [2, 3]]);
    let games = scratch.rows("out/games.csv").len() as f64;
    assert_eq!(total(&scratch.rows("out/season_pitching.csv"), "GS"), 2.0 * games);
    assert_eq!(total(&scratch.rows("out/season_standings.csv"), "W"), games);
}

#[test]
fn a_real_deciding_game_keeps_its_score_with_as_of() {
    let scratch = with_a_real_deciding_game();
    for (day, simulated) in [(8, 1), (9, 0)] {
        scratch.ok(&format!("season cases/ten-batters --as-of 2025-09-0{day} --games --out out"));
        assert_eq!(scratch.rows("out/games.csv").len(), simulated);
        assert_eq!(total(&scratch.rows("out/standings.csv"), "W"), 5.0);
    }
}

#[test]
fn the_best_rested_starter_opens_the_world_series() {
    let scratch = Scratch::new();
    scratch.ok("season 2025 --as-of 2025-12-31 --seasons 100 --no-injuries --seed 1 --games --box-scores --out out");
    let day = |text: &str| text.parse::<jiff::civil::Date>().unwrap().day_of_year();
    let mut starts = BTreeMap::<_, Vec<_>>::new();
    for row in
        scratch.rows("out/postseason_box_pitching.csv").into_iter().filter(|row| row["GS"] == "1")
    {
        starts.entry((row["season"].clone(), row["team"].clone())).or_default().push((
            day(&row["date"]),
            row["player_id"].clone(),
            row["round"].clone(),
        ));
    }
    let mut rested_aces = 0;
    for own in starts.values() {
        // Everyone is fresh for the first game of the playoffs, so the ace has it.
        let Some(first) = own.iter().position(|start| start.2 == "world_series") else { continue };
        let last = own[..first].iter().rfind(|start| start.1 == own[0].1).unwrap();
        if own[first].0 - last.0 >= 5 {
            assert_eq!(own[first].1, own[0].1);
            rested_aces += 1;
        }
    }
    assert!(rested_aces > 150, "{rested_aces}");
}

#[test]
fn a_doubleheaders_games_may_be_short() {
    let scratch = Scratch::new();
    scratch.edit("valley/league.toml", "innings = 7", "innings = 7\ndoubleheader_innings = 5");
    scratch.write("games.csv", "date,away,home,number\n2025-05-01,Otters,Rapids,1\n2025-05-01,Otters,Rapids,2\n2025-05-05,Otters,Rapids,\n");
    scratch.ok("season valley --schedule games.csv --seasons 20 --seed 1 --games --out out");
    let shortest = |number: &str| {
        let games = scratch.rows("out/games.csv").into_iter().filter(|game| game["game"] == number);
        games.map(|game| game["innings"].parse::<u8>().unwrap()).min().unwrap()
    };
    assert_eq!(["1", "2", "3"].map(shortest), [5, 5, 7]);
}
