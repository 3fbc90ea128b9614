//! Plain tables and paragraphs, within 80 columns.

use comfy_table::{CellAlignment, presets};
use textwrap::{Options, WordSplitter};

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
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() - 2 <= WIDTH { 2 } else { 1 };
    let excess =
        (widths.iter().map(|width| width + gap).sum::<usize>() - gap).saturating_sub(WIDTH);
    if let Some(widest) = (0..labels).max_by_key(|&column| widths[column]) {
        let room = widths[widest].saturating_sub(excess).max(4);
        rows.iter_mut()
            .filter_map(|row| row.get_mut(widest))
            .for_each(|cell| *cell = shorten(cell, room));
    }
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (place, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if place == 0 { 0 } else { gap as u16 }, 0));
        column.set_cell_alignment(if place < labels {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt() + "\n"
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
