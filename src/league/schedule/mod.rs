//! A season's real games, from a schedule or a game log.

mod calendar;
mod game_log;
mod read;
mod regular_season;
mod repeats;
mod rows;
mod scores;
mod team_pages;
mod teams;
mod unscheduled;

pub(crate) use calendar::{Calendar, Fixture};
pub(crate) use game_log::GameInAPark;
