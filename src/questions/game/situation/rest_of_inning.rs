//! The chance of winning when the real batters finish the inning, and average clubs play the rest of the game.
//!
//! Working back from a batter so late that he hardly ever comes up, with n runs scored since the question:
//!
//! W(batter, state, n) = sum over the ends of his turn of chance x W(next batter, state after it, n + its runs)

use crate::baseball::{BaseOut, Situation};
use crate::expectancy::{Step, Steps, WinExpectancy};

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
                std::array::from_fn(|state| turn[state].mean(|step| rest.after(runs as u8, step)))
            };
            rest.table = (0..MOST_RUNS).map(row).collect();
        }
        rest
    }

    /// With so many runs in since the question.
    pub fn room(&self, runs: u8) -> u8 {
        self.wins.rules().room(self.start.runs.saturating_add(runs))
    }

    /// Once this step has ended the batter's turn. `runs` came in before it.
    pub fn after(&self, runs: u8, step: &Step) -> f64 {
        let Step { after, runs: more, .. } = step.within(self.room(runs));
        let known = self
            .table
            .get(usize::from(runs + more))
            .and_then(|row| row.get(after.index()))
            .copied();
        known.unwrap_or_else(|| self.wins.batting(&self.start.after(after, runs + more)))
    }
}
