//! One row's cells, as text, words and numbers.

use std::ops::RangeInclusive;

use super::{Record, Table, dates, numbers};
use crate::baseball::Word;
use crate::fault::Fault;
use crate::files::unguard;

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) record: &'a Record,
}

/// A cell without padding, or the quotation marks that padding hid from the CSV reader.
pub(super) fn clean(cell: &str) -> &str {
    let trimmed = cell.trim();
    let quoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| !cell.starts_with('"')).map_or(trimmed, str::trim)
}

impl<'a> Row<'a> {
    /// Empty if the cell is blank or the column is missing.
    pub fn text(&self, column: &str) -> &'a str {
        let cell = self.table.index(column).and_then(|index| self.record.cells.get(index));
        unguard(clean(cell.unwrap_or("")))
    }

    pub fn required(&self, column: &str) -> Result<&'a str, Fault> {
        match self.text(column) {
            "" => {
                Err(self.fault(column, "this cell is blank").help("fill it in, or delete the row"))
            }
            text => Ok(text),
        }
    }

    /// A fault that names the column and underlines its cell.
    pub fn fault(&self, column: &str, message: impl AsRef<str>) -> Fault {
        let message = format!("column `{column}`: {}", message.as_ref());
        self.table.cell_fault(self.record, self.table.index(column).unwrap_or(0), message)
    }

    /// A fault that says what the cell should hold, and whether a spreadsheet made a date of it.
    pub fn expected(&self, column: &str, what: &str) -> Fault {
        let text: String = self.text(column).chars().take(60).collect();
        if dates::looks_converted(&text) {
            let message = format!(
                "expected {what}, found `{text}`, which a spreadsheet has turned into a date"
            );
            let help =
                "format the column as text and type it again, or leave the dashes out (53 for 5-3)";
            return self.fault(column, message).help(help);
        }
        let found = if text.is_empty() { "a blank".to_owned() } else { format!("`{text}`") };
        self.fault(column, format!("expected {what}, found {found}")).help(format!("write {what}"))
    }

    pub fn parsed<T>(
        &self,
        column: &str,
        what: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, Fault> {
        parse(self.text(column)).ok_or_else(|| self.expected(column, what))
    }

    pub fn word<T: Word>(&self, column: &str) -> Result<T, Fault> {
        let text = self.text(column);
        T::from_word(text).ok_or_else(|| {
            let known = T::WORDS.iter().map(|&(word, _)| word);
            self.expected(column, &format!("one of {}", T::choices())).suggest(text, known)
        })
    }

    pub fn optional_word<T: Word>(&self, column: &str) -> Result<Option<T>, Fault> {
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
                .expected(column, &what())
                .help(format!("if it is a percentage, write {text}%"))),
            Err(numbers::Unreadable::Ambiguous) => Err(self
                .fault(column, format!("the comma in `{text}` could mark decimals or thousands"))
                .help("write decimals with a point, and thousands with no separator")),
            _ => Err(self.expected(column, &what())),
        }
    }

    /// `None` for a blank.
    pub fn whole(&self, column: &str, range: RangeInclusive<u16>) -> Result<Option<u16>, Fault> {
        match self.number(column, f64::from(*range.start())..=f64::from(*range.end())) {
            Ok(value) if value.is_none_or(|value| value.fract() == 0.0) => {
                Ok(value.map(|value| value as u16))
            }
            _ => Err(self.expected(
                column,
                &format!("a whole number from {} to {}", range.start(), range.end()),
            )),
        }
    }
}
