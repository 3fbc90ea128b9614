//! One season: the calendar, the plans for it, the standings and the playoffs.

mod average;
mod calendar;
mod campaign;
mod exhibition;
mod memory;
mod plan;
mod playoffs;
mod progress;
mod schedule_file;
mod standings;
#[cfg(test)]
mod tests;

pub use average::AverageBaseball;
pub use calendar::{Calendar, Fixture};
pub use campaign::{Campaign, Conditions, GameRecord};
pub use exhibition::Exhibition;
pub use memory::Memory;
pub use progress::{Attendance, Outcome};
