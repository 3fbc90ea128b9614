//! The seasons that `value`, `optimize` and `lineup` play.

use crate::input::Inputs;
use crate::input::{Fault, Result};
use crate::league::{League, TeamIndex};
use crate::questions::comparison::{Length, Method, PairedRun, PairedTotals};
use crate::questions::origin::Origin;
use crate::rules::Rules;
use crate::run::{Control, Shard, Workers};
use crate::season::Conditions;
use crate::strategy::Strategy;

/// A club to ask questions about, and the means of playing its seasons.
pub struct StudyRun<'a> {
    pub league: &'a League,
    pub rules: &'a Rules,
    pub team: TeamIndex,
    pub conditions: &'a Conditions,
    pub inputs: &'a Inputs,
    pub workers: Workers,
    pub control: &'a Control,
}

impl StudyRun<'_> {
    pub fn origin(&self, warnings: Vec<String>) -> Origin {
        Origin::new(
            &[self.league],
            self.rules,
            Inputs {
                warnings: [self.inputs.warnings.clone(), warnings].concat(),
                files: self.inputs.files.clone(),
            },
        )
    }

    /// With the club's own habits as the baseline, and no playoffs.
    pub fn paired(&self, variants: &[Strategy]) -> Result<PairedRun> {
        let (strategies, method) =
            ([&[Strategy::default()], variants].concat(), Method::Reruns { with_playoffs: false });
        self.workers.run(|| {
            PairedRun::new(self.league, self.rules, self.conditions, self.team, &strategies, method)
        })
    }

    pub fn play(&self, run: &PairedRun, seed: u64, length: Length) -> Result<PairedTotals> {
        let totals = run.play(seed, length, Shard::WHOLE, &self.workers, self.control);
        if self.control.is_stopped() { Err(Fault::nothing_written().into()) } else { Ok(totals) }
    }
}
