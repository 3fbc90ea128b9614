//! `[schedule]` in `league.toml`: what a generated calendar is like.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::input::{Between, Factor};
use crate::league::dates::DayOfYear;
use crate::league::team::Team;

/// Six days of games and one off, which suits a league that does not give its `days`.
const DAYS_A_GAME: f64 = 7.0 / 6.0;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct ScheduleShape {
    pub games: u16,
    /// How many of a team's games are against other leagues.
    pub interleague_games: u16,
    /// Whether those are all against the division of the same name.
    pub interleague_by_division: bool,
    /// Games against a division rival for each game against another team of the same league.
    pub division_weight: Factor,
    pub opening_day: Option<DayOfYear>,
    /// From opening day to the last.
    pub days: Option<u16>,
    /// For each team.
    pub doubleheaders: u16,
    /// A file in the league's folder with its real games, or empty for a generated schedule.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub calendar: String,
    /// By name, the leagues that differ from the above.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub leagues: BTreeMap<String, LeagueSchedule>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct LeagueSchedule {
    pub games: Option<u16>,
    pub division_weight: Option<Factor>,
}

impl Default for ScheduleShape {
    fn default() -> ScheduleShape {
        ScheduleShape {
            games: 162,
            interleague_games: 0,
            interleague_by_division: false,
            division_weight: Between(1.0),
            opening_day: None,
            days: None,
            doubleheaders: 0,
            calendar: String::new(),
            leagues: BTreeMap::new(),
        }
    }
}

impl ScheduleShape {
    fn own(&self, team: &Team) -> Option<&LeagueSchedule> {
        self.leagues.iter().find(|(name, _)| team.is_in(name)).map(|(_, shape)| shape)
    }

    pub fn games_of(&self, team: &Team) -> u16 {
        self.own(team).and_then(|shape| shape.games).unwrap_or(self.games)
    }

    pub fn division_weight_of(&self, team: &Team) -> f64 {
        self.own(team).and_then(|shape| shape.division_weight).unwrap_or(self.division_weight).0
    }

    pub fn opening_day(&self, year: i16) -> Date {
        let usual = if self.games > 154 { DayOfYear::new(3, 27) } else { DayOfYear::new(4, 12) };
        self.opening_day.unwrap_or(usual).in_year(year)
    }

    pub fn days(&self) -> u16 {
        self.days.unwrap_or((DAYS_A_GAME * f64::from(self.games)) as u16)
    }
}
