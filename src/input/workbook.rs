//! A workbook's sheets as CSV, so that every table is read one way. Each row keeps its number as a line.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::LARGEST_FILE;

/// How a zip file begins, as .xlsx and .ods do, and how .xls does.
const MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// The bytes that a cell counts for, besides its text.
const A_CELL: u64 = 8;
/// A spreadsheet shows no more, and the rest are the noise of its arithmetic.
const DIGITS: usize = 15;

/// The error says what is wrong with the workbook.
type Result<T> = std::result::Result<T, String>;

pub(super) struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub csv: String,
}

pub(super) fn is_a_workbook(bytes: &[u8]) -> bool {
    MARKS.iter().any(|mark| bytes.starts_with(mark))
}

/// Those with anything in them.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    check_the_unpacked_size(bytes)?;
    // The reader panics on some damaged .xls files.
    std::panic::catch_unwind(|| read_sheets(bytes))
        .unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

fn read_sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| unreadable("its format is not known"))?;
    let (mut sheets, mut room) = (Vec::new(), Room(LARGEST_FILE));
    for about in workbook
        .sheets_metadata()
        .to_vec()
        .into_iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
    {
        let mut cells = Vec::new();
        let mut add = |place: (u32, u32), data: &Data| {
            let text = cell_text(data);
            room.take(text.len() as u64)?;
            cells.extend((!text.is_empty()).then_some((place, text)));
            Ok::<(), String>(())
        };
        if let Sheets::Xlsx(workbook) = &mut workbook {
            // One by one, since the whole range up to a stray cell could fill the memory.
            let mut reader = workbook.worksheet_cells_reader(&about.name).map_err(unreadable)?;
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                add(cell.get_position(), &cell.get_value().clone().into())?;
            }
        } else {
            let range = workbook.worksheet_range(&about.name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            range.used_cells().try_for_each(|(row, column, data)| {
                add((top + row as u32, left + column as u32), data)
            })?;
        }
        if !cells.is_empty() {
            let is_hidden = about.visible != SheetVisible::Visible;
            sheets.push(Sheet { name: about.name, is_hidden, csv: to_csv(cells, &mut room)? });
        }
    }
    Ok(sheets)
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("cannot be read as a workbook: {cause}")
}

/// The bytes that a workbook may still unpack to.
struct Room(u64);

impl Room {
    fn take(&mut self, bytes: u64) -> Result<()> {
        let too_large = || format!("unpacks to more than the limit of {} MB", LARGEST_FILE >> 20);
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

/// By unpacking it, since the sizes that a zip file states may be false.
fn check_the_unpacked_size(bytes: &[u8]) -> Result<()> {
    if !bytes.starts_with(MARKS[0]) {
        return Ok(());
    }
    let (mut archive, mut room) =
        (ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, Room(LARGEST_FILE));
    for place in 0..archive.len() {
        let mut part = archive.by_index(place).map_err(unreadable)?.take(room.0 + 1);
        room.take(io::copy(&mut part, &mut io::sink()).map_err(unreadable)?)?;
    }
    archive.by_name("content.xml").map_or(Ok(()), check_the_repeats)
}

/// An .ods file can say that a row, a cell or a space is repeated any number of times, and its reader makes them all.
fn check_the_repeats(content: impl Read) -> Result<()> {
    let (mut reader, mut buffer, mut room) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new(), Room(LARGEST_FILE));
    let number = |tag: &BytesStart<'_>, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|attribute| attribute.value.parse::<u32>().ok()).map_or(1, u64::from)
    };
    // The rows and columns so far, the repeats of the last of each, and the sheet's width and cells up to its last value.
    let ([mut rows, mut columns], mut repeats, [mut width, mut cells]) =
        ([0_u64; 2], [1_u64; 2], [0_u64; 2]);
    loop {
        buffer.clear();
        let length = match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => text.trim().len() as u64,
            Event::Start(tag) | Event::Empty(tag) => match tag.name().into_inner() {
                "table:table" => {
                    ([rows, columns], [width, cells]) = Default::default();
                    0
                }
                "table:table-row" => {
                    repeats[0] = number(&tag, "table:number-rows-repeated");
                    [rows, columns] = [rows + repeats[0], 0];
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats[1] = number(&tag, "table:number-columns-repeated");
                    columns += repeats[1];
                    let values = tag.attributes().flatten().filter(|attribute| {
                        ["value", "formula"]
                            .iter()
                            .any(|end| attribute.key.into_inner().contains(end))
                    });
                    values.map(|attribute| attribute.value.len() as u64).sum()
                }
                "text:s" => number(&tag, "text:c"),
                _ => 0,
            },
            _ => 0,
        };
        if length > 0 {
            width = width.max(columns);
            let before = std::mem::replace(&mut cells, rows.saturating_mul(width));
            room.take((cells - before).saturating_mul(A_CELL))?;
            room.take(length.saturating_mul(repeats[0]).saturating_mul(repeats[1]))?;
        }
    }
}

/// A date is written year first, which cannot be misread.
fn cell_text(data: &Data) -> String {
    match data {
        Data::Float(number) => {
            format!("{number:.*e}", DIGITS - 1).parse().unwrap_or(*number).to_string()
        }
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if moment.is_duration() || moment.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}")
            }
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string().replace(['\r', '\n'], " "),
    }
}

/// Every row that has a cell is as wide as the widest, as when a spreadsheet saves it.
fn to_csv(mut cells: Vec<((u32, u32), String)>, room: &mut Room) -> Result<String> {
    cells.sort_by_key(|cell| cell.0);
    let width = cells.iter().map(|((_, column), _)| *column as usize + 1).max().unwrap_or(0);
    let (mut csv, mut next_row) = (String::new(), 0);
    for cells in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
        let empty_rows = cells[0].0.0 - next_row;
        room.take(u64::from(empty_rows) + width as u64)?;
        let mut row = vec![String::new(); width];
        for ((_, column), text) in cells {
            row[*column as usize] = if text.contains([',', '"']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.clone()
            };
        }
        csv = csv + &"\n".repeat(empty_rows as usize) + &row.join(",") + "\n";
        next_row = cells[0].0.0.saturating_add(1);
    }
    Ok(csv)
}
