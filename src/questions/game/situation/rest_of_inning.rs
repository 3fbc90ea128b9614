//! The chance of winning when the real batters finish the inning, and average clubs play the rest of the game.
//!
//! Working back from a batter so late that he hardly ever comes up, with n runs scored since the question:
//!
//! W(batter, state, n) = sum over the ends of his turn of chance x W(next batter, state after it, n + its runs)

use crate::baseball::{BaseOut, Situation};
use crate::expectancy::{Steps, WinExpectancy};

/// Past this many batters, or runs, the inning is left to average men.
const MOST_BATTERS: usize = 36;
const MOST_RUNS: usize = 24;

pub struct RestOfInning<'a> {
    wins: &'a WinExpectancy,
    start: Situation,
    /// With the man on deck at bat, by runs and state.
    table: Vec<[f64; BaseOut::COUNT]>,
}

impl<'a> RestOfInning<'a> {
    /// `turns` has each batter's from every state, the man on deck first.
    pub fn new(
        wins: &'a WinExpectancy,
        start: Situation,
        turns: &[Vec<Steps>],
    ) -> RestOfInning<'a> {
        let mut rest = RestOfInning { wins, start, table: Vec::new() };
        for turn in (0..MOST_BATTERS).rev().map(|batter| &turns[batter % turns.len()]) {
            let row = |runs: usize| {
                std::array::from_fn(|state| {
                    turn[state].mean(|step| rest.value(step.after, runs + usize::from(step.runs)))
                })
            };
            rest.table = (0..MOST_RUNS).map(row).collect();
        }
        rest
    }

    /// Once the batter's turn is over, with so many runs in.
    pub fn value(&self, state: BaseOut, runs: usize) -> f64 {
        let known = self.table.get(runs).and_then(|row| row.get(state.index())).copied();
        known.unwrap_or_else(|| {
            self.wins.batting(&Situation {
                state,
                lead: self.start.lead + runs as i32,
                ..self.start
            })
        })
    }
}
