//! The short way through a batter's turn, past whatever a glance at the dice rules out.
//!
//! It decides nothing itself: a game whose dice are shown never takes it, and a test checks that
//! such games come out the same.

use super::Watcher;
use super::field::LiveField;
use super::half::Half;
use crate::baseball::{Call, Infield};
use crate::manager::Impulses;
use crate::plate::{AtBat, Hazard};

impl<W: Watcher> Half<'_, '_, W> {
    /// Plays until the batter's turn ends or a runner's play restarts it.
    #[inline(always)]
    pub fn turn(&mut self) {
        let impulses = self.impulses();
        if self.watcher.wants_dice() || impulses.any() || self.fielding.hook_is_near() {
            return self.managed_turn(impulses);
        }
        match self.hazard() {
            Some(hazard) => self.hazardous_turn(Some(hazard), Infield::Back),
            None => self.plain_swing(Infield::Back),
        }
    }

    #[inline(never)]
    fn managed_turn(&mut self, impulses: Impulses) {
        match self.ask_the_managers(impulses) {
            (Call::SwingAway, infield) if !self.watcher.wants_dice() => {
                let hazard = self.hazard();
                self.hazardous_turn(hazard, infield)
            }
            (call, infield) => self.turn_in_full(call, infield),
        }
    }

    #[inline(never)]
    fn hazardous_turn(&mut self, hazard: Option<Hazard>, infield: Infield) {
        if hazard.is_some_and(|hazard| self.may_come_to_pass(hazard)) {
            self.swing(Call::SwingAway, infield);
        } else {
            self.plain_swing(infield);
        }
    }

    /// What the First Roll signals, unless its check is sure to fail.
    #[inline(always)]
    fn hazard(&mut self) -> Option<Hazard> {
        let (umpire, due_up, ceilings) =
            (&self.engine.umpire, &self.batting.due_up, &mut self.fielding.ceilings);
        let first = due_up.dice.first();
        let hazard =
            umpire.hazards.of(umpire.charts.first_roll.signal(first.roll()), self.scorer.state);
        [ceilings[Hazard::DoublePlay], ceilings[Hazard::ExtraDoublePlay]] =
            due_up.stance.double_plays;
        ceilings[hazard].covers(first.fraction()).then_some(hazard)
    }

    #[inline(always)]
    fn plain_swing(&mut self, infield: Infield) {
        let (due_up, umpire) = (&self.batting.due_up, &self.engine.umpire);
        let Some((gist, play)) = umpire.routine.play(self.scorer.state, self.bats(), due_up.line)
        else {
            return self.rule_on(infield);
        };
        self.batting.call_up_the_next();
        self.record(gist, play);
    }

    /// An error's ceiling is for the worst fielder and the hardest ball, and often both are known.
    #[inline]
    fn may_come_to_pass(&self, hazard: Hazard) -> bool {
        let (umpire, due_up) = (&self.engine.umpire, &self.batting.due_up);
        match umpire.routine.play(self.scorer.state, self.bats(), due_up.line) {
            Some((_, play)) if hazard == Hazard::Error => play.fielder.is_some_and(|at| {
                let chance =
                    umpire.error_exposure(play) * self.fielding.fielder(at).error_chance(at);
                due_up.dice.first().fraction().unit() < chance
            }),
            _ => true,
        }
    }

    #[inline(never)]
    fn rule_on(&mut self, infield: Infield) {
        let (umpire, due_up) = (&self.engine.umpire, &self.batting.due_up);
        let (at_bat, more) =
            (AtBat::plain(self.scorer.state, self.bats(), due_up.line), due_up.dice.more());
        self.batting.call_up_the_next();
        let play = umpire.ruling(&at_bat, &mut LiveField::new(self, more, infield));
        self.record(&play.gist, &play);
    }
}
