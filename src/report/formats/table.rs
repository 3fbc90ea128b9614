//! A table as people read it, the same in a terminal and on a page.

use super::sheet::{Cell, Kind, Sheet};

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    /// Each with whether it holds text.
    pub headings: Vec<(String, bool)>,
    pub rows: Vec<Vec<Entry>>,
    pub footnote: String,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub shown: String,
    /// What a narrow screen shows in its place.
    pub short: Option<String>,
    /// How much of the cell a probability fills, in percent.
    pub fill: Option<u8>,
}

impl<S: Into<String>> From<S> for Entry {
    fn from(shown: S) -> Entry {
        Entry { shown: shown.into(), ..Entry::default() }
    }
}

impl Entry {
    pub fn chance(share: f64, kind: Kind) -> Entry {
        Entry { fill: Some((100.0 * share).round() as u8), ..kind.show(share, false).into() }
    }

    pub fn with_short(name: &str, short: &str) -> Entry {
        Entry { short: Some(short.to_owned()), ..name.into() }
    }
}

/// Whole innings, and then the outs of the last: `6.2`.
pub fn innings(innings: f64) -> String {
    let outs = (3.0 * innings).round() as u64;
    format!("{}.{}", outs / 3, outs % 3)
}

impl Table {
    /// With no rows yet. The first `labels` columns hold text.
    pub fn new<S: Into<String>>(
        title: &str,
        labels: usize,
        headings: impl IntoIterator<Item = S>,
    ) -> Table {
        let headings =
            headings.into_iter().enumerate().map(|(place, name)| (name.into(), place < labels));
        Table { title: title.to_owned(), headings: headings.collect(), ..Table::default() }
    }

    /// Some of a sheet's columns, each as `name` or `name:heading`, for some of its rows.
    pub fn of_sheet<'a>(
        title: &str,
        sheet: &Sheet,
        columns: &[&str],
        rows: impl IntoIterator<Item = &'a Vec<Cell>>,
    ) -> Table {
        let columns =
            columns.iter().map(|column| column.split_once(':').unwrap_or((column, column)));
        let columns: Vec<_> =
            columns.map(|(name, heading)| (sheet.column(name), heading)).collect();
        let entry = |row: &[Cell], place: usize| match (&sheet.columns[place], row[place].number())
        {
            ((_, kind @ (Kind::Probability | Kind::Sampled(_))), Some(share)) => {
                Entry::chance(share, *kind)
            }
            ((name, Kind::Count), Some(pitched)) if name == "IP" && !sheet.of_means => {
                innings(pitched).into()
            }
            _ => sheet.show(row, place).into(),
        };
        let heading = |&(place, heading): &(usize, &str)| {
            (heading.to_owned(), sheet.columns[place].1 == Kind::Text)
        };
        let row = |row: &Vec<Cell>| columns.iter().map(|&(place, _)| entry(row, place)).collect();
        Table {
            title: title.to_owned(),
            headings: columns.iter().map(heading).collect(),
            rows: rows.into_iter().map(row).collect(),
            footnote: String::new(),
        }
    }

    pub fn whole(title: &str, sheet: &Sheet) -> Table {
        Table::of_sheet(title, sheet, &sheet.names().collect::<Vec<_>>(), &sheet.rows)
    }

    pub fn is_text(&self, column: usize) -> bool {
        self.headings.get(column).is_some_and(|heading| heading.1)
    }
}
