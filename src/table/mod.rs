//! The one CSV reader, tolerant of the ways that people save files.

mod dates;
mod numbers;
mod row;
#[cfg(test)]
mod tests;

use csv::StringRecord;

pub use dates::Dates;
pub use row::Row;

use crate::fault::{Error, Fault, Result};
use crate::files::Source;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far down a header may stand below titles and empty rows.
const HEADER_WITHIN: usize = 30;
const MOST_ROWS: usize = 1_000_000;

#[derive(Debug)]
struct Record {
    /// Where its line starts in the source.
    offset: usize,
    cells: StringRecord,
}

/// Rows whose cells are found by column name.
///
/// A column is declared as `"name|alias|alias"` and asked for by its first name.
#[derive(Debug)]
pub struct Table<'a> {
    source: &'a Source,
    delimiter: u8,
    columns: Vec<(String, usize)>,
    header_offset: usize,
    records: Vec<Record>,
}

impl<'a> Table<'a> {
    /// Refuses a header that names one of the columns twice.
    pub fn parse(source: &'a Source, required: &[&str], optional: &[&str]) -> Result<Table<'a>> {
        Table::read(source, required, optional, true)
    }

    /// For other people's exports, which do repeat names: the leftmost is used.
    pub fn parse_export(
        source: &'a Source,
        required: &[&str],
        optional: &[&str],
    ) -> Result<Table<'a>> {
        Table::read(source, required, optional, false)
    }

    /// A file with no header, whose columns stand in this order.
    pub fn headerless(source: &'a Source, columns: &[&str]) -> Result<Table<'a>> {
        let (start, delimiters) = declared_delimiter(source.text());
        let width =
            |&d: &u8| records(source, start, d).take(HEADER_WITHIN).map(|r| r.cells.len()).max();
        let delimiter = delimiters.into_iter().rev().max_by_key(width).unwrap_or(b',');
        let columns =
            columns.iter().enumerate().map(|(index, &name)| (name.to_owned(), index)).collect();
        let records = records(source, start, delimiter).take(MOST_ROWS + 1).collect();
        Table { source, delimiter, columns, header_offset: start, records }.checked(None)
    }

    fn read(
        source: &'a Source,
        required: &[&str],
        optional: &[&str],
        unique: bool,
    ) -> Result<Table<'a>> {
        let wanted: Vec<&str> = required.iter().chain(optional).copied().collect();
        let Some((delimiter, header)) = find_header(source, &wanted) else {
            let names: Vec<_> = required.iter().map(|column| first_name(column)).collect();
            let fault = source.fault(0..source.text().len(), "no header row found");
            return Err(fault
                .help(format!("the header needs the columns {}", names.join(", ")))
                .into());
        };
        let names: Vec<String> = header.cells.iter().map(fold).collect();
        let mut table = Table {
            source,
            delimiter,
            columns: Vec::new(),
            header_offset: header.offset,
            records: Vec::new(),
        };
        let mut faults = Error::default();
        for column in &wanted {
            let name = first_name(column);
            match find_column(&names, column) {
                Some(index) => {
                    table.columns.push((name.to_owned(), index));
                    let again = names.iter().rposition(|other| *other == names[index]);
                    if let Some(again) = again.filter(|&again| unique && again != index) {
                        let fault = table.cell_fault(
                            &header,
                            again,
                            format!("the column `{name}` appears twice"),
                        );
                        faults.push(fault.help("delete or rename one of them"));
                    }
                }
                None if required.contains(column) => {
                    let help = format!("add a column named {}", column.replace('|', " or "));
                    faults
                        .push(table.fault(format!("the header has no column `{name}`")).help(help));
                }
                None => {}
            }
        }
        faults.or(())?;
        let is_header = |record: &Record| {
            record.cells.iter().take(3).map(fold).eq(names.iter().take(3).cloned())
        };
        let first = header.cells.get(0).unwrap_or("").trim();
        let repeats = |record: &Record| {
            record.cells.get(0).is_some_and(|cell| cell.trim().eq_ignore_ascii_case(first))
                && is_header(record)
        };
        let rows =
            records(source, header.offset, delimiter).skip(1).filter(|record| !repeats(record));
        table.records = rows.take(MOST_ROWS + 1).collect();
        table.checked(Some(names.len()))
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

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.records.iter().map(|record| Row { table: self, record })
    }

    pub fn has(&self, column: &str) -> bool {
        self.index(column).is_some()
    }

    /// A fault of the table as a whole, shown at its header.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.source.fault(self.header_offset..usize::MAX, message)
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

/// Where the rows start, and the delimiters to try: Excel's `sep=` line settles it.
fn declared_delimiter(text: &str) -> (usize, Vec<u8>) {
    let line = text.lines().next().unwrap_or("");
    match line.trim_matches('"').to_ascii_lowercase().strip_prefix("sep=").map(str::as_bytes) {
        Some([delimiter, ..]) if delimiter.is_ascii() => (line.len(), vec![*delimiter]),
        _ => (0, DELIMITERS.to_vec()),
    }
}

/// The rows from a byte offset on, without the empty ones.
fn records(source: &Source, start: usize, delimiter: u8) -> impl Iterator<Item = Record> {
    let bytes = &source.text().as_bytes()[start..];
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(bytes);
    // Text in memory, split at ASCII bytes, gives the reader nothing to fail on.
    let rows = reader.into_records().map_while(std::result::Result::ok);
    rows.filter(|cells| cells.iter().any(|cell| !cell.trim().is_empty())).map(move |cells| {
        let at = cells.position().map_or(0, |position| position.byte() as usize);
        let blank_lines = bytes[at..].iter().take_while(|&&byte| byte == b'\n').count();
        Record { offset: start + at + blank_lines, cells }
    })
}

/// The earliest row that names the most wanted columns, under any delimiter.
fn find_header(source: &Source, wanted: &[&str]) -> Option<(u8, Record)> {
    let (start, delimiters) = declared_delimiter(source.text());
    let mut best = (0, None);
    for delimiter in delimiters {
        for record in records(source, start, delimiter).take(HEADER_WITHIN) {
            let names: Vec<String> = record.cells.iter().take(1000).map(fold).collect();
            let found =
                wanted.iter().filter(|column| find_column(&names, column).is_some()).count();
            if found > best.0 {
                best = (found, Some((delimiter, record)));
            }
            if found == wanted.len() {
                return best.1;
            }
        }
    }
    best.1
}

fn find_column(names: &[String], column: &str) -> Option<usize> {
    column.split('|').map(fold).find_map(|alias| names.iter().position(|name| *name == alias))
}

/// The name by which a declared column is asked for.
pub fn first_name(column: &str) -> &str {
    column.split('|').next().unwrap_or(column)
}

fn fold(name: &str) -> String {
    row::clean(name).to_lowercase().replace([' ', '-'], "_")
}
