//! A league's exact run and win expectancy, and the engine's own figures to check them by.

use rayon::prelude::*;

use super::origin::{Origin, check_count};
use crate::baseball::{BaseOut, Bases, Side, Situation, StreamKey};
use crate::expectancy::{RunExpectancy, WinExpectancy};
use crate::input::{Inputs, Result};
use crate::league::League;
use crate::rules::Rules;
use crate::run::Workers;
use crate::season::AverageLeague;

/// Exact run and win expectancy, for a league's average players.
#[derive(Clone, Debug)]
pub struct Expectancy {
    pub(crate) league: String,
    pub(crate) rules: String,
    pub(crate) innings: u16,
    pub(crate) runs: RunExpectancy,
    pub(crate) wins: WinExpectancy,
    /// By state: the mean runs in simulated half-innings, and its standard error.
    pub(crate) simulated: Option<Vec<[f64; 2]>>,
    pub(crate) origin: Origin,
}

impl Expectancy {
    /// Works it out from the same rulings that play the games.
    pub fn new(league: &League, rules: &Rules) -> Result<Expectancy> {
        let average = AverageLeague::new(league, rules)?;
        Ok(Expectancy {
            league: league.name().to_owned(),
            rules: rules.name.clone(),
            innings: average.engine.rules.innings,
            runs: average.runs(),
            wins: average.wins(),
            simulated: None,
            origin: Origin::new(&[league], rules, Inputs::default()),
        })
    }

    /// As [`Self::new`], with a check: the engine plays this many half-innings from each state.
    pub fn simulated(
        league: &League,
        rules: &Rules,
        count: u64,
        seed: u64,
        threads: Option<usize>,
    ) -> Result<Expectancy> {
        check_count(count, 100_000_000, "half-innings")?;
        let (average, states) =
            (AverageLeague::new(league, rules)?, Vec::from_iter(BaseOut::all()));
        let sample = |&state: &BaseOut| average.sample(state, StreamKey::root(seed), count);
        let simulated =
            Some(Workers::new(threads)?.run(|| states.par_iter().map(sample).collect()));
        Ok(Expectancy { simulated, ..Expectancy::new(league, rules)? })
    }

    /// The mean runs still to come in a half-inning, with bases such as `1_3`. `None` if there is no such state.
    pub fn runs_to_come(&self, bases: &str, outs: u8) -> Option<f64> {
        Bases::parse(bases)
            .filter(|_| outs < 3)
            .map(|bases| self.runs.mean(BaseOut::new(outs, bases)))
    }

    /// `None` if the game would be over.
    pub(crate) fn home_wins(
        &self,
        (inning, batting): (u16, Side),
        home_lead: i32,
        state: BaseOut,
    ) -> Option<f64> {
        let lead = if batting == Side::Home { home_lead } else { -home_lead };
        let situation = Situation { inning, innings: self.innings, batting, lead, state, runs: 0 };
        let chance = self.wins.batting(&situation);
        (!self.wins.rules().is_after_the_end(&situation)).then_some(if batting == Side::Home {
            chance
        } else {
            1.0 - chance
        })
    }
}
