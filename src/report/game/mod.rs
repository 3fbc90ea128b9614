//! Reports of one game, of many, and of a series.

pub mod box_score;
pub mod game_page;
pub mod many_games;
pub mod narrative;
pub mod series;
