//! The best batting order: of all 362,880 for nine men, and for more the best that moves and swaps can reach.

use rayon::prelude::*;

use super::order_runs::{Turn, runs_by_leadoff, runs_in_a_game};
use crate::baseball::{BySlot, Hand, Lineup, ORDER_LENGTH, PlayerIndex};
use crate::manager::{Club, lineup_of};
use crate::questions::study::run::StudyRun;
use crate::season::{AverageLeague, PreparedLeague};

/// The least gain in runs a game that is worth a change.
const LEAST_GAIN: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct BestOrder {
    /// The opposing pitcher's hand.
    pub against: Hand,
    /// The manager's own best lineup, or the chosen men in the order that they were given.
    pub managers: Lineup,
    /// The best order, as places in his.
    pub order: BySlot<usize>,
    /// Runs a game: with that order, with his, and with the worst.
    pub runs: f64,
    pub managers_runs: f64,
    pub worst_runs: f64,
}

impl BestOrder {
    /// Against an average pitcher of this hand. If no batters are chosen, it is for those whom the manager would start.
    pub fn search(
        &StudyRun { league, team, .. }: &StudyRun<'_>,
        (prepared, average): (&PreparedLeague, &AverageLeague),
        against: Hand,
        chosen: Option<BySlot<PlayerIndex>>,
    ) -> BestOrder {
        let (club, has_dh): (&Club, _) =
            (&prepared.clubs[team.get()], league.has_designated_hitter(team));
        let usual = prepared.best_plans_of(team).plan(0, against, has_dh).lineup;
        let managers = match chosen {
            Some(men) if club.rules.batters.is_nine() => {
                lineup_of(league.team(team), men, usual.pitcher(), has_dh)
            }
            Some(men) => Lineup::new(
                men,
                club.place_the_fielders(men, usual.pitcher(), |_, _| 0.0),
                usual.pitcher(),
            ),
            None => usual,
        };
        let turns: Vec<_> = managers
            .order
            .par_iter()
            .map(|&man| Turn::new(club.card(man), average, &[(against, 1.0)]))
            .collect();
        let [order, worst] = extremes(&turns, club.rules.innings);
        let given = managers.slots().collect();
        let [runs, managers_runs, worst_runs] =
            [order, given, worst].map(|order| runs_in_a_game(&turns, order, average));
        // The search is over whole innings, so a game that ends early may favour the given order by a little.
        let (order, runs) =
            if managers_runs > runs { (given, managers_runs) } else { (order, runs) };
        BestOrder {
            against,
            managers,
            order,
            runs,
            managers_runs,
            worst_runs: worst_runs.min(managers_runs),
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.order.len() <= ORDER_LENGTH
    }

    pub fn batters(&self) -> BySlot<PlayerIndex> {
        self.order.map(|slot| self.managers.order[slot])
    }
}

/// The best order and the worst.
fn extremes(turns: &[Turn], innings: u16) -> [BySlot<usize>; 2] {
    let length = turns.len();
    if length > ORDER_LENGTH {
        let runs =
            |order: &[usize]| runs_by_leadoff(turns, order.iter().copied().collect(), innings)[0];
        let search = |sign: f64| {
            improve(length, LEAST_GAIN, |order| sign * runs(order)).into_iter().collect()
        };
        return rayon::join(|| search(1.0), || search(-1.0)).into();
    }
    // The rotations of an order share their innings, so 8! cycles cover every order of nine.
    let of_cycle = |number| runs_by_leadoff(turns, cycle(length, number), innings);
    let cycles: Vec<_> = (0..(1..length).product()).into_par_iter().map(of_cycle).collect();
    [1.0, -1.0].map(|sign| {
        let all = cycles.iter().flat_map(|runs| runs.map(|runs| sign * runs)).enumerate();
        let (best, _) =
            all.fold((0, f64::MIN), |best, other| if other.1 > best.1 { other } else { best });
        let mut order = cycle(length, best / length);
        order.rotate_left(best % length);
        order
    })
}

/// The `number`th order that starts with batter 0. The first is the order as given.
fn cycle(length: usize, mut number: usize) -> BySlot<usize> {
    let mut order: BySlot<_> = (0..length).collect();
    for slot in 1..length - 1 {
        order.swap(slot, slot + number % (length - slot));
        number /= length - slot;
    }
    order
}

/// From the men as they are numbered, moves one or swaps two for as long as that gains enough.
pub fn improve(men: usize, least_gain: f64, mut worth: impl FnMut(&[usize]) -> f64) -> Vec<usize> {
    let mut order: Vec<_> = (0..men).collect();
    let (mut best, mut before) = (worth(&order), f64::MIN);
    while best > before {
        before = best;
        for (from, to) in (0..men).flat_map(|from| (0..men).map(move |to| (from, to))) {
            let (mut moved, mut swapped) = (order.clone(), order.clone());
            let man = moved.remove(from);
            moved.insert(to, man);
            swapped.swap(from, to);
            for other in [moved, swapped] {
                let own = worth(&other);
                if own > best + least_gain {
                    (order, best) = (other, own);
                }
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_cycles_and_their_rotations_are_every_order_once() {
        for (length, orders) in [(8, 40_320), (9, 362_880)] {
            let rotations = |number| {
                let order = cycle(length, number);
                (0..length).map(move |by| [&order[by..], &order[..by]].concat())
            };
            assert_eq!(
                BTreeSet::from_iter((0..(1..length).product()).flat_map(rotations)).len(),
                orders
            );
        }
    }
}
