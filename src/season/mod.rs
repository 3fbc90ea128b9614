//! One season: the calendar, the plans for it, the standings and the playoffs.

mod average;
mod baseline_games;
mod calendar;
mod conditions;
mod day;
mod entrant;
mod exhibition;
mod forecast;
mod meeting;
mod one_club;
mod plan;
mod postseason;
mod prepared;
mod redrawn;
mod season_key;
mod so_far;
mod standings;
#[cfg(test)]
mod tests;
mod today;
mod under_way;
mod yearbook;

pub use average::AverageLeague;
pub use baseline_games::BaselineGames;
pub use calendar::GamesAdded;
pub use conditions::Conditions;
pub use day::Day;
pub use entrant::Entrant;
pub use exhibition::Exhibition;
pub use forecast::{Evidence, talent_uncertainty};
pub use meeting::GameRecord;
pub use one_club::{Rerun, RestOfTheLeague};
pub use plan::SeasonPlan;
pub use postseason::{Honours, Round, play_a_series};
pub use prepared::PreparedLeague;
pub use season_key::{SeasonKey, plan_number, seasons_of_plan};
pub use so_far::{RecentOuting, SoFar};
pub use standings::Record;
pub use under_way::{Occasion, PlayMode, SeasonOutcome};
pub use yearbook::{Feat, NoHitter, PlayedSeries, Yearbook};

use crate::input::Result;
use crate::league::League;
use crate::rules::Rules;

/// Makes a league ready to play. A forecast first learns from the games that count as played.
pub fn prepare(league: &League, rules: &Rules, conditions: &Conditions) -> Result<PreparedLeague> {
    PreparedLeague::new(league, rules, conditions, &Evidence::new(league, rules, conditions)?)
}
