//! A season's games, by day.

use jiff::Span;
use jiff::civil::Date;
use serde::Serialize;

use super::{Team, TeamIndex};
use crate::baseball::{BySide, Lineup};
use crate::files::CsvText;

/// A break of more days than this is a strike, and not the All-Star Game.
const LONGEST_USUAL_BREAK: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Fixture {
    /// From 0 on opening day.
    pub day: u16,
    pub teams: BySide<TeamIndex>,
    /// The final score, if it has already been played.
    pub score: Option<BySide<u16>>,
    /// Later than `day` if the game was suspended.
    pub finished_on: u16,
    /// Who really started, if that is known.
    pub lineups: BySide<Option<Lineup>>,
}

impl Fixture {
    pub fn new(day: u16, teams: BySide<TeamIndex>) -> Fixture {
        Fixture { day, teams, score: None, finished_on: day, lineups: BySide([None; 2]) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub opening_day: Date,
    /// In order of day.
    pub fixtures: Vec<Fixture>,
    /// True for a game log and for a league's own calendar, whose scores count only with `--as-of`.
    pub is_replayed_in_full: bool,
    /// The starters in a game log who are on no roster, for which their lineups are not known.
    pub unknown_starters: Vec<String>,
}

impl Calendar {
    pub fn new(opening_day: Date, fixtures: Vec<Fixture>) -> Calendar {
        Calendar { opening_day, fixtures, is_replayed_in_full: false, unknown_starters: Vec::new() }
    }

    pub fn date(&self, day: u16) -> Date {
        self.opening_day.saturating_add(Span::new().days(day))
    }

    /// From opening day to the last game, both counted.
    pub fn days(&self) -> u16 {
        self.fixtures.last().map_or(1, |fixture| fixture.day + 1)
    }

    /// As a run plays it: with only the scores that count, and with real lineups only if they are wanted.
    pub fn to_be_played(&self, as_of: Option<Date>, real_lineups: bool) -> Calendar {
        let counts = |fixture: &Fixture| {
            as_of.map_or(!self.is_replayed_in_full, |date| self.date(fixture.finished_on) < date)
        };
        let fixtures = self.fixtures.iter().map(|fixture| Fixture {
            score: fixture.score.filter(|_| counts(fixture)),
            lineups: BySide(fixture.lineups.0.map(|lineup| lineup.filter(|_| real_lineups))),
            ..Fixture::new(fixture.day, fixture.teams)
        });
        Calendar::new(self.opening_day, fixtures.collect())
    }

    /// Each game that has a score.
    pub fn played(&self) -> impl Iterator<Item = (&Fixture, BySide<u16>)> {
        self.fixtures.iter().filter_map(|fixture| Some((fixture, fixture.score?)))
    }

    /// The first day after a strike, or else the middle day.
    pub fn start_of_second_half(&self) -> u16 {
        let breaks = self.fixtures.windows(2).map(|pair| (pair[1].day - pair[0].day, pair[1].day));
        let strike = breaks.max().filter(|&(days, _)| days > LONGEST_USUAL_BREAK);
        strike.map_or(self.days() / 2, |(_, day)| day)
    }

    pub fn to_csv(&self, teams: &[Team]) -> String {
        let mut csv = CsvText::with_header([
            "date",
            "away",
            "home",
            "away_R",
            "home_R",
            "number",
            "completed",
        ]);
        for games in self.fixtures.chunk_by(|a, b| (a.day, a.teams) == (b.day, b.teams)) {
            for (number, fixture) in (1..).zip(games) {
                csv.value(self.date(fixture.day));
                fixture.teams.0.iter().for_each(|team| csv.text(&teams[team.get()].id));
                let rest = [
                    fixture.score.map(|runs| runs.0[0].to_string()),
                    fixture.score.map(|runs| runs.0[1].to_string()),
                    (games.len() > 1).then(|| format!("{number}")),
                    (fixture.finished_on > fixture.day)
                        .then(|| self.date(fixture.finished_on).to_string()),
                ];
                rest.into_iter().for_each(|cell| csv.value(cell.unwrap_or_default()));
                csv.end_row();
            }
        }
        csv.finish()
    }
}
