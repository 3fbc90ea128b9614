//! The program, as its users run it.

mod advice;
#[cfg(unix)]
mod cluster;
mod coaches;
mod costs;
mod damage;
mod downloaded_schedules;
mod downloads;
mod files;
mod forecasts;
mod game_logs;
mod games_and_series;
mod imports;
mod library;
mod manual;
mod misread_leagues;
mod misread_schedules;
mod misread_tables;
mod moves;
mod odds_only;
mod overwriting;
mod player_odds;
mod postseason;
mod projections;
mod released;
mod scoring;
mod scratch;
mod seasons;
#[cfg(unix)]
mod stopping;
mod strategies;
