//! Recognises the major leagues' clubs by any source's codes, and gives them their names, places, parks and rules.

use std::collections::{BTreeMap, BTreeSet};

use super::tables::{Line, TeamCell};
use crate::import::era;
use crate::import::model::MODEL;
use crate::import::real_season::{RealSeason, RealTeam};
use crate::input::key;
use crate::league::MajorClub;

const CREDIT: &str = "Clubs and parks are from the Lahman Baseball Database, copyright SABR, donated by Sean Lahman. CC BY-SA 3.0.";
/// A season that comes to within this many games of the schedule had that schedule.
const NEAR_THE_SCHEDULE: u16 = 4;

#[derive(Debug)]
pub struct Majors {
    pub year: i16,
    /// By each way that the tables write it.
    clubs: BTreeMap<String, &'static MajorClub>,
}

/// A city alone names a club only together with its league, which may follow it as in `Chicago AL`.
fn find(given: &str, league: &str, year: i16) -> Option<&'static MajorClub> {
    let city = given.strip_suffix(league).unwrap_or(given);
    let tests: [&dyn Fn(&MajorClub) -> bool; 3] =
        [&|club| club.is_called(given), &|club| club.franchise_was_called(given), &|club| {
            club.league == league && club.is_in_city(city)
        }];
    tests.into_iter().find_map(|test| {
        let mut found = MajorClub::in_year(year).filter(|club| test(club));
        found.next().filter(|_| found.next().is_none())
    })
}

impl Majors {
    /// `None` unless nearly all the teams are such clubs. With no `year`, it is the latest that has their names.
    pub fn recognise(
        tables: &[Vec<Line<'_>>; 2],
        year: Option<i16>,
        are_projected: bool,
    ) -> Option<Majors> {
        let mut names = BTreeMap::<String, &str>::new();
        for Line { who, .. } in tables.iter().flatten() {
            if let Some(name) = who.team.name() {
                let league = names.entry(name.to_owned()).or_default();
                *league = (*league).max(&who.league);
            }
        }
        let latest = *MajorClub::years().end();
        let with = |year| {
            BTreeMap::from_iter(
                names
                    .iter()
                    .filter_map(|(name, league)| Some((name.clone(), find(name, league, year)?))),
            )
        };
        let is_most = |clubs: &BTreeMap<_, _>| 5 * clubs.len() >= 4 * names.len();
        if !is_most(&with(year.unwrap_or(latest))) {
            return None;
        }
        let year = year.unwrap_or_else(|| {
            let known = |&year: &i16| {
                names
                    .keys()
                    .filter(|name| MajorClub::in_year(year).any(|club| club.is_called(name)))
                    .count()
            };
            let year =
                MajorClub::years().rev().find(|year| known(year) == names.len()).unwrap_or(latest);
            year + i16::from(are_projected && year == latest)
        });
        let clubs = with(year);
        // A town's league may well have its Yankees and its Cubs.
        let is_more_than_a_nickname = |(name, club): (&String, &&MajorClub)| {
            club.has_code(name) || key(name) == key(&club.name)
        };
        (clubs.len() >= MODEL.tables.many_major_clubs || clubs.iter().any(is_more_than_a_nickname))
            .then_some(Majors { year, clubs })
    }

    /// Gives each club one spelling, the batting table's, so that two sites' tables can be joined.
    pub fn unify(&self, tables: &mut [Vec<Line<'_>>; 2]) {
        let mut spellings = BTreeMap::new();
        for lines in tables {
            let written = BTreeSet::from_iter(
                lines.iter().filter_map(|line| self.club_of(line)).map(|(name, _)| name),
            );
            for name in written {
                spellings.entry(&self.clubs[name].franchise).or_insert(name);
            }
            for line in lines {
                if let Some((_, club)) = self.club_of(line) {
                    line.who.team = TeamCell::Named(spellings[&club.franchise].clone());
                }
            }
        }
    }

    fn club_of(&self, line: &Line<'_>) -> Option<(&String, &&'static MajorClub)> {
        self.clubs.get_key_value(line.who.team.name()?)
    }

    /// The length of that year's season, if the figures are near it or are not a guide.
    pub fn games(&self, played: Option<u16>) -> Option<u16> {
        let scheduled = era::games(self.year).into_values().max()?;
        played
            .is_none_or(|played| played.abs_diff(scheduled) <= NEAR_THE_SCHEDULE)
            .then_some(scheduled)
    }

    /// Whole leagues also get the year's rules, schedule and playoffs, and then this is true.
    pub fn apply(&self, season: &mut RealSeason) -> bool {
        let clubs: Vec<_> =
            season.teams.iter().map(|team| self.clubs.get(&team.name).copied()).collect();
        let are_in_pairs = |group: fn(&MajorClub) -> [&String; 2]| {
            clubs.iter().all(|club| {
                club.is_some_and(|major| {
                    clubs.iter().flatten().filter(|other| group(other) == group(major)).count() > 1
                })
            })
        };
        let has_leagues = are_in_pairs(|club| [&club.league; 2]);
        let has_divisions = are_in_pairs(|club| [&club.league, &club.division]);
        for (team, club) in season.teams.iter_mut().zip(&clubs) {
            let Some(club) = club else { continue };
            (team.name, team.retro_id) = (club.name.clone(), club.retro_id().to_owned());
            (team.park, team.park_factor) = (club.park.trim().to_owned(), Some(club.park_factor));
            // The tables' own divisions are kept, since they may be a realignment that the user wants to try.
            if has_leagues && team.division.is_empty() {
                team.league.clone_from(&club.league);
                team.division = if has_divisions { club.division.clone() } else { String::new() };
            }
        }
        let is_played =
            |league: &String| season.teams.iter().any(|team: &RealTeam| team.league == *league);
        let is_whole = has_divisions
            && MajorClub::in_year(self.year).filter(|club| is_played(&club.league)).count()
                == clubs.len();
        let settings = &mut season.settings;
        if is_whole {
            let lengths = BTreeMap::from_iter(
                season.teams.iter().map(|team| (team.league.clone(), settings.schedule.games)),
            );
            *settings = era::settings(self.year, &lengths);
        }
        (settings.year, settings.credit) = (self.year, crate::import::with_retrosheet(CREDIT));
        let what = if is_whole {
            "names, parks, divisions, rules and playoffs"
        } else if has_divisions {
            "names, parks and divisions"
        } else {
            "names and parks"
        };
        season.notes.push(format!("these are taken as major-league clubs, with the {what} of {}; --year gives another year", self.year));
        is_whole
    }
}
