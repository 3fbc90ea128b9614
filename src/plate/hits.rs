//! Base hits, and how far the runners go.

use super::{AtBat, Field, Umpire};
use crate::baseball::{Ball, Base, BaseOut, Defence, Event, Play, Position, Speed, Word};
use crate::charts::{Advance, OnContact, Running, Tag};
use crate::dice::Roll;
use crate::rules::Rules;

/// The house rule's checks for one extra base with one number of outs.
#[derive(Clone, Copy, Debug, Default)]
struct ClosePlay {
    /// The chances of going, for a runner whom the chart holds and one whom it sends.
    goes: [f32; 2],
    thrown_out: f32,
}

#[derive(Clone, Debug)]
pub struct ClosePlays([[ClosePlay; 3]; 3]);

impl ClosePlays {
    /// Finds the checks that turn the chart's rates into the real ones.
    pub fn new(rules: &Rules, daring: f64) -> Option<ClosePlays> {
        let rule = rules.house.close_plays()?;
        let [bolder, riskier] =
            [rule.bolder, rule.riskier].map(|slope| 1.0 + slope.0 * (daring - 1.0));
        let mut plays = [[ClosePlay::default(); 3]; 3];
        for (advance, outs) in
            Advance::values().flat_map(|advance| (0..3).map(move |outs| (advance, outs)))
        {
            let limit = f64::from(rules.charts.advancing.limit(advance, outs as u8));
            // A white 1 on a single stays in the infield.
            let sent = if advance == Advance::FirstToHome {
                limit / 6.0
            } else {
                (limit - 1.0).max(0.0) / 5.0
            };
            let real = rule.rates(advance);
            let tries = (real.safe[outs].0 + real.out[outs].0).clamp(1e-6, 1.0);
            let goes = tries * bolder / (tries * bolder + 1.0 - tries);
            let goes =
                if goes <= sent { [0.0, goes / sent] } else { [(goes - sent) / (1.0 - sent), 1.0] };
            plays[advance as usize][outs] = ClosePlay {
                goes: goes.map(|chance| chance as f32),
                thrown_out: (riskier * real.out[outs].0 / tries) as f32,
            };
        }
        Some(ClosePlays(plays))
    }
}

impl Umpire {
    #[inline]
    pub(super) fn hit(
        &self,
        at_bat: &AtBat,
        kind: Event,
        dice: Roll,
        field: &mut impl Field,
    ) -> Play {
        let state = at_bat.state;
        let running = at_bat.hit_and_run
            && self.charts.hit_and_run.runners(OnContact::Hit) == Running::Advance;
        if kind == Event::Single && dice.white() == 1 {
            return infield_single(at_bat, Position::ALL[usize::from(dice.green() - 1)]);
        }
        let fielder = self.charts.second_roll.outfielder(at_bat.bats, dice.green(), state.outs());
        let bases = match kind.hit_bases() {
            _ if at_bat.hit_and_run && state.outs() == 2 => 1,
            bases if bases == 4 || !dice.is_doubles() => bases,
            bases => match field.defence(fielder) {
                Defence::Superior => 1,
                Defence::Average => bases,
                Defence::Limited => bases + 1,
            },
        };
        if running {
            let mut play = outfield_hit(state, bases, kind, fielder);
            play.advance_runners(bases + 1);
            if bases == 1 && state.outs() < 2 && field.speed(Base::First) == Speed::Superior {
                play.send(Base::First, Base::Home);
            }
            return play.settled();
        }
        if bases > 2 {
            return outfield_hit(state, bases, kind, fielder).settled();
        }
        let (on, outs) = (|base| state.bases().has(base), state.outs());
        let (mut second, mut first) = (Tag::Safe, Tag::Holds);
        if on(Base::Second) & (bases == 1) {
            second = self.extra_base(Advance::SecondToHome, outs, fielder, dice, field);
        }
        if on(Base::First) & (second == Tag::Safe) {
            first = self.extra_base(
                if bases == 1 { Advance::FirstToThird } else { Advance::FirstToHome },
                outs,
                fielder,
                dice,
                field,
            );
        }
        self.outfield_hits.play(state, bases, fielder, second, first)
    }

