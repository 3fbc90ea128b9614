//! What a ruling may ask for: ratings, the managers' standing orders, and more dice.

use std::cell::Cell;
use std::fmt;

use crate::baseball::{
    Base, BuntKind, ByPosition, Defence, Hand, Infield, Position, Roll, Speed, TagUp,
};

pub trait Dice {
    fn roll(&mut self, chart: &'static str) -> Roll;

    /// A roll against a chance, finer than 1 in 216.
    fn check(&mut self, what: &'static str, chance: f32) -> bool;

    /// The check that settles the First Roll's "possible" event. There is at most one.
    fn confirm(&mut self, what: &'static str, chance: f32) -> bool {
        self.check(what, chance)
    }

    /// Whether anyone is watching, so that a check needs a description.
    fn is_watched(&self) -> bool {
        true
    }

    /// Tells anyone watching which line of a chart was read.
    fn cite(&mut self, _chart: &'static str, _line: fmt::Arguments<'_>) {}
}

/// A numeric rating of someone in the play.
#[derive(Clone, Copy, Debug)]
pub enum Skill {
    /// The chances that the First Roll's event is confirmed.
    Balk,
    WildPitch,
    PassedBall,
    Error(Position),
    /// The batter's multiple of the printed double-play chance.
    DoublePlay,
    /// The runner's odds of stealing on this catcher.
    StealOdds(Base),
    /// The chance that the batter's bunt fails before the chart is read.
    Botch(BuntKind),
}

pub trait PlayContext: Dice {
    fn defence(&self, at: Position) -> Defence;
    fn has_top_arm(&self, at: Position) -> bool;
    fn speed(&self, on: Base) -> Speed;
    fn skill(&self, skill: Skill) -> f32;
    fn throws(&self) -> Hand;
    fn pitcher_is_batting(&self) -> bool;
    fn infield(&self) -> Infield;
    fn tag_up(&self) -> TagUp;
}

/// Fixed ratings and orders, for exact expectancy and for tests.
#[derive(Clone, Debug)]
pub struct FixedContext<D> {
    pub dice: D,
    pub defence: ByPosition<Defence>,
    pub top_arms: ByPosition<bool>,
    pub errors: ByPosition<f32>,
    /// By base, the batter first.
    pub speeds: [Speed; 4],
    pub steal_odds: [f32; 4],
    /// By [`BuntKind`].
    pub botches: [f32; 2],
    pub balk: f32,
    pub wild_pitch: f32,
    /// For [`Umpire::loose_balls`](super::Umpire::loose_balls).
    pub loose_balls: [f32; 2],
    pub passed_ball: f32,
    pub double_play: f32,
    pub throws: Hand,
    pub pitcher_is_batting: bool,
    pub infield: Infield,
    pub tag_up: TagUp,
    /// Whether a ruling has read a rating or an order, or rolled a die.
    pub consulted: Cell<bool>,
}

impl<D> FixedContext<D> {
    /// Average fielders who never err, and average runners.
    pub fn new(dice: D) -> FixedContext<D> {
        FixedContext {
            dice,
            defence: ByPosition::new(|_| Defence::Average),
            top_arms: ByPosition::new(|_| false),
            errors: ByPosition::new(|_| 0.0),
            speeds: [Speed::Average; 4],
            steal_odds: [1.0; 4],
            botches: [0.0; 2],
            balk: 0.0,
            wild_pitch: 0.0,
            loose_balls: [0.0; 2],
            passed_ball: 0.0,
            double_play: 1.0,
            throws: Hand::Right,
            pitcher_is_batting: false,
            infield: Infield::Back,
            tag_up: TagUp::Automatic,
            consulted: Cell::new(false),
        }
    }

    fn answer<T>(&self, value: T) -> T {
        self.consulted.set(true);
        value
    }
}

impl<D: Dice> Dice for FixedContext<D> {
    fn roll(&mut self, chart: &'static str) -> Roll {
        self.consulted.set(true);
        self.dice.roll(chart)
    }

    fn check(&mut self, what: &'static str, chance: f32) -> bool {
        self.consulted.set(true);
        self.dice.check(what, chance)
    }
}

impl<D: Dice> PlayContext for FixedContext<D> {
    fn defence(&self, at: Position) -> Defence {
        self.answer(self.defence[at])
    }

    fn has_top_arm(&self, at: Position) -> bool {
        self.answer(self.top_arms[at])
    }

    fn speed(&self, on: Base) -> Speed {
        self.answer(self.speeds[on as usize])
    }

    fn skill(&self, skill: Skill) -> f32 {
        self.answer(match skill {
            Skill::Balk => self.balk,
            Skill::WildPitch => self.wild_pitch,
            Skill::PassedBall => self.passed_ball,
            Skill::Error(at) => self.errors[at],
            Skill::DoublePlay => self.double_play,
            Skill::StealOdds(on) => self.steal_odds[on as usize],
            Skill::Botch(kind) => self.botches[kind as usize],
        })
    }

    fn throws(&self) -> Hand {
        self.answer(self.throws)
    }

    fn pitcher_is_batting(&self) -> bool {
        self.answer(self.pitcher_is_batting)
    }

    fn infield(&self) -> Infield {
        self.answer(self.infield)
    }

    fn tag_up(&self) -> TagUp {
        self.answer(self.tag_up)
    }
}
