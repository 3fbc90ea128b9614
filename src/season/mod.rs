//! One season: the calendar, the plans for it, the standings and the playoffs.

mod average;
mod calendar;
mod campaign;
mod exhibition;
mod memory;
mod plan;
mod playoffs;
mod schedule_file;
mod standings;
#[cfg(test)]
mod tests;

pub use average::AverageBaseball;
pub use calendar::{Calendar, Fixture};
pub use campaign::{Attendance, Campaign, Conditions, GameRecord, Outcome};
pub use exhibition::Exhibition;
pub use memory::Memory;
