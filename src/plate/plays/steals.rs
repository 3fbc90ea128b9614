//! Stolen bases, which have no chart.

use super::cover::cover_against;
use crate::baseball::{Base, BaseOut, Bases, Event, Hand, Play, Position};
use crate::plate::Umpire;
use crate::plate::context::{PlayContext, Skill};
use crate::plate::playbook::Playbook;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attempt {
    Caught,
    Safe,
    WildThrow,
}

impl Attempt {
    const ALL: [Attempt; 3] = [Attempt::Caught, Attempt::Safe, Attempt::WildThrow];
}

/// By the attempt's result and the batter's hand.
#[derive(Clone, Debug)]
pub struct Steals(Playbook<{ 3 * 2 }>);

impl Steals {
    pub fn new() -> Steals {
        Steals(Playbook::new(|state, case| {
            let mut play = Play::new(Event::Steal, state);
            run(&mut play, Attempt::ALL[case / 2], [Hand::Left, Hand::Right][case % 2]);
            Some(play)
        }))
    }
}

impl Umpire {
    /// The chance that a runner with these odds of stealing second is safe from this base.
    pub fn steal_chance(&self, from: Base, odds: f32) -> f32 {
        let odds =
            if from == Base::Second { odds * self.model.steals.third_base.get() } else { odds };
        odds / (1.0 + odds)
    }

    /// The lead runner with an open base goes, and one behind him follows.
    ///
    /// `jump` multiplies his odds, and is 1 at one of his best moments.
    #[inline]
    pub fn steal(
        &self,
        state: BaseOut,
        jump: f32,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> Play {
        let result = self.attempt(state, jump, context);
        self.steals.0.ruling(state, 2 * result as usize + bats as usize).play()
    }

    /// With no jump, as when the batter misses on a hit and run.
    pub fn steal_without_a_jump(
        &self,
        play: &mut Play,
        bats: Hand,
        context: &mut impl PlayContext,
    ) {
        let jump = self.model.steals.without_a_jump.get();
        run(play, self.attempt(play.before, jump, context), bats);
    }

    /// After a pick-off, a fast runner behind the victim tries for the base that has come open.
    pub fn runner_goes(
        &self,
        pick_off: &Play,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> Option<Play> {
        let victim = pick_off.putouts().next().filter(|_| pick_off.event == Event::PickOff)?.runner;
        let runner = pick_off.after.bases().lead_runner_with_room()?;
        (runner < victim && context.speed(runner).is_fast()).then(|| {
            let mut play = Play::new(Event::RunnerGoes, pick_off.after);
            self.steal_without_a_jump(&mut play, bats, context);
            Play { stealing: Bases::EMPTY, ..play }.settled()
        })
    }

    #[inline]
    fn attempt(&self, state: BaseOut, jump: f32, context: &mut impl PlayContext) -> Attempt {
        let lead = state.bases().lead_runner_with_room().unwrap_or(Base::First);
        let chance = self.steal_chance(lead, jump * context.skill(Skill::StealOdds(lead)));
        let safe = context.check("steal", chance);
        let wild =
            self.model.errors.throw_on_steal.get() * context.skill(Skill::Error(Position::Catcher));
        Attempt::ALL[usize::from(safe)
            + usize::from(context.check("throwing error", f32::from(safe) * wild))]
    }
}

fn run(play: &mut Play, result: Attempt, bats: Hand) {
    let bases = play.before.bases();
    let Some(lead) = bases.lead_runner_with_room() else { return };
    let (target, catcher) = (lead.ahead(1), Position::Catcher);
    let movers = || bases.runners().filter(|&runner| runner <= lead);
    if result == Attempt::Caught {
        // Rule 9.07(d): when one runner is thrown out, no other has a steal.
        play.stealing = Bases::EMPTY.with(lead);
        play.retire(lead, target, catcher, cover_against(target, bats));
        if !play.ends_inning() {
            movers().skip(1).for_each(|runner| play.send(runner, runner.ahead(1)));
        }
        return;
    }
    for runner in movers() {
        play.send(runner, runner.ahead(1));
        play.stealing = play.stealing.with(runner);
    }
    if result == Attempt::WildThrow {
        (play.errorless, play.error) = (Some(play.fates), Some(catcher));
        for runner in bases.runners() {
            play.send(runner, runner.ahead(1 + u8::from(runner <= lead)));
        }
    }
}
