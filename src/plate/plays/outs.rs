//! Rulings on outs in play: flies, pop-ups, grounders and double plays.

use super::cover::cover;
use super::hit_plays::outfield_hit;
use super::out_plays::triple_play;
use super::out_plays::{OnGrounder, caught_fly, force, tagging_runner};
use super::spray::Batted;
use crate::baseball::Hand;
use crate::baseball::{
    Ball, Base, BaseOut, Bases, Defence, Event, Infield, Keyword, Play, Position, Roll, TagUp,
};
use crate::plate::Umpire;
use crate::plate::at_bat::AtBat;
use crate::plate::context::PlayContext;
use crate::plate::first_roll::PendingEvent;
use crate::plate::playbook::Ruling;
use crate::rules::OutCell;
use crate::rules::{Contact, DrawnIn, OnContact, RunnerAction, RunnerResult};

impl Umpire {
    #[inline(never)]
    pub fn out_in_play(
        &self,
        at_bat: &AtBat,
        roll: Roll,
        context: &mut impl PlayContext,
    ) -> Ruling<'_> {
        let ball = match self.charts.second_roll.contact(roll) {
            contact @ (Contact::ShallowFly | Contact::DeepFly) => {
                if contact == Contact::DeepFly {
                    Ball::DeepFly
                } else {
                    Ball::ShallowFly
                }
            }
            _ if self.outfield_liners.has(roll, context) => {
                context.cite("House rule", format_args!("{roll} is a line drive to the outfield"));
                Ball::Liner
            }
            Contact::PopUp => return Ruling::Built(self.pop_up(at_bat, roll, context).settled()),
            Contact::GroundBall => return self.grounder(at_bat, roll, context),
        };
        self.fly(at_bat, ball, roll, context)
    }

    /// The chart's, unless the house rule names another.
    #[inline]
    pub(super) fn fielder(
        &self,
        ball: (Batted, Hand, Roll),
        printed: Position,
        context: &mut impl PlayContext,
    ) -> Position {
        self.spray.as_ref().map_or(printed, |spray| spray.fielder(ball, printed, context))
    }

    /// A line drive counts as deep.
    #[inline(always)]
    fn fly(
        &self,
        at_bat: &AtBat,
        ball: Ball,
        roll: Roll,
        context: &mut impl PlayContext,
    ) -> Ruling<'_> {
        let (state, deep) = (at_bat.state, ball != Ball::ShallowFly);
        let printed = self.charts.second_roll.outfielder(at_bat.bats, roll.green(), state.outs());
        let fielder = self.fielder((Batted::Fly, at_bat.bats, roll), printed, context);
        if at_bat.hit_and_run {
            let mut play = caught_fly(state, ball, fielder);
            let contact = if deep { OnContact::DeepFly } else { OnContact::ShallowFly };
            self.caught_running(&mut play, contact, fielder, context);
            return Ruling::Built(play.settled());
        }
        let tag = tagging_runner(state)
            .map_or(RunnerResult::Holds, |lead| self.tag_up(lead, deep, fielder, roll, context));
        self.outs.fly(state, ball, fielder, tag)
    }

    fn tag_up(
        &self,
        lead: Base,
        deep: bool,
        fielder: Position,
        roll: Roll,
        context: &mut impl PlayContext,
    ) -> RunnerResult {
        let goes = match context.tag_up() {
            TagUp::Go => true,
            TagUp::PlaySafe => deep && lead == Base::Third,
            TagUp::Automatic => {
                let anyone = self
                    .house
                    .tag_ups()
                    .filter(|_| deep)
                    .map_or(0.0, |rule| rule.second_goes.get());
                lead == Base::Third
                    || context.speed(lead).is_fast()
                    || context.check("tag-up: goes from second", anyone)
            }
        };
        if !goes {
            return RunnerResult::Holds;
        }
        let mut tag =
            self.charts.sacrifice_fly.result(deep, roll.white(), context.has_top_arm(fielder));
        context.cite(
            "Sacrifice Fly",
            format_args!("white die {}: runner {}", roll.white(), tag.word()),
        );
        let Some(rule) = self.house.tag_ups() else { return tag };
        let scores_anyway = self.model.flies.scores_anyway.get();
        if tag != RunnerResult::Safe
            && lead == Base::Third
            && context.check("tag-up: scores anyway", scores_anyway)
        {
            tag = RunnerResult::Safe;
        } else if tag == RunnerResult::Out
            && context.check("tag-up: holds instead", rule.hold_instead.get())
        {
            tag = RunnerResult::Holds;
        }
        let held = tag == RunnerResult::Safe
            && lead == Base::Third
            && context.check(
                "tag-up: the era holds him",
                1.0 - self.tagging / self.model.flies.liners_from.get(),
            );
        if held { RunnerResult::Holds } else { tag }
    }

    #[inline(never)]
    fn pop_up(&self, at_bat: &AtBat, roll: Roll, context: &mut impl PlayContext) -> Play {
        let (state, chart) = (at_bat.state, &self.charts.second_roll);
        let row = |green| chart.pop_up(at_bat.bats, green, state.outs());
        let batted = if roll.is_doubles() { Batted::InfieldLiner } else { Batted::PopUp };
        let fielder =
            self.fielder((batted, at_bat.bats, roll), row(roll.green()).throw.from, context);
        let (ball, contact) = match row_of(fielder, roll, row).foul {
            _ if roll.is_doubles() && fielder != Position::Catcher => {
                (Ball::Liner, OnContact::Liner)
            }
            true => (Ball::FoulPop, OnContact::FoulOut),
            false => (Ball::Pop, OnContact::PopUp),
        };
        if let Some(rule) = self.house.man_on_third()
            && matches!(ball, Ball::Pop | Ball::Liner)
            && fielder > Position::Catcher
            && state.third_can_score_on_an_out()
            && context.infield() == Infield::In
            && context.check("falls in", rule.pop_ups_fall_in.get())
        {
            return outfield_hit(
                state,
                1,
                Event::Single,
                chart.outfielder(at_bat.bats, roll.green(), state.outs()),
            );
        }
        let mut play = Play::batted(Event::Out, at_bat.state, ball, fielder);
        play.catch(fielder);
        if at_bat.hit_and_run {
            self.caught_running(&mut play, contact, fielder, context);
        } else if at_bat.pending == PendingEvent::LineOut && ball == Ball::Liner {
            let mut holder = fielder;
            for runner in at_bat.state.bases().runners().take(usize::from(2 - at_bat.state.outs()))
            {
                play.retire(runner, runner, holder, cover(runner, holder));
                holder = cover(runner, holder);
            }
        } else if let Some(rule) = self.house.missing_plays()
            && ball == Ball::Liner
            && state.bases().has(Base::First)
            && state.outs() < 2
            && context.check("doubled off", rule.doubled_off.get())
        {
            play.retire(Base::First, Base::First, fielder, Position::FirstBase);
        }
        play
    }

    /// A ball caught with the runners moving.
    #[cold]
    fn caught_running(
        &self,
        play: &mut Play,
        contact: OnContact,
        fielder: Position,
        context: &mut impl PlayContext,
    ) {
        let running = self.charts.hit_and_run.runners(contact);
        context.cite("Hit and Run", format_args!("{}: {}", contact.word(), running.word()));
        let doubled = running == RunnerAction::DoubledOff
            || (running == RunnerAction::DoubledOffByTopArm && context.has_top_arm(fielder));
        if let Some(lead) =
            play.before.bases().runners().next().filter(|_| doubled && !play.ends_inning())
        {
            play.retire(lead, lead, fielder, cover(lead, fielder));
        }
    }

    fn grounder(&self, at_bat: &AtBat, roll: Roll, context: &mut impl PlayContext) -> Ruling<'_> {
        let (state, bases) = (at_bat.state, at_bat.state.bases());
        let running = at_bat.hit_and_run
            && self.charts.hit_and_run.runners(OnContact::GroundBall) == RunnerAction::Advance;
        let has_a_force = bases.has(Base::First) && !running;
        let row = |green| {
            self.charts.second_roll.ground_ball(has_a_force, at_bat.bats, green, state.outs())
        };
        let named = self.fielder(
            (Batted::GroundBall, at_bat.bats, roll),
            row(roll.green()).throw.from,
            context,
        );
        let cell = row_of(named, roll, row);
        let fielder = cell.throw.from;
        if state.third_can_score_on_an_out() && context.infield() != Infield::Back {
            let mut play = Play::batted(Event::Out, state, Ball::Ground, fielder);
            if self.drawn_in(&mut play, fielder, roll, context) {
                if running && play.event == Event::Single {
                    play.send(Base::First, Base::Third);
                }
                return Ruling::Built(play.settled());
            }
        }
        let superior = cell.superior.filter(|throw| {
            bases.is_forced(throw.forced_runner()) && context.defence(fielder) == Defence::Superior
        });
        let runners = if running {
            OnGrounder::AllMove
        } else if self.third_holds(state, fielder, context) {
            OnGrounder::AllHold
        } else if self.takes_third(state, fielder, context) {
            OnGrounder::SecondMoves
        } else {
            OnGrounder::SecondHolds
        };
        self.outs.grounder(state, superior.unwrap_or(cell.throw), runners)
    }

    /// With first base open and the infield back.
    fn third_holds(
        &self,
        state: BaseOut,
        fielder: Position,
        context: &mut impl PlayContext,
    ) -> bool {
        let could_score = state.third_can_score_on_an_out()
            && !state.bases().has(Base::First)
            && fielder != Position::Pitcher;
        let rule = self.house.man_on_third().filter(|_| could_score);
        rule.is_some_and(|rule| {
            context.check("ground out: holds at third", rule.holds_when_back.at(self.era))
        })
    }

    /// Whether a runner on second moves up on a grounder, if nobody forces him to.
    fn takes_third(
        &self,
        state: BaseOut,
        fielder: Position,
        context: &mut impl PlayContext,
    ) -> bool {
        let on = |base| state.bases().has(base);
        let blocked = on(Base::Third) && fielder == Position::Pitcher;
        let matters = on(Base::Second) && !on(Base::First) && state.outs() < 2 && !blocked;
        let rule = self.house.ground_outs().filter(|_| matters);
        matches!(fielder, Position::FirstBase | Position::SecondBase)
            || rule.is_some_and(|rule| {
                context.check("ground out: takes third", rule.second_goes.get())
            })
    }

    /// Reads the infield-in charts. False if the play goes as with the infield back.
    #[cold]
    fn drawn_in(
        &self,
        play: &mut Play,
        fielder: Position,
        roll: Roll,
        context: &mut impl PlayContext,
    ) -> bool {
        let infield = context.infield();
        let (defence, bases) = (context.defence(fielder), play.before.bases());
        let white = (roll.white() as i8 + defence.modifier()).clamp(1, 6) as u8;
        let chart =
            if infield == Infield::In { "Infield All the Way In" } else { "Infield Half-Way In" };
        context
            .cite(chart, format_args!("ball to {}, white die {white} as modified", fielder.word()));
        let result = self.charts.infield.result(infield, fielder, white, bases == Bases::LOADED);
        let everyone_moves = |play: &mut Play, event| {
            play.event = event;
            play.advance_runners(1);
            play.send(Base::Plate, Base::First);
        };
        let rule = self.house.man_on_third();
        match result {
            _ if defence == Defence::Limited && roll.white() == 6 => {
                everyone_moves(play, Event::FieldersChoice)
            }
            DrawnIn::Single => {
                everyone_moves(play, Event::Single);
                if bases.has(Base::Second) && context.speed(Base::Second).is_fast() {
                    play.send(Base::Second, Base::Home);
                }
            }
            DrawnIn::Out(_) if infield == Infield::HalfWay && self.concedes_run(context) => {
                return false;
            }
            DrawnIn::Out(_)
                if rule.is_some_and(|rule| {
                    context.check("infield in: he scores", rule.scores_when_in.at(self.era))
                }) =>
            {
                let is_batter_safe = rule.is_some_and(|rule| {
                    context.check("the throw home is late", rule.batter_safe_too.get())
                });
                everyone_moves(
                    play,
                    if is_batter_safe { Event::FieldersChoice } else { Event::Out },
                );
                if !is_batter_safe {
                    play.retire(Base::Plate, Base::First, fielder, Position::FirstBase);
                }
            }
            DrawnIn::Out(throw) if throw.base() == Base::Home => {
                everyone_moves(
                    play,
                    if bases == Bases::LOADED { Event::Out } else { Event::FieldersChoice },
                );
                play.retire(Base::Third, Base::Home, throw.from, throw.to);
            }
            DrawnIn::Out(throw) => {
                play.advance_forced();
                force(play, throw);
            }
        }
        true
    }

    fn concedes_run(&self, context: &mut impl PlayContext) -> bool {
        self.house
            .half_way()
            .is_some_and(|rule| context.check("half-way: run conceded", rule.concedes_run.get()))
    }

    pub fn is_too_far_in_to_turn_two(
        &self,
        state: BaseOut,
        context: &mut impl PlayContext,
    ) -> bool {
        let rule = self
            .house
            .man_on_third()
            .filter(|_| state.bases().has(Base::First) && state.bases().has(Base::Third));
        rule.is_some_and(|rule| match context.infield() {
            Infield::Back => false,
            depth => context.check(
                "too far in to turn two",
                rule.double_plays_lost[usize::from(depth == Infield::In)].get(),
            ),
        })
    }

    pub fn double_play(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Play {
        let (state, bases) = (at_bat.state, at_bat.state.bases());
        if let Some(rule) = self.house.missing_plays()
            && state.outs() == 0
            && bases.is_forced(Base::Second)
            && context.check("triple play", rule.triple_play.get())
        {
            return triple_play(state);
        }
        let infield_in = bases == Bases::LOADED && context.infield() == Infield::In;
        context.cite(
            "Double Play",
            format_args!("{bases}, {} out, row of {}", state.outs(), at_bat.second),
        );
        self.outs.double_play(state, infield_in, at_bat.second)
    }
}

/// The chart's row for a fielder: the green die's if that names him, and otherwise the next that does.
fn row_of(fielder: Position, roll: Roll, row: impl Fn(u8) -> OutCell) -> OutCell {
    let mut rows = (0..6).map(|step| row((roll.green() - 1 + step) % 6 + 1));
    rows.find(|cell| cell.throw.from == fielder).unwrap_or_else(|| row(roll.green()))
}
