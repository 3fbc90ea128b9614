//! Asking both managers what they want before a pitch.

use super::half::Half;
use super::{Note, Watcher};
use crate::baseball::{Base, Call, Infield, Position};
use crate::expectancy::Batter;
use crate::manager::{Club, Confrontation, Glance, Impulse, Impulses, Tactic};

/// Past this many runs nobody calls a play, so that no strategy or chart can make an inning endless.
const MERCY: u16 = 99;

impl<'h, 'a: 'h, W: Watcher> Half<'h, 'a, W> {
    /// Substitutions, then the defence's calls, then the offence's.
    #[inline]
    pub fn ask_the_managers(&mut self, mut impulses: Impulses) -> (Call, Infield) {
        if self.fielding.hook_is_near() && self.consider_the_pitcher() {
            impulses = self.impulses_again();
        }
        if (impulses.has(Impulse::PinchHit) | impulses.has(Impulse::PinchRun))
            && self.consider_the_bench(impulses)
        {
            impulses = self.impulses_again();
        }
        if !impulses.any() | (self.batting.card.runs > MERCY) {
            return (Call::SwingAway, Infield::Back);
        }
        let glance = self.glance(impulses);
        let (call, infield) = if impulses.has(Impulse::Think) {
            self.think(impulses)
        } else if glance.walks_batter() {
            (Call::IntentionalWalk, Infield::Back)
        } else {
            (glance.call(self.batting.club), glance.infield())
        };
        if infield != Infield::Back {
            self.fielding.card.book[Tactic::InfieldIn.count()] += 1;
            self.watcher.note(|| Note::Infield(infield));
        }
        if call == Call::IntentionalWalk {
            self.fielding.card.book[Tactic::IntentionalWalk.count()] += 1;
        } else if let Some(tactic) = Club::tactic(call) {
            self.batting.card.book[tactic.count()] += 1;
            if call != Call::HitAndRun {
                self.watcher.note(|| Note::Call(call));
            }
        }
        (call, infield)
    }

    #[inline(never)]
    pub fn impulses_again(&self) -> Impulses {
        self.impulses()
    }

    #[inline(always)]
    fn glance(&self, impulses: Impulses) -> Glance {
        Glance {
            situation: self.situation(),
            pitcher_batting: self.batting.pitcher_is_due_up(),
            leanings: self.leanings(),
            whims: self.whims(),
            impulses,
        }
    }

    /// When either manager has rules of his own, or goes by win expectancy.
    #[inline(never)]
    fn think(&mut self, impulses: Impulses) -> (Call, Infield) {
        let at = self.confrontation(impulses);
        let (offence, defence) = (&mut *self.batting, &mut *self.fielding);
        if defence.club.walks_batter(&at, &mut defence.card.book.rules_fired) {
            return (Call::IntentionalWalk, Infield::Back);
        }
        let infield = defence.club.infield(&at, &mut defence.card.book.rules_fired);
        (offence.club.call(&at, infield, &mut offence.card.book.rules_fired), infield)
    }

    fn confrontation(&self, impulses: Impulses) -> Confrontation<'h> {
        let (bases, umpire) = (self.scorer.state.bases(), &self.engine.umpire);
        let base = bases.lead_runner_with_room().or_else(|| bases.runners().next());
        let runner = base.map(|base| self.runner(base));
        let odds = runner
            .map_or(0.0, |runner| runner.steal_odds_on(self.fielding.fielder(Position::Catcher)));
        let steal_chance =
            umpire.steal_chance(base.unwrap_or(Base::First), impulses.has(Impulse::Steal), odds);
        let optimal =
            self.batting.club.strategy.is_optimal() | self.fielding.club.strategy.is_optimal();
        let advice = self.engine.advisor.as_ref().filter(|_| optimal).map(|advisor| {
            let speed = runner.map(|runner| runner.speed).unwrap_or_default();
            (advisor, Batter::new(umpire, self.batting.due_up.matchup(), speed, steal_chance))
        });
        Confrontation {
            glance: self.glance(impulses),
            slot: self.batting.card.up(),
            batter: self.batting.batter(),
            pitcher_throws: self.fielding.pitcher.throws,
            runner,
            steal_chance,
            advice,
        }
    }
}
