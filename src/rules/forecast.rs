//! The numbers that a forecast is played by. `data/rules/forecast.toml` explains each.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::input::{Between, Chance, Fault, List, Source, Whole, tables};

pub const FILE: &str = "forecast.toml";
const DEFAULTS: &str = include_str!("../../data/rules/forecast.toml");

type Positive = Between<1, 100_000_000>;
/// With no record, and with an endless one.
type Spread = List<Between<0, 1500>, 2>;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ForecastModel {
    #[serde(default, rename = "format_version", skip_serializing)]
    _version: IgnoredAny,
    pub talent: DoubtModel,
    pub batting: Spreads,
    pub pitching: Spreads,
    pub clubs: ClubDoubtModel,
    pub lost_time: LostTimeModel,
    pub depth_chart: DepthChartModel,
}

tables! {
    DoubtModel { sample_for_half: Positive, blank_sample: Between<0, 100_000_000> }
    Spreads {
        strikeouts: Spread,
        walks: Spread,
        hit_by_pitch: Spread,
        home_runs: Spread,
        hits_in_play: Spread,
        extra_bases: Spread,
    }
    ClubDoubtModel {
        spread: Between<0, 500>,
        runs_per_woba: Between<0, 50_000>,
        variance_of_a_game: Positive,
        seasons_for_expected_runs: Whole<1, 255>,
    }
    LostTimeModel { blank: Chance, most: Between<10, 1000>, days_a_spell: Between<5000, 1_000_000> }
    DepthChartModel {
        per_record: Chance,
        half_a_record: Positive,
        per_grade_of_defence: Chance,
        for_a_rare_position: Chance,
        for_a_left_handed_batter: Chance,
        for_a_switch_hitter: Chance,
        for_a_left_handed_pitcher: Chance,
        for_a_closer: Chance,
        for_a_starter_in_relief: Chance,
        regulars_share: Between<100, 1000>,
        catchers_share: Between<100, 1000>,
        least_for_a_regular: Between<10, 1000>,
        pinch_hits: Chance,
        least_part_of_a_turn: Between<10, 1000>,
        relievers_a_game: Between<0, 10_000>,
        set_up_men: Whole<0, 10>,
        catchers_games_running: Whole<1, 255>,
    }
}

impl ForecastModel {
    pub(super) fn read(source: &Source) -> Result<ForecastModel, Fault> {
        source.toml_with_defaults(super::format::FORMAT_VERSION, DEFAULTS)
    }
}
