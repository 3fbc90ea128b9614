//! The major leagues' clubs since 1901, from `data/clubs.csv`: their names, their places and every source's codes.

use std::sync::LazyLock;

use serde::Deserialize;

static CLUBS: LazyLock<Vec<MajorClub>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../data/clubs.csv")[..]);
    rows.into_deserialize().collect::<Result<_, _>>().expect("opening any league reads this file")
});

/// A club in some years through which nothing here changed.
#[derive(Debug, Deserialize)]
pub struct MajorClub {
    franchise: String,
    /// The Lahman database's.
    pub id: String,
    pub name: String,
    /// Baseball-Reference's first, and then Retrosheet's and MLB's.
    codes: String,
    from: i16,
    to: i16,
}

impl MajorClub {
    /// The latest year that the table covers stands for all later ones.
    fn in_year(year: i16) -> impl Iterator<Item = &'static MajorClub> {
        let year = year.min(CLUBS.iter().map(|club| club.to).max().unwrap_or(year));
        CLUBS.iter().filter(move |club| (club.from..=club.to).contains(&year))
    }

    /// The name must begin alike too, since anyone's own league may have a team whose id is `CHA`.
    pub fn of(id: &str, name: &str, year: i16) -> Option<&'static MajorClub> {
        MajorClub::in_year(year)
            .find(|club| club.id == id && club.name.split(' ').next() == name.split(' ').next())
    }

    /// The name that it really had that year, which the Lahman database sometimes lacks.
    pub fn real_name(id: &str, name: String, year: i16) -> String {
        MajorClub::of(id, &name, year).map_or(name, |club| club.name.clone())
    }

    pub fn abbreviation(&self) -> &str {
        self.codes.split(' ').next().unwrap_or(&self.id)
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.codes.split(' ').chain([self.id.as_str()]).any(|own| own.eq_ignore_ascii_case(code))
    }

    /// In any year.
    pub fn franchise_had_code(&self, code: &str) -> bool {
        CLUBS.iter().any(|club| club.franchise == self.franchise && club.has_code(code))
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
