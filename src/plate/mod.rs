//! One plate appearance: a matchup and dice in, a play out.
//!
//! The rulings are plain functions of a [`PlayContext`], which answers questions about ratings and rolls
//! further dice. A game, an exact calculation and a test each supply their own.

mod at_bat;
mod context;
mod environment;
mod first_roll;
mod matchup;
mod matchup_vectors;
mod outcome;
mod playbook;
mod plays;
mod rare_events;
mod routine;
#[cfg(test)]
pub mod tests;
mod turn;

pub use at_bat::AtBat;
pub use context::{Dice, FixedContext, PlayContext, Skill};
pub use environment::Environment;
pub use first_roll::PendingEvent;
pub use matchup::{Chances, ChartLimits, Weights};
pub use matchup_vectors::{PackedLimits, PackedWeights};
pub use outcome::{Outcome, OutcomeCode};
pub use playbook::Ruling;
pub use rare_events::{RareEvent, RareEventBounds};
pub use turn::FirstRoll;

use crate::rules::{Charts, HouseRules, ModelParameters, Rules};
use plays::{hit_plays, out_plays, outfield_liners, steal_plays};

/// How an era's runners differ from those the house rules were measured on.
#[derive(Clone, Copy, Debug)]
pub struct EraRunning {
    /// How many risks runners take, and how often they pay for it.
    pub daring: f64,
    /// Multiplies the number of sacrifice flies.
    pub tagging: f64,
}

/// A rule set, ready to rule on one league's games.
#[derive(Clone, Debug)]
pub struct Umpire {
    pub charts: Charts,
    pub model: ModelParameters,
    house: HouseRules,
    pub limits: ChartLimits,
    pub routine: routine::RoutinePlays,
    outfield_hits: hit_plays::OutfieldHits,
    close_plays: hit_plays::ClosePlays,
    outs: out_plays::OutPlays,
    steals: steal_plays::Steals,
    outfield_liners: outfield_liners::OutfieldLiners,
    tagging: f32,
    pub rare_events: rare_events::RareEvents,

    /// What a hit and run does to the matchup, if it is called before the First Roll.
    hit_and_run: Option<Weights>,
}

impl Umpire {
    pub fn new(rules: &Rules, running: EraRunning) -> Umpire {
        let Rules { charts, model, house, .. } = rules.clone();
        let mut umpire = Umpire {
            routine: routine::RoutinePlays::default(),
            outfield_hits: hit_plays::OutfieldHits::new(),
            outs: out_plays::OutPlays::new(&charts),
            steals: steal_plays::Steals::new(),
            limits: ChartLimits::new(&charts.first_roll),
            close_plays: hit_plays::ClosePlays::new(rules, running.daring),
            rare_events: rare_events::RareEvents::new(rules, running.daring),
            outfield_liners: outfield_liners::OutfieldLiners::new(rules, running.tagging),
            tagging: running.tagging as f32,
            hit_and_run: house.hit_and_run().map(|rule| Weights::odds(&rule.batter, 1.0)),
            charts,
            model,
            house,
        };
        umpire.routine = routine::RoutinePlays::new(|at_bat, context| {
            let play = umpire.ruling(at_bat, context).play();
            (play, umpire.error_exposure(&play))
        });
        umpire
    }
}
