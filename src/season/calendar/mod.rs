//! Calendars made up for a league, whole or to finish a season.

mod generate;
mod home_stands;
mod meetings;
mod rest_of_the_schedule;

pub use rest_of_the_schedule::GamesAdded;
