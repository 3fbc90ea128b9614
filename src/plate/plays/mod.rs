//! The ruling for each kind of play.

mod bunts;
mod cover;
mod errors;
pub mod hits;
pub mod out_plays;
pub mod outfield_liners;
mod outs;
pub mod steals;

pub use cover::cover_against;
