//! Whom a row is about: his name, id, team, age, hands and positions.

use crate::baseball::{Bats, Hand, Keyword};
use crate::fault::Fault;
use crate::import::model::MODEL;
use crate::league::shares_of_positions;
use crate::spelling::{key, one_line, words};
use crate::table::{Row, Table};

const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
const TOTAL_ROWS: [&str; 10] = [
    "team",
    "all",
    "sum",
    "average",
    "leagueaverage",
    "mlbaverage",
    "teamaverage",
    "opponent",
    "opponents",
    "glossary",
];

#[derive(Clone, Debug, PartialEq)]
pub enum TeamCell {
    Named(String),
    /// The sum of a traded man's rows.
    Several,
    Blank,
}

impl TeamCell {
    pub fn name(&self) -> Option<&str> {
        if let TeamCell::Named(name) = self { Some(name) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Who {
    pub name: String,
    pub id: Option<String>,
    pub team: TeamCell,
    pub age: Option<u16>,
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
    /// Baseball-Reference's `*` for a left-hander, or `#` for a switch hitter.
    pub mark: Option<Bats>,
}

/// The fault of a table that has no way to name a man.
pub fn check_names(table: &Table<'_>) -> Result<(), Fault> {
    match ["Name", "Last", "player_id"].iter().any(|column| table.has(column)) {
        true => Ok(()),
        false => Err(table.lacks("Name")),
    }
}

pub fn name_column(row: &Row<'_>) -> &'static str {
    ["Name", "Last"].into_iter().find(|column| row.has(column)).unwrap_or("player_id")
}

pub fn written_name(row: &Row<'_>) -> String {
    match name_column(row) {
        "Last" => one_line(&format!("{} {}", row.text("First"), row.text("Last"))),
        column => one_line(row.label(column)),
    }
}

/// A total or an average, and not a player.
pub fn is_total(row: &Row<'_>) -> bool {
    let name = written_name(row);
    let words = words(if name.is_empty() { row.first_cell() } else { &name });
    let joined = words.concat();
    words.iter().any(|word| ["total", "totals", "subtotal", "lgavg"].contains(&word.as_str()))
        || words.starts_with(&["rank".to_owned(), "in".to_owned()])
        || TOTAL_ROWS.contains(&joined.as_str())
        || (!name.is_empty() && joined == key(row.text("Team")) && name_column(row) != "player_id")
}

/// `Heron, Ivo` is `Ivo Heron`.
fn first_name_first(name: &str) -> String {
    match name.split_once(',').filter(|(_, rest)| !SUFFIXES.contains(&key(rest).as_str())) {
        Some((last, first)) => one_line(&format!("{first} {last}")),
        None => one_line(name),
    }
}

/// Sources differ on whether a man is Jr.
pub fn key_without_suffix(name: &str) -> String {
    words(name).into_iter().filter(|word| !SUFFIXES.contains(&word.as_str())).collect()
}

pub fn slug(text: &str, joint: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(joint)
}

impl Who {
    pub fn read(row: &Row<'_>) -> Result<Who, Fault> {
        let cell = written_name(row);
        // Baseball-Reference's older exports put the id after a backslash.
        let (written, id) = cell.split_once('\\').unwrap_or((&cell, ""));
        let name = written.trim_end_matches(['*', '#', '+', '?', ' ']).trim_start_matches('*');
        let marks = written.replacen(name, "", 1);
        let mark = [('#', Bats::Switch), ('*', Bats::Left)]
            .into_iter()
            .find(|&(mark, _)| marks.contains(mark));
        let is_an_id = |id: &&str| id.contains(char::is_alphanumeric) && *id != "-9999";
        let (bats, throws) = read_hands(row)?;
        Ok(Who {
            name: first_name_first(name),
            id: [row.label("player_id"), id].into_iter().find(is_an_id).map(|id| slug(id, "_")),
            team: read_team(row)?,
            age: row.number("Age", 0.0..=120.0).ok().flatten().map(|age| age as u16),
            bats,
            throws,
            mark: mark.map(|(_, bats)| bats),
        })
    }
}

fn read_hands(row: &Row<'_>) -> Result<(Option<Bats>, Option<Hand>), Fault> {
    let both = |text: &str| {
        let (bats, throws) = text.split_once(['/', '-'])?;
        Bats::from_word(bats.trim()).zip(Hand::from_word(throws.trim()))
    };
    let both =
        (!row.text("B/T").is_empty()).then(|| row.parsed("B/T", "two hands, such as L/R", both));
    let (bats, throws) = both.transpose()?.unzip();
    Ok((row.optional_word("Bats")?.or(bats), row.optional_word("Throws")?.or(throws)))
}

fn read_team(row: &Row<'_>) -> Result<TeamCell, Fault> {
    let team = one_line(row.label("Team"));
    if team.chars().count() > 100 {
        return Err(row.expected("Team", "a name of up to 100 characters"));
    }
    Ok(match key(&team).trim_start_matches(|c: char| c.is_ascii_digit()) {
        "tot" | "tm" | "tms" | "teams" => TeamCell::Several,
        "fa" | "na" => TeamCell::Blank,
        _ if !team.contains(char::is_alphanumeric) => TeamCell::Blank,
        _ => TeamCell::Named(team),
    })
}

/// His share of games at each of `LineupRole::lineup()`, or zeros. A game's database writes 0 for no position.
pub fn read_positions(row: &Row<'_>) -> Result<[f64; 9], Fault> {
    let shares =
        |text| shares_of_positions(if text == "0" { "" } else { text }, MODEL.tables.rare_position);
    row.parsed("Pos", "positions such as SS, 2B/OF or Left Field", shares)
}
