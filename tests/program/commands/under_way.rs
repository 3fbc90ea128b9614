//! A season under way: statistics so far, named lineups and a day's slate.

use serde_json::Value;

use crate::scratch::{Scratch, figure, number};

const GAMES: &str = "date,away,home,away_R,home_R,number
2026-04-01,NYA,BOS,9,2,
2026-04-02,NYA,BOS,8,1,
2026-04-03,NYA,BOS,,,
2026-04-03,MIL,CHN,,,1
2026-04-03,MIL,CHN,,,2
";
const SLATE: &str = "slate 2026-04-03 --league 2026 --schedule games.csv --seed 1";
const FILES: &str = "--batting batting.csv --pitching pitching.csv";

/// Two games of the Yankees and the Red Sox. Judge hits five home runs, a newcomer plays, Bregman has changed sides, and Bednar pitches in both.
fn two_games() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("games.csv", GAMES);
    let mut batting = "date,name,team,Pos,AB,R,H,2B,3B,HR,RBI,BB,HBP,SO,SB\n".to_owned();
    for (day, home_runs) in [(1, 3), (2, 2), (3, 4)] {
        batting += &format!(
            "2026-04-0{day},Aaron Judge,NYY,RF,4,{home_runs},{home_runs},0,0,{home_runs},5,0,0,0,0\n"
        );
        for (man, at) in [
            ("Newt Comer", "SS"),
            ("Alex Bregman", "3B"),
            ("Cody Bellinger", "LF"),
            ("Ben Rice", "1B"),
            ("Austin Wells", "C"),
        ] {
            batting += &format!("2026-04-0{day},{man},NYY,{at},4,0,1,0,0,0,0,0,0,1,0\n");
        }
    }
    scratch.write("batting.csv", batting);
    let pitching = [
        "date,name,team,GS,IP,H,ER,HR,BB,HBP,SO,W,L,SV",
        "2026-04-01,Max Fried,NYY,1,8,4,2,0,1,0,12,1,0,0",
        "2026-04-01,David Bednar,NYY,0,1,0,0,0,0,0,1,0,0,0",
        "2026-04-02,Carlos Rodon,NYY,1,8,4,1,0,1,0,6,1,0,0",
        "2026-04-02,David Bednar,NYY,0,1,0,0,0,0,0,1,0,0,0",
        "2026-04-01,Garrett Crochet,BOS,1,9,12,9,3,1,0,6,0,1,0",
        "2026-04-02,Brayan Bello,BOS,1,9,12,8,2,1,0,6,0,1,0\n",
    ];
    scratch.write("pitching.csv", pitching.join("\n"));
    scratch
}

fn chance(slate: &Value, name: &str, stat: &str, line: f64) -> f64 {
    let mut rows = slate["players"].as_array().unwrap().iter();
    let row = rows.find(|row| row["name"] == name && row["stat"] == stat && row["line"] == line);
    number(&row.unwrap_or_else(|| panic!("{name} has no {stat}"))["p_over"])
}

#[test]
fn lines_are_for_the_whole_season_and_men_go_where_they_have_played() {
    let scratch = two_games();
    let command = "season 2026 --schedule games.csv --as-of 2026-04-03 --seasons 30 --seed 1 --player-odds --chance \"Judge HR>=5\"";
    let (season, without) = (scratch.json(&format!("{command} {FILES}")), scratch.json(command));
    let of =
        |name, team, column| figure(&season["batting"], &[("name", name), ("team", team)], column);
    // The row of 3 April is not used.
    assert!(
        (of("Aaron Judge", "NYA", "HR") - of("Aaron Judge", "NYA", "rest_HR") - 5.0).abs() < 1e-9
    );
    assert_eq!(
        figure(&season["player_ranges"], &[("name", "Aaron Judge"), ("stat", "HR")], "so_far"),
        5.0
    );
    assert!(
        of("Newt Comer", "NYA", "rest_PA") > 0.0 && of("Alex Bregman", "NYA", "rest_PA") > 300.0
    );
    assert!(
        season["batting"]
            .as_array()
            .unwrap()
            .iter()
            .all(|row| row["name"] != "Alex Bregman" || row["team"] == "NYA")
    );
    assert!(
        season["chances"][0]["meaning"].as_str().unwrap().ends_with("with 5 so far")
            && season["chances"][0]["p"] == 1
    );
    assert!(without["chances"][0]["meaning"].as_str().unwrap().ends_with("from here on"));
    assert_eq!(
        [&season["players_lines"], &without["players_lines"]],
        ["whole season", "games left"]
    );
    scratch.fails(&format!("season 2026 {FILES}"), 1, &["would play again", "--schedule"]);
}

