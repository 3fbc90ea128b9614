//! From the two files to teams of players.

mod batting;
mod fielding;
mod namesakes;
mod pitching;
mod stat_table;
mod team_names;
mod who;

pub use stat_table::{Line, read_count};
pub use who::{TeamCell, Who, check_names, is_total, name_column, read_positions};

use super::StatsImport;
use super::clubs::{Clubs, team_key};
use super::majors::Majors;
use crate::baseball::FULL_GAME_INNINGS;
use crate::baseball::Work;
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealTeam};
use crate::input::Table;
use crate::input::{Error, Fault, Rename, Result, Source, one_line, some_of};
use crate::league::{Count, FEWEST_PLAYERS, MajorClub};
use stat_table::StatTable;

pub struct Tables {
    pub teams: Vec<RealTeam>,
    pub free_agents: Vec<RealPlayer>,
    pub majors: Option<Majors>,
    /// The user's, or else the tables' own.
    pub year: Option<i16>,
    /// Whether a count has a fraction, as only a projection's does.
    pub has_fractions: bool,
    /// Those of `--column` by which neither table was read, each with its fault.
    pub unused_renames: Vec<(Rename, Fault)>,
}

/// With no file of `pitchers`, they are in the batters' file, or else there are none.
pub fn read(
    batters: &Source,
    pitchers: Option<&Source>,
    options: &StatsImport,
    notes: &mut Vec<String>,
) -> Result<Tables> {
    let (renames, mut faults) = (&options.renames, Error::default());
    renames.iter().try_for_each(|rename| rename.check_ours(&["players", "batting", "pitching"]))?;
    let has_pitchers = batters
        .has_a_sheet(pitching::LAYOUT.sheet_names, |sheet| pitching::LAYOUT.is_in(sheet, renames));
    let pitchers = pitchers.or(has_pitchers.then_some(batters));
    let opened =
        faults.keep(StatTable::open(batters, &batting::LAYOUT, renames, &[])).zip(faults.keep(
            pitchers.map(|file| StatTable::open(file, &pitching::LAYOUT, renames, &[])).transpose(),
        ));
    let (batting, pitching) = faults.or_some(opened)?;
    let both = || [&batting].into_iter().chain(&pitching);
    let tables: Vec<_> = both().map(|file| &file.table).collect();
    let unused = renames
        .iter()
        .filter_map(|rename| Some((rename.clone(), rename.check_theirs(&tables).err()?)));
    let unused_renames: Vec<_> = unused.collect();
    // With a file of players, a column may be in that one.
    if let Some((_, fault)) = unused_renames.first().filter(|_| options.players.is_none()) {
        return Err(fault.clone().into());
    }
    let is_one_table = |pitching: &StatTable<'_>| {
        pitching.source.text() == batting.source.text() && !pitching.table.has_parts()
    };
    if pitching.as_ref().map_or(options.team.is_none(), is_one_table) {
        let fault = Fault::new(format!("{} has only one table", batters.name()));
        return Err(fault.help("give the pitchers' file with --pitching; one file will do if a row above its header says Batting and Pitching, or for one club's batters with --team").into());
    }
    if let Some(table) = both().find(|file| !file.table.has("Team") && options.team.is_none()) {
        let help = "for one club's sheet, add --team NAME; if the column has another name, add --column Team=THEIRS";
        return Err(table.table.lacks("Team").help(help).into());
    }
    let mut faults = Error::default();
    let lines = faults.keep(batting::read(&batting, notes)).zip(
        faults.keep(pitching.as_ref().map_or(Ok(Vec::new()), |table| pitching::read(table, notes))),
    );
    let mut lines: [_; 2] = faults.or_some(lines)?.into();
    if batting.table.has_parts() {
        fielding::add(batting.source, &mut lines[0])?;
    }
    let year = keep_to_one_year(&mut lines, options.year, notes)?;
    team_names::settle(&mut lines, notes)?;
    if let Some(team) = &options.team {
        let before = lines[0].len() + lines[1].len();
        lines.iter_mut().try_for_each(|lines| keep_to_one_team(lines, &one_line(team)))?;
        let left_out = before - lines[0].len() - lines[1].len();
        notes.extend(
            (left_out > 0).then(|| format!("the {left_out} rows of other teams are left out")),
        );
    }
    let has_fractions = lines[0]
        .iter()
        .any(|line| line.row.has("H") && line.figures.get(Count::Hits).fract() != 0.0);
    if options.are_projections {
        leave_out_placeholders(&mut lines, notes);
    }
    let could_be_major = options.innings == FULL_GAME_INNINGS && options.team.is_none();
    let majors =
        could_be_major.then(|| Majors::recognise(&lines, year, options.are_projections)).flatten();
    majors.iter().for_each(|majors| majors.unify(&mut lines));
    namesakes::tell_apart(&mut lines, options.team.is_some(), notes);
    let (mut clubs, mut faults) = (Clubs::new(options.are_projections), Error::default());
    for ((table, lines), count) in both().zip(&lines).zip([Count::Hits, Count::HitsAllowed]) {
        faults.keep(clubs.add(lines, count, table.source.name(), notes));
    }
    faults.or(())?;
    let free_agents = clubs.take_free_agents();
    let mut teams = clubs.finish(notes)?;
    leave_out_the_idle(&mut teams, notes);
    Ok(Tables { teams, free_agents, majors, year, has_fractions, unused_renames })
}

