//! The batter who is due up, with his dice already read against the pitcher.
//!
//! Reading them takes longer than anything else in a turn, so it is begun a batter ahead.

use crate::baseball::Hand;
use crate::dice::{PlateDice, PlateStream};
use crate::manager::{Card, Stance};
use crate::plate::{Environment, Limits, Line, Weights};

pub struct DueUp<'a> {
    /// He keeps them if the inning ends on the bases.
    pub dice: PlateDice,
    pub stance: &'a Stance,
    pub line: Line,
    stream: PlateStream,
    limits: Limits,
    environment: &'a Environment,
    pitcher: &'a Card,
    throws: Hand,
    tires_at: u16,
    /// The pitcher's weights as he now is, in this park.
    pitching: Weights,
    /// For how many more batters those hold, and how many he will then have faced.
    holds_for: u16,
    faced_by_then: u16,
}

impl<'a> DueUp<'a> {
    #[inline(always)]
    pub fn new(
        mut stream: PlateStream,
        limits: Limits,
        environment: &'a Environment,
        batter: &'a Card,
        (pitcher, tires_at): (&'a Card, u16),
    ) -> DueUp<'a> {
        let (weights, holds_for) = environment.weights(0, tires_at);
        let (dice, stance) = (stream.draw(), batter.against(pitcher.throws));
        let pitching = pitcher.pitching * weights;
        DueUp {
            dice,
            stance,
            line: (stance.batting * pitching).read(&limits, &dice),
            stream,
            limits,
            environment,
            pitcher,
            throws: pitcher.throws,
            tires_at,
            pitching,
            holds_for,
            faced_by_then: holds_for,
        }
    }

    #[inline(always)]
    pub fn matchup(&self) -> Weights {
        self.stance.batting * self.pitching
    }

    /// Calls up the next man, with new dice.
    #[inline(always)]
    pub fn next(&mut self, batter: &'a Card) {
        self.holds_for -= 1;
        if self.holds_for == 0 {
            self.wear_on();
        }
        self.dice = self.stream.draw();
        self.step_in(batter);
    }

    /// Reads the same dice again, after a change of batter, pitcher or First Roll.
    #[inline(always)]
    pub fn step_in(&mut self, batter: &'a Card) {
        self.stance = batter.against(self.throws);
        self.line = self.matchup().read(&self.limits, &self.dice);
    }

    #[inline(always)]
    pub fn face(&mut self, batter: &'a Card, pitcher: &'a Card, tires_at: u16) {
        (self.pitcher, self.throws, self.tires_at) = (pitcher, pitcher.throws, tires_at);
        self.faced_by_then = 0;
        self.wear_on();
        self.step_in(batter);
    }

    #[inline(always)]
    fn wear_on(&mut self) {
        let (weights, holds_for) = self.environment.weights(self.faced_by_then, self.tires_at);
        (self.pitching, self.holds_for) = (self.pitcher.pitching * weights, holds_for);
        self.faced_by_then = self.faced_by_then.saturating_add(holds_for);
    }
}
