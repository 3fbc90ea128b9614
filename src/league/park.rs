//! What a park does to each kind of hit, and to walks and strikeouts.

use serde::Serialize;

use crate::baseball::{Component, Rates};

/// On the scale of `park_factor`. `None` follows from that.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct ParkEvents(pub [Option<f64>; 6]);

impl ParkEvents {
    pub const EVENTS: [Component; 6] = [
        Component::Single,
        Component::Double,
        Component::Triple,
        Component::HomeRun,
        Component::Walk,
        Component::Strikeout,
    ];
    pub const COLUMNS: [&str; 6] =
        ["park_1B", "park_2B", "park_3B", "park_HR", "park_BB", "park_SO"];
    pub const LIMITS: [f64; 2] = [10.0, 400.0];
    /// Runs go as wOBA does, to about this power.
    const RUNS_POWER: f64 = 2.3;

    /// With 1 for neutral.
    pub fn factor(&self, component: Component) -> Option<f64> {
        Some(self.0[ParkEvents::EVENTS.iter().position(|&event| event == component)?]? / 100.0)
    }

    /// The factor for runs that they come to in this league, if all are given.
    pub fn runs(&self, league: &Rates) -> Option<f64> {
        let there =
            Rates::new(|component| league[component] * self.factor(component).unwrap_or(1.0));
        let runs =
            100.0 * libm::pow(there.woba() / league.woba().max(1e-9), ParkEvents::RUNS_POWER);
        self.0.iter().all(Option::is_some).then_some(runs.clamp(40.0, 250.0))
    }
}
