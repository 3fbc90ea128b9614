//! Searches for a club's best strategy.
//!
//! 1. Every single change is tried briefly, and those that are clearly no gain are dropped.
//! 2. The rest are tried for longer. Each key keeps its best value, if that seems to gain.
//! 3. Those are combined, with and without `optimal`, and the better combination wins.
//! 4. The winner is measured on fresh dice, so that the luck that chose it cannot flatter it.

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

/// In each of the four steps.
const SEASONS: [u64; 4] = [60, 300, 300, 600];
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
    let may_gain = |(change, wins): &&(Change, Estimate)| {
        let rivals = first.iter().filter(|other| other.0.key == change.key);
        let to_beat = rivals.map(|other| other.1.difference).fold(LEAST_WINS, f64::max);
        wins.difference + wins.margin.unwrap_or(0.0) >= to_beat
    };
    let mut second =
        try_each(1, first.iter().filter(may_gain).map(|trial| trial.0.clone()).collect())?;
    second.retain(|(_, wins)| {
        wins.difference > LEAST_WINS.max(LEAST_ERRORS * wins.standard_error.unwrap_or(0.0))
    });
    second.sort_by(|a, b| b.1.difference.total_cmp(&a.1.difference));
    let mut kept = Vec::<Change>::new();
    for (change, _) in second {
        if kept.iter().all(|better| better.key != change.key) {
            kept.push(change);
        }
    }
    if kept.iter().any(|change| change.key == OPTIMAL) {
        // `optimal` makes its own calls, so it leaves only some keys anything to say.
        let is_a_call = |key: &str| {
            Tactic::from_word(key)
                .is_some_and(|tactic| !matches!(tactic, Tactic::PinchHit | Tactic::Hook))
        };
        let those = |test: &dyn Fn(&str) -> bool| {
            kept.iter().filter(|change| test(change.key)).cloned().collect()
        };
        let finalists: [Vec<Change>; 2] =
            [those(&|key| key != OPTIMAL), those(&|key| !is_a_call(key))];
        let totals = play(2, &finalists)?;
        let [by_habit, by_optimal] =
            [1, 2].map(|arm| totals.estimate(arm, Metric::Wins).difference);
        kept.clone_from(&finalists[usize::from(by_optimal > by_habit)]);
    }

    let totals = play(3, &[vec![kept.clone()], alone(&kept)].concat())?;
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
