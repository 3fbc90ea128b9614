//! The tactics that the managers' rolls trigger before a plate appearance.

use super::rolls::{ROLLS, RolledTactic, TacticRolls};
use super::tendencies::{TacticInputs, Tendencies};
use crate::baseball::Keyword;

/// The tactics whose rolls passed: a bit for each, and the last bit if a strategy must be consulted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TriggeredTactics(pub u8);

impl TriggeredTactics {
    pub fn new(
        tendencies: &Tendencies,
        at: &TacticInputs<'_>,
        rolls: TacticRolls,
    ) -> TriggeredTactics {
        let passed = RolledTactic::values()
            .filter(|&tactic| rolls.passes(tactic, tendencies.chance(tactic, at)));
        let consults = at.batting.consults_strategy || at.fielding.consults_strategy;
        TriggeredTactics(
            passed.map(|tactic| 1 << tactic as u8).sum::<u8>() | u8::from(consults) << (ROLLS - 1),
        )
    }

    /// False on most plate appearances, when neither manager has anything to decide.
    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, tactic: RolledTactic) -> bool {
        self.0 >> tactic as u8 & 1 != 0
    }

    /// Whether either manager has rules of his own, or goes by win expectancy.
    #[inline]
    pub fn consults_strategy(self) -> bool {
        self.0 >> (ROLLS - 1) != 0
    }
}
