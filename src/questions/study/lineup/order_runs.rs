//! The runs that a batting order scores, by an exact Markov chain.
//!
//! Each batter moves the chances of the 24 base-out states on to the next. Under a cap, each number of runs has its own 24.
//! For an inning that batter i leads off, that gives its mean runs r(i) and the chance p(i, j) that j leads off the next.
//! With n innings left:
//!
//! R(i, n) = r(i) + sum over j of p(i, j) x R(j, n - 1)

use std::collections::BTreeMap;

use crate::baseball::{BaseOut, BySlot, Hand, LONGEST_ORDER, ORDER_LENGTH, Side};
use crate::expectancy::Steps;
use crate::league::GameRules;
use crate::manager::Card;
use crate::season::AverageLeague;

/// An inning or a game is followed until less than this much of it is left.
const NEGLIGIBLE: f64 = 1e-8;
const MOST_BATTERS: usize = 300;
const MOST_INNINGS: u16 = 60;

/// One batter's whole turn.
pub struct Turn {
    /// By base-out state.
    steps: Vec<Steps>,
    /// Between the chain's states: from, to, and the chance. The last state is the inning over.
    moves: Vec<(usize, usize, f64)>,
    /// By the chain's state.
    runs: Vec<f64>,
}

impl Turn {
    /// Against average pitchers, with the share of them who have each hand. Runners steal as the league's do.
    pub fn new(card: &Card, average: &AverageLeague, hands: &[(Hand, f64)]) -> Turn {
        let (rules, mut steps) = (&average.engine.rules, vec![Steps::default(); BaseOut::COUNT]);
        for &(pitcher, share) in hands {
            let turns = average
                .exact_for(card, pitcher)
                .turns_with_steals(|state| average.steal_calls(state));
            steps.iter_mut().zip(&turns).for_each(|(all, own)| all.blend(own, share));
        }
        let over = BaseOut::COUNT * rules.run_cap.map_or(1, |cap| cap.0.into());
        let (mut moves, mut runs) = (BTreeMap::<_, f64>::new(), vec![0.0; over]);
        for (from, runs) in runs.iter_mut().enumerate() {
            let runs_in = from / BaseOut::COUNT;
            for step in steps[from % BaseOut::COUNT]
                .0
                .iter()
                .map(|step| step.within(rules.room(runs_in as u8)))
            {
                let layer = rules.run_cap.map_or(0, |_| runs_in + usize::from(step.runs));
                let to = if step.after.is_over() {
                    over
                } else {
                    layer * BaseOut::COUNT + step.after.index()
                };
                *moves.entry((from, to)).or_default() += step.chance;
                *runs += step.chance * f64::from(step.runs);
            }
        }
        Turn {
            steps,
            moves: moves.into_iter().map(|((from, to), chance)| (from, to, chance)).collect(),
            runs,
        }
    }
}

/// The runs in so many whole innings, for each place in the cycle leading off the first. It is quick enough to search with.
pub fn runs_by_leadoff(turns: &[Turn], cycle: BySlot<usize>, innings: u16) -> BySlot<f64> {
    match cycle.len() <= ORDER_LENGTH {
        true => follow_every_leadoff::<ORDER_LENGTH>(turns, cycle, innings),
        false => follow_every_leadoff::<LONGEST_ORDER>(turns, cycle, innings),
    }
}

