//! [`Weights::outcome`] in vectors and with no branch, for speed. Nothing is decided here, and a
//! property test checks that the two agree.
//!
//! The comparisons that settle a swing are made at once, and a table turns their answers into the outcome.

use std::ops::Mul;

use wide::{CmpLt, f32x4};

use super::matchup::{ChartLimits, Reading, Weights};
use super::outcome::OutcomeCode;
use crate::baseball::Component::{self, *};
use crate::baseball::{Event, Keyword, PlateDice, Roll};

/// In pairs, lane by lane: one comparison tells each of the first from its partner in the second.
const LANES: [[Component; 4]; 2] =
    [[Single, Double, Strikeout, Walk], [HomeRun, Triple, InPlayOut, HitByPitch]];
const _: () = assert!(Component::COUNT == 8, "a new component needs a lane, and a comparison");

#[derive(Clone, Copy, Debug)]
pub struct PackedWeights {
    first_of_pair: f32x4,
    second_of_pair: f32x4,
}

impl From<Weights> for PackedWeights {
    fn from(weights: Weights) -> PackedWeights {
        let [first_of_pair, second_of_pair] =
            LANES.map(|lanes| lanes.map(|component| weights[component]).into());
        PackedWeights { first_of_pair, second_of_pair }
    }
}

impl From<PackedWeights> for Weights {
    #[inline(always)]
    fn from(packed: PackedWeights) -> Weights {
        let lanes = [packed.first_of_pair.to_array(), packed.second_of_pair.to_array()];
        let mut weights = [0.0; Component::COUNT];
        for place in 0..Component::COUNT {
            weights[LANES[place / 4][place % 4] as usize] = lanes[place / 4][place % 4];
        }
        Weights(weights)
    }
}

impl Mul for PackedWeights {
    type Output = PackedWeights;

    #[inline]
    fn mul(self, other: PackedWeights) -> PackedWeights {
        PackedWeights {
            first_of_pair: self.first_of_pair * other.first_of_pair,
            second_of_pair: self.second_of_pair * other.second_of_pair,
        }
    }
}

impl PackedWeights {
    #[inline(always)]
    pub fn read(self, dice: &PlateDice) -> Reading {
        let pairs = self.first_of_pair + self.second_of_pair;
        let [singles_or_home_runs, doubles_or_triples, outs, _] = pairs.to_array();
        let hits = singles_or_home_runs + doubles_or_triples;
        let swings = hits + outs;

        let [kind_check, pair_check, second, first] = dice.units().to_array();
        let is_a_hit = ((second * swings < hits) | (second < ChartLimits::FEWEST_HITS))
            & (second < ChartLimits::MOST_HITS);
        let is_first_pair = pair_check * hits < singles_or_home_runs;
        let is_first_of_pair =
            (f32x4::splat(kind_check) * pairs).cmp_lt(self.first_of_pair).move_mask();
        let answers = is_first_of_pair as usize % 8
            + 8 * usize::from(is_first_pair)
            + 16 * usize::from(is_a_hit);

        let OutcomeRange { first_code, codes, skip } = OUTCOME_RANGES[answers];
        let place = u64::from(dice.second().0.wrapping_shl(skip.into())) * u64::from(codes);
        let [walk, hit_by_pitch] =
            [self.first_of_pair.to_array()[3], self.second_of_pair.to_array()[3]];
        let swing = OutcomeCode(first_code + (place >> 32) as u16);
        Reading { first, walk, hit_by_pitch, swings, swing }
    }
}

/// The outcomes that some answers leave, among which the Second Roll chooses.
#[derive(Clone, Copy)]
struct OutcomeRange {
    first_code: u16,
    codes: u8,
    /// Bits of the roll to pass over. A hit has used the high ones, and its fresh dice are the low.
    skip: u8,
}

/// By the answers of [`PackedWeights::read`], a bit for each.
static OUTCOME_RANGES: [OutcomeRange; 32] = {
    let mut ranges = [OutcomeRange { first_code: 0, codes: 0, skip: 0 }; 32];
    let mut answers = 0;
    while answers < ranges.len() {
        let [single, double, strikeout] = [answers & 1 != 0, answers & 2 != 0, answers & 4 != 0];
        let [first_pair, hit] = [answers & 8 != 0, answers & 16 != 0];
        let kind = match (first_pair, single, double) {
            (true, true, _) => Event::Single,
            (true, false, _) => Event::HomeRun,
            (false, _, true) => Event::Double,
            (false, _, false) => Event::Triple,
        };
        let (first_code, codes, skip) = match hit {
            true => (OutcomeCode::HITS + 36 * kind as u16, 36, 16),
            _ if strikeout => (OutcomeCode::STRIKEOUT, 1, 0),
            _ => (0, Roll::COUNT as u8, 0),
        };
        ranges[answers] = OutcomeRange { first_code, codes, skip };
        answers += 1;
    }
    ranges
};
