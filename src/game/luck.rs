//! The luck of a game: what its rolls were worth, less what they could be expected to be.

use super::engine::Engine;
use crate::baseball::BySide;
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

impl Luck {
    /// By the side at bat, since this was last called.
    pub fn take(&mut self, engine: &Engine) -> BySide<Worth> {
        let mut total = std::mem::take(&mut self.of_checks);
        if let Some(tables) = &engine.luck_tables {
            self.swings
                .drain(..)
                .for_each(|swing| total[swing.situation.batting] += tables.luck(&swing));
        }
        total
    }
}
