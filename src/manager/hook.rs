//! When a pitcher comes out. Every constant here is assumed; an import fits the ratings around them.

use super::strategy::Level;
use super::{Card, Strategy, Tactic};
use crate::dice::{FineRoll, MoreDice};
use crate::scoring::Outing;

/// The strain of an average batter.
const STRAIN_PER_BATTER: f32 = 2.65;
/// A manager would rather change between innings: he does so early, and waits longer within one.
const EARLY: i32 = 5;
const LATE: i32 = 4;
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
        3 * i32::from(outing.faced + outing.runs) - i32::from(outing.outs)
    }

    /// Whether he has earned the right to go the distance.
    pub fn is_finishing(&self, outing: &Outing) -> bool {
        i32::from(outing.runs) <= self.tolerance
    }

    pub fn is_exhausted(&self, outing: &Outing) -> bool {
        outing.faced >= self.tires_at + RESERVE
    }
}

/// What a strategy says about taking pitchers out.
#[derive(Clone, Debug)]
pub struct Hook {
    /// Multiples of how long he may work, and of the runs that a starter may allow and still finish.
    length: f32,
    trust: f32,
    ever: bool,
    /// The most that a starter is allowed.
    batters: u16,
    runs: u16,
    outs: u16,
}

impl Hook {
    pub fn new(strategy: &Strategy) -> Hook {
        let (level, orders) = (strategy.level(Tactic::Hook), &strategy.orders);
        Hook {
            length: [1000.0, 1.2, 1.0, 0.8][level as usize],
            trust: [1.0, 1.5, 1.0, 0.5][level as usize],
            ever: level != Level::Never,
            batters: orders.starter_max_batters.unwrap_or(u16::MAX),
            runs: orders.starter_max_runs.unwrap_or(u16::MAX),
            outs: orders.starter_max_innings.map_or(u16::MAX, |innings| innings.saturating_mul(3)),
        }
    }

    /// `short_rest` is how many days sooner than usual he starts.
    #[inline]
    pub fn starters_leash(&self, card: &Card, short_rest: u8, mut dice: MoreDice) -> Leash {
        let [length, patience, rounding] = [(); 3].map(|()| dice.roll().unit());
        let tires_at = card.tires_at / (1.0 + f32::from(short_rest));
        let tolerance = (card.finish * (0.5 + patience) * self.trust + rounding) as i32 - 1;
        let mut leash = self.leash(card.stamina * (0.85 + 0.3 * length), tires_at as u16);
        if self.batters.min(self.runs) < u16::MAX {
            leash.watch_from = 0;
        }
        if self.batters.min(self.runs).min(self.outs) < u16::MAX {
            leash.review_from = 0;
        }
        Leash { tolerance, starter: true, ..leash }
    }

    #[inline]
    pub fn relievers_leash(&self, card: &Card, length: FineRoll) -> Leash {
        self.leash(card.relief_length * (0.45 + 1.1 * length.unit()), card.tires_in_relief_at)
    }

    #[inline]
    fn leash(&self, batters: f32, tires_at: u16) -> Leash {
        let strain = (batters * self.length * STRAIN_PER_BATTER + 0.5) as i32;
        // Double plays aside, a batter is at least two points of strain.
        let watch_from = (strain + LATE).min(2 * i32::from(tires_at + RESERVE) - 3);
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
            + i32::from(leash.starter) * 3 * (lead - 3).clamp(0, 4) / 2;
        // Finishing is a habit of an era, not the reward of a low pitch count.
        let last_inning = between_innings & (outing.outs + 3 >= 3 * innings) & self.ever;
        let spent = (Leash::strain(outing) >= leash.strain + room) | last_inning;
        let ordered_out = (outing.faced >= self.batters)
            | (outing.runs >= self.runs)
            | (outing.outs >= self.outs);
        let finished = (spent & !leash.is_finishing(outing)) | (leash.starter & ordered_out);
        (outing.faced > 0) & (finished | leash.is_exhausted(outing))
    }
}

/// The batters that a rested starter, and a reliever, face before they pitch worse.
pub(super) fn endurance(stamina: f32, finish: f32, relief_length: f32) -> (f32, u16) {
    ((1.25 * stamina + 3.0).max(13.0 * finish.min(3.3)), (1.5 * relief_length + 4.0) as u16)
}
