//! The one reader of tables, tolerant of the ways that people save files.

mod columns;
mod dates;
mod header;
mod layouts;
mod numbers;
mod records;
mod row;
#[cfg(test)]
mod tests;

pub use dates::{Dates, looks_converted, month_and_day, typed_as};
pub use layouts::{Rename, columns_of};
pub use row::{Row, warn_of_rows_left_out};

use super::fault::{Error, Fault, Result};
use super::source::Source;

use header::{find_header, names_in};
use records::{Record, records};

const MOST_ROWS: usize = 1_000_000;

/// Rows whose cells are found by column name.
///
/// A column is declared as `"name|alias|alias"` and asked for by its first name. In `"name=spelling|spelling"` only
/// the spellings are looked for, in that order.
#[derive(Debug)]
pub struct Table<'a> {
    source: &'a Source,
    delimiter: u8,
    /// With no cells in a file that has none.
    header: Record,
    /// The header's cells as they are compared, or blank for those of a part that is not read.
    names: Vec<String>,
    columns: Vec<(String, usize)>,
    has_parts: bool,
    unknown_columns: Vec<usize>,
    records: Vec<Record>,
}

impl<'a> Table<'a> {
    /// Refuses a header that names one of the columns twice.
    pub fn parse(source: &'a Source, required: &[&str], optional: &[&str]) -> Result<Table<'a>> {
        let has_all =
            |sheet: &Source| u8::from(Table::columns_in(sheet, required).len() == required.len());
        let source = source.sheet(&[], has_all)?;
        let (table, mut faults) =
            (Table::read(source, required, optional, None)?, Error::default());
        for (_, again) in table.repeated_columns() {
            faults.push(table.appears_twice(again).help("delete or rename one of them"));
        }
        faults.or(table)
    }

    /// For other people's exports, which do repeat names: the leftmost is used. Where a row above the header divides it
    /// into parts, such as Batting and Pitching, only the named part is read, with the columns before the first.
    pub fn parse_export(
        source: &'a Source,
        columns: &[String],
        part: Option<&str>,
    ) -> Result<Table<'a>> {
        let columns: Vec<_> = columns.iter().map(String::as_str).collect();
        let table = Table::read(source, &[], &columns, part)?;
        for (first, again) in table.repeated_columns() {
            if table.records.iter().any(|record| record.cells.get(first) != record.cells.get(again))
            {
                source.warn(&table.appears_twice(again).help("the first is read"));
            }
        }
        Ok(table)
    }

    fn empty(source: &'a Source, delimiter: u8, header: Record) -> Table<'a> {
        Table {
            source,
            delimiter,
            header,
            names: Vec::new(),
            has_parts: false,
            columns: Vec::new(),
            unknown_columns: Vec::new(),
            records: Vec::new(),
        }
    }

    fn read(
        source: &'a Source,
        required: &[&str],
        optional: &[&str],
        part: Option<&str>,
    ) -> Result<Table<'a>> {
        let wanted = [required, optional].concat();
        let (delimiter, header) = find_header(source, required, &wanted)?;
        let mut table = Table::empty(source, delimiter, header);
        table.names = names_in(&table.header);
        part.into_iter().for_each(|part| table.keep_to(part));
        table.find_columns(required, &wanted)?;
        let rows = records(source, table.header.offset, delimiter).skip(1);
        let rows =
            rows.filter(|row| !row.as_ref().is_ok_and(|record| table.repeats_header(record)));
        table.records = rows.take(MOST_ROWS + 1).collect::<Result<_, _>>()?;
        let width = table.header.cells.len();
        table.checked(Some(width))
    }

    fn appears_twice(&self, index: usize) -> Fault {
        self.cell_fault(
            &self.header,
            index,
            format!("the column `{}` appears twice", self.heading(index)),
        )
    }

    /// How many columns the header names.
    fn width(&self) -> usize {
        let unnamed = self.header.cells.iter().rev().take_while(|cell| cell.trim().is_empty());
        self.header.cells.len() - unnamed.count()
    }

    /// Finds damage that would otherwise lose or shift cells without a word.
    fn checked(self, width: Option<usize>) -> Result<Table<'a>> {
        let mut faults = Error::default();
        if self.records.len() > MOST_ROWS {
            return Err(self
                .fault(format!("the file has more than the limit of {MOST_ROWS} rows"))
                .into());
        }
        let text = self.source.text();
        for (index, record) in self.records.iter().enumerate() {
            let end = self.records.get(index + 1).map_or(text.len(), |next| next.offset);
            let is_open = |cell: &str| {
                cell.contains('\n')
                    && (text[record.offset..end].matches('"').count() % 2 == 1
                        || cell.matches(char::from(self.delimiter)).count() + 1
                            >= width.unwrap_or(2).max(2))
            };
            let beyond = width.and_then(|width| {
                record.cells.iter().enumerate().skip(width).find(|(_, c)| !c.trim().is_empty())
            });
            if let Some(open) = record.cells.iter().position(is_open) {
                let fault =
                    self.cell_fault(record, open, "a quotation mark opens here and is not closed");
                faults.push(fault.help("close it, or remove it"));
            } else if let Some((extra, _)) = beyond {
                let fault =
                    self.cell_fault(record, extra, "this row has more cells than the header");
                faults
                    .push(fault.help("put quotation marks round a cell that holds the separator"));
            } else if end == text.len() && !text.ends_with('\n') && self.is_cut_short(index, width)
            {
                let fault = self.cell_fault(
                    record,
                    record.cells.len() - 1,
                    "the file ends in the middle of a row",
                );
                faults.push(fault.help("it may have been cut short; if not, end the last line"));
            }
        }
        faults.or(self)
    }

    /// Whether a row is shorter than the header in a file whose other rows are not.
    fn is_cut_short(&self, index: usize, width: Option<usize>) -> bool {
        let is_short = |record: &Record| width.is_some_and(|width| record.cells.len() < width);
        index > 0 && is_short(&self.records[index]) && !self.records[..index].iter().any(is_short)
    }

    pub fn has(&self, column: &str) -> bool {
        self.index(column).is_some()
    }

    /// Whether its header has the part that was asked for.
    pub fn has_parts(&self) -> bool {
        self.has_parts
    }

    pub fn warn(&self, warning: &Fault) {
        self.source.warn(warning);
    }

    /// A fault of the table as a whole, shown at its header.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.source.fault(self.header.offset..usize::MAX, message)
    }

    fn index(&self, column: &str) -> Option<usize> {
        self.columns.iter().find(|(name, _)| name == column).map(|&(_, index)| index)
    }

    fn cell_fault(&self, record: &Record, cell: usize, message: impl Into<String>) -> Fault {
        let mut quoted = false;
        let bytes = self.source.text().bytes().enumerate().skip(record.offset);
        let ends = bytes.filter(|&(_, byte)| {
            quoted ^= byte == b'"';
            !quoted && (byte == self.delimiter || byte == b'\n')
        });
        let mut start = record.offset;
        for (index, (end, byte)) in ends.enumerate() {
            if index == cell {
                return self.source.fault(start..end, message);
            } else if byte == b'\n' {
                return self.source.fault(end..end, message);
            }
            start = end + 1;
        }
        self.source.fault(start..usize::MAX, message)
    }
}
