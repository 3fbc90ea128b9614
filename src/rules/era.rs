//! Numbers that have changed over the years.

use serde::{Deserialize, Serialize};

use crate::input::{Between, List};

/// The two seasons on which such numbers are measured.
const YEARS: [i16; 2] = [1975, 2025];

/// How far a year is from the first of those seasons to the second, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Era(f64);

impl Era {
    pub fn of(year: i16) -> Era {
        let [first, last] = YEARS.map(f64::from);
        Era(((f64::from(year) - first) / (last - first)).clamp(0.0, 1.0))
    }
}

/// One value for every year, or one for each of the two seasons.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(
    untagged,
    expecting = "expected a value within its limits, or one for 1975 and one for 2025"
)]
pub enum ByEra<T> {
    Always(T),
    Changing(List<T, 2>),
}

impl<T> ByEra<T> {
    /// On the line between the two.
    pub fn part(&self, era: Era, part: impl Fn(&T) -> f64) -> f64 {
        match self {
            ByEra::Always(value) => part(value),
            ByEra::Changing(List([then, now])) => part(then) + era.0 * (part(now) - part(then)),
        }
    }
}

impl<const LOW: i32, const HIGH: i32> ByEra<Between<LOW, HIGH>> {
    pub fn at(&self, era: Era) -> f32 {
        self.part(era, |value| value.0) as f32
    }
}
