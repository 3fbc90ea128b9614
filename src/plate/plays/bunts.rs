//! The sacrifice bunt and the squeeze.

use crate::baseball::{
    Ball, Base, BaseOut, BuntKind, Event, Infield, Keyword, Play, Roll, Squeeze,
};
use crate::plate::Umpire;
use crate::plate::at_bat::strikeout;
use crate::plate::context::{PlayContext, Skill};
use crate::rules::{BuntCharts, BuntFailure, BuntTry, SqueezeResult, Throw};

impl Umpire {
    /// `None` if he fouls twice and gives up, so that a normal plate appearance follows.
    ///
    /// Only a pitcher takes the third try.
    pub fn bunt(&self, state: BaseOut, context: &mut impl PlayContext) -> Option<Play> {
        let lead = state.bases().lead_runner_with_room()?;
        if self.is_botched(BuntKind::Sacrifice, context) {
            return Some(self.failed_bunt(state, lead, context.roll("Sacrifice Bunt")).settled());
        }
        let speed = context.speed(lead).into();
        let tries = BuntCharts::TRIES - usize::from(!context.pitcher_is_batting());
        for fouls in 0..tries {
            let roll = context.roll("Sacrifice Bunt");
            let (result, play) = match self.charts.bunt.attempt(fouls, speed, roll) {
                BuntTry::Foul if fouls + 1 < BuntCharts::TRIES => ("foul ball", None),
                BuntTry::Foul => ("foul ball", Some(strikeout(state))),
                BuntTry::Success(throw) => {
                    ("successful", Some(self.sacrifice(state, lead, throw, roll, context)))
                }
                BuntTry::Failure => ("failure", Some(self.failed_bunt(state, lead, roll))),
            };
            context.cite(
                "Sacrifice Bunt",
                format_args!("try {}, {} lead runner: {result}", fouls + 1, speed.word()),
            );
            if let Some(play) = play {
                return Some(play.settled());
            }
        }
        None
    }

    /// By the batter's lack of skill, or by a defence that expected it.
    fn is_botched(&self, kind: BuntKind, context: &mut impl PlayContext) -> bool {
        self.house.bunts().is_some()
            && context.check("bunt botched", context.skill(Skill::Botch(kind)))
    }

    fn sacrifice(
        &self,
        state: BaseOut,
        lead: Base,
        throw: Throw,
        roll: Roll,
        context: &mut impl PlayContext,
    ) -> Play {
        let beaten_out = match self.house.bunts() {
            Some(rule) if !context.pitcher_is_batting() => {
                context.check("bunt beaten out", rule.beaten_out.get())
            }
            _ => roll.white() == 6 && roll.is_doubles(),
        };
        let mut play = bunted(
            if beaten_out { Event::Single } else { Event::SacrificeBunt },
            state,
            lead,
            throw,
        );
        if !beaten_out {
            play.retire(Base::Plate, Base::First, throw.from, throw.to);
        }
        play
    }

    fn failed_bunt(&self, state: BaseOut, lead: Base, roll: Roll) -> Play {
        let row = self.charts.bunt.failure(roll.green());
        if roll.is_doubles() {
            // Rule 9.08(b): the bunt would have been a failure, so it is no sacrifice.
            let mut play = Play::batted(Event::ReachedOnError, state, Ball::Bunt, row.error_by);
            play.errorless =
                Some(self.failure(state, lead, row.result(lead), true).settled().fates);
            play.error = Some(row.error_by);
            play.send(Base::Plate, Base::First);
            for (place, runner) in state.bases().runners().enumerate() {
                let bases = match (place, state.bases().count()) {
                    (_, 1) => row.lone_runner_bases,
                    (0, _) => row.lead_runner_bases,
                    _ => row.trailing_runner_bases,
                };
                play.send(runner, runner.ahead(bases));
            }
            return play;
        }
        self.failure(state, lead, row.result(lead), false)
    }

    /// With `one_out_only`, no double play is assumed (Rule 9.12(d)(3)).
    fn failure(
        &self,
        state: BaseOut,
        lead: Base,
        failure: BuntFailure,
        one_out_only: bool,
    ) -> Play {
        match failure {
            BuntFailure::Strikeout => strikeout(state),
            BuntFailure::LeadRunnerOut(throw) => {
                let event =
                    if state.bases().is_forced(lead) { Event::Out } else { Event::FieldersChoice };
                // The chart moves all the others up, and so a man on third too.
                let mut play = bunted(event, state, Base::Third, throw);
                play.retire(lead, lead.ahead(1), throw.from, throw.to);
                play
            }
            BuntFailure::FoulOut(fielder) => {
                let mut play = Play::batted(Event::Out, state, Ball::FoulPop, fielder);
                play.catch(fielder);
                play
            }
            BuntFailure::PopOutDoublePlay(throw) => {
                popped(state, (!one_out_only).then_some(lead), throw)
            }
        }
    }

    /// Needs a runner on third and under two out.
    pub fn squeeze(
        &self,
        state: BaseOut,
        squeeze: Squeeze,
        context: &mut impl PlayContext,
    ) -> Play {
        let infield_in = context.infield() != Infield::Back;
        let is_botched = self.is_botched(BuntKind::Squeeze, context);
        let (chart, roll) = (&self.charts.squeeze, context.roll("Squeeze Play"));
        let failure = is_botched.then(|| chart.failure(infield_in, squeeze, roll)).flatten();
        let cell = failure.unwrap_or(chart.cell(infield_in, squeeze, roll));
        let depth = if infield_in { "in" } else { "back" };
        context.cite(
            "Squeeze Play",
            format_args!("{}, infield {depth}: {}", squeeze.word(), cell.result.word()),
        );
        let Throw { from, to } = cell.throw;
        let mut play = bunted(Event::SacrificeBunt, state, Base::Third, cell.throw);
        let forced = state.bases().is_forced(Base::Third);
        match cell.result {
            SqueezeResult::EveryoneSafe => {}
            SqueezeResult::RunnerSafe => play.retire(Base::Plate, Base::First, from, to),
            SqueezeResult::RunnerOut | SqueezeResult::DoublePlay => {
                play.event = if forced { Event::Out } else { Event::FieldersChoice };
                play.retire(Base::Third, Base::Home, from, to);
                if cell.result == SqueezeResult::DoublePlay {
                    play.event = Event::Out;
                    play.retire(Base::Plate, Base::First, to, cell.relay_to);
                }
            }
            SqueezeResult::PopOutDoublePlay => play = popped(state, Some(Base::Third), cell.throw),
            SqueezeResult::RunnerHolds if state.bases().has(Base::First) => play = strikeout(state),
            SqueezeResult::RunnerHolds => {
                play = Play::batted(Event::Out, state, Ball::Bunt, from);
                play.retire(Base::Plate, Base::First, from, to);
            }
        }
        play.settled()
    }
}

/// A bunt on the ground: the batter runs, and so does everyone as far as the lead runner.
fn bunted(event: Event, state: BaseOut, lead: Base, throw: Throw) -> Play {
    let mut play = Play::batted(event, state, Ball::Bunt, throw.from);
    play.send(Base::Plate, Base::First);
    state
        .bases()
        .runners()
        .filter(|&runner| runner <= lead)
        .for_each(|runner| play.send(runner, runner.ahead(1)));
    play
}

fn popped(state: BaseOut, doubled_off: Option<Base>, throw: Throw) -> Play {
    let mut play = Play::batted(Event::Out, state, Ball::BuntPop, throw.from);
    play.catch(throw.from);
    if let Some(runner) = doubled_off {
        play.retire(runner, runner, throw.from, throw.to);
    }
    play
}
