//! Who is with each club, and the minor leaguers who fill out a thin one.

use std::collections::BTreeMap;

use super::career::Career;
use super::clubs::Club;
use super::model::MODEL;
use super::players::{Candidate, Newcomer};
use super::rosters_file::Listing;
use crate::baseball::{Keyword, LineupRole, Position, Work};
use crate::input::some_of;
use crate::league::Role;

/// Each club's men, in the clubs' order, and then the free agents.
pub fn organisations<'a>(
    clubs: &[Club<'_>],
    careers: BTreeMap<String, Career<'a>>,
    listings: Option<BTreeMap<String, Listing>>,
    notes: &mut Vec<String>,
) -> Vec<Vec<Candidate<'a>>> {
    let (model, unsigned) = (&MODEL.organisation, clubs.len());
    let (mut groups, mut left_out) = (vec![Vec::new(); unsigned + 1], Vec::new());
    for (id, career) in careers {
        let latest = &career.0[0];
        let is_recent = latest.years_back < model.years_as_a_free_agent;
        let finished_with =
            |club: &Club<'_>| club.last_year.is_some_and(|team| std::ptr::eq(team, latest.team));
        let group = match &listings {
            Some(listings) => listings.get(&id).map(|listing| listing.club.unwrap_or(unsigned)),
            None => clubs.iter().position(finished_with),
        };
        if group.is_none() && listings.is_some() && latest.years_back == 0 {
            let sample = career.sample(Work::Batting).max(career.sample(Work::Pitching));
            left_out.push((sample, format!("{} ({})", latest.player.name, latest.player.id)));
        }
        if let Some(group) = group.or(is_recent.then_some(unsigned)) {
            let (mut man, role) = (
                Candidate::with_a_record(career),
                listings.as_ref().and_then(|listings| listings.get(&id)?.role),
            );
            man.iter_mut().for_each(|man| man.role = role.or(man.role));
            groups[group].extend(man);
        }
    }
    if !left_out.is_empty() {
        // A star among them shows up a mistyped id.
        left_out.sort_by(|a, b| b.0.total_cmp(&a.0));
        let names: Vec<_> = left_out.into_iter().map(|man| man.1).collect();
        notes.push(format!(
            "these played last year and are not in the rosters, so they are free agents, the busiest first: {}",
            some_of(&names, 8)
        ));
    }
    let mut unplaced = Vec::new();
    for Listing { club, newcomer, .. } in listings.iter().flat_map(BTreeMap::values) {
        groups[club.unwrap_or(unsigned)].extend(newcomer.as_ref().map(Candidate::with_none));
        unplaced.extend(newcomer.iter().filter(|man| man.has_no_position()).map(|man| &man.id));
    }
    if !unplaced.is_empty() {
        notes.push(format!(
            "these have no record in the last {} years and no `positions`, so they are taken as newcomers who play LF and 2B: {}",
            MODEL.history.years,
            some_of(&unplaced, 5)
        ));
    }
    for (place, club) in clubs.iter().enumerate() {
        let men = &mut groups[place];
        men.sort_by(|a, b| b.sample().total_cmp(&a.sample()));
        let released = men.split_off(men.len().min(model.most_players));
        let own = men.len();
        fill_out(men, &club.team.id);
        if men.len() > 2 * own {
            notes.push(format!(
                "{} has {own} players, and is filled out with minor leaguers",
                club.team.label()
            ));
        } else if !released.is_empty() {
            notes.push(format!(
                "{} keeps the {own} players with the longest records, and the rest are free agents",
                club.team.label()
            ));
        }
        groups[unsigned].extend(released);
    }
    groups.iter_mut().for_each(|men| men.sort_by(|a, b| a.id().cmp(b.id())));
    groups
}

/// Every real club has more men in the minors than a list of those who have played in the majors shows.
fn fill_out(men: &mut Vec<Candidate<'_>>, team: &str) {
    let (model, own) = (&MODEL.organisation, men.len());
    let mut need =
        |wanted: usize, job: &str, newcomer: Newcomer, test: &dyn Fn(&Candidate<'_>) -> bool| {
            for _ in men.iter().filter(|man| test(man)).count()..wanted {
                let number = men.len() - own + 1;
                let (id, name) =
                    (format!("minors-{team}-{number}"), format!("Minor-league {job} {number}"));
                men.push(Candidate::with_none(&Newcomer { id, name, ..newcomer.clone() }));
            }
        };
    let pitcher = |role| Newcomer { role: Some(role), ..Newcomer::default() };
    let batter = |at| Newcomer { positions: vec![LineupRole::Field(at)], ..Newcomer::default() };
    need(model.starters, "SP", pitcher(Role::Long), &|man| man.role == Some(Role::Long));
    need(model.relievers, "RP", pitcher(Role::Middle), &|man| {
        man.role.is_some_and(|role| role != Role::Long)
    });
    for (at, &wanted) in &model.at_each {
        need(wanted, at.0.word(), batter(at.0), &|man| man.positions[at.0] > 0.0);
    }
    need(model.batters, "LF", batter(Position::LeftField), &|man| man.main_work() == Work::Batting);
}
