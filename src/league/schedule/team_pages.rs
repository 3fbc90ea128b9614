//! A schedule's row that is from one team's side: its opponent, where they play, and its own runs first.

use super::scores::two_scores;
use super::teams::two_teams;
use crate::baseball::BySide;
use crate::input::{Fault, Row, key};
use crate::league::League;
use crate::league::team::TeamIndex;

/// The mark that says where the game is, and the opponent without it.
pub(crate) fn venue<'t>(row: &Row<'t>) -> (&'t str, &'t str) {
    let opponent = row.text("opponent");
    let marked = ["@", "at ", "vs. ", "vs "].into_iter().find(|mark| {
        opponent.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    });
    match marked {
        Some(mark) => (mark, &opponent[mark.len()..]),
        None if row.has("home_away") => (row.text("home_away"), opponent),
        None => (row.unnamed_before("opponent").unwrap_or(""), opponent),
    }
}

type PageRow = (BySide<TeamIndex>, Option<BySide<u16>>, TeamIndex);

/// The teams, the score, and the team whose page it is.
pub(crate) fn read_team_page(row: &Row<'_>, league: &League) -> Result<PageRow, Fault> {
    let (mark, opponent) = venue(row);
    let is_away = match key(mark).as_str() {
        "" => mark.contains('@'),
        "a" | "at" | "away" | "road" => true,
        "h" | "home" | "vs" => false,
        _ => return Err(row.expected("home_away", "Home or Away")),
    };
    let mut given = [("opponent", opponent), ("team", row.required("team")?)];
    let mut score = score_on_a_page(row)?.map(|[scored, other]| [other, scored]);
    if is_away {
        given.reverse();
        score.iter_mut().for_each(|runs| runs.reverse());
    }
    let teams = two_teams(row, league, given)?;
    Ok((teams, score.map(BySide), teams.0[usize::from(!is_away)]))
}

/// The team's own runs first, from two columns or from a result such as `W 5-2`.
fn score_on_a_page(row: &Row<'_>) -> Result<Option<[u16; 2]>, Fault> {
    let result = format!("{} {}", row.text("result"), row.text("score")).to_uppercase();
    let outcome =
        result.chars().next().filter(|letter| "WLT".contains(*letter) && !result.starts_with("TB"));
    // A game to come has its starting time there, and words in place of its runs.
    if outcome.is_none() && (result.contains(':') || row.text("runs").contains("Preview")) {
        return Ok(None);
    }
    let mut numbers =
        result.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse::<u16>().ok());
    let score = match (
        two_scores(row, ["runs", "runs_allowed"])?,
        numbers.next().zip(numbers.next()),
        outcome,
    ) {
        (None, Some((a, b)), Some('L')) => [a.min(b), a.max(b)],
        (None, Some((a, b)), Some(_)) => [a.max(b), a.min(b)],
        (Some(score), ..) => score,
        (None, None, None) => return Ok(None),
        (None, ..) => return Err(row.expected("result", "a result with its score, such as W 5-2")),
    };
    match (outcome, score[0] > score[1]) {
        (Some('W'), false) | (Some('L'), true) => {
            Err(row.fault("result", "this does not agree with the score"))
        }
        _ => Ok(Some(score)),
    }
}
