//! A file of real games, made into a calendar.

use std::collections::BTreeSet;

use super::schedule_repeats::{each_game_once, warn_of_repeats};
use super::schedule_rows::{FARTHEST_MAKEUP, Game, Layout, number, of_the_regular_season};
use super::{Calendar, Fixture, League, MajorClub, Settings, TeamIndex, game_log};
use crate::fault::{Error, Result};
use crate::files::Source;
use crate::spelling::{self, some_of};
use crate::table::{Dates, Rename, Row, Table, columns_of};

const KINDS: [&str; 1] = ["schedule"];

const OLD_LAYOUT: [&str; 12] =
    ["date", "number", "day", "away", "", "", "home", "", "", "time", "postponed", "makeup"];
const LONGEST_SEASON: i32 = 2000;
/// Days with no game that suggest a typo in a date.
const LONGEST_BREAK: i32 = 180;
/// A major-league schedule that starts this many days early, or has this many games more, is not only the regular season.
const EARLY_DAYS: i32 = 10;
const EXTRA_GAMES: u16 = 3;
/// A file is of one club's games if it has this many more than twice another's.
const LOPSIDED: u16 = 10;

impl Calendar {
    pub fn read(source: &Source, league: &League, renames: &[Rename]) -> Result<Calendar> {
        let Some(log) = game_log::table(source)? else {
            return Calendar::read_schedule(source, league, renames);
        };
        let mut unknown = BTreeSet::new();
        let games = game_log::games(&log, league, &mut unknown)?;
        let calendar = Calendar::of_games(games, &log, source, league)?;
        Ok(Calendar {
            is_replayed_in_full: true,
            unknown_starters: unknown.into_iter().collect(),
            ..calendar
        })
    }

    fn read_schedule(source: &Source, league: &League, renames: &[Rename]) -> Result<Calendar> {
        renames.iter().try_for_each(|rename| rename.check_ours(&KINDS))?;
        let old = Table::headerless(source, &OLD_LAYOUT, is_old_layout)?;
        let table = old
            .map_or_else(|| Table::parse_export(source, &columns_of(&KINDS, renames), None), Ok)?;
        renames.iter().try_for_each(|rename| rename.check_theirs(&[&table]))?;
        let layout = Layout::of(&table)?;
        if !layout.has_scores(&table) {
            for column in ["score", "result", "runs"].into_iter().filter(|column| table.has(column))
            {
                let fault = table.fault(format!("the column for `{column}` is not read, since it does not say whose runs are whose"));
                source.warn(
                    &fault.help(
                        "games count as played only if their scores are in away_R and home_R",
                    ),
                );
            }
            table.warn_of_unknown_columns(
                may_hold_scores,
                "games count as played only if their scores are in away_R and home_R; --column away_R=THEIRS gives another name",
            );
        }
        let (dates, mut faults) =
            (Dates::new(&table, "date", league.settings.year), Error::default());
        let rows = of_the_regular_season(&table, league.settings.year).into_iter();
        let listings: Vec<_> =
            rows.filter_map(|row| faults.keep(layout.read(row, &dates, league))).collect();
        faults.or(())?;
        let calendar = Calendar::of_games(each_game_once(listings)?, &table, source, league)?;
        calendar.warn_of_other_games(&table, source, league);
        Ok(calendar)
    }

    /// Some downloads list spring training and the postseason with nothing to mark them.
    fn warn_of_other_games(&self, table: &Table<'_>, source: &Source, league: &League) {
        let (shape, year) = (&league.settings.schedule, league.settings.year);
        if league.teams.iter().any(|team| MajorClub::of(&team.id, &team.name, year).is_none()) {
            return;
        }
        let games = |team| self.fixtures.iter().filter(|game| game.teams.0.contains(&team)).count();
        let is_long = |team: &TeamIndex| games(*team) > usize::from(shape.games + EXTRA_GAMES);
        let message = if let Some(team) = league.indices().find(is_long) {
            format!(
                "{} has {} games, and the league's season is {}",
                league.team(team).label(),
                games(team),
                shape.games
            )
        } else if (shape.opening_day(self.opening_day.year()) - self.opening_day).get_days()
            > EARLY_DAYS
        {
            format!(
                "the first game is on {}, well before the league's opening day",
                self.opening_day
            )
        } else {
            return;
        };
        source.warn(&table.fault(message).help("all count, so delete any of spring training or the postseason, and any that are listed twice"));
    }

    fn of_games(
        mut games: Vec<(Game, Row<'_>)>,
        table: &Table<'_>,
        source: &Source,
        league: &League,
    ) -> Result<Calendar> {
        games.sort_by_key(|(game, row)| (game.date, game.teams.0, number(row)));
        let opening_day =
            games.first().ok_or_else(|| table.fault("the schedule has no games"))?.0.date;
        warn_of_repeats(&games);
        for ((Game { date: before, .. }, _), (Game { date: after, .. }, row)) in
            games.iter().zip(&games[1..])
        {
            if (*after - *before).get_days() > LONGEST_BREAK {
                row.warn(
                    "date",
                    format!(
                        "there is no game between {before} and {after}; check the year of both"
                    ),
                );
            }
        }
        let (mut fixtures, mut counts) = (Vec::new(), vec![0; league.teams.len()]);
        for (Game { date, teams, score, completed, lineups }, row) in games {
            let day = (date - opening_day).get_days();
            if day > LONGEST_SEASON {
                let message = format!(
                    "this is more than the limit of {LONGEST_SEASON} days after the first game, on {opening_day}"
                );
                return Err(row.fault("date", message).into());
            }
            teams.0.iter().for_each(|team| counts[team.get()] += 1);
            if teams.0.iter().any(|team| counts[team.get()] > Settings::MOST_GAMES) {
                return Err(row
                    .fault(
                        "date",
                        format!("a team has more than the limit of {} games", Settings::MOST_GAMES),
                    )
                    .into());
            }
            let delay = completed.map_or(0, |completed| (completed - date).get_days());
            if !(0..=FARTHEST_MAKEUP).contains(&delay) {
                return Err(row.expected("completed", "a day later in the same season").into());
            }
            fixtures.push(Fixture {
                day: day as u16,
                teams,
                score,
                finished_on: (day + delay) as u16,
                lineups,
            });
        }
        let (fewest, most) = (counts.iter().filter(|&&games| games > 0).min(), counts.iter().max());
        if let Some((fewest, most)) =
            fewest.zip(most).filter(|(fewest, most)| **most > 2 * **fewest + LOPSIDED)
        {
            let fault = table.fault(format!(
                "one team has {most} games and another {fewest}, so the standings will mean little"
            ));
            source.warn(&fault.help("for a pennant race, put every club's games in the file"));
        }
        let idle: Vec<_> = league
            .teams
            .iter()
            .zip(counts)
            .filter(|&(_, games)| games == 0)
            .map(|(team, _)| &team.id)
            .collect();
        if !idle.is_empty() {
            source.warn(&table.fault(format!(
                "these teams have no games, and can win nothing: {}",
                some_of(&idle, 30)
            )));
        }
        Ok(Calendar::new(opening_day, fixtures))
    }
}

fn is_old_layout(row: Row<'_>) -> bool {
    row.text("date").starts_with(|c: char| c.is_ascii_digit())
        && row.text("number").parse::<u8>().is_ok()
        && !row.text("home").is_empty()
}

fn may_hold_scores(heading: &str) -> bool {
    let is_telling = |word: &String| {
        word == "r"
            || ["score", "run", "result", "final", "pts", "points"]
                .iter()
                .any(|part| word.contains(part))
    };
    spelling::words(heading).iter().any(is_telling)
}