#[test]
fn shards_with_statistics_merge_to_the_same_lines() {
    let scratch = two_games();
    let command =
        format!("season 2026 --schedule games.csv --as-of 2026-04-03 {FILES} --seasons 2 --seed 1");
    (1..=2).for_each(|part| _ = scratch.ok(&format!("{command} --shard {part}/2 --out shards")));
    assert_eq!(scratch.json("merge shards")["batting"], scratch.json(&command)["batting"]);
}

#[test]
fn a_replay_adds_a_runs_own_box_scores_to_its_lines() {
    let scratch = Scratch::new();
    scratch.ok("season valley --seed 1 --games --box-scores --out first");
    let last = scratch.rows("first/games.csv").last().unwrap()["date"].replace("2025", "2026");
    let files = "--schedule first/games.csv --batting first/box_batting.csv --pitching first/box_pitching.csv";
    scratch.ok(&format!("season valley {files} --as-of {last} --seed 2 --out again"));
    for (table, columns) in
        [("batting", ["G", "PA", "RBI", "OPS"]), ("pitching", ["GS", "BFP", "W", "ERA"])]
    {
        let [first, again] = ["first", "again"].map(|folder| {
            Vec::from_iter(
                scratch
                    .rows(&format!("{folder}/{table}.csv"))
                    .iter()
                    .map(|row| columns.map(|column| row[column].clone())),
            )
        });
        // A time on base by interference is in no column of a box score.
        assert!(
            first.len() == again.len()
                && first.iter().zip(&again).filter(|(a, b)| a != b).count() <= 2,
            "{first:?} {again:?}"
        );
    }
}

#[test]
fn a_long_record_moves_a_man_and_a_short_one_hardly_does() {
    let scratch = two_games();
    let home_runs = |at_bats: u32| {
        let others = ["Cody Bellinger", "Ben Rice", "Jazz Chisholm", "Austin Wells"]
            .map(|man| format!("{man},NYY,500,125,25,2,20,50,110\n"));
        let volpe = format!(
            "Anthony Volpe,NYY,{at_bats},{},0,0,{},0,{}\n",
            at_bats / 4,
            at_bats / 10,
            at_bats / 5
        );
        scratch.write(
            "batting.csv",
            format!("Name,Team,AB,H,2B,3B,HR,BB,SO\n{}{volpe}", others.concat()),
        );
        scratch.write("lineups.csv", "team,player,order,position\nNYY,Volpe,2,SS\n");
        chance(
            &scratch.json(&format!("{SLATE} {FILES} --lineups lineups.csv --games 3000")),
            "Anthony Volpe",
            "HR",
            0.5,
        )
    };
    let [short, long] = [10, 500].map(home_runs);
    assert!((0.06..0.16).contains(&short) && long > 1.4 * short && long < 0.33, "{short} {long}");
}

#[test]
fn a_slate_plays_those_who_are_named_and_its_odds_agree() {
    let scratch = two_games();
    let lineups = [
        "team,player,order,position,number,status,max_pitches",
        "NYY,Judge,,,,out,",
        "NYY,Volpe,1,2B,,,",
        "NYY,Sonny Newman,4,CF,,,",
        "NYY,Jazz Chisholm Jr.,5,3B,,,",
        "NYY,Gil,,SP,,,40",
        "BOS,Skubal,,SP,,,",
        "MIL,Freddy Peralta,,SP,2,,\n",
    ];
    scratch.write("lineups.csv", lineups.join("\n"));
    let command = format!("{SLATE} --lineups lineups.csv --games 1500");
    scratch.warns(
        &format!("{command} --out out --html --threads 1"),
        &["Sonny Newman is not in the league", "Skubal is not with that club"],
    );
    scratch.ok(&format!("{command} --out again --html --threads 2"));
    assert_eq!(scratch.files("out"), scratch.files("again"));

    let (games, men) = (scratch.rows("out/slate_games.csv"), scratch.rows("out/slate_fantasy.csv"));
    let game = |home: &str, number: &str| {
        games.iter().find(|game| game["home"] == home && game["number"] == number).unwrap()
    };
    assert_eq!(
        [&game("BOS", "0")["away_starter"], &game("BOS", "0")["home_starter"]],
        ["Luis Gil", "Tarik Skubal"]
    );
    assert!(
        game("CHN", "2")["away_starter"] == "Freddy Peralta"
            && game("CHN", "1")["away_starter"] != "Freddy Peralta"
    );
    assert_ne!(game("CHN", "1")["home_starter"], game("CHN", "2")["home_starter"]);
    let yankees: Vec<_> =
        men.iter().filter(|man| man["team"] == "NYA").map(|man| man["name"].as_str()).collect();
    assert!(
        [yankees[0], yankees[3], yankees[4]] == ["Anthony Volpe", "Sonny Newman", "Jazz Chisholm"]
            && yankees.len() == 10
            && !yankees.contains(&"Aaron Judge")
    );

    let slate = scratch.json(&command);
    assert!(
        chance(&slate, "Luis Gil", "p_IPouts", 11.5) < 0.02
            && chance(&slate, "Tarik Skubal", "p_IPouts", 11.5) > 0.8
    );
    assert_eq!(
        chance(&slate, "Anthony Volpe", "H", 0.5),
        chance(&slate, "Anthony Volpe", "TB", 0.5)
    );
    let of_the_game = |column| figure(&slate["games"], &[("home", "BOS")], column);
    let overs = |innings: u16| -> f64 {
        let rows = slate["totals"].as_array().unwrap().iter();
        rows.filter(|row| row["home"] == "BOS" && row["innings"] == innings)
            .map(|row| number(&row["p_over"]))
            .sum()
    };
    // The chances of going over each line add up to the mean.
    assert!(
        (overs(9) - of_the_game("away_R") - of_the_game("home_R")).abs() < 0.05
            && (0.45..0.65).contains(&(overs(5) / overs(9)))
    );
    assert!(
        (0.1..0.22).contains(&of_the_game("p_tie_f5"))
            && (0.35..0.6).contains(&of_the_game("p_run_first_inning"))
    );

    scratch.write("points.csv", "stat,points\nHR,10\n");
    let own = scratch.json(&format!("{command} --fantasy points.csv"));
    let home_runs =
        chance(&own, "Anthony Volpe", "HR", 0.5) + chance(&own, "Anthony Volpe", "HR", 1.5);
    assert!(
        (figure(&own["fantasy"], &[("name", "Anthony Volpe")], "mean") - 10.0 * home_runs).abs()
            < 0.02
    );
}

