//! Settling the First Roll's "possible" events.

use super::{Field, Umpire};
use crate::baseball::{Base, BaseOut, Defence, Event, Fate, Hand, Play, Position, Word};
use crate::charts::{PickOff, Signal, Thrower};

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

impl Umpire {
    #[inline]
    fn confirmed(&self, signal: Signal, state: BaseOut, field: &mut impl Field) -> bool {
        let hazard = self.hazards.of(signal, state);
        let chance = self.chance(hazard, |skill| field.skill(skill));
        let what = if field.is_watched() { hazard.word() } else { "" };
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