/// For a season under way. `take` is given each table in turn, with its rows. With no file of `pitchers`, they are in the batters'.
pub fn with_lines(
    batters: &Source,
    pitchers: Option<&Source>,
    notes: &mut Vec<String>,
    mut take: impl FnMut(Work, &Table<'_>, Vec<Line<'_>>),
) -> Result<()> {
    let has_pitchers = batters
        .has_a_sheet(pitching::LAYOUT.sheet_names, |sheet| pitching::LAYOUT.is_in(sheet, &[]));
    let pitchers = pitchers.or(has_pitchers.then_some(batters)).ok_or_else(|| {
        Fault::new(format!("{} has only the batters", batters.name()))
            .help("give the pitchers' file with --pitching")
    })?;
    let table = StatTable::open(batters, &batting::LAYOUT, &[], &["so_far_batting"])?;
    take(Work::Batting, &table.table, batting::read(&table, notes)?);
    let table = StatTable::open(pitchers, &pitching::LAYOUT, &[], &["so_far_pitching"])?;
    take(Work::Pitching, &table.table, pitching::read(&table, notes)?);
    Ok(())
}

/// A file of several seasons needs the user to choose one.
fn keep_to_one_year(
    tables: &mut [Vec<Line<'_>>; 2],
    wanted: Option<i16>,
    notes: &mut Vec<String>,
) -> Result<Option<i16>, Fault> {
    let year = |line: &Line<'_>| {
        line.row.whole("Year", 1800..=2999).ok().flatten().map(|year| year as i16)
    };
    let first = tables.iter().flatten().find_map(year);
    let Some(other) =
        tables.iter().flatten().find(|line| year(line).is_some_and(|given| Some(given) != first))
    else {
        return Ok(wanted.or(first));
    };
    if wanted.is_none() || tables.iter().flatten().all(|line| year(line) != wanted) {
        return Err(other
            .row
            .fault("Year", "the tables have more than one season")
            .help("choose one of them with --year"));
    }
    tables.iter_mut().for_each(|lines| {
        lines.retain(|line| year(line).is_none_or(|given| Some(given) == wanted))
    });
    notes.push("the rows of other years are left out".to_owned());
    Ok(wanted)
}

/// If the table has several teams, this is one of them. Otherwise it names the table's own.
fn keep_to_one_team(lines: &mut Vec<Line<'_>>, wanted: &str) -> Result<(), Fault> {
    let name = |line: &Line<'_>| line.who.team.name().map(str::to_owned);
    let mut names: Vec<_> = lines.iter().filter_map(name).collect();
    names.sort_by_key(|name| team_key(name));
    names.dedup_by_key(|name| team_key(name));
    if names.len() > 1 {
        let major = MajorClub::in_year(i16::MAX).find(|club| club.is_called(wanted));
        let is_wanted = |name: &String| {
            team_key(name) == team_key(wanted) || major.is_some_and(|club| club.is_called(name))
        };
        if !names.iter().any(is_wanted) {
            let fault = lines[0].row.fault("Team", format!("no row is for `{wanted}`"));
            return Err(fault.help(format!("give --team one of {}", some_of(&names, 30))));
        }
        lines.retain(|line| name(line).is_some_and(|name| is_wanted(&name)));
    }
    lines.iter_mut().for_each(|line| line.who.team = TeamCell::Named(wanted.to_owned()));
    Ok(())
}

/// A club's sheet lists those who never played, too. They stay only where a team needs them to make up its numbers.
fn leave_out_the_idle(teams: &mut [RealTeam], notes: &mut Vec<String>) {
    let is_idle = |player: &RealPlayer| {
        player.counts.plate_appearances() + player.get(Count::Games) == 0.0
            && player.counts[Count::Outs].is_none()
    };
    let mut names = Vec::new();
    for team in teams {
        while team.players.len() > FEWEST_PLAYERS
            && let Some(place) = team.players.iter().position(is_idle)
        {
            names.push(team.players.remove(place).name);
        }
    }
    if !names.is_empty() {
        names.sort_unstable();
        notes.push(format!("these never played, and are left out: {}", some_of(&names, 8)));
    }
}

fn leave_out_placeholders(tables: &mut [Vec<Line<'_>>; 2], notes: &mut Vec<String>) {
    let (least, before) = (MODEL.tables.least_projection, tables[0].len() + tables[1].len());
    for lines in &mut *tables {
        lines.retain(|line| {
            line.figures.counts.plate_appearances() + line.figures.get(Count::Outs) >= least
        });
    }
    let left_out = before - tables[0].len() - tables[1].len();
    if left_out > 0 {
        notes.push(format!("{left_out} rows of under {least} plate appearances or outs only hold a place, and are left out"));
    }
}
