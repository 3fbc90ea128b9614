//! Where a man bats: `4`, `4th`, or with his games in each place, `3rd:120 2nd:25`.

use std::fmt;

use serde::Serialize;

use crate::baseball::LONGEST_ORDER;

const NAMES: [&str; LONGEST_ORDER] = [
    "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th", "11th", "12th", "13th",
    "14th", "15th",
];

/// His relative time in each place. All are zero if that is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct BattingPlaces(pub [f64; LONGEST_ORDER]);

impl BattingPlaces {
    pub fn parse(text: &str) -> Option<BattingPlaces> {
        let mut places = BattingPlaces::default();
        for word in text.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
            let (name, games) = word.split_once(':').unwrap_or((word, "1"));
            // A spreadsheet makes a time of `3:12`, so a place with games needs its letters.
            let is_named = |known: &&str| {
                known.eq_ignore_ascii_case(name)
                    || known[..known.len() - 2] == *word.trim_end_matches(".0")
            };
            places.0[NAMES.iter().position(is_named)?] +=
                games.parse::<f64>().ok().filter(|games| (0.0..=1e6).contains(games))?;
        }
        Some(places)
    }

    pub fn games(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl fmt::Display for BattingPlaces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut places: Vec<_> = NAMES.iter().zip(self.0).filter(|place| place.1 > 0.0).collect();
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        let words: Vec<_> = places.iter().map(|(name, games)| format!("{name}:{games}")).collect();
        f.write_str(&words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_read_with_or_without_games() {
        let read = |text| BattingPlaces::parse(text).map(|places| places.to_string());
        assert_eq!(read("2ND:25, 3rd:120").as_deref(), Some("3rd:120 2nd:25"));
        assert_eq!(read("4").as_deref(), Some("4th:1"));
        for text in ["0", "16", "3:12", "3th", "4th:-1", "cleanup"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
