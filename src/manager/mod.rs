//! The automatic manager: a situation in, a decision out.

mod bench;
mod bullpen;
mod card;
mod club;
mod fitness;
mod game_plan;
mod hat;
mod hook;
mod impulses;
mod lineups;
mod moves;
mod own_rules;
mod rotation;
mod strategy;
mod tactics;
mod tendencies;

pub use bullpen::Spot;
pub use card::{Card, Cards, Stance};
pub use club::Club;
pub use fitness::{Fitness, Wear};
pub use game_plan::GamePlan;
pub use hook::Leash;
pub use impulses::{Impulse, Impulses, Leanings, Whims};
pub use lineups::LineupMaker;
pub use moves::make_moves;
pub use rotation::{Start, playoff_rotation, rotation};
pub use strategy::{Strategy, Tactic, idle_rules};
pub use tactics::{Confrontation, Glance};
pub use tendencies::{InningTendencies, Tendencies, Tendency};
