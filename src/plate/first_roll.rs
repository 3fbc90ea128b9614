//! Settling the First Roll's "possible" events.

use super::Umpire;
use super::context::{PlayContext, Skill};
use super::plays::cover_against;
use super::rare_events::RareEvent;
use crate::baseball::{Base, BaseOut, Defence, Event, Fate, Hand, Keyword, Play, Position, Roll};
use crate::rules::{PickOff, Signal, Thrower};

/// An event that the First Roll signalled, and that the Second Roll will settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PendingEvent {
    None,
    SureDoublePlay,
    DoublePlay,
    LineOut,
    RarePlay,
    Error,
}

/// On a balk, a wild pitch or a passed ball.
fn runners_move_up(event: Event, state: BaseOut) -> Play {
    let mut play = Play::new(event, state);
    play.errorless = (event == Event::PassedBall).then_some(play.fates);
    play.advance_runners(1);
    play.settled()
}

impl Umpire {
    /// The wild pitch and the passed ball that may come before a turn, each with its chance. `multiples` are of what the First Roll gives.
    pub fn loose_balls(&self, state: BaseOut, multiples: [f32; 2]) -> Option<[(Play, f32); 2]> {
        let rule = self
            .house
            .loose_play()
            .filter(|_| state.bases().count() > 0 && multiples != [0.0; 2])?;
        let kinds =
            [(Event::WildPitch, Signal::WildPitch), (Event::PassedBall, Signal::PassedBall)];
        Some(std::array::from_fn(|kind| {
            let share = self.charts.first_roll.count(kinds[kind].1) as f32 / Roll::COUNT as f32;
            (runners_move_up(kinds[kind].0, state), (share * multiples[kind]).min(rule.most.get()))
        }))
    }

    #[inline]
    fn confirmed(&self, signal: Signal, state: BaseOut, context: &mut impl PlayContext) -> bool {
        let rare_event = self.rare_events.of(signal, state);
        let chance = self.chance(rare_event, |skill| context.skill(skill));
        let what = if context.is_watched() { rare_event.word() } else { "" };
        chance > 0.0 && (chance >= 1.0 || context.confirm(what, chance))
    }

    /// A play that comes before the ball is hit. Unless it is interference, the batter starts again.
    pub fn before_contact(
        &self,
        signal: Signal,
        state: BaseOut,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> Option<Play> {
        let event = match signal {
            Signal::Balk => Event::Balk,
            Signal::WildPitch => Event::WildPitch,
            Signal::PassedBall => Event::PassedBall,
            Signal::PitcherPickOff | Signal::CatcherPickOff => Event::PickOff,
            Signal::Interference => Event::Interference,
            _ => return None,
        };
        if !self.confirmed(signal, state, context) {
            return None;
        }
        let mut play = Play::new(event, state);
        match event {
            Event::PickOff => {
                return self.pick_off(signal == Signal::CatcherPickOff, play, bats, context);
            }
            Event::Interference => {
                (play.errorless, play.error) = (Some(play.fates), Some(Position::Catcher));
                play.advance_forced();
            }
            _ => return Some(runners_move_up(event, state)),
        }
        Some(play.settled())
    }

    /// What the signal means for the Second Roll.
    pub fn pending(
        &self,
        signal: Signal,
        state: BaseOut,
        context: &mut impl PlayContext,
    ) -> PendingEvent {
        let pending = match signal {
            Signal::SureDoublePlay if self.house.double_plays().is_none() => {
                PendingEvent::SureDoublePlay
            }
            Signal::SureDoublePlay | Signal::DoublePlay | Signal::Nothing => {
                PendingEvent::DoublePlay
            }
            Signal::LineOut => PendingEvent::LineOut,
            Signal::RarePlay => return PendingEvent::RarePlay,
            Signal::Error => return PendingEvent::Error,
            _ => return PendingEvent::None,
        };
        if self.confirmed(signal, state, context) { pending } else { PendingEvent::None }
    }

    fn pick_off(
        &self,
        by_catcher: bool,
        mut play: Play,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> Option<Play> {
        let (fielder, thrower) = match by_catcher {
            true if context.defence(Position::Catcher) == Defence::Superior => {
                (Position::Catcher, Thrower::SuperiorCatcher)
            }
            true => (Position::Catcher, Thrower::Catcher),
            false if context.throws() == Hand::Left => (Position::Pitcher, Thrower::LeftHander),
            false => (Position::Pitcher, Thrower::RightHander),
        };
        let result = self.charts.pick_off.result(thrower, play.before);
        context.cite(
            "Pick Off",
            format_args!("{}, {}: {}", thrower.word(), play.before.bases(), result.word()),
        );
        play.fielder = Some(fielder);
        if let Some(base) = result.runner_out() {
            play.retire(base, base, fielder, cover_against(base, bats));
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
        assert_eq!(play.fate(Base::Plate), Fate::Absent);
        Some(play.settled())
    }
}

impl Umpire {
    /// The chance that a rare event is confirmed. Where that depends on the play, the most that it can be.
    #[inline]
    pub fn chance(&self, rare_event: RareEvent, skill: impl Fn(Skill) -> f32) -> f32 {
        let (confirms, rare) = (&self.model.first_roll, &self.model.rare_plays);
        let own_rate =
            || if self.house.double_plays().is_some() { skill(Skill::DoublePlay) } else { 1.0 };
        match rare_event {
            RareEvent::DoublePlay => own_rate(),
            RareEvent::ExtraDoublePlay => (own_rate() - 1.0) * self.rare_events.extra_double_plays,
            RareEvent::Balk => skill(Skill::Balk),
            RareEvent::WildPitch => skill(Skill::WildPitch),
            RareEvent::PassedBall => skill(Skill::PassedBall),
            RareEvent::Error => {
                Position::ALL.map(|at| skill(Skill::Error(at))).into_iter().fold(0.0, f32::max)
            }
            // Injuries are the game's to settle, since they change no play.
            RareEvent::Injury | RareEvent::None => 0.0,
            RareEvent::PickOff => self.rare_events.pick_off,
            RareEvent::DoublePlayWithFirstOpen => confirms.double_play_with_first_open.get(),
            RareEvent::LineOut => 1.0,
            RareEvent::Interference => confirms.interference.get(),
            RareEvent::RarePlay => [
                rare.uncaught_third_strike.get(),
                rare.out_stretching.get(),
                rare.runner_struck.get(),
                rare.obstruction.get(),
            ]
            .into_iter()
            .fold(0.0, f32::max),
        }
    }
}
