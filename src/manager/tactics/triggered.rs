//! The managers' rolls before a plate appearance, and the tactics that they trigger.

use super::tendencies::{RolledTactic, TacticInputs, Tendencies};
use crate::baseball::Keyword;

/// A roll is one of this many equal chances.
pub const ROLL_SIDES: f32 = 65_536.0;
/// One for each tactic, and the last for choosing between two kinds of squeeze.
pub const ROLLS: usize = 8;
/// Each 16-bit half of the random number gives four rolls: itself times each of these, with the overflow
/// dropped. They scramble it, so that the rolls are as good as independent.
pub const ROLL_MULTIPLIERS: [u16; 4] = [1, 25_173, 12_345, 54_509];

const _: () = assert!(
    RolledTactic::COUNT < ROLLS,
    "a new tactic needs a roll: see \"Adding a tactic\" in docs/plate-appearance.md"
);

/// The managers' random number for one plate appearance.
///
/// Each tactic takes its own roll from it, so that changing one tactic leaves the others' choices alone.
#[derive(Clone, Copy, Debug)]
pub struct TacticRolls(pub u32);

impl TacticRolls {
    /// From 0 up to [`ROLL_SIDES`].
    fn nth(self, place: usize) -> f32 {
        let half = (self.0 >> (16 * (place / ROLL_MULTIPLIERS.len()))) as u16;
        f32::from(half.wrapping_mul(ROLL_MULTIPLIERS[place % ROLL_MULTIPLIERS.len()]))
    }

    /// Whether the tactic's roll comes up under this chance.
    pub fn passes(self, tactic: RolledTactic, chance: f32) -> bool {
        self.nth(tactic as usize) < chance * ROLL_SIDES
    }

    /// The tactic's roll, from 0 up to 1.
    pub fn unit(self, tactic: RolledTactic) -> f32 {
        self.nth(tactic as usize) / ROLL_SIDES
    }

    /// A roll that is no tactic's.
    pub fn spare_passes(self, chance: f32) -> bool {
        self.nth(ROLLS - 1) >= (1.0 - chance) * ROLL_SIDES
    }
}

/// The tactics whose rolls passed: a bit for each, and the last bit if a strategy must be consulted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TriggeredTactics(pub u8);

impl TriggeredTactics {
    pub fn new(
        tendencies: &Tendencies,
        at: &TacticInputs<'_>,
        rolls: TacticRolls,
    ) -> TriggeredTactics {
        let passed = RolledTactic::values()
            .filter(|&tactic| rolls.passes(tactic, tendencies.chance(tactic, at)));
        let consults = at.batting.consults_strategy || at.fielding.consults_strategy;
        TriggeredTactics(
            passed.map(|tactic| 1 << tactic as u8).sum::<u8>() | u8::from(consults) << (ROLLS - 1),
        )
    }

    /// False on most plate appearances, when neither manager has anything to decide.
    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, tactic: RolledTactic) -> bool {
        self.0 >> tactic as u8 & 1 != 0
    }

    /// Whether either manager has rules of his own, or goes by win expectancy.
    #[inline]
    pub fn consults_strategy(self) -> bool {
        self.0 >> (ROLLS - 1) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_from_the_same_half_are_as_good_as_independent() {
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            for limit in [2_048.0, 8_192.0, 32_768.0] {
                let all = (0..=0xFFFF).map(TacticRolls);
                let both = all.filter(|rolls| rolls.nth(a) < limit && rolls.nth(b) < limit).count();
                let expected = limit * limit / ROLL_SIDES;
                assert!((both as f32 / expected - 1.0).abs() < 0.04, "{a} {b} {limit}: {both}");
            }
        }
    }
}
