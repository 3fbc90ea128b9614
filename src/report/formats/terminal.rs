//! Plain tables and paragraphs, within 80 columns.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::sheet::{Cell, Sheet};
use super::table::Table;
use crate::input::one_line;

const WIDTH: usize = 80;

/// The first `labels` columns are set left and the rest right. The widest label is cut to fit.
pub fn table<S: ToString>(
    header: impl IntoIterator<Item = S>,
    rows: impl IntoIterator<Item = Vec<String>>,
    labels: usize,
) -> String {
    let mut rows: Vec<Vec<String>> =
        std::iter::once(header.into_iter().map(|name| name.to_string()).collect())
            .chain(rows)
            .collect();
    let width = |rows: &[Vec<String>], column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let mut widths: Vec<usize> = (0..rows[0].len()).map(|column| width(&rows, column)).collect();
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() - 2 <= WIDTH { 2 } else { 1 };
    let excess =
        (widths.iter().map(|width| width + gap).sum::<usize>() - gap).saturating_sub(WIDTH);
    if let Some(widest) = (0..labels).max_by_key(|&column| widths[column]) {
        let room = widths[widest].saturating_sub(excess).max(4);
        rows.iter_mut()
            .filter_map(|row| row.get_mut(widest))
            .for_each(|cell| *cell = shorten(cell, room));
        widths[widest] = width(&rows, widest);
    }
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat((*width).max(1) - cell.width());
            if column < labels { cell.clone() + &padding } else { padding + cell }
        });
        padded.collect::<Vec<_>>().join(&" ".repeat(gap)).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Some of a sheet's columns, each as `name` or `name:heading`, for some of its rows.
pub fn extract<'a>(
    sheet: &'a Sheet,
    columns: &[&str],
    rows: impl IntoIterator<Item = &'a Vec<Cell>>,
) -> String {
    Table::of_sheet("", sheet, columns, rows).text()
}

pub fn whole(sheet: &Sheet) -> String {
    Table::whole("", sheet).text()
}

/// Breaks text into lines. The first starts with `lead`, and the rest with as many spaces.
pub fn hang(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    // Never within a word, which may be a path to copy.
    let options = Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&one_line(text), options) + "\n"
}

pub fn paragraph(text: &str) -> String {
    hang("", text)
}

/// `1 season`, `2 seasons`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Table {
    /// Without its title.
    pub fn text(&self) -> String {
        Table::stacked(&[Table { title: String::new(), ..self.clone() }])
    }

    /// Tables with the same columns, one under another. Each one's title stands in place of its first heading.
    pub fn stacked(tables: &[Table]) -> String {
        let mut rows = Vec::new();
        for table in tables {
            let mut headings: Vec<_> =
                table.headings.iter().map(|heading| heading.0.clone()).collect();
            if !table.title.is_empty() {
                headings[0].clone_from(&table.title);
            }
            rows.extend([vec![String::new()], headings]);
            rows.extend(
                table.rows.iter().map(|row| row.iter().map(|entry| entry.shown.clone()).collect()),
            );
        }
        let Some(last) = tables.last() else { return String::new() };
        let labels = last.headings.iter().take_while(|heading| heading.1).count();
        let footnote = (!last.footnote.is_empty()).then(|| paragraph(&last.footnote));
        self::table(rows[1].clone(), rows.into_iter().skip(2), labels)
            + &footnote.unwrap_or_default()
    }
}
