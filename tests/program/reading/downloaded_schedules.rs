//! Schedules in the layouts that people really download.

use crate::scratch::{Scratch, figure};

const THE_SIX: [[f64; 2]; 4] = [[2.0, 1.0], [1.0, 2.0], [1.0, 2.0], [2.0, 1.0]];
const TEAMS: [&str; 4] = ["BOS", "NYA", "TBA", "TOR"];

fn words(file: &str, more: &str) -> String {
    format!("season 2025 --schedule {file} --whole-season --seed 1 {more}")
}

fn case(name: &str) -> String {
    format!("exports/{name}/schedule.csv")
}

/// Each team's record in the games that count as played, and all its games.
fn records(scratch: &Scratch, words: &str) -> ([[f64; 2]; 4], [f64; 4]) {
    let season = scratch.json(words);
    let own = |team, columns: [&str; 2]| {
        columns.map(|column| figure(&season["standings"], &[("team", team)], column))
    };
    (
        TEAMS.map(|team| own(team, ["W_now", "L_now"])),
        TEAMS.map(|team| own(team, ["W", "L"]).iter().sum()),
    )
}

#[test]
fn every_layout_gives_the_same_six_games() {
    let scratch = Scratch::with_exports();
    let columns =
        "--column home=team1 --column away=team2 --column home_R=score1 --column away_R=score2";
    let cases = [
        ("sched-statsapi-repeated-game", "", 3.0),
        ("sched-status-postponed-blank", "", 4.0),
        ("sched-bref-team-pages", "", 4.0),
        ("sched-538", columns, 4.0),
        ("sched-retrosheet-gamelog", "--as-of 2025-05-01", 3.0),
        ("team-codes-bundled", "", 4.0),
    ];
    for (name, more, games) in cases {
        assert_eq!(records(&scratch, &words(&case(name), more)), (THE_SIX, [games; 4]), "{name}");
    }
    scratch.warns(&words(&case(cases[0].0), ""), &["schedule.csv:5", "line 4 again"]);
    scratch.fails(&words(&case("sched-538"), ""), 1, &["--column away=THEIRS"]);
    let log = words(&case("sched-retrosheet-gamelog"), "");
    scratch.warns(&log, &["--as-of"]);
    assert_eq!(records(&scratch, &log).0, [[0.0; 2]; 4]);
    scratch.ok("game NYY OAK");
}

#[test]
fn two_clubs_downloads_from_mlb_have_their_games_once() {
    let scratch = Scratch::with_exports();
    let own = scratch.read(&case("sched-mlbcom"));
    scratch.write("both.csv", own.repeat(2));
    for file in [case("sched-mlbcom"), "both.csv".to_owned()] {
        assert_eq!(records(&scratch, &words(&file, "")).1, [4.0, 2.0, 2.0, 0.0]);
    }
    scratch.write(
        "spring.csv",
        own.replacen("04/14/25,07:05 PM,07:05 PM,Red Sox", "02/24/25,07:05 PM,07:05 PM,D-backs", 1),
    );
    scratch.warns(&words("spring.csv", ""), &["spring training"]);
}

#[test]
fn a_team_page_as_the_site_saves_it_has_doubleheaders_and_games_to_come() {
    let scratch = Scratch::new();
    scratch.write(
        "page.csv",
        "Gm#,Date,,Tm,,Opp,W/L,R,RA\n\
         1,Saturday Apr 19 (1),boxscore,BOS,@,NYY,W,5,2\n\
         2,Saturday Apr 19 (2),boxscore,BOS,@,NYY,W,5,2\n\
         Gm#,May,,Tm,,Opp,W/L,R,RA\n\
         3,Thursday May 1,boxscore,BOS,,TBR,L-wo,3,4\n\
         4,Friday May 2,preview,BOS,,TOR,7:10 pm,\"Game Preview, and Matchups\",\n\
         1,Saturday Apr 19 (2),boxscore,NYY,,BOS,L,2,5\n",
    );
    let expected = ([[2.0, 1.0], [0.0, 2.0], [1.0, 0.0], [0.0; 2]], [4.0, 2.0, 1.0, 1.0]);
    assert_eq!(records(&scratch, &words("page.csv", "")), expected);
    scratch.edit("page.csv", "BOS,L,2,5", "BOS,L,2,6");
    scratch.fails(&words("page.csv", ""), 1, &["page.csv:7", "line 3 has another score"]);

    let sheet = "Date,Team,Opponent,Result\n4/19,Red Sox,@ Yankees,W 5-2\n4/20,Red Sox,at Yankees,W 2-5\n4/21,Red Sox,OFF,\n5/1,Red Sox,vs TB Rays,L 4-3\n5/2,Red Sox,Jays,\n";
    scratch.write("mine.csv", sheet);
    assert_eq!(records(&scratch, &words("mine.csv", "")), expected);
    scratch.write("mine.csv", sheet.replace("@ ", "").replace("at ", "").replace("vs ", ""));
    scratch.fails(&words("mine.csv", ""), 1, &["no column `home_away`"]);
}

#[test]
fn only_a_finished_game_of_the_regular_season_counts_as_played() {
    let scratch = Scratch::new();
    scratch.write(
        "games.csv",
        "game_id,game_date,game_type,status,away_name,home_name,away_score,home_score\n\
         1,2025-03-01,S,Final,Northeastern Huskies,Boston Red Sox,2,2\n\
         2,2025-04-14,R,Final,Boston Red Sox,New York Yankees,5,2\n\
         3,2025-04-15,R,Cancelled,Boston Red Sox,New York Yankees,0,0\n\
         4,2025-04-16,R,In Progress,Tampa Bay Rays,Toronto Blue Jays,1,0\n\
         5,2025-04-17,R,Scheduled,Tampa Bay Rays,Toronto Blue Jays,0,0\n\
         6,2025-10-04,D,Final,New York Yankees,Toronto Blue Jays,1,10\n",
    );
    assert_eq!(
        records(&scratch, &words("games.csv", "")),
        ([[1.0, 0.0], [0.0, 1.0], [0.0; 2], [0.0; 2]], [1.0, 1.0, 2.0, 2.0])
    );
    scratch.warns(&words("games.csv", ""), &["left out: 2 of them", "is not over"]);
}
