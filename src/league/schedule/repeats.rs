//! Games that a schedule lists more than once.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::{Game, Listing, Status, number};
use crate::input::{Error, Fault, Result, Row, warn_of_rows_left_out};

/// The games to be played, with each one's rows made into one.
pub(crate) fn each_game_once(listings: Vec<Listing<'_>>) -> Result<Vec<(Game, Row<'_>)>> {
    let (mut places, mut groups) = (BTreeMap::new(), Vec::<Vec<Listing<'_>>>::new());
    let mut so_far = BTreeMap::<_, u16>::new();
    for listing in listings {
        let (Game { date, teams, .. }, row) = (&listing.game, listing.row);
        // A makeup may be played in the other park.
        let pair = [teams.0[0].min(teams.0[1]), teams.0[0].max(teams.0[1])];
        let identity = match (row.label("game_id"), row.text("eastern_time"), listing.page_of) {
            ("", _, Some(team)) => {
                let nth = so_far.entry((*date, teams.0, team)).or_default();
                *nth += 1;
                Some(format!("{date} {:?} {}", teams.0, number(&row).unwrap_or(*nth)))
            }
            ("", _, None) if !row.has("eastern_time") => None,
            ("", time, None) => {
                Some(format!("{date} {:?} {time} {}", teams.0, row.text("matchup")))
            }
            (id, ..) => Some(format!("{id} {pair:?}")),
        };
        let place = identity.map_or(groups.len(), |key| *places.entry(key).or_insert(groups.len()));
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(listing);
    }
    let is_repeated = |rows: &&Vec<Listing<'_>>| rows.len() > 1 && rows[0].page_of.is_none();
    let repeated: Vec<_> = groups.iter().filter(is_repeated).collect();
    if let Some(rows) = repeated.first() {
        let message = format!(
            "this is the game of line {} again; games that are listed twice count once ({} in all)",
            rows[0].row.line(),
            repeated.len()
        );
        rows[1].row.warn(if rows[1].row.has("game_id") { "game_id" } else { "date" }, message);
    }
    let is_off =
        |rows: &&Vec<Listing<'_>>| rows.iter().all(|listing| listing.status == Status::CalledOff);
    let called_off: Vec<_> = groups.iter().filter(is_off).map(|rows| rows[0].row).collect();
    warn_of_rows_left_out(&called_off, "date", "games that were called off");
    let mut faults = Error::default();
    let games = groups.into_iter().filter_map(|rows| faults.keep(one_game(rows))?).collect();
    faults.or(games)
}

/// The row that says the most about it, and the latest of those. `None` if it is never played.
fn one_game(mut rows: Vec<Listing<'_>>) -> Result<Option<(Game, Row<'_>)>> {
    rows.sort_by_key(|listing| {
        (listing.game.score.is_some(), listing.status != Status::Postponed, listing.game.date)
    });
    let Some(Listing { game, row, status, .. }) = rows.pop() else { return Ok(None) };
    if let Some(other) =
        rows.iter().find(|other| other.game.score.is_some_and(|score| Some(score) != game.score))
    {
        let message = format!("line {} has another score for this game", other.row.line());
        if other.game.date == game.date {
            return Err(row.fault("date", message).help("correct one of them").into());
        }
        row.warn("date", format!("{message}, and this later one counts"));
    }
    if status == Status::Postponed {
        row.warn("postponed", "there is no date in `makeup`, so the game stays on its planned day; delete the row if another is its makeup");
    }
    Ok((status != Status::CalledOff).then_some((game, row)))
}

/// Rows that may be a doubleheader or may be one game pasted twice, each with whether nothing at all tells it from the
/// row before. `games` are in order.
pub(crate) fn likely_repeats(games: &[(Game, Row<'_>)]) -> Vec<(Fault, bool)> {
    let repeat = |day: &[(Game, Row<'_>)]| {
        let numbers: BTreeSet<_> = day
            .iter()
            .map(|(_, row)| (number(row), row.label("game_id"), row.text("eastern_time")))
            .collect();
        let copies = (1..day.len())
            .flat_map(|later| (0..later).map(move |first| (&day[first].1, &day[later].1)));
        let (message, row, is_a_copy) = match (
            copies.into_iter().find(|(a, b)| a.is_a_copy_of(b)),
            day,
        ) {
            (Some((first, row)), _) => {
                (format!("this row is the same as line {}", first.line()), row, true)
            }
            _ if numbers.len() == day.len() => return None,
            (_, [_, _, (_, row), ..]) => (
                "these teams have more than two games on this day, and all count".to_owned(),
                row,
                false,
            ),
            (_, [(first, _), (second, row)])
                if first.score == second.score && first.score.is_some() =>
            {
                (
                    "an earlier row has the same day, teams and score, and both count".to_owned(),
                    row,
                    false,
                )
            }
            (_, [(first, _), (second, row)]) if first.score.is_some() != second.score.is_some() => (
                "these teams have a game with a score on this day and one without, and both count"
                    .to_owned(),
                row,
                false,
            ),
            _ => return None,
        };
        let help = "delete it if it is a repeat; for a doubleheader, give the games 1 and 2 in a column `number`";
        Some((row.fault("date", message).help(help), is_a_copy))
    };
    games
        .chunk_by(|(a, _), (b, _)| (a.date, a.teams) == (b.date, b.teams))
        .filter_map(repeat)
        .collect()
}
