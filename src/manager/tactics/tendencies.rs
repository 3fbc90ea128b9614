//! How likely an ordinary manager is to use each tactic before a plate appearance.
//!
//! chance = (bases and outs) x (inning and score) x (the manager) x (the player)
//!
//! The first two factors are in `data/rules/manager.toml`. The manager's is his strategy's level, times his
//! team's habit for the four tactics that `teams.csv` gives one. The player's is a rating.
//! `tendency_vectors.rs` works out the same products
//! for all the tactics at once.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::rolls::{RolledTactic, TacticRolls};
use crate::baseball::{Base, BaseOut, Bases, Hand, Situation};
use crate::manager::card::Card;
use crate::manager::club::Club;
use crate::rules::manager::{ManagerModel, Timing};

/// Innings that have the same multiples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Phase {
    FirstToThird,
    FourthToSixth,
    Seventh,
    Eighth,
    Ninth,
    Extra,
}

impl Phase {
    pub const fn of(inning_of_nine: i32) -> Phase {
        match inning_of_nine {
            ..=3 => Phase::FirstToThird,
            4..=6 => Phase::FourthToSixth,
            7 => Phase::Seventh,
            8 => Phase::Eighth,
            9 => Phase::Ninth,
            _ => Phase::Extra,
        }
    }

    pub fn is_late(self) -> bool {
        self >= Phase::Seventh
    }
}

/// The tables by lead run this far each way.
pub const WIDEST_LEAD: i32 = 4;
/// Makes a chance certain, whatever the other factors are, unless one is zero.
const ALWAYS: f32 = 1e6;

/// All that a tactic's chance depends on.
#[derive(Clone, Copy, Debug)]
pub struct TacticInputs<'a> {
    pub situation: Situation,
    pub batting: &'a Club,
    pub fielding: &'a Club,
    pub batter: &'a Card,
    pub pitcher_batting: bool,
    pub pitcher_throws: Hand,
    /// The lead runner with a base open ahead of him. If there is none, any card will do.
    pub runner: &'a Card,
}

#[derive(Clone, Debug)]
pub struct Tendencies {
    model: ManagerModel,
    /// False for exact run expectancy, which knows no inning, score or substitutes.
    by_inning_and_score: bool,
}

impl Tendencies {
    pub fn new(model: &ManagerModel) -> Tendencies {
        Tendencies { model: model.clone(), by_inning_and_score: true }
    }

    /// The same in every inning and at every score.
    pub fn timeless(model: &ManagerModel) -> Tendencies {
        Tendencies { model: model.clone(), by_inning_and_score: false }
    }

    /// It may be above 1.
    pub fn chance(&self, tactic: RolledTactic, at: &TacticInputs<'_>) -> f32 {
        let [state, timing, player] = self.factors(tactic, at);
        state * (timing * manager_factor(tactic, at.batting, at.fielding)) * player
    }

    /// The same, whatever the strategy's level and the team's habit.
    pub fn usual_chance(&self, tactic: RolledTactic, at: &TacticInputs<'_>) -> f32 {
        self.factors(tactic, at).into_iter().product()
    }

    /// What multiplies the runner's odds if he steals now. The lower the roll to steal, the better the moment.
    pub fn jump(&self, at: &TacticInputs<'_>, rolls: TacticRolls) -> f32 {
        let ([state, timing, runner], model) =
            (self.factors(RolledTactic::Steal, at), &self.model.steal_moments);
        // A score that keeps him from running does not spoil his moments.
        let best = state * timing.max(1.0) * runner.max(model.least_rating.get());
        match rolls.unit(RolledTactic::Steal) {
            roll if roll <= best => 1.0,
            roll => libm::powf(best / roll, model.power.get()),
        }
    }

    /// For the bases and outs, the inning and score, and the player.
    fn factors(&self, tactic: RolledTactic, at: &TacticInputs<'_>) -> [f32; 3] {
        let phase = Phase::of(at.situation.inning_of_nine());
        let player = if tactic.is_about_the_runner() { at.runner } else { at.batter };
        [
            self.state_factor(tactic, at.situation.state, phase.is_late(), at.pitcher_batting),
            self.timing_factor(tactic, phase, at.situation.lead, at.pitcher_batting),
            player.tactic_factor(tactic, at.pitcher_throws),
        ]
    }

