//! A season's games, by day.

use jiff::Span;
use jiff::civil::Date;
use serde::Serialize;

use crate::baseball::PlayerIndex;
use crate::baseball::{BySide, Lineup};
use crate::input::CsvText;
use crate::league::team::{Team, TeamIndex};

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
    /// Real games that were on no schedule: those that broke a tie for a place, and tied games that were played again. They
    /// are never simulated, and are in the season only when their scores count.
    pub unscheduled: Vec<Fixture>,
    /// True for a game log and for a league's own calendar, whose scores count only with `--as-of`.
    pub is_replayed_in_full: bool,
    /// By team, the starters in a game log whom its roster lacks. Lineups number them from [`UnknownStarter::FIRST`].
    pub unknown_starters: Vec<Vec<UnknownStarter>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnknownStarter {
    /// Retrosheet's.
    pub id: String,
    pub name: String,
}

impl UnknownStarter {
    /// No roster is so long.
    pub const FIRST: usize = 128;
}

impl Calendar {
    pub fn new(opening_day: Date, fixtures: Vec<Fixture>) -> Calendar {
        Calendar {
            opening_day,
            fixtures,
            unscheduled: Vec::new(),
            is_replayed_in_full: false,
            unknown_starters: Vec::new(),
        }
    }

    pub fn date(&self, day: u16) -> Date {
        self.opening_day.saturating_add(Span::new().days(day))
    }

    pub fn unknown_starter(&self, team: TeamIndex, player: PlayerIndex) -> Option<&UnknownStarter> {
        self.unknown_starters.get(team.get())?.get(player.get().checked_sub(UnknownStarter::FIRST)?)
    }

    /// With no scores.
    pub fn games_on(&self, date: Date) -> Vec<Fixture> {
        let games = self.every_game().into_iter().filter(|game| self.date(game.day) == date);
        games.map(|game| Fixture { score: None, ..*game }).collect()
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
        let is_extra = |fixture: &&Fixture| self.unscheduled.contains(fixture);
        let deciding = || self.unscheduled.iter().filter(|fixture| fixture.day >= self.days());
        // A series that was under way is played from its start.
        let is_kept = |fixture: &&Fixture| {
            !is_extra(fixture)
                || (counts(fixture) && (fixture.day < self.days() || deciding().all(counts)))
        };
        let fixtures = self.every_game().into_iter().filter(is_kept).map(|fixture| Fixture {
            score: fixture.score.filter(|_| counts(fixture)),
            lineups: BySide(fixture.lineups.0.map(|lineup| lineup.filter(|_| real_lineups))),
            ..Fixture::new(fixture.day, fixture.teams)
        });
        Calendar::new(self.opening_day, fixtures.collect())
    }

    /// The unscheduled ones too, in order of day.
    fn every_game(&self) -> Vec<&Fixture> {
        let mut games: Vec<_> = self.fixtures.iter().chain(&self.unscheduled).collect();
        games.sort_by_key(|fixture| fixture.day);
        games
    }

    /// Its wins, losses and ties in all the games that have scores.
    pub fn record_of(&self, team: TeamIndex) -> [u16; 3] {
        let mut record = [0; 3];
        for fixture in self.fixtures.iter().chain(&self.unscheduled) {
            if let Some((runs, side)) =
                fixture.score.zip(fixture.teams.0.iter().position(|&side| side == team))
            {
                record[if runs.0[0] == runs.0[1] {
                    2
                } else {
                    usize::from(runs.0[side] < runs.0[1 - side])
                }] += 1;
            }
        }
        record
    }

    /// On its schedule.
    pub fn games_of(&self, team: TeamIndex) -> u16 {
        self.fixtures.iter().filter(|fixture| fixture.teams.0.contains(&team)).count() as u16
    }

    pub fn is_in_a_doubleheader(&self, fixture: &Fixture) -> bool {
        let from_that_day =
            &self.fixtures[self.fixtures.partition_point(|other| other.day < fixture.day)..];
        let that_day = from_that_day.iter().take_while(|other| other.day == fixture.day);
        that_day
            .filter(|other| other.teams.0.iter().all(|team| fixture.teams.0.contains(team)))
            .count()
            > 1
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
            "status",
        ]);
        let mut all = self.every_game();
        all.sort_by_key(|fixture| (fixture.day, fixture.teams.0));
        for games in all.chunk_by(|a, b| (a.day, a.teams) == (b.day, b.teams)) {
            for (number, fixture) in (1..).zip(games) {
                csv.value(self.date(fixture.day));
                fixture.teams.0.iter().for_each(|team| csv.text(&teams[team.get()].id));
                let rest = [
                    fixture.score.map(|runs| runs.0[0].to_string()),
                    fixture.score.map(|runs| runs.0[1].to_string()),
                    (games.len() > 1).then(|| format!("{number}")),
                    (fixture.finished_on > fixture.day)
                        .then(|| self.date(fixture.finished_on).to_string()),
                    (fixture.score == Some(BySide([0, 0]))).then(|| "Final".to_owned()),
                ];
                rest.into_iter().for_each(|cell| csv.value(cell.unwrap_or_default()));
                csv.end_row();
            }
        }
        csv.finish()
    }
}
