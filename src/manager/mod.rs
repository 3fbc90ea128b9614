//! The automatic manager: a situation in, a decision out.

mod bench;
mod bullpen;
mod card;
mod club;
mod fitness;
mod hook;
mod opener;
mod overwork;
mod plans;
mod replacement;
mod tactics;
mod weighted_draw;

pub use card::{Card, Cards, PlatoonSplit};
pub use club::{Club, Named, SHORT_GAP};
pub use fitness::{Condition, Fitness, Workload};
pub use hook::Leash;
pub use plans::{BestPlans, ClubSeason, GamePlan, Roster, StandIns, Start, lineup_of};
pub use tactics::{
    DecisionInputs, ExtraCalls, GameRolls, PitchCalls, RolledTactic, TacticFactors, TacticInputs,
    TacticRolls, Tendencies, TendencyVectors, TriggeredTactics, by_habit, chances_by_habit,
};