    pub fn state_factor(
        &self,
        tactic: RolledTactic,
        state: BaseOut,
        is_late: bool,
        pitcher_batting: bool,
    ) -> f32 {
        let (model, bases) = (&self.model, state.bases());
        match (tactic, pitcher_batting) {
            (RolledTactic::Steal, _) => model.steal.percent.chance(state),
            (RolledTactic::Bunt, false) => model.bunt.percent.chance(state),
            (RolledTactic::Bunt, true) => model.bunt.pitcher_percent.chance(state),
            (RolledTactic::HitAndRun, false) => model.hit_and_run.percent.chance(state),
            (RolledTactic::IntentionalWalk, false) => model.intentional_walk.percent.chance(state),
            (RolledTactic::HitAndRun | RolledTactic::IntentionalWalk, true) => 0.0,
            (RolledTactic::PinchHit, true) => 1.0,
            (RolledTactic::PinchHit, false) if bases == Bases::EMPTY => {
                model.pinch_hit.bases_empty.get()
            }
            (RolledTactic::PinchHit, false) => model.pinch_hit.runners_on.get(),
            (RolledTactic::PinchRun, _) => {
                f32::from(bases != Bases::EMPTY && !bases.has(Base::Third))
            }
            (RolledTactic::InfieldIn, _) if !state.third_can_score_on_an_out() => 0.0,
            (RolledTactic::InfieldIn, _) => {
                let by_outs = match (self.by_inning_and_score, is_late) {
                    (false, _) => model.infield_in.any_inning,
                    (true, false) => model.infield_in.early,
                    (true, true) => model.infield_in.late,
                };
                let with_a_force = model.infield_in.with_a_force[usize::from(is_late)].get();
                by_outs[usize::from(state.outs())].get()
                    * if bases.has(Base::First) { with_a_force } else { 1.0 }
            }
        }
    }

    /// `lead` is the batting team's.
    pub fn timing_factor(
        &self,
        tactic: RolledTactic,
        phase: Phase,
        lead: i32,
        pitcher_batting: bool,
    ) -> f32 {
        let model = &self.model;
        if !self.by_inning_and_score {
            return f32::from(!matches!(tactic, RolledTactic::PinchHit | RolledTactic::PinchRun));
        }
        let of = |timing: &Timing| {
            let by_lead = if phase.is_late() { timing.by_lead_late } else { timing.by_lead_early };
            let place = lead.clamp(-WIDEST_LEAD, WIDEST_LEAD) + WIDEST_LEAD;
            timing.by_inning[phase as usize].get() * by_lead[place as usize].get()
        };
        match (tactic, pitcher_batting) {
            (RolledTactic::Steal | RolledTactic::HitAndRun, _) => of(&model.steal.timing),
            (RolledTactic::Bunt, false) => of(&model.bunt.timing),
            (RolledTactic::Bunt, true) if phase.is_late() && lead < 0 => {
                of(&model.bunt.timing).min(1.0)
            }
            (RolledTactic::Bunt, true) => 1.0,
            (RolledTactic::IntentionalWalk, _) => of(&model.intentional_walk.timing),
            (RolledTactic::PinchHit, false) => of(&model.pinch_hit.timing),
            // Whether to hit for a pitcher depends on his pitching, so it is always considered.
            (RolledTactic::PinchHit, true) => ALWAYS * f32::from(phase > Phase::FirstToThird),
            (RolledTactic::PinchRun, _) => of(&model.pinch_run.timing),
            (RolledTactic::InfieldIn, _) if phase >= Phase::Ninth && lead == 0 => {
                model.infield_in.tied_in_the_ninth.get()
            }
            (RolledTactic::InfieldIn, _) => of(&model.infield_in.timing),
        }
    }
}

/// The frequency of whichever manager makes the call.
#[inline(always)]
pub fn manager_factor(tactic: RolledTactic, batting: &Club, fielding: &Club) -> f32 {
    match tactic {
        RolledTactic::IntentionalWalk | RolledTactic::InfieldIn => {
            fielding.frequency_of_roll(tactic)
        }
        RolledTactic::Bunt
        | RolledTactic::PinchHit
        | RolledTactic::HitAndRun
        | RolledTactic::Steal
        | RolledTactic::PinchRun => batting.frequency_of_roll(tactic),
    }
}
