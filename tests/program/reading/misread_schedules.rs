//! Schedules that could be misread in silence.

use crate::scratch::Scratch;

/// The dates of the games that are simulated.
fn dates(scratch: &Scratch, schedule: &str) -> Vec<String> {
    scratch.ok(&format!("season valley --schedule {schedule} --whole-season --games --out out"));
    scratch.rows("out/games.csv").into_iter().map(|game| game["date"].clone()).collect()
}

#[test]
fn scores_under_another_name_count_or_get_a_warning() {
    let scratch = Scratch::new();
    assert_eq!(dates(&scratch, "damaged/scores-header.csv").len(), 24 - 8);
    scratch.edit("damaged/scores-header.csv", "R_away,R_home", "Score 1,Score 2");
    scratch.warns(
        "season valley --schedule damaged/scores-header.csv",
        &["`Score 1` is not read", "`Score 2` is not read"],
    );
}

#[test]
fn a_makeup_date_moves_the_game_however_it_is_written() {
    let scratch = Scratch::new();
    assert_eq!(dates(&scratch, "damaged/makeup.csv"), ["2025-04-14", "2025-05-20"]);
    for makeup in ["5/20/2025", "\"May 20, 2025\"", "20250501; 20250520", "20250520 at Millers"] {
        scratch
            .write("other.csv", scratch.read("damaged/makeup.csv").replace("2025-05-20", makeup));
        assert_eq!(dates(&scratch, "other.csv"), ["2025-04-14", "2025-05-20"], "{makeup}");
    }
    scratch.edit("damaged/makeup.csv", "2025-05-20", "2015-05-20");
    scratch.warns("season valley --schedule damaged/makeup.csv", &["stays on 2025-04-13"]);
    scratch.edit("damaged/makeup.csv", "2015-05-20", "TBD");
    scratch.warns(
        "season valley --schedule damaged/makeup.csv",
        &["makeup.csv:2", "stays on its planned day"],
    );
}

#[test]
fn a_game_that_was_not_made_up_is_not_played() {
    let scratch = Scratch::new();
    for makeup in ["Not made up", "20250520 - Not made up", "Cancelled"] {
        scratch
            .write("other.csv", scratch.read("damaged/makeup.csv").replace("2025-05-20", makeup));
        assert_eq!(dates(&scratch, "other.csv"), ["2025-04-14"], "{makeup}");
    }
    scratch.write(
        "other.csv",
        "date,away,home,Status\n2025-04-13,Millers,Otters,Cancelled\n2025-04-14,Rapids,Otters,\n",
    );
    assert_eq!(dates(&scratch, "other.csv"), ["2025-04-14"]);
    scratch.edit("other.csv", "Status", "Notes");
    scratch.warns("season valley --schedule other.csv", &["other.csv:2", "this game is played"]);
}

#[test]
fn teams_with_no_games_win_nothing() {
    let (scratch, words) = (
        Scratch::new(),
        "season valley --schedule damaged/two-teams-only.csv --seasons 50 --out out",
    );
    scratch.warns(words, &["no games", "Quarrymen, Rapids"]);
    for team in &scratch.rows("out/standings.csv")[2..] {
        assert!(
            ["W", "L", "p_division", "p_playoffs", "p_pennant", "p_title"]
                .iter()
                .all(|column| team[*column] == "0"),
            "{team:?}"
        );
    }
    scratch.write("valley/teams.csv", "id,league\nMillers,A\nOtters,A\nQuarrymen,B\nRapids,B\n");
    scratch.ok(words);
    assert_eq!(crate::scratch::total(&scratch.rows("out/standings.csv"), "p_pennant"), 1.0);
}

#[test]
fn a_date_with_a_short_year_first_is_in_that_year() {
    let scratch = Scratch::new();
    scratch.write("games.csv", "date,away,home\n25-04-13,Millers,Otters\n");
    assert_eq!(dates(&scratch, "games.csv"), ["2025-04-13"]);
}

#[test]
fn a_code_is_not_found_inside_another_teams_name_and_a_pasted_row_is_named() {
    let scratch = Scratch::new();
    scratch.write("games.csv", "date,away,home\n1927-04-13,TOR,Yankees\n");
    scratch.fails("season 1927 --schedule games.csv", 1, &["games.csv:2", "no team `TOR`"]);
    scratch.write(
        "games.csv",
        "date,away,home,away_R,home_R,note\n2025-04-13,Millers,Otters,3,2,\n2025-04-13,Millers,Otters,3,2,rain\n",
    );
    scratch
        .warns("season valley --schedule games.csv", &["games.csv:3", "same day, teams and score"]);
}
