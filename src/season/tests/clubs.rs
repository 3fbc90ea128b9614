//! Active rosters, playing time, batting orders and the bench, on the bundled leagues.

use std::collections::BTreeMap;

use super::*;
use crate::baseball::{
    BaseOut, FineRoll, Hand, LineupRole, ORDER_LENGTH, PlayerSet, Position, Side, Situation,
    StreamKey,
};
use crate::game::Note;
use crate::game::tests::each_game;
use crate::league::{
    Calendar, Count, DateRanges, DayOfYear, League, Player, Rating, RealTotals, Role, TeamIndex,
};
use crate::manager::{Fitness, GamePlan, Workload};
use crate::rules::Rules;
use crate::run::{Control, SeasonReport, Workers, play_seasons};
use crate::scoring::{Batting, Pitching};
use crate::season::plan::SeasonPlan;

const SEASONS: u64 = 9;

fn prepared(league: &League) -> PreparedLeague {
    let conditions = Conditions { no_injuries: true, ..Conditions::default() };
    prepare(league, &Rules::open("tuned").unwrap(), &conditions).unwrap()
}

/// As an import with no game log has it.
fn without_a_log(year: &str) -> League {
    let mut league = League::open(year).unwrap();
    league.calendar = None;
    for player in league.teams.iter_mut().flat_map(|team| &mut team.players) {
        (player.dates, player.places) = Default::default();
    }
    league
}

/// Each team's day and plan in every game of a season.
fn plans(league: &League) -> Vec<(TeamIndex, u16, GamePlan)> {
    let calendar = match &league.calendar {
        Some(calendar) => calendar.to_be_played(None, false),
        None => Calendar::generate(league, &mut StreamKey::root(1).stream()),
    };
    let games =
        SeasonPlan::new(league, &prepared(league).clubs, calendar, StreamKey::root(1), None).games;
    games
        .iter()
        .flat_map(|game| Side::BOTH.map(|side| (game.teams[side], game.day, game.plans[side])))
        .collect()
}

fn play(league: &League) -> SeasonReport {
    play_seasons(
        &prepared(league),
        1,
        0..SEASONS,
        &Workers::new(None).unwrap(),
        &Control::default(),
    )
}

fn find<'l>(league: &'l League, team: &str, name: &str) -> &'l Player {
    let team = league.team(league.find_team(team).unwrap());
    team.player(team.find_player(name).unwrap())
}

/// A season's starts as a batter, starts as a pitcher and games in relief.
fn games(report: &SeasonReport, team: &str, name: &str) -> [f64; 3] {
    let team = report.teams.iter().find(|each| each.id == team).unwrap();
    let (_, stats) = team.player_stats().find(|(player, _)| player.name.contains(name)).unwrap();
    let starts = stats[Pitching::Starts];
    [stats[Batting::Starts] - starts, starts, stats[Pitching::Games] - starts]
        .map(|games| games as f64 / SEASONS as f64)
}

#[test]
fn a_club_keeps_to_its_limit_and_a_man_to_one_club() {
    for (year, limits) in [("1927", [25, 25, 32, 32]), ("2025", [26, 13, 28, 14])] {
        for league in [League::open(year).unwrap(), without_a_log(year)] {
            let opening_day =
                league.calendar.as_ref().map_or(
                    league.settings.schedule.opening_day(league.settings.year),
                    |calendar| calendar.opening_day,
                );
            let september = DayOfYear::SEPTEMBER_FIRST.day_of_season(opening_day);
            let (mut clubs, mut largest) = (BTreeMap::new(), 0);
            for (team, day, plan) in plans(&league) {
                let active: Vec<_> = plan
                    .roster
                    .active
                    .players()
                    .map(|player| league.team(team).player(player))
                    .collect();
                let limits = &limits[if i32::from(day) < september { 0 } else { 2 }..];
                assert!(
                    active.len() <= limits[0]
                        && active.iter().filter(|man| man.is_a_pitcher()).count() <= limits[1]
                );
                assert_eq!(plan.starters.without(plan.roster.active), PlayerSet::NONE);
                assert!(
                    active.iter().all(|man| *clubs.entry((&man.id, day)).or_insert(team) == team),
                    "{year}, day {day}"
                );
                largest = largest.max(active.len());
            }
            assert_eq!(largest, limits[2]);
        }
    }
}

