//! Finds the header row.

use super::records::{Record, clean, declared_delimiter, records};
use crate::input::fault::{Fault, Result};
use crate::input::source::Source;

/// How far down a header may stand below titles and empty rows.
pub(super) const HEADER_WITHIN: usize = 30;

/// The earliest row that names the most wanted columns, under any delimiter.
pub(super) fn find_header(
    source: &Source,
    required: &[&str],
    wanted: &[&str],
) -> Result<(u8, Record), Fault> {
    let (start, delimiters) = declared_delimiter(source.text());
    let (mut most, mut best) = (0, None);
    for delimiter in delimiters {
        for record in records(source, start, delimiter).take(HEADER_WITHIN) {
            let record = record?;
            let names = names_in(&record);
            let found =
                wanted.iter().filter(|column| find_column(&names, column).is_some()).count();
            if found == wanted.len() {
                return Ok((delimiter, record));
            } else if found > most {
                (most, best) = (found, Some((delimiter, record)));
            }
        }
    }
    best.ok_or_else(|| {
        let names = |columns: &[&str]| {
            columns.iter().map(|column| first_name(column)).collect::<Vec<_>>().join(", ")
        };
        let fault = source.fault(0..source.text().len(), "no header row found");
        fault.help(match required {
            [] => format!(
                "the header needs some of the columns {}; --column OURS=THEIRS gives another name",
                names(wanted)
            ),
            _ => format!("the header needs the columns {}", names(required)),
        })
    })
}

pub(super) fn find_column(names: &[String], column: &str) -> Option<usize> {
    spellings(column).map(fold).find_map(|alias| names.iter().position(|name| *name == alias))
}

/// The name by which a declared column is asked for.
pub(super) fn first_name(column: &str) -> &str {
    column.split(['|', '=']).next().unwrap_or(column)
}

pub(super) fn spellings(column: &str) -> impl Iterator<Item = &str> {
    column.split_once('=').map_or(column, |(_, spellings)| spellings).split('|')
}

pub(super) fn names_in(record: &Record) -> Vec<String> {
    record.cells.iter().map(fold).collect()
}

pub(super) fn fold(name: &str) -> String {
    clean(name).to_lowercase().replace([' ', '\u{a0}', '-', '.'], "_")
}
