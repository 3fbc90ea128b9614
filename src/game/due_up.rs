//! The batter who is due up, with his dice already read against the pitcher.
//!
//! Reading them takes longer than anything else in a turn, so it is begun a batter ahead.

use crate::baseball::{BaseOut, Hand, PlateDice, PlateStream};
use crate::manager::{Card, PlatoonSplit};
use crate::plate::{Environment, OutcomeCode, PackedWeights, Reading, Umpire, Weights};

pub struct DueUp<'a> {
    /// He keeps them if the inning ends on the bases.
    pub dice: PlateDice,
    pub split: &'a PlatoonSplit,
    /// His walks wait for the last play to settle where the runners are.
    reading: Reading,
    stream: PlateStream,
    environment: &'a Environment,
    /// The pitcher's weights as he began.
    pitcher: PackedWeights,
    throws: Hand,
    tires_at: u16,
    batters: u16,
    /// The pitcher's weights as he now is, in this park.
    pitching: PackedWeights,
    /// For how many more batters those hold, and how many he will then have faced.
    holds_for: u16,
    faced_by_then: u16,
}

impl<'a> DueUp<'a> {
    /// Means nothing until [`Self::face`] is called. Any card will do to stand in.
    #[inline(always)]
    pub fn new(
        mut stream: PlateStream,
        environment: &'a Environment,
        stand_in: &'a Card,
        batters: u16,
    ) -> DueUp<'a> {
        DueUp {
            dice: stream.draw(),
            split: stand_in.against(Hand::Right),
            reading: Reading::default(),
            stream,
            environment,
            pitcher: stand_in.pitching,
            throws: Hand::Right,
            tires_at: 0,
            batters,
            pitching: stand_in.pitching,
            holds_for: 0,
            faced_by_then: 0,
        }
    }

    #[inline(always)]
    pub fn matchup(&self, umpire: &Umpire, state: BaseOut) -> Weights {
        Weights::from(self.split.batting * self.pitching) * umpire.with_runners(state)
    }

    /// As rolled, before the fielders have their say.
    #[inline(always)]
    pub fn code(&self, umpire: &Umpire, state: BaseOut) -> OutcomeCode {
        let mut reading = self.reading;
        reading.walk *= umpire.walk_factor(state);
        reading.code(umpire.limits)
    }

    /// Calls up the next man, with new dice.
    #[inline(always)]
    pub fn next(&mut self, batter: &'a Card) {
        self.holds_for -= 1;
        if self.holds_for == 0 {
            self.pitcher_reaches_next_stage();
        }
        self.dice = self.stream.draw();
        self.step_in(batter);
    }

    /// Reads the same dice again, after a change of batter or First Roll.
    #[inline(never)]
    pub fn read_again(&mut self, batter: &'a Card) {
        self.step_in(batter);
    }

    #[inline(always)]
    fn step_in(&mut self, batter: &'a Card) {
        self.split = batter.against(self.throws);
        self.reading = (self.split.batting * self.pitching).read(&self.dice);
    }

    #[inline(always)]
    pub fn face(&mut self, batter: &'a Card, pitcher: PackedWeights, throws: Hand, tires_at: u16) {
        (self.pitcher, self.throws, self.tires_at) = (pitcher, throws, tires_at);
        self.faced_by_then = 0;
        self.refresh_pitcher_weights();
        self.step_in(batter);
    }

    #[cold]
    #[inline(never)]
    fn pitcher_reaches_next_stage(&mut self) {
        self.refresh_pitcher_weights();
    }

    #[inline(always)]
    fn refresh_pitcher_weights(&mut self) {
        let (weights, holds_for) =
            self.environment.weights(self.faced_by_then, self.tires_at, self.batters);
        (self.pitching, self.holds_for) = (self.pitcher * weights, holds_for);
        self.faced_by_then = self.faced_by_then.saturating_add(holds_for);
    }
}
