//! Retrosheet game logs as schedules and in imports, `--as-of` and `--real-lineups`.

use crate::reading::imports::old_lahman;
use crate::scratch::{Scratch, total};

/// A row of a made-up log. Fields are numbered from 1, as Retrosheet does.
fn game(date: &str, teams: [&str; 2], runs: [u8; 2], more: &[(usize, String)]) -> String {
    let mut fields = vec![String::new(); 161];
    let known =
        [(1, date), (2, "0"), (4, teams[0]), (5, "AL"), (7, teams[1]), (8, "AL"), (161, "Y")];
    known.iter().for_each(|&(field, text)| fields[field - 1] = format!("\"{text}\""));
    [fields[9], fields[10]] = runs.map(|runs| runs.to_string());
    more.iter().for_each(|(field, text)| fields[field - 1] = format!("\"{text}\""));
    fields.join(",") + "\r\n"
}

/// The visitors' record is 4-1, with a tie, a forfeit, a suspended game and a doubleheader of one score.
fn log(year: u16, teams: [&str; 2]) -> String {
    let day = |day: u8| format!("{year}05{day:02}");
    [
        game(&day(1), teams, [3, 2], &[(2, "1".into())]),
        game(&day(1), teams, [3, 2], &[(2, "2".into())]),
        game(&day(2), teams, [4, 4], &[]),
        game(&day(3), teams, [1, 5], &[(15, "V".into())]),
        game(&day(4), teams, [7, 0], &[(14, format!("{},,2,0,30", day(20)))]),
        game(&day(9), teams, [0, 1], &[]),
    ]
    .concat()
}

/// The games that were simulated in a season, and one team's wins.
fn played(scratch: &Scratch, words: &str, team: &str) -> (usize, f64) {
    scratch.ok(&format!("season {words} --seed 1 --games --box-scores --out out"));
    assert_eq!(
        scratch.rows("out/box_batting.csv").is_empty(),
        scratch.rows("out/games.csv").is_empty()
    );
    let standings = scratch.rows("out/standings.csv");
    let wins = standings.iter().find(|row| row["team"] == team).unwrap()["W"].parse().unwrap();
    (scratch.rows("out/games.csv").len(), wins)
}

#[test]
fn a_game_log_is_replayed_in_full_and_as_of_keeps_only_what_was_finished() {
    let scratch = Scratch::new();
    scratch.write("log.txt", log(1927, ["BOS", "NYA"]));
    let run = |more: &str| {
        played(&scratch, &format!("1927 --schedule log.txt --whole-season {more}"), "BOS")
    };
    let simulated = [
        "",
        "--as-of 1927-05-01",
        "--as-of 1927-05-02",
        "--as-of 1927-05-10",
        "--as-of 1927-05-20",
    ]
    .map(|more| run(more).0);
    assert_eq!(simulated, [5, 5, 3, 1, 1]);
    assert_eq!(run("--as-of 1927-05-21"), (0, 4.0));
    let messages = String::from_utf8(scratch.run("season 1927 --schedule log.txt").stderr).unwrap();
    assert!(!messages.contains("earlier row"), "{messages}");
}

#[test]
fn no_score_after_the_date_changes_a_result() {
    let scratch = Scratch::new();
    let results = ["2", "9"].map(|runs| {
        scratch.write("games.csv", format!("date,away,home,away_R,home_R\n1927-05-01,BOS,NYA,1,0\n1927-05-02,BOS,NYA,{runs},5\n"));
        scratch.ok("season 1927 --schedule games.csv --as-of 1927-05-02 --seasons 20 --seed 1 --out out");
        scratch.files("out")
    });
    assert!(results[0] == results[1]);
}

#[test]
fn a_date_or_a_log_that_cannot_be_meant_gets_a_message() {
    let scratch = Scratch::new();
    let whole = log(1927, ["BOS", "NYA"]);
    scratch.write("log.txt", &whole);
    scratch.write("cut.txt", &whole[..whole.len() - 60]);
    scratch.write(
        "plain.csv",
        "date,away,home,away_R,home_R\n1927-05-01,BOS,NYA,1,0\n1927-05-02,BOS,NYA,,\n",
    );
    scratch.fails("season valley --as-of 2025-07-01", 1, &["no real scores", "--game-log"]);
    scratch.fails("season 1927 --schedule log.txt --as-of 07/01/1927", 2, &["year-month-day"]);
    scratch.fails("season 1927 --schedule cut.txt", 1, &["cut.txt:6", "cut short"]);
    scratch.fails("season 1927 --schedule plain.csv --real-lineups", 1, &["no lineups"]);
    scratch.warns("season 1927 --schedule log.txt --as-of 2027-05-03", &["another year"]);
    scratch.warns("compare --team 1927:BOS --variant bunt=never --seasons 2 --schedule plain.csv --as-of 1927-06-01", &["no score are simulated: 1"]);
}

