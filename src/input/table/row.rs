//! One row's cells, as text, words and numbers.

use std::ops::RangeInclusive;

use super::header::HEADER_WITHIN;
use super::records::{Record, clean, declared_delimiter, is_no_number, records};
use super::{MOST_ROWS, Table, dates, numbers};
use crate::baseball::Keyword;
use crate::input::csv_text::unguard;
use crate::input::fault::{Fault, Result};
use crate::input::source::Source;
use crate::input::spelling::some_of;

/// One warning for some rows, which points at the first.
pub fn warn_of_rows_left_out(rows: &[Row<'_>], column: &str, what: &str) {
    if let Some(first) = rows.first() {
        first.warn(
            column,
            format!("{what} are left out: {} of them, starting with this", rows.len()),
        );
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) record: &'a Record,
}

impl<'a> Row<'a> {
    /// Empty if the cell is blank or the column is missing.
    pub fn text(&self, column: &str) -> &'a str {
        let cell = self.table.index(column).and_then(|index| self.record.cells.get(index));
        unguard(clean(cell.unwrap_or("")))
    }

    /// Whether it is blank, or holds what a program or a spreadsheet writes for a figure that it cannot give.
    pub fn is_unknown(&self, column: &str) -> bool {
        self.text(column).is_empty() || is_no_number(self.text(column))
    }

    pub fn is_before(&self, column: &str, other: &str) -> bool {
        self.table.index(column) < self.table.index(other)
    }

    /// Whether every cell is the same, read or not.
    pub fn is_a_copy_of(&self, other: &Row<'_>) -> bool {
        let filled = |row: &Row<'_>| {
            let cells = row.record.cells.iter().map(|cell| clean(cell).to_lowercase()).enumerate();
            Vec::from_iter(cells.filter(|cell| !cell.1.is_empty()))
        };
        filled(self) == filled(other)
    }

    pub fn required(&self, column: &str) -> Result<&'a str, Fault> {
        match self.text(column) {
            "" => {
                Err(self.fault(column, "this cell is blank").help("fill it in, or delete the row"))
            }
            text => Ok(text),
        }
    }

    /// Those in the columns that nobody asked for.
    pub fn unread_cells(&self) -> impl Iterator<Item = &'a str> {
        self.table
            .unknown_columns
            .iter()
            .filter_map(|&index| self.record.cells.get(index))
            .map(clean)
    }

    /// The cell to the left of a column, if it has no heading of its own. Spreadsheets call that one `Unnamed`.
    pub fn unnamed_before(&self, column: &str) -> Option<&'a str> {
        let index = self.table.index(column)?.checked_sub(1)?;
        let heading = self.table.heading(index);
        (heading.is_empty() || heading.starts_with("Unnamed"))
            .then(|| unguard(clean(self.record.cells.get(index).unwrap_or(""))))
    }

    /// A spreadsheet may have made `147.0` of a number that is only a name.
    pub fn label(&self, column: &str) -> &'a str {
        let text = self.text(column);
        text.strip_suffix(".0")
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_digit()))
            .unwrap_or(text)
    }

    pub fn first_cell(&self) -> &'a str {
        clean(&self.record.cells[0])
    }

    pub fn has(&self, column: &str) -> bool {
        self.table.has(column)
    }

    pub fn line(&self) -> usize {
        self.table.source.line_at(self.record.offset)
    }

    pub(super) fn is_short(&self) -> bool {
        self.record.cells.len() < self.table.width()
    }

    /// A fault that names the column and underlines its cell.
    pub fn fault(&self, column: &str, message: impl AsRef<str>) -> Fault {
        let message = format!("column `{column}`: {}", message.as_ref());
        self.table.cell_fault(self.record, self.table.index(column).unwrap_or(0), message)
    }

    /// Notes something about a cell that is legal, but probably not meant.
    pub fn warn(&self, column: &str, message: impl AsRef<str>) {
        self.table.source.warn(&self.fault(column, message));
    }

    /// A fault that says what the cell should hold, and whether a spreadsheet made a date of it.
    pub fn expected(&self, column: &str, what: &str) -> Fault {
        if column == "date" || !dates::looks_converted(self.text(column)) {
            return self.plainly_expected(column, what);
        }
        let message = format!(
            "expected {what}, found `{}`, which a spreadsheet has turned into a date",
            self.quoted(column)
        );
        self.fault(column, message)
            .help("format the column as text and type it again; in a chart, 53 will do for 5-3")
    }

    fn plainly_expected(&self, column: &str, what: &str) -> Fault {
        let text = self.quoted(column);
        let found = if text.is_empty() { "a blank".to_owned() } else { format!("`{text}`") };
        self.fault(column, format!("expected {what}, found {found}")).help(format!("write {what}"))
    }

    /// As much of a cell as a message can use.
    fn quoted(&self, column: &str) -> String {
        self.text(column).chars().take(60).collect()
    }

    pub fn parsed<T>(
        &self,
        column: &str,
        what: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Fault> {
        parse(self.text(column)).ok_or_else(|| self.expected(column, what))
    }

    pub fn word<T: Keyword>(&self, column: &str) -> Result<T, Fault> {
        let text = self.text(column);
        T::from_word(text).ok_or_else(|| {
            let known = T::VARIANTS.iter().flat_map(|value| value.get_serializations()).copied();
            self.expected(column, &format!("one of {}", T::choices())).suggest(text, known)
        })
    }

    pub fn date(&self, column: &str, dates: &dates::Dates) -> Result<jiff::civil::Date, Fault> {
        let text = self.text(column);
        dates.parse(text).map_err(|cause| {
            let text: String = text.chars().take(60).collect();
            self.fault(column, format!("`{text}` {cause}"))
                .help("write dates as year-month-day, such as 2025-04-03")
        })
    }

    pub fn optional_word<T: Keyword>(&self, column: &str) -> Result<Option<T>, Fault> {
        (!self.text(column).is_empty()).then(|| self.word(column)).transpose()
    }

    /// `None` for a blank.
    pub fn number(&self, column: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, Fault> {
        let text = self.text(column);
        if text.is_empty() {
            return Ok(None);
        }
        let what = || format!("a number from {} to {}", range.start(), range.end());
        match numbers::parse(text, self.table.delimiter) {
            Ok(value) if range.contains(&value) => Ok(Some(value)),
            Ok(value) if *range.end() <= 1.0 && range.contains(&(value / 100.0)) => Err(self
                .plainly_expected(column, &what())
                .help(format!("if it is a percentage, write {text}%"))),
            Ok(_) => Err(self.plainly_expected(column, &what())),
            Err(numbers::Unreadable::Ambiguous) => Err(self
                .fault(column, format!("the comma in `{text}` could mark decimals or thousands"))
                .help("write decimals with a point, and thousands with no separator")),
            Err(numbers::Unreadable::NotANumber) => Err(self.expected(column, &what())),
        }
    }

    /// As [`Self::number`], for a count of things, which cannot be a percentage.
    pub fn count(&self, column: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, Fault> {
        if self.text(column).ends_with('%') {
            return Err(self.plainly_expected(column, "a count, and not a percentage"));
        }
        self.number(column, range)
    }

    /// `None` for a blank.
    pub fn whole(&self, column: &str, range: RangeInclusive<u16>) -> Result<Option<u16>, Fault> {
        match self.count(column, f64::from(*range.start())..=f64::from(*range.end()))? {
            Some(value) if value.fract() != 0.0 => {
                Err(self.plainly_expected(column, "a whole number"))
            }
            value => Ok(value.map(|value| value as u16)),
        }
    }
}

impl<'a> Table<'a> {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.records.iter().map(|record| Row { table: self, record })
    }

    /// A file with no header, whose columns stand in this order. `None` if its first row fails the test.
    pub fn headerless(
        source: &'a Source,
        columns: &[&str],
        fits: impl Fn(Row<'_>) -> bool,
    ) -> Result<Option<Table<'a>>> {
        let (start, delimiters) = declared_delimiter(source.text());
        for delimiter in delimiters {
            let mut table = Table::empty(
                source,
                delimiter,
                Record { offset: start, cells: Default::default() },
            );
            table.columns =
                columns.iter().enumerate().map(|(index, &name)| (name.to_owned(), index)).collect();
            let top = records(source, start, delimiter)
                .take(HEADER_WITHIN)
                .collect::<Result<Vec<_>, _>>()?;
            // A title has only a cell or two.
            let first = top
                .into_iter()
                .find(|record| record.cells.iter().filter(|cell| !cell.is_empty()).count() > 2);
            if let Some(first) = first.filter(|record| fits(Row { table: &table, record })) {
                table.records = records(source, first.offset, delimiter)
                    .take(MOST_ROWS + 1)
                    .collect::<Result<_, _>>()?;
                return table.checked(None).map(Some);
            }
        }
        Ok(None)
    }

    /// A row that lacks a cell may have shifted the rest, or may only leave off its blanks.
    pub fn warn_of_short_rows(&self) {
        let short: Vec<_> = self.rows().filter(Row::is_short).collect();
        if let Some(first) = short.first() {
            let lines: Vec<_> = short.iter().skip(1).map(Row::line).collect();
            let others = if lines.is_empty() {
                String::new()
            } else {
                format!(" (so have those on line {})", some_of(&lines, 5))
            };
            let message = format!("this row has fewer cells than the header{others}");
            let fault = self.cell_fault(first.record, 0, message);
            self.source.warn(&fault.help(
                "its last columns are read as blank, so check that no cell is missing before them",
            ));
        }
    }
}
