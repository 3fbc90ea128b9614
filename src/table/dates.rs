//! The usual spellings of a date.

use jiff::civil::Date;

use super::{Row, Table};
use crate::fault::Fault;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The two ways to read a date: they differ only when it is written like `03/04/2025`.
#[derive(Clone, Copy, Debug, Default)]
struct Readings {
    month_first: Option<Date>,
    day_first: Option<Date>,
}

/// Reads a column of dates. One date such as `13/04/2025` settles the order for them all.
#[derive(Debug)]
pub struct Dates<'a> {
    column: &'a str,
    day_first: Option<bool>,
}

impl<'a> Dates<'a> {
    pub fn new(table: &Table<'_>, column: &'a str) -> Dates<'a> {
        let settles = |row: Row<'_>| {
            let both = readings(row.text(column));
            (both.day_first.is_some() != both.month_first.is_some())
                .then_some(both.day_first.is_some())
        };
        Dates { column, day_first: table.rows().find_map(settles) }
    }

    pub fn read(&self, row: &Row<'_>) -> Result<Date, Fault> {
        let text = row.text(self.column);
        let Readings { month_first, day_first } = readings(text);
        let help = "write dates as year-month-day, such as 2025-04-03";
        let date = match self.day_first {
            Some(true) => day_first,
            Some(false) => month_first,
            None if month_first == day_first => day_first,
            None => {
                let message = format!(
                    "`{text}` is ambiguous: no date in the file shows whether the day or the month comes first"
                );
                return Err(row.fault(self.column, message).help(help));
            }
        };
        date.ok_or_else(|| {
            let cause = match month_first.or(day_first) {
                Some(_) => "has day and month in another order than the dates above it",
                None => "is not a date",
            };
            row.fault(self.column, format!("`{text}` {cause}")).help(help)
        })
    }
}

fn month_number(word: &str) -> Option<i32> {
    let word = word.to_ascii_lowercase();
    (1..)
        .zip(MONTHS)
        .find(|(_, month)| word.len() >= 3 && month.starts_with(&word))
        .map(|(number, _)| number)
}

/// The numbers in a date and its month if named. Weekdays and times of day are passed over.
fn parts(text: &str) -> (Vec<&str>, Option<i32>) {
    let date = match text.find(':') {
        Some(colon) => text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()),
        None => text,
    };
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    (numbers.collect(), date.split(|c: char| !c.is_alphabetic()).find_map(month_number))
}

fn date(year: &str, month: i32, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (4, year) => year,
        // Excel's own rule for a two-digit year.
        (2, year) => year + if year < 30 { 2000 } else { 1900 },
        _ => return None,
    };
    let date = Date::new(year, i8::try_from(month).ok()?, day.parse().ok()?).ok();
    date.filter(|date| (1800..=2999).contains(&date.year()))
}

fn readings(text: &str) -> Readings {
    let numeric = |year, month: &str, day| date(year, month.parse().ok()?, day);
    let (numbers, named) = parts(text);
    let only = match (numbers.as_slice(), named) {
        ([all], None) if all.len() == 8 => numeric(&all[..4], &all[4..6], &all[6..]),
        // Excel's day number, as a date cell shows it when its format is lost.
        ([serial], None) if serial.len() == 5 && *serial == text => {
            let days = jiff::Span::new().days(serial.parse::<i32>().unwrap_or(0));
            jiff::civil::date(1899, 12, 30).checked_add(days).ok()
        }
        ([year, month, day], None) if year.len() == 4 => numeric(year, month, day),
        ([a, b, year], None) => {
            return Readings { month_first: numeric(year, a, b), day_first: numeric(year, b, a) };
        }
        ([year, day], Some(month)) if year.len() == 4 => date(year, month, day),
        ([day, year], Some(month)) => date(year, month, day),
        _ => None,
    };
    Readings { month_first: only, day_first: only }
}

/// Whether this is what a spreadsheet makes of `5-3` or `1-1-1`: `3-May`, `03.05.2025`, `45780`.
pub fn looks_converted(text: &str) -> bool {
    let (numbers, named) = parts(text);
    let both = readings(text);
    both.month_first.or(both.day_first).is_some()
        || (numbers.len() == 1 && (named.is_some() || text.contains("Mai")))
}
