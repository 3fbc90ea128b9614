//! Plays a baseline and its variants on the same dice, season by season.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::Keyword;
use crate::fault::{Error, Result};
use crate::league::{League, TeamIndex};
use crate::manager::{Strategy, Tactic};
use crate::rules::Rules;
use crate::season::{
    BaselineGames, Conditions, Evidence, PlayMode, PreparedLeague, SeasonKey, SeasonOutcome,
};
use crate::simulation::{Control, RunningTotals, Workers};

/// `--precision` looks at the interval only after this many seasons, and then at each further batch.
const FEWEST_SEASONS: u64 = 100;
const BATCH: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Metric {
    #[strum(serialize = "W")]
    Wins,
    #[strum(serialize = "R")]
    Runs,
    #[strum(serialize = "RA")]
    RunsAllowed,
    #[strum(serialize = "p_playoffs")]
    Playoffs,
    #[strum(serialize = "p_title")]
    Title,
}

/// Sums over seasons of a figure, of its square, and of its squared difference from the baseline's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    pub values: u64,
    pub squares: u64,
    pub squared_differences: u64,
}

/// One strategy's totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrategyTotals {
    pub name: String,
    /// By [`Metric`].
    pub sums: [Sums; Metric::COUNT],
    /// By [`Tactic`], in the regular season. A shard of an earlier release lacks any newer tactics.
    pub tactics: Vec<u64>,
    pub rule_calls: Vec<String>,
    pub rules_fired: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairedTotals {
    pub team: String,
    pub seasons: u64,
    pub plate_appearances: u64,
    /// The baseline first.
    #[serde(rename = "arms")]
    pub strategies: Vec<StrategyTotals>,
    /// The same sums for each other club whose roster differs between the strategies.
    #[serde(default)]
    pub other_clubs: Vec<PairedTotals>,
}

impl PairedTotals {
    /// Whether it has a baseline and a variant, and a count for each of their rules.
    pub fn is_sound(&self) -> bool {
        self.strategies.len() >= 2
            && self
                .strategies
                .iter()
                .all(|totals| totals.rule_calls.len() == totals.rules_fired.len())
            && self.other_clubs.iter().all(|club| {
                (club.seasons, club.strategies.len()) == (self.seasons, self.strategies.len())
            })
    }

    /// Whether it has the same team and strategies.
    pub fn is_like(&self, other: &PairedTotals) -> bool {
        let [ours, theirs] = [self, other].map(|each| {
            each.strategies
                .iter()
                .map(|totals| (&totals.name, &totals.rule_calls, totals.tactics.len()))
        });
        let [our_clubs, their_clubs] =
            [self, other].map(|each| each.other_clubs.iter().map(|club| &club.team));
        self.team == other.team && ours.eq(theirs) && our_clubs.eq(their_clubs)
    }

    pub fn add(&mut self, other: &PairedTotals) {
        self.seasons += other.seasons;
        self.plate_appearances += other.plate_appearances;
        for (totals, other) in self.strategies.iter_mut().zip(&other.strategies) {
            for (sums, more) in totals.sums.iter_mut().zip(other.sums) {
                sums.values += more.values;
                sums.squares += more.squares;
                sums.squared_differences += more.squared_differences;
            }
            let counts = totals.tactics.iter_mut().chain(&mut totals.rules_fired);
            counts
                .zip(other.tactics.iter().chain(&other.rules_fired))
                .for_each(|(sum, more)| *sum += more);
        }
        self.other_clubs.iter_mut().zip(&other.other_clubs).for_each(|(club, more)| club.add(more));
    }

    /// `outcomes` has one for each strategy.
    fn add_season(&mut self, team: TeamIndex, outcomes: &[SeasonOutcome]) {
        let figures = |outcome: &SeasonOutcome| -> [u64; Metric::COUNT] {
            let (record, honours) = (outcome.records[team.get()], outcome.honours[team.get()]);
            [
                record.wins.into(),
                record.runs.into(),
                record.runs_allowed.into(),
                honours.playoffs.into(),
                honours.title.into(),
            ]
        };
        self.seasons += 1;
        for (totals, outcome) in self.strategies.iter_mut().zip(outcomes) {
            for ((sums, figure), base) in
                totals.sums.iter_mut().zip(figures(outcome)).zip(figures(&outcomes[0]))
            {
                sums.values += figure;
                sums.squares += figure * figure;
                sums.squared_differences += figure.abs_diff(base).pow(2);
            }
        }
    }
}

/// The same league once for each strategy of one team.
#[derive(Debug)]
pub struct PairedRun {
    team: TeamIndex,
    other_clubs: Vec<TeamIndex>,
    prepared_leagues: Vec<PreparedLeague>,
    /// By strategy and team, whether its games must be played whatever the baseline's were.
    changed: Vec<Vec<bool>>,
}

/// One worker's running totals, and the sums that need each season's own figures.
struct WorkerState<'a> {
    all_totals: Vec<RunningTotals<'a>>,
    paired: PairedTotals,
}

