//! The numbers for what the charts lack. `data/rules/additions.toml` explains each.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::era::ByEra;
use crate::input::{Between, Chance, Fault, List, Source};

const DEFAULTS: &str = include_str!("../../data/rules/additions.toml");

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ModelParameters {
    #[serde(default, rename = "format_version", skip_serializing)]
    _version: IgnoredAny,
    pub matchup: Matchups,
    pub first_roll: Confirmations,
    pub errors: Errors,
    pub flies: Flies,
    pub steals: Steals,
    pub rare_plays: RarePlays,
    pub injuries: Injuries,
}

impl ModelParameters {
    pub(super) fn read(source: &Source) -> Result<ModelParameters, Fault> {
        let model: ModelParameters =
            source.toml_with_defaults(super::format::FORMAT_VERSION, DEFAULTS)?;
        if model.matchup.times_through_shares.iter().all(|share| share.0 < 0.001) {
            return Err(
                source.fault_at_key("times_through_shares", "expected shares that are not all 0")
            );
        }
        if model.injuries.batter.0 + model.injuries.pitcher.0 > 1.0 + 1e-9 {
            let message =
                "the shares `batter` and `pitcher` add up to more than 1, so the pitcher's is cut";
            source.warn(&source.fault_at_key("[injuries]", message));
        }
        Ok(model)
    }
}

/// One number for each rated component.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ByComponent<T> {
    single: T,
    double: T,
    triple: T,
    home_run: T,
    walk: T,
    hit_by_pitch: T,
    strikeout: T,
}

impl<const LOW: i32, const HIGH: i32> ByComponent<Between<LOW, HIGH>> {
    /// In the order of `Component::RATED`.
    pub fn values(&self) -> [f64; 7] {
        [
            self.single,
            self.double,
            self.triple,
            self.home_run,
            self.walk,
            self.hit_by_pitch,
            self.strikeout,
        ]
        .map(|value| value.0)
    }
}

type Multiplier = Between<100, 10_000>;
pub type Odds = ByComponent<Multiplier>;

impl Odds {
    pub const EVEN: Odds = {
        let one = Between(1.0);
        Odds {
            single: one,
            double: one,
            triple: one,
            home_run: one,
            walk: one,
            hit_by_pitch: one,
            strikeout: one,
        }
    };
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Matchups {
    pub home: Odds,
    pub left_handed_batter: Odds,
    pub right_handed_batter: Odds,
    pub platoon_power: ByEra<Between<0, 3000>>,
    pub second_time: Odds,
    pub third_time: Odds,
    pub tired: Odds,
    pub park: ByComponent<Between<0, 3000>>,
    pub position_player_pitching: Odds,
    pub rated_between_times: Chance,
    pub times_through_shares: List<Chance, 3>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Confirmations {
    pub pick_off: Chance,
    pub double_play_with_first_open: Chance,
    pub interference: Between<0, 500>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Errors {
    pub pop_up: Chance,
    pub fly_ball: Chance,
    pub hit: Chance,
    pub throw_on_steal: Chance,
    pub two_bases: Chance,
    pub two_bases_in_outfield: Chance,
    pub runners_take_two: Chance,
    pub out_of_position: Multiplier,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Flies {
    pub scores_anyway: Chance,
    pub liners: Chance,
    pub liners_from: Between<1, 2500>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Steals {
    pub third_base: Multiplier,
    pub by_pitchers_hand: List<Multiplier, 2>,
    pub without_a_jump: Multiplier,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RarePlays {
    pub uncaught_third_strike: Between<0, 900>,
    pub out_stretching: Chance,
    pub obstruction: Between<0, 900>,
    pub runner_struck: Chance,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Injuries {
    pub chance: Chance,
    pub batter: Chance,
    pub pitcher: Chance,
    pub days: List<u8, 6>,
}
