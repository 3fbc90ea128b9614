//! Each result as tables, as text and as a page, and through those as CSV, JSON and a workbook.

mod accuracy;
mod advice;
mod comparison;
mod expectancy;
mod formats;
mod game;
mod league_folder;
mod publish;
mod retrosheet;
mod run_record;
mod season;

pub use formats::{Cell, Kind, Sheet};
pub use publish::Report;
pub use season::exports::Exports;

/// What the command line needs to check a folder before a run, and to fill it afterwards.
pub mod steps {
    pub use super::accuracy::SHEETS as ACCURACY_SHEETS;
    pub use super::comparison::SHEETS as COMPARISON_SHEETS;
    pub use super::expectancy::SHEETS as EXPECTANCY_SHEETS;
    pub use super::formats::terminal;
    pub use super::game::{Dialogue, GAME_SHEETS, MANY_GAMES_SHEETS, SERIES_SHEETS, SLATE_SHEETS};
    pub use super::publish::{RUN_RECORD, add_to_the_folder, open_a_folder};
}
