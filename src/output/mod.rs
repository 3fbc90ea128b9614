//! Results for terminals, spreadsheets, browsers and other programs.

pub mod accuracy;
pub mod batting_order;
pub mod box_score;
pub mod comparison;
pub mod earlier;
pub mod expectancy;
pub mod exports;
pub mod html;
pub mod leaders;
pub mod many_games;
mod names;
pub mod narrative;
pub mod optimized;
mod play_codes;
pub mod publish;
mod retrosheet;
pub mod season;
mod sheet;
pub mod situation;
pub mod standings;
pub mod strategy_file;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod value;
mod xlsx;

pub use sheet::{Cell, Kind, Sheet, sheets_as_json};
