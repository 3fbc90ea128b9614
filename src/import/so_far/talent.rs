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

/// Some men's work of one kind. For each rate: the count, the trials, and the count that their ratings expect.
#[derive(Clone, Copy, Default)]
struct Counts([[f64; 3]; RATES]);

impl Counts {
    fn of(man: &Player, stats: &PlayerStats, work: Work, team: &Team, rules: &Rules) -> Counts {
        let (shown, chances) = (shown(stats, work), expected(man, work, team, rules));
        Counts(std::array::from_fn(|rate| {
            let [count, trials] = shown[rate];
            [count, trials, trials * chances[rate]]
        }))
    }

    fn add(&mut self, more: Counts) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(more.0.as_flattened());
        pairs.for_each(|(sum, more)| *sum += more);
    }

    /// These men's rating over the others'.
    fn rated_against(self, others: Counts, rate: usize) -> f64 {
        let ([_, trials, expected], [_, their_trials, of_them]) = (self.0[rate], others.0[rate]);
        if expected * of_them > 0.0 { expected / trials * their_trials / of_them } else { 1.0 }
    }
}

#[derive(Default)]
struct LeagueCounts {
    /// Pitchers aside.
    batters: Counts,
    /// Relievers, and then starters.
    pitchers: [Counts; 2],
    /// As [`running`] gives them.
    running: [f64; 2],
}

impl LeagueCounts {
    fn add(&mut self, is_a_starter: bool, stats: &PlayerStats, work: Work, counts: Counts) {
        match work {
            Work::Batting => {
                self.batters.add(counts);
                self.running.iter_mut().zip(running(stats)).for_each(|(sum, more)| *sum += more);
            }
            Work::Pitching => self.pitchers[usize::from(is_a_starter)].add(counts),
        }
    }

    fn all_pitchers(&self) -> Counts {
        let [mut all, starters] = self.pitchers;
        all.add(starters);
        all
    }
}

