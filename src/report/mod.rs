//! Results for terminals, spreadsheets, browsers and other programs.

pub mod accuracy;
mod advice;
pub mod comparison;
mod comparison_page;
pub mod expectancy;
mod files;
mod formats;
mod game;
pub mod publish;
pub mod read_and_played;
mod retrosheet;
pub mod season;
#[cfg(test)]
mod tests;

pub use advice::{batting_order, dugout_card, optimized, situation, value};
pub use files::{
    Checksums, Contents, Staging, Written, abandon_output_and_exit, matches_its_checksum,
};
pub use formats::{Sheet, html, sheets_as_json, terminal};
pub use game::{box_score, game_page, many_games, narrative, series};
pub use season::exports;
