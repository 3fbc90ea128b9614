//! The tactics that are rolled for before each plate appearance, and the managers' rolls.

use std::array::from_fn;

use strum::{EnumMessage, IntoStaticStr, VariantArray};
use wide::f32x4;

use crate::baseball::Keyword;

/// A tactic that gets a roll of its own before each plate appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum RolledTactic {
    /// A sacrifice or a squeeze, as the bases allow.
    Bunt,
    IntentionalWalk,
    PinchHit,
    HitAndRun,
    Steal,
    PinchRun,
    InfieldIn,
}

impl RolledTactic {
    /// Whether the player's factor is the runner's, and not the batter's.
    pub const fn is_about_the_runner(self) -> bool {
        matches!(self, RolledTactic::Steal | RolledTactic::PinchRun | RolledTactic::InfieldIn)
    }
}

/// A roll is one of this many equal chances.
pub const ROLL_SIDES: f32 = 65_536.0;

/// One for each tactic, and the last for choosing between two kinds of squeeze.
pub const ROLLS: usize = 8;

/// Each 16-bit half of the random number gives four rolls: itself times each of these, with the overflow
/// dropped. They scramble it, so that the rolls are as good as independent.
pub const ROLL_MULTIPLIERS: [u16; 4] = [1, 25_173, 12_345, 54_509];

const _: () = assert!(
    RolledTactic::COUNT < ROLLS,
    "a new tactic needs a roll: see \"A tactic\" in docs/architecture.md"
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

/// `tendency_vectors.rs` works on so many tactics at once.
pub const LANES: usize = 4;

const _: () = {
    assert!(ROLLS == 2 * LANES, "there are two vectors, with a lane for each roll");
    let mut place = 0;
    while place < RolledTactic::COUNT {
        let is_in_its_vector =
            RolledTactic::VARIANTS[place].is_about_the_runner() == (place >= LANES);
        assert!(is_in_its_vector, "the first four tactics must be those about the batter");
        place += 1;
    }
};

/// A factor for each tactic about the batter.
#[inline(always)]
pub fn batter_lanes(factor: impl Fn(RolledTactic) -> f32) -> f32x4 {
    from_fn::<_, LANES, _>(|lane| factor(RolledTactic::VARIANTS[lane])).into()
}

/// A factor for each tactic about the runner, and then `last`.
#[inline(always)]
pub fn runner_lanes(factor: impl Fn(RolledTactic) -> f32, last: f32) -> f32x4 {
    let lane = |lane| match RolledTactic::VARIANTS.get(LANES + lane) {
        Some(&tactic) => factor(tactic),
        None if lane + 1 == LANES => last,
        None => 0.0,
    };
    from_fn::<_, LANES, _>(lane).into()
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
