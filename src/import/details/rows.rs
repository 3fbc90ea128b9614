//! Which of a table's rows may be used, and whom each is about.

use std::collections::{BTreeMap, BTreeSet};

use crate::import::stats::{Who, check_names, is_total, name_column};
use crate::input::{
    Error, Result, Row, Source, Table, slug, warn_of_rows_left_out, words_without_suffix,
};
use crate::league::{League, Player};

/// A player's id and name, which are the same on each of his rosters.
pub type Identity = (String, String);

pub fn identity(player: &Player) -> Identity {
    (player.id.clone(), player.name.clone())
}

/// `needs` are columns of which it must have one. In a workbook, `sheet_names` are parts of its sheet's name.
pub fn open<'a>(
    source: &'a Source,
    columns: &[String],
    needs: &[&str],
    sheet_names: &[&str],
) -> Result<Table<'a>> {
    let fit = |sheet: &Source| {
        Table::columns_in(sheet, columns).iter().any(|column| needs.contains(column)).into()
    };
    let table = Table::parse_export(source.sheet(sheet_names, fit)?, columns, None)?;
    if !needs.iter().any(|column| table.has(column)) {
        return Err(table.lacks(needs[0]).into());
    }
    table.warn_of_short_rows();
    Ok(table)
}

/// A replay takes its own year's rows, and a forecast those of earlier years. Each comes with its year, if it has one.
pub fn of_the_years<'t>(
    table: &'t Table<'_>,
    league: &League,
) -> Result<Vec<(Option<u16>, Row<'t>)>> {
    let (mut faults, year) = (Error::default(), league.settings.year as u16);
    let dated = |row: Row<'t>| (faults.keep(row.whole("Year", 1800..=2999)).flatten(), row);
    let (rows, others): (Vec<_>, Vec<_>) =
        table.rows().filter(|row| !is_total(row)).map(dated).partition(|(of_row, _)| {
            of_row.is_none_or(
                |of_row| if league.is_forecast() { of_row < year } else { of_row == year },
            )
        });
    let wanted =
        if league.is_forecast() { format!("a year before {year}") } else { year.to_string() };
    if rows.is_empty() {
        faults.push(table.fault(format!("no row is for {wanted}")));
    } else {
        warn_of_rows_left_out(
            &Vec::from_iter(others.into_iter().map(|other| other.1)),
            "Year",
            &format!("rows that are not for {wanted}"),
        );
    }
    faults.or(rows)
}

/// Each man's rows. He is found among those who pass the test by an id, or else by his name, and by his team if others have it too.
pub fn by_player<'t>(
    table: &'t Table<'_>,
    league: &League,
    is_one: fn(&Player) -> bool,
) -> Result<BTreeMap<Identity, Vec<Row<'t>>>> {
    check_names(table)?;
    let signed = league
        .indices()
        .flat_map(|team| league.team(team).players.iter().map(move |player| (Some(team), player)));
    let mut by_key = BTreeMap::<String, Vec<_>>::new();
    for (team, player) in signed
        .chain(league.free_agents.iter().map(|player| (None, player)))
        .filter(|man| is_one(man.1))
    {
        let keys = [
            slug(&player.id, "_"),
            slug(&player.retro_id, "_"),
            words_without_suffix(&player.name).concat(),
        ];
        keys.into_iter()
            .filter(|key| !key.is_empty())
            .for_each(|key| by_key.entry(key).or_default().push((team, identity(player))));
    }
    let (mut found, mut strangers, mut faults) =
        (BTreeMap::<_, Vec<_>>::new(), Vec::new(), Error::default());
    for (_, row) in of_the_years(table, league)? {
        let Some(who) = faults.keep(Who::read(&row)) else { continue };
        let mut keys = who.id.iter().cloned().chain([words_without_suffix(&who.name).concat()]);
        let alike = keys.find_map(|key| by_key.get(&key)).map_or(&[][..], Vec::as_slice);
        let his_team =
            || who.team.name().and_then(|name| league.find_team_by_whole_words(name).ok());
        let mut men: BTreeSet<_> = alike.iter().map(|man| &man.1).collect();
        if men.len() > 1 {
            men = alike
                .iter()
                .filter(|man| man.0.is_some() && man.0 == his_team())
                .map(|man| &man.1)
                .collect();
        }
        match men.first().filter(|_| men.len() == 1) {
            Some(&man) => found.entry(man.clone()).or_default().push(row),
            None => strangers.push(row),
        }
    }
    if found.is_empty() {
        faults.push(
            table
                .fault("nobody in it is in the league")
                .help("give each man the same name, or the same player_id, as the statistics do"),
        );
    } else if let Some(first) = strangers.first() {
        warn_of_rows_left_out(
            &strangers,
            name_column(first),
            "rows that match nobody in the league, or several men",
        );
    }
    faults.or(found)
}

/// As a cell's number, with `NaN` and its like as blanks.
pub fn figure(row: &Row<'_>, column: &str, least: f64, most: f64) -> Result<Option<f64>> {
    Ok(if row.is_unknown(column) { None } else { row.number(column, least..=most)? })
}
