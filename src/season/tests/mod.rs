//! Calendars, and the manager over a whole season.

#[cfg(test)]
mod clubs;

use std::collections::BTreeMap;

use super::*;
use crate::baseball::{BaseOut, Side, StreamKey};
use crate::game::Note;
use crate::game::tests::{each_game, random_league};
use crate::input::Source;
use crate::league::{Calendar, League, Rating, TeamIndex};
use crate::rules::Rules;
use crate::run::{Control, RunningTotals, Workers, play_seasons};
use crate::scoring::{Batting, Pitching, PlayerStats, TeamCount};

fn prepared(year: &str, conditions: &Conditions) -> PreparedLeague {
    prepare(&League::open(year).unwrap(), &Rules::open("tuned").unwrap(), conditions).unwrap()
}

#[test]
fn any_number_of_teams_gets_a_full_and_fair_schedule() {
    for (teams, games) in
        (2..=13).chain([30, 31]).flat_map(|teams| [1, 20, 61, 162].map(|games| (teams, games)))
    {
        let mut stream = StreamKey::root(games.into()).stream();
        let league = random_league(teams, games, &mut stream);
        let (calendar, mut short) = (Calendar::generate(&league, &mut stream), 0);
        for team in league.indices() {
            let own: Vec<_> = calendar
                .fixtures
                .iter()
                .filter(|fixture| fixture.teams.0.contains(&team))
                .collect();
            let at_home = own.iter().filter(|fixture| fixture.teams[Side::Home] == team).count();
            short += usize::from(games) - own.len();
            assert!(
                (2 * at_home).abs_diff(own.len()) <= 6,
                "{teams} teams, {games} games: {at_home} at home"
            );
            assert!(own.windows(2).all(|pair| pair[0].day < pair[1].day));
        }
        assert_eq!(short, teams * usize::from(games) % 2, "{teams} teams, {games} games");
    }
}

#[test]
fn a_modern_schedule_has_series_days_off_and_division_weighting() {
    let league = League::open("2025").unwrap();
    let calendar = Calendar::generate(&league, &mut StreamKey::root(1).stream());
    assert!((180..195).contains(&calendar.days()));
    let count = |test: &dyn Fn(&crate::league::Team, &crate::league::Team) -> bool| {
        calendar
            .fixtures
            .iter()
            .filter(|fixture| {
                test(league.team(fixture.teams.0[0]), league.team(fixture.teams.0[1]))
            })
            .count()
            / 15
    };
    assert_eq!(count(&|a, b| a.league != b.league), 48);
    for division in league.divisions() {
        for pair in division.windows(2) {
            let meets = |fixture: &&crate::league::Fixture| {
                pair.iter().all(|team| fixture.teams.0.contains(team))
            };
            assert_eq!(calendar.fixtures.iter().filter(meets).count(), 13);
        }
    }
    assert!(league.indices().all(|team| {
        calendar.fixtures.iter().filter(|fixture| fixture.teams[Side::Home] == team).count() == 81
    }));
}

#[test]
fn each_league_plays_its_own_length_and_its_own_doubleheaders() {
    let mut league = League::open("1927").unwrap();
    league.settings.schedule.leagues.entry("AL".to_owned()).or_default().games = Some(168);
    let calendar = Calendar::generate(&league, &mut StreamKey::root(1).stream());
    let mut doubleheaders = 0;
    for team in league.indices() {
        let own: Vec<_> =
            calendar.fixtures.iter().filter(|game| game.teams.0.contains(&team)).collect();
        assert_eq!(own.len(), if league.team(team).league == "AL" { 168 } else { 154 });
        assert_eq!(2 * own.iter().filter(|game| game.teams[Side::Home] == team).count(), own.len());
        doubleheaders += own.windows(2).filter(|pair| pair[0].day == pair[1].day).count();
    }
    assert!((19..28).contains(&(doubleheaders / 16)), "{doubleheaders}");
}

#[test]
fn schedules_read_alike_in_all_three_layouts() {
    let league = League::open("2025").unwrap();
    let read = |text: &str| Calendar::read(&Source::new("games.csv", text), &league, &[]);
    let plain = read("date,away,home\n2024-04-02,Angels,ATH\n2024-04-01,BOS,NYA\n").unwrap();
    let old = "\"20240401\",\"0\",\"Mon\",\"BOS\",\"AL\",1,\"NYA\",\"AL\",1,\"d\",\"\",\"\"\n\"20240401\",\"0\",\"Mon\",\"ANA\",\"AL\",1,\"OAK\",\"AL\",1,\"n\",\"Rain\",\"20240402\"\n";
    let new = "Date,Num,Day,Visitor,League,Game,Home,League,Game,Day/Night,Location,Postponed,Makeup\n\
        20240401,0,Monday,BOS,AL,1,NYA,AL,1,d,NYC21,Snow,no makeup yet\n20240402,0,Tuesday,ANA,AL,1,OAK,AL,1,n,OAK01,,\n";
    assert_eq!((read(old).unwrap(), read(new).unwrap()), (plain.clone(), plain));
    for (row, cause) in [
        ("BOS,BOS,,", "cannot play itself"),
        ("BOS,NYX,,", "no team `NYX`"),
        ("BOS,NYA,3,", "both scores"),
        ("BOS,NYA,0,0", "a tie"),
    ] {
        let message = read(&format!("date,away,home,away_R,home_R\n2024-04-01,{row}\n"))
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause) && message.contains("games.csv:2"), "{message}");
    }
}

