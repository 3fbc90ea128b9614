//! What every game of a league shares.

use crate::expectancy::Advisor;
use crate::league::{GameRules, Rating, Settings};
use crate::manager::Tendencies;
use crate::plate::{Ceilings, Hazard, Running, Umpire};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct Engine {
    pub umpire: Umpire,
    pub rules: GameRules,
    pub tendencies: Tendencies,
    /// Present if some manager goes by win expectancy.
    pub advisor: Option<Advisor>,
    /// For the hazards that are the same whoever is playing.
    pub(super) ceilings: Ceilings,

    pub(super) injury_chance: f32,
}

impl Engine {
    pub fn new(rules: &Rules, settings: &Settings, injuries: bool) -> Engine {
        let averages = &settings.averages;
        let umpire =
            Umpire::new(rules, Running { daring: averages.daring.0, tagging: averages.tagging.0 });
        let injury_chance = if injuries { umpire.additions.injuries.chance.get() } else { 0.0 };
        let ceilings = Ceilings::new(|hazard| match hazard {
            Hazard::Injury => injury_chance * *Rating::Injury.range().end() as f32,
            _ => umpire.chance(hazard, |_| 0.0),
        });
        Engine {
            rules: settings.rules.clone(),
            tendencies: Tendencies::standard(),
            advisor: None,
            umpire,
            ceilings,
            injury_chance,
        }
    }
}
