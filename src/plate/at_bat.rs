//! The Second Roll: from an outcome, and whatever the First Roll signalled, to a play.

use super::Umpire;
use super::context::PlayContext;
use super::first_roll::PendingEvent;
use super::matchup::Weights;
use super::outcome::{Outcome, OutcomeCode};
use super::playbook::Ruling;
use super::plays::cover_against;
use crate::baseball::{Ball, Base, BaseOut, Event, Hand, Play, Position, Roll};

/// All that the dice have said so far.
#[derive(Clone, Copy, Debug)]
pub struct AtBat {
    pub state: BaseOut,
    pub bats: Hand,
    pub pending: PendingEvent,
    pub code: OutcomeCode,
    /// The Second Roll, which picks a double play's row whatever the outcome.
    pub second: Roll,
    pub hit_and_run: bool,
}

impl AtBat {
    /// With nothing signalled and nothing called.
    pub fn plain(state: BaseOut, bats: Hand, code: OutcomeCode) -> AtBat {
        AtBat {
            state,
            bats,
            pending: PendingEvent::None,
            code,
            second: Roll::LOWEST,
            hit_and_run: false,
        }
    }
}

impl Umpire {
    /// The matchup for a batter who must swing.
    pub fn on_a_hit_and_run(&self, matchup: Weights) -> Weights {
        self.hit_and_run.map_or(matchup, |cost| matchup * cost)
    }

    /// With the batter's cost raised to a power.
    pub fn on_an_expected_hit_and_run(&self, matchup: Weights, power: f64) -> Weights {
        self.house
            .hit_and_run()
            .map_or(matchup, |rule| matchup * Weights::odds(&rule.batter, power))
    }

    /// Whether a hit and run that the manager wants is on, given the First Roll.
    ///
    /// As printed he calls it afterwards, and may not once an error or a double play is signalled.
    pub fn allows_hit_and_run(&self, pending: PendingEvent) -> bool {
        self.hit_and_run.is_some() || matches!(pending, PendingEvent::None | PendingEvent::RarePlay)
    }

    #[inline]
    pub fn at_bat(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Play {
        match at_bat.pending {
            PendingEvent::Error => self.possible_error(at_bat, context),
            PendingEvent::RarePlay => self.possible_rare_play(at_bat, context),
            // A runner who is already moving stays out of the double play.
            _ if at_bat.hit_and_run => self.ordinary(at_bat, context),
            PendingEvent::SureDoublePlay => self.double_play(at_bat, context),
            PendingEvent::DoublePlay
                if !matches!(at_bat.code.outcome(), Outcome::Hit(..))
                    && !self.is_too_far_in_to_turn_two(at_bat.state, context) =>
            {
                self.double_play(at_bat, context)
            }
            _ => self.ordinary(at_bat, context),
        }
    }

    #[inline(never)]
    pub(super) fn ordinary(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Play {
        // The table has no citations for a watcher.
        let plain =
            !at_bat.hit_and_run && at_bat.pending != PendingEvent::LineOut && !context.is_watched();
        match self.routine.play(at_bat.state, at_bat.bats, at_bat.code).filter(|_| plain) {
            Some((_, play)) => *play,
            None => self.ruling(at_bat, context).play(),
        }
    }

    /// The play that an outcome gives, if the First Roll does not overrule it.
    #[inline(always)]
    pub fn ruling(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Ruling<'_> {
        match at_bat.code.outcome() {
            Outcome::Hit(kind, dice) => self.hit(at_bat, kind, dice, context),
            Outcome::InPlay(roll) => self.out_in_play(at_bat, roll, context),
            outcome => Ruling::Built(self.not_in_play(at_bat, outcome, context)),
        }
    }

    #[cold]
    fn not_in_play(
        &self,
        at_bat: &AtBat,
        outcome: Outcome,
        context: &mut impl PlayContext,
    ) -> Play {
        if outcome != Outcome::Strikeout {
            let event = if outcome == Outcome::Walk { Event::Walk } else { Event::HitByPitch };
            return Play::award(event, at_bat.state);
        }
        let mut play = strikeout(at_bat.state);
        if at_bat.hit_and_run && !play.ends_inning() {
            self.steal_without_a_jump(&mut play, at_bat.bats, context);
        }
        play.settled()
    }

    fn possible_rare_play(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Play {
        let (chances, state) = (&self.model.rare_plays, at_bat.state);
        let mut play = self.ordinary(at_bat, context);
        let on_first = state.bases().has(Base::First);
        match (play.event, play.fielder) {
            (Event::Strikeout, _) if !on_first || state.outs() == 2 => {
                if context.confirm("uncaught third strike", chances.uncaught_third_strike.get()) {
                    play = Play { ball: Ball::Uncaught, ..Play::new(Event::Strikeout, state) };
                    play.advance_runners(1);
                    play.send(Base::Plate, Base::First);
                }
            }
            (Event::Single | Event::Double, Some(fielder))
                if fielder.is_outfield() && play.outs == 0 =>
            {
                let target = Base::First.ahead(play.event.hit_bases());
                let open = play.fates.iter().all(|fate| fate.base() != Some(target));
                if open && context.confirm("batter out stretching", chances.out_stretching.get()) {
                    play.retire(Base::Plate, target, fielder, cover_against(target, at_bat.bats));
                }
            }
            (Event::Single, Some(fielder)) if on_first && fielder == Position::SecondBase => {
                if context.confirm("runner hit by the ball", chances.runner_struck.get()) {
                    // Rule 9.05(a)(5): a hit, and the nearest fielder has the putout.
                    play = Play::batted(Event::Single, state, Ball::StruckRunner, fielder);
                    play.advance_forced();
                    play.retire(Base::First, Base::Second, fielder, fielder);
                }
            }
            (Event::Out, Some(fielder)) if play.ball == Ball::Ground => {
                if context.confirm("obstruction", chances.obstruction.get()) {
                    // Rule 9.02(a)(1)(D): like interference, it is no time at bat.
                    let errorless = Some(play.fates);
                    play = Play {
                        errorless,
                        error: Some(fielder),
                        ..Play::batted(Event::Interference, state, Ball::Obstructed, fielder)
                    };
                    play.advance_runners(1);
                    play.send(Base::Plate, Base::First);
                }
            }
            _ => return play,
        }
        play.settled()
    }
}

pub(super) fn strikeout(state: BaseOut) -> Play {
    let mut play = Play::new(Event::Strikeout, state);
    play.catch(Position::Catcher);
    play
}
