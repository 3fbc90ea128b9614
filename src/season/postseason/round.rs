//! The rounds of a postseason, and how far a team got.

use serde::{Deserialize, Serialize};

/// A bracket's rounds are counted back from its last, which is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    /// Between teams that finished level. Its games belong to the regular season.
    Tiebreaker,
    League(u8),
    /// Between the pennant winners.
    WorldSeries(u8),
}

impl Round {
    /// Enough for a bracket of the most teams, and for a split season's round before it.
    const DEEPEST: u8 = 8;
    pub const COUNT: usize = 2 * Round::DEEPEST as usize;

    /// In the order that they are played, without the tiebreaker. Tallies by round are in this order.
    pub fn all() -> impl Iterator<Item = Round> {
        let depths = (1..=Round::DEEPEST).rev();
        depths.clone().map(Round::League).chain(depths.map(Round::WorldSeries))
    }

    /// Its id in files, its name, and its name in a heading.
    pub fn names(self, leagues: usize) -> [String; 3] {
        let names = match (self, leagues > 1) {
            (Round::Tiebreaker, _) => ["tiebreaker", "Tiebreaker", "Tie"],
            (Round::WorldSeries(1), _) => ["world_series", "World Series", "WS"],
            (Round::League(1), true) => {
                ["league_championship", "League Championship Series", "LCS"]
            }
            (Round::League(2), true) => ["division_series", "Division Series", "DS"],
            (Round::League(3), true) => ["wild_card", "Wild Card Series", "WC"],
            (Round::League(1), false) => ["final", "Final", "Final"],
            (Round::League(2), false) => ["semifinal", "Semifinals", "Semi"],
            (Round::League(3), false) => ["quarterfinal", "Quarterfinals", "Quarter"],
            (Round::League(depth) | Round::WorldSeries(depth), _) => {
                let kind = if self == Round::League(depth) { "teams" } else { "champions" };
                let teams = 2_u32.saturating_pow(depth.into());
                let name = format!("Last {teams} {kind}");
                return [format!("last_{teams}_{kind}"), name, format!("Last {teams}")];
            }
        };
        names.map(str::to_owned)
    }
}

/// What a team won in one season.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Honours {
    pub division: bool,
    pub playoffs: bool,
    pub pennant: bool,
    pub title: bool,
    pub bye: bool,
    pub wild_card: bool,
    /// In its league's bracket, from 1. Otherwise 0.
    pub seed: u8,
    /// In the order of [`Round::all`]. A team with a bye reaches the round that it sits out.
    pub reached: [bool; Round::COUNT],
}