#[test]
fn a_game_and_a_series_know_who_pitched_yesterday() {
    let scratch = two_games();
    let day =
        format!("NYY BOS --league 2026 --schedule games.csv --as-of 2026-04-03 {FILES} --seed 1");
    let (game, rested) = (
        scratch.json(&format!("game {day} --games 500")),
        scratch.json("game NYY BOS --league 2026 --games 500 --seed 1"),
    );
    let games = |odds: &Value| {
        let mut rows = odds["pitching"].as_array().unwrap().iter();
        rows.find(|row| row["name"] == "David Bednar").map_or(0.0, |row| number(&row["G"]))
    };
    assert!(games(&game) < 0.6 * games(&rested), "{} {}", games(&game), games(&rested));
    let series = scratch.json(&format!("series {day} --times 50"));
    for starter in [&game["away_starters"][0], &series["games"][0]["higher_starter"]] {
        assert!(
            !["friedma01", "rodonca01", "Max Fried", "Carlos Rodon"]
                .contains(&starter.as_str().unwrap()),
            "{starter}"
        );
    }
    scratch.fails("game 1927:NYY 2025:BOS --as-of 2025-07-01", 1, &["both teams"]);
}

#[test]
fn two_days_leave_a_rotation_as_it_was_and_a_traded_ace_starts() {
    let scratch = Scratch::new();
    scratch.write("moves.csv", "player,team\nTarik Skubal,NYA\n");
    let season = "season 2026 --schedule examples/today/games.csv --moves moves.csv --no-injuries --seasons 4 --seed 1";
    let season = scratch.json(&format!(
        "{season} --batting examples/today/batting.csv --pitching examples/today/pitching.csv"
    ));
    for man in
        [[("name", "Freddy Peralta"), ("team", "MIL")], [("name", "Tarik Skubal"), ("team", "NYA")]]
    {
        let starts = figure(&season["pitching"], &man, "GS");
        assert!(starts > 25.0, "{man:?} {starts}");
    }
}

#[test]
fn a_newcomer_who_starts_for_a_month_keeps_playing() {
    let scratch = two_games();
    let mut games = "date,away,home,away_R,home_R\n".to_owned();
    let mut batting = "date,name,team,Pos,AB,H,2B,3B,HR,BB,SO\n".to_owned();
    for day in 1..=30 {
        games += &format!("2026-04-{day:02},NYA,BOS,5,4\n");
        for (man, at) in [("Newt Comer", "SS"), ("Aaron Judge", "RF"), ("Ben Rice", "1B")] {
            batting += &format!("2026-04-{day:02},{man},NYY,{at},4,1,0,0,0,0,1\n");
        }
    }
    scratch.write("games.csv", games);
    scratch.write("batting.csv", batting);
    let season =
        scratch.json(&format!("season 2026 --schedule games.csv {FILES} --seasons 10 --seed 1"));
    let turns = figure(&season["batting"], &[("name", "Newt Comer")], "rest_PA");
    // He shares it, since so short a table cannot show that Volpe has not played.
    assert!(turns > 200.0, "{turns}");
}

