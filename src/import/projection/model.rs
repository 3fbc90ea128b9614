//! The projections' numbers. `data/projections.toml` explains each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::statistics::Statistic;
use crate::baseball::Position;
use crate::import::model::{ByCount, Limits};
use crate::input::{Spelled, built_in, tables};

pub static MODEL: LazyLock<ProjectionModel> =
    LazyLock::new(|| built_in(include_str!("../../../data/projections.toml")));

pub type ByStatistic<T> = BTreeMap<Statistic, T>;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct StatisticModel {
    pub decay: f64,
    pub trials: f64,
    pub peers: f64,
    pub per_experience: f64,
    #[serde(default)]
    pub if_a_starter: f64,
    pub young: f64,
    pub old: f64,
    pub drift: f64,
    pub newcomer: f64,
    pub style: [f64; 4],
    #[serde(default)]
    pub position: [f64; 3],
}

tables! {
    ProjectionModel {
        history: History,
        parks: ByStatistic<f64>,
        batting: ByStatistic<StatisticModel>,
        pitching: ByStatistic<StatisticModel>,
        full_season: FullSeason,
        lost_time: LostTime,
        jobs: Jobs,
        organisation: Organisation,
        clubs: Clubs,
        calibration: Calibration,
        supplied: Supplied,
    }
    History {
        years: i16,
        decay: f64,
        season: f64,
        peak_age: f64,
        regular_from: f64,
        trials_for_style: f64,
        share_of_a_park_factor: f64,
    }
    FullSeason { turns: f64, catchers_turns: f64, starts: f64, relief: f64 }
    LostTime { batting: LostTimeTerms, pitching: LostTimeTerms, limits: Limits, first_year: f64 }
    LostTimeTerms {
        base: f64,
        last_year: f64,
        year_before: f64,
        per_year_past_peak: f64,
        if_a_starter: f64,
        per_woba: f64,
    }
    Jobs {
        starter_from: f64,
        closer_from: f64,
        decay: f64,
        two_way_starts: f64,
        least_share_of_a_position: f64,
        can_also_play: BTreeMap<Spelled<Position>, Vec<Spelled<Position>>>,
    }
    Organisation {
        most_players: usize,
        years_as_a_free_agent: usize,
        starters: usize,
        relievers: usize,
        batters: usize,
        at_each: BTreeMap<Spelled<Position>, usize>,
    }
    Clubs { with_their_rosters: Powers, before_the_winter: Powers, extra_doubt: f64 }
    Powers { last_year: f64, projected: f64 }
    Calibration { rounds: Vec<u64> }
    Supplied {
        regression: f64,
        regular_from: f64,
        most_starts: f64,
        swingman_from: f64,
        most_catchers_starts: f64,
        usual_lost_time: f64,
        lost_time: Limits,
        as_the_dh: f64,
        batters: usize,
        starters: usize,
        relievers: usize,
        minor_leaguer: ByCount,
        rounds: Vec<u64>,
    }
}
