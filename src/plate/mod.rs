//! One plate appearance: a matchup and dice in, a play out.
//!
//! The rulings are plain functions of a [`Field`], which answers questions about ratings and rolls
//! further dice. A game, an exact calculation and a test each supply their own.

mod at_bat;
mod bunts;
mod errors;
mod field;
mod first_roll;
mod hazards;
mod hits;
mod matchup;
mod out_plays;
mod outs;
mod playbook;
mod routine;
mod steals;
#[cfg(test)]
pub mod tests;

pub use at_bat::AtBat;
pub use field::{Dice, Field, Skill, Staged};
pub use first_roll::Omen;
pub use hazards::{Ceilings, Hazard};
pub use matchup::{Chances, Environment, Limits, Line, Outcome, Weights};

use crate::charts::Charts;
use crate::rules::{Additions, HouseRules, Rules};

/// How an era's runners differ from those the house rules were measured on.
#[derive(Clone, Copy, Debug)]
pub struct Running {
    /// How many risks runners take, and how often they pay for it.
    pub daring: f64,
    /// Multiplies the number of sacrifice flies.
    pub tagging: f64,
}

/// A rule set, ready to rule on one league's games.
#[derive(Clone, Debug)]
pub struct Umpire {
    pub charts: Charts,
    pub additions: Additions,
    house: HouseRules,
    pub limits: Limits,
    pub routine: routine::Routine,
    outfield_hits: hits::OutfieldHits,
    close_plays: hits::ClosePlays,
    outs: out_plays::OutPlays,
    steals: steals::Steals,
    tagging: f32,
    pub hazards: hazards::Hazards,

    /// What a hit and run does to the matchup, if it is called before the First Roll.
    hit_and_run: Option<Weights>,
}

impl Umpire {
    pub fn new(rules: &Rules, running: Running) -> Umpire {
        let Rules { charts, additions, house, .. } = rules.clone();
        let mut umpire = Umpire {
            routine: routine::Routine::default(),
            outfield_hits: hits::OutfieldHits::new(),
            outs: out_plays::OutPlays::new(&charts),
            steals: steals::Steals::new(),
            limits: Limits::new(&charts.first_roll),
            close_plays: hits::ClosePlays::new(rules, running.daring),
            hazards: hazards::Hazards::new(rules, running.daring),
            tagging: running.tagging as f32,
            hit_and_run: house.hit_and_run().map(|rule| Weights::odds(&rule.batter, 1.0)),
            charts,
            additions,
            house,
        };
        umpire.routine = routine::Routine::new(&umpire);
        umpire
    }
}