#[test]
fn games_with_a_score_count_as_played() {
    let league = League::open("2025").unwrap();
    let text = "date,away,home,away_R,home_R\n2025-04-01,COL,LAN,9,0\n2025-04-02,COL,LAN,5,4\n2025-04-03,COL,LAN,,\n";
    let prepared = prepared(
        "2025",
        &Conditions {
            schedule: Some(Calendar::read(&Source::new("games.csv", text), &league, &[]).unwrap()),
            whole_season: true,
            ..Conditions::default()
        },
    );
    let report =
        play_seasons(&prepared, 1, 0..40, &Workers::new(Some(1)).unwrap(), &Control::default());
    let rockies = &report.teams[league.find_team("COL").unwrap().get()];
    assert_eq!(
        (
            &rockies.finishes.by_wins[..2],
            rockies.finishes.by_wins.len(),
            rockies.totals[TeamCount::Games]
        ),
        (&[0, 0][..], 4, 40)
    );
}

#[test]
fn nobody_starts_two_days_running_or_plays_for_two_teams_at_once() {
    for year in ["1927", "1975", "2025"] {
        let prepared = prepared(year, &Conditions::default());
        let (mut last_start, mut stints) =
            (BTreeMap::new(), BTreeMap::<&str, Vec<(u16, TeamIndex)>>::new());
        each_game(&prepared, 2, |day, record| {
            let Note::Lineups(lineups) = record.notes[0] else { panic!("no lineups") };
            for side in Side::BOTH {
                let team = prepared.league.team(record.teams[side]);
                let starter = &team.player(lineups[side].pitcher()).id;
                assert!(
                    last_start.insert(starter, day).is_none_or(|last| day > last + 1),
                    "{starter} on day {day} of {year}"
                );
                for (_, player) in team
                    .roster()
                    .filter(|&(index, _)| record.books[side][index][Batting::Games] > 0)
                {
                    let (games, club) = (stints.entry(&player.id).or_default(), record.teams[side]);
                    if let Some(&(last_day, _)) = games.last().filter(|game| game.1 != club) {
                        // Only a man whose own dates have a gap can come back to a club.
                        let is_back = games.iter().any(|game| game.1 == club);
                        assert!(
                            day > last_day && (!is_back || player.dates.0.len() > 1),
                            "{} on day {day} of {year}",
                            player.id
                        );
                    }
                    games.push((day, club));
                }
            }
        });
    }
}

#[test]
fn each_era_keeps_its_own_habits() {
    // Complete games and sacrifice bunts for each team, in a season.
    for (year, complete_games, bunts) in
        [("1975", 35.0..55.0, 65.0..95.0), ("2025", 0.2..2.0, 14.0..24.0)]
    {
        let report = play_seasons(
            &prepared(year, &Conditions::default()),
            1,
            0..4,
            &Workers::new(None).unwrap(),
            &Control::default(),
        );
        let mean = |total: u64| total as f64 / 4.0 / report.teams.len() as f64;
        assert!(complete_games.contains(&mean(report.stats()[Pitching::CompleteGames])), "{year}");
        assert!(
            bunts.contains(&mean(report.stats()[crate::baseball::Event::SacrificeBunt])),
            "{year}"
        );
        assert!(
            year == "1975"
                || report.teams.iter().all(|team| team.stats()[Pitching::CompleteGames] < 4 * 8)
        );
    }
}

#[test]
fn a_hot_bench_player_stays_on_the_bench_and_injuries_can_be_switched_off() {
    let mut league = League::open("2025").unwrap();
    let row = league.teams[0]
        .players
        .iter()
        .position(|player| (3.0..12.0).contains(&player[Rating::Starts]))
        .unwrap();
    league.teams[0].players[row].batting.0 = [0.3, 0.08, 0.01, 0.08, 0.1, 0.0, 0.1];
    let play = |no_injuries| {
        let prepared = prepare(
            &league,
            &Rules::open("tuned").unwrap(),
            &Conditions { no_injuries, ..Conditions::default() },
        )
        .unwrap();
        let report =
            play_seasons(&prepared, 1, 0..1, &Workers::new(None).unwrap(), &Control::default());
        (
            report.teams.iter().map(|team| team.totals[TeamCount::Injuries]).sum::<u64>(),
            PlayerStats::plate_appearances(&report.teams[0].totals.player_stats[row]),
        )
    };
    let (with, without) = (play(false), play(true));
    assert!(with.0 > 100 && without.0 == 0 && (1..90).contains(&without.1), "{with:?} {without:?}");
}

