//! The game as a ruling sees it.

use std::fmt;

use super::half::Half;
use super::watcher::{Note, Watcher};
use crate::baseball::{
    Base, Defence, FineRoll, Hand, Infield, MoreDice, Position, Roll, Speed, TagUp,
};
use crate::plate::{Dice, PlayContext, Skill};

pub struct LiveContext<'f, 'h, 'a, W: Watcher> {
    half: &'f mut Half<'h, 'a, W>,
    pub more: MoreDice,
    /// The fraction of the First Roll, which settles its "possible" event.
    first_roll: Option<FineRoll>,
    infield: Infield,
}

impl<'f, 'h, 'a, W: Watcher> LiveContext<'f, 'h, 'a, W> {
    #[inline]
    pub fn new(half: &'f mut Half<'h, 'a, W>, more: MoreDice, infield: Infield) -> Self {
        LiveContext { half, more, first_roll: None, infield }
    }

    #[inline]
    pub fn after(self, first_roll: FineRoll) -> Self {
        LiveContext { first_roll: Some(first_roll.fraction()), ..self }
    }

    pub fn announce(&mut self, note: Note) {
        self.half.watcher.note(|| note);
    }

    #[inline]
    fn settle(&mut self, what: &'static str, chance: f32, roll: FineRoll) -> bool {
        let passes = roll.unit() < chance;
        if self.half.watcher.wants_dice() && chance > 0.0 && chance < 1.0 {
            let answer = if passes { "yes" } else { "no" };
            self.cite(
                "Check",
                format_args!(
                    "{}: {:.3} against {chance:.3}, {answer}",
                    what.replace('_', " "),
                    roll.unit()
                ),
            );
        }
        passes
    }
}

impl<W: Watcher> Dice for LiveContext<'_, '_, '_, W> {
    fn roll(&mut self, chart: &'static str) -> Roll {
        let roll = self.more.roll().roll();
        self.cite(chart, format_args!("rolls {roll}"));
        roll
    }

    #[inline]
    fn check(&mut self, what: &'static str, chance: f32) -> bool {
        let roll = self.more.roll();
        self.settle(what, chance, roll)
    }

    #[inline]
    fn confirm(&mut self, what: &'static str, chance: f32) -> bool {
        let roll = self.first_roll.take().unwrap_or_else(|| self.more.roll());
        self.settle(what, chance, roll)
    }

    #[inline]
    fn is_watched(&self) -> bool {
        self.half.watcher.wants_dice()
    }

    #[inline]
    fn cite(&mut self, chart: &'static str, line: fmt::Arguments<'_>) {
        if self.half.watcher.wants_dice() {
            self.half.watcher.note(|| Note::Dice(format!("{chart}: {line}")));
        }
    }
}

impl<W: Watcher> PlayContext for LiveContext<'_, '_, '_, W> {
    #[inline]
    fn defence(&self, at: Position) -> Defence {
        self.half.fielding.fielder(at).defence(at)
    }

    #[inline]
    fn has_top_arm(&self, at: Position) -> bool {
        self.half.fielding.fielder(at).top_arm
    }

    #[inline]
    fn speed(&self, on: Base) -> Speed {
        self.half.runner(on).speed
    }

    #[inline]
    fn skill(&self, skill: Skill) -> f32 {
        let fielding = &self.half.fielding;
        match skill {
            Skill::Balk => fielding.pitcher.balk,
            Skill::WildPitch => fielding.pitcher.wild_pitch,
            Skill::PassedBall => fielding.fielder(Position::Catcher).passed_ball,
            Skill::Error(at) => fielding.fielder(at).error_chance(at),
            Skill::DoublePlay => self.half.double_plays(),
            Skill::Botch(kind) => self.half.batting.botch_chance(kind),
            Skill::StealOdds(on) => self.half.runner(on).steal_odds_on(
                on,
                fielding.pitcher,
                fielding.fielder(Position::Catcher),
            ),
        }
    }

    fn throws(&self) -> Hand {
        self.half.fielding.pitcher.throws
    }

    fn pitcher_is_batting(&self) -> bool {
        self.half.batting.pitcher_is_due_up()
    }

    fn infield(&self) -> Infield {
        self.infield
    }

    #[inline]
    fn tag_up(&self) -> TagUp {
        self.half.batting.club.tag_up(&self.half.situation())
    }
}
