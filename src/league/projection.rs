//! What a forecast's roster says of a player, beyond a replay's.

use serde::Serialize;

/// A blank is `None`, and `data/rules/forecast.toml` says what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Projection {
    /// The plate appearances that his batting rates rest on, and the batters that his pitching rates do.
    pub sample: Option<f64>,
    pub pitching_sample: Option<f64>,
    /// The share of a season that he can be expected to miss.
    pub lost_time: Option<f64>,
    /// Whether his row leaves his games to the depth chart: in the lineup, and as a pitcher.
    pub chart_sets_starts: bool,
    pub chart_sets_pitching: bool,
}