#[test]
fn exact_run_expectancy_agrees_with_the_engine_in_every_state() {
    for rules in ["tuned", "printed"] {
        let average =
            AverageLeague::new(&League::open("1975").unwrap(), &Rules::open(rules).unwrap())
                .unwrap();
        let exact = average.runs();
        for state in BaseOut::all() {
            let [mean, error] = average.sample(state, StreamKey::root(1), 50_000);
            assert!(
                (mean - exact.mean(state)).abs() < 3.7 * error,
                "{rules} {state:?}: {mean} against {}",
                exact.mean(state)
            );
        }
    }
}

#[test]
fn a_variant_that_recalls_games_has_the_season_that_playing_them_all_gives() {
    let baseline = prepared("1975", &Conditions::default());
    for strategy in ["steal=never,hook=often", "acquire=Seaver"] {
        let strategies =
            [(TeamIndex(2), crate::strategy::Strategy::open(strategy).unwrap())].into();
        let mut variant = prepared("1975", &Conditions { strategies, ..Conditions::default() });
        let changed = variant.share_with(&baseline, TeamIndex(2));
        let play = |prepared: &PreparedLeague, mode: PlayMode<'_>| {
            let mut books = prepared.books();
            let outcome =
                prepared.play_season(SeasonKey::new(1, 0), &mut books, &mut prepared.books(), mode);
            (
                outcome.records,
                outcome.honours,
                books.iter().map(|book| book[TeamCount::Games]).sum::<u32>(),
            )
        };
        let mut baseline_games = BaselineGames::default();
        let normal = play(&baseline, PlayMode::Baseline(&mut baseline_games));
        let recalled = play(
            &variant,
            PlayMode::Variant { baseline_games: &baseline_games, changed: &changed },
        );
        let played = play(&variant, PlayMode::Unwatched);
        assert_eq!((&recalled.0, &recalled.1), (&played.0, &played.1));
        assert!(
            played.0 != normal.0 && recalled.2 < played.2,
            "{strategy}: {} of {}",
            recalled.2,
            played.2
        );
    }
}

#[test]
fn seasons_played_together_have_the_totals_of_one_at_a_time() {
    let league = random_league(6, 30, &mut StreamKey::root(2).stream());
    let rules = Rules::open("tuned").unwrap();
    let prepared = prepare(&league, &rules, &Conditions::default()).unwrap();
    let mut alone = RunningTotals::new(&prepared);
    (0..300).for_each(|season| _ = alone.play(SeasonKey::new(7, season), PlayMode::Unwatched));
    let (alone, control) = (alone.finish(), Control::default());
    for threads in [1, 3] {
        let workers = Workers::new(Some(threads)).unwrap();
        assert!(play_seasons(&prepared, 7, 0..300, &workers, &control) == alone, "{threads}");
    }
}

#[test]
fn a_pitcher_is_his_own_dh_and_a_position_player_pitches_only_if_the_rules_allow() {
    // The starts in which the pitcher was the DH, and the outings by position players.
    let counts = |allowed: bool, ahead_by| {
        let mut league = League::open("2025").unwrap();
        league.settings.rules.pitcher_as_designated_hitter = allowed;
        league.settings.rules.position_player_pitches_behind_by = if allowed { 0 } else { 99 };
        league.settings.rules.position_player_pitches_ahead_by = ahead_by;
        let prepared =
            prepare(&league, &Rules::open("tuned").unwrap(), &Conditions::default()).unwrap();
        let mut counts = [0, 0];
        each_game(&prepared, 1, |_, record| {
            let Note::Lineups(lineups) = record.notes[0] else { panic!("no lineups") };
            for side in Side::BOTH {
                counts[0] += u64::from(lineups[side].bats(lineups[side].pitcher()));
                let last_resorts = prepared.clubs[record.teams[side].get()].bullpen.last_resorts;
                counts[1] += last_resorts
                    .players()
                    .map(|player| record.books[side][player][Pitching::Games])
                    .sum::<u64>();
            }
        });
        counts
    };
    let (allowed, barred, ahead) =
        (counts(true, None), counts(false, None), counts(false, Some(10)));
    assert!((barred[1] + 2..barred[1] + 20).contains(&ahead[1]), "{ahead:?}");
    assert!(allowed[0] > 5 && allowed[1] > 30, "{allowed:?}");
    // With nobody else left, anyone may still pitch.
    assert!(barred[0] == 0 && barred[1] < allowed[1] / 10, "{barred:?}");
}
