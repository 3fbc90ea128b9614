//! The official scorer: plays in, statistics out, by Rule 9 of the Official Baseball Rules.

mod book;
mod decisions;
mod earned_runs;
mod half_inning;
mod lines;
mod runners;
mod scorecard;
mod scorer;
mod stored;
#[cfg(test)]
mod tests;

pub use book::{
    Allowed, Batting, Book, Fielding, Pitching, PlayerStats, TeamCount, Totals, plate_appearances,
};
pub use decisions::{Decisions, close_a_tie, decide};
pub use earned_runs::EarnedRun;
pub use half_inning::HalfInning;
pub use lines::{BATTING, Column, FIELDING, Format, PITCHING, figures};
pub use scorecard::{MOST_PITCHERS, Outing, Scorecard};
pub use scorer::{NoScorer, OfficialScorer, Scorer};
