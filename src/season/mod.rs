//! One season: the calendar, the plans for it, the standings and the playoffs.

mod average;
mod baseline_games;
mod calendar;
mod entrant;
mod exhibition;
mod forecast;
mod one_club;
mod plan;
mod postseason;
mod prepared;
mod progress;
mod season_key;
mod standings;
#[cfg(test)]
mod tests;
mod yearbook;

pub use average::AverageLeague;
pub use baseline_games::BaselineGames;
pub use calendar::GamesAdded;
pub use entrant::Entrant;
pub use exhibition::Exhibition;
pub use forecast::Evidence;
pub use one_club::{Replay, Replayed, RestOfTheLeague};
pub use postseason::{Honours, Round};
pub use prepared::{Conditions, GameRecord, PreparedLeague};
pub use progress::{Occasion, PlayMode, SeasonOutcome};
pub use season_key::{SeasonKey, plan_number, seasons_of_plan};
pub use yearbook::{NoHitter, PlayedSeries, Yearbook};