impl PairedRun {
    /// The baseline comes first in `strategies`.
    pub fn new(
        league: &League,
        rules: &Rules,
        conditions: &Conditions,
        team: TeamIndex,
        strategies: &[Strategy],
    ) -> Result<PairedRun> {
        let (mut faults, evidence) = (Error::default(), Evidence::new(league, rules, conditions)?);
        let prepared = |strategy: &Strategy| {
            let mut conditions = conditions.clone();
            conditions.strategies.insert(team, strategy.clone());
            faults.keep(PreparedLeague::with_evidence(league, rules, &conditions, &evidence))
        };
        let mut prepared_leagues: Vec<_> = strategies.iter().filter_map(prepared).collect();
        faults.or(())?;
        if let [baseline, variants @ ..] = &mut prepared_leagues[..] {
            variants.iter_mut().for_each(|variant| variant.share_plans_with(baseline, team));
        }
        let mut changed: Vec<_> = prepared_leagues
            .iter()
            .map(|prepared| prepared.changes_from(&prepared_leagues[0]))
            .collect();
        // The team's own tactics are counted in every game.
        changed.iter_mut().for_each(|changed| changed[team.get()] = true);
        let is_involved = |other: &TeamIndex| {
            *other != team && changed.iter().any(|changed| changed[other.get()])
        };
        let other_clubs = league.indices().filter(is_involved).collect();
        Ok(PairedRun { team, other_clubs, prepared_leagues, changed })
    }

    pub fn play(
        &self,
        seed: u64,
        seasons: Range<u64>,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let mut worker_states = self.worker_states(workers);
        workers.share(&mut worker_states, seasons, control, |worker, season| {
            self.play_season(worker, seed, season)
        });
        self.close(worker_states)
    }

    /// Stops at the first batch boundary where every interval on wins is within `wins` of its middle.
    pub fn play_to_precision(
        &self,
        seed: u64,
        wins: f64,
        most_seasons: u64,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let (mut worker_states, mut done) = (self.worker_states(workers), 0);
        control.progress.set_length(FEWEST_SEASONS);
        while done < most_seasons && !control.is_stopped() {
            let end = (done + BATCH).max(FEWEST_SEASONS).min(most_seasons);
            workers.share(&mut worker_states, done..end, control, |worker, season| {
                self.play_season(worker, seed, season)
            });
            done = end;
            let mut so_far = self.empty();
            worker_states.iter().for_each(|worker| so_far.add(&worker.paired));
            let needed = so_far.seasons_for_precision(wins);
            if needed <= done {
                break;
            }
            control.progress.set_length(needed.min(most_seasons));
        }
        self.close(worker_states)
    }

    fn empty(&self) -> PairedTotals {
        let totals = |prepared: &PreparedLeague| {
            let strategy = &prepared.clubs[self.team.get()].strategy;
            let rules_fired = vec![0; strategy.rule_count()];
            StrategyTotals {
                name: strategy.name.clone(),
                sums: Default::default(),
                tactics: vec![0; Tactic::COUNT],
                rule_calls: strategy.rule_calls(),
                rules_fired,
            }
        };
        let of_club = |team: &TeamIndex| PairedTotals {
            team: self.prepared_leagues[0].league.team(*team).id.clone(),
            seasons: 0,
            plate_appearances: 0,
            strategies: self.prepared_leagues.iter().map(totals).collect(),
            other_clubs: Vec::new(),
        };
        PairedTotals {
            other_clubs: self.other_clubs.iter().map(of_club).collect(),
            ..of_club(&self.team)
        }
    }

    fn worker_states(&self, workers: &Workers) -> Vec<WorkerState<'_>> {
        workers.states(|| WorkerState {
            all_totals: self.prepared_leagues.iter().map(RunningTotals::new).collect(),
            paired: self.empty(),
        })
    }

    fn play_season(&self, worker: &mut WorkerState<'_>, seed: u64, season: u64) {
        let (mut outcomes, mut baseline_games) = (Vec::new(), BaselineGames::default());
        for (running_totals, changed) in worker.all_totals.iter_mut().zip(&self.changed) {
            let mode = if outcomes.is_empty() {
                PlayMode::Baseline(&mut baseline_games)
            } else {
                PlayMode::Variant { baseline_games: &baseline_games, changed }
            };
            outcomes.push(running_totals.play(SeasonKey::new(seed, season), mode));
        }
        worker.paired.add_season(self.team, &outcomes);
        for (totals, &team) in worker.paired.other_clubs.iter_mut().zip(&self.other_clubs) {
            totals.add_season(team, &outcomes);
        }
    }

    fn close(&self, worker_states: Vec<WorkerState<'_>>) -> PairedTotals {
        let mut total = self.empty();
        for WorkerState { all_totals, mut paired } in worker_states {
            for (report, totals) in
                all_totals.into_iter().map(RunningTotals::finish).zip(&mut paired.strategies)
            {
                let book = &report.teams[self.team.get()].totals;
                paired.plate_appearances += report.plate_appearances;
                Tactic::values()
                    .for_each(|tactic| totals.tactics[tactic as usize] = book[tactic.count()]);
                totals.rules_fired.clone_from(&book.rules_fired);
            }
            total.add(&paired);
        }
        total
    }
}
