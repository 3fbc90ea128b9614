//! The usual spellings of a date.

use jiff::civil::Date;

use super::Table;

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

const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// More days than this between a file's first date and its last are not one season.
const ONE_SEASON: i32 = 300;

/// What a date comes to with the month first, the day first and the year first. They differ only
/// when it is written like `03/04/2025` or `25-04-13`.
type Readings = [Option<Date>; 3];

/// Reads a column of dates, which must all be in one order.
///
/// An order is ruled out if some date cannot be read in it. For two-digit years that is seldom enough,
/// so an order that keeps the dates within a season is preferred, and then one that puts them in the
/// league's year.
#[derive(Debug)]
pub struct Dates {
    /// Places in [`Readings`] of the orders that remain.
    orders: Vec<usize>,
    year: i16,
}

impl Dates {
    pub fn new(table: &Table<'_>, column: &str, year: i16) -> Dates {
        Dates::in_columns(table, &[column], year)
    }

    pub fn in_columns(table: &Table<'_>, columns: &[&str], year: i16) -> Dates {
        let cells =
            || table.rows().flat_map(|row| columns.iter().map(move |column| row.text(column)));
        let year = cells().find_map(|text| year_by_its_weekday(text, year)).unwrap_or(year);
        let all: Vec<_> = cells().map(|text| readings_in(text, year)).collect();
        let mut orders = vec![0, 1, 2];
        let mut prefer = |test: &dyn Fn(usize) -> bool| {
            if orders.iter().any(|&order| test(order)) {
                orders.retain(|&order| test(order));
            }
        };
        all.iter().for_each(|readings| prefer(&|order| readings[order].is_some()));
        let dates = |order: usize| all.iter().filter_map(move |readings| readings[order]);
        let fits_a_season = |order: usize| {
            dates(order)
                .min()
                .zip(dates(order).max())
                .is_some_and(|(first, last)| (last - first).get_days() <= ONE_SEASON)
        };
        // These only weigh the year first against the year last: day and month are never guessed.
        let by_year = |test: &dyn Fn(usize) -> bool, order| {
            if order == 2 { test(2) } else { test(0) || test(1) }
        };
        prefer(&|order| by_year(&fits_a_season, order));
        prefer(&|order| by_year(&|order| dates(order).any(|date| date.year() == year), order));
        Dates { orders, year }
    }

    /// Whether this is a date in any order.
    pub fn is_date(&self, text: &str) -> bool {
        readings_in(text, self.year).iter().any(Option::is_some)
    }

    /// The error says what is wrong with the text.
    pub fn parse(&self, text: &str) -> Result<Date, &'static str> {
        let readings = readings_in(text, self.year);
        let mut dates = self.orders.iter().filter_map(|&order| readings[order]);
        match dates.next() {
            Some(date) if dates.all(|other| other == date) => Ok(date),
            Some(_) => {
                Err("is ambiguous: no date in the file shows the order of day, month and year")
            }
            None if self.is_date(text) => {
                Err("has day and month in another order than the dates above it")
            }
            None => Err("is not a date"),
        }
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

/// A two-digit year is the league's if it can be, and otherwise follows Excel's rule.
fn date(year: &str, month: i32, day: &str, league_year: i16) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (4, year) => year,
        (2, year) if year == league_year % 100 => league_year,
        (2, year) => year + if year < 30 { 2000 } else { 1900 },
        _ => return None,
    };
    let date = Date::new(year, i8::try_from(month).ok()?, day.parse().ok()?).ok();
    date.filter(|date| (1800..=2999).contains(&date.year()))
}

fn readings(text: &str, league_year: i16) -> Readings {
    let named = |year, month, day| date(year, month, day, league_year);
    let numeric = |year, month: &str, day| named(year, month.parse().ok()?, day);
    let (numbers, month) = parts(text);
    match (numbers.as_slice(), month) {
        ([all], None) if all.len() == 8 => [numeric(&all[..4], &all[4..6], &all[6..]); 3],
        // Excel's day number, as a date cell shows it when its format is lost.
        ([serial], None) if serial.len() == 5 && *serial == text => {
            let days = jiff::Span::new().days(serial.parse::<i32>().unwrap_or(0));
            [jiff::civil::date(1899, 12, 30).checked_add(days).ok(); 3]
        }
        ([year, month, day], None) if year.len() == 4 => [numeric(year, month, day); 3],
        ([a, b, c], None) => [numeric(c, a, b), numeric(c, b, a), numeric(a, b, c)],
        ([year, day], Some(month)) if year.len() == 4 => [named(year, month, day); 3],
        ([a, b], Some(month)) if b.len() == 2 && text.starts_with(a) => {
            [named(b, month, a), named(b, month, a), named(a, month, b)]
        }
        ([day, year], Some(month)) => [named(year, month, day); 3],
        _ => [None; 3],
    }
}

