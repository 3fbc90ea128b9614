//! Tables, and their forms for terminals, spreadsheets and browsers.

pub mod html;
mod sheet;
mod table;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod xlsx;

pub use sheet::{Cell, Kind, Sheet};
pub use table::{Entry, Table};
