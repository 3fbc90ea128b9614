//! The days of the year on which a player is with his club: `to May 10; Jun 20 to Aug 2; from Sep 1`.

use std::fmt;
use std::ops::Range;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::input::month_and_day;

/// A date so long before opening day is in the next year, as in a winter league.
const NEXT_YEAR_BEFORE: i32 = -120;
const LEAP_YEAR: i16 = 2000;

/// It has no year, so that a row can be copied from one season to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct DayOfYear {
    month: i8,
    day: i8,
}

impl DayOfYear {
    pub const SEPTEMBER_FIRST: DayOfYear = DayOfYear::new(9, 1);

    pub const fn new(month: i8, day: i8) -> DayOfYear {
        DayOfYear { month, day }
    }

    pub fn of(date: Date) -> DayOfYear {
        DayOfYear::new(date.month(), date.day())
    }

    fn parse(text: &str) -> Option<DayOfYear> {
        month_and_day(text).map(DayOfYear::of)
    }

    pub fn in_year(self, year: i16) -> Date {
        Date::new(year, self.month, self.day).unwrap_or_else(|_| jiff::civil::date(year, 3, 1))
    }

    /// From 0 on opening day.
    pub fn day_of_season(self, opening_day: Date) -> i32 {
        let days = |year| (self.in_year(year) - opening_day).get_days();
        let this_year = days(opening_day.year());
        if this_year < NEXT_YEAR_BEFORE && opening_day.month() >= 9 {
            days(opening_day.year() + 1)
        } else {
            this_year
        }
    }
}

impl fmt::Display for DayOfYear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_year(LEAP_YEAR).strftime("%b %-d").fmt(f)
    }
}

impl TryFrom<String> for DayOfYear {
    type Error = String;

    fn try_from(text: String) -> Result<DayOfYear, String> {
        DayOfYear::parse(&text)
            .ok_or_else(|| format!("expected a day such as Apr 12, found {text}"))
    }
}

impl From<DayOfYear> for String {
    fn from(day: DayOfYear) -> String {
        day.to_string()
    }
}

/// Both ends count. An open end is the season's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DateRange {
    pub from: Option<DayOfYear>,
    pub to: Option<DayOfYear>,
}

impl DateRange {
    fn parse(text: &str) -> Option<DateRange> {
        let text = text.to_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let day = |words: &[&str]| match words {
            [] => Some(None),
            words => DayOfYear::parse(&words.join(" ")).map(Some),
        };
        let (from, to) =
            match words.iter().position(|word| ["to", "until", "-", "–"].contains(word)) {
                Some(at) if at + 1 < words.len() => (&words[..at], &words[at + 1..]),
                None if words.len() > 1 && words[0] == "from" => (&words[..], &[][..]),
                _ => return None,
            };
        Some(DateRange { from: day(from.strip_prefix(&["from"]).unwrap_or(from))?, to: day(to)? })
    }

    pub fn days(&self, opening_day: Date) -> Range<i32> {
        let day = |day: DayOfYear| day.day_of_season(opening_day);
        self.from.map_or(i32::MIN, day)..self.to.map_or(i32::MAX, |last| day(last) + 1)
    }
}

/// Empty if they are not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DateRanges(pub Vec<DateRange>);

impl DateRanges {
    pub fn parse(text: &str) -> Option<DateRanges> {
        let ranges = text.split(';').filter(|range| !range.trim().is_empty());
        ranges.map(DateRange::parse).collect::<Option<_>>().map(DateRanges)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for DateRanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |range: &DateRange| match (range.from, range.to) {
            (Some(from), Some(to)) => format!("{from} to {to}"),
            (Some(from), None) => format!("from {from}"),
            (None, Some(to)) => format!("to {to}"),
            (None, None) => String::new(),
        };
        f.write_str(&self.0.iter().map(range).collect::<Vec<_>>().join("; "))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn dates_are_read_as_people_write_them() {
        let read = |text| DateRanges::parse(text).map(|dates| dates.to_string());
        for (text, plain) in [
            ("to May 10; Jun 20 to Aug 2; from Sep 1", "to May 10; Jun 20 to Aug 2; from Sep 1"),
            ("FROM 3 june UNTIL July 4th;", "Jun 3 to Jul 4"),
            ("2025-04-01 to 2025-04-09", "Apr 1 to Apr 9"),
            ("Apr 1 - Jun 15", "Apr 1 to Jun 15"),
            ("", ""),
        ] {
            assert_eq!(read(text).as_deref(), Some(plain));
        }
        for text in [
            "May 10",
            "to",
            "May 1 to",
            "to 4/5",
            "to Feb 30",
            "to May 1, from Jun 3",
            "out Jun 1 to Jul 1",
            "to 2025-06-01 except",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_winter_season_runs_into_the_next_year() {
        let range = DateRange::parse("Dec 30 to Jan 2").unwrap();
        assert_eq!(range.days(date(2025, 12, 1)), 29..33);
    }
}