/// As [`readings`], and a date with no year is in this one. A remark in brackets is passed over.
fn readings_in(text: &str, year: i16) -> Readings {
    let (text, digits) = (text.split(" (").next().unwrap_or(text), year.to_string());
    let numeric = |month: &str, day| date(&digits, month.parse().ok()?, day, year);
    match parts(text) {
        (numbers, Some(month)) if numbers.len() == 1 => [date(&digits, month, numbers[0], year); 3],
        (numbers, None) if numbers.len() == 2 && text.contains('/') => {
            [numeric(numbers[0], numbers[1]), numeric(numbers[1], numbers[0]), None]
        }
        _ => readings(text, year),
    }
}

/// For a date such as `Monday, Apr 14`: the nearest year in which it is so.
fn year_by_its_weekday(text: &str, near: i16) -> Option<i16> {
    let start = text.get(..3)?.to_ascii_lowercase();
    let weekday = WEEKDAYS.iter().position(|&name| name == start)?;
    let fits = |year: &i16| {
        readings_in(text, *year)[0].is_some_and(|date| {
            date.year() == *year && date.weekday().to_monday_zero_offset() as usize == weekday
        })
    };
    (0..=6).flat_map(|away| [near + away, near - away]).find(fits)
}

/// A day such as `May 10` or `2025-05-10`, whose year does not matter.
pub fn month_and_day(text: &str) -> Option<Date> {
    const LEAP_YEAR: i16 = 2000;
    let is_word =
        |word: &&str| !["", "st", "nd", "rd", "th"].contains(&word.to_lowercase().as_str());
    match (parts(text), text.split(|c: char| !c.is_alphabetic()).filter(is_word).count()) {
        ((numbers, Some(month)), 1) if numbers.len() == 1 => {
            date("2000", month, numbers[0], LEAP_YEAR)
        }
        ((numbers, month), words)
            if words == usize::from(month.is_some())
                && numbers.iter().any(|number| number.len() == 4) =>
        {
            let [month_first, day_first, _] = readings(text, LEAP_YEAR);
            month_first.filter(|_| month_first == day_first)
        }
        _ => None,
    }
}

/// Whether this is what a spreadsheet makes of `5-3` or `1-1-1`: `3-May`, `03.05.2025`, `45780`.
pub fn looks_converted(text: &str) -> bool {
    let (numbers, month) = parts(text);
    // A spreadsheet gives such a date this year, or 2001 to 2006 from the last die.
    let is_recent = |date: Date| (2000..2100).contains(&date.year());
    readings(text, 2000).into_iter().flatten().any(is_recent)
        || (numbers.len() == 1 && (month.is_some() || text.contains("Mai")))
}

/// What may have been typed in a cell that a spreadsheet made into a date, such as `6/4` for `4-Jun`. It is empty for any
/// other cell, and has two readings where the date does not show which of its day and its month came first.
pub fn typed_as(text: &str) -> Vec<String> {
    // A spreadsheet adds this year to a day and a month, and the first day to a month and a year.
    let is_added = |year: i32| (20..30).contains(&(year % 100)) && year / 100 != 19;
    let (numbers, month) = parts(text);
    let figures: Vec<i32> = numbers.iter().filter_map(|number| number.parse().ok()).collect();
    let either = |a: i32, b: i32| vec![format!("{a}/{b}"), format!("{b}/{a}")];
    let mut readings = match (&figures[..], month) {
        // Excel in the United States, where the month is typed first, writes these with no zero before the day.
        (&[day], Some(month)) if !numbers[0].starts_with('0') && text.contains('-') => {
            vec![format!("{month}/{day}")]
        }
        (&[day] | &[day, _], Some(month)) => either(month, day),
        (&[a, b, year], None) if numbers[0].len() < 4 && is_added(year) => vec![format!("{a}/{b}")],
        (&[a, b, year], None) if numbers[0].len() < 4 && (2001..2010).contains(&year) => {
            vec![format!("{a}/{b}/{}", year % 100)]
        }
        (&[year, month, day], None) if numbers[0].len() == 4 && is_added(year) => {
            either(month, day)
        }
        (&[year, month, day], None) if (2001..2010).contains(&year) => either(month, day)
            .into_iter()
            .map(|reading| format!("{reading}/{}", year % 100))
            .collect(),
        (&[year, month, 1] | &[month, 1, year], None) if year > 1900 => {
            vec![format!("{month}/{}", year % 100)]
        }
        _ => Vec::new(),
    };
    readings.dedup();
    readings
}
