//! Every legal call in one situation, ranked by exact win probability.
//!
//! value(call) = sum over every way that it can turn out of chance x win expectancy afterwards

mod rest_of_inning;
mod scene;

pub use rest_of_inning::RestOfInning;
pub use scene::{Moment, Scene};

use crate::baseball::{
    Base, BaseOut, ByPosition, BySide, Call, Infield, Keyword, PlayerIndex, Position, Side, Speed,
    TagUp,
};
use crate::expectancy::{Enumerator, ExactMatchup, Step, WinExpectancy};
use crate::league::Team;
use crate::manager::Card;
use crate::plate::{FixedContext, Weights};
use crate::questions::origin::Origin;
use crate::season::Exhibition;
use std::cmp::Reverse;

/// Each list is best first, with the chance that the side making the call wins.
#[derive(Clone, Debug)]
pub struct Advice {
    /// Against the defence's best depth.
    pub offence: Vec<(String, f64)>,
    /// Each against the offence's best reply.
    pub defence: Vec<(String, f64)>,
    /// The defence's best depth.
    pub infield: Infield,
    /// This runner's chance of stealing, and the chance at which it would just pay.
    pub steal: Option<(f64, Option<f64>)>,
    pub(crate) moment: Moment,
    pub(crate) teams: BySide<Team>,
    pub(crate) origin: Origin,
}

pub fn advise(
    exhibition: &Exhibition,
    wins: &WinExpectancy,
    moment: Moment,
    origin: Origin,
) -> Advice {
    let question = &moment;
    let (situation, state) = (question.situation, question.situation.state);
    let later = Vec::from_iter(
        question
            .due_up
            .into_iter()
            .map(|batter| with_average_runners(exhibition, question, batter).turns()),
    );
    let rest = RestOfInning::new(wins, situation, &later);
    let exact = exact(exhibition, question, question.participants[0]);
    let worth = |exact: &ExactMatchup<'_>, call, infield| {
        let steps = exact.clone().steps(state, call, infield);
        steps.mean(|step| value_after(exact, &rest, state, step))
    };
    let tags_up = state.outs() < 2 && state.bases().runners().any(|base| base > Base::First);
    let replies = |infield| {
        let calls =
            Call::values().filter(|&call| call != Call::IntentionalWalk && call.is_legal(state));
        let mut replies: Vec<_> = calls
            .map(|call| (call.word().replace('_', " "), worth(&exact, call, infield)))
            .collect();
        for (tag_up, name) in [
            (TagUp::Go, "swing away, and tag up on any fly"),
            (TagUp::PlaySafe, "swing away, and play safe on a fly"),
        ] {
            let exact = ExactMatchup {
                context: FixedContext { tag_up, ..exact.context.clone() },
                ..exact.clone()
            };
            replies.extend(
                tags_up.then(|| (name.to_owned(), worth(&exact, Call::SwingAway, infield))),
            );
        }
        replies.sort_by_key(|reply| Reverse(billionths(reply.1)));
        replies
    };
    let depths = Infield::values()
        .filter(|&infield| infield == Infield::Back || state.third_can_score_on_an_out());
    let mut depths: Vec<_> = depths.map(|infield| (infield, replies(infield))).collect();
    depths.sort_by_key(|depth| billionths(depth.1[0].1));

    let name =
        |infield: Infield| format!("pitch to him, infield {}", infield.word().replace('_', "-"));
    let mut defence: Vec<_> =
        depths.iter().map(|(infield, replies)| (name(*infield), 1.0 - replies[0].1)).collect();
    defence.push((
        "intentional walk".to_owned(),
        1.0 - worth(&exact, Call::IntentionalWalk, Infield::Back),
    ));
    defence.sort_by_key(|call| Reverse(billionths(call.1)));

    let (infield, offence) = depths.swap_remove(0);
    let steal = state.bases().lead_runner_with_room().map(|base| {
        let with_odds = |odds| {
            worth(
                &ExactMatchup {
                    context: FixedContext { steal_odds: [odds; 4], ..exact.context.clone() },
                    ..exact.clone()
                },
                Call::Steal,
                infield,
            )
        };
        let (safe, out, stays) =
            (with_odds(1e9), with_odds(0.0), worth(&exact, Call::SwingAway, infield));
        let chance = exact.umpire.steal_chance(base, exact.context.steal_odds[base as usize]);
        (f64::from(chance), (safe - out > 1e-9).then(|| (stays - out) / (safe - out)))
    });
    Advice {
        moment,
        origin,
        teams: BySide::new(|side| exhibition.team(side).clone()),
        offence,
        defence,
        infield,
        steal,
    }
}

