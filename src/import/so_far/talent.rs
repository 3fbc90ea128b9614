//! Moves each man's projected rates toward what he has done this season, by Bayes' rule.
//!
//! Each rate is a chance p among the trials that the ones before it leave. The forecast's doubt about its odds, s, is worth
//! 1 / (s^2 p (1 - p)) trials. He is judged against the men like him, in his own park, so that what the whole league is doing
//! moves only the league, and what all starters or all relievers are doing moves only them.

use std::collections::BTreeMap;

use super::coverage::Coverage;
use super::men::{Identity, identity};
use super::read::Record;
use crate::baseball::{Component, Event, Rates, Work};
use crate::import::ratings::within_bounds;
use crate::input::Result;
use crate::league::{League, Player, Rating, Role, Team};
use crate::rules::Rules;
use crate::scoring::{Allowed, Batting, Pitching, PlayerStats};
use crate::season::{Conditions, SeasonKey, prepare, talent_uncertainty};

/// Strikeouts, walks, hit batters, home runs, hits in play and extra bases, as a forecast's spreads are.
const RATES: usize = 6;
/// By [`Component::RATED`].
const EVENTS: [Event; 7] = [
    Event::Single,
    Event::Double,
    Event::Triple,
    Event::HomeRun,
    Event::Walk,
    Event::HitByPitch,
    Event::Strikeout,
];

/// Each rate's count and its trials.
type Trials = [[f64; 2]; RATES];

fn trials(
    Rates([singles, doubles, triples, home_runs, walks, hit, strikeouts]): Rates,
    turns: f64,
) -> Trials {
    let (contact, hits) = (turns - walks - hit - strikeouts, singles + doubles + triples);
    [
        [strikeouts, turns],
        [walks, turns],
        [hit, turns],
        [home_runs, contact],
        [hits, contact - home_runs],
        [doubles + triples, hits],
    ]
}

fn chances(trials: Trials) -> [f64; RATES] {
    trials.map(|[count, trials]| (count / trials.max(1e-9)).clamp(1e-6, 0.999))
}

/// Without what managers choose: intentional walks and bunts.
fn shown(stats: &PlayerStats, work: Work) -> Trials {
    let count = |event: Event| if work == Work::Batting { stats[event] } else { stats[Allowed(event)] } as f64;
    let turns =
        if work == Work::Batting { stats.plate_appearances() } else { stats.batters_faced() }
            as f64;
    let mut shown = trials(
        Rates(EVENTS.map(count)),
        turns - count(Event::IntentionalWalk) - count(Event::SacrificeBunt),
    );
    if work == Work::Pitching {
        // The tables do not have a pitcher's doubles and triples.
        shown[RATES - 1] = [0.0; 2];
    }
    shown
}

fn multiply(rates: &mut Rates, factors: [f64; RATES]) {
    let before = chances(trials(*rates, 1.0));
    let [strikeouts, walks, hit, home_runs, hits, extra_bases] =
        std::array::from_fn(|rate| (before[rate] * factors[rate]).min(1.0));
    let triples =
        rates[Component::Triple] / (rates[Component::Double] + rates[Component::Triple]).max(1e-9);
    let contact = (1.0 - strikeouts - walks - hit).max(0.0);
    let hits = contact * (1.0 - home_runs) * hits;
    let long = hits * extra_bases;
    *rates = within_bounds(Rates([
        hits - long,
        long * (1.0 - triples),
        long * triples,
        contact * home_runs,
        walks,
        hit,
        strikeouts,
    ]));
}

/// His attempts to steal, and his times on first base.
fn running(stats: &PlayerStats) -> [f64; 2] {
    [
        stats[Batting::Steals] + stats[Batting::CaughtStealing],
        stats[Event::Single] + stats.walks() + stats[Event::HitByPitch],
    ]
    .map(|count| count as f64)
}

/// How the league plays before anything is learned.
pub struct AsProjected {
    /// Pitchers aside.
    batters: PlayerStats,
    /// Relievers, and then starters.
    pitchers: [PlayerStats; 2],
    /// What `stamina` and `relief_length` come to for each batter who is faced.
    pub rating_a_batter: [f64; 2],
}