#[test]
fn the_manager_delivers_the_rosters_games() {
    for league in [League::open("2025").unwrap(), without_a_log("2025")] {
        let (report, mut misses) = (play(&league), [const { Vec::new() }; 3]);
        for (team, played) in league.teams.iter().zip(&report.teams) {
            for (player, stats) in team
                .players
                .iter()
                .zip(&played.totals.player_stats)
                .filter(|(player, _)| player.id != "ohtansh01")
            {
                let starts = stats[Pitching::Starts];
                let played =
                    [stats[Batting::Starts] - starts, starts, stats[Pitching::Games] - starts];
                for (kind, rating) in [Rating::Starts, Rating::PitchingStarts, Rating::ReliefGames]
                    .into_iter()
                    .enumerate()
                {
                    misses[kind].extend(
                        (player[rating] >= 20.0)
                            .then(|| played[kind] as f64 / SEASONS as f64 - player[rating]),
                    );
                }
            }
        }
        let errors = misses.map(|misses| {
            (misses.iter().map(|miss| miss * miss).sum::<f64>() / misses.len() as f64).sqrt()
        });
        assert!(errors[0] < 3.0 && errors[1] < 1.0 && errors[2] < 5.0, "{errors:?}");
    }
}

#[test]
fn a_pasted_regular_keeps_his_games_and_the_weakest_rival_loses_his() {
    let mut league = League::open("2025").unwrap();
    let newcomers =
        [("KCA", "Witt"), ("DET", "Skubal")].map(|(team, name)| find(&league, team, name).clone());
    let milwaukee = league.find_team("MIL").unwrap().get();
    league.teams[milwaukee].players.extend(newcomers.clone());
    let report = play(&league);
    assert!(games(&report, "MIL", "Witt")[0] > newcomers[0][Rating::Starts] - 4.0);
    assert!(games(&report, "MIL", "Skubal")[1] > newcomers[1][Rating::PitchingStarts] - 2.0);
    assert!(games(&report, "MIL", "Ortiz")[0] < 25.0 && games(&report, "MIL", "Turang")[0] > 145.0);
    assert!(games(&report, "MIL", "Peralta")[1] > 31.0 && games(&report, "KCA", "Witt")[0] > 150.0);
}

#[test]
fn a_shorter_season_or_fewer_dates_cut_a_mans_games_and_not_his_rest() {
    let mut league = without_a_log("2025");
    let team = league.find_team("DET").unwrap().get();
    let skubal = league.teams[team].find_player("Skubal").unwrap().get();
    league.teams[team].players[skubal].dates = DateRanges::parse("to May 31").unwrap();
    let starts = games(&play(&league), "DET", "Skubal")[1];
    assert!((11.0..15.0).contains(&starts), "{starts}");
    (league.settings.schedule.games, league.settings.schedule.days) = (60, None);
    let report = play(&league);
    assert!((games(&report, "PIT", "Skenes")[1] - 32.0 * 60.0 / 162.0).abs() < 1.0);
    assert!((games(&report, "MIL", "Ortiz")[0] - 140.0 * 60.0 / 162.0).abs() < 3.0);
}

#[test]
fn closers_get_about_their_real_saves() {
    let league = League::open("2025").unwrap();
    let real = RealTotals::read(&League::folder("2025".as_ref()).unwrap(), None).unwrap().unwrap();
    let (mut simulated, mut actual) = (0.0, 0.0);
    for (team, played) in league.teams.iter().zip(&play(&league).teams) {
        for (index, closer) in team.roster().filter(|(_, player)| player.role == Some(Role::Closer))
        {
            simulated += played.totals[index][Pitching::Saves] as f64 / SEASONS as f64;
            actual += real.player(&team.id, &closer.id).unwrap().get(Count::Saves);
        }
    }
    assert!((simulated / actual - 1.0).abs() < 0.1, "{simulated} against {actual}");
}

#[test]
fn an_injury_brings_no_start_on_a_days_rest() {
    let league = League::open("1975").unwrap();
    let prepared =
        prepare(&league, &Rules::open("tuned").unwrap(), &Conditions::default()).unwrap();
    let (mut last_starts, mut hurried) = (BTreeMap::new(), 0);
    each_game(&prepared, 1, |day, record| {
        let Note::Lineups(lineups) = record.notes[0] else { panic!("no lineups") };
        for side in Side::BOTH {
            let last = last_starts.insert((record.teams[side], lineups[side].pitcher()), day);
            hurried += usize::from(last.is_some_and(|last| day - last <= 2));
        }
    });
    assert!(hurried <= 2, "{hurried}");
}

#[test]
fn a_closers_weight_in_format_version_1_becomes_his_games() {
    let mut league = without_a_log("2025");
    let team = league.find_team("MIL").unwrap().get();
    let closer = league.teams[team].find_player("Megill").unwrap().get();
    (league.teams[team].players[closer][Rating::ReliefGames], league.settings.format_version) =
        (18.0, 1);
    let outings = games(&play(&league), "MIL", "Megill")[2];
    assert!((35.0..60.0).contains(&outings), "{outings}");
}

