//! The luck of a game: what its rolls were worth, less what they could be expected to be.

use super::engine::Engine;
use crate::baseball::{BySide, mix};
use crate::expectancy::{Enumerator, Swing, Worth};

/// A watcher that adds up the luck of a game whose engine has the tables for it.
#[derive(Debug, Default)]
pub struct Luck {
    /// Kept for the sake of its memory.
    pub(super) dice: Enumerator,
    /// Valued after the game, so that its tables and theirs do not take turns in the cache.
    pub(super) swings: Vec<Swing>,
    /// By the side that was at bat.
    pub(super) of_checks: BySide<Worth>,
}

/// The luck of one game's swings, by the side at bat.
#[derive(Clone, Copy, Debug, Default)]
pub struct SwingsLuck {
    /// Of all that it depends on.
    digest: u64,
    worth: BySide<Worth>,
}

impl Luck {
    /// By the side at bat, since this was last called. `other` is from another playing of the game, and is not worked
    /// out again if the swings were the same, as most of a variant's are.
    pub fn take(
        &mut self,
        engine: &Engine,
        other: Option<&SwingsLuck>,
    ) -> (BySide<Worth>, SwingsLuck) {
        let digest = self.swings.iter().fold(0, |digest, swing| mix(digest ^ swing.digest()));
        let swings = other.copied().filter(|other| other.digest == digest).unwrap_or_else(|| {
            let mut worth = BySide::<Worth>::default();
            if let Some(tables) = &engine.luck_tables {
                self.swings
                    .iter()
                    .for_each(|swing| worth[swing.situation.batting] += tables.luck(swing));
            }
            SwingsLuck { digest, worth }
        });
        self.swings.clear();
        let checks = std::mem::take(&mut self.of_checks);
        (BySide::new(|side| checks[side] + swings.worth[side]), swings)
    }
}
