//! When a pitcher comes out: once his strain reaches his leash. `manager.toml` has the numbers.

use super::card::Card;
use crate::baseball::{FineRoll, MoreDice, Situation};
use crate::league::Role;
use crate::personnel::Spot;
use crate::rules::Era;
use crate::rules::manager::{Fatigue, HookModel, ManagerModel, OpenerModel};
use crate::scoring::Outing;
use crate::strategy::{Level, Strategy, Tactic};

/// Multiplies the leash so that it is never reached.
const ENDLESS: f32 = 1000.0;

/// How long one outing may last, decided as it begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leash {
    strain: i32,
    per_run: i32,
    per_runner: i32,
    /// The runs at which he is knocked out.
    most_runs: u16,
    /// The outs from which a no-hitter keeps him in, and up to what strain.
    no_hitter: (u16, i32),
    /// Below this strain no change is possible during an inning, so the manager need not be asked.
    pub watch_from: i32,
    /// The same between innings, until the eighth.
    review_from: i32,
    /// Batters faced at which he starts to pitch worse.
    pub tires_at: u16,
    exhausted_at: u16,
    /// A man who has allowed no more runs than this is left to finish.
    tolerance: i32,
    pub is_a_starters: bool,
}

impl Leash {
    /// 2 for a batter who is out, 3 for one who reaches base, and more for each run.
    #[inline(always)]
    fn strain(&self, outing: &Outing) -> i32 {
        3 * i32::from(outing.faced) - i32::from(outing.outs) + self.per_run * i32::from(outing.runs)
    }

    /// Whether a change is possible during an inning.
    #[inline(always)]
    pub fn is_near(&self, outing: &Outing, runners: u8) -> bool {
        (self.strain(outing) + self.per_runner * i32::from(runners) >= self.watch_from)
            | (outing.runs >= self.most_runs)
    }

    pub fn is_due_for_review(&self, outing: &Outing) -> bool {
        (self.strain(outing) >= self.review_from) | (outing.runs >= self.most_runs)
    }

