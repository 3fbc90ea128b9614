//! Whom a row is about: his name, id, team, age, hands and positions.

use crate::baseball::{Bats, ByRole, Hand, Keyword};
use crate::import::model::MODEL;
use crate::input::{Fault, Row, Table, is_a_suffix, key, one_line, slug, typed_as, words};
use crate::league::shares_of_positions;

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
    /// Empty if it is not given.
    pub league: String,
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
    match name.split_once(',').filter(|(_, rest)| !is_a_suffix(&key(rest))) {
        Some((last, first)) => one_line(&format!("{first} {last}")),
        None => one_line(name),
    }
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
            league: read_league(row),
            age: row.number("Age", 0.0..=120.0).ok().flatten().map(|age| age as u16),
            bats,
            throws,
            mark: mark.map(|(_, bats)| bats),
        })
    }
}

/// Baseball-Reference writes the level too, as in `Maj-AL`. Another site's `LEV` is a number, and no league.
fn read_league(row: &Row<'_>) -> String {
    let is_a_league = !row.text("Lg").contains('.') || row.text("Lg").parse::<f64>().is_err();
    if is_a_league { one_line(row.text("Lg")).replace("Maj-", "") } else { String::new() }
}

/// A man who throws with either hand is left as unknown.
fn read_hands(row: &Row<'_>) -> Result<(Option<Bats>, Option<Hand>), Fault> {
    let is_given =
        |column| !row.is_unknown(column) && row.text(column).contains(char::is_alphanumeric);
    let throws =
        |text: &str| Hand::from_word(text).map(Some).or(Bats::from_word(text).map(|_| None));
    let both = |text: &str| {
        let (bats, hand) = text.split_once(['/', '-'])?;
        Bats::from_word(bats.trim()).zip(throws(hand.trim()))
    };
    let (bats, hand) = is_given("B/T")
        .then(|| row.parsed("B/T", "two hands, such as L/R", both))
        .transpose()?
        .unzip();
    let own_hand =
        is_given("Throws").then(|| row.parsed("Throws", "L or R", throws)).transpose()?;
    Ok((
        is_given("Bats").then(|| row.word("Bats")).transpose()?.or(bats),
        own_hand.or(hand).flatten(),
    ))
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

/// His share of games at each of `LineupRole::WITH_A_DH`, or zeros. A game's database writes 0 for no position.
pub fn read_positions(row: &Row<'_>) -> Result<ByRole<f64>, Fault> {
    let shares = |text: &str| shares_of_positions(text, MODEL.tables.rare_position);
    let (text, mut readings) = (row.text("Pos"), typed_as(row.text("Pos")));
    readings.retain(|reading| shares(reading).is_some());
    match &readings[..] {
        _ if text == "0" || row.is_unknown("Pos") => Ok(ByRole::default()),
        [only] => {
            row.warn("Pos", format!("a spreadsheet has made this into the date `{text}`, and it is read as {only}"));
            Ok(shares(only).unwrap_or_default())
        }
        [one, other] => Err(row
            .fault("Pos", format!("a spreadsheet has turned this into a date, `{text}`, which could be {one} or {other}"))
            .help("format the column as text, and type or paste it again")),
        _ => row.parsed("Pos", "positions such as SS, 2B/OF or Left Field", shares),
    }
}
