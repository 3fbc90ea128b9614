//! One workbook, with a sheet for each table.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};

use super::sheet::{Cell, Kind, Sheet};

pub fn workbook(sheets: &[Sheet], about: &[(String, String)]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same run gives the same bytes.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let mut run = Sheet::new::<&str>("run", &["key", "value"], []);
    about.iter().for_each(|(key, value)| run.push::<Cell>(&[key, value], []));
    for sheet in sheets.iter().chain([&run]) {
        let tab = workbook.add_worksheet().set_name(sheet.name)?;
        for (column, (name, kind)) in (0..).zip(&sheet.columns) {
            let align = if *kind == Kind::Text { FormatAlign::Left } else { FormatAlign::Right };
            tab.write_string_with_format(
                0,
                column,
                name,
                &Format::new().set_bold().set_align(align),
            )?;
            let format = Format::new().set_num_format(number_format(*kind, sheet.of_means));
            let mut width = name.chars().count() + 2;
            for (row, cells) in (1..).zip(&sheet.rows) {
                width = width.max(sheet.show(cells, column.into()).chars().count());
                match &cells[usize::from(column)] {
                    Cell::Text(text) => {
                        tab.write_string(row, column, text.chars().take(2000).collect::<String>())?
                    }
                    Cell::Number(number) => {
                        tab.write_number_with_format(row, column, *number, &format)?
                    }
                    Cell::Blank => continue,
                };
            }
            tab.set_column_width(column, width.min(100) as f64 + 2.0)?;
        }
        let names =
            sheet.columns.iter().take(2).take_while(|(_, kind)| *kind == Kind::Text).count();
        tab.set_freeze_panes(1, if sheet.columns.len() > 2 { names as u16 } else { 0 })?;
        tab.autofilter(0, 0, sheet.rows.len() as u32, sheet.columns.len() as u16 - 1)?;
    }
    workbook.save_to_buffer()
}

fn number_format(kind: Kind, of_means: bool) -> &'static str {
    match kind {
        Kind::Count if of_means => "0.0",
        Kind::Text | Kind::Count | Kind::Whole => "0",
        Kind::Signed => "General",
        Kind::Average => ".000",
        Kind::Rate => "0.00",
        Kind::Probability | Kind::Sampled(_) => "0.0%",
        Kind::Statistic => "0.000",
    }
}
