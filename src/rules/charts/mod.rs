//! The printed charts, read from CSV, checked for gaps and overlaps, and laid out flat.

mod bunts;
mod double_play;
mod first_roll;
mod grid;
mod infield_in;
mod notation;
mod running;
mod second_roll;

pub(crate) use bunts::{BuntCharts, BuntFailure, BuntTry, LeadRunner, SqueezeResult};
pub(crate) use double_play::DoublePlay;
pub(crate) use first_roll::{FirstRollChart, Signal};
pub(crate) use infield_in::DrawnIn;
pub(crate) use notation::Throw;
pub(crate) use running::{Advance, OnContact, PickOff, RunnerAction, RunnerResult, Thrower};
pub(crate) use second_roll::{Contact, OutCell};

use serde::Serialize;

use crate::input::{Error, Folder, Result};
use bunts::SqueezeChart;
use double_play::DoublePlayChart;
use infield_in::InfieldChart;
use running::{AdvancingChart, HitAndRunChart, PickOffChart, SacrificeFlyChart};
use second_roll::SecondRollChart;

#[derive(Clone, Debug, Serialize)]
pub struct Charts {
    pub first_roll: FirstRollChart,
    pub second_roll: SecondRollChart,
    pub infield: InfieldChart,
    pub advancing: AdvancingChart,
    pub hit_and_run: HitAndRunChart,
    pub double_play: DoublePlayChart,
    pub pick_off: PickOffChart,
    pub sacrifice_fly: SacrificeFlyChart,
    pub squeeze: SqueezeChart,
    pub bunt: BuntCharts,
}

impl Charts {
    pub fn read(folder: &Folder) -> Result<Charts> {
        let mut faults = Error::default();
        let first_roll = faults.keep(FirstRollChart::read(folder));
        let second_roll = faults.keep(SecondRollChart::read(folder));
        let infield = faults.keep(InfieldChart::read(folder));
        let advancing = faults.keep(AdvancingChart::read(folder));
        let hit_and_run = faults.keep(HitAndRunChart::read(folder));
        let double_play = faults.keep(DoublePlayChart::read(folder));
        let pick_off = faults.keep(PickOffChart::read(folder));
        let sacrifice_fly = faults.keep(SacrificeFlyChart::read(folder));
        let squeeze = faults.keep(SqueezeChart::read(folder));
        let bunt = faults.keep(BuntCharts::read(folder));
        let assemble = || {
            Some(Charts {
                first_roll: first_roll?,
                second_roll: second_roll?,
                infield: infield?,
                advancing: advancing?,
                hit_and_run: hit_and_run?,
                double_play: double_play?,
                pick_off: pick_off?,
                sacrifice_fly: sacrifice_fly?,
                squeeze: squeeze?,
                bunt: bunt?,
            })
        };
        faults.or_some(assemble())
    }
}
