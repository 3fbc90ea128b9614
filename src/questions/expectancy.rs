//! A league's exact run and win expectancy, and the engine's own figures to check them by.

use rayon::prelude::*;

use crate::baseball::{BaseOut, Side, Situation, StreamKey};
use crate::expectancy::{RunExpectancy, WinExpectancy};
use crate::run::Workers;
use crate::season::AverageLeague;

#[derive(Clone, Debug)]
pub struct ExpectancyTables {
    pub innings: u16,
    pub runs: RunExpectancy,
    wins: WinExpectancy,
    /// By state: the mean runs in simulated half-innings, and its standard error.
    pub simulated: Option<Vec<[f64; 2]>>,
}

impl ExpectancyTables {
    pub fn new(average: &AverageLeague) -> ExpectancyTables {
        ExpectancyTables {
            innings: average.engine.rules.innings,
            runs: average.runs(),
            wins: average.wins(),
            simulated: None,
        }
    }

    /// Has the engine play this many half-innings from each state.
    pub fn simulate(&mut self, average: &AverageLeague, seed: u64, count: u64, workers: &Workers) {
        let states = Vec::from_iter(BaseOut::all());
        let sample = |&state: &BaseOut| average.sample(state, StreamKey::root(seed), count);
        self.simulated = Some(workers.run(|| states.par_iter().map(sample).collect()));
    }

    /// `None` if the game would be over.
    pub fn home_wins(
        &self,
        (inning, batting): (u16, Side),
        home_lead: i32,
        state: BaseOut,
    ) -> Option<f64> {
        let lead = if batting == Side::Home { home_lead } else { -home_lead };
        let situation = Situation { inning, innings: self.innings, batting, lead, state };
        let chance = self.wins.batting(&situation);
        (!situation.is_after_the_end()).then_some(if batting == Side::Home {
            chance
        } else {
            1.0 - chance
        })
    }
}
