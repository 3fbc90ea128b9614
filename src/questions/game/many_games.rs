//! Many games between two teams.

use std::collections::BTreeMap;

use crate::baseball::{BySide, Side};
use crate::input::{Fault, Result};
use crate::run::{Control, Workers};
use crate::scoring::{TeamCount, Totals};
use crate::season::Exhibition;

/// Games that a worker takes at a time.
const BATCH: u64 = 1000;

#[derive(Clone, Debug)]
pub struct ManyGames {
    pub totals: BySide<Totals>,
    /// How many games ended with each score, the visitors' runs first.
    pub scores: BTreeMap<[u16; 2], u64>,
}

impl ManyGames {
    pub fn play(
        exhibition: &Exhibition,
        seed: u64,
        games: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<ManyGames> {
        let empty = || ManyGames {
            totals: BySide(exhibition.books().map(|book| book.widened())),
            scores: BTreeMap::new(),
        };
        let mut parts = workers.states(empty);
        control.progress.set_length(games.div_ceil(BATCH));
        workers.share(&mut parts, 0..games.div_ceil(BATCH), control, |part, batch| {
            let (mut books, mut cards) = (exhibition.books(), exhibition.cards());
            for game in batch * BATCH..games.min((batch + 1) * BATCH) {
                *part
                    .scores
                    .entry(exhibition.play(seed, game, &mut cards, &mut books, &mut ()).runs.0)
                    .or_default() += 1;
            }
            part.totals.0.iter_mut().zip(&books).for_each(|(totals, book)| totals.add(book));
        });
        let mut many_games = empty();
        for part in parts {
            Side::BOTH.into_iter().for_each(|side| many_games.totals[side].add(&part.totals[side]));
            part.scores
                .into_iter()
                .for_each(|(score, games)| *many_games.scores.entry(score).or_default() += games);
        }
        if many_games.games() == 0 {
            return Err(Fault::cancelled("interrupted before any game was finished").into());
        }
        Ok(many_games)
    }

    pub fn games(&self) -> u64 {
        self.totals[Side::Home][TeamCount::Games]
    }

    pub fn mean_runs(&self, side: Side) -> f64 {
        self.totals[side][TeamCount::Runs] as f64 / self.games() as f64
    }

    /// The share of games whose score passes a test.
    pub fn share(&self, test: impl Fn(BySide<u16>) -> bool) -> f64 {
        self.scores
            .iter()
            .filter(|(score, _)| test(BySide(**score)))
            .map(|(_, games)| games)
            .sum::<u64>() as f64
            / self.games() as f64
    }
}
