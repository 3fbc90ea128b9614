//! The set-up that `value`, `optimize` and `lineup` share.

use super::comparison::{Length, Method, PairedRun, PairedTotals};
use crate::input::{Fault, Result};
use crate::league::{League, TeamIndex};
use crate::rules::Rules;
use crate::run::{Control, Shard, Workers};
use crate::season::Conditions;
use crate::strategy::Strategy;

/// A club to ask questions about, and the means of playing its seasons.
#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub league: &'a League,
    pub rules: &'a Rules,
    pub team: TeamIndex,
    pub workers: &'a Workers,
    pub control: &'a Control,
}

impl Study<'_> {
    /// With the club's own habits as the baseline, and no playoffs.
    pub(super) fn paired(&self, variants: &[Strategy]) -> Result<PairedRun> {
        let (strategies, method) =
            ([&[Strategy::default()], variants].concat(), Method::Replays { with_playoffs: false });
        self.workers.run(|| {
            PairedRun::new(
                self.league,
                self.rules,
                &Conditions::default(),
                self.team,
                &strategies,
                method,
            )
        })
    }

    pub(super) fn play(&self, run: &PairedRun, seed: u64, length: Length) -> Result<PairedTotals> {
        self.control.progress.set_position(0);
        self.control.progress.set_length(length.seasons());
        let totals = run.play(seed, length, Shard::WHOLE, self.workers, self.control);
        if self.control.is_stopped() { Err(Fault::nothing_written().into()) } else { Ok(totals) }
    }
}
