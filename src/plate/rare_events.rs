//! The rare event that each First Roll makes possible in each state, and the chance that it happens.

use std::ops::{Index, IndexMut};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::{Base, BaseOut, Bases, ChanceBound, Keyword};
use crate::rules::{Rules, Signal};

/// Whose chance a signal is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RareEvent {
    /// The batter's, in the listed ranges and in the unlisted one.
    #[strum(serialize = "double play")]
    DoublePlay,
    #[strum(serialize = "double play at the batter's own rate")]
    ExtraDoublePlay,
    Balk,
    #[strum(serialize = "wild pitch")]
    WildPitch,
    #[strum(serialize = "passed ball")]
    PassedBall,
    Error,
    Injury,
    #[strum(serialize = "nothing")]
    None,
    #[strum(serialize = "pick-off")]
    PickOff,
    #[strum(serialize = "double play with first open")]
    DoublePlayWithFirstOpen,
    #[strum(serialize = "line out")]
    LineOut,
    Interference,
    #[strum(serialize = "rare play")]
    RarePlay,
}

impl RareEvent {
    #[inline]
    pub fn changes_the_play(self) -> bool {
        !matches!(self, RareEvent::None | RareEvent::Injury)
    }

    fn of(signal: Signal, state: BaseOut) -> RareEvent {
        let runners = state.bases() != Bases::EMPTY;
        let can_double = runners && state.outs() < 2;
        let force = can_double && state.bases().has(Base::First);
        match signal {
            Signal::Balk if runners => RareEvent::Balk,
            Signal::WildPitch if runners => RareEvent::WildPitch,
            Signal::PassedBall if runners => RareEvent::PassedBall,
            Signal::PitcherPickOff | Signal::CatcherPickOff if runners => RareEvent::PickOff,
            Signal::SureDoublePlay | Signal::DoublePlay if force => RareEvent::DoublePlay,
            Signal::DoublePlay if can_double => RareEvent::DoublePlayWithFirstOpen,
            Signal::Nothing if force => RareEvent::ExtraDoublePlay,
            Signal::LineOut if can_double => RareEvent::LineOut,
            Signal::Interference => RareEvent::Interference,
            Signal::RarePlay => RareEvent::RarePlay,
            Signal::Error => RareEvent::Error,
            Signal::Injury => RareEvent::Injury,
            _ => RareEvent::None,
        }
    }
}

/// For each rare event, the most that its chance can be.
#[derive(Clone, Copy, Debug)]
pub struct RareEventBounds([ChanceBound; RareEvent::COUNT]);

impl RareEventBounds {
    pub fn new(chance: impl Fn(RareEvent) -> f32) -> RareEventBounds {
        RareEventBounds(std::array::from_fn(|place| {
            ChanceBound::of(chance(RareEvent::VARIANTS[place]))
        }))
    }
}

impl Index<RareEvent> for RareEventBounds {
    type Output = ChanceBound;

    #[inline(always)]
    fn index(&self, rare_event: RareEvent) -> &ChanceBound {
        &self.0[rare_event as usize]
    }
}

impl IndexMut<RareEvent> for RareEventBounds {
    #[inline(always)]
    fn index_mut(&mut self, rare_event: RareEvent) -> &mut ChanceBound {
        &mut self.0[rare_event as usize]
    }
}

#[derive(Clone, Debug)]
pub struct RareEvents {
    by_state: [[RareEvent; 16]; 32],
    /// The chance that a possible pick-off is confirmed.
    pub pick_off: f32,
    /// Extra double plays for each point of a batter's rating above 1, per unlisted First Roll.
    pub extra_double_plays: f32,
}

impl RareEvents {
    pub fn new(rules: &Rules, daring: f64) -> RareEvents {
        let mut by_state = [[RareEvent::None; 16]; 32];
        for (state, row) in BaseOut::all().zip(&mut by_state) {
            Signal::values().for_each(|signal| row[signal as usize] = RareEvent::of(signal, state));
        }
        let rolls = |signal| rules.charts.first_roll.count(signal) as f32;
        let daring = rules.house.close_plays().map_or(1.0, |_| daring);
        RareEvents {
            by_state,
            pick_off: (rules.model.first_roll.pick_off.0 * daring).min(1.0) as f32,
            extra_double_plays: (rolls(Signal::DoublePlay) + rolls(Signal::SureDoublePlay))
                / rolls(Signal::Nothing).max(1.0),
        }
    }

    #[inline]
    pub fn of(&self, signal: Signal, state: BaseOut) -> RareEvent {
        self.by_state[state.index()][signal as usize]
    }
}
