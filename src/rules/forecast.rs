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
    pub so_far: SoFarModel,
    pub lost_time: LostTimeModel,
    pub depth_chart: DepthChartModel,
}

tables! {
    DoubtModel { sample_for_half: Positive, blank_sample: Between<0, 100_000_000>, length_of_starts: Between<0, 500> }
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
        games_for_the_league: Positive,
        league_days_to_halve: Positive,
    }
    SoFarModel {
        trust: List<Between<0, 10_000>, 2>,
        league_spreads: List<Chance, 6>,
        steal_spreads: List<Chance, 2>,
        seasons_for_the_league: Whole<1, 255>,
        events_for_a_group: Positive,
        weight_of_lately: Chance,
        days_to_halve: Positive,
        games_of_the_forecast: Positive,
        opening_day: OpeningDay,
        share_of_a_whole_table: Chance,
        longest_break: Positive,
        share_power: Between<100, 5000>,
        share_per_woba: Between<0, 50_000>,
        most_starts: Between<100, 1000>,
        least_share: Chance,
        lost_time: List<Chance, 2>,
        outings_days_to_halve: List<Positive, 2>,
        outings_of_the_forecast: List<Positive, 2>,
        starts_of_the_league: Positive,
        saves_days_to_halve: Positive,
        saves_of_the_forecast: Positive,
        absent_after_days: AbsentAfterDays,
        after_a_layoff: Layoff,
        after_short_outings: ShortOutings,
        openers_share: Chance,
        starts_of_a_starter: Positive,
        pitches_a_batter: Positive,
        turns_a_start: Positive,
        turns_for_a_start: Between<1100, 10_000>,
        batters_for_a_start: Positive,
        batters_an_out: Positive,
        earned_runs: List<Between<0, 5000>, 4>,
    }
    OpeningDay { games: Positive, games_to_halve: Positive }
    AbsentAfterDays { batter: Positive, reliever: Positive, starter: Positive }
    Layoff { from_days: Positive, batters_a_day: Between<0, 10_000>, most_days: Positive }
    ShortOutings {
        outings: Whole<1, 255>,
        of_the_longest: Chance,
        batters_a_day: Between<0, 10_000>,
        most_days: Positive,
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
