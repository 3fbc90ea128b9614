//! Files as people save, download and mistype them.

mod damage;
mod details;
mod downloaded_schedules;
pub mod downloads;
mod files;
mod game_logs;
mod ignored_input;
pub mod imports;
mod misread_leagues;
mod misread_schedules;
mod misread_tables;
mod odd_tables;
mod projections;
mod workbooks;