/// If the batter's turn is not over, he swings away from the new state.
pub fn value_after(
    exact: &ExactMatchup<'_>,
    rest: &RestOfInning<'_>,
    before: BaseOut,
    step: &Step,
) -> f64 {
    let runs = usize::from(step.runs);
    if step.batter_done || step.within(rest.room(0)).after.is_over() {
        return rest.after(0, step);
    }
    let mut exact = exact.clone();
    for (now, before) in step.after.bases().runners().zip(before.bases().runners().skip(runs)) {
        exact.context.speeds[now as usize] = exact.context.speeds[before as usize];
    }
    let steps = exact.steps(step.after, Call::SwingAway, Infield::Back);
    steps.mean(|next| rest.after(step.runs, next))
}

/// For a later batter, when nobody knows who will be on base.
fn with_average_runners<'a>(
    exhibition: &'a Exhibition,
    question: &Moment,
    batter: PlayerIndex,
) -> ExactMatchup<'a> {
    let mut exact = exact(exhibition, question, batter);
    exact.context.speeds = [Speed::Average; 4];
    exact
}

fn exact<'a>(
    exhibition: &'a Exhibition,
    question: &Moment,
    batter: PlayerIndex,
) -> ExactMatchup<'a> {
    let (prepared, batting) = (&exhibition.prepared, question.situation.batting);
    let club = |side: Side| &prepared.clubs[Exhibition::TEAMS[side].get()];
    let fielder = |at: Position| club(batting.other()).card(question.defence.fielder(at));
    let (participants, pitcher, catcher) = (
        question.participants.map(|player| club(batting).card(player)),
        fielder(Position::Pitcher),
        fielder(Position::Catcher),
    );
    let batter = club(batting).card(batter);
    let split = batter.against(pitcher.throws);
    let context = FixedContext {
        defence: ByPosition::new(|at| fielder(at).defence(at)),
        top_arms: ByPosition::new(|at| fielder(at).top_arm),
        errors: ByPosition::new(|at| fielder(at).error_chance(at)),
        speeds: participants.map(|card| card.speed),
        steal_odds: std::array::from_fn(|on| {
            participants[on].steal_odds_on(Base::Plate.ahead(on as u8), pitcher, catcher)
        }),
        botches: [1.0 - batter.bunt_skill; 2],
        balk: pitcher.balk,
        wild_pitch: pitcher.wild_pitch,
        passed_ball: catcher.passed_ball,
        loose_balls: [pitcher.loose_balls[0], catcher.loose_balls[1]],
        double_play: split.double_play * pitcher.ground_balls.factor(),
        throws: pitcher.throws,
        pitcher_is_batting: question.pitcher_is_batting,
        ..FixedContext::new(Enumerator::default())
    };
    let matchup =
        Weights::from(split.batting * pitcher.pitching) * club(Side::Home).park[batting].typical;
    ExactMatchup {
        umpire: &prepared.engine.umpire,
        matchup,
        bats: split.bats,
        fielders: Card::in_the_field(fielder),
        context,
    }
}

/// Calls that differ only by rounding error are ties, and stay with the plainest first.
fn billionths(chance: f64) -> i64 {
    (chance * 1e9).round() as i64
}
