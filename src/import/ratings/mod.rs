//! Each player's ratings: first from his counts, and then by a fit.

mod chart_ratings;
mod corrections;
pub mod estimates;
pub mod fielders;
pub mod fit;
mod ground_balls;
mod group_fit;
mod league_fit;
mod playing_time;
pub mod rate;
pub mod targets;

pub use corrections::{attempts, correction, scale, scale_rates, scale_steal_odds, shortfall};
pub use fit::{fit, play, with_playing_time_of};
pub use league_fit::{fit_averages, fit_team_habits, set_usual_outings};
pub use playing_time::{spread_over_the_positions, turns_per_game};
pub use rate::{batting_component, first_ratings, pitching_component, within_bounds, woba};
pub use targets::{Target, regress, usual_lengths};
