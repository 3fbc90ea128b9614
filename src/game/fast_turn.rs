//! The fast path through a batter's turn. It skips the managers and the First Roll when the dice
//! rule out any call or rare event, which is on about four plate appearances in five.
//!
//! It decides nothing itself. A game whose dice are shown takes every step in `turn.rs`, and
//! `two_paths_test.rs` checks that such games come out the same.

use super::Watcher;
use super::context::LiveContext;
use super::half::Half;
use crate::baseball::{Call, Infield};
use crate::manager::TriggeredTactics;
use crate::plate::{AtBat, RareEvent};

impl<W: Watcher> Half<'_, '_, W> {
    /// Plays until the batter's turn ends or a runner's play restarts it.
    #[inline(always)]
    pub fn turn(&mut self) {
        let triggered = self.triggered();
        if self.watcher.luck().is_some() {
            return self.measured_turn(triggered);
        }
        if self.watcher.wants_dice() || triggered.any() || self.fielding.hook_is_near() {
            return self.managed_turn(triggered);
        }
        match self.rare_event() {
            Some(rare_event) => self.turn_with_rare_event(Some(rare_event), Infield::Back),
            None => self.fast_swing(Infield::Back),
        }
    }

    #[inline(never)]
    fn managed_turn(&mut self, triggered: TriggeredTactics) {
        match self.ask_the_managers(triggered) {
            (Call::SwingAway, infield) if !self.watcher.wants_dice() => self.swing_away(infield),
            (call, infield) => self.turn_in_full(call, infield),
        }
    }

    #[inline(always)]
    pub fn swing_away(&mut self, infield: Infield) {
        let rare_event = self.rare_event();
        self.turn_with_rare_event(rare_event, infield)
    }

    #[inline(never)]
    fn turn_with_rare_event(&mut self, rare_event: Option<RareEvent>, infield: Infield) {
        if rare_event.is_some_and(|rare_event| self.may_be_confirmed(rare_event)) {
            self.swing(infield);
        } else {
            self.fast_swing(infield);
        }
    }

    /// What the First Roll signals, unless its check is sure to fail.
    #[inline(always)]
    fn rare_event(&mut self) -> Option<RareEvent> {
        let (umpire, due_up, bounds) =
            (&self.engine.umpire, &self.batting.due_up, &mut self.fielding.bounds);
        let first = due_up.dice.first();
        let rare_event =
            umpire.rare_events.of(umpire.charts.first_roll.signal(first.roll()), self.scorer.state);
        [bounds[RareEvent::DoublePlay], bounds[RareEvent::ExtraDoublePlay]] =
            due_up.split.double_play_bounds;
        bounds[rare_event].covers(first.fraction()).then_some(rare_event)
    }

    #[inline(always)]
    fn fast_swing(&mut self, infield: Infield) {
        let (due_up, umpire) = (&self.batting.due_up, &self.engine.umpire);
        let Some((summary, play)) =
            umpire.routine.play(self.scorer.state, self.bats(), due_up.code)
        else {
            return self.rule_on_swing(infield);
        };
        self.batting.read_next_batter();
        self.record(summary, play);
    }

    /// The bound on an error is for the worst fielder and the hardest ball. For a routine play both are
    /// known, so its own chance is used.
    #[inline]
    fn may_be_confirmed(&self, rare_event: RareEvent) -> bool {
        let (umpire, due_up) = (&self.engine.umpire, &self.batting.due_up);
        match umpire.routine.play(self.scorer.state, self.bats(), due_up.code) {
            Some((_, play)) if rare_event == RareEvent::Error => play.fielder.is_some_and(|at| {
                let chance =
                    umpire.error_exposure(play) * self.fielding.fielder(at).error_chance(at);
                due_up.dice.first().fraction().unit() < chance
            }),
            _ => true,
        }
    }

    #[inline(never)]
    fn rule_on_swing(&mut self, infield: Infield) {
        let (umpire, due_up) = (&self.engine.umpire, &self.batting.due_up);
        let (at_bat, more) =
            (AtBat::plain(self.scorer.state, self.bats(), due_up.code), due_up.dice.more());
        self.batting.read_next_batter();
        let play = umpire.ruling(&at_bat, &mut LiveContext::new(self, more, infield));
        self.record(&play.summary, &play);
    }
}
