//! The fast path through a batter's turn. It skips the managers and the First Roll when the dice
//! rule out any call or rare event, which is on about four plate appearances in five.
//!
//! It decides nothing itself. A game whose dice are shown takes every step in `turn.rs`, and
//! `tests/two_paths.rs` checks that such games come out the same.

use super::context::LiveContext;
use super::half::Half;
use super::watcher::Watcher;
use crate::baseball::{Call, Infield, Position};
use crate::manager::TriggeredTactics;
use crate::plate::{AtBat, OutcomeCode, RareEvent, Ruling};

impl<'h, W: Watcher> Half<'h, '_, W> {
    /// Plays until the batter's turn ends or a runner's play restarts it.
    #[inline(always)]
    pub fn turn(&mut self) {
        if self.runners_may_move && self.move_the_runners() {
            return;
        }
        let triggered = self.triggered();
        if self.watcher.luck().is_some() {
            return self.measured_turn(triggered);
        }
        let mut infield = Infield::Back;
        if self.watcher.wants_dice()
            || triggered.any()
            || self.fielding.hook_is_near(self.scorer.state)
        {
            let Some(depth) = self.managed_turn(triggered) else { return };
            infield = depth;
        }
        self.swing_away(infield);
    }

    /// Plays the turn in full if it must. Otherwise the batter is to swing away, and it gives the infield's depth.
    #[inline(never)]
    fn managed_turn(&mut self, triggered: TriggeredTactics) -> Option<Infield> {
        let (call, infield) = self.ask_the_managers(triggered);
        if call == Call::SwingAway && !self.watcher.wants_dice() {
            return Some(infield);
        }
        self.turn_in_full(call, infield);
        None
    }

    #[inline(always)]
    pub fn swing_away(&mut self, infield: Infield) {
        let umpire = &self.engine.umpire;
        let code = self.as_fielded(self.batting.due_up.code(umpire, self.scorer.state));
        if self.rare_event().is_some_and(|rare_event| self.may_be_confirmed(rare_event, code)) {
            return self.swing(infield);
        }
        let ruling;
        let (summary, play) = match umpire.routine.play(self.scorer.state, self.bats(), code) {
            Some(routine) => routine,
            None => {
                ruling = self.rule_on_swing(code, infield);
                ruling.parts()
            }
        };
        self.batting.read_next_batter();
        self.record(summary, play);
    }

    /// What the First Roll signals, unless its check is sure to fail.
    #[inline(always)]
    fn rare_event(&self) -> Option<RareEvent> {
        let (umpire, due_up, bounds) =
            (&self.engine.umpire, &self.batting.due_up, &self.fielding.bounds);
        let first = due_up.dice.first();
        let rare_event =
            umpire.rare_events.of(umpire.charts.first_roll.signal(first.roll()), self.scorer.state);
        bounds[rare_event].covers(first.fraction()).then_some(rare_event)
    }

    /// The bound on an error is for the worst fielder and the hardest ball. For a routine play both are
    /// known, so its own chance is used.
    #[inline(never)]
    fn may_be_confirmed(&self, rare_event: RareEvent, code: OutcomeCode) -> bool {
        let (routine, due_up) = (&self.engine.umpire.routine, &self.batting.due_up);
        if matches!(rare_event, RareEvent::DoublePlay | RareEvent::ExtraDoublePlay) {
            return due_up.dice.first().fraction().unit()
                < self.engine.umpire.chance(rare_event, |_| self.double_plays());
        } else if rare_event != RareEvent::Error {
            return true;
        }
        routine.error_exposure(self.scorer.state, self.bats(), code).is_none_or(
            |(fielder, exposure)| {
                // Where there is no fielder there is no exposure either.
                let at = fielder.unwrap_or(Position::Pitcher);
                due_up.dice.first().fraction().unit()
                    < exposure * self.fielding.fielder(at).error_chance(at)
            },
        )
    }

    #[inline(never)]
    fn rule_on_swing(&mut self, code: OutcomeCode, infield: Infield) -> Ruling<'h> {
        let (umpire, due_up) = (&self.engine.umpire, &self.batting.due_up);
        let (at_bat, more) =
            (AtBat::plain(self.scorer.state, self.bats(), code), due_up.dice.more());
        umpire.ruling(&at_bat, &mut LiveContext::new(self, more, infield))
    }
}