#[test]
fn in_a_forecast_a_man_starts_for_each_club_that_names_him_and_never_misses_a_start() {
    let scratch = Scratch::new();
    scratch.ok("init mine --league 2026");
    let (roster, teams) = (scratch.rows("mine/LAN.csv"), ["BOS", "NYA"]);
    let men: Vec<_> = roster.iter().filter(|man| !man["retro_id"].is_empty()).take(9).collect();
    // The same nine Dodgers play for one club in May and for the other in July.
    let games = [5, 7].into_iter().flat_map(|month| (1..=28).map(move |day| (month, day))).map(
        |(month, day)| {
            let side = usize::from(month == 7);
            let mut fields = vec![(102 + 2 * side, men[0]["retro_id"].clone())];
            for (first, man, position) in
                (0..9).map(|slot| (106 + 27 * side + 3 * slot, men[slot], slot + 1))
            {
                fields
                    .extend([(first, man["retro_id"].clone()), (first + 2, position.to_string())]);
            }
            game(&format!("20260{month}{day:02}"), teams, [day, 0], &fields)
        },
    );
    scratch.write("log.txt", games.collect::<String>());
    scratch.ok("season mine --schedule log.txt --whole-season --real-lineups --seasons 5 --seed 1 --out out");
    let lines = scratch.rows("out/batting.csv");
    for (man, team) in men.iter().flat_map(|man| teams.map(|team| (man, team))) {
        let line = lines
            .iter()
            .find(|line| line["player_id"] == man["player_id"] && line["team"] == team)
            .unwrap();
        assert!(line["G"].parse::<f64>().unwrap() >= 28.0, "{line:?}");
    }
}

#[test]
fn real_lineups_are_the_ones_that_start() {
    let scratch = Scratch::new();
    scratch.ok("init mine --league 1927");
    let roster = scratch.rows("mine/BOS.csv");
    // Nine men whom no manager would pick, with the pitcher leading off.
    let order: Vec<_> = roster.iter().take(9).collect();
    let mut fields = vec![(102, order[0]["retro_id"].clone())];
    for (slot, player) in order.iter().enumerate() {
        fields.extend([
            (106 + 3 * slot, player["retro_id"].clone()),
            (108 + 3 * slot, (slot + 1).to_string()),
        ]);
    }
    let known = game("19270501", ["BOS", "NYA"], [1, 0], &fields);
    fields.extend([(109, "nobod001".into()), (110, "No Body".into())]);
    scratch.write("log.txt", known + &game("19270509", ["BOS", "NYA"], [1, 0], &fields));
    let words = "season 1927 --schedule log.txt --real-lineups --no-injuries --seed 1";
    scratch.warns(
        &format!("{words} --retrosheet --out out"),
        &["makes 2 of the 4 lineups", "play as newcomers: No Body"],
    );
    let events = scratch.read("out/retrosheet/1927NYA.EVA");
    let starters: Vec<_> =
        events.lines().filter(|line| line.starts_with("start,")).take(9).collect();
    for (slot, (line, player)) in (1..).zip(starters.iter().zip(order)) {
        assert!(
            line.contains(&player["retro_id"]) && line.ends_with(&format!(",0,{slot},{slot}")),
            "{line}"
        );
    }
    assert!(starters.len() == 9 && events.contains("start,nobod001,\"No Body\",0,2,2"));
    scratch.fails(&format!("{words} --manager NYA=bench=Ruth"), 1, &["`bench`", "real lineups"]);
}

#[test]
fn an_import_keeps_the_calendar_and_fits_nothing_to_its_scores() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    let import = "import lahman lahman --year 1905 --game-log log.txt --out";
    scratch.write("log.txt", log(1905, ["AAA", "BBB"]));
    scratch.warns(&format!("{import} real"), &["differ from the database's for AAA"]);
    scratch.edit("log.txt", ",7,0,", ",7,8,");
    scratch.ok(&format!("{import} other"));
    let (real, other) = (scratch.files("real"), scratch.files("other"));
    assert_eq!(
        real.keys().filter(|name| real[*name] != other[*name]).collect::<Vec<_>>(),
        ["calendar.csv"]
    );
    assert_eq!(total(&scratch.rows("real/calendar.csv"), "away_R"), 26.0);

    scratch.ok("init copy --league real");
    assert!(!scratch.json("check copy")["warnings"].to_string().contains("is not read"));
    let simulated = ["", "--as-of 1905-05-10", "--as-of 1905-05-21"]
        .map(|more| played(&scratch, &format!("copy {more}"), "AAA").0);
    assert_eq!(simulated, [5, 1, 0]);
    std::fs::remove_file(scratch.path("copy/calendar.csv")).unwrap();
    scratch.fails("season copy", 1, &["league.toml", "no file calendar.csv"]);
    scratch.write("log.txt", log(1906, ["AAA", "BBB"]));
    scratch.fails(&format!("{import} wrong"), 1, &["of 1906, not of 1905"]);
}