fn follow_every_leadoff<const MOST: usize>(
    turns: &[Turn],
    cycle: BySlot<usize>,
    innings: u16,
) -> BySlot<f64> {
    let add_scaled = |sums: &mut [f64; MOST], values: &[f64; MOST], scale: f64| {
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
    };
    let (zeros, length, over) = ([0.0; MOST], cycle.len(), turns[0].runs.len());
    let (mut chances, mut next) = (vec![zeros; over + 1], vec![zeros; over + 1]);
    let (mut runs, mut leads_next) = (zeros, [zeros; MOST]);
    for batter in 0..MOST_BATTERS {
        if batter < length {
            chances[0][batter] = 1.0;
        }
        let turn = &turns[cycle[batter % length]];
        turn.moves
            .iter()
            .for_each(|&(from, to, chance)| add_scaled(&mut next[to], &chances[from], chance));
        chances
            .iter()
            .zip(&turn.runs)
            .for_each(|(chances, &scored)| add_scaled(&mut runs, chances, scored));
        add_scaled(
            &mut leads_next[(batter + 1) % length],
            &std::mem::replace(&mut next[over], zeros),
            1.0,
        );
        std::mem::swap(&mut chances, &mut next);
        next.fill(zeros);
        if batter >= length && chances.iter().flatten().sum::<f64>() < NEGLIGIBLE {
            break;
        }
    }
    let one_more = |later: [f64; MOST], _| {
        let mut total = runs;
        leads_next
            .iter()
            .zip(later)
            .for_each(|(chances, later)| add_scaled(&mut total, chances, later));
        total
    };
    (0..innings).fold(zeros, one_more).into_iter().take(length).collect()
}

/// The chance of each way that an inning ends: its runs, and the place that leads off the next.
fn inning_ends(
    turns: &[Turn],
    order: BySlot<usize>,
    leadoff: usize,
    start: BaseOut,
    rules: &GameRules,
) -> BTreeMap<(u8, usize), f64> {
    let (mut ends, mut going) = (BTreeMap::new(), BTreeMap::from([((0_u8, start.index()), 1.0)]));
    for slot in (leadoff..MOST_BATTERS).map(|batter| batter % order.len()) {
        for ((runs, state), chance) in
            std::mem::take(&mut going).into_iter().filter(|part| part.1 > NEGLIGIBLE)
        {
            for step in
                turns[order[slot]].steps[state].0.iter().map(|step| step.within(rules.room(runs)))
            {
                let runs = runs.saturating_add(step.runs);
                *match step.after.is_over() {
                    true => ends.entry((runs, (slot + 1) % order.len())).or_default(),
                    false => going.entry((runs, step.after.index())).or_insert(0.0),
                } += chance * step.chance;
            }
        }
    }
    ends
}

/// Against an average club, at home half the time. The game ends when the rules say, early or late.
pub fn runs_in_a_game(turns: &[Turn], order: BySlot<usize>, average: &AverageLeague) -> f64 {
    let (rules, theirs) = (&average.engine.rules, average.runs());
    let starts = [BaseOut::START, rules.extra_inning_start()];
    let ours = starts.map(|start| {
        Vec::from_iter((0..order.len()).map(|slot| inning_ends(turns, order, slot, start, rules)))
    });
    let runs_as = |side: Side| {
        // By the home team's lead, and the place that is due up.
        let (mut total, mut going) = (0.0, BTreeMap::from([((0_i32, 0), 1.0)]));
        let last = if rules.ties { rules.innings } else { MOST_INNINGS };
        for (inning, batting) in
            (1..=last).flat_map(|inning| Side::BOTH.map(|batting| (inning, batting)))
        {
            let (is_extra, deciding) =
                (usize::from(inning > rules.innings), rules.deciding_lead(inning, rules.innings));
            for ((lead, slot), chance) in
                std::mem::take(&mut going).into_iter().filter(|part| part.1 > NEGLIGIBLE)
            {
                let mut score = |runs: i32, next: usize, own: f64| {
                    let is_home = batting == Side::Home;
                    let runs = if is_home { runs.min(deciding.saturating_sub(lead)) } else { runs };
                    let lead = if is_home { lead + runs } else { lead - runs };
                    total += chance * own * f64::from(runs) * f64::from(batting == side);
                    if lead < deciding && !(is_home && -lead >= deciding) {
                        *going.entry((lead, next)).or_insert(0.0) += chance * own;
                    }
                };
                match batting == side {
                    true => ours[is_extra][slot]
                        .iter()
                        .for_each(|(&(runs, next), &own)| score(runs.into(), next, own)),
                    false => (0..)
                        .zip(theirs.chances(starts[is_extra]))
                        .for_each(|(runs, &own)| score(runs, slot, own)),
                }
            }
        }
        total
    };
    (runs_as(Side::Away) + runs_as(Side::Home)) / 2.0
}