pub fn league_as_projected(league: &League, rules: &Rules) -> Result<AsProjected> {
    let prepared =
        prepare(league, rules, &Conditions { talent_as_projected: true, ..Conditions::default() })?;
    let (mut books, first) = (prepared.books(), SeasonKey::new(0, 0));
    let key = |season: u8| SeasonKey { plan: first.plan, ..SeasonKey::new(0, season.into()) };
    let keys: Vec<_> = (0..rules.forecast.so_far.seasons_for_the_league.0).map(key).collect();
    prepared.play_seasons(&keys, &mut books, &mut prepared.books());
    let (mut batters, mut outings) = (PlayerStats::default(), [[0.0; 2]; 2]);
    let mut pitchers = [(); 2].map(|()| PlayerStats::default());
    for (team, book) in prepared.league.teams.iter().zip(&books) {
        for (man, line) in team.players.iter().zip(book.widened().player_stats) {
            pitchers[usize::from(is_a_starter(man))].add(&line);
            if !man.is_a_pitcher() {
                batters.add(&line);
            }
            let (starts, in_starts) = (line[Pitching::Starts], line[Pitching::FacedAsStarter]);
            let both = [
                (Rating::Stamina, starts, in_starts),
                (
                    Rating::ReliefLength,
                    line[Pitching::Games] - starts,
                    line.batters_faced() - in_starts,
                ),
            ];
            for (sums, (rating, games, faced)) in outings.iter_mut().zip(both) {
                *sums = [sums[0] + man[rating] * games as f64, sums[1] + faced as f64];
            }
        }
    }
    Ok(AsProjected {
        batters,
        pitchers,
        rating_a_batter: outings.map(|[ratings, faced]| (ratings + 1.0) / (faced + 1.0)),
    })
}

fn is_a_starter(man: &Player) -> bool {
    man.role == Some(Role::Long)
}

/// Men of one hand and job meet the same kind of opponents.
fn group(man: &Player, work: Work) -> (u8, u8, bool) {
    match work {
        Work::Batting => (0, man.bats as u8, false),
        Work::Pitching => (1, man.throws as u8, is_a_starter(man)),
    }
}

/// With half his games in his club's park.
fn expected(man: &Player, work: Work, team: &Team, rules: &Rules) -> [f64; RATES] {
    let (rates, powers) = (
        if work == Work::Batting { man.batting } else { man.pitching },
        rules.model.matchup.park.values(),
    );
    let by_runs =
        |component: Component| libm::pow(team.park_factor / 100.0, powers[component as usize]);
    let park = |component| {
        f64::midpoint(1.0, team.park_events.factor(component).unwrap_or_else(|| by_runs(component)))
    };
    chances(trials(Rates::new(|component| rates[component] * park(component)), 1.0))
}

/// One man's work of one kind. For each rate: his count, his trials, and the count that was expected.
struct Showing<'a> {
    identity: &'a Identity,
    work: Work,
    group: (u8, u8, bool),
    spreads: [f32; RATES],
    counts: [[f64; 3]; RATES],
    /// His attempts to steal, and his times on first base times his rating.
    steals: [f64; 2],
}

