//! The import's numbers. `data/import.toml` explains each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::input::{Spelled, built_in, tables};
use crate::league::Count;
use crate::rules::ByEra;

pub static MODEL: LazyLock<ImportModel> =
    LazyLock::new(|| built_in(include_str!("../../data/import.toml")));

pub type ByCount = BTreeMap<Spelled<Count>, f64>;

/// The least and the most.
#[derive(Clone, Copy, Debug, Deserialize, serde::Serialize)]
pub struct Limits(f64, f64);

impl Limits {
    pub fn clamp(self, value: f64) -> f64 {
        value.clamp(self.0, self.1)
    }
}

tables! {
    ImportModel {
        per_hit: PerHit,
        per_turn: PerTurn,
        unrecorded: Unrecorded,
        estimates: Estimates,
        uneven_seasons: UnevenSeasons,
        teams: Teams,
        tables: Tables,
        catchers: Catchers,
        rates: FromRates,
        check: Check,
        regression: Regression,
        pitchers_batting: PitchersBatting,
        outings: Outings,
        first_ratings: FirstRatings,
        roles: Roles,
        chart_ratings: ChartRatings,
        fielding: Fielding,
        ground_balls: GroundBalls,
        parks: Parks,
        dates: Dates,
        fit: Fit,
    }
    UnevenSeasons { fewest_games: f64, own_league_weight: f64, outs_a_game: f64 }
    Teams { most_full_fits: usize, quick_rounds: Vec<u64>, series: u8 }
    PerHit {
        doubles: f64,
        triples: f64,
        home_runs: f64,
        walks: f64,
    }
    PerTurn {
        hit_by_pitch: f64,
        strikeouts: f64,
        bunts: f64,
        steals: f64,
        double_plays: f64,
        wild_pitches: f64,
        balks: f64,
    }
    Unrecorded {
        caught_per_steal: f64,
        intentional_walks_per_turn: f64,
        grounded_share_of_double_plays: f64,
    }
    Estimates {
        modern_caught_per_steal: f64,
        passed_balls_per_wild_pitch: f64,
        modern_from: i16,
        home_run_in_doubles: f64,
        pinch_hit_share: f64,
        turns_per_game: f64,
        batters_per_out_hit_or_walk: f64,
        complete_games_per_start: f64,
        least_known_share: f64,
        least_share_recorded: f64,
        least_share_of_a_team: f64,
        park_factors: Limits,
    }
    Tables {
        outs_per_inning: f64,
        rare_position: f64,
        most_moved: f64,
        games_over_innings: f64,
        overfull_from: f64,
        longest_season: f64,
        least_projection: f64,
        closed_within: f64,
        many_major_clubs: usize,
        days_a_start: f64,
        days_an_outing: f64,
        days_an_amateur_game: f64,
        two_way_share: f64,
        starters_turns: f64,
        anywhere: f64,
        regulars_turns: f64,
        leadoff_turns: f64,
        long_order_from: f64,
        small_sample: f64,
        starters_share_of_outs: f64,
        starters_outs_per_inning: f64,
        start_outs_per_inning: f64,
        relief_outs: f64,
        games_batting_per_game_pitched: f64,
        playoff_share: f64,
    }
    Catchers {
        too_few: f64,
        enough: f64,
        everyday: f64,
        steals_for_a_triple: f64,
        steals_mixed_in: f64,
        turns_mixed_in: f64,
    }
    FromRates { in_play_share_of_outs: f64, neither_at_bat_nor_walk: f64 }
    Check {
        seasons: u64,
        playing_time: f64,
        player_woba: f64,
        club_woba: f64,
 most_league_woba: f64,
        regulars_batters: f64,
        best_of_a_club: [usize; 2],
    }
    Regression {
        for_advice: f64,
        batting: ByCount,
        pitching: ByCount,
        playing_time_groups: [f64; 2],
        group_turns: f64,
        team_events: f64,
        errors: f64,
        steal_attempts: f64,
        games_in_the_field: f64,
    }
    PitchersBatting {
        rates: ByCount,
        least_league_turns: f64,
        least_own_turns: f64,
    }
    Outings {
        ordinary_outings: f64,
        ordinary_start: f64,
        ordinary_relief: f64,
        usual_start: Limits,
        usual_relief: Limits,
        start_variance: f64,
        relievers_start_shorter: ByEra<f64>,
        shorter_power: f64,
        starters_relief_longer: ByEra<f64>,
        longer_power: f64,
        relief_variance: f64,
        own_start: Limits,
        own_relief: Limits,
    }
    FirstRatings {
        steal_attempts: f64,
        pitchers_bunts: f64,
        double_plays: f64,
        most_steal: f64,
        most_bunt: f64,
        most_double_play: f64,
        most_feared: f64,
        most_errors: f64,
        most_wild_pitch: f64,
        steal_success: Limits,
        throws_out: Limits,
        like_seasons: Limits,
        turns_as_a_substitute: f64,
        fewest_starts_for_turns: f64,
        turns_per_start: f64,
        turns_per_team_game: f64,
        most_rates: f64,
        bunts_per_game_at_usual_hit_and_run: f64,
        most_hit_and_run: f64,
        injury_per_season_missed: f64,
        injury: Limits,
        stamina_lost_to_finishing: f64,
        least_finish: f64,
        finish_gained: f64,
    }
    Roles {
        closers_share_of_saves: f64,
        closers_saves_per_game: f64,
        long_starts_per_relief: f64,
        mopup_below: f64,
        setup_from: f64,
        most_setup_men: usize,
    }
    ChartRatings {
        speed_per_steals: f64,
        speed_per_triples: f64,
        speed_per_double_plays: f64,
        slow_below: f64,
        above_average_from: f64,
        superior_runner_from: f64,
        limited_below: f64,
        superior_fielder_from: f64,
        top_arm_from: f64,
        catchers_plays: f64,
    }
    Fielding {
        runs_a_hit_saved: f64,
        balls_in_play: f64,
        park_power: f64,
        shares: [f64; 9],
        runs_an_extra_play: [f64; 9],
        games_for_a_replay: f64,
        games_for_the_future: f64,
        limits: Limits,
        runs_an_out_above_average: f64,
        games_if_unknown: f64,
    }
    GroundBalls {
        powers: [Vec<f64>; 3],
        events: f64,
        limits: Limits,
        balls_a_batter: f64,
        balls_for_a_replay: f64,
        balls_for_the_future: f64,
    }
    Parks { years: i16, turns: [f64; 6], powers: [f64; 6] }
    Dates {
        batters_absence: Limits,
        usual_gaps_in_an_absence: f64,
        pitchers_absence: f64,
        least_margin: u16,
        games_per_start: f64,
        games_per_appearance: f64,
        games_per_pitching_start: f64,
        games_per_relief_outing: f64,
        ends_within_games: u16,
    }
    Fit {
        rounds: Vec<u64>,
        usual_games: u64,
        fewest_games_counted: u64,
        fewest_teams: usize,
        settled_from: u64,
        pooled_from: u64,
        doubt: f64,
        step: Limits,
        target_factor: Limits,
        starts: Limits,
        everyday_turns: f64,
        everyday_starts: f64,
        habit: Limits,
        save_chances: Limits,
        leader_keeps: f64,
        steal_success: Limits,
        most_steal: f64,
        most_bunt: f64,
        most_double_play: f64,
        most_feared: f64,
        most_stamina: f64,
        most_finish: f64,
        most_relief_length: f64,
        most_times_his_relief: f64,
        most_complete_games: f64,
        closed_league_within: f64,
        outs_per_daring: f64,
        daring_step: Limits,
        least_error_chance: f64,
        fixed_battery_errors: f64,
    }
}
