//! Where the tables have no ids: whether the rows of one name are one man's.

use std::collections::{BTreeMap, BTreeSet};

use super::stat_table::Line;
use super::who::TeamCell;
use crate::import::model::MODEL;
use crate::import::stats::clubs::team_key;
use crate::input::{key, slug, some_of};
use crate::league::Count;

/// Gives ids to the men who share a name, and notes those of whom it cannot be told. `tables` are batting and pitching.
pub fn tell_apart(tables: &mut [Vec<Line<'_>>; 2], is_one_club: bool, notes: &mut Vec<String>) {
    let sums_trades =
        tables.each_ref().map(|lines| lines.iter().any(|line| line.who.team == TeamCell::Several));
    let mut by_name = BTreeMap::<String, [Vec<&mut Line<'_>>; 2]>::new();
    for (table, lines) in tables.iter_mut().enumerate() {
        for line in lines.iter_mut().filter(|line| line.who.id.is_none()) {
            by_name.entry(key(&line.who.name)).or_default()[table].push(line);
        }
    }
    let (mut apart, mut traded, mut two_way) = (Vec::new(), Vec::new(), Vec::new());
    for rows in by_name.into_values() {
        let ages = rows
            .each_ref()
            .map(|lines| BTreeSet::from_iter(lines.iter().filter_map(|line| line.who.age)));
        let teams = rows
            .each_ref()
            .map(|lines| BTreeSet::from_iter(lines.iter().filter_map(|line| team_of(line))));
        let is_summed = rows
            .each_ref()
            .map(|lines| lines.iter().any(|line| line.who.team == TeamCell::Several));
        // Two sites may count his age from different days.
        let by_age = ages.iter().any(|ages| ages.len() > 1)
            || ages[0].first().zip(ages[1].first()).is_some_and(|(a, b)| a.abs_diff(*b) > 1);
        let games = |lines: &[&mut Line<'_>]| {
            lines.iter().map(|line| line.figures.get(Count::Games)).sum::<f64>()
        };
        let is_no_trade = |table: usize| {
            teams[table].len() > 1
                && !is_summed[table]
                && (sums_trades[table] || games(&rows[table]) > MODEL.tables.longest_season)
        };
        let has_two_jobs = teams.iter().all(|teams| !teams.is_empty());
        let by_team = (0..2).any(is_no_trade) || (has_two_jobs && teams[0].is_disjoint(&teams[1]));
        let Some(name) = rows.iter().flatten().next().map(|line| line.who.name.clone()) else {
            continue;
        };
        if by_age || by_team {
            for line in rows.into_iter().flatten() {
                let mark = line
                    .who
                    .age
                    .filter(|_| by_age)
                    .map(|age| age.to_string())
                    .or_else(|| team_of(line));
                line.who.id = Some(slug(
                    &format!("{} {}", name.to_lowercase(), mark.unwrap_or_default()),
                    "_",
                ));
            }
            apart.push(name);
        } else if (0..2).any(|table| teams[table].len() > 1 && !is_summed[table]) {
            traded.push(name);
        } else if has_two_jobs
            && !is_one_club
            && ages.iter().any(BTreeSet::is_empty)
            && rows[0].iter().any(|line| line.figures.games_in_lineup() > 0.0)
        {
            two_way.push(name);
        }
    }
    let unless = "unless a column player_id tells them apart";
    let lists = [
        (
            apart,
            "each of these names is taken as two or more men, by their ages or their teams"
                .to_owned(),
        ),
        (
            traded,
            format!("each of these is on several teams and is taken as one traded man, {unless}"),
        ),
        (two_way, format!("each of these is taken as one man who bats and pitches, {unless}")),
    ];
    let lists = lists.into_iter().filter(|(names, _)| !names.is_empty());
    notes.extend(lists.map(|(names, words)| format!("{words}: {}", some_of(&names, 12))));
}

fn team_of(line: &Line<'_>) -> Option<String> {
    line.who.team.name().map(team_key)
}
