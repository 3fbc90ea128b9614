//! What a manager settles before each game: the rotation, the active roster and the lineup.

mod active_roster;
mod amateurs;
mod batting_order;
mod best_plans;
mod club_season;
mod daily_plans;
mod game_plan;
mod lineups;
mod rotation;
mod spells;
mod stand_ins;
mod start_shares;

pub use best_plans::BestPlans;
pub use club_season::ClubSeason;
pub use game_plan::{GamePlan, Roster};
pub use lineups::lineup_of;
pub use rotation::Start;
pub use stand_ins::StandIns;
