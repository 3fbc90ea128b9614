//! A rerun season's playoff and title odds, with far less luck in them than its own finish has.
//!
//! A game's result less its luck, y, has the chance of winning that game as its mean. The chance of each number of wins in
//! some games is linear in each game's chance, so working it out from the y's is right on average too. The season's results
//! are drawn again several times from those chances, on the same dice for the baseline and its variants, and each drawing
//! is played out. Nothing is lost but what one game's result, apart from how it was played, does to the next.

use std::collections::BTreeMap;

use super::one_club::{RerunSeason, RestOfTheLeague};
use super::postseason::Honours;
use crate::baseball::{BySide, Purpose, Side};
use crate::league::TeamIndex;
use crate::scoring::Book;

/// A power of two, so that the first few drawings are spread evenly too.
const DRAWINGS: u8 = 16;
/// Which games are won, given how many, goes by the baseline's y's within these.
const CHANCES: (f32, f32) = (0.1, 0.9);

#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    pub playoffs: f64,
    pub title: f64,
    /// In the first drawing.
    pub first: Honours,
}

/// The games of a rerun club against one other, or against all those that are not rerun.
struct Group {
    /// Places among the rerun games, and the club's side in each.
    games: Vec<(usize, Side)>,
    /// Of each number of wins.
    chances: Vec<f32>,
}

impl RestOfTheLeague<'_> {
    /// By team, and right only for `clubs`. The playoffs are played for so many of the drawings.
    pub fn odds(
        &self,
        rerun: &RerunSeason<'_>,
        baseline: &RerunSeason<'_>,
        clubs: &[TeamIndex],
        playoffs: u8,
        books: &mut [Book],
    ) -> Vec<Odds> {
        let (plan, dice) = (rerun.season.plan, rerun.season.stream_key);
        let mut odds = vec![Odds::default(); rerun.records.len()];
        if playoffs == 0 {
            return odds;
        }
        // A tie is neither of the two results, so with those the games stand as they were played.
        let groups =
            if rerun.season.prepared.engine.rules.ties { Vec::new() } else { self.groups(rerun) };
        let (mut scores, mut keys) =
            (Vec::from_iter(rerun.results.iter().map(|game| game.0)), Vec::new());
        for drawing in 0..DRAWINGS {
            let mut season = rerun.season.clone();
            season.stream_key = dice.at(Purpose::Block, drawing.into());
            let (mut offsets, mut stream) =
                (dice.at(Purpose::Tiebreak, 0).stream(), season.stream_key.stream());
            for Group { games, chances } in &groups {
                let mut roll = (offsets.unit() + f32::from(drawing.reverse_bits()) / 256.0).fract();
                let wins = chances.iter().take(games.len()).take_while(|&chance| {
                    roll -= chance;
                    roll >= 0.0
                });
                // Rosén's Pareto sampling: the games with the lowest keys are won.
                let key = |&(game, side): &(usize, Side)| {
                    let (chance, roll) = (
                        chance_of(side, baseline.results[game].1).clamp(CHANCES.0, CHANCES.1),
                        stream.unit(),
                    );
                    (roll * (1.0 - chance) / ((1.0 - roll) * chance), game, side)
                };
                let wins = wins.count();
                keys.clear();
                keys.extend(games.iter().map(key));
                keys.select_nth_unstable_by(wins.min(games.len() - 1), |a, b| {
                    a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))
                });
                for (place, &(_, game, side)) in keys.iter().enumerate() {
                    let [low, high] =
                        [u16::min, u16::max].map(|pick| pick(scores[game].0[0], scores[game].0[1]));
                    scores[game] =
                        BySide::new(
                            |each| if (each == side) == (place < wins) { high } else { low },
                        );
                }
            }
            for ((number, _), &runs) in self.games.iter().zip(&scores) {
                season.add_result(plan.games[*number].day, plan.games[*number].teams, runs);
            }
            let honours = season.finish_for(clubs, drawing < playoffs, books);
            for (odds, honours) in odds.iter_mut().zip(honours) {
                odds.playoffs += f64::from(honours.playoffs) / f64::from(DRAWINGS);
                odds.title += f64::from(honours.title && drawing < playoffs) / f64::from(playoffs);
                odds.first = if drawing == 0 { honours } else { odds.first };
            }
        }
        odds
    }

    fn groups(&self, rerun: &RerunSeason<'_>) -> Vec<Group> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (game, (number, _)) in self.games.iter().enumerate() {
            let teams = rerun.season.plan.games[*number].teams;
            let [away, home] = teams
                .0
                .map(|team| self.clubs.iter().position(|&club| club == team).unwrap_or(usize::MAX));
            groups
                .entry((away.min(home), away.max(home)))
                .or_default()
                .push((game, if away < home { Side::Away } else { Side::Home }));
        }
        let group = |games: Vec<(usize, Side)>| {
            let mut chances = vec![1.0];
            for &(game, side) in &games {
                let (won, mut one_fewer) = (chance_of(side, rerun.results[game].1), 0.0);
                chances.push(0.0);
                for chance in &mut chances {
                    // Smaller numbers would be slow to work with.
                    let next =
                        *chance * (1.0 - won) + std::mem::replace(&mut one_fewer, *chance) * won;
                    *chance = if f32::abs(next) < 1e-20 { 0.0 } else { next };
                }
            }
            Group { games, chances }
        };
        groups.into_values().map(group).collect()
    }
}

fn chance_of(side: Side, home_chance: f32) -> f32 {
    if side == Side::Home { home_chance } else { 1.0 - home_chance }
}
