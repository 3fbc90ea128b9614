//! [`Weights::outcome`] in vectors and with no branch, for speed. Nothing is decided here, and a
//! property test checks that the two agree.
//!
//! All eight of its comparisons are made at once, and a table turns the eight answers into the outcome.

use std::ops::Mul;

use wide::{CmpLt, f32x4};

use super::matchup::{ChartLimits, Weights};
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
    #[inline]
    fn from(packed: PackedWeights) -> Weights {
        let mut weights = [0.0; Component::COUNT];
        for (components, vector) in
            LANES.into_iter().zip([packed.first_of_pair, packed.second_of_pair])
        {
            components
                .into_iter()
                .zip(vector.to_array())
                .for_each(|(component, weight)| weights[component as usize] = weight);
        }
        Weights::from_fn(|component| weights[component as usize])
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

/// In the lanes of [`PlateDice::units`]: the last two are for a hit and a free pass.
#[derive(Clone, Copy, Debug)]
pub struct PackedLimits {
    always_below: f32x4,
    never_from: f32x4,
}

impl From<ChartLimits> for PackedLimits {
    #[inline]
    fn from(limits: ChartLimits) -> PackedLimits {
        PackedLimits {
            always_below: [0.0, 0.0, ChartLimits::FEWEST_HITS, 0.0].into(),
            never_from: [0.0, 1.0, ChartLimits::MOST_HITS, limits.most_free_passes].into(),
        }
    }
}

impl PackedWeights {
    #[inline(always)]
    pub fn outcome(self, limits: &PackedLimits, dice: &PlateDice) -> OutcomeCode {
        // Running sums of the pairs end with the hits, the swings and the total: what each roll is a share of.
        let pairs = self.first_of_pair + self.second_of_pair;
        let [singles_or_home_runs, doubles_or_triples, outs, free_passes] = pairs.to_array();
        let partly = pairs + f32x4::from([0.0, singles_or_home_runs, doubles_or_triples, outs]);
        let sums = partly + f32x4::from([0.0, 0.0, partly.to_array()[0], partly.to_array()[1]]);
        let [first_pair, hits, _, total] = sums.to_array();

        let units = dice.units();
        let [kind_check, _, _, first] = units.to_array();
        let which_pair =
            (units * sums).cmp_lt(f32x4::from([first_pair, first_pair, hits, free_passes]));
        let which_pair =
            (which_pair | units.cmp_lt(limits.always_below)) & units.cmp_lt(limits.never_from);
        let is_first_of_pair = (f32x4::from([kind_check, kind_check, kind_check, first])
            * f32x4::from([singles_or_home_runs, doubles_or_triples, outs, total]))
        .cmp_lt(self.first_of_pair);

        let OutcomeRange { first_code, codes, skip } = OUTCOME_RANGES
            [(which_pair.move_mask() << 4 | is_first_of_pair.move_mask()) as usize % 256];
        let place = u64::from(dice.second().0.wrapping_shl(skip.into())) * u64::from(codes);
        OutcomeCode(first_code + (place >> 32) as u16)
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

/// By the answers of [`PackedWeights::outcome`], a bit for each lane.
static OUTCOME_RANGES: [OutcomeRange; 256] = {
    let mut ranges = [OutcomeRange { first_code: 0, codes: 0, skip: 0 }; 256];
    let mut answers = 0;
    while answers < ranges.len() {
        let [single, double, strikeout, walk] =
            [answers & 1 != 0, answers & 2 != 0, answers & 4 != 0, answers & 8 != 0];
        let [first_pair, hit, pass] = [answers & 32 != 0, answers & 64 != 0, answers & 128 != 0];
        let kind = match (first_pair, single, double) {
            (true, true, _) => Event::Single,
            (true, false, _) => Event::HomeRun,
            (false, _, true) => Event::Double,
            (false, _, false) => Event::Triple,
        };
        let (first_code, codes, skip) = match (pass, hit) {
            (true, _) => (OutcomeCode::WALK + !walk as u16, 1, 0),
            (_, true) => (OutcomeCode::HITS + 36 * kind as u16, 36, 16),
            _ if strikeout => (OutcomeCode::STRIKEOUT, 1, 0),
            _ => (0, Roll::COUNT as u8, 0),
        };
        ranges[answers] = OutcomeRange { first_code, codes, skip };
        answers += 1;
    }
    ranges
};
