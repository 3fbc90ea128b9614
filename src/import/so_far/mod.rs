//! A season under way: what its statistics so far say of each man, and who is named for its games.

mod coverage;
mod lineups;
mod men;
mod read;
mod talent;
mod usage;

pub use lineups::{Orders, from_a_file, from_a_log, with_real_lineups};

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::baseball::{PlayerSet, Work};
use crate::input::{Result, Source, some_of};
use crate::league::{League, TeamIndex};
use crate::rules::Rules;
use crate::scoring::{Pitching, TeamCount, Totals};
use crate::season::{RecentOuting, SoFar};
use coverage::Coverage;
use men::Identity;
use read::Record;

/// Gives the players' lines. A forecast's players also learn from them, and go to their present clubs.
///
/// Dated rows from `before` on are not used. With no file of `pitchers`, they are in the batters' file.
pub fn learn(
    league: &mut League,
    rules: &Rules,
    (batters, pitchers): (&Source, Option<&Source>),
    before: Option<Date>,
    warnings: &mut Vec<String>,
) -> Result<SoFar> {
    let mut read = read::records(league, rules, (batters, pitchers), before, warnings)?;
    let usual =
        league.is_forecast().then(|| talent::league_as_projected(league, rules)).transpose()?;
    let identities =
        men::find_all(league, &Vec::from_iter(read.records.iter().map(|record| &record.man)))?;
    let (mut men, mut left_out) = (Vec::new(), Vec::new());
    let mut with_rows: BTreeSet<_> = identities.iter().flatten().cloned().collect();
    for (mut record, identity) in read.records.drain(..).zip(identities) {
        let identity = identity.or_else(|| {
            let meant =
                record.man.meant(league).filter(|man| with_rows.insert(men::identity(man)))?;
            warnings.push(format!(
                "{} in the statistics is taken to be {}",
                record.man.name, meant.name
            ));
            Some(men::identity(meant))
        });
        match join_his_clubs(league, &mut record, identity)? {
            Some(identity) => men.push((identity, record)),
            None => left_out.push(record.man.name),
        }
    }
    if !left_out.is_empty() {
        warnings.push(format!(
            "these have no team in the statistics or in the league, and are left out: {}",
            some_of(&left_out, 8)
        ));
    }

    let coverage = Coverage::new(league, men.iter().map(|man| &man.1), &rules.forecast.so_far);
    for (work, who) in [(Work::Batting, "batters"), (Work::Pitching, "pitchers")] {
        warnings.extend((!coverage.has_whole_clubs(work)).then(|| {
            format!("the statistics so far have only some of the {who}, so the others' lines are for the games left")
        }));
    }

    let lines = league.teams.iter().map(|team| Totals::new(team.players.len(), 0));
    let mut so_far = SoFar {
        lines: lines.collect(),
        outings: vec![Vec::new(); league.teams.len()],
        absent: vec![PlayerSet::NONE; league.teams.len()],
        lacks: read.lacks,
        today: read.today,
    };
    for (identity, record) in &men {
        for (team, stats) in
            record.stints.iter().filter_map(|(team, stats)| Some(((*team)?, stats)))
        {
            let (row, line) =
                (men::row_with(league, identity, team)?, &mut so_far.lines[team.get()]);
            line[row].add(stats);
            line[TeamCount::EarnedRuns] += stats[Pitching::EarnedRuns];
        }
        let Some(team) = record.club() else { continue };
        let pitcher = men::row_with(league, identity, team)?;
        for outing in record.appearances.iter().filter(|outing| outing.work == Work::Pitching) {
            so_far.outings[team.get()].extend(outing.date.zip(read.today).map(|(date, today)| {
                RecentOuting {
                    pitcher,
                    days_ago: (today - date).get_days().clamp(1, u16::MAX.into()) as u16,
                    faced: outing.turns as u16,
                    is_a_start: outing.starts > 0.0,
                }
            }));
        }
    }
    so_far.outings.iter_mut().for_each(|outings| {
        outings.sort_by_key(|outing| (u16::MAX - outing.days_ago, outing.pitcher))
    });
    so_far.absent = usage::absent(league, &men, coverage, &rules.forecast.so_far);
    if let Some(usual) = usual {
        talent::update(league, &men, coverage, &usual, rules);
        usage::update(league, &men, coverage, read.today, usual.rating_a_batter, rules);
    }
    // The winter's moves are known by now.
    league.settings.forecast.iter_mut().for_each(|forecast| forecast.extra_doubt.0 = 0.0);
    Ok(so_far)
}

/// Gives him a row with each of them. In a forecast he leaves all but the last. `None` if he has no club.
fn join_his_clubs(
    league: &mut League,
    record: &mut Record,
    identity: Option<Identity>,
) -> Result<Option<Identity>> {
    let before: Vec<TeamIndex> =
        identity.iter().flat_map(|identity| men::clubs_of(league, identity)).collect();
    record.settle_clubs(&before);
    let Some(now) = record.club() else { return Ok(None) };
    let identity = match identity {
        Some(identity) => identity,
        None => men::add_a_newcomer(league, &record.man, now)?,
    };
    for team in record.stints.iter().filter_map(|stint| stint.0) {
        let row = men::row_with(league, &identity, team)?;
        // A replay has its games shared out already.
        league.teams[team.get()].players[row.get()].benched |= !before.contains(&team);
    }
    if league.is_forecast() {
        men::move_to(league, &identity, now)?;
    }
    Ok(Some(identity))
}
