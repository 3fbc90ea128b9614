//! For each man in a batting order: when he should bunt, and when he should steal.
//!
//! Each call is worked out exactly, as `situation` does it, against average opponents and with the real men due up.

use super::best_order::BestOrder;
use crate::baseball::{Base, BaseOut, Bases, Call, Infield, Side, Situation};
use crate::expectancy::ExactMatchup;
use crate::league::Rating;
use crate::questions::game::{RestOfInning, value_after};
use crate::questions::study::run::StudyRun;
use crate::season::{AverageLeague, PreparedLeague};

/// A call must add this much to the chance of winning, or it is not worth a line on the card.
const LEAST_GAIN: f64 = 0.001;

/// The arrays are for a tie in the first inning, and for one in the bottom of the last.
#[derive(Clone, Debug)]
pub struct BatterAdvice {
    /// Against an average pitcher.
    pub on_base: f64,
    pub bunts: [Vec<BaseOut>; 2],
    /// Of second base.
    pub steal_chance: f64,
    /// The numbers of outs with which he should try it.
    pub steals: [Vec<u8>; 2],
}

/// In batting order.
#[derive(Clone, Debug)]
pub struct DugoutCard(pub Vec<BatterAdvice>);

impl DugoutCard {
    pub fn new(
        &StudyRun { league, rules, team, .. }: &StudyRun<'_>,
        (prepared, average): (&PreparedLeague, &AverageLeague),
        best: &BestOrder,
    ) -> DugoutCard {
        let (cards, length) = (
            Vec::from_iter(
                best.batters().into_iter().map(|man| prepared.clubs[team.get()].card(man)),
            ),
            best.order.len(),
        );
        let at_bat = Vec::from_iter(cards.iter().map(|card| {
            let mut exact = average.exact_for(card, best.against);
            exact.context.botches = [1.0 - card.bunt_skill; 2];
            exact
        }));
        let (wins, turns) =
            (average.wins(), Vec::from_iter(at_bat.iter().map(|exact| exact.clone().turns())));
        let early = Situation::opening(wins.innings(), BaseOut::START);
        let moments = [early, Situation { inning: early.innings, batting: Side::Home, ..early }];
        let after = |slot: usize| {
            let due_up: Vec<_> =
                (1..=length).map(|later| turns[(slot + later) % length].clone()).collect();
            moments.map(|moment| RestOfInning::new(&wins, moment, &due_up))
        };
        let rests: Vec<_> = (0..length).map(after).collect();
        let pays = |exact: &ExactMatchup<'_>, rest: &RestOfInning<'_>, state, call| {
            let worth = |call| {
                exact
                    .clone()
                    .steps(state, call, Infield::Back)
                    .mean(|step| value_after(exact, rest, state, step))
            };
            worth(call) > worth(Call::SwingAway) + LEAST_GAIN
        };
        let moments_model = &rules.manager.steal_moments;
        let habits = best.order.map(|slot| {
            league.team(team).player(best.managers.order[slot])[Rating::Steal]
                .max(moments_model.least_rating.0)
        });
        let usual_habit = habits.iter().sum::<f64>() / length as f64;
        let advice = |slot: usize| {
            let bunts = rests[slot].each_ref().map(|rest| {
                let is_a_chance = |state: &BaseOut| {
                    state.outs() < 2
                        && !state.bases().has(Base::Third)
                        && Call::Bunt.is_legal(*state)
                };
                BaseOut::all()
                    .filter(is_a_chance)
                    .filter(|&state| pays(&at_bat[slot], rest, state, Call::Bunt))
                    .collect()
            });
            let (next, mut behind_him) = ((slot + 1) % length, at_bat[(slot + 1) % length].clone());
            // A man who seldom runs has picked only his best moments, so his record would flatter him.
            let times_as_often = (usual_habit / habits[slot]).max(1.0);
            let cost = libm::pow(times_as_often, moments_model.power.0) as f32;
            behind_him.context.steal_odds = [average.steal_odds(cards[slot]) / cost; 4];
            behind_him.context.speeds[Base::First as usize] = cards[slot].speed;
            let on_first = |outs| BaseOut::new(outs, Bases::EMPTY.with(Base::First));
            BatterAdvice {
                on_base: turns[slot][BaseOut::START.index()]
                    .mean(|step| f64::from(step.after.outs() == 0)),
                bunts,
                steal_chance: behind_him
                    .umpire
                    .steal_chance(Base::First, behind_him.context.steal_odds[0])
                    .into(),
                steals: rests[next].each_ref().map(|rest| {
                    (0..3)
                        .filter(|&outs| pays(&behind_him, rest, on_first(outs), Call::Steal))
                        .collect()
                }),
            }
        };
        DugoutCard((0..length).map(advice).collect())
    }
}
