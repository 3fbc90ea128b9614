//! The charts for runners: Advancing on Base Hits, Hit and Run, Pick Off and Sacrifice Fly.

use super::grid::{self, Key, OUTS};
use crate::baseball::{Base, BaseOut, Bases, Word, words};
use crate::fault::Result;
use crate::files::Folder;

words! {
    /// An extra base that a runner may take on an outfield hit.
    pub enum Advance {
        FirstToThird = "first_to_third_on_single",
        SecondToHome = "second_to_home_on_single",
        FirstToHome = "first_to_home_on_double",
    }
}

#[derive(Clone, Debug)]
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

words! {
    pub enum OnContact {
        Hit = "hit",
        GroundBall = "ground_ball",
        DeepFly = "deep_fly",
        ShallowFly = "shallow_fly",
        PopUp = "pop_up",
        FoulOut = "foul_out",
        Liner = "liner",
    }
}

words! {
    pub enum Running {
        Advance = "advance",
        Return = "return",
        DoubledOff = "doubled_off",
        DoubledOffByTopArm = "doubled_off_by_T-1",
    }
}

#[derive(Clone, Debug)]
pub struct HitAndRunChart(Vec<Running>);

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
                    Running::Advance if caught => {
                        Err(row.expected("runners", "return, doubled_off or doubled_off_by_T-1"))
                    }
                    Running::DoubledOff | Running::DoubledOffByTopArm if !caught => {
                        Err(row.expected("runners", "advance or return"))
                    }
                    running => Ok(running),
                }
            },
        );
        cells.map(HitAndRunChart)
    }

    pub fn runners(&self, ball: OnContact) -> Running {
        self.0[ball as usize]
    }
}

words! {
    pub enum Thrower {
        LeftHander = "left_hander",
        RightHander = "right_hander",
        SuperiorCatcher = "SD_catcher",
        Catcher = "catcher",
    }
}

words! {
    pub enum PickOff {
        Safe = "safe",
        OutAtFirst = "out-1B",
        OutAtSecond = "out-2B",
        OutAtThird = "out-3B",
        PitcherError = "E-1",
        CatcherError = "E-2",
    }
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

#[derive(Clone, Debug)]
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

words! {
    /// What becomes of a runner who thinks of an extra base.
    pub enum Tag { Safe = "safe", Out = "out", Holds = "holds" }
}

impl Tag {
    pub const ALL: [Tag; 3] = [Tag::Safe, Tag::Out, Tag::Holds];
}

#[derive(Clone, Debug)]
pub struct SacrificeFlyChart(Vec<[Tag; 2]>);

impl SacrificeFlyChart {
    pub fn read(folder: &Folder) -> Result<SacrificeFlyChart> {
        let keys = [Key::Column("ball", vec!["shallow_fly", "deep_fly"]), Key::die("white")];
        let cells =
            grid::read(folder, "sacrifice_fly.csv", &keys, &["runner", "against_T-1"], |row| {
                Ok([row.word("runner")?, row.word("against_T-1")?])
            });
        cells.map(SacrificeFlyChart)
    }

    pub fn result(&self, deep: bool, white: u8, top_arm: bool) -> Tag {
        self.0[usize::from(deep) * 6 + usize::from(white - 1)][usize::from(top_arm)]
    }
}
