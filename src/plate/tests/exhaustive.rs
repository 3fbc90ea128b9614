//! Every roll, state and rating: no ruling gives an impossible play.

use super::*;
use crate::baseball::{ByPosition, Call, Defence, Infield, Keyword, Speed, Squeeze, TagUp};
use crate::expectancy::Enumerator;
use crate::plate::outcome::OutcomeCode;
use crate::rules::Signal;

fn assert_possible(play: &Play) {
    let (before, over) = (play.before, play.after.is_over());
    assert!(before.outs() + play.outs <= 3, "a fourth out: {play:?}");
    assert_eq!(over, before.outs() + play.outs == 3, "{play:?}");
    let mut ahead = Base::Home;
    for runner in Base::LEAD_FIRST {
        let there = if runner == Base::Plate {
            play.event.ends_plate_appearance()
        } else {
            before.bases().has(runner)
        };
        assert_eq!(play.fate(runner) != Fate::Absent, there, "a runner lost or made up: {play:?}");
        assert_eq!(
            play.putouts().filter(|out| out.runner == runner).count(),
            usize::from(play.fate(runner) == Fate::Out),
            "{play:?}"
        );
        if let Some(base) = play.fate(runner).base() {
            assert!(
                base >= runner && (base < ahead || ahead == Base::Home),
                "a runner doubled, passed or went back: {play:?}"
            );
            assert!(over || base == Base::Home || play.after.bases().has(base), "{play:?}");
            ahead = base;
        }
    }
    let men = before.bases().count() + u8::from(play.event.ends_plate_appearance());
    assert_eq!(men, play.runs + play.outs + play.left_on_base, "{play:?}");
    assert!(over || play.after.bases().count() == play.left_on_base, "{play:?}");
    let forced = |out: crate::baseball::Putout| {
        out.at == out.runner.ahead(1)
            && before.bases().is_forced(out.runner)
            && play.event.ends_plate_appearance()
    };
    let cancels = play.putouts().any(|out| forced(out) || out.at == Base::Plate);
    assert!(!(over && cancels && play.runs > 0), "a run on a third-out force: {play:?}");
    assert!(
        play.runs_batted_in <= play.runs && (play.error.is_none() || play.errorless.is_some()),
        "{play:?}"
    );
}

fn assert_all(play: Option<Play>, _: f64) {
    for play in play.iter() {
        assert_possible(play);
        for needed in 1..=play.runs {
            let last = play.cut_short(needed);
            assert_possible(&last);
            assert_eq!(
                last.runs,
                if play.ball == crate::baseball::Ball::OverTheFence { play.runs } else { needed },
                "{play:?}"
            );
        }
    }
}

/// Each rating at each of its values, with the runners alike and unalike.
fn contexts(state: BaseOut) -> Vec<FixedContext<Enumerator>> {
    let speeds = [
        [Speed::Average; 4],
        [Speed::Slow, Speed::Superior, Speed::Slow, Speed::Slow],
        [Speed::Slow, Speed::Slow, Speed::AboveAverage, Speed::Superior],
        [Speed::Superior; 4],
    ];
    let mut contexts = Vec::new();
    for (defence, top_arm) in
        Defence::values().flat_map(|defence| [(defence, false), (defence, true)])
    {
        for (speeds, tag_up) in
            speeds.into_iter().zip([TagUp::Go, TagUp::Automatic, TagUp::Automatic, TagUp::PlaySafe])
        {
            for infield in Infield::values()
                .filter(|&infield| infield == Infield::Back || state.third_can_score_on_an_out())
            {
                let throws = if top_arm { Hand::Left } else { Hand::Right };
                let plain = FixedContext::new(Enumerator::default());
                let chances = FixedContext {
                    errors: ByPosition::new(|_| 0.5),
                    balk: 0.5,
                    wild_pitch: 0.5,
                    passed_ball: 0.5,
                    double_play: 1.5,
                    ..plain
                };
                contexts.push(FixedContext {
                    defence: ByPosition::new(|_| defence),
                    top_arms: ByPosition::new(|_| top_arm),
                    speeds,
                    tag_up,
                    infield,
                    throws,
                    pitcher_is_batting: top_arm,
                    ..chances
                });
            }
        }
    }
    contexts
}

fn every_play(umpire: &Umpire) {
    for (state, mut context) in BaseOut::all()
        .flat_map(|state| contexts(state).into_iter().map(move |context| (state, context)))
    {
        let mut pending_events = Vec::new();
        for signal in Signal::values() {
            Enumerator::every(
                &mut context,
                |context| umpire.pending(signal, state, context),
                |pending, _| {
                    pending_events.extend((!pending_events.contains(&pending)).then_some(pending))
                },
            );
            Enumerator::every(
                &mut context,
                |context| umpire.before_contact(signal, state, Hand::Left, context),
                assert_all,
            );
            let follows = |context: &mut _| {
                umpire.runner_goes(
                    &umpire.before_contact(signal, state, Hand::Right, context)?,
                    Hand::Right,
                    context,
                )
            };
            Enumerator::every(&mut context, follows, assert_all);
        }
        for (pending, code) in pending_events
            .into_iter()
            .flat_map(|pending| OutcomeCode::all().map(move |code| (pending, code)))
        {
            for (bats, hit_and_run) in
                [(Hand::Left, false), (Hand::Right, false), (Hand::Right, true)]
            {
                if !hit_and_run
                    || (Call::HitAndRun.is_legal(state) && umpire.allows_hit_and_run(pending))
                {
                    let at_bat = AtBat {
                        state,
                        bats,
                        pending,
                        code,
                        second: Roll::nth(code.index() % Roll::COUNT),
                        hit_and_run,
                    };
                    Enumerator::every(
                        &mut context,
                        |context| Some(umpire.at_bat(&at_bat, context)),
                        assert_all,
                    );
                }
            }
        }
        if Call::Steal.is_legal(state) {
            Enumerator::every(
                &mut context,
                |context| Some(umpire.steal(state, 1.0, Hand::Left, context)),
                assert_all,
            );
        }
        for squeeze in Squeeze::values().filter(|_| Call::SafetySqueeze.is_legal(state)) {
            Enumerator::every(
                &mut context,
                |context| Some(umpire.squeeze(state, squeeze, context)),
                assert_all,
            );
        }
        // Every foul leads to the same next try, so one of them stands for all.
        for (fouls, last) in (0..3)
            .flat_map(|fouls| Roll::all().map(move |last| (fouls, last)))
            .filter(|_| Call::Bunt.is_legal(state))
        {
            let script: Vec<_> =
                [Roll::LOWEST; 2][..fouls].iter().copied().chain([last; 3]).collect();
            let mut context = FixedContext {
                speeds: context.speeds,
                pitcher_is_batting: context.pitcher_is_batting,
                ..crate::plate::tests::context(&script, &[last.green() == 1])
            };
            assert_all(umpire.bunt(state, &mut context), 0.0);
        }
    }
}

#[test]
fn no_printed_play_is_impossible() {
    every_play(&PRINTED);
}

#[test]
fn no_tuned_play_is_impossible() {
    every_play(&TUNED);
}
