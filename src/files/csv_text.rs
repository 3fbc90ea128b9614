//! CSV that a spreadsheet opens as it was meant.

use std::fmt::{Display, Write};

const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];

/// Rows held as text, so that workers can format them and one thread can write them in order.
#[derive(Clone, Debug, Default)]
pub struct CsvText {
    text: String,
    mid_row: bool,
}

impl CsvText {
    /// Starts a file, with the byte-order mark that Excel needs to show accents.
    pub fn with_header<S: AsRef<str>>(header: impl IntoIterator<Item = S>) -> CsvText {
        let mut csv = CsvText { text: "\u{feff}".to_owned(), mid_row: false };
        header.into_iter().for_each(|name| csv.text(name.as_ref()));
        csv.end_row();
        csv
    }

    /// Text that could be taken for a formula gets a leading apostrophe.
    pub fn text(&mut self, text: &str) {
        let guard = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
        if text.contains([',', '"', '\n', '\r']) {
            self.value(format_args!("\"{guard}{}\"", text.replace('"', "\"\"")));
        } else {
            self.value(format_args!("{guard}{text}"));
        }
    }

    /// A number, a date or anything else that needs no quoting.
    pub fn value(&mut self, value: impl Display) {
        if std::mem::replace(&mut self.mid_row, true) {
            self.text.push(',');
        }
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{value}");
    }

    /// A number with at most this many decimals, and no trailing zeros.
    pub fn rounded(&mut self, value: f64, decimals: usize) {
        if value.fract() == 0.0 && value.abs() < 1e15 {
            return self.value(value as i64);
        }
        let text = format!("{value:.decimals$}");
        let text =
            if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
        self.value(if text == "-0" { "0" } else { text });
    }

    pub fn end_row(&mut self) {
        self.text.push('\n');
        self.mid_row = false;
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Undoes the apostrophe that [`CsvText::text`] adds.
pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(text)
}
