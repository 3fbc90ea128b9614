//! `tendencies.rs` and `triggered.rs` in vectors, for speed. Nothing is decided here: every number comes
//! from their functions, and a property test checks that the two agree.
//!
//! Each [`RolledTactic`] has a lane, in the order of the enum. The first vector has those about the
//! batter and the second those about the runner. The last lane is 1 if a strategy must be consulted.

use std::array::from_fn;
use std::ops::Mul;
use std::sync::Arc;

use wide::{CmpLt, f32x4, i16x8, i32x4, u32x4};

use super::rolls::{
    LANES, ROLL_MULTIPLIERS, ROLL_SIDES, RolledTactic, TacticRolls, batter_lanes, runner_lanes,
};
use super::tendencies::{Phase, Tendencies, WIDEST_LEAD, manager_factor};
use super::triggered::TriggeredTactics;
use crate::baseball::BaseOut;
use crate::manager::card::PlatoonSplit;
use crate::manager::club::Club;

const LEADS: usize = 2 * WIDEST_LEAD as usize + 1;

/// One factor of every tactic's chance.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct TacticFactors {
    /// For a position player at bat, and for a pitcher.
    batter: [f32x4; 2],
    runner: f32x4,
}

impl Mul for TacticFactors {
    type Output = TacticFactors;

    #[inline(always)]
    fn mul(self, other: TacticFactors) -> TacticFactors {
        TacticFactors {
            batter: [0, 1].map(|kind| self.batter[kind] * other.batter[kind]),
            runner: self.runner * other.runner,
        }
    }
}

impl TacticFactors {
    /// `factor` is told whether a pitcher is batting.
    #[inline(always)]
    fn new(factor: impl Fn(RolledTactic, bool) -> f32, last: f32) -> TacticFactors {
        TacticFactors {
            batter: [
                batter_lanes(|tactic| factor(tactic, false)),
                batter_lanes(|tactic| factor(tactic, true)),
            ],
            runner: runner_lanes(|tactic| factor(tactic, false), last),
        }
    }

    #[inline]
    pub fn of_managers(batting: &Club, fielding: &Club) -> TacticFactors {
        let consults = batting.consults_strategy | fielding.consults_strategy;
        TacticFactors::new(
            |tactic, _| manager_factor(tactic, batting, fielding),
            f32::from(consults),
        )
    }

    /// For a state's factors. `others` are the score's and the managers'.
    #[inline(always)]
    pub fn triggered(
        &self,
        others: &TacticFactors,
        batter: &PlatoonSplit,
        pitcher_batting: bool,
        runner: f32x4,
        rolls: TacticRolls,
    ) -> TriggeredTactics {
        let (kind, [batters_rolls, runners_rolls]) =
            (usize::from(pitcher_batting), roll_lanes(rolls));
        let about_batter = self.batter[kind] * others.batter[kind] * batter.tactic_factors;
        let about_runner = self.runner * others.runner * runner;
        let passed = batters_rolls.cmp_lt(about_batter).move_mask()
            | runners_rolls.cmp_lt(about_runner).move_mask() << LANES;
        TriggeredTactics(passed as u8)
    }
}

#[inline(always)]
fn roll_lanes(rolls: TacticRolls) -> [f32x4; 2] {
    let multipliers = i16x8::from(from_fn(|lane| ROLL_MULTIPLIERS[lane / 2] as i16));
    let halves: u32x4 =
        bytemuck::cast(bytemuck::cast::<_, i16x8>(u32x4::splat(rolls.0)) * multipliers);
    [halves & u32x4::splat(0xFFFF), halves >> 16_u32]
        .map(|rolls| bytemuck::cast::<_, i32x4>(rolls).round_float())
}

/// By state, padded so that a look-up needs no test of its bounds. The factors are out of [`ROLL_SIDES`].
type ByState = [TacticFactors; BaseOut::COUNT.next_power_of_two()];

/// For one inning.
#[derive(Clone, Debug)]
pub struct TendencyVectors {
    /// Innings that have the same share them, so that fewer are in the cache.
    pub by_state: Arc<ByState>,
    by_lead: [TacticFactors; LEADS],
}

impl TendencyVectors {
    /// For each of these innings, numbered as if the game were of nine.
    pub fn by_inning(
        tendencies: &Tendencies,
        innings: impl Iterator<Item = i32>,
    ) -> Vec<TendencyVectors> {
        let by_state = [false, true].map(|is_late| {
            let mut row = ByState::default();
            for state in BaseOut::all() {
                let factor = |tactic, pitcher| {
                    tendencies.state_factor(tactic, state, is_late, pitcher) * ROLL_SIDES
                };
                row[state.index()] = TacticFactors::new(factor, ROLL_SIDES);
            }
            Arc::new(row)
        });
        let vectors = |phase: Phase| TendencyVectors {
            by_state: Arc::clone(&by_state[usize::from(phase.is_late())]),
            by_lead: from_fn(|place| {
                let lead = place as i32 - WIDEST_LEAD;
                TacticFactors::new(
                    |tactic, pitcher| tendencies.timing_factor(tactic, phase, lead, pitcher),
                    1.0,
                )
            }),
        };
        innings.map(Phase::of).map(vectors).collect()
    }

    #[inline(always)]
    pub fn at_lead(&self, lead: i32) -> TacticFactors {
        self.by_lead[(lead.clamp(-WIDEST_LEAD, WIDEST_LEAD) + WIDEST_LEAD) as usize]
    }
}
