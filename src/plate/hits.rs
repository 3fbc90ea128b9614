//! Base hits, and how far the runners go.

use super::{AtBat, Field, Umpire};
use crate::baseball::{Ball, Base, Defence, Event, Fate, Play, Position, Speed, Word};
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
            let goes = tries * daring / (tries * daring + 1.0 - tries);
            let goes =
                if goes <= sent { [0.0, goes / sent] } else { [(goes - sent) / (1.0 - sent), 1.0] };
            plays[advance as usize][outs] = ClosePlay {
                goes: goes.map(|chance| chance as f32),
                thrown_out: (real.out[outs].0 / tries) as f32,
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
        let ball =
            if kind == Event::HomeRun && bases == 4 { Ball::OverTheFence } else { Ball::Liner };
        let mut play = Play::batted(Event::hit(bases), state, ball, fielder);
        play.send(Base::Plate, Base::Plate.ahead(bases));
        play.advance_runners(bases + u8::from(running));
        let on = |base| state.bases().has(base);
        if running {
            if bases == 1 && state.outs() < 2 && field.speed(Base::First) == Speed::Superior {
                play.send(Base::First, Base::Home);
            }
        } else if bases == 1 {
            if on(Base::Second) {
                self.extra_base(&mut play, Advance::SecondToHome, fielder, dice, field);
            }
            if on(Base::First) && play.fate(Base::Second) != Fate::Third && play.outs == 0 {
                self.extra_base(&mut play, Advance::FirstToThird, fielder, dice, field);
            }
        } else if bases == 2 && on(Base::First) {
            self.extra_base(&mut play, Advance::FirstToHome, fielder, dice, field);
        }
        play.settled()
    }

    #[inline]
    fn extra_base(
        &self,
        play: &mut Play,
        advance: Advance,
        fielder: Position,
        dice: Roll,
        field: &mut impl Field,
    ) {
        let (runner, target, cover) = match advance {
            Advance::FirstToThird => (Base::First, Base::Third, Position::ThirdBase),
            Advance::SecondToHome => (Base::Second, Base::Home, Position::Catcher),
            Advance::FirstToHome => (Base::First, Base::Home, Position::Catcher),
        };
        let outs = play.before.outs();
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
        let tag = match &self.close_plays {
            None if sent => Tag::Safe,
            None => Tag::Holds,
            Some(close_plays) => {
                let close = close_plays.0[advance as usize][usize::from(outs)];
                let goes = field.check("close play: runner goes", close.goes[usize::from(sent)]);
                let out = field
                    .check("close play: thrown out", f32::from(u8::from(goes)) * close.thrown_out);
                [Tag::Holds, Tag::Safe, Tag::Out][usize::from(goes) + usize::from(out)]
            }
        };
        if tag == Tag::Out {
            play.retire(runner, target, fielder, cover);
        } else {
            play.send(runner, Base::Plate.ahead(target as u8 - u8::from(tag == Tag::Holds)));
        }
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
