//! Team cells that do not name one club: a traded man's list of them, and a city that has two.

use std::collections::{BTreeMap, BTreeSet};

use super::stat_table::Line;
use super::who::TeamCell;
use crate::import::stats::clubs::team_key;
use crate::input::{Fault, key, some_of};
use crate::league::{FEWEST_PLAYERS, MajorClub};

/// A club with this many times the usual number of rows may be two.
const TWO_CLUBS: f64 = 1.6;

/// By team and then by league, how many rows there are.
type RowCounts = BTreeMap<String, BTreeMap<String, usize>>;

fn count_rows(tables: &[Vec<Line<'_>>; 2]) -> RowCounts {
    let mut rows = RowCounts::new();
    for Line { who, .. } in tables.iter().flatten() {
        if let Some(name) = who.team.name() {
            *rows
                .entry(team_key(name))
                .or_default()
                .entry(who.league.to_lowercase())
                .or_default() += 1;
        }
    }
    rows
}

pub fn settle(tables: &mut [Vec<Line<'_>>; 2], notes: &mut Vec<String>) -> Result<(), Fault> {
    let rows = count_rows(tables);
    let is_two = |name: &str| {
        let leagues = rows.get(&team_key(name)).into_iter().flatten();
        leagues.filter(|&(league, &rows)| !league.is_empty() && rows >= FEWEST_PLAYERS).count() > 1
    };
    let mut moved = BTreeSet::new();
    for lines in &mut *tables {
        let list_in = |line: &Line<'_>| {
            let name = line.who.team.name()?;
            let parts: Vec<_> = name
                .split([',', '/', ';', '|', '&', '-'])
                .map(|part| part.trim().to_owned())
                .collect();
            let is_a_list = parts.len() > 1
                && rows[&team_key(name)].values().sum::<usize>() < FEWEST_PLAYERS
                && parts
                    .iter()
                    .all(|part| rows.contains_key(&team_key(part)) || MajorClub::is_real(part));
            is_a_list.then_some(parts)
        };
        let has_a_club: BTreeSet<_> = (lines.iter())
            .filter(|line| line.who.team.name().is_some() && list_in(line).is_none())
            .map(|line| (key(&line.who.name), line.who.id.clone()))
            .collect();
        for line in lines {
            let Some(mut clubs) = list_in(line) else { continue };
            let who = &mut line.who;
            // A league that is the same for all his clubs tells a city's two apart.
            let in_his_league = |club: &String| {
                rows[&team_key(club)]
                    .get(&who.league.to_lowercase())
                    .is_some_and(|&rows| rows >= FEWEST_PLAYERS)
            };
            clubs.retain(|club| {
                rows.contains_key(&team_key(club)) && (!is_two(club) || in_his_league(club))
            });
            let last =
                clubs.pop().filter(|_| !has_a_club.contains(&(key(&who.name), who.id.clone())));
            moved.extend(last.iter().map(|club| format!("{} ({club})", who.name)));
            if !last.as_deref().is_some_and(is_two) {
                who.league.clear();
            }
            who.team = last.map_or(TeamCell::Several, TeamCell::Named);
        }
    }
    if !moved.is_empty() {
        notes.push(format!(
            "each of these has one row for several clubs, and is put with the last in its list: {}",
            some_of(&Vec::from_iter(moved), 12)
        ));
    }
    for Line { who, .. } in tables.iter_mut().flatten() {
        if let Some(name) = who.team.name().filter(|name| is_two(name)) {
            who.team = TeamCell::Named(format!("{name} {}", who.league));
        }
    }
    check_cities(tables)
}

/// With no league to tell them apart, a city's two clubs would be played as one.
fn check_cities(tables: &[Vec<Line<'_>>; 2]) -> Result<(), Fault> {
    let sizes: BTreeMap<_, usize> = count_rows(tables)
        .into_iter()
        .map(|(name, by_league)| (name, by_league.values().sum()))
        .collect();
    let mut all: Vec<_> = sizes.values().copied().collect();
    all.sort_unstable();
    let is_two = |(name, size): &(&String, &usize)| {
        **size as f64 >= TWO_CLUBS * all[(all.len() - 1) / 2] as f64
            && MajorClub::in_year(i16::MAX).filter(|club| club.is_in_city(name)).count() > 1
    };
    let Some((city, _)) = sizes.iter().find(is_two) else { return Ok(()) };
    let first = tables
        .iter()
        .flatten()
        .find(|line| line.who.team.name().is_some_and(|name| team_key(name) == *city));
    first.map_or(Ok(()), |line| {
        let fault = line
            .row
            .fault("Team", format!("`{}` has the rows of two clubs", line.row.text("Team")));
        Err(fault.help("give each its own name, or add a column Lg with their leagues"))
    })
}
