//! How a league's teams are grouped, and how much they play one another.

/// A team's row in `teams.csv`, from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamIndex(pub u8);

impl TeamIndex {
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// A team's league and division, each numbered from zero. Division numbers are unique across leagues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub league: u8,
    pub division: u8,
}

/// What the calendar and the playoffs need to know.
#[derive(Clone, Debug)]
pub struct Structure {
    /// One for each team, by [`TeamIndex`].
    pub placements: Vec<Placement>,
    pub year: i16,
    /// Games for each team.
    pub games: u16,
    /// How many of those are against the other leagues.
    pub interleague_games: u16,
    /// Games against a division rival for each game against another team of the same league.
    pub division_weight: f64,
}
