//! Searches for a club's best strategy.
//!
//! 1. Every single change is tried briefly, and those that seem no gain are dropped.
//! 2. Those still in doubt are tried for longer. Each key keeps its best value, if that seems to gain.
//! 3. They are combined, with either `optimal` or the calls that it would make, whichever gains more.
//! 4. The winner is measured on fresh dice, so that the luck that chose it cannot flatter it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::lineup::OrderPolicy;
use crate::baseball::{Keyword, mix};
use crate::input::{Result, Source};
use crate::league::Team;
use crate::questions::comparison::{Estimate, Length, Metric, PairedTotals};
use crate::questions::origin::Origin;
use crate::questions::study::run::StudyRun;
use crate::season::{AverageLeague, Conditions, prepare};
use crate::strategy::{AssumedCost, Strategy, Tactic};

/// In steps 1, 2 and 4.
const SEASONS: [u64; 3] = [32, 192, 400];
/// A change that leads its rivals by this many standard errors in step 1 is not in doubt.
const SURE_ERRORS: f64 = 4.0;
/// In step 2 a change must gain this many standard errors, and this many wins, so that noise does not clutter the file.
const LEAST_ERRORS: f64 = 1.0;
const LEAST_WINS: f64 = 0.01;
const OPTIMAL: &str = "optimal";

#[derive(Clone, Debug, PartialEq)]
struct Change {
    key: &'static str,
    label: String,
    /// Its lines in a strategy file.
    toml: String,
}

impl Change {
    fn new(key: &'static str, value: &str) -> Change {
        Change { key, label: format!("{key}={value}"), toml: format!("{key} = \"{value}\"\n") }
    }
}

/// The strategy that a search found. Its figures are all from dice that the search never saw.
#[derive(Clone, Debug)]
pub struct BestStrategy {
    /// How many changes were tried.
    pub tried: usize,
    /// How many measured it.
    pub seasons: u64,
    /// What it does to the wins.
    pub wins: Estimate,
    /// To the runs scored.
    pub runs: Estimate,
    /// To the runs allowed.
    pub runs_allowed: Estimate,
    /// Each change, and what it does to the wins on its own. There are none if nothing seemed to gain.
    pub changes: Vec<(String, Estimate)>,
    /// The keys of its strategy file.
    pub(crate) toml: String,
    pub(crate) assumed_costs: Vec<AssumedCost>,
    pub(crate) team: Team,
    pub(crate) seed: u64,
    pub(crate) origin: Origin,
    /// Where its strategy has been written.
    pub(crate) saved_as: Option<PathBuf>,
}

