//! Base hits, and how far the runners go.

use std::hint::select_unpredictable;

use super::hit_plays::outfield_hit;
use super::spray::Batted;
use crate::baseball::{Base, BaseOut, Defence, Event, Keyword, Play, Position, Roll, Speed};
use crate::plate::Umpire;
use crate::plate::at_bat::AtBat;
use crate::plate::context::PlayContext;
use crate::plate::playbook::Ruling;
use crate::rules::{Advance, OnContact, RunnerAction, RunnerResult};

impl Umpire {
    #[inline(always)]
    pub fn hit(
        &self,
        at_bat: &AtBat,
        kind: Event,
        dice: Roll,
        context: &mut impl PlayContext,
    ) -> Ruling<'_> {
        let (state, outs) = (at_bat.state, at_bat.state.outs());
        if (kind == Event::Single) & (dice.white() == 1) && self.stays_in_the_infield(context) {
            let printed = Position::ALL[usize::from(dice.green() - 1)];
            let fielder =
                self.fielder((Batted::InfieldSingle, at_bat.bats, dice), printed, context);
            return self.infield_singles.ruling(state, fielder as usize);
        }
        let batted =
            [Batted::Single, Batted::Double, Batted::Triple, Batted::Double][kind as usize % 4];
        let printed = self.charts.second_roll.outfielder(at_bat.bats, dice.green(), outs);
        let fielder = self.fielder((batted, at_bat.bats, dice), printed, context);
        if at_bat.hit_and_run
            && let Some(play) = self.hit_with_runners_moving(state, kind, dice, fielder, context)
        {
            return Ruling::Built(play);
        }
        let on = |base| state.bases().has(base);
        let in_doubt = (dice.is_doubles() & (kind != Event::HomeRun))
            | ((on(Base::First) | on(Base::Second)) & (kind <= Event::Double));
        let capped = at_bat.hit_and_run & (outs == 2);
        if !(in_doubt | capped) {
            let holds = RunnerResult::Holds;
            return match kind {
                Event::HomeRun => Ruling::Built(outfield_hit(state, 4, kind, fielder).settled()),
                _ => self.outfield_hits.ruling(state, kind.hit_bases(), fielder, holds, holds),
            };
        }
        // From here every rating is read and every check made, needed or not, which is quicker than a branch.
        let defence = context.defence(fielder);
        let bases = if capped { 1 } else { bases_gained(kind, dice, defence) };
        let arm = i8::from(context.has_top_arm(fielder) & (defence != Defence::Superior));
        let white = dice.white() as i8 + defence.modifier() + arm;
        let mut runner = |advance, tries| self.extra_base(advance, tries, outs, white, context);
        let from_second = on(Base::Second) & (bases == 1);
        let second = runner(Advance::SecondToHome, from_second);
        let first = runner(
            if bases == 1 { Advance::FirstToThird } else { Advance::FirstToHome },
            on(Base::First) & (bases <= 2) & (!from_second | (second == RunnerResult::Safe)),
        );
        self.outfield_hits.ruling(state, bases, fielder, second, first)
    }

    fn stays_in_the_infield(&self, context: &mut impl PlayContext) -> bool {
        self.spray.as_ref().is_none_or(|spray| {
            spray.infield_single >= 1.0
                || context.check("stays in the infield", spray.infield_single)
        })
    }

    /// None if the Hit and Run chart gives the runners no extra base.
    #[cold]
    fn hit_with_runners_moving(
        &self,
        state: BaseOut,
        kind: Event,
        dice: Roll,
        fielder: Position,
        context: &mut impl PlayContext,
    ) -> Option<Play> {
        if self.charts.hit_and_run.runners(OnContact::Hit) != RunnerAction::Advance {
            return None;
        }
        let bases =
            if state.outs() == 2 { 1 } else { bases_gained(kind, dice, context.defence(fielder)) };
        let mut play = outfield_hit(state, bases, kind, fielder);
        play.advance_runners(bases + 1);
        if bases == 1 && state.outs() < 2 && context.speed(Base::First) == Speed::Superior {
            play.send(Base::First, Base::Home);
        }
        Some(play.settled())
    }

    /// `white` is the die as the fielder has modified it. A runner who is not there, or has no room, does not try.
    #[inline(always)]
    fn extra_base(
        &self,
        advance: Advance,
        tries: bool,
        outs: u8,
        white: i8,
        context: &mut impl PlayContext,
    ) -> RunnerResult {
        let runner = if advance == Advance::SecondToHome { Base::Second } else { Base::First };
        let die = white + context.speed(runner).modifier();
        if tries & context.is_watched() {
            context.cite(
                "Advancing",
                format_args!(
                    "{}: white die {} as modified, goes on {} or less",
                    advance.word(),
                    die.clamp(1, 6),
                    self.charts.advancing.limit(advance, outs)
                ),
            );
        }
        let close = &self.close_plays.0[advance as usize][usize::from(outs)];
        let sent = die <= close.highest_die_sent;
        let goes = context
            .check("close play: runner goes", close.goes[usize::from(tries) << u8::from(sent)]);
        let out = context.check("close play: thrown out", close.thrown_out[usize::from(goes)]);
        const RESULTS: &[RunnerResult; 3] =
            &[RunnerResult::Holds, RunnerResult::Safe, RunnerResult::Out];
        RESULTS[usize::from(goes) + usize::from(out)]
    }
}

/// On doubles an SD outfielder holds a hit to a single, and an LD one lets it gain a base.
#[inline(always)]
fn bases_gained(kind: Event, dice: Roll, defence: Defence) -> u8 {
    let bases = kind.hit_bases();
    let changed = select_unpredictable(
        defence == Defence::Superior,
        1,
        bases + u8::from(defence == Defence::Limited),
    );
    select_unpredictable(dice.is_doubles() & (bases < 4), changed, bases)
}
