//! The ruling for each kind of play.

mod bunts;
mod cover;
mod errors;
pub mod hit_plays;
mod hits;
pub mod out_plays;
pub mod outfield_liners;
mod outs;
pub mod spray;
pub mod steal_plays;
mod steals;

pub use cover::cover_against;
