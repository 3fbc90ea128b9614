//! When a pitcher comes out. Every constant here is assumed; an import fits the ratings around them.

use super::{Card, Club, Tactic};
use crate::dice::FineRoll;
use crate::scoring::Outing;

/// The strain of an average batter.
const STRAIN_PER_BATTER: f32 = 5.3;
/// A manager would rather change between innings: he does so early, and waits longer within one.
const EARLY: i32 = 10;
const LATE: i32 = 8;
/// Batters from tired to exhausted.
const RESERVE: u16 = 12;

/// How long one outing may last, decided as it begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leash {
    strain: i32,
    /// Below this strain there is nothing to think about during an inning.
    pub watch_from: i32,
    /// The same between innings, until the eighth.
    pub review_from: i32,
    /// Batters faced at which he starts to pitch worse.
    pub tires_at: u16,
    /// A starter who has allowed no more runs than this is left to finish.
    tolerance: i32,
    starter: bool,
}

impl Leash {
    /// Work done and trouble met: baserunners and runs wear on a manager as they do on an arm.
    #[inline]
    pub fn strain(outing: &Outing) -> i32 {
        6 * (i32::from(outing.faced) + i32::from(outing.runs)) - 2 * i32::from(outing.outs)
    }

    /// Whether he has earned the right to go the distance.
    pub fn is_finishing(&self, outing: &Outing) -> bool {
        i32::from(outing.runs) <= self.tolerance
    }

    pub fn is_exhausted(&self, outing: &Outing) -> bool {
        outing.faced >= self.tires_at + RESERVE
    }
}

impl Club {
    /// `short_rest` is how many days sooner than usual he starts.
    pub fn starters_leash(&self, card: &Card, short_rest: u8, word: u64) -> Leash {
        let [length, patience, rounding] =
            [0, 21, 42].map(|shift| FineRoll((word >> shift << 11) as u32).unit());
        let tires_at = (1.25 * card.stamina + 3.0).max(13.0 * card.finish.min(3.3))
            / (1.0 + f32::from(short_rest));
        let trust = [1.0, 1.5, 1.0, 0.5][self.strategy.level(Tactic::Hook) as usize];
        let tolerance = (card.finish * (0.5 + patience) * trust + rounding) as i32 - 1;
        let mut leash = self.leash(card.stamina * (0.85 + 0.3 * length), tires_at);
        let orders = &self.strategy.orders;
        if orders.starter_max_batters.or(orders.starter_max_runs).is_some() {
            leash.watch_from = 0;
        }
        if orders
            .starter_max_batters
            .or(orders.starter_max_runs)
            .or(orders.starter_max_innings)
            .is_some()
        {
            leash.review_from = 0;
        }
        Leash { tolerance, starter: true, ..leash }
    }

    #[inline]
    pub fn relievers_leash(&self, card: &Card, word: u64) -> Leash {
        self.leash(
            card.relief_length * (0.45 + 1.1 * FineRoll(word as u32).unit()),
            1.5 * card.relief_length + 4.0,
        )
    }

    #[inline]
    fn leash(&self, batters: f32, tires_at: f32) -> Leash {
        let length = [1000.0, 1.2, 1.0, 0.8][self.strategy.level(Tactic::Hook) as usize];
        let (strain, tires_at) = ((batters * length * STRAIN_PER_BATTER) as i32, tires_at as u16);
        // Double plays aside, a batter is at least four points of strain.
        let watch_from = (strain + LATE).min(4 * i32::from(tires_at + RESERVE) - 6);
        Leash {
            strain,
            watch_from,
            review_from: watch_from.min(strain - EARLY),
            tires_at,
            tolerance: -1,
            starter: false,
        }
    }

    /// `lead` is the pitcher's team's. A starter is given more room the further ahead he is.
    #[inline]
    pub fn wants_change(
        &self,
        leash: &Leash,
        outing: &Outing,
        lead: i32,
        innings: u16,
        between_innings: bool,
    ) -> bool {
        let room = if between_innings { -EARLY } else { LATE }
            + i32::from(leash.starter) * 3 * (lead - 3).clamp(0, 4);
        let spent = (Leash::strain(outing) >= leash.strain + room) & !leash.is_finishing(outing);
        // Finishing is a habit of an era, not the reward of a low pitch count.
        let last_inning =
            between_innings & (outing.outs + 3 >= 3 * innings) & !leash.is_finishing(outing);
        let spent = spent | (last_inning & self.allows(Tactic::Hook));
        let orders = &self.strategy.orders;
        let ordered_out = orders.starter_max_batters.is_some_and(|most| outing.faced >= most)
            | orders.starter_max_runs.is_some_and(|most| outing.runs >= most)
            | orders.starter_max_innings.is_some_and(|most| outing.outs / 3 >= most);
        (outing.faced > 0) & (spent | (leash.starter & ordered_out) | leash.is_exhausted(outing))
    }
}
