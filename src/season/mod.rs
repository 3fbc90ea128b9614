//! One season: the calendar, the plans for it, the standings and the playoffs.

mod average;
mod baseline_games;
#[cfg(test)]
mod clubs_test;
mod draws;
mod entrant;
mod evidence;
mod exhibition;
mod generated_calendar;
mod opponents;
mod plan;
mod playoffs;
#[cfg(test)]
mod playoffs_test;
mod postseason;
mod prepared;
mod progress;
mod qualifying;
mod replays;
mod rest_of_the_schedule;
mod round;
mod season_key;
mod series;
mod standings;
#[cfg(test)]
mod tests;
mod yearbook;

pub use average::AverageLeague;
pub use baseline_games::BaselineGames;
pub use entrant::Entrant;
pub use evidence::Evidence;
pub use exhibition::Exhibition;
pub use playoffs::Honours;
pub use prepared::{Conditions, GameRecord, Meeting, PreparedLeague};
pub use progress::{Occasion, PlayMode, SeasonOutcome};
pub use replays::{Replay, Replayed, RestOfTheLeague};
pub use rest_of_the_schedule::GamesAdded;
pub use round::Round;
pub use season_key::{SeasonKey, plan_number, seasons_of_plan};
pub use yearbook::{NoHitter, PlayedSeries, Yearbook};
