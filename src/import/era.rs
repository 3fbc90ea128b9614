//! The rules, schedules and playoffs of each year, from `data/eras.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::real_season::RealTeam;
use crate::baseball::{Event, FULL_GAME_INNINGS};
use crate::input::{Between, built_in};
use crate::league::{
    Count, Counts, Customs, DayOfYear, GameRules, PlayoffFormat, RosterLimits, ScheduleShape,
    Settings,
};
use crate::scoring::PlayerStats;

/// Leagues whose lengths differ by no more than this had the same schedule.
const GAMES_NOT_MADE_UP: u16 = 4;

static ERAS: LazyLock<Value> = LazyLock::new(|| built_in(include_str!("../../data/eras.toml")));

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

/// All but the averages. `lengths` has each league's games, by its name.
pub fn settings(year: i16, lengths: &BTreeMap<String, u16>) -> Settings {
    let mut settings = Settings {
        name: year.to_string(),
        year,
        credit: super::with_retrosheet(super::lahman::CREDIT),
        rules: rules(year),
        roster: roster(year),
        customs: customs(year),
        schedule: schedule(year, lengths),
        playoffs: playoffs(year),
        ..Settings::default()
    };
    settings.keep_to_leagues(|name| lengths.contains_key(name));
    settings
}

/// Each league's scheduled games. A rained-out game was often not made up, so it is the upper quartile of its teams'.
pub fn lengths(year: i16, teams: &[RealTeam]) -> BTreeMap<String, u16> {
    let mut decided = BTreeMap::<String, Vec<u16>>::new();
    for RealTeam { league, counts, .. } in teams {
        decided
            .entry(league.clone())
            .or_default()
            .push((counts.get(Count::Wins) + counts.get(Count::Losses)) as u16);
    }
    let length = |(league, mut decided): (String, Vec<u16>)| {
        decided.sort_unstable();
        let played = decided[decided.len() * 3 / 4];
        // A series that broke a tie is in the standings, and was not on the schedule.
        let scheduled = games(year)
            .get(&league)
            .copied()
            .filter(|planned| (*planned..=planned + 3).contains(&played));
        (league, scheduled.unwrap_or(played).clamp(1, Settings::MOST_GAMES))
    };
    decided.into_iter().map(length).collect()
}

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).expect("a test reads every year")
}

/// A table's entries, by the year from which each holds.
fn by_year(table: &str) -> BTreeMap<i16, &'static Value> {
    let entries = ERAS[table].as_object().into_iter().flatten();
    entries.filter_map(|(year, value)| Some((year.parse().ok()?, value))).collect()
}

fn in_force<T: DeserializeOwned>(table: &str, year: i16) -> T {
    read(by_year(table).range(..=year).next_back().expect("each table starts in 1800").1)
}

/// On the line between the nearest years that are listed.
fn between(table: &str, year: i16) -> f64 {
    let years = by_year(table);
    let nearest = [years.range(..=year).next_back(), years.range(year + 1..).next()];
    match nearest.map(|entry| entry.map(|(year, value)| (year, read::<f64>(value)))) {
        [Some((first, from)), Some((last, to))] => {
            from + (to - from) * f64::from(year - first) / f64::from(last - first)
        }
        [earlier, later] => earlier.or(later).map_or(0.0, |(_, value)| value),
    }
}

fn roster(year: i16) -> RosterLimits {
    in_force("roster", year)
}

/// By league, for those whose schedules are known in advance.
pub fn games(year: i16) -> BTreeMap<String, u16> {
    in_force("games", year)
}

fn customs(year: i16) -> Customs {
    Customs {
        short_rest: Between(between("short_rest", year)),
        best_hitter_bats: in_force("best_hitter_bats", year),
        two_way_players: false,
    }
}

fn rules(year: i16) -> GameRules {
    GameRules {
        innings: FULL_GAME_INNINGS,
        designated_hitter: in_force("designated_hitter", year),
        extra_inning_runner: in_force("extra_inning_runner", year),
        three_batter_minimum: in_force("three_batter_minimum", year),
        saves_at_any_lead: in_force("saves_at_any_lead", year),
        pitcher_as_designated_hitter: in_force("pitcher_as_designated_hitter", year),
        position_player_pitches_behind_by: in_force("position_player_pitches_behind_by", year),
        position_player_pitches_ahead_by: Some(in_force("position_player_pitches_ahead_by", year))
            .filter(|&runs| runs > 0),
        doubleheader_innings: Some(in_force("doubleheader_innings", year))
            .filter(|&innings| innings < FULL_GAME_INNINGS),
        ..GameRules::default()
    }
}

/// `lengths` has each league's games, by its name.
fn schedule(year: i16, lengths: &BTreeMap<String, u16>) -> ScheduleShape {
    let (mut shape, dates): (ScheduleShape, SeasonDates) =
        (in_force("schedule", year), in_force("season", year));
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
        doubleheaders: (between("doubleheaders", year) * f64::from(shape.games)).round() as u16,
        ..shape
    }
}

pub fn playoffs(year: i16) -> PlayoffFormat {
    let (ties, Turns { odd, even }): (PlayoffFormat, _) =
        (in_force("ties", year), in_force("turns", year));
    PlayoffFormat {
        deciding_game: ties.deciding_game,
        deciding_series: ties.deciding_series,
        deciding_game_when_both_are_in: ties.deciding_game_when_both_are_in,
        deciding_game_home_field: ties.deciding_game_home_field,
        tiebreakers: read(&ERAS["tiebreakers"]),
        home_field_by_turn: if year % 2 == 1 { odd } else { even },
        home_games: in_force("home_games", year),
        home_field: in_force("home_field", year),
        world_series_home_field: in_force("world_series_home_field", year),
        world_series_designated_hitter: in_force("world_series_designated_hitter", year),
        ..in_force("playoffs", year)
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
            in_force("sacrifices", year)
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

#[test]
fn every_year_has_all_its_rules() {
    for year in 1800..2100 {
        let shape = schedule(year, &games(year));
        assert!(
            rules(year).innings == 9 && roster(year).players >= 16 && shape.days.is_some(),
            "{year}"
        );
        assert!(
            customs(year).short_rest.0 < 1.0 && !playoffs(year).tiebreakers.is_empty(),
            "{year}"
        );
        assert!(
            year < 1954 || Sacrifices::of(year, &Counts::default()) != Sacrifices::WithAllFlies
        );
    }
}
