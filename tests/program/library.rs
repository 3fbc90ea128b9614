//! The library gives what the commands do.

use boxscore::{Cancellation, Error, FaultKind, Game, League, Rules, Schedule, Simulation};

use crate::scratch::{Scratch, number};

fn valley() -> (Scratch, League, Rules) {
    let scratch = Scratch::new();
    let league = League::open(scratch.path("valley")).unwrap();
    (scratch, league, Rules::open("tuned").unwrap())
}

fn kind<T: std::fmt::Debug>(result: Result<T, Error>) -> FaultKind {
    result.unwrap_err().faults()[0].kind()
}

#[test]
fn player_lines_are_the_commands() {
    let (scratch, league, rules) = valley();
    let seasons = Simulation::new(&league, &rules).injuries(false).play(3, 1).unwrap();
    let printed = scratch.json("season valley --seasons 3 --seed 1 --no-injuries");
    let assert_row = |table: &str, row: usize, columns: &str, values: &[f64]| {
        let expected: Vec<_> = columns
            .split(' ')
            .map(|column| printed[table][row][column].as_f64().unwrap_or(-1.0))
            .collect();
        assert!(
            expected.len() == values.len()
                && expected.iter().zip(values).all(|(a, b)| (a - b).abs() < 1e-9),
            "{table} {row}"
        );
    };
    assert_eq!(seasons.batting().len(), printed["batting"].as_array().unwrap().len());
    for (row, line) in seasons.batting().into_iter().enumerate() {
        assert_eq!(printed["batting"][row]["player_id"], line.player_id);
        let counts = [
            line.games,
            line.plate_appearances,
            line.at_bats,
            line.runs,
            line.hits,
            line.doubles,
            line.triples,
        ];
        assert_row("batting", row, "G PA AB R H 2B 3B", &counts);
        let counts = [
            line.home_runs,
            line.runs_batted_in,
            line.walks,
            line.hit_by_pitch,
            line.strikeouts,
            line.steals,
            line.caught_stealing,
        ];
        assert_row("batting", row, "HR RBI BB HBP SO SB CS", &counts);
        let rates = [line.average, line.on_base, line.slugging, line.woba];
        assert_row("batting", row, "AVG OBP SLG wOBA", &rates.map(|rate| rate.unwrap_or(-1.0)));
    }
    assert!(seasons.pitching().len() >= 16);
    for (row, line) in seasons.pitching().into_iter().enumerate() {
        let counts = [
            line.games,
            line.starts,
            line.complete_games,
            line.wins,
            line.losses,
            line.saves,
            line.innings,
        ];
        assert_row("pitching", row, "G GS CG W L SV IP", &counts);
        let counts = [
            line.batters_faced,
            line.hits,
            line.runs,
            line.earned_runs,
            line.home_runs,
            line.walks,
            line.strikeouts,
        ];
        assert_row("pitching", row, "BFP H R ER HR BB SO", &counts);
        assert_row(
            "pitching",
            row,
            "ERA WHIP FIP",
            &[line.era, line.whip, line.fip].map(|rate| rate.unwrap_or(-1.0)),
        );
    }
}

#[test]
fn comparisons_and_game_odds_are_the_commands() {
    let (scratch, league, rules) = valley();
    let simulation = Simulation::new(&league, &rules);
    let comparison = simulation.compare("Otters", "normal", &["steal=never"], 20, 1).unwrap();
    comparison.write(scratch.path("library")).unwrap();
    let printed = scratch.json(&format!("compare --league \"{}\" --team Otters --variant steal=never --seasons 20 --seed 1 --out command", scratch.path("valley").display()));
    assert!(scratch.files("library") == scratch.files("command"));
    assert!(
        (comparison.variants()[0].runs.difference - number(&printed["compare"][1]["diff"])).abs()
            < 1e-9
    );
    let precise =
        simulation.compare_to_precision("Otters", "normal", &["steal=never"], 0.15, 1).unwrap();
    assert!(precise.seasons() >= 100 && precise.variants()[0].wins.margin.unwrap() <= 0.15);
    let for_the_title = simulation.clone().precision_on(boxscore::PrecisionOn::Title);
    let precise = for_the_title.compare_to_precision("Otters", "normal", &["hook=never"], 2.0, 1);
    assert!(precise.unwrap().variants()[0].p_title.margin.unwrap() <= 0.02);
    let seasons = simulation.play_to_precision(5.0, 1).unwrap();
    let printed = scratch.json("season valley --precision 5 --seed 1");
    assert!(seasons.count() > 100 && printed["seasons"] == seasons.count());
    let shard = simulation.clone().shard("1/2").unwrap().play_to_precision(5.0, 1);
    assert!(shard.unwrap_err().to_string().contains("needs a number of seasons"));

    let odds =
        Game::new((&league, "Otters"), (&league, "Rapids"), &rules).unwrap().odds(500, 1).unwrap();
    let printed = scratch.json("game Otters Rapids --league valley --games 500 --seed 1");
    assert_eq!((odds.games, odds.home.p_win), (500, number(&printed["odds"][1]["p_win"])));
}

