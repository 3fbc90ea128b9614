//! The runs still to come in a half-inning, from each base-out state.
//!
//! It is a Markov chain over the 24 states. With P(s, n) the chance of exactly n more runs from state s:
//!
//! P(s, n) = sum over the steps from s of chance(step) x P(state after it, n - its runs)
//!
//! and P(three out, 0) = 1. Run expectancy is the mean of n.

use std::collections::BTreeMap;

use super::transitions::{ExactMatchup, Steps};
use crate::baseball::{BaseOut, Call, Infield};

/// Runs in one half-inning are followed this far. The last place holds the rest.
pub const MOST_RUNS: usize = 40;

/// What the two managers do in one state: the chance of each call and depth.
pub type CallChances = BTreeMap<(Call, Infield), f64>;

#[derive(Clone, Debug)]
pub struct RunExpectancy {
    /// By state, the chance of each number of runs. The last row is the inning over.
    chances: Vec<[f64; MOST_RUNS + 1]>,
}

impl RunExpectancy {
    /// Every batter is the same.
    pub fn new(
        exact: &mut ExactMatchup<'_>,
        calls: impl Fn(BaseOut) -> CallChances,
    ) -> RunExpectancy {
        let steps_from = |state| {
            let mut steps = Steps::default();
            calls(state).into_iter().for_each(|((call, infield), chance)| {
                steps.blend(&exact.steps(state, call, infield), chance)
            });
            steps
        };
        let steps: Vec<Steps> = BaseOut::all().map(steps_from).collect();
        let mut chances = vec![[0.0; MOST_RUNS + 1]; BaseOut::COUNT + 1];
        chances[BaseOut::COUNT][0] = 1.0;
        // A step with no run makes an out, adds a runner or moves one up, so in this order of states
        // each depends only on those already done.
        let mut order: Vec<_> = BaseOut::all().collect();
        order.sort_by_key(|state| {
            std::cmp::Reverse((state.outs(), state.bases().count(), state.bases().index()))
        });
        for runs in 0..MOST_RUNS {
            for state in &order {
                let then = |step: &super::transitions::Step| {
                    runs.checked_sub(usize::from(step.runs))
                        .map_or(0.0, |more| chances[step.after.index()][more])
                };
                chances[state.index()][runs] = steps[state.index()].mean(then);
            }
        }
        for row in &mut chances {
            row[MOST_RUNS] = (1.0 - row.iter().sum::<f64>()).max(0.0);
        }
        RunExpectancy { chances }
    }

    pub fn chances(&self, state: BaseOut) -> &[f64] {
        &self.chances[state.index()]
    }

    pub fn mean(&self, state: BaseOut) -> f64 {
        self.chances(state).iter().enumerate().map(|(runs, chance)| runs as f64 * chance).sum()
    }

    pub fn chance_of_scoring(&self, state: BaseOut) -> f64 {
        1.0 - self.chances(state)[0]
    }
}
