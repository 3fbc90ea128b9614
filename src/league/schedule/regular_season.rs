//! Which rows of a schedule are games of the regular season. Each kind of row that is left out gets a warning.

use jiff::ToSpan;
use jiff::civil::Date;

use super::rows::{Game, Layout};
use super::scores::read_score;
use crate::input::{Dates, Row, Table, key, warn_of_rows_left_out, words};
use crate::league::League;
use crate::league::major_clubs::MajorClub;
use crate::league::settings::ScheduleShape;
use crate::league::team::TeamIndex;

/// MLB's letters for the games outside the regular season, and words for them.
const OTHER_GAMES: [&str; 14] = [
    "s",
    "e",
    "i",
    "a",
    "f",
    "d",
    "l",
    "w",
    "p",
    "spring",
    "exhibition",
    "preseason",
    "postseason",
    "playoff",
];
const NO_CLUBS: [&str; 6] = ["al", "nl", "americanleague", "nationalleague", "tbd", "tba"];
/// A real opening day is within this many days of the league's usual one, though a series abroad may be ten before it.
const OPENS_WITHIN: i32 = 3;
const OPENS_ABROAD_WITHIN: i32 = 10;
/// A club with more games than this beyond its schedule has some of another kind.
const DECIDING_GAMES: u16 = 3;

fn leave_out(rows: &mut Vec<Row<'_>>, column: &str, what: &str, test: impl Fn(&Row<'_>) -> bool) {
    warn_of_rows_left_out(&Vec::from_iter(rows.extract_if(.., |row| test(row))), column, what);
}

/// Without the rows that the file marks as something else, or as another year's if it has several.
pub(crate) fn of_the_regular_season<'t>(table: &'t Table<'_>, year: i16) -> Vec<Row<'t>> {
    let is_this_year = |row: &Row<'_>| row.text("season").parse() == Ok(f64::from(year));
    let (has_this_year, mut rows) =
        (table.rows().any(|row| is_this_year(&row)), table.rows().collect());
    leave_out(&mut rows, "opponent", "days off", |row| {
        ["off", "offday", "dayoff", "bye"].contains(&key(row.text("opponent")).as_str())
    });
    leave_out(&mut rows, "season", "games of other years", |row| {
        has_this_year && !is_this_year(row) && !row.text("season").is_empty()
    });
    leave_out(&mut rows, "game_type", "games outside the regular season", |row| {
        words(row.text("game_type"))
            .first()
            .is_some_and(|word| OTHER_GAMES.contains(&word.as_str()))
    });
    leave_out(&mut rows, "playoff", "games of the postseason", |row| {
        !["", "0", "n", "no", "na", "false"].contains(&key(row.text("playoff")).as_str())
    });
    rows
}

fn is_major(league: &League) -> bool {
    league
        .teams
        .iter()
        .all(|team| MajorClub::of(&team.id, &team.name, league.settings.year).is_some())
}

/// For a schedule of another year than the league's, the modern one is taken.
fn opening_day(league: &League, year: i16) -> Date {
    let is_its_year = year == league.settings.year;
    if is_its_year {
        league.settings.schedule.opening_day(year)
    } else {
        ScheduleShape::default().opening_day(year)
    }
}

/// For downloads that mark nothing. Games before opening day are spring training in MLB.com's, which always has
/// them, and in any other that gives a club more games than its season holds, or has scores from long before.
pub(crate) fn leave_out_spring_training(
    rows: &mut Vec<Row<'_>>,
    layout: Layout,
    dates: &Dates,
    league: &League,
) {
    let find = |name: &str| league.find_team_by_whole_words(name).ok();
    leave_out(
        rows,
        "date",
        "All-Star games, and those whose teams are still to be settled,",
        |row| {
            let is_no_club = |name: &String| {
                (key(name).contains("allstar") || NO_CLUBS.contains(&key(name).as_str()))
                    && find(name).is_none()
            };
            layout.team_names(row).iter().any(is_no_club)
                || (layout.team_names(row)[0].is_empty()
                    && key(row.text("matchup")).contains("allstar"))
        },
    );
    let date = |row: &Row<'_>| dates.parse(row.text("date")).ok();
    let is_early_by = |row: &Row<'_>, days: i32| {
        date(row)
            .is_some_and(|date| date.saturating_add(days.days()) < opening_day(league, date.year()))
    };
    let is_early = |row: &Row<'_>| is_early_by(row, OPENS_WITHIN);
    if !is_major(league) || !rows.iter().any(|row| is_early(row) && !row.has("game_type")) {
        return;
    }
    let teams = |row: &Row<'_>| layout.team_names(row).map(|name| find(&name));
    let mut games = vec![0_usize; league.teams.len()];
    let own_pages = if matches!(layout, Layout::TeamPages) { 1 } else { 2 };
    let counted = rows.iter().filter(|row| row.text("makeup").is_empty());
    counted
        .flat_map(|row| teams(row).into_iter().take(own_pages).flatten())
        .for_each(|team| games[team.get()] += 1);
    let is_long = league
        .indices()
        .any(|team| games[team.get()] > (league.scheduled_games(team) + DECIDING_GAMES).into());
    let is_on_its_calendar = |row: &Row<'_>| {
        let mut real = league.calendar.iter().flat_map(|calendar| {
            calendar.fixtures.iter().map(|game| (calendar.date(game.day), game.teams.0))
        });
        real.any(|(day, pair)| {
            Some(day) == date(row) && pair.iter().all(|&team| teams(row).contains(&Some(team)))
        })
    };
    let has_spring_scores = rows
        .iter()
        .any(|row| is_early_by(row, OPENS_ABROAD_WITHIN) && matches!(read_score(row), Ok(Some(_))));
    if is_long || has_spring_scores || matches!(layout, Layout::Matchup) {
        leave_out(rows, "date", "games of spring training", |row| {
            is_early(row) && !is_on_its_calendar(row)
        });
    }
}

/// Of what may still be left of spring training or the postseason.
pub(crate) fn warn_of_a_long_season(games: &[(Game, Row<'_>)], table: &Table<'_>, league: &League) {
    let Some(first) = games.iter().map(|(game, _)| game.date).min().filter(|_| is_major(league))
    else {
        return;
    };
    let count = |team| games.iter().filter(|(game, _)| game.teams.0.contains(&team)).count();
    let is_long = |team: &TeamIndex| {
        count(*team) > usize::from(league.scheduled_games(*team) + DECIDING_GAMES)
    };
    let message = if let Some(team) = league.indices().find(is_long) {
        format!(
            "{} has {} games, and the league's season is {}",
            league.team(team).label(),
            count(team),
            league.scheduled_games(team)
        )
    } else if (opening_day(league, first.year()) - first).get_days() > OPENS_ABROAD_WITHIN {
        format!("the first game is on {first}, well before the league's opening day")
    } else {
        return;
    };
    table.warn(&table.fault(message).help("all count, so delete any of spring training or the postseason, and any that are listed twice"));
}
