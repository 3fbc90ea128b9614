//! The charts for runners: Advancing on Base Hits, Hit and Run, Pick Off and Sacrifice Fly.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::grid::{self, Key, OUTS};
use crate::baseball::{Base, BaseOut, Bases, Keyword};
use crate::input::{Folder, Result};

/// An extra base that a runner may take on an outfield hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Advance {
    #[strum(serialize = "first_to_third_on_single")]
    FirstToThird,
    #[strum(serialize = "second_to_home_on_single")]
    SecondToHome,
    #[strum(serialize = "first_to_home_on_double")]
    FirstToHome,
}

#[derive(Clone, Debug, Serialize)]
pub struct AdvancingChart(Vec<[u8; 3]>);

impl AdvancingChart {
    pub fn read(folder: &Folder) -> Result<AdvancingChart> {
        let cells = grid::read(
            folder,
            "advancing.csv",
            &[Key::words::<Advance>("advance")],
            &OUTS,
            |row| {
                let die = |text: &str| text.parse().ok().filter(|&die| die <= 6);
                grid::by_outs(|column| {
                    row.parsed(column, "the highest white die that sends him, 0 to 6", die)
                })
            },
        );
        cells.map(AdvancingChart)
    }

    /// The highest white die on which the runner goes.
    #[inline]
    pub fn limit(&self, advance: Advance, outs: u8) -> u8 {
        self.0[advance as usize][usize::from(outs)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum OnContact {
    Hit,
    GroundBall,
    DeepFly,
    ShallowFly,
    PopUp,
    FoulOut,
    Liner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RunnerAction {
    Advance,
    Return,
    DoubledOff,
    #[strum(serialize = "doubled_off_by_T-1")]
    DoubledOffByTopArm,
}

#[derive(Clone, Debug, Serialize)]
pub struct HitAndRunChart(Vec<RunnerAction>);

impl HitAndRunChart {
    pub fn read(folder: &Folder) -> Result<HitAndRunChart> {
        let cells = grid::read(
            folder,
            "hit_and_run.csv",
            &[Key::words::<OnContact>("ball")],
            &["runners"],
            |row| {
                let caught = row.word::<OnContact>("ball")? > OnContact::GroundBall;
                match row.word("runners")? {
                    RunnerAction::Advance if caught => {
                        Err(row.expected("runners", "return, doubled_off or doubled_off_by_T-1"))
                    }
                    RunnerAction::DoubledOff | RunnerAction::DoubledOffByTopArm if !caught => {
                        Err(row.expected("runners", "advance or return"))
                    }
                    running => Ok(running),
                }
            },
        );
        cells.map(HitAndRunChart)
    }

    pub fn runners(&self, ball: OnContact) -> RunnerAction {
        self.0[ball as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Thrower {
    LeftHander,
    RightHander,
    #[strum(serialize = "SD_catcher")]
    SuperiorCatcher,
    Catcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum PickOff {
    Safe,
    #[strum(serialize = "out-1B")]
    OutAtFirst,
    #[strum(serialize = "out-2B")]
    OutAtSecond,
    #[strum(serialize = "out-3B")]
    OutAtThird,
    #[strum(serialize = "E-1")]
    PitcherError,
    #[strum(serialize = "E-2")]
    CatcherError,
}

impl PickOff {
    pub fn runner_out(self) -> Option<Base> {
        match self {
            PickOff::OutAtFirst => Some(Base::First),
            PickOff::OutAtSecond => Some(Base::Second),
            PickOff::OutAtThird => Some(Base::Third),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct PickOffChart(Vec<[PickOff; 3]>);

impl PickOffChart {
    pub fn read(folder: &Folder) -> Result<PickOffChart> {
        let occupied = vec!["1__", "_2_", "12_", "__3", "1_3", "_23", "123"];
        let keys = [Key::words::<Thrower>("thrower"), Key::Column("bases", occupied)];
        let cells = grid::read(folder, "pick_off.csv", &keys, &OUTS, |row| {
            let bases = row.parsed("bases", "bases such as 1_3", Bases::parse)?;
            grid::by_outs(|column| match row.word::<PickOff>(column)? {
                result if result.runner_out().is_none_or(|base| bases.has(base)) => Ok(result),
                _ => Err(row.expected(
                    column,
                    &format!("an out at an occupied base ({bases}), or {}", PickOff::Safe.word()),
                )),
            })
        });
        cells.map(PickOffChart)
    }

    /// Needs a runner.
    pub fn result(&self, thrower: Thrower, state: BaseOut) -> PickOff {
        self.0[thrower as usize * 7 + state.bases().index() - 1][usize::from(state.outs())]
    }
}

/// What becomes of a runner who thinks of an extra base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RunnerResult {
    Safe,
    Out,
    Holds,
}

impl RunnerResult {
    pub const ALL: [RunnerResult; 3] = [RunnerResult::Safe, RunnerResult::Out, RunnerResult::Holds];
}

#[derive(Clone, Debug, Serialize)]
pub struct SacrificeFlyChart(Vec<[RunnerResult; 2]>);

impl SacrificeFlyChart {
    pub fn read(folder: &Folder) -> Result<SacrificeFlyChart> {
        let keys = [Key::Column("ball", vec!["shallow_fly", "deep_fly"]), Key::die("white")];
        let cells =
            grid::read(folder, "sacrifice_fly.csv", &keys, &["runner", "against_T-1"], |row| {
                Ok([row.word("runner")?, row.word("against_T-1")?])
            });
        cells.map(SacrificeFlyChart)
    }

    pub fn result(&self, deep: bool, white: u8, top_arm: bool) -> RunnerResult {
        self.0[usize::from(deep) * 6 + usize::from(white - 1)][usize::from(top_arm)]
    }
}
