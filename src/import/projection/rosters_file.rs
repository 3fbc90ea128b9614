//! The file that says who is in each organisation: `player_id,team`.

use std::collections::BTreeMap;

use super::career::Career;
use super::clubs::Club;
use super::players::Newcomer;
use crate::baseball::{Keyword, LineupRole, Position};
use crate::fault::{Error, Fault, Result};
use crate::files::Source;
use crate::league::{League, Listed, Role, Settings, check_player_id, listed_positions};
use crate::spelling::{one_line, same_but_for_case};
use crate::table::{Row, Table};

/// More than this share of men with no record suggests ids from another source.
const MOST_NEWCOMERS: f64 = 0.5;

#[derive(Debug)]
pub struct Listing {
    /// A place among the clubs, or `None` for a free agent.
    pub club: Option<usize>,
    /// `None` if he has a record.
    pub newcomer: Option<Newcomer>,
}

/// By id in lower case.
pub fn read(
    source: &Source,
    year: i16,
    clubs: &[Club<'_>],
    careers: &BTreeMap<String, Career<'_>>,
) -> Result<BTreeMap<String, Listing>> {
    let optional = ["name", "positions|position|pos", "bats", "throws"];
    let table = Table::parse(source, &["player_id|playerID", "team|teamID|club"], &optional)?;
    table.warn_of_unknown_columns(
        |_| true,
        "the columns are player_id, team, name, positions, bats and throws",
    );
    table.warn_of_short_rows();
    let league = League::new(
        Settings { name: "the forecast".to_owned(), year, ..Settings::default() },
        clubs.iter().map(|club| club.team.clone()).collect(),
    );
    let (mut listings, mut faults) = (BTreeMap::<String, Listing>::new(), Error::default());
    for row in table.rows() {
        let Some(id) = faults.keep(row.required("player_id")) else { continue };
        faults.keep(check_player_id(id).map_err(|expected| row.expected("player_id", expected)));
        let Some(club) = faults.keep(find_club(&row, clubs, &league)) else { continue };
        let is_new = !careers.contains_key(&id.to_lowercase());
        let newcomer = is_new.then(|| faults.keep(read_newcomer(&row))).flatten();
        if listings
            .insert(id.to_lowercase(), Listing { club, newcomer })
            .is_some_and(|earlier| earlier.club != club)
        {
            let fault = row.fault("team", format!("an earlier row puts {id} with another team"));
            faults.push(
                fault.help("keep the one that he starts the season with; --moves makes trades"),
            );
        }
    }
    faults.or(())?;
    let newcomers = listings.values().filter(|listing| listing.newcomer.is_some()).count();
    if listings.is_empty() {
        return Err(table.fault("the file has no players").into());
    } else if newcomers as f64 > MOST_NEWCOMERS * listings.len() as f64 {
        let fault = table
            .fault(format!("{newcomers} of its {} players have no recent record", listings.len()));
        return Err(fault.help("use the Lahman database's playerID, such as judgeaa01").into());
    }
    Ok(listings)
}

fn find_club(row: &Row<'_>, clubs: &[Club<'_>], league: &League) -> Result<Option<usize>, Fault> {
    let given = row.text("team");
    if given.is_empty() {
        return Ok(None);
    }
    let is_given = |id: &String| same_but_for_case(id, given);
    let by_id = (clubs.iter().position(|club| is_given(&club.team.id)))
        .or_else(|| clubs.iter().position(|club| club.other_ids.iter().any(is_given)));
    let found = by_id.map_or_else(|| league.find_team(given).map(|index| index.get()), Ok);
    found.map(Some).map_err(|fault| fault.placed_like(row.fault("team", "")))
}

fn read_newcomer(row: &Row<'_>) -> Result<Newcomer, Fault> {
    let listed =
        row.parsed("positions", "positions such as `SS 2B`, `SP` or `RP`", listed_positions)?;
    let mut positions: Vec<_> = listed.into_iter().flat_map(Listed::roles).collect();
    let is_pitcher = |role: &LineupRole| *role == LineupRole::Field(Position::Pitcher);
    let named_role =
        row.text("positions").split(|c: char| !c.is_alphanumeric()).find_map(Role::from_word);
    let role = positions.iter().any(is_pitcher).then(|| named_role.unwrap_or(Role::Middle));
    positions.retain(|role| !is_pitcher(role));
    let id = row.text("player_id");
    Ok(Newcomer {
        id: id.to_owned(),
        name: one_line(if row.text("name").is_empty() { id } else { row.text("name") }),
        bats: row.optional_word("bats")?,
        throws: row.optional_word("throws")?,
        positions,
        role,
    })
}
