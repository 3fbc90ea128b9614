//! Asking both managers what they want before a pitch.

use crate::baseball::{Base, BuntKind, Call, Infield, Position};
use crate::expectancy::Batter;
use crate::game::half::Half;
use crate::game::watcher::{Note, Watcher};
use crate::manager::{
    DecisionInputs, GameRolls, PitchCalls, RolledTactic, TriggeredTactics, by_habit,
};
use crate::strategy::Tactic;

/// Past this many runs nobody calls a play, so that no strategy or chart can make an inning endless.
const NO_CALLS_ABOVE: u16 = 99;

impl<'h, 'a: 'h, W: Watcher> Half<'h, 'a, W> {
    /// Substitutions, then the defence's calls, then the offence's.
    #[inline]
    pub fn ask_the_managers(&mut self, mut triggered: TriggeredTactics) -> (Call, Infield) {
        let has_managers = self.watcher.has_managers();
        if (self.fielding.hook_is_near(self.scorer.state) | has_managers)
            && self.consider_the_pitcher()
        {
            triggered = self.triggered_again();
        }
        if (triggered.has(RolledTactic::PinchHit)
            | triggered.has(RolledTactic::PinchRun)
            | has_managers)
            && self.consider_the_bench(triggered)
        {
            if has_managers {
                self.answer_the_bench();
            }
            triggered = self.triggered_again();
        }
        if !(triggered.any() | has_managers) | (self.batting.scorecard.runs > NO_CALLS_ABOVE) {
            return (Call::SwingAway, Infield::Back);
        }
        let usual = if has_managers && !triggered.any() {
            (Call::SwingAway, Infield::Back)
        } else if triggered.consults_strategy() {
            self.consult_strategies(triggered)
        } else {
            self.calls_by_habit(triggered).played()
        };
        let (call, infield) = if has_managers { self.ask_for_the_calls(usual) } else { usual };
        if self.batting.club.may_call_more & (!has_managers || triggered.any()) {
            self.count_extra_calls(call);
        }
        if infield != Infield::Back {
            self.fielding.scorecard.book[Tactic::InfieldIn.count()] += 1;
            self.watcher.note(|| Note::Infield(infield));
        }
        if call == Call::IntentionalWalk {
            self.fielding.scorecard.book[Tactic::IntentionalWalk.count()] += 1;
        } else if let Some(tactic) = Tactic::of(call) {
            self.batting.scorecard.book[tactic.count()] += 1;
            if call != Call::HitAndRun {
                self.watcher.note(|| Note::Call(call));
            }
        }
        (call, infield)
    }

    #[inline(never)]
    fn count_extra_calls(&mut self, call: Call) {
        let chance = self.engine.tendencies.usual_chance(RolledTactic::Bunt, &self.tactic_inputs());
        if self.tactic_rolls().passes(RolledTactic::Bunt, chance) {
            let usual = BuntKind::usual(self.scorer.state, self.batting.pitcher_is_due_up());
            self.batting.extra_calls.bunts[usual as usize] -= 1.0;
        }
        if let Some(kind) = BuntKind::of(call) {
            self.batting.extra_calls.bunts[kind as usize] += 1.0;
        }
        let chance =
            self.engine.tendencies.usual_chance(RolledTactic::HitAndRun, &self.tactic_inputs());
        let is_usual = self
            .tactic_rolls()
            .passes(RolledTactic::HitAndRun, chance * self.batting.club.hit_and_run_habit);
        self.batting.extra_calls.hit_and_runs +=
            f32::from(call == Call::HitAndRun) - f32::from(is_usual);
    }

    /// What multiplies the runner's odds if he is sent now.
    #[inline(never)]
    pub fn jump(&self) -> f32 {
        self.engine.tendencies.jump(&self.tactic_inputs(), self.tactic_rolls())
    }

    #[inline(never)]
    pub fn triggered_again(&self) -> TriggeredTactics {
        self.triggered()
    }

    #[inline(always)]
    fn calls_by_habit(&self, triggered: TriggeredTactics) -> PitchCalls {
        let chance = |tactic| self.engine.tendencies.chance(tactic, &self.tactic_inputs());
        let mut rolls = GameRolls { rolls: self.tactic_rolls(), triggered, chance };
        by_habit(&self.situation(), self.batting.pitcher_is_due_up(), self.batting.club, &mut rolls)
    }

    /// When either manager has rules of his own, or goes by win expectancy.
    #[inline(never)]
    fn consult_strategies(&mut self, triggered: TriggeredTactics) -> (Call, Infield) {
        let at = self.decision_inputs(triggered);
        let (offence, defence) = (&mut *self.batting, &mut *self.fielding);
        if defence.club.walks_batter(&at, &mut defence.scorecard.book.rules_fired) {
            return (Call::IntentionalWalk, Infield::Back);
        }
        let infield = defence.club.infield(&at, &mut defence.scorecard.book.rules_fired);
        (offence.club.call(&at, infield, &mut offence.scorecard.book.rules_fired), infield)
    }

    fn decision_inputs(&self, triggered: TriggeredTactics) -> DecisionInputs<'h> {
        let (bases, umpire) = (self.scorer.state.bases(), &self.engine.umpire);
        let base = bases.lead_runner_with_room().or_else(|| bases.runners().next());
        let runner = base.map(|base| self.runner(base));
        let odds = runner.map_or(0.0, |runner| {
            self.jump()
                * runner.steal_odds_on(
                    base.unwrap_or(Base::First),
                    self.fielding.pitcher,
                    self.fielding.fielder(Position::Catcher),
                )
        });
        let steal_chance = umpire.steal_chance(base.unwrap_or(Base::First), odds);
        let optimal =
            self.batting.club.strategy.is_optimal() | self.fielding.club.strategy.is_optimal();
        let advice = self.engine.advisor.as_ref().filter(|_| optimal).map(|advisor| {
            let speed = runner.map(|runner| runner.speed).unwrap_or_default();
            // These two are slow to work out, and of no use unless the call can be made.
            let state = self.scorer.state;
            let botches = BuntKind::BOTH.map(|kind| match bases.count() > 0 {
                true => self.batting.botch_chance(kind),
                false => 0.0,
            });
            let mut matchups = [self.batting.due_up.matchup(umpire, state); 2];
            if Call::HitAndRun.is_legal(state) {
                matchups[1] = self.batting.on_a_hit_and_run(umpire, matchups[0]);
            }
            (advisor, Batter::new(umpire, matchups, speed, steal_chance, botches))
        });
        DecisionInputs {
            situation: self.situation(),
            habit: self.calls_by_habit(triggered),
            pitcher_batting: self.batting.pitcher_is_due_up(),
            slot: self.batting.scorecard.up(),
            batter: self.batting.batter(),
            pitcher_throws: self.fielding.pitcher.throws,
            runner,
            steal_chance,
            advice,
        }
    }
}
