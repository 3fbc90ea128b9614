//! What one row of a schedule says, in each of the ways that schedules name the teams.

use jiff::civil::Date;

use super::scores::{check_the_order, read_score};
use super::team_pages::{read_team_page, venue};
use super::teams::two_teams;
use crate::baseball::{BySide, Lineup};
use crate::input::{Dates, Error, Fault, Result, Row, Table, key, one_line};
use crate::league::League;
use crate::league::team::TeamIndex;

/// In days, from a game's planned date.
pub(crate) const FARTHEST_MAKEUP: i32 = 300;
/// How a schedule says that a game is never played, without the spaces.
const CALLED_OFF: [&str; 6] =
    ["notmadeup", "nevermadeup", "nomakeupplayed", "notplayed", "canceled", "cancelled"];
/// How the status of a game that is not over begins.
const UNFINISHED: [&str; 9] = [
    "scheduled",
    "pregame",
    "preview",
    "warmup",
    "inprogress",
    "live",
    "delayed",
    "suspended",
    "managerchallenge",
];
pub(crate) struct Game {
    pub date: Date,
    pub teams: BySide<TeamIndex>,
    pub score: Option<BySide<u16>>,
    /// The day on which it was finished, if it was suspended.
    pub completed: Option<Date>,
    pub lineups: BySide<Option<Lineup>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    /// It counts as played if it has a score.
    Listed,
    Unfinished,
    /// With no date for its makeup.
    Postponed,
    CalledOff,
}

pub(crate) struct Listing<'t> {
    pub game: Game,
    pub status: Status,
    /// The team whose own schedule the row is from.
    pub page_of: Option<TeamIndex>,
    pub row: Row<'t>,
}

#[derive(Clone, Copy)]
pub(crate) enum Layout {
    AwayAndHome,
    /// `Red Sox at Yankees`
    Matchup,
    /// Each row is from one team's side.
    TeamPages,
}

impl Layout {
    pub fn of(table: &Table<'_>) -> Result<Layout> {
        let has = |columns: &[&str]| columns.iter().all(|column| table.has(column));
        let (layout, needs): (_, &[&str]) = if has(&["away", "home"]) {
            (Layout::AwayAndHome, &["date"])
        } else if has(&["opponent"]) {
            (Layout::TeamPages, &["date", "team"])
        } else if table.rows().any(|row| split_matchup(&one_line(row.text("matchup"))).is_some()) {
            (Layout::Matchup, &["date"])
        } else {
            (Layout::AwayAndHome, &["date", "away", "home"])
        };
        let (mut faults, mut missing) = (Error::default(), Vec::from(needs));
        // A blank means home only in a file that marks its road games.
        let is_marked =
            |row: Row<'_>| !venue(&row).0.is_empty() || row.unnamed_before("opponent").is_some();
        if matches!(layout, Layout::TeamPages) && !table.rows().any(is_marked) {
            missing.push("home_away");
        }
        missing
            .iter()
            .filter(|column| !table.has(column))
            .for_each(|column| faults.push(table.lacks(column)));
        faults.or(layout)
    }

    /// A score in one cell is read in the order of the teams, so one that may have the winner first is ambiguous.
    pub fn check_the_scores(self, rows: &[Row<'_>]) -> Result<(), Fault> {
        if matches!(self, Layout::TeamPages) { Ok(()) } else { check_the_order(rows) }
    }

    /// As it is written, for the visitors and then the hosts, or on a team's page for the team and its opponent.
    pub fn team_names(self, row: &Row<'_>) -> [String; 2] {
        match self {
            Layout::AwayAndHome => ["away", "home"].map(|column| row.text(column).to_owned()),
            Layout::Matchup => split_matchup(&one_line(row.text("matchup")))
                .map_or_else(Default::default, |(away, home)| [away, home].map(str::to_owned)),
            Layout::TeamPages => [row.text("team"), venue(row).1].map(str::to_owned),
        }
    }

    pub fn read<'t>(
        self,
        row: Row<'t>,
        dates: &Dates,
        league: &League,
    ) -> Result<Listing<'t>, Fault> {
        let (date, status) = (playing_date(&row, dates)?, status(&row));
        let (teams, score, page_of) = match self {
            Layout::AwayAndHome => (read_teams(&row, league)?, read_score(&row)?, None),
            Layout::Matchup => (read_matchup(&row, league)?, read_score(&row)?, None),
            Layout::TeamPages => {
                let (teams, score, own) = read_team_page(&row, league)?;
                (teams, score, Some(own))
            }
        };
        let score = score_that_counts(&row, score, status)?;
        // Other people's sheets use this heading for a yes or a no.
        let completed = dates
            .is_date(row.text("completed"))
            .then(|| row.date("completed", dates))
            .transpose()?;
        let game = Game { date, teams, score, completed, lineups: BySide([None; 2]) };
        Ok(Listing { game, status, page_of, row })
    }
}

