//! Who is on base, and which pitcher is charged with each. Runners cannot pass, so each is a queue, a byte to a man.

use std::hint::select_unpredictable;

use crate::baseball::{Base, Bases, Fate, Play, PlaySummary, PlayerIndex};

/// A mask with a byte of ones for each of that many men.
#[inline]
fn bytes(men: u8) -> u32 {
    ((1_u64 << (8 * men)) - 1) as u32
}

/// Ranked from 0 for the hindmost. Past the lead runner come those who have just scored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runners(u32);

impl Runners {
    #[inline]
    pub fn get(self, rank: u8) -> PlayerIndex {
        PlayerIndex((self.0 >> (8 * rank)) as u8)
    }

    #[inline]
    pub fn join(&mut self, runner: PlayerIndex) {
        self.0 = self.0 << 8 | u32::from(runner.0);
    }

    pub fn replace(&mut self, rank: u8, runner: PlayerIndex) {
        self.0 ^= u32::from(self.get(rank).0 ^ runner.0) << (8 * rank);
    }

    /// The batter joins, and those behind a man who is out close the gap. For one out at most.
    #[inline(always)]
    pub fn follow(&mut self, summary: &PlaySummary, batter: PlayerIndex) {
        let before = self.0;
        self.join(batter);
        self.0 = before ^ ((self.0 ^ before) & summary.behind_the_out);
    }

    /// For any play. Both arrays are by the base where each man began.
    #[inline]
    pub fn after(participants: [PlayerIndex; 4], fates: [Fate; 4]) -> Runners {
        Base::LEAD_FIRST.into_iter().fold(Runners(0), |before, base| {
            let mut joined = before;
            joined.join(participants[base as usize]);
            select_unpredictable(fates[base as usize].base().is_some(), joined, before)
        })
    }
}

/// For each runner from the lead back, how many changes ago the pitcher who answers for him came in.
///
/// The hand-over on a fielder's choice (Rule 9.16(g)) is just a matter of leaving this as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inherited(u32);

impl Inherited {
    #[inline]
    pub fn change_pitcher(&mut self, runners: u8) {
        self.0 += 0x0101_0101 & bytes(runners);
    }

    /// For the lead runner, who scores.
    #[inline]
    pub fn take_lead(&mut self) -> usize {
        let ago = usize::from(self.0 as u8);
        self.0 >>= 8;
        ago
    }

    /// The same for that many. Gives how many of them an earlier pitcher answers for.
    #[inline]
    pub fn take_leads(&mut self, runners: u8) -> u8 {
        if self.0 == 0 {
            return 0;
        }
        (0..runners).map(|_| u8::from(self.take_lead() > 0)).sum()
    }

    /// Nobody answers for a runner who is out, unless on a fielder's choice.
    #[inline]
    pub fn remove_outs(&mut self, play: &Play) {
        if self.0 == 0 || play.is_fielders_choice() {
            return;
        }
        let mut ahead = 0;
        for runner in play.before.bases().runners() {
            if play.fate(runner) == Fate::Out {
                self.0 = self.0 & bytes(ahead) | self.0 >> 8 & !bytes(ahead);
            } else {
                ahead += 1;
            }
        }
    }

    /// Nor for more runners than are left.
    #[inline]
    pub fn keep(&mut self, runners: u8) {
        self.0 &= bytes(runners);
    }

    /// The places of the outings that answer for the batter and the runners.
    pub fn by_base(mut self, bases: Bases, current: usize) -> [u8; 4] {
        let mut charged = [current as u8; 4];
        if self.0 != 0 {
            bases.runners().for_each(|base| charged[base as usize] -= self.take_lead() as u8);
        }
        charged
    }
}
