//! A file of real games, made into a calendar.

use super::calendar::{Calendar, Fixture};
use super::game_log;
use super::regular_season::{
    leave_out_spring_training, of_the_regular_season, warn_of_a_long_season,
};
use super::repeats::{each_game_once, likely_repeats};
use super::rows::{FARTHEST_MAKEUP, Game, Layout, number};
use super::scores::warn_of_unread_scores;
use crate::input::{Dates, Error, Rename, Result, Row, Source, Table, columns_of, some_of};
use crate::league::League;
use crate::league::settings::Settings;

const KINDS: [&str; 1] = ["schedule"];
const OLD_LAYOUT: [&str; 12] =
    ["date", "number", "day", "away", "", "", "home", "", "", "time", "postponed", "makeup"];
const LONGEST_SEASON: i32 = 2000;
/// Days with no game that suggest a typo in a date.
const LONGEST_BREAK: i32 = 180;
/// A file is of one club's games if it has this many more than twice another's.
const LOPSIDED: u16 = 10;

impl Calendar {
    pub fn read(source: &Source, league: &League, renames: &[Rename]) -> Result<Calendar> {
        Calendar::read_as(source, league, renames, false)
    }

    /// The calendar in a league's folder, which is the record of a real season.
    pub(crate) fn read_its_own(source: &Source, league: &League) -> Result<Calendar> {
        Calendar::read_as(source, league, &[], true)
    }

    fn read_as(
        source: &Source,
        league: &League,
        renames: &[Rename],
        is_its_own: bool,
    ) -> Result<Calendar> {
        renames.iter().try_for_each(|rename| rename.check_ours(&KINDS))?;
        let (columns, mut unknown) =
            (columns_of(&KINDS, renames), vec![Vec::new(); league.teams.len()]);
        let source = source.sheet(&["schedule", "games", "calendar"], |sheet| {
            let is_headerless = matches!(game_log::table(sheet), Ok(Some(_)))
                || matches!(Table::headerless(sheet, &OLD_LAYOUT, is_old_layout), Ok(Some(_)));
            u8::from(is_headerless || Table::columns_in(sheet, &columns).contains(&"date"))
        })?;
        let log = game_log::table(source)?;
        let is_a_log = log.is_some();
        let table = match log {
            Some(log) => log,
            None => Table::headerless(source, &OLD_LAYOUT, is_old_layout)?
                .map_or_else(|| Table::parse_export(source, &columns, None), Ok)?,
        };
        renames.iter().try_for_each(|rename| rename.check_theirs(&[&table]))?;
        let mut games = if is_a_log {
            game_log::games(&table, league, &mut unknown)?
        } else {
            listed_games(&table, league, is_its_own)?
        };
        games.sort_by_key(|(game, row)| (game.date, game.teams.0, number(row)));
        let mut faults = Error::default();
        for (repeat, is_certain) in likely_repeats(&games) {
            // A league that was stored with such rows must still open.
            if is_certain && !is_its_own { faults.push(repeat) } else { source.warn(&repeat) }
        }
        faults.or(())?;
        let mut calendar = Calendar {
            is_replayed_in_full: is_a_log || is_its_own,
            unknown_starters: unknown,
            ..Calendar::of_games(games, &table, league)?
        };
        super::unscheduled::set_apart(&mut calendar, league);
        // An import gives each club of a Negro League season the games that its records cover.
        let longest = league.indices().map(|team| calendar.games_of(team)).max();
        let is_as_meant = is_its_own
            && longest == Some(league.settings.schedule.games)
            && league.indices().all(|team| calendar.games_of(team) > 0);
        if !is_as_meant && (is_its_own || !calendar.is_the_season_so_far(league)) {
            calendar
                .missing_games(league)
                .into_iter()
                .for_each(|warning| table.warn(&table.fault(warning)));
        }
        Ok(calendar)
    }

    /// Whether it has scores, and lacks more than a game for each club. A game log may lack many that were never made up,
    /// and so must be a tenth short.
    pub fn is_the_season_so_far(&self, league: &League) -> bool {
        let scheduled: usize =
            league.indices().map(|team| usize::from(league.scheduled_games(team))).sum();
        let allowed = if self.is_replayed_in_full { scheduled / 10 } else { league.teams.len() };
        self.played().next().is_some() && 2 * self.fixtures.len() + allowed < scheduled
    }

    /// Warnings for a schedule that is played as it stands.
    pub fn missing_games(&self, league: &League) -> Vec<String> {
        let counts: Vec<_> = league.indices().map(|team| self.games_of(team)).collect();
        let (fewest, most) = (counts.iter().filter(|&&games| games > 0).min(), counts.iter().max());
        let lopsided = fewest.zip(most).filter(|(fewest, most)| **most > 2 * **fewest + LOPSIDED).map(|(fewest, most)| {
            format!("one team has {most} games and another {fewest}, so the standings will mean little; for a pennant race, list every club's games")
        });
        let idle: Vec<_> = league
            .teams
            .iter()
            .zip(&counts)
            .filter(|team| *team.1 == 0)
            .map(|team| &team.0.id)
            .collect();
        let idle = (!idle.is_empty()).then(|| {
            format!("these teams have no games, and can win nothing: {}", some_of(&idle, 30))
        });
        lopsided.into_iter().chain(idle).collect()
    }

    /// They are in order of date.
    fn of_games(
        games: Vec<(Game, Row<'_>)>,
        table: &Table<'_>,
        league: &League,
    ) -> Result<Calendar> {
        let opening_day =
            games.first().ok_or_else(|| table.fault("the schedule has no games"))?.0.date;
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
        Ok(Calendar::new(opening_day, fixtures))
    }
}

fn is_old_layout(row: Row<'_>) -> bool {
    row.text("date").starts_with(|c: char| c.is_ascii_digit())
        && row.text("number").parse::<u8>().is_ok()
        && !row.text("home").is_empty()
}

fn listed_games<'t>(
    table: &'t Table<'_>,
    league: &League,
    is_its_own: bool,
) -> Result<Vec<(Game, Row<'t>)>> {
    let (layout, dates) = (Layout::of(table)?, Dates::new(table, "date", league.settings.year));
    let (mut rows, mut faults) =
        (of_the_regular_season(table, league.settings.year), Error::default());
    if !is_its_own {
        leave_out_spring_training(&mut rows, layout, &dates, league);
    }
    layout.check_the_scores(&rows)?;
    let read = |row| (!faults.is_full()).then(|| faults.keep(layout.read(row, &dates, league)))?;
    let listings: Vec<_> = rows.into_iter().filter_map(read).collect();
    faults.or(())?;
    if listings.iter().all(|listing| listing.game.score.is_none()) {
        warn_of_unread_scores(table);
    }
    let games = each_game_once(listings)?;
    if !is_its_own {
        warn_of_a_long_season(&games, table, league);
    }
    Ok(games)
}
