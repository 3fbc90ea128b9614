//! The major leagues' clubs since 1901, from `data/clubs.csv`: their names, their places and every source's codes.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::input::{key, words};

static CLUBS: LazyLock<Vec<MajorClub>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../data/clubs.csv")[..]);
    rows.into_deserialize().collect::<Result<_, _>>().expect("opening any league reads this file")
});

/// A club in some years through which nothing here changed.
#[derive(Debug, Deserialize)]
pub struct MajorClub {
    pub franchise: String,
    /// The Lahman database's.
    pub id: String,
    pub name: String,
    pub league: String,
    pub division: String,
    pub park: String,
    pub park_factor: f64,
    /// Baseball-Reference's first, and then Retrosheet's, MLB's number and any others.
    codes: String,
    from: i16,
    to: i16,
}

impl MajorClub {
    pub fn years() -> RangeInclusive<i16> {
        let (first, last) = (CLUBS.iter().map(|club| club.from), CLUBS.iter().map(|club| club.to));
        first.min().unwrap_or(0)..=last.max().unwrap_or(0)
    }

    /// The latest year that the table covers stands for all later ones.
    pub fn in_year(year: i16) -> impl Iterator<Item = &'static MajorClub> {
        let year = year.min(*MajorClub::years().end());
        CLUBS.iter().filter(move |club| (club.from..=club.to).contains(&year))
    }

    /// By its whole name, or by its id if the name begins alike: anyone's own league may have a team whose id is `CHA`.
    pub fn of(id: &str, name: &str, year: i16) -> Option<&'static MajorClub> {
        MajorClub::in_year(year).find(|club| {
            club.name == name && (club.name.contains(' ') || club.is_called(id))
                || (club.id == id && club.name.split(' ').next() == name.split(' ').next())
        })
    }

    /// The name that it really had that year, which the Lahman database sometimes lacks.
    pub fn real_name(id: &str, name: String, year: i16) -> String {
        MajorClub::of(id, &name, year).map_or(name, |club| club.name.clone())
    }

    pub fn abbreviation(&self) -> &str {
        self.codes.split(' ').next().unwrap_or(&self.id)
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.codes
            .split(' ')
            .chain([self.id.as_str()])
            .any(|known| known.eq_ignore_ascii_case(code))
    }

    pub fn retro_id(&self) -> &str {
        let own = self.codes.split(' ').nth(1).filter(|code| code.parse::<u16>().is_err());
        own.unwrap_or(self.abbreviation())
    }

    /// By a code, its name, the end of its name, or a short form such as `NY Yankees`.
    pub fn is_called(&self, given: &str) -> bool {
        let (name, given_words) = (words(&self.name), words(given));
        let is_its_end = match &given_words[..] {
            [] => false,
            [city, nickname @ ..]
                if city.len() <= 3 && !nickname.is_empty() && !name.ends_with(&given_words) =>
            {
                name.ends_with(nickname) && city.get(..1) == name[0].get(..1)
            }
            end => name.ends_with(end),
        };
        self.has_code(given) || key(given) == key(&self.name) || is_its_end
    }

    /// Whether its name begins with these words, as `Chicago Cubs` does with `Chicago`.
    pub fn is_in_city(&self, city: &str) -> bool {
        !key(city).is_empty() && words(&self.name).starts_with(&words(city))
    }

    /// Whether any club of any year goes by this, so that it is no typo for another.
    pub fn is_real(given: &str) -> bool {
        CLUBS.iter().any(|club| club.is_called(given) || club.is_in_city(given))
    }

    /// In any year.
    pub fn franchise_was_called(&self, given: &str) -> bool {
        CLUBS.iter().any(|club| club.franchise == self.franchise && club.is_called(given))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_club_has_its_own_years_name_and_abbreviation() {
        let angels =
            |year| MajorClub::real_name("LAA", "Los Angeles Angels of Anaheim".into(), year);
        assert_eq!(
            [angels(2015), angels(2030)],
            ["Los Angeles Angels of Anaheim", "Los Angeles Angels"]
        );
        let abbreviation =
            |id, name, year| MajorClub::of(id, name, year).map(MajorClub::abbreviation);
        assert_eq!(abbreviation("NY1", "New York Giants", 1927), Some("NYG"));
        assert_eq!(abbreviation("TBA", "Tampa Bay Rays", 2026), Some("TBR"));
        assert_eq!(abbreviation("CHA", "Charleston Chiefs", 2025), None);
    }
}
