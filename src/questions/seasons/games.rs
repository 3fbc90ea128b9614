//! Single games of a season, and the evening on which a fan has stopped it. Each is found by playing the season again.

use jiff::civil::Date;

use crate::baseball::BySide;
use crate::input::{Fault, Inputs, Result};
use crate::league::Calendar;
use crate::questions::{PlayedGame, Setting, Simulation};
use crate::run::{CommandLine, RunningTotals, Workers};
use crate::season::{
    AverageLeague, Conditions, GameRecord, Occasion, PlayMode, PreparedLeague, SeasonKey, prepare,
};

/// A date so long after the regular season is taken for a slip.
const MOST_PLAYOFF_DAYS: i32 = 150;

#[derive(Clone, Debug)]
pub struct NumberedGame {
    /// From 1, in the calendar's order. The games after the schedule follow on.
    pub number: u64,
    pub date: Date,
    pub record: GameRecord,
}

#[derive(Clone, Debug)]
pub struct Evening {
    pub date: Date,
    pub games: Vec<NumberedGame>,
    /// The next day that has any.
    pub next: Option<Date>,
}

impl Simulation {
    /// Has [`Self::play`] stop one season on the evening of a date, such as `1927-07-04`. Its games are those of the whole season with that seed.
    ///
    /// # Errors
    ///
    /// If the date is not written year-month-day.
    pub fn until(mut self, date: &str) -> Result<Simulation> {
        self.conditions.until = Some(super::super::simulation::parse_date(date)?);
        Ok(self)
    }

    /// One game of the season that this seed gives, by its number in `games.csv`. The playoffs' follow on.
    ///
    /// # Errors
    ///
    /// If the season has no such game, or it counts as played already.
    pub fn game_of_the_season(&self, number: u64, seed: u64) -> Result<PlayedGame> {
        let (warnings, mut found, mut numbers) = (self.check_the_season()?, None, Vec::new());
        let prepared = self.each_game(seed, |game| {
            numbers.push(game.number);
            found = found.take().or((game.number == number).then_some(game));
        })?;
        let NumberedGame { date, record, .. } = found.ok_or_else(|| {
            let [first, last] =
                [numbers.first(), numbers.last()].map(|end| end.copied().unwrap_or(0));
            Fault::new(format!("this season plays no game {number}"))
                .help(format!("its games are numbered from {first} to {last}"))
        })?;
        let command =
            CommandLine::new(&["season", &self.league.opened_as]).value("--show-game", number);
        let mut origin = self.origin(&Inputs { warnings, files: Vec::new() });
        origin.command = Some(self.command(command, seed));
        let setting = Setting {
            teams: BySide::new(|side| prepared.league.team(record.teams[side]).clone()),
            occasion: format!("game {number}, {}, ", date.strftime("%-d %B %Y")),
            rules: self.rules.name.clone(),
            credit: self.league.settings.credit.clone(),
            seed,
            origin,
        };
        Ok(PlayedGame::new(record, AverageLeague::new(&self.league, &self.rules)?.wins(), setting))
    }

    pub(super) fn check_the_last_day(&self, seasons: u64) -> Result<(), Fault> {
        let Some(date) = self.conditions.until else { return Ok(()) };
        let calendar = self.conditions.real_calendar(&self.league);
        let opening_day =
            calendar.map_or(self.league.season_dates().0, |calendar| calendar.opening_day);
        let first = self.conditions.day_after_the_scores(&self.league).unwrap_or(opening_day);
        if seasons > 1 || self.shard.is_some() || !self.chances.is_empty() {
            Err(Fault::usage("--until follows one season, with no shards or chances"))
        } else if date < first
            || (date - opening_day).get_days()
                >= i32::from(self.league.season_dates().1) + MOST_PLAYOFF_DAYS
        {
            Err(Fault::usage(format!(
                "{date} is not in the season, whose first day to be played is {first}"
            )))
        } else {
            Ok(())
        }
    }

    pub(super) fn evening(&self, date: Date, seed: u64) -> Result<Evening> {
        let mut evening = Evening { date, games: Vec::new(), next: None };
        self.each_game(seed, |game| {
            if game.date == date {
                evening.games.push(game);
            } else if game.date > date {
                evening.next = Some(evening.next.map_or(game.date, |next| next.min(game.date)));
            }
        })?;
        Ok(evening)
    }

    fn each_game(
        &self,
        seed: u64,
        mut take: impl FnMut(NumberedGame) + Send,
    ) -> Result<PreparedLeague> {
        let conditions = Conditions { until: None, odds_only: false, ..self.conditions.clone() };
        Workers::new(self.control.threads)?.run(|| {
            let (prepared, mut later_games) = (prepare(&self.league, &self.rules, &conditions)?, 0);
            let mut number = |calendar: &Calendar, occasion, record| {
                let (number, day) = match occasion {
                    Occasion::Regular(place) => (place + 1, calendar.fixtures[place].day),
                    Occasion::AfterTheSchedule { day, .. } => {
                        later_games += 1;
                        (calendar.fixtures.len() + later_games, day)
                    }
                };
                take(NumberedGame { number: number as u64, date: calendar.date(day), record });
            };
            RunningTotals::new(&prepared)
                .play(SeasonKey::new(seed, 0), PlayMode::Recorded(&mut number));
            Ok(prepared)
        })
    }
}
