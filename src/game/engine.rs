//! What every game of a league shares.

use std::sync::Arc;

use crate::expectancy::{Advisor, LuckTables};
use crate::league::{GameRules, Rating, Settings};
use crate::manager::{Tendencies, TendencyVectors};
use crate::plate::{EraRunning, RareEvent, RareEventBounds, Umpire};
use crate::rules::Rules;

/// The inning from which `closer = "eighth"` wants him.
const EARLIEST_SAVE: i32 = 8;

#[derive(Clone, Debug)]
pub struct Engine {
    pub umpire: Umpire,
    pub rules: GameRules,
    pub tendencies: Tendencies,
    pub(super) tendency_vectors: TendencyVectors,
    /// Before this inning, of nine, neither a closer nor a defensive substitute can be wanted.
    pub(super) late_changes_from: i32,
    /// Present if some manager goes by win expectancy.
    pub advisor: Option<Advisor>,
    /// Present if a comparison is to take the luck out.
    pub luck_tables: Option<Arc<LuckTables>>,
    /// For the rare events that are the same whoever is playing.
    pub(super) bounds: RareEventBounds,

    pub(super) injury_chance: f32,
}

impl Engine {
    pub fn new(rules: &Rules, settings: &Settings, injuries: bool) -> Engine {
        let averages = &settings.averages;
        let umpire = Umpire::new(
            rules,
            EraRunning { daring: averages.daring.0, tagging: averages.tagging.0 },
        );
        let injury_chance = if injuries { umpire.model.injuries.chance.get() } else { 0.0 };
        let bounds = RareEventBounds::new(|rare_event| match rare_event {
            RareEvent::Injury => injury_chance * *Rating::Injury.range().end() as f32,
            _ => umpire.chance(rare_event, |_| 0.0),
        });
        let tendencies = Tendencies::new(&rules.manager);
        Engine {
            rules: settings.rules.clone(),
            tendency_vectors: TendencyVectors::new(&tendencies),
            tendencies,
            late_changes_from: EARLIEST_SAVE
                .min(rules.manager.bench.for_defence.from_inning.0.into()),
            advisor: None,
            luck_tables: None,
            umpire,
            bounds,
            injury_chance,
        }
    }

    pub fn set_tendencies(&mut self, tendencies: Tendencies) {
        (self.tendency_vectors, self.tendencies) = (TendencyVectors::new(&tendencies), tendencies);
    }
}
