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
mod ignored_input;
mod imports;
mod library;
mod manual;
mod misread_leagues;
mod misread_schedules;
mod misread_tables;
mod moves;
mod odd_tables;
mod odds_only;
mod overwriting;
mod player_odds;
mod playoff_rules;
mod postseason;
mod projections;
mod released;
mod repeating;
mod scoring;
mod scratch;
mod season_so_far;
mod seasons;
mod small_clubs;
#[cfg(unix)]
mod stopping;
mod strategies;
mod workbooks;