#[test]
fn a_table_of_a_few_stars_leaves_the_rest_of_the_league_alone() {
    let scratch = Scratch::new();
    let stars = ["Aaron Judge,NYY", "Cal Raleigh,SEA", "Juan Sotto,NYM"]
        .map(|man| format!("{man},80,300,105,20,1,30,55,80\n"));
    scratch.write("batting.csv", format!("Name,Team,G,AB,H,2B,3B,HR,BB,SO\n{}", stars.concat()));
    scratch.write(
        "pitching.csv",
        "Name,Team,G,GS,IP,H,ER,HR,BB,SO\nMax Fried,NYY,16,16,100,80,25,8,25,95\n",
    );
    let game = "game MIL BOS --league 2026 --games 3000 --seed 1";
    let runs = |odds: Value| {
        odds["batting"].as_array().unwrap().iter().map(|man| number(&man["R"])).sum::<f64>()
    };
    let [with, without] =
        [format!("{game} {FILES}"), game.to_owned()].map(|words| runs(scratch.json(&words)));
    assert!((with - without).abs() < 0.4, "{with} {without}");
    scratch.warns(
        &format!("game MIL BOS --league 2026 {FILES}"),
        &["only some of the batters", "Juan Sotto in the statistics is taken to be Juan Soto"],
    );
}

#[test]
fn statistics_of_another_time_do_not_pass_for_todays() {
    let scratch = two_games();
    scratch.write("games.csv", "date,away,home\n2026-06-01,NYA,BOS\n");
    let slate = format!("slate 2026-06-01 --schedule games.csv --games 1 {FILES}");
    scratch.warns(&slate, &["end on 2026-04-03"]);
    scratch.fails(&format!("{slate} --league 2025"), 1, &["batting.csv:2", "a date in 2025"]);
}

#[test]
fn a_slates_faults_are_named() {
    let scratch = two_games();
    scratch.fails(
        "slate 2026-03-30 --league 2026 --schedule games.csv",
        1,
        &["no games on 2026-03-30", "2026-04-01"],
    );
    for (rows, cause) in [
        ("NYY,Judge,1,RF\nNYY,Rice,1,1B", "an earlier row has this place"),
        ("NYY,Judge,1,RF\nNYY,Rice,2,RF", "an earlier row has this position"),
        ("NYY,Fried,,SP\nNYY,Gil,,SP", "names this club's starter"),
        ("NYY,Rice,,\nNYY,Jugde,,", "did you mean"),
        ("NYY,Rice,,\nNYY,Aaron Jugde,2,RF", "did you mean `Aaron Judge`"),
        ("NYY,Rice,,\nNYY,A. Judge,2,RF", "did you mean `Aaron Judge`"),
        ("NYY,Rice,,\nNYY,Gil,,RP", "a reliever cannot be named"),
        ("NYY,Judge,,\nBOS,Judge,,", "for another club"),
        ("NYY,Rice,,\nMIL,Yelich,,", "plays twice that day"),
        ("NYY,Rice,,\nNYY,Judge,,SP", "not a pitcher"),
    ] {
        scratch.write("lineups.csv", format!("team,player,order,position\n{rows}\n"));
        scratch.fails(
            &format!("{SLATE} --lineups lineups.csv --games 1"),
            1,
            &["lineups.csv:3", cause],
        );
    }
    scratch.write("points.csv", "stat,points\nAVG,1\n");
    scratch.fails(&format!("{SLATE} --fantasy points.csv"), 1, &["points.csv:2", "AVG"]);
    scratch.edit("batting.csv", "Ben Rice,NYY", "Ben Rice,Gotham");
    scratch.fails(&format!("{SLATE} {FILES}"), 1, &["batting.csv:6", "Gotham"]);
}

#[test]
fn a_day_that_is_pasted_twice_or_has_no_score_yet_adds_nothing() {
    let scratch = Scratch::new();
    let season = "season 2026 --schedule examples/today/games.csv --batting examples/today/batting.csv --pitching examples/today/pitching.csv --seed 1";
    let (clean, rows) = (scratch.json(season), scratch.read("examples/today/batting.csv"));
    let day: String =
        rows.split_inclusive('\n').filter(|row| row.starts_with("2026-03-27")).collect();
    for more in [day.clone(), day.replace("2026-03-27", "2026-03-28")] {
        scratch.write("examples/today/batting.csv", format!("{rows}{more}"));
        assert!(!more.is_empty() && scratch.json(season)["batting"] == clean["batting"]);
    }
}
