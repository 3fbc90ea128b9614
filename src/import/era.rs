//! The rules, schedules and playoffs of each year, from `data/eras.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::baseball::{Event, FULL_GAME_INNINGS};
use crate::input::{Between, Whole};
use crate::league::{
    Count, Counts, Customs, DayOfYear, GameRules, HomeField, HomeGames, PlayoffFormat,
    RosterLimits, ScheduleShape, SeriesDesignatedHitter, Tiebreaker,
};
use crate::scoring::PlayerStats;

/// Leagues whose lengths differ by no more than this had the same schedule.
const GAMES_NOT_MADE_UP: u16 = 4;

static ERAS: LazyLock<Eras> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/eras.toml"))
        .expect("every import's test reads this file")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Eras {
    designated_hitter: ByYear<Vec<String>>,
    extra_inning_runner: ByYear<bool>,
    three_batter_minimum: ByYear<bool>,
    pitcher_as_designated_hitter: ByYear<bool>,
    position_player_pitches_behind_by: ByYear<u8>,
    position_player_pitches_ahead_by: ByYear<u8>,
    doubleheader_innings: ByYear<u16>,
    roster: ByYear<RosterLimits>,
    short_rest: ByYear<f64>,
    doubleheaders: ByYear<f64>,
    best_hitter_bats: ByYear<Whole<2, 3>>,
    games: ByYear<BTreeMap<String, u16>>,
    season: ByYear<SeasonDates>,
    schedule: ByYear<ScheduleShape>,
    playoffs: ByYear<PlayoffFormat>,
    ties: ByYear<PlayoffFormat>,
    tiebreakers: Vec<Tiebreaker>,
    turns: ByYear<Turns>,
    home_games: ByYear<Vec<HomeGames>>,
    home_field: ByYear<HomeField>,
    world_series_home_field: ByYear<HomeField>,
    world_series_designated_hitter: ByYear<SeriesDesignatedHitter>,
    sacrifices: ByYear<Sacrifices>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeasonDates {
    opening_day: DayOfYear,
    days: u16,
}

/// Who has the home field, in odd years and in even ones.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Turns {
    odd: Vec<String>,
    even: Vec<String>,
}

/// By the year from which each holds.
#[derive(Deserialize)]
struct ByYear<T>(BTreeMap<i16, T>);

impl<T: Clone> ByYear<T> {
    fn of(&self, year: i16) -> T {
        let latest = self.0.range(..=year).next_back();
        latest.expect("each table starts in 1800, as a league's year does").1.clone()
    }
}

impl ByYear<f64> {
    /// On the line between the nearest years that are listed.
    fn near(&self, year: i16) -> f64 {
        match (self.0.range(..=year).next_back(), self.0.range(year + 1..).next()) {
            (Some((first, from)), Some((last, to))) => {
                from + (to - from) * f64::from(year - first) / f64::from(last - first)
            }
            (earlier, later) => earlier.or(later).map_or(0.0, |(_, &value)| value),
        }
    }
}

pub fn roster(year: i16) -> RosterLimits {
    ERAS.roster.of(year)
}

/// By league, for those whose schedules are known in advance.
pub fn games(year: i16) -> BTreeMap<String, u16> {
    ERAS.games.of(year)
}

pub fn customs(year: i16) -> Customs {
    Customs {
        short_rest: Between(ERAS.short_rest.near(year)),
        best_hitter_bats: ERAS.best_hitter_bats.of(year),
        two_way_players: false,
    }
}

pub fn rules(year: i16) -> GameRules {
    GameRules {
        innings: FULL_GAME_INNINGS,
        designated_hitter: ERAS.designated_hitter.of(year),
        extra_inning_runner: ERAS.extra_inning_runner.of(year),
        three_batter_minimum: ERAS.three_batter_minimum.of(year),
        pitcher_as_designated_hitter: ERAS.pitcher_as_designated_hitter.of(year),
        position_player_pitches_behind_by: ERAS.position_player_pitches_behind_by.of(year),
        position_player_pitches_ahead_by: Some(ERAS.position_player_pitches_ahead_by.of(year))
            .filter(|&runs| runs > 0),
        doubleheader_innings: Some(ERAS.doubleheader_innings.of(year))
            .filter(|&innings| innings < FULL_GAME_INNINGS),
        mercy: Vec::new(),
    }
}

/// `lengths` has each league's games, by its name.
pub fn schedule(year: i16, lengths: &BTreeMap<String, u16>) -> ScheduleShape {
    let (mut shape, dates) = (ERAS.schedule.of(year), ERAS.season.of(year));
    shape.games = lengths.values().copied().max().unwrap_or(1);
    for (name, &games) in
        lengths.iter().filter(|&(_, &games)| games + GAMES_NOT_MADE_UP < shape.games)
    {
        shape.leagues.entry(name.clone()).or_default().games = Some(games);
    }
    ScheduleShape {
        interleague_games: shape.interleague_games.min(shape.games),
        opening_day: Some(dates.opening_day),
        days: Some(dates.days),
        doubleheaders: (ERAS.doubleheaders.near(year) * f64::from(shape.games)).round() as u16,
        ..shape
    }
}

pub fn playoffs(year: i16) -> PlayoffFormat {
    let (ties, Turns { odd, even }) = (ERAS.ties.of(year), ERAS.turns.of(year));
    PlayoffFormat {
        deciding_game: ties.deciding_game,
        deciding_series: ties.deciding_series,
        deciding_game_when_both_are_in: ties.deciding_game_when_both_are_in,
        deciding_game_home_field: ties.deciding_game_home_field,
        tiebreakers: ERAS.tiebreakers.clone(),
        home_field_by_turn: if year % 2 == 1 { odd } else { even },
        home_games: ERAS.home_games.of(year),
        home_field: ERAS.home_field.of(year),
        world_series_home_field: ERAS.world_series_home_field.of(year),
        world_series_designated_hitter: ERAS.world_series_designated_hitter.of(year),
        ..ERAS.playoffs.of(year)
    }
}

/// How a year's scorers entered a fly ball that moved a runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sacrifices {
    /// In a column of its own if he scored, as today.
    Separate,
    /// As a time at bat.
    BuntsOnly,
    /// With the bunts, if he scored.
    WithScoringFlies,
    /// With the bunts, wherever he went.
    WithAllFlies,
}

impl Sacrifices {
    /// `real` is the whole league's line.
    pub fn of(year: i16, real: &Counts) -> Sacrifices {
        if real.get(Count::SacrificeFlies) > 0.0 {
            Sacrifices::Separate
        } else {
            ERAS.sacrifices.of(year)
        }
    }

    /// A simulated line per season, as those scorers would have entered it.
    pub fn score(self, stats: &PlayerStats, seasons: u64) -> Counts {
        let mut counts = stats.counts(seasons);
        let (flies, advancing) =
            (counts.get(Count::SacrificeFlies), stats[Event::AdvancingFly] as f64 / seasons as f64);
        let (bunts, at_bats) = match self {
            Sacrifices::Separate => return counts,
            Sacrifices::BuntsOnly => (0.0, flies),
            Sacrifices::WithScoringFlies => (flies, 0.0),
            Sacrifices::WithAllFlies => (flies + advancing, -advancing),
        };
        counts.add(Count::Bunts, Some(bunts));
        counts.add(Count::AtBats, Some(at_bats));
        counts[Count::SacrificeFlies] = None;
        counts
    }
}