#[test]
fn a_schedule_gives_rest_of_season_odds() {
    let (_, league, rules) = valley();
    let text =
        "date,away,home,away_R,home_R\n2025-04-14,Otters,Rapids,,\n2025-04-13,Otters,Rapids,3,2\n";
    let schedule = Schedule::parse(text, &league).unwrap();
    let first = &schedule.games()[0];
    assert_eq!(
        (first.date.as_str(), first.away.as_str(), first.score),
        ("2025-04-13", "Otters", Some((3, 2)))
    );
    let seasons = Simulation::new(&league, &rules)
        .schedule(&schedule)
        .unwrap()
        .whole_season(true)
        .play(50, 1)
        .unwrap();
    let otters = seasons.standings().into_iter().find(|team| team.team == "Otters").unwrap();
    assert!(1.0 < otters.wins && otters.wins < 2.0 && seasons.warnings()[0].contains("no games"));
    let other = League::open("1927").unwrap();
    assert_eq!(kind(Simulation::new(&other, &rules).schedule(&schedule)), FaultKind::Usage);
}

#[test]
fn a_cancelled_run_returns_the_seasons_that_it_finished() {
    let (_, league, rules) = valley();
    // The wait grows until the run has had time to begin, so that no speed is assumed.
    let stopped = (4..20).find_map(|power| {
        let cancellation = Cancellation::new();
        let simulation = Simulation::new(&league, &rules).cancellation(&cancellation);
        std::thread::scope(|scope| {
            let run = scope.spawn(|| simulation.play(1_000_000_000, 1));
            std::thread::sleep(std::time::Duration::from_millis(1 << power));
            cancellation.cancel();
            assert_eq!(kind(simulation.play(1, 1)), FaultKind::Cancelled);
            run.join().unwrap().ok()
        })
    });
    let stopped = stopped.unwrap();
    assert!(stopped.is_partial());
    assert_eq!(
        stopped.standings(),
        Simulation::new(&league, &rules).play(stopped.count(), 1).unwrap().standings()
    );
}

#[test]
fn an_error_says_what_kind_it_is_and_where() {
    let (scratch, league, rules) = valley();
    let simulation = Simulation::new(&league, &rules);
    assert_eq!(kind(simulation.play(0, 1)), FaultKind::Usage);
    assert_eq!(kind(simulation.compare("Otters", "normal", &[], 5, 1)), FaultKind::Usage);
    assert_eq!(
        kind(simulation.compare("Otters", "normal", &["bench=Nobody"], 5, 1)),
        FaultKind::UnknownName
    );
    assert_eq!(kind(Schedule::open(scratch.path("missing.csv"), &league)), FaultKind::Io);
    assert_eq!(
        kind(simulation.play(1, 1).unwrap().write(scratch.path("examples/valley"))),
        FaultKind::FileInTheWay
    );
    scratch.edit("valley/Millers.csv", ",R,R,", ",Q,R,");
    let error = League::open(scratch.path("valley")).unwrap_err();
    let fault = &error.faults()[0];
    assert!(fault.file().unwrap().ends_with("Millers.csv") && fault.message().contains("`bats`"));
    assert_eq!((fault.kind(), fault.line()), (FaultKind::Invalid, Some(2)));
}