pub fn optimize(study: &StudyRun<'_>, seed: u64) -> Result<BestStrategy> {
    let play = |step: usize, strategies: &[Vec<Change>]| -> Result<PairedTotals> {
        let strategy = |changes: &Vec<Change>| {
            Strategy::read("search", Source::new("search", &to_toml(changes)))
        };
        let strategies = strategies.iter().map(strategy).collect::<Result<Vec<_>>>()?;
        study.play(
            &study.paired(&strategies)?,
            mix(seed) ^ step as u64,
            Length::Seasons(SEASONS[step]),
        )
    };
    let alone =
        |changes: &[Change]| changes.iter().map(|change| vec![change.clone()]).collect::<Vec<_>>();
    let try_each = |step: usize, changes: Vec<Change>| -> Result<Vec<(Change, Estimate)>> {
        let totals = play(step, &alone(&changes))?;
        Ok((1..)
            .zip(changes)
            .map(|(arm, change)| (change, totals.estimate(arm, Metric::Wins)))
            .collect())
    };

    let candidates = candidates(study)?;
    let (tried, first) = (candidates.len(), try_each(0, candidates)?);
    let error = |wins: &Estimate| wins.standard_error.unwrap_or(0.0);
    let lead = |(change, wins): &(Change, Estimate)| {
        let rivals = first.iter().filter(|other| other.0.key == change.key && other.0 != *change);
        wins.difference - rivals.map(|other| other.1.difference).fold(LEAST_WINS, f64::max)
    };
    // Luck flatters the best level of each call, so if `optimal` beats them even so, they need no more seasons.
    let is_optimal = combine(first.clone()).iter().any(|change| change.key == OPTIMAL);
    let may_gain = first.iter().filter(|trial| {
        lead(trial) >= -LEAST_ERRORS * error(&trial.1) && !(is_optimal && is_a_call(trial.0.key))
    });
    let (mut gains, in_doubt): (Vec<_>, Vec<_>) =
        may_gain.cloned().partition(|trial| lead(trial) > SURE_ERRORS * error(&trial.1));
    gains.extend(try_each(1, in_doubt.into_iter().map(|trial| trial.0).collect())?);
    gains.retain(|(_, wins)| wins.difference > LEAST_WINS.max(LEAST_ERRORS * error(wins)));
    let kept = combine(gains);

    let totals = play(2, &[vec![kept.clone()], alone(&kept)].concat())?;
    let [wins, runs, runs_allowed] =
        [Metric::Wins, Metric::Runs, Metric::RunsAllowed].map(|metric| totals.estimate(1, metric));
    let changes = (2..)
        .zip(&kept)
        .map(|(arm, change)| (change.label.clone(), totals.estimate(arm, Metric::Wins)));
    Ok(BestStrategy {
        team: study.league.team(study.team).clone(),
        seed,
        origin: study.origin(Vec::new()),
        saved_as: None,
        toml: to_toml(&kept),
        tried,
        seasons: totals.seasons,
        wins,
        runs,
        runs_allowed,
        changes: changes.collect(),
        assumed_costs: totals.strategies[1].assumed_costs.clone(),
    })
}

/// Whether `optimal` makes this key's calls.
fn is_a_call(key: &str) -> bool {
    Tactic::from_word(key).is_some_and(|tactic| !matches!(tactic, Tactic::PinchHit | Tactic::Hook))
}

/// The best value of each key, the greatest gain first.
fn combine(mut gains: Vec<(Change, Estimate)>) -> Vec<Change> {
    gains.sort_by(|a, b| b.1.difference.total_cmp(&a.1.difference));
    let mut keys = BTreeSet::new();
    gains.retain(|(change, wins)| wins.difference > 0.0 && keys.insert(change.key));
    let gain_of = |test: &dyn Fn(&str) -> bool| -> f64 {
        gains.iter().filter(|gain| test(gain.0.key)).map(|gain| gain.1.difference).sum()
    };
    let is_optimal = gain_of(&|key| key == OPTIMAL) > gain_of(&is_a_call);
    let is_kept =
        |change: &Change| if is_optimal { !is_a_call(change.key) } else { change.key != OPTIMAL };
    gains.into_iter().map(|gain| gain.0).filter(is_kept).collect()
}

fn to_toml(changes: &[Change]) -> String {
    changes.iter().map(|change| change.toml.as_str()).collect()
}

fn candidates(study: &StudyRun<'_>) -> Result<Vec<Change>> {
    let levels = Tactic::values().flat_map(|tactic| {
        ["never", "seldom", "often"].map(|level| Change::new(tactic.word(), level))
    });
    let closers = ["tied", "eighth", "committee"].map(|when| Change::new("closer", when));
    let optimal =
        Change { key: OPTIMAL, label: OPTIMAL.to_owned(), toml: "optimal = true\n".to_owned() };
    let StudyRun { league, rules, team, .. } = *study;
    let (prepared, average) =
        (prepare(league, rules, &Conditions::default())?, AverageLeague::new(league, rules)?);
    let toml = study
        .workers
        .run(|| OrderPolicy::search(study, (&prepared, &average)))
        .to_toml(league.team(team));
    Ok(levels
        .chain(closers)
        .chain([optimal, Change { key: "order", label: "batting order".to_owned(), toml }])
        .collect())
}
