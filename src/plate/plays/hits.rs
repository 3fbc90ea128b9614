//! Base hits, and how far the runners go.

use std::hint::select_unpredictable;

use strum::VariantArray;

use super::cover::cover;
use crate::baseball::{Ball, Base, BaseOut, Defence, Event, Keyword, Play, Position, Roll, Speed};
use crate::plate::Umpire;
use crate::plate::at_bat::AtBat;
use crate::plate::context::PlayContext;
use crate::plate::playbook::{Playbook, Ruling};
use crate::rules::{Advance, OnContact, Rules, RunnerAction, RunnerResult};

/// The house rule's checks for one extra base with one number of outs.
#[derive(Clone, Copy, Debug)]
struct ClosePlay {
    /// The chart's limit, for a die that may have been modified to beyond 1 or 6.
    highest_die_sent: i8,
    /// The chances of going: for a runner who does not try, one whom the chart holds and one whom it sends.
    goes: [f32; 3],
    /// For one who stays, and one who goes.
    thrown_out: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct ClosePlays([[ClosePlay; 3]; 3]);

impl ClosePlays {
    /// Finds the checks that turn the chart's rates into the real ones. Without the rule, they change nothing.
    pub fn new(rules: &Rules, daring: f64) -> ClosePlays {
        let as_printed = |advance, outs| ClosePlay {
            highest_die_sent: match rules.charts.advancing.limit(advance, outs) {
                0 => i8::MIN,
                6.. => i8::MAX,
                limit => limit as i8,
            },
            goes: [0.0, 0.0, 1.0],
            thrown_out: [0.0; 2],
        };
        let mut plays: [_; 3] = std::array::from_fn(|advance| {
            [0, 1, 2].map(|outs| as_printed(Advance::VARIANTS[advance], outs))
        });
        let Some(rule) = rules.house.close_plays() else { return ClosePlays(plays) };
        let [bolder, riskier] =
            [rule.bolder, rule.riskier].map(|slope| 1.0 + slope.0 * (daring - 1.0));
        for (advance, outs) in
            Advance::values().flat_map(|advance| (0..3).map(move |outs| (advance, outs)))
        {
            let limit = f64::from(rules.charts.advancing.limit(advance, outs as u8));
            // A white 1 on a single stays in the infield.
            let sent = if advance == Advance::FirstToHome {
                limit / 6.0
            } else {
                (limit - 1.0).max(0.0) / 5.0
            };
            let real = rule.rates(advance);
            let tries = (real.safe[outs].0 + real.out[outs].0).clamp(1e-6, 1.0);
            let goes = tries * bolder / (tries * bolder + 1.0 - tries);
            let goes =
                if goes <= sent { [0.0, goes / sent] } else { [(goes - sent) / (1.0 - sent), 1.0] };
            plays[advance as usize][outs] = ClosePlay {
                goes: [0.0, goes[0] as f32, goes[1] as f32],
                thrown_out: [0.0, (riskier * real.out[outs].0 / tries) as f32],
                ..plays[advance as usize][outs]
            };
        }
        ClosePlays(plays)
    }
}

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
        if (kind == Event::Single) & (dice.white() == 1) {
            return Ruling::Built(infield_single(
                at_bat,
                Position::ALL[usize::from(dice.green() - 1)],
            ));
        }
        let fielder = self.charts.second_roll.outfielder(at_bat.bats, dice.green(), outs);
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
            return Ruling::Built(plain_outfield_hit(state, kind, fielder));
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

/// With every runner taking as many bases as the batter. `kind` is the hit before SD or LD changed it.
fn outfield_hit(state: BaseOut, bases: u8, kind: Event, fielder: Position) -> Play {
    let ball = if kind == Event::HomeRun && bases == 4 { Ball::OverTheFence } else { Ball::Liner };
    let mut play = Play::batted(Event::hit(bases), state, ball, fielder);
    play.send(Base::Plate, Base::Plate.ahead(bases));
    play.advance_runners(bases);
    play
}

#[cold]
fn plain_outfield_hit(state: BaseOut, kind: Event, fielder: Position) -> Play {
    outfield_hit(state, kind.hit_bases(), kind, fielder).settled()
}

/// Every hit that an outfielder handles: by its bases, by what the runners on second and first did
/// about an extra one, and by outfielder.
#[derive(Clone, Debug)]
pub struct OutfieldHits(Playbook<{ 4 * 3 * 3 * 3 }>);

impl OutfieldHits {
    pub fn new() -> OutfieldHits {
        OutfieldHits(Playbook::new(|state, case| {
            let (bases, fielder) = (case as u8 / 27 + 1, Position::OUTFIELD[case % 3]);
            let mut play = outfield_hit(state, bases, Event::Single, fielder);
            for (runner, tag) in [(Base::Second, case / 9 % 3), (Base::First, case / 3 % 3)] {
                let target = runner.ahead(bases + 1);
                let is_running = play.fate(runner).is_on_base() && play.outs == 0;
                match RunnerResult::ALL[tag] {
                    RunnerResult::Safe if is_running => play.send(runner, target),
                    RunnerResult::Out if is_running => {
                        play.retire(runner, target, fielder, cover(target, fielder))
                    }
                    _ => {}
                }
            }
            Some(play)
        }))
    }

    #[inline(always)]
    fn ruling(
        &self,
        state: BaseOut,
        bases: u8,
        fielder: Position,
        second: RunnerResult,
        first: RunnerResult,
    ) -> Ruling<'_> {
        let runners = 3 * second as usize + first as usize;
        self.0
            .ruling(state, 27 * usize::from(bases - 1) + 3 * runners + fielder.place_in_outfield())
    }
}

#[cold]
fn infield_single(at_bat: &AtBat, fielder: Position) -> Play {
    let mut play = Play::batted(Event::Single, at_bat.state, Ball::Ground, fielder);
    if at_bat.state.outs() == 2 {
        play.advance_runners(1);
    }
    play.advance_forced();
    play.settled()
}
