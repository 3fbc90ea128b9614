//! The two teams that a schedule's row names.

use crate::baseball::BySide;
use crate::input::{Fault, Row};
use crate::league::{League, TeamIndex};

/// Each as its column and its name there.
pub(crate) fn two_teams(
    row: &Row<'_>,
    league: &League,
    given: [(&str, &str); 2],
) -> Result<BySide<TeamIndex>, Fault> {
    let [away, home] = given.map(|(column, name)| {
        league
            .find_team_by_whole_words(name)
            .map_err(|fault| fault.placed_like(row.fault(column, "")))
    });
    let teams = BySide([away?, home?]);
    if teams.0[0] == teams.0[1] {
        return Err(row.fault(given[1].0, "a team cannot play itself"));
    }
    Ok(teams)
}