/// How the league plays before anything is learned.
pub struct AsProjected {
    counts: LeagueCounts,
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
    let (mut counts, mut outings) = (LeagueCounts::default(), [[0.0; 2]; 2]);
    for (team, book) in prepared.league.teams.iter().zip(&books) {
        for (man, line) in team.players.iter().zip(book.widened().player_stats) {
            let doubts = talent_uncertainty(man, rules);
            for work in Work::BOTH.into_iter().filter(|&work| doubts[work].is_some()) {
                counts.add(
                    is_a_starter(man, &line, rules),
                    &line,
                    work,
                    Counts::of(man, &line, work, team, rules),
                );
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
        counts,
        rating_a_batter: outings.map(|[ratings, faced]| (ratings + 1.0) / (faced + 1.0)),
    })
}

/// Whether he goes through the order more than once, which costs him strikeouts. With no games, his role says.
fn is_a_starter(man: &Player, stats: &PlayerStats, rules: &Rules) -> bool {
    match stats[Pitching::Games] {
        0 => man.role == Some(Role::Long),
        games => {
            stats.batters_faced() as f64
                >= games as f64 * rules.forecast.so_far.batters_for_a_start.0
        }
    }
}

/// Men of one hand and job meet the same kind of opponents.
fn group(man: &Player, work: Work, is_a_starter: bool) -> (u8, u8, bool) {
    match work {
        Work::Batting => (0, man.bats as u8, false),
        Work::Pitching => (1, man.throws as u8, is_a_starter),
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

/// One man's work of one kind.
struct Showing<'a> {
    identity: &'a Identity,
    work: Work,
    group: (u8, u8, bool),
    spreads: [f32; RATES],
    counts: Counts,
    /// His attempts to steal, and his times on first base times his rating.
    steals: [f64; 2],
}

/// What multiplies a rate that was expected to give a count, when its doubt is `spread`.
fn toward(count: f64, expected: f64, spread: f64) -> f64 {
    (count * spread * spread + 1.0) / (expected * spread * spread + 1.0)
}

/// What multiplies every batter's rates, and then every reliever's and every starter's. Those who really played are seldom
/// as good as those who were expected to, and that is no news about any of them.
fn levels(real: &LeagueCounts, usual: &LeagueCounts, rules: &Rules) -> [[f64; RATES]; 3] {
    let level = |real: Counts, usual: Counts, rate: usize, opponents: f64| {
        let ([count, trials, _], [usually, of, _]) = (real.0[rate], usual.0[rate]);
        let expected = trials * usually / of.max(1.0) * real.rated_against(usual, rate);
        toward(count, expected * opponents, rules.forecast.so_far.league_spreads[rate].0)
    };
    let batters: [f64; RATES] = std::array::from_fn(|rate| {
        let pitchers = real.all_pitchers().rated_against(usual.all_pitchers(), rate);
        level(real.batters, usual.batters, rate, pitchers)
    });
    let [relievers, starters] = [0, 1].map(|job| {
        std::array::from_fn(|rate| {
            let batters = batters[rate] * real.batters.rated_against(usual.batters, rate);
            level(real.pitchers[job], usual.pitchers[job], rate, batters)
        })
    });
    [batters, relievers, starters]
}

pub fn update(
    league: &mut League,
    men: &[(Identity, Record)],
    coverage: Coverage,
    AsProjected { counts: usual, .. }: &AsProjected,
    rules: &Rules,
) {
    let (model, mut showings, mut all) =
        (&rules.forecast.so_far, Vec::new(), LeagueCounts::default());
    let seasons: BTreeMap<_, _> = men
        .iter()
        .map(|(identity, his)| {
            (identity, PlayerStats::sum(his.stints.iter().map(|stint| &stint.1)))
        })
        .collect();
    let known: BTreeMap<_, _> = league
        .teams
        .iter()
        .flat_map(|team| &team.players)
        .map(|man| (identity(man), man))
        .collect();
    for ((identity, record), work) in men.iter().flat_map(|man| Work::BOTH.map(|work| (man, work)))
    {
        let Some((man, doubt)) = known
            .get(identity)
            .and_then(|man| Some((man, talent_uncertainty(man, rules)[work].take()?)))
        else {
            continue;
        };
        let starts = is_a_starter(man, &seasons[identity], rules);
        let mut showing = Showing {
            identity,
            work,
            group: group(man, work, starts),
            spreads: doubt.spreads,
            counts: Counts::default(),
            steals: [0.0; 2],
        };
        for (team, stats) in
            record.stints.iter().filter_map(|(team, stats)| Some((league.team((*team)?), stats)))
        {
            let counts = Counts::of(man, stats, work, team, rules);
            showing.counts.add(counts);
            if work == Work::Batting {
                let [attempts, on_first] = running(stats);
                showing.steals = [
                    showing.steals[0] + attempts,
                    showing.steals[1] + on_first * man[Rating::Steal],
                ];
            }
            if coverage.has_the_league(work) {
                all.add(starts, stats, work, counts);
            }
        }
        showings.push(showing);
    }

    let (mut groups, mut steals) = (BTreeMap::new(), [1e-9; 2]);
    for showing in &showings {
        let sums = groups.entry(showing.group).or_insert([[model.events_for_a_group.0; 2]; RATES]);
        sums.iter_mut()
            .zip(showing.counts.0)
            .filter(|_| coverage.has_the_league(showing.work))
            .for_each(|(sums, [count, _, expected])| *sums = [sums[0] + count, sums[1] + expected]);
        steals = [steals[0] + showing.steals[0], steals[1] + showing.steals[1]];
    }
    let showings: BTreeMap<_, _> = showings
        .into_iter()
        .map(|showing| ((showing.identity, showing.work as u8), showing))
        .collect();
    let [of_the_league, of_the_job @ ..] = levels(&all, usual, rules);
    let ([attempts, on_first], [usual_attempts, usually_on_first]) = (all.running, usual.running);
    // Tables with no steals say nothing of them.
    let steal_spread =
        if steals[0] >= 1.0 { model.steal_spreads.map(|spread| spread.0) } else { [0.0; 2] };
    let running_level =
        toward(attempts, on_first * usual_attempts / usually_on_first.max(1.0), steal_spread[0]);

    for man in league.everyone_mut() {
        let identity = identity(man);
        for showing in
            Work::BOTH.into_iter().filter_map(|work| showings.get(&(&identity, work as u8)))
        {
            let factors = std::array::from_fn(|rate| {
                let ([count, trials, expected], [of_his_group, usual]) =
                    (showing.counts.0[rate], groups[&showing.group][rate]);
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
            *sample = Some(
                sample.unwrap_or(rules.forecast.talent.blank_sample.0) + showing.counts.0[0][1],
            );
            man[Rating::Steal] *= toward(
                showing.steals[0],
                showing.steals[1] * steals[0] / steals[1],
                steal_spread[1],
            );
        }
        multiply(&mut man.batting, of_the_league);
        let job = usize::from(is_a_starter(
            man,
            seasons.get(&identity).unwrap_or(&PlayerStats::default()),
            rules,
        ));
        multiply(&mut man.pitching, of_the_job[job]);
        man[Rating::Steal] = (man[Rating::Steal] * running_level).min(*Rating::Steal.range().end());
    }
}
