//! The short way through a batter's turn, past whatever a glance at the dice rules out.
//!
//! It decides nothing itself: a game whose dice are shown never takes it, and a test checks that
//! such games come out the same.

use super::Watcher;
use super::field::LiveField;
use super::half::Half;
use crate::baseball::{Call, Hand, Infield};
use crate::dice::MoreDice;
use crate::plate::{AtBat, Hazard, Line};

impl<W: Watcher> Half<'_, '_, W> {
    /// Plays until the batter's turn ends or a runner's play restarts it.
    #[inline(always)]
    pub fn turn(&mut self) {
        let (umpire, mut infield) = (&self.engine.umpire, Infield::Back);
        if self.watcher.wants_dice() || self.impulses().any() || self.fielding.hook_is_near() {
            let call;
            (call, infield) = self.ask_the_managers();
            if call != Call::SwingAway || self.watcher.wants_dice() {
                return self.turn_in_full(call, infield);
            }
        }
        let (due_up, state) = (&self.batting.due_up, self.scorer.state);
        let (dice, bats, line) = (due_up.dice, due_up.stance.bats, due_up.line);
        let signal = umpire.charts.first_roll.signal(dice.first().roll());
        let (hazard, ceilings) = (umpire.hazards.of(signal, state), &mut self.fielding.ceilings);
        [ceilings[Hazard::DoublePlay as usize], ceilings[Hazard::ExtraDoublePlay as usize]] =
            due_up.stance.double_plays;
        if ceilings[hazard as usize].covers(dice.first().fraction())
            && self.may_come_to_pass(hazard)
        {
            return self.swing(Call::SwingAway, infield);
        }
        let routine = umpire.routine.play(state, bats, line);
        self.batting.call_up_the_next();
        match routine {
            Some((gist, play)) => self.record(gist, play),
            None => self.rule_on(bats, line, dice.more(), infield),
        }
    }

    /// An error's ceiling is for the worst fielder and the hardest ball, and often both are known.
    #[inline(never)]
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
    fn rule_on(&mut self, bats: Hand, line: Line, more: MoreDice, infield: Infield) {
        let at_bat = AtBat::plain(self.scorer.state, bats, line);
        let play = self.engine.umpire.ruling(&at_bat, &mut LiveField::new(self, more, infield));
        self.record(&play.gist, &play);
    }
}