#[test]
fn rotations_turn_in_order_and_part_timers_play_in_spells() {
    let league = without_a_log("2025");
    let (mut days, mut spells) = (BTreeMap::<_, Vec<u16>>::new(), BTreeMap::<_, Vec<u16>>::new());
    for (team, day, plan) in plans(&league) {
        days.entry((team, plan.lineup.pitcher())).or_default().push(day);
        plan.roster
            .active
            .players()
            .for_each(|player| spells.entry((team, player)).or_default().push(day));
    }
    let rests: Vec<_> =
        days.values().flat_map(|days| days.windows(2).map(|pair| pair[1] - pair[0] - 1)).collect();
    let usual =
        rests.iter().filter(|rest| (4..=5).contains(*rest)).count() as f64 / rests.len() as f64;
    assert!((0.75..0.88).contains(&usual), "{usual}");
    let returns = spells
        .values()
        .flat_map(|days| days.windows(2))
        .filter(|pair| pair[1] - pair[0] > 6)
        .count();
    assert!((spells.len() / 4..2 * spells.len()).contains(&returns), "{returns}");
}

#[test]
fn men_bat_in_their_usual_places_and_by_custom_catchers_do_not_lead_off() {
    let league = League::open("2025").unwrap();
    let mut places = BTreeMap::<_, [u16; ORDER_LENGTH]>::new();
    for (team, _, plan) in plans(&league) {
        (0..ORDER_LENGTH)
            .for_each(|slot| places.entry((team, plan.lineup.order[slot])).or_default()[slot] += 1);
    }
    let is_at_home = |(&(team, player), played): (&(TeamIndex, _), &[u16; ORDER_LENGTH])| {
        let usual =
            league.team(team).player(player).places.0.iter().position(|&games| games >= 90.0)?;
        Some(played.iter().max() == Some(&played[usual]))
    };
    let regulars: Vec<_> = places.iter().filter_map(is_at_home).collect();
    assert!(
        regulars.len() > 40
            && 100 * regulars.iter().filter(|&&is| is).count() >= 90 * regulars.len()
    );
    let plans = plans(&without_a_log("2025"));
    let catchers = plans.iter().filter(|(.., plan)| plan.lineup.roles[0] == LineupRole::CATCHER);
    assert!(100 * catchers.count() < plans.len());
}

#[test]
fn five_good_starts_do_not_make_a_playoff_ace() {
    let mut league = without_a_log("2025");
    let team = league.find_team("MIL").unwrap();
    let rookie = league.team(team).find_player("Henderson").unwrap();
    league.teams[team.get()].players[rookie.get()].pitching.0 =
        [0.08, 0.02, 0.0, 0.005, 0.04, 0.0, 0.4];
    let prepared = prepared(&league);
    let rotation = [0, 1, 2].map(|game| prepared.best_plans_of(team).starter(game));
    assert!(
        !rotation.contains(&rookie)
            && rotation[0] == league.team(team).find_player("Peralta").unwrap()
    );
}

#[test]
fn the_best_bat_gets_the_big_at_bat_and_no_star_is_hit_for() {
    let league = League::open("2025").unwrap();
    let (prepared, yankees) = (prepared(&league), league.find_team("NYA").unwrap());
    let [judge, volpe, bench @ ..] = ["Judge", "Volpe", "Escarra", "Peraza", "Reyes"]
        .map(|name| league.team(yankees).find_player(name).unwrap());
    let unavailable = PlayerSet::ALL.without(bench.into_iter().chain([judge]).collect());
    let ninth = Situation { inning: 9, lead: -1, ..Situation::opening(9, BaseOut::START) };
    for roll in (0..20).map(FineRoll) {
        let batter = (bench[1], LineupRole::DH);
        assert_eq!(
            prepared.clubs[yankees.get()].bench.pinch_hitter(
                &ninth,
                batter,
                Hand::Right,
                unavailable,
                roll
            ),
            Some(judge)
        );
    }
    let mut replaced_men = Vec::new();
    each_game(&prepared, 1, |_, record| {
        replaced_men.extend(record.notes.iter().filter_map(|note| match *note {
            Note::Substitution { side, replaced, role: LineupRole::PinchHitter, .. }
                if record.teams[side] == yankees =>
            {
                Some(replaced)
            }
            _ => None,
        }));
    });
    assert!(replaced_men.contains(&volpe) && !replaced_men.contains(&judge));
}

#[test]
fn a_long_injury_brings_a_call_up_and_a_short_one_does_not() {
    let league = without_a_log("2025");
    let (team, day, plan) = plans(&league)[500];
    let (prepared, catcher) = (prepared(&league), plan.lineup.fielder(Position::Catcher));
    for is_listed in [false, true] {
        let mut fitness = Fitness::default();
        fitness.record(Workload::Hurt { player: catcher, days: 10, is_listed }, day - 1);
        let mended = plan.without(fitness.hurt_on(day), &prepared.clubs[team.get()], &fitness, day);
        assert!(
            !mended.lineup.bats(catcher)
                && mended.roster.active.count() == plan.roster.active.count()
        );
        assert_eq!(
            (
                mended.roster.active.without(plan.roster.active).count(),
                mended.roster.active.has(catcher)
            ),
            (is_listed.into(), !is_listed)
        );
    }
}