    #[inline(always)]
    fn extra_base(
        &self,
        advance: Advance,
        outs: u8,
        fielder: Position,
        dice: Roll,
        field: &mut impl Field,
    ) -> Tag {
        let runner = if advance == Advance::SecondToHome { Base::Second } else { Base::First };
        let defence = field.defence(fielder);
        let arm = i8::from(field.has_top_arm(fielder) & (defence != Defence::Superior));
        let die = (dice.white() as i8 + defence.modifier() + arm + field.speed(runner).modifier())
            .clamp(1, 6);
        let limit = self.charts.advancing.limit(advance, outs);
        let sent = die as u8 <= limit;
        field.cite(
            "Advancing",
            format_args!(
                "{}: white die {die} as modified, goes on {limit} or less",
                advance.word()
            ),
        );
        match &self.close_plays {
            None if sent => Tag::Safe,
            None => Tag::Holds,
            Some(close_plays) => {
                let close = close_plays.0[advance as usize][usize::from(outs)];
                let goes = field.check("close play: runner goes", close.goes[usize::from(sent)]);
                let out = field
                    .check("close play: thrown out", f32::from(u8::from(goes)) * close.thrown_out);
                [Tag::Holds, Tag::Safe, Tag::Out][usize::from(goes) + usize::from(out)]
            }
        }
    }
}

/// With every runner taking as many bases as the batter. `kind` is the hit before SD or LD changed it.
fn outfield_hit(state: BaseOut, bases: u8, kind: Event, fielder: Position) -> Play {
    let ball = if kind == Event::HomeRun && bases == 4 { Ball::OverTheFence } else { Ball::Liner };
    let mut play = Play::batted(Event::hit(bases), state, ball, fielder);
    play.send(Base::Plate, Base::Plate.ahead(bases));
    play.advance_runners(bases);
    play
}

/// By what the runner on second and the runner on first did about an extra base, and by outfielder.
type ByRunners = [[[Play; 3]; 3]; 3];

/// Every single and double to the outfield, by state.
#[derive(Clone, Debug)]
pub struct OutfieldHits(Vec<[ByRunners; 2]>);

impl OutfieldHits {
    pub fn new() -> OutfieldHits {
        let tags = [Tag::Safe, Tag::Out, Tag::Holds];
        let play = |state: BaseOut, bases: u8, second, first, fielder| {
            let mut play = outfield_hit(state, bases, Event::Single, fielder);
            for (runner, tag) in [(Base::Second, second), (Base::First, first)] {
                let target = runner.ahead(bases + 1);
                match tag {
                    _ if !state.bases().has(runner)
                        || runner.ahead(bases) == Base::Home
                        || play.outs > 0 => {}
                    Tag::Safe => play.send(runner, target),
                    Tag::Out => play.retire(
                        runner,
                        target,
                        fielder,
                        if target == Base::Home { Position::Catcher } else { Position::ThirdBase },
                    ),
                    Tag::Holds => {}
                }
            }
            play.settled()
        };
        let outfield = [Position::LeftField, Position::CenterField, Position::RightField];
        let plays = |state| {
            [1, 2].map(|bases| {
                tags.map(|second| {
                    tags.map(|first| {
                        outfield.map(|fielder| play(state, bases, second, first, fielder))
                    })
                })
            })
        };
        OutfieldHits(BaseOut::all().map(plays).collect())
    }

    #[inline]
    fn play(&self, state: BaseOut, bases: u8, fielder: Position, second: Tag, first: Tag) -> Play {
        self.0[state.index()][usize::from(bases - 1)][second as usize][first as usize]
            [fielder as usize % 3]
    }
}

fn infield_single(at_bat: &AtBat, fielder: Position) -> Play {
    let mut play = Play::batted(Event::Single, at_bat.state, Ball::Ground, fielder);
    if at_bat.state.outs() == 2 {
        play.advance_runners(1);
    }
    play.advance_forced();
    play.settled()
}
