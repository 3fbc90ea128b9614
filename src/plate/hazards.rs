//! What each First Roll puts at risk in each state, and the chance that it comes to pass.

use std::ops::{Index, IndexMut};

use super::{Skill, Umpire};
use crate::baseball::{Base, BaseOut, Bases, Position, Word, words};
use crate::charts::Signal;
use crate::dice::Ceiling;
use crate::rules::Rules;

words! {
    /// Whose chance a signal is checked against.
    pub enum Hazard {
        /// The batter's, in the listed ranges and in the unlisted one.
        DoublePlay = "double play",
        ExtraDoublePlay = "double play at the batter's own rate",
        Balk = "balk",
        WildPitch = "wild pitch",
        PassedBall = "passed ball",
        Error = "error",
        Injury = "injury",
        None = "nothing",
        PickOff = "pick-off",
        DoublePlayWithFirstOpen = "double play with first open",
        LineOut = "line out",
        Interference = "interference",
        RarePlay = "rare play",
    }
}

impl Hazard {
    fn of(signal: Signal, state: BaseOut) -> Hazard {
        let runners = state.bases() != Bases::EMPTY;
        let can_double = runners && state.outs() < 2;
        let force = can_double && state.bases().has(Base::First);
        match signal {
            Signal::Balk if runners => Hazard::Balk,
            Signal::WildPitch if runners => Hazard::WildPitch,
            Signal::PassedBall if runners => Hazard::PassedBall,
            Signal::PitcherPickOff | Signal::CatcherPickOff if runners => Hazard::PickOff,
            Signal::SureDoublePlay | Signal::DoublePlay if force => Hazard::DoublePlay,
            Signal::DoublePlay if can_double => Hazard::DoublePlayWithFirstOpen,
            Signal::Nothing if force => Hazard::ExtraDoublePlay,
            Signal::LineOut if can_double => Hazard::LineOut,
            Signal::Interference => Hazard::Interference,
            Signal::RarePlay => Hazard::RarePlay,
            Signal::Error => Hazard::Error,
            Signal::Injury => Hazard::Injury,
            _ => Hazard::None,
        }
    }
}

/// For each hazard, the most that its chance can be.
#[derive(Clone, Copy, Debug)]
pub struct Ceilings([Ceiling; Hazard::WORDS.len()]);

impl Ceilings {
    pub fn new(chance: impl Fn(Hazard) -> f32) -> Ceilings {
        Ceilings(std::array::from_fn(|place| Ceiling::of(chance(Hazard::WORDS[place].1))))
    }
}

impl Index<Hazard> for Ceilings {
    type Output = Ceiling;

    #[inline(always)]
    fn index(&self, hazard: Hazard) -> &Ceiling {
        &self.0[hazard as usize]
    }
}

impl IndexMut<Hazard> for Ceilings {
    #[inline(always)]
    fn index_mut(&mut self, hazard: Hazard) -> &mut Ceiling {
        &mut self.0[hazard as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Hazards {
    by_state: [[Hazard; 16]; 32],
    /// The chance that a possible pick-off is confirmed.
    pick_off: f32,
    /// Extra double plays for each point of a batter's rating above 1, per unlisted First Roll.
    extra_double_plays: f32,
}

impl Hazards {
    pub fn new(rules: &Rules, daring: f64) -> Hazards {
        let mut by_state = [[Hazard::None; 16]; 32];
        for (state, row) in BaseOut::all().zip(&mut by_state) {
            Signal::values().for_each(|signal| row[signal as usize] = Hazard::of(signal, state));
        }
        let rolls = |signal| rules.charts.first_roll.count(signal) as f32;
        let daring = rules.house.close_plays().map_or(1.0, |_| daring);
        Hazards {
            by_state,
            pick_off: (rules.additions.first_roll.pick_off.0 * daring).min(1.0) as f32,
            extra_double_plays: (rolls(Signal::DoublePlay) + rolls(Signal::SureDoublePlay))
                / rolls(Signal::Nothing).max(1.0),
        }
    }

    #[inline]
    pub fn of(&self, signal: Signal, state: BaseOut) -> Hazard {
        self.by_state[state.index()][signal as usize]
    }
}

impl Umpire {
    /// The chance that a hazard is confirmed. Where that depends on the play, the most that it can be.
    #[inline]
    pub fn chance(&self, hazard: Hazard, skill: impl Fn(Skill) -> f32) -> f32 {
        let (confirms, rare) = (&self.additions.first_roll, &self.additions.rare_plays);
        let own_rate =
            || if self.house.double_plays().is_some() { skill(Skill::DoublePlay) } else { 1.0 };
        match hazard {
            Hazard::DoublePlay => own_rate(),
            Hazard::ExtraDoublePlay => (own_rate() - 1.0) * self.hazards.extra_double_plays,
            Hazard::Balk => skill(Skill::Balk),
            Hazard::WildPitch => skill(Skill::WildPitch),
            Hazard::PassedBall => skill(Skill::PassedBall),
            Hazard::Error => {
                Position::ALL.map(|at| skill(Skill::Error(at))).into_iter().fold(0.0, f32::max)
            }
            // Injuries are the game's to settle, since they change no play.
            Hazard::Injury | Hazard::None => 0.0,
            Hazard::PickOff => self.hazards.pick_off,
            Hazard::DoublePlayWithFirstOpen => confirms.double_play_with_first_open.get(),
            Hazard::LineOut => 1.0,
            Hazard::Interference => confirms.interference.get(),
            Hazard::RarePlay => [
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
