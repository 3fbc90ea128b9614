//! CSV that a spreadsheet opens as it was meant.

use std::fmt::{Display, Write};

const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];
const IN_MEMORY: &str = "writing to memory cannot fail, and rows may have any length";

/// Rows held in memory, so that workers can format them and one thread can write them in order.
#[derive(Debug)]
pub struct CsvText {
    writer: csv::Writer<Vec<u8>>,
    cell: String,
}

impl Default for CsvText {
    fn default() -> CsvText {
        CsvText::after(Vec::new())
    }
}

impl CsvText {
    fn after(start: Vec<u8>) -> CsvText {
        CsvText {
            writer: csv::WriterBuilder::new().flexible(true).from_writer(start),
            cell: String::new(),
        }
    }

    /// Starts a file, with the byte-order mark that Excel needs to show accents.
    pub fn with_header<S: AsRef<str>>(header: impl IntoIterator<Item = S>) -> CsvText {
        let mut csv = CsvText::after("\u{feff}".into());
        header.into_iter().for_each(|name| csv.text(name.as_ref()));
        csv.end_row();
        csv
    }

    /// Text that could be taken for a formula gets a leading apostrophe.
    pub fn text(&mut self, text: &str) {
        let guard = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
        self.value(format_args!("{guard}{text}"));
    }

    /// A number or a date, which may start with a minus sign.
    pub fn value(&mut self, value: impl Display) {
        self.cell.clear();
        write!(self.cell, "{value}").expect(IN_MEMORY);
        self.writer.write_field(&self.cell).expect(IN_MEMORY);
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
        self.writer.write_record(None::<&str>).expect(IN_MEMORY);
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.writer.into_inner().expect(IN_MEMORY)).expect("every cell is text")
    }
}

/// Undoes the apostrophe that [`CsvText::text`] adds.
pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(text)
}
