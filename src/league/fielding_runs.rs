//! The runs that a man saves over an average fielder in 150 games.

use std::fmt;

use serde::Serialize;

use super::positions::Listed;
use crate::baseball::{ByPosition, ByRole, LineupRole, Position};

/// `None` where they are not given.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct FieldingRuns(pub ByPosition<Option<f64>>);

impl FieldingRuns {
    pub const GAMES: f64 = 150.0;
    /// Either way.
    pub const MOST: f64 = 60.0;

    pub fn at(&self, at: Position) -> Option<f64> {
        self.0[at]
    }

    /// One number for all of these positions, or for the pitcher's if he has none.
    pub fn everywhere(runs: f64, positions: &ByRole<f64>) -> FieldingRuns {
        let only_pitches = positions.most() == 0.0;
        FieldingRuns(ByPosition::new(|at| {
            if at == Position::Pitcher { only_pitches } else { positions[at] > 0.0 }.then_some(runs)
        }))
    }

    /// Reads `SS:12 2B:-4`, with each position once.
    pub fn parse(text: &str) -> Option<FieldingRuns> {
        let (mut all, text) =
            (FieldingRuns::default(), text.replace(": ", ":").replace('\u{2212}', "-"));
        for part in text
            .split([' ', '/', ';'])
            .map(|part| part.trim_end_matches(','))
            .filter(|part| !part.is_empty())
        {
            let (name, runs) = part.split_once(':')?;
            let runs = runs
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|runs: &f64| runs.abs() <= FieldingRuns::MOST)?;
            for role in Listed::named(name)?.roles() {
                if all.0[role.position()?].replace(runs).is_some() {
                    return None;
                }
            }
        }
        Some(all)
    }
}

impl fmt::Display for FieldingRuns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        let part = |(at, runs): (Position, Option<f64>)| {
            Some(format!("{}:{}", LineupRole::Field(at).abbreviation(), runs?.round() + 0.0))
        };
        f.write_str(&self.0.pairs().filter_map(part).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_as_people_type_it() {
        let read = |text| FieldingRuns::parse(text).map(|runs| runs.to_string());
        assert_eq!(read("ss: +12, 2B:\u{2212}4").unwrap(), "2B:-4 SS:12");
        assert_eq!(read("OF:3,4").unwrap(), "LF:3 CF:3 RF:3");
        assert_eq!(["DH:3", "SS", "SS:99", "SS:NaN", "SS:12 SS:-4"].map(read), [const { None }; 5]);
    }
}
