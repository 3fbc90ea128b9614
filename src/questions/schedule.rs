//! A schedule that a user supplies.

use crate::input::Fault;
use std::path::Path;

use crate::baseball::Side;
use crate::input::{Inputs, Rename, Result, Source};
use crate::league::{Calendar, Fixture, League};
use crate::run::CommandLine;

/// A season's games, some of which may have been played. [`Simulation::schedule`](crate::Simulation::schedule) plays it.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub(super) calendar: Calendar,
    /// The ids of the league that it was read for.
    pub(super) teams: Vec<String>,
    pub(super) inputs: Inputs,
    /// Those that would read it again.
    pub(super) flags: CommandLine,
}

/// One game of a [`Schedule`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScheduledGame {
    /// Written like `2025-04-13`.
    pub date: String,
    /// The visitors' id.
    pub away: String,
    /// The home team's id.
    pub home: String,
    /// The visitors' runs and the home team's, if the file gives them.
    pub score: Option<(u16, u16)>,
}

impl Schedule {
    /// Reads any file that `--schedule` does.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or a row has a fault such as a team that is not in the league.
    pub fn open(path: impl AsRef<Path>, league: &League) -> Result<Schedule> {
        Schedule::read(&Source::read(path.as_ref())?, league, &[])
    }

    /// As [`Self::open`], from the text of such a file.
    pub fn parse(text: &str, league: &League) -> Result<Schedule> {
        Schedule::read(&Source::new("schedule", text), league, &[])
    }

    /// As [`Self::open`], with some columns under other names, each given as for `--column`: `home=team1`.
    pub fn with_columns(
        path: impl AsRef<Path>,
        columns: &[&str],
        league: &League,
    ) -> Result<Schedule> {
        let renames = columns.iter().map(|text| text.parse().map_err(Fault::usage));
        Schedule::read(
            &Source::read(path.as_ref())?,
            league,
            &renames.collect::<Result<Vec<_>, _>>()?,
        )
    }

    pub(crate) fn read(source: &Source, league: &League, renames: &[Rename]) -> Result<Schedule> {
        let teams = league.team_ids().into_iter().map(str::to_owned).collect();
        Ok(Schedule {
            calendar: Calendar::read(source, league, renames)?,
            teams,
            inputs: source.inputs(),
            flags: CommandLine::default()
                .value("--schedule", source.name())
                .values("--column", renames),
        })
    }

    /// Whether it is a game log, whose scores count only before an as-of date.
    pub(crate) fn is_replayed_in_full(&self) -> bool {
        self.calendar.is_replayed_in_full
    }

    /// In order of date, with postponed games on their makeup dates.
    pub fn games(&self) -> Vec<ScheduledGame> {
        let game = |fixture: &Fixture| {
            let [away, home] = fixture.teams.0.map(|team| self.teams[team.get()].clone());
            let score = fixture.score.map(|runs| (runs[Side::Away], runs[Side::Home]));
            ScheduledGame { date: self.calendar.date(fixture.day).to_string(), away, home, score }
        };
        self.calendar.fixtures.iter().map(game).collect()
    }

    /// What it holds that is legal, but probably not meant.
    pub fn warnings(&self) -> &[String] {
        &self.inputs.warnings
    }
}