pub fn update(
    league: &mut League,
    men: &[(Identity, Record)],
    coverage: Coverage,
    AsProjected { batters: usual, pitchers: usual_pitchers, .. }: &AsProjected,
    rules: &Rules,
) {
    let (model, mut showings, mut all_batters) =
        (&rules.forecast.so_far, Vec::new(), PlayerStats::default());
    let mut all_pitchers = [(); 2].map(|()| PlayerStats::default());
    let known: BTreeMap<_, _> = league
        .teams
        .iter()
        .flat_map(|team| &team.players)
        .map(|man| (identity(man), man))
        .collect();
    for ((identity, record), work) in
        men.iter().flat_map(|man| [(man, Work::Batting), (man, Work::Pitching)])
    {
        let Some((man, doubt)) = known
            .get(identity)
            .and_then(|man| Some((man, talent_uncertainty(man, rules)[work].take()?)))
        else {
            continue;
        };
        let mut showing = Showing {
            identity,
            work,
            group: group(man, work),
            spreads: doubt.spreads,
            counts: [[0.0; 3]; RATES],
            steals: [0.0; 2],
        };
        for (team, stats) in
            record.stints.iter().filter_map(|(team, stats)| Some((league.team((*team)?), stats)))
        {
            for ((sums, [count, trials]), chance) in showing
                .counts
                .iter_mut()
                .zip(shown(stats, work))
                .zip(expected(man, work, team, rules))
            {
                *sums = [sums[0] + count, sums[1] + trials, sums[2] + trials * chance];
            }
            if work == Work::Batting {
                let [attempts, on_first] = running(stats);
                showing.steals = [
                    showing.steals[0] + attempts,
                    showing.steals[1] + on_first * man[Rating::Steal],
                ];
            }
            match work {
                _ if !coverage.has_the_league(work) => {}
                Work::Batting => all_batters.add(stats),
                Work::Pitching => all_pitchers[usize::from(is_a_starter(man))].add(stats),
            }
        }
        showings.push(showing);
    }

    let (mut groups, mut steals) = (BTreeMap::new(), [1e-9; 2]);
    for showing in &showings {
        let sums = groups.entry(showing.group).or_insert([[model.events_for_a_group.0; 2]; RATES]);
        sums.iter_mut()
            .zip(showing.counts)
            .filter(|_| coverage.has_the_league(showing.work))
            .for_each(|(sums, [count, _, expected])| *sums = [sums[0] + count, sums[1] + expected]);
        steals = [steals[0] + showing.steals[0], steals[1] + showing.steals[1]];
    }
    let showings: BTreeMap<_, _> = showings
        .into_iter()
        .map(|showing| ((showing.identity, showing.work as u8), showing))
        .collect();
    let toward = |count: f64, expected: f64, spread: f64| {
        (count * spread * spread + 1.0) / (expected * spread * spread + 1.0)
    };
    let level = |real: &PlayerStats, usual: &PlayerStats, work, known: [f64; RATES]| {
        let (real, usual) = (shown(real, work), chances(shown(usual, work)));
        std::array::from_fn(|rate| {
            toward(
                real[rate][0],
                real[rate][1] * usual[rate] * known[rate],
                model.league_spreads[rate].0,
            )
        })
    };
    let of_the_league = level(&all_batters, usual, Work::Batting, [1.0; RATES]);
    let of_the_job = [0, 1]
        .map(|job| level(&all_pitchers[job], &usual_pitchers[job], Work::Pitching, of_the_league));
    let ([attempts, on_first], [usual_attempts, usually_on_first]) =
        (running(&all_batters), running(usual));
    // Tables with no steals say nothing of them.
    let steal_spread =
        if steals[0] >= 1.0 { model.steal_spreads.map(|spread| spread.0) } else { [0.0; 2] };
    let running_level =
        toward(attempts, on_first * usual_attempts / usually_on_first.max(1.0), steal_spread[0]);

    for man in league.everyone_mut() {
        let identity = identity(man);
        for showing in [Work::Batting, Work::Pitching]
            .into_iter()
            .filter_map(|work| showings.get(&(&identity, work as u8)))
        {
            let factors = std::array::from_fn(|rate| {
                let ([count, trials, expected], [of_his_group, usual]) =
                    (showing.counts[rate], groups[&showing.group][rate]);
                let expected = expected * of_his_group / usual;
                let trust = model.trust[showing.work as usize].0
                    * (1.0 - expected / trials.max(1e-9)).max(0.0);
                toward(count, expected, f64::from(showing.spreads[rate]) * trust.sqrt())
            });
            let (rates, sample) = match showing.work {
                Work::Batting => (&mut man.batting, &mut man.projection.sample),
                Work::Pitching => (&mut man.pitching, &mut man.projection.pitching_sample),
            };
            multiply(rates, factors);
            *sample =
                Some(sample.unwrap_or(rules.forecast.talent.blank_sample.0) + showing.counts[0][1]);
            man[Rating::Steal] *= toward(
                showing.steals[0],
                showing.steals[1] * steals[0] / steals[1],
                steal_spread[1],
            );
        }
        multiply(&mut man.batting, of_the_league);
        let job = usize::from(is_a_starter(man));
        multiply(&mut man.pitching, of_the_job[job]);
        man[Rating::Steal] = (man[Rating::Steal] * running_level).min(*Rating::Steal.range().end());
    }
}
