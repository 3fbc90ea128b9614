//! Where a game stands.

use super::bases::{BaseOut, Bases};
use super::side::Side;

/// Other leagues play fewer, and their managers count back from the last.
pub const FULL_GAME_INNINGS: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// From 1.
    pub inning: u16,
    /// The scheduled length of the game.
    pub innings: u16,
    pub batting: Side,
    /// The batting team's lead, negative when it trails.
    pub lead: i32,
    pub state: BaseOut,
    /// In this half-inning so far.
    pub runs: u8,
}

impl Situation {
    /// Its half-inning, from 0, in a table for games of this length. All extra innings are one, and a shorter game
    /// is the end of a full one.
    #[inline]
    pub fn half_inning_of(&self, innings: u16) -> usize {
        let inning = (self.inning + innings).saturating_sub(self.innings).clamp(1, innings + 1);
        2 * usize::from(inning - 1) + self.batting as usize
    }

    /// The top of the first, with no score.
    #[inline]
    pub fn opening(innings: u16, state: BaseOut) -> Situation {
        Situation { inning: 1, innings, batting: Side::Away, lead: 0, state, runs: 0 }
    }

    /// In the same half-inning, with so many more runs.
    #[inline]
    pub fn after(&self, state: BaseOut, runs: u8) -> Situation {
        Situation {
            state,
            lead: self.lead + i32::from(runs),
            runs: self.runs.saturating_add(runs),
            ..*self
        }
    }

    /// The inning as it would be numbered if the game were of nine, for rules of thumb.
    pub fn inning_of_nine(&self) -> i32 {
        i32::from(self.inning) + i32::from(FULL_GAME_INNINGS) - i32::from(self.innings)
    }

    /// Whether the game ends as soon as the batting team leads.
    pub fn can_walk_off(&self) -> bool {
        self.batting == Side::Home && self.inning >= self.innings
    }

    pub fn walk_would_lose(&self) -> bool {
        self.can_walk_off() && self.lead == 0 && self.state.bases() == Bases::LOADED
    }
}
