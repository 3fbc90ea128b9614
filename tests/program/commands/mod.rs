//! What each command answers.

mod advice;
mod amateur_rules;
mod coaches;
mod costs;
mod forecasts;
mod games_and_series;
mod moves;
mod odds_only;
mod player_odds;
mod playoff_rules;
mod postseason;
mod replay_fans;
mod scoring;
mod season_so_far;
mod seasons;
mod small_clubs;
mod strategies;
mod under_way;
mod what_ifs;