    /// Whether he has allowed so little that he is left to finish the game.
    pub fn is_finishing(&self, outing: &Outing) -> bool {
        let has_a_no_hitter = (outing.hits + outing.runs == 0)
            & (outing.outs >= self.no_hitter.0)
            & (self.strain(outing) < self.no_hitter.1);
        (i32::from(outing.runs) <= self.tolerance) | has_a_no_hitter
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
    pub is_ever_used: bool,
    /// The most that a starter is allowed.
    batters: u16,
    runs: u16,
    outs: u16,
    /// If so, a change is possible after any batter.
    counts_pitches: bool,
    era: Era,
    /// The model's numbers in that era.
    per_run: i32,
    /// For a reliever, and for a starter.
    per_runner: [i32; 2],
    for_going_deep: i32,
    sooner: i32,
    later: i32,
    model: HookModel,
    fatigue: Fatigue,
}

impl Hook {
    pub fn new(strategy: &Strategy, model: &ManagerModel, era: Era, counts_pitches: bool) -> Hook {
        let (level, orders, hook) = (strategy.level(Tactic::Hook), &strategy.orders, &model.hook);
        let (length, finish) = match level {
            Level::Never => (ENDLESS, 1.0),
            Level::Seldom => (hook.seldom.leash.get(), hook.seldom.finish.get()),
            Level::Normal => (1.0, 1.0),
            Level::Often => (hook.often.leash.get(), hook.often.finish.get()),
        };
        let [per_run, in_relief, in_a_start, for_going_deep, sooner, later] = [
            hook.strain_per_run.at(era),
            hook.relievers_strain_per_runner.at(era),
            hook.strain_per_runner.at(era),
            hook.strain_for_going_deep.at(era),
            hook.sooner_between_innings.at(era),
            hook.later_within_an_inning.at(era),
        ]
        .map(|strain| strain.round() as i32);
        Hook {
            counts_pitches,
            era,
            per_run,
            per_runner: [in_relief, in_a_start],
            for_going_deep,
            sooner,
            later,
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

    pub fn limit_the_starter(&mut self, batters: u16) {
        self.batters = self.batters.min(batters);
    }

    /// `short_rest` is how many days sooner than usual he starts.
    #[inline]
    pub fn starters_leash(&self, card: &Card, short_rest: u8, mut dice: MoreDice) -> Leash {
        let [length, patience, rounding, runs] = [(); 4].map(|()| dice.roll().unit());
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
        let no_hitter = (
            self.model.no_hitter_from_outs.0.into(),
            leash.strain + self.model.strain_for_a_no_hitter.at(self.era) as i32,
        );
        let most_runs = self.most_runs(self.model.knocked_out.starter.at(self.era), runs);
        Leash {
            tolerance,
            no_hitter,
            most_runs,
            per_runner: self.per_runner[1],
            is_a_starters: true,
            ..leash
        }
    }

    pub fn openers_leash(&self, card: &Card, model: &OpenerModel) -> Leash {
        // The level of the hook is for real starts.
        self.leash(model.batters.get() / self.length, card.tires_in_relief_at)
    }

    #[inline(always)]
    pub fn relievers_leash(
        &self,
        card: &Card,
        length: FineRoll,
        spot: Spot,
        situation: &Situation,
    ) -> Leash {
        let lead = -situation.lead;
        // Rule 9.19: three innings are a save at any lead.
        let is_a_long_save = (lead > 3)
            & (6..=7).contains(&situation.inning_of_nine())
            & (card.relief_length >= self.model.long_saves_from.get());
        let is_closing = (spot == Spot::Save) & (card.role == Some(Role::Closer));
        let least = f32::from(is_closing) * self.model.closer_in_a_save.get();
        let batters = (card.relief_length * self.model.reliever.at(length.unit())).max(least);
        let (runs, is_close) =
            (&self.model.knocked_out, matches!(spot, Spot::Save | Spot::HighLeverage));
        Leash {
            most_runs: self.most_runs(
                if is_close { runs.in_a_close_game } else { runs.reliever }.get(),
                length.fraction().unit(),
            ),
            // The save is his for as long as the lead lasts.
            tolerance: if is_closing {
                lead - 1
            } else if is_a_long_save {
                (lead - 3).min(2)
            } else {
                -1
            },
            ..self.leash(batters, card.tires_in_relief_at)
        }
    }

    fn most_runs(&self, least: f32, roll: f32) -> u16 {
        ((least + self.model.knocked_out.spread.get() * roll) * self.length + 0.5) as u16
    }

    fn leash(&self, batters: f32, tires_at: u16) -> Leash {
        let per_batter = self.model.strain_per_batter.get()
            + (self.per_run - 3) as f32 * self.model.runs_a_batter.get();
        let strain = (batters * self.length * per_batter + 0.5) as i32;
        let exhausted_at = tires_at + u16::from(self.fatigue.until_exhausted.0);
        // Double plays aside, a batter is at least two points of strain.
        let watch_from = (strain + self.later).min(2 * i32::from(exhausted_at) - 3)
            * i32::from(!self.counts_pitches);
        Leash {
            strain,
            watch_from,
            review_from: watch_from.min(strain - self.sooner - self.for_going_deep),
            tires_at,
            exhausted_at,
            tolerance: -1,
            per_run: self.per_run,
            per_runner: self.per_runner[0],
            most_runs: u16::MAX,
            no_hitter: (u16::MAX, 0),
            is_a_starters: false,
        }
    }

    /// `lead` is the pitcher's team's. There are no `runners` between innings. A starter is given more room the further ahead he is.
    #[inline]
    pub fn wants_change(
        &self,
        leash: &Leash,
        outing: &Outing,
        lead: i32,
        innings: u16,
        runners: Option<u8>,
    ) -> bool {
        let (between_innings, is_deep) =
            (runners.is_none(), outing.outs >= self.model.deep_from_outs.0.into());
        let runs_ahead = (lead - i32::from(self.model.comfortable_lead.0))
            .clamp(0, self.model.most_runs_ahead.0.into());
        let for_the_lead = (self.model.strain_per_run_ahead.get() * runs_ahead as f32) as i32;
        let room =
            runners.map_or(-self.sooner - i32::from(is_deep) * self.for_going_deep, |runners| {
                self.later - leash.per_runner * i32::from(runners)
            }) + i32::from(leash.is_a_starters) * for_the_lead;
        // A starter with strain to spare still comes out for the last inning, unless he is one who finishes.
        let last_inning = between_innings & (outing.outs + 3 >= 3 * innings) & self.is_ever_used;
        let is_knocked_out =
            (outing.runs >= leash.most_runs) & (runs_ahead == 0) & (runners != Some(0));
        let spent = (leash.strain(outing) >= leash.strain + room) | last_inning | is_knocked_out;
        let ordered_out = (outing.faced >= self.batters)
            | (outing.runs >= self.runs)
            | (outing.outs >= self.outs);
        let finished = (spent & !leash.is_finishing(outing)) | (leash.is_a_starters & ordered_out);
        (outing.faced > 0) & (finished | leash.is_exhausted(outing))
    }
}
