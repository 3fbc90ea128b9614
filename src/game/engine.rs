//! What every game of a league shares.

use crate::baseball::{BaseOut, Word};
use crate::charts::Signal;
use crate::expectancy::Advisor;
use crate::league::{GameRules, Rating, Settings};
use crate::manager::Tendencies;
use crate::plate::{Running, Skill, Umpire};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub struct Engine {
    pub umpire: Umpire,
    pub rules: GameRules,
    pub tendencies: Tendencies,
    /// Present if some manager goes by win expectancy.
    pub advisor: Option<Advisor>,
    /// An average fielder's chance of an error, by position.
    pub errors: [f32; 9],
    /// By state and signal, the most that its check can be for each unit of the skill behind it.
    pub(super) bounds: [[f32; 16]; 32],
    pub(super) injury_chance: f32,
}

impl Engine {
    pub fn new(rules: &Rules, settings: &Settings, injuries: bool) -> Engine {
        let averages = &settings.averages;
        let umpire =
            Umpire::new(rules, Running { daring: averages.daring.0, tagging: averages.tagging.0 });
        let injury_chance = if injuries { umpire.additions.injuries.chance.get() } else { 0.0 };
        let mut bounds = [[0.0; 16]; 32];
        for (state, signal) in
            BaseOut::all().flat_map(|state| Signal::values().map(move |signal| (state, signal)))
        {
            bounds[state.index()][signal as usize] = match signal {
                Signal::Injury => injury_chance * *Rating::Injury.range().end() as f32,
                // The unlisted range counts each point of the double-play rating above 1.
                _ => umpire.confirmation_bound(signal, state, |skill| {
                    if matches!(skill, Skill::DoublePlay) { 2.0 } else { 1.0 }
                }),
            };
        }
        Engine {
            rules: settings.rules.clone(),
            tendencies: Tendencies::standard(),
            advisor: None,
            errors: averages.errors.map(|chance| chance.get()),
            umpire,
            bounds,
            injury_chance,
        }
    }
}
