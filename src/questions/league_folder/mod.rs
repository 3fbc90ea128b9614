//! A league's files: its rosters, its faults, and a copy to edit.

mod check;
mod copy;
pub mod write;

pub use check::Checked;
pub use copy::EditableCopy;

use crate::baseball::Keyword;
use crate::input::Result;
use crate::league::{League, Player};

/// One player of a team.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RosterRow {
    /// His id.
    pub player_id: String,
    /// His name.
    pub name: String,
    /// `L`, `R` or `S`.
    pub bats: &'static str,
    /// `L` or `R`.
    pub throws: &'static str,
    /// Such as `closer`, if he pitches.
    pub role: Option<&'static str>,
}

impl League {
    /// A team's players, in order of id. The team is an id or part of a name.
    pub fn roster(&self, team: &str) -> Result<Vec<RosterRow>> {
        let row = |Player { id, name, bats, throws, role, .. }: &Player| RosterRow {
            player_id: id.clone(),
            name: name.clone(),
            bats: bats.word(),
            throws: throws.word(),
            role: role.map(Keyword::word),
        };
        Ok(self.team(self.find_team(team)?).players.iter().map(row).collect())
    }
}
