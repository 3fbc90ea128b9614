//! One plate appearance: a matchup and dice in, a play out.
//!
//! The rulings are plain functions of a [`PlayContext`], which answers questions about ratings and rolls
//! further dice. A game, an exact calculation and a test each supply their own.

mod at_bat;
mod context;
mod environment;
mod fielding;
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
pub use fielding::{Fielders, GroundBalls};
pub use first_roll::PendingEvent;
pub use matchup::{Chances, ChartLimits, Reading, Weights};
pub use matchup_vectors::PackedWeights;
pub use outcome::{Outcome, OutcomeCode};
pub use playbook::Ruling;
pub use rare_events::{RareEvent, RareEventBounds};
pub use turn::FirstRoll;

use crate::baseball::{BaseOut, Rates};
use crate::rules::{Charts, Era, HouseRules, ModelParameters, Rules, Signal};
use plays::{hit_plays, out_plays, outfield_liners, spray, steal_plays};

/// How a league's baseball differs from that on which the house rules were measured.
#[derive(Clone, Copy, Debug)]
pub struct LeagueStyle {
    pub era: Era,
    pub rates: Rates,
    /// How many risks runners take, and how often they pay for it.
    pub daring: f64,
    /// Multiplies the number of sacrifice flies.
    pub tagging: f64,
    /// Whether it has more than the First Roll can give.
    pub has_many_errors: bool,
}

/// A rule set, ready to rule on one league's games.
#[derive(Clone, Debug)]
pub struct Umpire {
    pub charts: Charts,
    pub model: ModelParameters,
    pub house: HouseRules,
    pub era: Era,
    pub limits: ChartLimits,
    pub routine: routine::RoutinePlays,
    outfield_hits: hit_plays::OutfieldHits,
    infield_singles: playbook::Playbook<6>,
    close_plays: hit_plays::ClosePlays,
    outs: out_plays::OutPlays,
    steals: steal_plays::Steals,
    outfield_liners: outfield_liners::OutfieldLiners,
    spray: Option<spray::Spray>,
    pub fielding: fielding::Fielding,
    /// By state, what the runners multiply the walks by.
    walk_factors: [f32; BaseOut::COUNT.next_power_of_two()],
    tagging: f32,
    /// Multiplies each chance of an error, where the First Roll has been given more of them.
    pub error_factor: f64,
    pub rare_events: rare_events::RareEvents,

    /// What a hit and run does to the matchup, if it is called before the First Roll.
    hit_and_run: Option<Weights>,
}

impl Umpire {
    pub fn new(rules: &Rules, style: LeagueStyle) -> Umpire {
        let Rules { mut charts, model, house, .. } = rules.clone();
        let error_rolls = |charts: &Charts| charts.first_roll.count(Signal::Error).max(1) as f64;
        if style.has_many_errors && house.loose_play().is_some() {
            charts.first_roll.fill_with(Signal::Error);
        }
        let (routine, liners) = (
            routine::RoutinePlays::default(),
            outfield_liners::OutfieldLiners::new(rules, style.tagging),
        );
        let walk_factor = |state: usize| {
            let bases = BaseOut::all().nth(state).unwrap_or(BaseOut::START).bases();
            house.walks().map_or(1.0, |rule| rule.by_bases[bases.index()].get())
        };
        let mut umpire = Umpire {
            era: style.era,
            error_factor: error_rolls(&rules.charts) / error_rolls(&charts),
            spray: spray::Spray::new(rules, style.era, &liners),
            fielding: fielding::Fielding::new(&house, &style.rates, &routine),
            walk_factors: std::array::from_fn(walk_factor),
            routine,
            outfield_hits: hit_plays::OutfieldHits::new(),
            infield_singles: hit_plays::infield_singles(),
            outs: out_plays::OutPlays::new(&charts),
            steals: steal_plays::Steals::new(),
            limits: ChartLimits::new(&charts.first_roll),
            close_plays: hit_plays::ClosePlays::new(rules, style.daring),
            rare_events: rare_events::RareEvents::new(rules, style.daring),
            outfield_liners: liners,
            tagging: style.tagging as f32,
            hit_and_run: house.hit_and_run().map(|rule| Weights::odds(&rule.batter, 1.0)),
            charts,
            model,
            house,
        };
        umpire.routine = routine::RoutinePlays::new(|at_bat, context| {
            let play = umpire.ruling(at_bat, context).play();
            (play, umpire.error_exposure(&play))
        });
        umpire.fielding = fielding::Fielding::new(&umpire.house, &style.rates, &umpire.routine);
        umpire
    }

    /// What the runners do to the matchup.
    #[inline(always)]
    pub fn with_runners(&self, state: BaseOut) -> Weights {
        Weights::for_walks(self.walk_factor(state))
    }

    #[inline(always)]
    pub fn walk_factor(&self, state: BaseOut) -> f32 {
        self.walk_factors[state.index() % self.walk_factors.len()]
    }
}
