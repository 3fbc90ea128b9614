//! What the managers are moved to do by habit: every tactic's chance, tested at once.

use wide::{CmpLt, f32x4, i16x8, i32x4, u32x4};

use super::{Card, Club, Stance, Tactic, Tendency};

/// The managers' random numbers for one plate appearance.
///
/// Each lane of a tendency has its own, so that changing one tactic leaves the others' choices alone.
#[derive(Clone, Copy, Debug)]
pub struct Whims(pub u32);

impl Whims {
    /// Each half of the number gives four whims of 16 bits, as steps of a congruential generator.
    #[inline(always)]
    pub(super) fn lanes(self) -> [f32x4; 2] {
        const STEPS: [i16; 8] = [1, 1, 25_173, 25_173, 12_345, 12_345, -11_027, -11_027];
        let halves = bytemuck::cast::<_, i16x8>(u32x4::splat(self.0)) * i16x8::from(STEPS);
        let halves: u32x4 = bytemuck::cast(halves);
        [halves & u32x4::splat(0xFFFF), halves >> 16_u32]
            .map(|whims| bytemuck::cast::<_, i32x4>(whims).round_float())
    }

    /// A coin that no tactic looks at.
    pub(super) fn coin(self) -> bool {
        self.lanes()[1].to_array()[3] >= 32_768.0
    }
}

impl Tendency {
    /// Both managers' factor while one side bats. With `thinking` there is always an impulse, so that
    /// no turn is taken for a plain one.
    #[inline]
    pub fn of_managers(batting: &Club, fielding: &Club, thinking: bool) -> Tendency {
        let at_the_plate = [
            batting.eagerness_to_bunt(),
            fielding.eagerness(Tactic::IntentionalWalk),
            batting.eagerness(Tactic::PinchHit),
            batting.eagerness(Tactic::HitAndRun),
        ];
        let on_the_bases = [
            batting.eagerness(Tactic::Steal),
            batting.pinch_run,
            fielding.eagerness(Tactic::InfieldIn),
            f32::from(thinking),
        ];
        Tendency { at_the_plate: [at_the_plate.into(); 2], on_the_bases: on_the_bases.into() }
    }

    /// With the other factors, for this batter and this runner.
    #[inline(always)]
    pub fn leanings(
        &self,
        others: &Tendency,
        batter: &Stance,
        is_pitcher: bool,
        runner: &Card,
    ) -> Leanings {
        let kind = usize::from(is_pitcher);
        Leanings([
            self.at_the_plate[kind] * others.at_the_plate[kind] * batter.invites,
            self.on_the_bases * others.on_the_bases * runner.running,
        ])
    }
}

/// The chance of each [`Impulse`] before one pitch, out of 65,536.
#[derive(Clone, Copy, Debug)]
pub struct Leanings(pub(super) [f32x4; 2]);

impl Leanings {
    #[inline(always)]
    pub fn impulses(self, whims: Whims) -> Impulses {
        let ([plate, bases], whims) = (self.0, whims.lanes());
        Impulses(
            (whims[0].cmp_lt(plate).move_mask() | whims[1].cmp_lt(bases).move_mask() << 4) as u8,
        )
    }
}

/// The lanes of a tendency, in order.
#[derive(Clone, Copy, Debug)]
pub enum Impulse {
    Bunt,
    IntentionalWalk,
    PinchHit,
    HitAndRun,
    /// Also whether the runner has a jump: his rating is for the moments that he picks.
    Steal,
    PinchRun,
    InfieldIn,
    Think,
}

/// A bit for each [`Impulse`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Impulses(u8);

impl Impulses {
    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, impulse: Impulse) -> bool {
        self.0 >> impulse as u8 & 1 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whims_from_the_same_half_are_as_good_as_independent() {
        let whims: Vec<_> = (0..=0xFFFF).map(|half| Whims(half).lanes()[0].to_array()).collect();
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            for limit in [2_048.0, 8_192.0, 32_768.0] {
                let both =
                    whims.iter().filter(|lanes| lanes[a] < limit && lanes[b] < limit).count();
                let expected = limit * limit / 65_536.0;
                assert!((both as f32 / expected - 1.0).abs() < 0.04, "{a} {b} {limit}: {both}");
            }
        }
    }
}
