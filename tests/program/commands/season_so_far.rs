//! Schedules with only part of a season, with ties, or with rows that are no games.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number};

fn words(case: &str) -> String {
    format!("season 2026 --seed 1 --schedule cases/{case}.csv")
}

/// For each team, the sum of these columns.
fn sums(season: &Value, columns: &[&str]) -> Vec<f64> {
    let teams = season["standings"].as_array().unwrap().iter();
    teams.map(|team| columns.iter().map(|column| number(&team[column])).sum()).collect()
}

#[test]
fn results_alone_are_the_season_so_far() {
    let (scratch, words) = (Scratch::with_cases(), words("results-so-far/scores"));
    let season = scratch.json(&words);
    assert_eq!(
        [sums(&season, &["W_now", "L_now"]), sums(&season, &["W", "L"])],
        [[20.0; 30], [162.0; 30]]
    );
    assert!(scratch.ok(&words).contains("the other 2130 games are generated"));
    assert_eq!(sums(&scratch.json(&format!("{words} --whole-season")), &["W", "L"]), [20.0; 30]);
}

#[test]
fn the_rest_come_from_the_leagues_calendar_if_the_file_is_part_of_it() {
    let scratch = Scratch::new();
    scratch.ok("init mine --league 2025");
    let calendar = scratch.read("mine/calendar.csv");
    scratch.write("so-far.csv", calendar.split_inclusive('\n').take(301).collect::<String>());
    let text = scratch.ok("season 2025 --schedule so-far.csv --seed 1 --games --out out");
    assert!(text.contains("the other 2130 games are from"), "{text}");
    let games = |file| {
        let rows = scratch.rows(file).into_iter();
        Vec::from_iter(rows.map(|game| ["date", "away", "home"].map(|column| game[column].clone())))
    };
    assert_eq!(games("out/games.csv"), games("mine/calendar.csv")[300..]);

    // A spring game, the All-Star Game, and results to September with a week of games to come.
    let mut rows: Vec<_> = calendar.lines().take(2250).map(str::to_owned).collect();
    rows[2150..]
        .iter_mut()
        .for_each(|row| *row = row.split(',').take(3).collect::<Vec<_>>().join(","));
    rows.extend(["2025-03-01,BOS,NYA,3,2", "2025-07-15,AL,NL,6,7"].map(String::from));
    scratch.write("so-far.csv", rows.join("\n") + "\n");
    let season = scratch.json("season 2025 --schedule so-far.csv --odds-only");
    assert_eq!(
        (sums(&season, &["W_now"]).iter().sum(), sums(&season, &["W", "L"])),
        (2149.0, vec![162.0; 30])
    );
}

#[test]
fn a_score_in_one_cell_is_in_the_order_of_the_teams() {
    let scratch = Scratch::with_cases();
    let season = scratch.json(&words("fixture-result/fixtures"));
    assert_eq!(sums(&season, &["W_now"]).iter().sum::<f64>(), 45.0);
    assert_eq!(
        ["BOS", "TBA"].map(|team| figure(&season["standings"], &[("team", team)], "W_now")),
        [2.0, 3.0]
    );
    scratch.write(
        "moved.csv",
        "Match Number,Date,Away Team,Home Team,Result\n1,2025-05-01,Otters,Rapids,3 - 5\n",
    );
    let moved = scratch.json("season valley --schedule moved.csv");
    assert_eq!(figure(&moved["standings"], &[("team", "Otters")], "W_now"), 1.0);
    scratch.write("winners.csv", "date,away,home,score\n2025-05-01,Otters,Rapids,5-3\n");
    scratch.fails("season valley --schedule winners.csv", 1, &["may be the winner's"]);
}

#[test]
fn a_tie_is_neither_a_win_nor_a_loss() {
    let scratch = Scratch::with_cases();
    let season = scratch.json(&words("tied-game/scores"));
    let of = |column| figure(&season["standings"], &[("team", "BAL")], column);
    assert_eq!(["W_now", "L_now", "T"].map(of), [0.0, 0.0, 1.0]);
    assert_eq!(sums(&season, &["W", "L", "T"]), [162.0; 30]);
    scratch.edit("cases/tied-game/scores.csv", ",4,4", ",0,0");
    scratch.fails(&words("tied-game/scores"), 1, &["scores.csv:5", "has not begun"]);
    // 1927 had a scoreless tie among its others.
    let real = scratch.json("season 1927 --as-of 1927-12-31");
    assert_eq!(
        ["W", "L", "T"].map(|column| figure(&real["standings"], &[("team", "NYA")], column)),
        [110.0, 44.0, 1.0]
    );
}

#[test]
fn the_all_star_game_and_spring_training_are_left_out() {
    let (scratch, file) = (Scratch::with_cases(), "cases/all-star-row/tickets.csv");
    scratch.write(
        file,
        scratch.read(file) + "03/01/26,01:05 PM,Northeastern Huskies at Twins,Florida\n",
    );
    let words = format!("{} --games --out out", words("all-star-row/tickets"));
    scratch.warns(&words, &["All-Star games", "spring training are left out: 1"]);
    assert_eq!(scratch.rows("out/games.csv").len(), 3);
}

#[test]
fn a_repeated_row_is_a_doubleheader_only_with_its_number() {
    let (scratch, words) = (
        Scratch::with_cases(),
        "season cases/ten-batters --schedule cases/pasted-row.csv --whole-season",
    );
    scratch.fails(words, 1, &["pasted-row.csv:6", "same as line 5", "`number`"]);
    scratch.edit("cases/pasted-row.csv", "home_R", "home_R,number");
    scratch.edit("cases/pasted-row.csv", "Ants,,\n", "Ants,,,1\n");
    scratch.edit("cases/pasted-row.csv", "Ants,,\n", "Ants,,,2\n");
    assert_eq!(sums(&scratch.json(words), &["W", "L"]), [5.0; 2]);
}
