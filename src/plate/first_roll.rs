//! Settling the First Roll's "possible" events.

use super::{Field, Skill, Umpire};
use crate::baseball::{Base, BaseOut, Bases, Defence, Event, Fate, Hand, Play, Position, Word};
use crate::charts::{PickOff, Signal, Thrower};
use crate::rules::Rules;

/// What the First Roll leaves hanging over the Second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omen {
    None,
    SureDoublePlay,
    DoublePlay,
    LineOut,
    RarePlay,
    Error,
}

pub(super) fn extra_double_plays(rules: &Rules) -> f32 {
    let rolls = |signal| rules.charts.first_roll.count(signal) as f32;
    match rules.house.double_plays() {
        Some(_) if rolls(Signal::Nothing) > 0.0 => {
            (rolls(Signal::DoublePlay) + rolls(Signal::SureDoublePlay)) / rolls(Signal::Nothing)
        }
        _ => 0.0,
    }
}

impl Umpire {
    /// The most that the signal's check can be in this state, given each skill's most.
    ///
    /// A game skips the ruling when the dice are above it.
    pub fn confirmation_bound(
        &self,
        signal: Signal,
        state: BaseOut,
        most: impl Fn(Skill) -> f32,
    ) -> f32 {
        let confirms = &self.additions.first_roll;
        let runners = state.bases() != Bases::EMPTY;
        let can_double = runners && state.outs() < 2;
        let force = can_double && state.bases().has(Base::First);
        let own_rate =
            || if self.house.double_plays().is_some() { most(Skill::DoublePlay) } else { 1.0 };
        match signal {
            Signal::Balk if runners => most(Skill::Balk),
            Signal::WildPitch if runners => most(Skill::WildPitch),
            Signal::PassedBall if runners => most(Skill::PassedBall),
            Signal::PitcherPickOff | Signal::CatcherPickOff if runners => self.pick_off,
            Signal::SureDoublePlay | Signal::DoublePlay if force => own_rate(),
            Signal::DoublePlay if can_double => confirms.double_play_with_first_open.get(),
            Signal::Nothing if force => (own_rate() - 1.0) * self.extra_double_plays,
            Signal::LineOut if can_double => 1.0,
            Signal::Interference => confirms.interference.get(),
            Signal::RarePlay => 1.0,
            Signal::Error => {
                Position::ALL.map(|at| most(Skill::Error(at))).into_iter().fold(0.0, f32::max)
            }
            _ => 0.0,
        }
    }

    fn confirmed(&self, signal: Signal, state: BaseOut, field: &mut impl Field) -> bool {
        let chance = self.confirmation_bound(signal, state, |skill| field.skill(skill));
        let what = if signal == Signal::Nothing {
            "double play at the batter's own rate"
        } else {
            signal.word()
        };
        chance > 0.0 && (chance >= 1.0 || field.confirm(what, chance))
    }

    /// A play that comes before the ball is hit. Unless it is interference, the batter starts again.
    pub fn before_contact(
        &self,
        signal: Signal,
        state: BaseOut,
        bats: Hand,
        field: &mut impl Field,
    ) -> Option<Play> {
        let event = match signal {
            Signal::Balk => Event::Balk,
            Signal::WildPitch => Event::WildPitch,
            Signal::PassedBall => Event::PassedBall,
            Signal::PitcherPickOff | Signal::CatcherPickOff => Event::PickOff,
            Signal::Interference => Event::Interference,
            _ => return None,
        };
        if !self.confirmed(signal, state, field) {
            return None;
        }
        let mut play = Play::new(event, state);
        match event {
            Event::PickOff => {
                return self.pick_off(signal == Signal::CatcherPickOff, play, bats, field);
            }
            Event::Interference => {
                (play.errorless, play.error) = (Some(play.fates), Some(Position::Catcher));
                play.advance_forced();
            }
            _ => {
                play.errorless = (event == Event::PassedBall).then_some(play.fates);
                play.advance_runners(1);
            }
        }
        Some(play.settled())
    }

    /// What the signal means for the Second Roll.
    pub fn omen(&self, signal: Signal, state: BaseOut, field: &mut impl Field) -> Omen {
        let omen = match signal {
            Signal::SureDoublePlay if self.house.double_plays().is_none() => Omen::SureDoublePlay,
            Signal::SureDoublePlay | Signal::DoublePlay | Signal::Nothing => Omen::DoublePlay,
            Signal::LineOut => Omen::LineOut,
            Signal::RarePlay => return Omen::RarePlay,
            Signal::Error => return Omen::Error,
            _ => return Omen::None,
        };
        if self.confirmed(signal, state, field) { omen } else { Omen::None }
    }

    fn pick_off(
        &self,
        by_catcher: bool,
        mut play: Play,
        bats: Hand,
        field: &mut impl Field,
    ) -> Option<Play> {
        let (fielder, thrower) = match by_catcher {
            true if field.defence(Position::Catcher) == Defence::Superior => {
                (Position::Catcher, Thrower::SuperiorCatcher)
            }
            true => (Position::Catcher, Thrower::Catcher),
            false if field.throws() == Hand::Left => (Position::Pitcher, Thrower::LeftHander),
            false => (Position::Pitcher, Thrower::RightHander),
        };
        let result = self.charts.pick_off.result(thrower, play.before);
        field.cite(
            "Pick Off",
            format_args!("{}, {}: {}", thrower.word(), play.before.bases(), result.word()),
        );
        play.fielder = Some(fielder);
        if let Some(base) = result.runner_out() {
            play.retire(base, base, fielder, super::steals::covering(base, bats));
        } else if result == PickOff::Safe {
            return None;
        } else {
            play.error = Some(if result == PickOff::PitcherError {
                Position::Pitcher
            } else {
                Position::Catcher
            });
            play.errorless = Some(play.fates);
            play.advance_runners(1);
        }
        debug_assert_eq!(play.fate(Base::Plate), Fate::Absent);
        Some(play.settled())
    }
}
