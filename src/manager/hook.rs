//! When a pitcher comes out: once his strain reaches his leash. `manager.toml` has the numbers.

use super::card::Card;
use crate::baseball::{FineRoll, MoreDice};
use crate::league::Role;
use crate::rules::manager::{Fatigue, HookModel, ManagerModel, OpenerModel};
use crate::scoring::Outing;
use crate::strategy::{Level, Strategy, Tactic};

/// Multiplies the leash so that it is never reached.
const ENDLESS: f32 = 1000.0;

/// How long one outing may last, decided as it begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leash {
    strain: i32,
    /// Below this strain no change is possible during an inning, so the manager need not be asked.
    pub watch_from: i32,
    /// The same between innings, until the eighth.
    pub review_from: i32,
    /// Batters faced at which he starts to pitch worse.
    pub tires_at: u16,
    exhausted_at: u16,
    /// A starter who has allowed no more runs than this is left to finish.
    tolerance: i32,
    starter: bool,
}

impl Leash {
    /// 2 for a batter who is out, 3 for one who reaches base, and 3 more for each run.
    #[inline]
    pub fn strain(outing: &Outing) -> i32 {
        3 * i32::from(outing.faced + outing.runs) - i32::from(outing.outs)
    }

    /// Whether he has allowed few enough runs to be left to finish the game.
    pub fn is_finishing(&self, outing: &Outing) -> bool {
        i32::from(outing.runs) <= self.tolerance
    }

    pub fn is_exhausted(&self, outing: &Outing) -> bool {
        outing.faced >= self.exhausted_at
    }
}

/// What a strategy says about taking pitchers out.
#[derive(Clone, Debug)]
pub struct Hook {
    /// Multiples of how long he may work, and of the runs that a starter may allow and still finish.
    length: f32,
    finish: f32,
    /// False for `hook = "never"`.
    is_ever_used: bool,
    /// The most that a starter is allowed.
    batters: u16,
    runs: u16,
    outs: u16,
    model: HookModel,
    fatigue: Fatigue,
}

impl Hook {
    pub fn new(strategy: &Strategy, model: &ManagerModel) -> Hook {
        let (level, orders, hook) = (strategy.level(Tactic::Hook), &strategy.orders, &model.hook);
        let (length, finish) = match level {
            Level::Never => (ENDLESS, 1.0),
            Level::Seldom => (hook.seldom.leash.get(), hook.seldom.finish.get()),
            Level::Normal => (1.0, 1.0),
            Level::Often => (hook.often.leash.get(), hook.often.finish.get()),
        };
        Hook {
            length,
            finish,
            is_ever_used: level != Level::Never,
            model: hook.clone(),
            fatigue: model.fatigue.clone(),
            batters: orders.starter_max_batters.unwrap_or(u16::MAX),
            runs: orders.starter_max_runs.unwrap_or(u16::MAX),
            outs: orders.starter_max_innings.map_or(u16::MAX, |innings| innings.saturating_mul(3)),
        }
    }

    /// `short_rest` is how many days sooner than usual he starts.
    #[inline]
    pub fn starters_leash(&self, card: &Card, short_rest: u8, mut dice: MoreDice) -> Leash {
        let [length, patience, rounding] = [(); 3].map(|()| dice.roll().unit());
        let tires_at = card.tires_at
            / (1.0 + self.fatigue.per_day_of_short_rest.get() * f32::from(short_rest));
        let tolerance =
            (card.finish * self.model.finish.at(patience) * self.finish + rounding) as i32 - 1;
        let mut leash = self.leash(card.stamina * self.model.starter.at(length), tires_at as u16);
        if self.batters.min(self.runs) < u16::MAX {
            leash.watch_from = 0;
        }
        if self.batters.min(self.runs).min(self.outs) < u16::MAX {
            leash.review_from = 0;
        }
        Leash { tolerance, starter: true, ..leash }
    }

    pub fn openers_leash(&self, card: &Card, model: &OpenerModel) -> Leash {
        // The level of the hook is for real starts.
        self.leash(model.batters.get() / self.length, card.tires_in_relief_at)
    }

    #[inline]
    pub fn relievers_leash(&self, card: &Card, length: FineRoll, is_a_save: bool) -> Leash {
        let least = f32::from(is_a_save & (card.role == Some(Role::Closer)))
            * self.model.closer_in_a_save.get();
        self.leash(
            (card.relief_length * self.model.reliever.at(length.unit())).max(least),
            card.tires_in_relief_at,
        )
    }

    #[inline]
    fn leash(&self, batters: f32, tires_at: u16) -> Leash {
        let strain = (batters * self.length * self.model.strain_per_batter.get() + 0.5) as i32;
        let exhausted_at = tires_at + u16::from(self.fatigue.until_exhausted.0);
        // Double plays aside, a batter is at least two points of strain.
        let watch_from = (strain + self.later()).min(2 * i32::from(exhausted_at) - 3);
        Leash {
            strain,
            watch_from,
            review_from: watch_from.min(strain - self.sooner()),
            tires_at,
            exhausted_at,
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
        let runs_ahead = (lead - i32::from(self.model.comfortable_lead.0))
            .clamp(0, self.model.most_runs_ahead.0.into());
        let for_the_lead = (self.model.strain_per_run_ahead.get() * runs_ahead as f32) as i32;
        let room = if between_innings { -self.sooner() } else { self.later() }
            + i32::from(leash.starter) * for_the_lead;
        // A starter with strain to spare still comes out for the last inning, unless he is one who finishes.
        let last_inning = between_innings & (outing.outs + 3 >= 3 * innings) & self.is_ever_used;
        let spent = (Leash::strain(outing) >= leash.strain + room) | last_inning;
        let ordered_out = (outing.faced >= self.batters)
            | (outing.runs >= self.runs)
            | (outing.outs >= self.outs);
        let finished = (spent & !leash.is_finishing(outing)) | (leash.starter & ordered_out);
        (outing.faced > 0) & (finished | leash.is_exhausted(outing))
    }

    #[inline]
    fn sooner(&self) -> i32 {
        self.model.sooner_between_innings.0.into()
    }

    #[inline]
    fn later(&self) -> i32 {
        self.model.later_within_an_inning.0.into()
    }
}
