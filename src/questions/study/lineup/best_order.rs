//! The best of all 362,880 batting orders, by an exact Markov chain.
//!
//! Each batter moves the chances of the 24 base-out states on to the next. For an inning that batter i leads
//! off, that gives its mean runs r(i) and the chance p(i, j) that j leads off the next. With n innings left:
//!
//! R(i, n) = r(i) + sum over j of p(i, j) x R(j, n - 1)

use rayon::prelude::*;

use crate::baseball::{BaseOut, BySlot, Hand, Lineup, ORDER_LENGTH, PlayerIndex};
use crate::input::Result;
use crate::manager::{Card, lineup_of};
use crate::questions::study::run::StudyRun;
use crate::season::{AverageLeague, Conditions, prepare};

/// An inning is followed until less than this much of it is left.
const NEGLIGIBLE: f64 = 1e-8;
const MOST_BATTERS: usize = 300;
const ZEROS: BySlot<f64> = [0.0; ORDER_LENGTH];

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

/// One batter's whole turn from each state.
pub struct Turn {
    /// From, to, and the chance.
    moves: Vec<(usize, usize, f64)>,
    runs: [f64; BaseOut::COUNT],
}

impl Turn {
    /// Against average pitchers, with the share of them who have each hand.
    pub fn new(card: &Card, average: &AverageLeague, hands: &[(Hand, f64)]) -> Turn {
        let (mut ends, mut runs) =
            ([[0.0; BaseOut::COUNT + 1]; BaseOut::COUNT], [0.0; BaseOut::COUNT]);
        for &(pitcher, share) in hands {
            for (from, steps) in average.exact_for(card, pitcher).turns().iter().enumerate() {
                runs[from] += share * steps.mean(|step| step.runs.into());
                steps
                    .0
                    .iter()
                    .for_each(|step| ends[from][step.after.index()] += share * step.chance);
            }
        }
        let moves = (0..BaseOut::COUNT)
            .flat_map(|from| (0..=BaseOut::COUNT).map(move |to| (from, to, ends[from][to])));
        Turn { moves: moves.filter(|step| step.2 > 0.0).collect(), runs }
    }
}

/// Against an average pitcher of this hand. If no batters are chosen, it is for the nine whom the manager would start.
pub fn best_order(
    study: &StudyRun<'_>,
    pitcher: Hand,
    chosen: Option<BySlot<PlayerIndex>>,
) -> Result<BestOrder> {
    study.workers.run(|| search(study, pitcher, chosen))
}

fn search(
    &StudyRun { league, rules, team, .. }: &StudyRun<'_>,
    pitcher: Hand,
    chosen: Option<BySlot<PlayerIndex>>,
) -> Result<BestOrder> {
    let (prepared, average) =
        (prepare(league, rules, &Conditions::default())?, AverageLeague::new(league, rules)?);
    let mut managers =
        prepared.best_plans_of(team).plan(0, pitcher, league.has_designated_hitter(team)).lineup;
    if let Some(nine) = chosen {
        managers = lineup_of(
            league.team(team),
            nine,
            managers.pitcher(),
            league.has_designated_hitter(team),
        );
    }
    let batters = managers.order.map(|player| prepared.clubs[team.get()].card(player));
    let turns: Vec<Turn> =
        batters.par_iter().map(|card| Turn::new(card, &average, &[(pitcher, 1.0)])).collect();
    let innings = average.engine.rules.innings;
    // The nine rotations of an order share their innings, so 8! cycles cover every order.
    let cycles: Vec<_> = (0..(1..ORDER_LENGTH).product::<usize>())
        .into_par_iter()
        .map(|number| runs_by_leadoff(&turns, cycle(number), innings))
        .collect();
    let all = || cycles.iter().flatten().copied().enumerate();
    let (best, runs) =
        all().fold((0, f64::MIN), |best, other| if other.1 > best.1 { other } else { best });
    let mut order = cycle(best / ORDER_LENGTH);
    order.rotate_left(best % ORDER_LENGTH);
    Ok(BestOrder {
        against: pitcher,
        managers,
        order,
        runs,
        managers_runs: cycles[0][0],
        worst_runs: all().map(|(_, runs)| runs).fold(f64::MAX, f64::min),
    })
}

/// The `number`th order that starts with batter 0. The first is the order as given.
fn cycle(mut number: usize) -> BySlot<usize> {
    let mut order = std::array::from_fn(|slot| slot);
    for slot in 1..ORDER_LENGTH - 1 {
        order.swap(slot, slot + number % (ORDER_LENGTH - slot));
        number /= ORDER_LENGTH - slot;
    }
    order
}

/// The runs in a game, for each place in the cycle leading it off.
pub fn runs_by_leadoff(turns: &[Turn], cycle: BySlot<usize>, innings: u16) -> BySlot<f64> {
    // Nine innings are followed at once, one for each leadoff man.
    let mut chances = [ZEROS; BaseOut::COUNT + 1];
    let (mut runs, mut leads_next) = (ZEROS, [ZEROS; ORDER_LENGTH]);
    for batter in 0..MOST_BATTERS {
        if batter < ORDER_LENGTH {
            chances[0][batter] = 1.0;
        }
        let (turn, mut next) = (&turns[cycle[batter % ORDER_LENGTH]], [ZEROS; BaseOut::COUNT + 1]);
        for &(from, to, chance) in &turn.moves {
            add_scaled(&mut next[to], &chances[from], chance);
        }
        chances
            .iter()
            .zip(turn.runs)
            .for_each(|(chances, scored)| add_scaled(&mut runs, chances, scored));
        add_scaled(
            &mut leads_next[(batter + 1) % ORDER_LENGTH],
            &std::mem::take(&mut next[BaseOut::COUNT]),
            1.0,
        );
        chances = next;
        if batter >= ORDER_LENGTH && chances.iter().flatten().sum::<f64>() < NEGLIGIBLE {
            break;
        }
    }
    (0..innings).fold(ZEROS, |later, _| {
        let mut total = runs;
        leads_next
            .iter()
            .zip(later)
            .for_each(|(chances, later)| add_scaled(&mut total, chances, later));
        total
    })
}

#[inline]
fn add_scaled(sums: &mut BySlot<f64>, values: &BySlot<f64>, scale: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_cycles_and_their_rotations_are_every_order_once() {
        let rotations = |number| {
            (0..ORDER_LENGTH).map(move |by| {
                std::array::from_fn::<_, ORDER_LENGTH, _>(|slot| {
                    cycle(number)[(slot + by) % ORDER_LENGTH]
                })
            })
        };
        assert_eq!(
            (0..(1..ORDER_LENGTH).product()).flat_map(rotations).collect::<BTreeSet<_>>().len(),
            362_880
        );
    }
}
