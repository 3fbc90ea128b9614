//! Results for terminals, spreadsheets, browsers and other programs.

pub mod accuracy;
mod adjusted;
pub mod batting_order;
pub mod box_score;
mod certainty;
pub mod comparison;
mod comparison_page;
pub mod dugout_card;
pub mod expectancy;
pub mod exports;
pub mod game_page;
pub mod html;
pub mod leaders;
pub mod many_games;
mod names;
pub mod narrative;
pub mod optimized;
mod play_codes;
mod player_odds;
pub mod publish;
mod race_chart;
pub mod read_and_played;
mod retrosheet;
pub mod season;
mod season_page;
pub mod series;
mod sheet;
pub mod situation;
pub mod standings;
pub mod strategy_file;
mod table;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod value;
mod xlsx;
mod yearbook;

pub use sheet::{Cell, Kind, Sheet, sheets_as_json};
use table::Entry;
pub use table::Table;
