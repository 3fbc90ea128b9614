//! Which column is which: those that are wanted, those that are not read, and near misses.

use super::Table;
use super::header::{find_column, find_header, first_name, fold, names_in, spellings};
use super::records::{Record, clean, declared_delimiter, is_no_number, records};
use crate::input::fault::{Error, Fault, Result};
use crate::input::source::Source;
use crate::input::spelling::{is_a_slip, is_near};

/// What a row above the header may divide it into.
const PARTS: [&str; 3] = ["batting", "pitching", "fielding"];

/// A column that nobody asked for.
pub struct UnreadColumn<'t> {
    pub heading: &'t str,
    /// Those that are not blank.
    pub cells: Vec<&'t str>,
    /// Says that it is not read.
    pub fault: Fault,
}

impl Table<'_> {
    /// Which of these columns a file's header has, each by its first name. Nothing is warned of.
    pub fn columns_in<'c>(source: &Source, columns: &'c [impl AsRef<str>]) -> Vec<&'c str> {
        let columns: Vec<_> = columns.iter().map(AsRef::as_ref).collect();
        let names =
            find_header(source, &[], &columns).map_or(Vec::new(), |(_, header)| names_in(&header));
        columns
            .into_iter()
            .filter(|column| find_column(&names, column).is_some())
            .map(first_name)
            .collect()
    }

    /// With those that have no heading.
    pub fn unread_columns(&self) -> Vec<UnreadColumn<'_>> {
        let is_unread = |index: &usize| self.columns.iter().all(|(_, read)| read != index);
        let column = |index: usize| {
            let cells = self.records.iter().filter_map(|record| record.cells.get(index)).map(clean);
            let cells = cells.filter(|cell| !cell.is_empty() && !is_no_number(cell)).collect();
            UnreadColumn { heading: self.heading(index), cells, fault: self.unread(index) }
        };
        (0..self.header.cells.len()).filter(is_unread).map(column).collect()
    }

    /// Hides the columns of the other parts, if a row above the header names this one and another.
    pub(super) fn keep_to(&mut self, part: &str) {
        let (start, _) = declared_delimiter(self.source.text());
        let above = records(self.source, start, self.delimiter).flatten();
        let above = above
            .take_while(|record| record.offset < self.header.offset)
            .map(|record| names_in(&record));
        let parts = above.filter(|names| names.contains(&fold(part))).last().unwrap_or_default();
        self.has_parts = parts.iter().filter(|name| !name.is_empty()).count() > 1;
        let mut is_read = true;
        for (index, name) in self.names.iter_mut().enumerate().filter(|_| self.has_parts) {
            if let Some(own) = parts.get(index).filter(|heading| !heading.is_empty()) {
                is_read = *own == fold(part) || !PARTS.contains(&own.as_str());
            }
            if !is_read {
                name.clear();
            }
        }
    }

    /// For an export that lacks a column which it needs.
    pub fn lacks(&self, column: &str) -> Fault {
        let near = self.unknown_columns().into_iter().find(|heading| is_a_slip(heading, column));
        self.fault(format!("the header has no column `{column}`")).help(match near {
            Some(heading) => format!(
                "if `{heading}` is meant, rename it `{column}`, or add --column {column}={heading}"
            ),
            None => format!(
                "add one, or if it has another name, give that with --column {column}=THEIRS"
            ),
        })
    }

    /// Finds each wanted column. A missing one that is required is a fault, and a near miss for any
    /// other is a warning.
    pub(super) fn find_columns(&mut self, required: &[&str], wanted: &[&str]) -> Result<()> {
        let names = self.names.clone();
        let aliases: Vec<_> =
            wanted.iter().flat_map(|column| spellings(column)).map(fold).collect();
        let mut unknown: Vec<usize> = (0..names.len())
            .filter(|&index| !names[index].is_empty() && !aliases.contains(&names[index]))
            .collect();
        let mut faults = Error::default();
        for column in wanted {
            let name = first_name(column);
            if let Some(index) = find_column(&names, column) {
                self.columns.push((name.to_owned(), index));
                continue;
            }
            // An export has many columns of its own that hold our words, such as `home_hits`.
            let is_export = column.contains('=');
            let is_meant = |name: &str, alias| {
                if is_export { is_misspelt(name, alias) } else { is_near(name, alias) }
            };
            let near = unknown
                .iter()
                .position(|&index| spellings(column).any(|alias| is_meant(&names[index], alias)));
            let near =
                near.map(|place| if is_export { unknown[place] } else { unknown.remove(place) });
            if required.contains(column) {
                faults.push(self.fault(format!("the header has no column `{name}`")).help(
                    match near {
                        Some(index) => {
                            format!("if `{}` is meant, rename it `{name}`", self.heading(index))
                        }
                        None => format!("add a column named {}", column.replace('|', " or ")),
                    },
                ));
            } else if let Some(index) = near {
                self.source.warn(&self.unread(index).help(format!("did you mean `{name}`?")));
            }
        }
        self.unknown_columns = unknown;
        faults.or(())
    }

    /// The places of each column that is read, and of another of the same name.
    pub(super) fn repeated_columns(&self) -> impl Iterator<Item = (usize, usize)> {
        let names = &self.names;
        self.columns.iter().filter_map(move |&(_, index)| {
            let again = names.iter().rposition(|name| *name == names[index])?;
            (again != index).then_some((index, again))
        })
    }

    /// Of each one that has anything in it.
    pub fn warn_of_unknown_columns(&self, help: &str) {
        let is_filled = |index: usize| {
            self.records
                .iter()
                .any(|record| record.cells.get(index).is_some_and(|cell| !cell.trim().is_empty()))
        };
        let unknown = self.unknown_columns.iter().filter(|&&index| is_filled(index));
        unknown.for_each(|&index| self.source.warn(&self.unread(index).help(help)));
    }

    /// The headings that name no wanted column.
    pub fn unknown_columns(&self) -> Vec<&str> {
        self.unknown_columns.iter().map(|&index| self.heading(index)).collect()
    }

    pub(super) fn headings(&self) -> impl Iterator<Item = &str> {
        self.header.cells.iter().map(clean)
    }

    pub(super) fn heading(&self, index: usize) -> &str {
        clean(&self.header.cells[index])
    }

    fn unread(&self, index: usize) -> Fault {
        let heading: String = self.heading(index).chars().take(60).collect();
        self.cell_fault(&self.header, index, format!("the column `{heading}` is not read"))
    }

    /// Web pages repeat the header every so many rows.
    pub(super) fn repeats_header(&self, record: &Record) -> bool {
        let first = |record: &Record| record.cells.iter().take(3).map(fold).collect::<Vec<_>>();
        // A schedule's has the month in place of `Date`.
        let alike = || {
            record
                .cells
                .iter()
                .zip(&self.header.cells)
                .filter(|(cell, name)| !cell.is_empty() && cell == name)
                .count()
        };
        record.cells[0].trim().eq_ignore_ascii_case(self.header.cells[0].trim())
            && (first(record) == first(&self.header) || alike() > 3)
    }
}

/// `gs` is no slip for `G-GS`, `reason` for `season`, or `team1` for `team`.
fn is_misspelt(name: &str, spelling: &str) -> bool {
    let (spelling, last) =
        (fold(spelling), |text: &str| text.ends_with(|c: char| ('1'..='9').contains(&c)));
    is_a_slip(name, &spelling)
        && name.chars().next() == spelling.chars().next()
        && last(name) == last(&spelling)
        && name.len() + 1 >= spelling.len()
}