/// Of a doubleheader's game: in its own column, or after the date as in `Apr 19 (2)`.
pub(crate) fn number(row: &Row<'_>) -> Option<u16> {
    let in_the_date = || row.text("date").strip_suffix(')')?.rsplit_once('(')?.1.parse().ok();
    row.label("number").parse().ok().or_else(in_the_date)
}

fn is_called_off(cell: &str) -> bool {
    let text = key(cell);
    text == "nomakeup" || CALLED_OFF.iter().any(|phrase| text.contains(phrase))
}

fn status(row: &Row<'_>) -> Status {
    if let Some(cell) =
        row.unread_cells().find(|cell| is_called_off(cell) || key(cell) == "postponed")
    {
        row.warn("date", format!("this game is played, since `{cell}` is in no column named `postponed`, `status` or `makeup`"));
    }
    let (makeup, status) = (row.text("makeup"), key(row.text("postponed")));
    if is_called_off(makeup) || (makeup.is_empty() && is_called_off(&status)) {
        Status::CalledOff
    } else if makeup.is_empty() && (status.starts_with("postponed") || status == "ppd") {
        Status::Postponed
    } else if UNFINISHED.iter().any(|start| status.starts_with(start)) {
        Status::Unfinished
    } else {
        Status::Listed
    }
}

fn is_marked_as_over(row: &Row<'_>) -> bool {
    let status = key(row.text("postponed"));
    ["final", "completed", "tie"].iter().any(|start| status.starts_with(start))
        || key(row.text("result")).starts_with('t')
}

/// A game that has not begun is often given as 0 to 0.
fn score_that_counts(
    row: &Row<'_>,
    score: Option<BySide<u16>>,
    status: Status,
) -> Result<Option<BySide<u16>>, Fault> {
    let column = if row.has("home_R") { "home_R" } else { "runs" };
    match (score, status) {
        (None, _) if key(row.text("postponed")).starts_with("final") => {
            row.warn("postponed", "this game has no score, so it is simulated");
            Ok(None)
        }
        (Some(BySide([0, 0])), Status::Listed) if !is_marked_as_over(row) => Err(row
            .fault(column, "0 to 0 could be a tie, or a game that has not begun")
            .help("blank both scores, or for a tie write Final in a column `status`")),
        (_, Status::Listed) => Ok(score),
        (None | Some(BySide([0, 0])), _) => Ok(None),
        (_, Status::CalledOff) => {
            Err(row.fault(column, "a game that was called off cannot have a score"))
        }
        // It may have the score of its makeup, or of the innings so far.
        (_, Status::Postponed) if row.has("game_id") => Ok(None),
        (_, Status::Postponed | Status::Unfinished) => {
            row.warn("postponed", "this game is not over, so its score does not count");
            Ok(None)
        }
    }
}

fn playing_date(row: &Row<'_>, dates: &Dates) -> Result<Date, Fault> {
    let (planned, makeup) = (row.date("date", dates)?, row.text("makeup"));
    if makeup.is_empty() || is_called_off(makeup) {
        return Ok(planned);
    }
    // A game that was put off twice has both dates, and Retrosheet adds words to them.
    let parts = makeup.split(';').flat_map(|part| [part.trim()].into_iter().chain(part.split(' ')));
    let Some(text) = parts.rev().find(|text| dates.is_date(text)) else {
        row.warn("makeup", "this is not a date, so the game stays on its planned day");
        return Ok(planned);
    };
    match dates.parse(text) {
        Ok(date) if (date - planned).get_days().abs() <= FARTHEST_MAKEUP => Ok(date),
        // Retrosheet's own files have such typos.
        Ok(date) => {
            row.warn(
                "makeup",
                format!("{date} is in another season, so the game stays on {planned}"),
            );
            Ok(planned)
        }
        Err(cause) => Err(row.fault("makeup", format!("`{text}` {cause}"))),
    }
}

pub(crate) fn read_teams(row: &Row<'_>, league: &League) -> Result<BySide<TeamIndex>, Fault> {
    two_teams(row, league, [("away", row.required("away")?), ("home", row.required("home")?)])
}

/// MLB.com may add ` - Time TBD` or ` (Game 2)`.
fn split_matchup(text: &str) -> Option<(&str, &str)> {
    let (away, rest) =
        [" at ", " AT ", " At ", "@"].into_iter().find_map(|word| text.split_once(word))?;
    Some((away, rest.split(" - ").next()?.split('(').next()?))
}

fn read_matchup(row: &Row<'_>, league: &League) -> Result<BySide<TeamIndex>, Fault> {
    let text = one_line(row.text("matchup"));
    let (away, home) =
        row.parsed("matchup", "the visitors at the home team, such as Red Sox at Yankees", |_| {
            split_matchup(&text)
        })?;
    two_teams(row, league, [("matchup", away), ("matchup", home)])
}
