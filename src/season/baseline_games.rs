//! A baseline's games, kept so that a variant need not play those that it cannot have changed.
//!
//! A game is settled by its dice, the two clubs, their plans and who is fit. When all are the same,
//! so is the game, and recalling it is exact.

use std::ops::Range;

use crate::baseball::{BySide, Side};
use crate::manager::{Condition, Fitness, GamePlan, Workload};

#[derive(Debug)]
struct Game {
    plans: BySide<GamePlan>,
    fitness: BySide<Condition>,
    runs: BySide<u16>,
    /// Each side's part of [`BaselineGames::workload`].
    workload: [Range<usize>; 2],
}

#[derive(Debug, Default)]
pub struct BaselineGames {
    games: Vec<Game>,
    workload: Vec<Workload>,
}

impl BaselineGames {
    /// Plays the season's next game, and keeps it.
    pub fn remember(
        &mut self,
        plans: BySide<&GamePlan>,
        mut teams: [&mut Fitness; 2],
        day: u16,
        play: impl FnOnce([&mut Fitness; 2]) -> BySide<u16>,
    ) -> BySide<u16> {
        let fitness = teams.each_mut().map(|team| {
            team.log.get_or_insert_default().clear();
            team.on(day)
        });
        let runs = play(teams.each_mut().map(|team| &mut **team));
        let workload = teams.map(|team| {
            let start = self.workload.len();
            self.workload.extend(team.log.iter().flatten());
            start..self.workload.len()
        });
        self.games.push(Game {
            plans: plans.map(|plan| *plan),
            fitness: BySide(fitness),
            runs,
            workload,
        });
        runs
    }

    /// The score of the season's `number`th game, if the teams go into it as they did before. They
    /// then come out of it as they did too.
    pub fn recall(
        &self,
        number: usize,
        plans: BySide<&GamePlan>,
        teams: &mut [&mut Fitness; 2],
        day: u16,
    ) -> Option<BySide<u16>> {
        let game = self.games.get(number)?;
        let same = Side::BOTH.into_iter().all(|side| {
            game.plans[side] == *plans[side] && game.fitness[side] == teams[side as usize].on(day)
        });
        same.then(|| {
            teams
                .iter_mut()
                .zip(&game.workload)
                .for_each(|(team, workload)| team.apply(&self.workload[workload.clone()], day));
            game.runs
        })
    }
}
