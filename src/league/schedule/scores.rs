//! A schedule's scores, in two columns or in one, and the columns that may hold them under other names.

use crate::baseball::BySide;
use crate::input::{Fault, Row, Table, looks_converted, words};

const IN_ONE_CELL: [&str; 2] = ["result", "score"];
const HOW_TO_NAME: &str = "games count as played only if their scores are in away_R and home_R; --column away_R=THEIRS gives another name, and --column score=THEIRS reads scores such as 5-3";
/// A column of whole numbers with any as high as this holds something other than runs.
const TOO_MANY_RUNS: f64 = 50.0;

/// The visitors' runs first.
pub(crate) fn read_score(row: &Row<'_>) -> Result<Option<BySide<u16>>, Fault> {
    if let Some(runs) = two_scores(row, ["away_R", "home_R"])? {
        return Ok(Some(BySide(runs)));
    }
    let in_order = |[first, second]: [u16; 2]| {
        BySide(if is_home_first(row) { [second, first] } else { [first, second] })
    };
    Ok(score_in_one_cell(row)?.map(|(_, runs)| in_order(runs)))
}

/// A score in one cell follows the teams' columns. In fixturedownload's layout, those may have been moved since.
fn is_home_first(row: &Row<'_>) -> bool {
    row.has("away") && (row.has("match_number") || row.is_before("home", "away"))
}

pub(crate) fn two_scores(row: &Row<'_>, columns: [&str; 2]) -> Result<Option<[u16; 2]>, Fault> {
    let runs = |column| if row.is_unknown(column) { Ok(None) } else { row.whole(column, 0..=999) };
    match (runs(columns[0])?, runs(columns[1])?) {
        (None, None) => Ok(None),
        (Some(first), Some(second)) => Ok(Some([first, second])),
        (first, _) => {
            Err(row.expected(columns[usize::from(first.is_some())], "both scores or neither"))
        }
    }
}

/// `4 - 6`, with any remark such as `(10)` or `F/10` after it. A time of day is no score.
fn two_numbers(text: &str) -> Option<[u16; 2]> {
    let (first, rest) = text.split_once(['-', '–', ':'])?;
    let second = rest.trim_start().split([' ', '(']).next()?;
    let is_a_time = text.contains(':') && second.len() == 2 && !rest.starts_with(' ');
    Some([first.trim().parse().ok()?, second.parse().ok()?])
        .filter(|_| !is_a_time && first.trim().len() < 4)
}

/// With its column. A game to come may have words there, or its starting time.
fn score_in_one_cell(row: &Row<'_>) -> Result<Option<(&'static str, [u16; 2])>, Fault> {
    if let Some(found) =
        IN_ONE_CELL.into_iter().find_map(|column| Some((column, two_numbers(row.text(column))?)))
    {
        return Ok(Some(found));
    }
    let is_unreadable = |column: &&str| {
        !row.has("home_R")
            && (looks_like_a_score(row.text(column)) || looks_converted(row.text(column)))
    };
    match IN_ONE_CELL.into_iter().find(is_unreadable) {
        Some(column) => Err(row.expected(column, "a score in the order of the teams, such as 5-3")),
        None => Ok(None),
    }
}

/// Whether it has two small numbers, as in `W 5-3` or `NYY 5, BOS 3`.
fn looks_like_a_score(text: &str) -> bool {
    let numbers: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    two_numbers(text).is_some()
        || (numbers.len() == 2
            && numbers.iter().all(|number| number.len() <= 2)
            && !text.contains([':', '.', '/']))
}

/// Says how scores in one cell are read, or refuses them if every one could have the winner first.
pub(crate) fn check_the_order(rows: &[Row<'_>]) -> Result<(), Fault> {
    let has_no_other = |row: &&Row<'_>| matches!(two_scores(row, ["away_R", "home_R"]), Ok(None));
    let scores: Vec<_> = rows
        .iter()
        .filter(has_no_other)
        .filter_map(|row| Some((row, score_in_one_cell(row).ok()??)))
        .collect();
    let Some(&(row, (column, _))) = scores.first() else { return Ok(()) };
    if scores.iter().all(|(_, (_, [first, second]))| first >= second) {
        let fault = row.fault(column, "no score has the smaller number first, so the first may be the winner's or the first team's");
        return Err(fault.help("put the runs in two columns, away_R and home_R"));
    }
    let first = if is_home_first(row) { "home team's" } else { "visitors'" };
    row.warn(column, format!("these scores are read with the {first} runs first"));
    Ok(())
}

/// For a schedule in which no score was found. A column is suspected for its name or for what it holds.
pub(crate) fn warn_of_unread_scores(table: &Table<'_>) {
    let is_telling = |word: &String| {
        word == "r"
            || ["score", "run", "result", "final", "pts", "points", "winn", "loser"]
                .iter()
                .any(|part| word.contains(part))
    };
    // Numbers that never fall are those of the rounds or the games.
    let could_be_runs = |cells: &[&str]| {
        let runs: Option<Vec<f64>> = cells.iter().map(|cell| cell.parse().ok()).collect();
        runs.is_some_and(|runs| {
            runs.iter().all(|count| count.fract() == 0.0 && (0.0..TOO_MANY_RUNS).contains(count))
                && (runs.len() < 3 || !runs.is_sorted())
        })
    };
    let mut unread = table.unread_columns();
    unread.retain(|column| !column.cells.is_empty());
    let has_two_for_runs = unread.iter().filter(|column| could_be_runs(&column.cells)).count() > 1;
    for column in unread {
        let has_scores = 2 * column.cells.iter().filter(|cell| looks_like_a_score(cell)).count()
            > column.cells.len();
        if has_scores
            || (has_two_for_runs && could_be_runs(&column.cells))
            || words(column.heading).iter().any(is_telling)
        {
            table.warn(&column.fault.help(HOW_TO_NAME));
        }
    }
    for column in ["runs", "runs_allowed", "result", "score"] {
        if let Some(row) = table.rows().find(|row| row.text(column).parse::<f64>().is_ok()) {
            table.warn(
                &row.fault(column, "this is not read, since it does not say whose runs are whose")
                    .help(HOW_TO_NAME),
            );
        }
    }
}
