//! Splits a file into rows of cells.

use csv::StringRecord;
use csv_core::ReadFieldResult;

use crate::input::fault::Fault;
use crate::input::source::Source;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// A spreadsheet's own limit, so that anything saved from one can be read.
const MOST_COLUMNS: usize = 16_384;

#[derive(Debug)]
pub(super) struct Record {
    /// Where its line starts in the source.
    pub offset: usize,
    pub cells: StringRecord,
}

/// Where the rows start, and the delimiters to try: Excel's `sep=` line settles it.
pub(super) fn declared_delimiter(text: &str) -> (usize, Vec<u8>) {
    let line = text.lines().next().unwrap_or("");
    match line.trim_matches('"').as_bytes().split_at_checked(4) {
        Some((key, [delimiter, ..]))
            if key.eq_ignore_ascii_case(b"sep=") && delimiter.is_ascii() =>
        {
            (line.len(), vec![*delimiter])
        }
        _ => (0, DELIMITERS.to_vec()),
    }
}

/// The rows from a byte offset on, without the empty ones. They end at a row that is too wide.
///
/// Cells are read one by one, so that such a row is refused before it fills the memory.
pub(super) fn records(
    source: &Source,
    start: usize,
    delimiter: u8,
) -> impl Iterator<Item = Result<Record, Fault>> {
    let (bytes, mut at) = (source.text().as_bytes(), start);
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut cells, mut cell, mut buffer) = (StringRecord::new(), Vec::new(), [0; 256]);
    std::iter::from_fn(move || {
        let mut offset = at;
        loop {
            let (result, read, written) = reader.read_field(&bytes[at..], &mut buffer);
            at += read;
            cell.extend_from_slice(&buffer[..written]);
            let record_end = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            };
            // The source is text, and is cut only at ASCII characters.
            cells.push_field(str::from_utf8(&cell).unwrap_or_default());
            cell.clear();
            offset += bytes[offset..].iter().take_while(|&&byte| byte == b'\n').count();
            if cells.len() > MOST_COLUMNS {
                at = bytes.len();
                cells.clear();
                let message = format!("this row has more than the limit of {MOST_COLUMNS} columns");
                return Some(Err(source.fault(offset..offset, message)));
            } else if record_end {
                // The next row is likely to be about as long.
                let next = StringRecord::with_capacity(cells.as_slice().len() + 8, cells.len());
                let record = Record { offset, cells: std::mem::replace(&mut cells, next) };
                offset = at;
                if !record.cells.as_slice().trim().is_empty() {
                    return Some(Ok(record));
                }
            }
        }
    })
}

/// A cell without padding, or the quotation marks that padding hid from the CSV reader.
pub(super) fn clean(cell: &str) -> &str {
    let trimmed = cell.trim();
    let quoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| !cell.starts_with('"')).map_or(trimmed, str::trim)
}

const NO_NUMBER: [&str; 9] = ["na", "n/a", "nan", "null", "none", "inf", "infinity", "∞", ".--"];

/// Such as `NaN` or `#DIV/0!`. A row of `#` is a number that was too wide for its column.
pub(super) fn is_no_number(cell: &str) -> bool {
    let is_an_error = cell.starts_with('#') && cell.ends_with(['!', '?', 'A']);
    is_an_error
        || NO_NUMBER
            .iter()
            .any(|word| word.eq_ignore_ascii_case(cell.trim_start_matches(['-', '+'])))
}
