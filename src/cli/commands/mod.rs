//! One file for each command.

pub mod accuracy;
pub mod check;
pub mod compare;
pub mod expectancy;
pub mod game;
pub mod import;
pub mod init;
pub mod lineup;
pub mod merge;
pub mod optimize;
pub mod season;
pub mod series;
pub mod situation;
pub mod slate;
pub mod value;
