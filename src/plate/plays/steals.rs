//! Stolen bases, which have no chart.

use super::steal_plays::double_steal;
use super::steal_plays::{Attempt, run};
use crate::baseball::Situation;
use crate::baseball::{Base, BaseOut, Bases, Event, Hand, Play, Position};
use crate::plate::Umpire;
use crate::plate::context::{PlayContext, Skill};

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
        if let Some(rule) = self.house.missing_plays()
            && state.bases() == Bases::CORNERS
            && context.check("both runners go", rule.steal_of_home.get())
        {
            return double_steal(
                state,
                bats,
                context.check("steal of home", rule.steal_of_home_works.get()),
            );
        }
        let result = self.attempt(state, jump, context);
        self.steals.0.ruling(state, 2 * result as usize + bats as usize).play()
    }

    /// The chance that the man on first is given second, because his run does not matter.
    pub fn indifference(&self, situation: &Situation) -> f32 {
        let (state, bases) = (situation.state, situation.state.bases());
        let is_ignored = situation.inning >= situation.innings
            && state.outs() == 2
            && bases.has(Base::First)
            && !bases.has(Base::Second)
            && -situation.lead > bases.count().into();
        self.house
            .missing_plays()
            .filter(|_| is_ignored)
            .map_or(0.0, |rule| rule.indifference.at(self.era))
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
