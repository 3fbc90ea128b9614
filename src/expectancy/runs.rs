//! The runs still to come in a half-inning, from each base-out state.
//!
//! It is a Markov chain over the 24 states. With P(s, r, n) the chance of exactly n more runs from state s, with room for r:
//!
//! P(s, r, n) = sum over the steps from s of chance(step) x P(state after it, r - its runs, n - its runs)
//!
//! and P(inning over, r, 0) = 1. Run expectancy is the mean of n.

use std::collections::BTreeMap;

use super::transitions::{ExactMatchup, Steps};
use crate::baseball::{BaseOut, Call, Infield};
use crate::league::GameRules;

/// With no cap, runs in one half-inning are followed this far.
pub const MOST_RUNS: usize = 40;

/// What the two managers do in one state: the chance of each call and depth.
pub type CallChances = BTreeMap<(Call, Infield), f64>;

/// By state, the chance of each number of runs. The last row is the inning over.
type Chances = [[f64; MOST_RUNS + 1]; BaseOut::COUNT + 1];

#[derive(Clone, Debug)]
pub struct RunExpectancy {
    /// By the runs that are in. With no cap they do not matter, and there is only the first.
    chances: Vec<Chances>,
}

impl RunExpectancy {
    /// Every batter is the same.
    pub fn new(
        exact: &mut ExactMatchup<'_>,
        rules: &GameRules,
        calls: impl Fn(BaseOut) -> CallChances,
    ) -> RunExpectancy {
        let steps: Vec<Steps> =
            BaseOut::all().map(|state| exact.steps_from_the_start(state, calls(state))).collect();
        // A step with no run makes an out, adds a runner or moves one up, so in this order of states
        // each depends only on those already done.
        let mut order: Vec<_> = BaseOut::all().collect();
        order.sort_by_key(|state| {
            std::cmp::Reverse((state.outs(), state.bases().count(), state.bases().index()))
        });
        let cap = usize::from(rules.room(0)).min(MOST_RUNS);
        let mut chances: Vec<Chances> = vec![[[0.0; MOST_RUNS + 1]; BaseOut::COUNT + 1]; cap + 1];
        chances.iter_mut().for_each(|table| table[BaseOut::COUNT][0] = 1.0);
        for (runs_in, state) in
            (0..cap).rev().flat_map(|runs| order.iter().map(move |state| (runs, state.index())))
        {
            for step in steps[state].0.iter().map(|step| step.within((cap - runs_in) as u8)) {
                let runs = usize::from(step.runs);
                for (more, chance) in
                    chances[(runs_in + runs).min(cap)][step.after.index()].into_iter().enumerate()
                {
                    chances[runs_in][state][(runs + more).min(MOST_RUNS)] += step.chance * chance;
                }
            }
        }
        chances.truncate(rules.run_cap.map_or(1, |_| cap));
        RunExpectancy { chances }
    }

    /// By the runs that are in.
    pub fn by_runs_in(&self, state: BaseOut) -> impl Iterator<Item = &[f64]> {
        self.chances.iter().map(move |table| &table[state.index()][..])
    }

    /// With no run in yet.
    pub fn chances(&self, state: BaseOut) -> &[f64] {
        &self.chances[0][state.index()]
    }

    pub fn mean(&self, state: BaseOut) -> f64 {
        self.chances(state).iter().enumerate().map(|(runs, chance)| runs as f64 * chance).sum()
    }

    pub fn chance_of_scoring(&self, state: BaseOut) -> f64 {
        1.0 - self.chances(state)[0]
    }
}
