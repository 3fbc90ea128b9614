//! The Advancing on Base Hits and Hit and Run charts, and the matchup.

use super::*;
use crate::baseball::{ByPosition, Component, Defence, PlateDice, Rates, Speed, StreamKey};
use crate::plate::matchup::{ChartLimits, Weights};
use crate::plate::matchup_vectors::PackedWeights;

#[test]
fn advancing_with_every_modifier() {
    let printed = [
        (Event::Single, "1__", 3, "13--", "12--"),
        (Event::Single, "_2_", 5, "1-H-", "1-3-"),
        (Event::Double, "1__", 4, "2H--", "23--"),
    ];
    let fielders = [
        (Defence::Average, false, 0),
        (Defence::Superior, false, 1),
        (Defence::Limited, false, -1),
        (Defence::Average, true, 1),
        (Defence::Superior, true, 1),
        (Defence::Limited, true, 0),
    ];
    let runners =
        [(Speed::Slow, 1), (Speed::Average, 0), (Speed::AboveAverage, -1), (Speed::Superior, -1)];
    for (kind, bases, limit, goes, holds) in printed {
        for ((defence, top_arm, glove), (speed, legs)) in
            fielders.into_iter().flat_map(|fielder| runners.map(|runner| (fielder, runner)))
        {
            for (white, outs) in (1..=6)
                .flat_map(|white| (0..3).map(move |outs| (white, outs)))
                .filter(|&(white, _)| white > 1 || kind == Event::Double)
            {
                let mut context = FixedContext {
                    defence: ByPosition::new(|_| defence),
                    top_arms: ByPosition::new(|_| top_arm),
                    speeds: [speed; 4],
                    ..context(&[], &[])
                };
                let play = PRINTED.at_bat(
                    &at_bat(state(outs, bases), hit(kind, white, white % 6 + 1)),
                    &mut context,
                );
                let sent =
                    white as i8 + glove + legs <= limit || (kind == Event::Double && outs == 2);
                assert_eq!(
                    fates(&play),
                    if sent { goes } else { holds },
                    "{kind:?} {bases} {white} {defence:?} {speed:?}"
                );
            }
        }
    }
}

#[test]
fn a_white_one_is_an_infield_single_whoever_fields_it() {
    for (green, (outs, bases, expected)) in (1..=6).flat_map(|green| {
        [(0, "1_3", "12-3"), (1, "_2_", "1-2-"), (0, "123", "123H"), (2, "_23", "1-3H")]
            .map(|case| (green, case))
    }) {
        let play = PRINTED.at_bat(
            &at_bat(state(outs, bases), hit(Event::Single, 1, green)),
            &mut FixedContext {
                defence: ByPosition::new(|_| Defence::Limited),
                ..context(&[], &[])
            },
        );
        assert_eq!(
            (play.event, play.fielder.unwrap().number(), fates(&play).as_str()),
            (Event::Single, green, expected)
        );
    }
}

#[test]
fn defence_changes_a_hit_only_on_matching_dice() {
    for (defence, green, bases) in [
        (Defence::Superior, 3, [1, 1, 1, 4]),
        (Defence::Limited, 3, [2, 3, 4, 4]),
        (Defence::Superior, 4, [1, 2, 3, 4]),
        (Defence::Limited, 4, [1, 2, 3, 4]),
    ] {
        let result = |kind| {
            PRINTED
                .at_bat(
                    &at_bat(BaseOut::START, hit(kind, 3, green)),
                    &mut FixedContext {
                        defence: ByPosition::new(|_| defence),
                        ..context(&[], &[])
                    },
                )
                .event
                .hit_bases()
        };
        assert_eq!(Event::HITS.map(result), bases);
    }
}

#[test]
fn hit_and_run_chart() {
    let out = |second| Outcome::InPlay(roll(second));
    let printed = [
        (0, "1__", hit(Event::Single, 6, 1), false, "13--"),
        (0, "1__", hit(Event::Single, 2, 1), false, "13--"),
        (0, "1__", hit(Event::Single, 6, 1), true, "1H--"),
        (1, "12_", hit(Event::Single, 6, 1), false, "13H-"),
        (0, "1__", hit(Event::Double, 6, 1), false, "2H--"),
        (0, "1__", hit(Event::Single, 1, 5), true, "12--"),
        (2, "1__", hit(Event::HomeRun, 6, 1), true, "13--"),
        (0, "1_3", out("311"), true, "x1-3"),
        (0, "1__", out("211"), false, "x1--"),
        (0, "12_", out("211"), true, "x1x-"),
        (0, "1__", out("434"), true, "x1--"),
        (0, "12_", out("433"), false, "x1x-"),
        (0, "1__", out("422"), true, "x1--"),
        (0, "1__", out("415"), true, "x1--"),
        (0, "12_", out("452"), false, "x23-"),
    ];
    for (outs, bases, outcome, stars, expected) in printed {
        let mut context = FixedContext {
            top_arms: ByPosition::new(|_| stars),
            speeds: [if stars { Speed::Superior } else { Speed::AboveAverage }; 4],
            ..context(&[], &[])
        };
        assert_eq!(
            fates(&PRINTED.at_bat(
                &AtBat { hit_and_run: true, ..at_bat(state(outs, bases), outcome) },
                &mut context
            )),
            expected,
            "{outcome:?}"
        );
    }
    for (outs, checks, expected) in
        [(0, &[true][..], "x2--"), (1, &[false], "xx--"), (2, &[], "x1--")]
    {
        let at_bat = AtBat { hit_and_run: true, ..at_bat(state(outs, "1__"), Outcome::Strikeout) };
        assert_eq!(fates(&PRINTED.at_bat(&at_bat, &mut context(&[], checks))), expected);
    }
    assert!(
        !PRINTED.allows_hit_and_run(PendingEvent::DoublePlay)
            && !PRINTED.allows_hit_and_run(PendingEvent::Error)
            && TUNED.allows_hit_and_run(PendingEvent::Error)
    );
}

#[test]
fn the_matchup_is_the_odds_ratio_and_the_dice_follow_it() {
    let line = |walk| Rates([0.15, 0.05, 0.01, 0.03, walk, 0.01, 0.2]);
    let (batter, league) = (line(0.14), line(0.08));
    let chances = |pitcher: &Rates| {
        (Weights::of(&batter) * Weights::pitcher(pitcher, &league))
            .chances(PRINTED.limits)
            .components()
    };
    assert!(
        Component::RATED
            .iter()
            .all(|&each| (chances(&league)[each as usize] - batter[each]).abs() < 1e-6)
    );
    let odds = |chances: [f64; 8]| {
        chances[Component::Walk as usize] / chances[Component::InPlayOut as usize]
    };
    assert!(
        (odds(chances(&line(0.04))) / odds(chances(&league)) - (0.04 / 0.51) / (0.08 / 0.47)).abs()
            < 1e-6
    );

    // The last three are beyond what the charts have room for.
    let only = |only| Rates::new(|each| f64::from(u8::from(each == only)));
    for batter in
        [batter, only(Component::Walk), only(Component::Triple), only(Component::Strikeout)]
    {
        assert_dice_follow(Weights::of(&batter));
    }
}

fn assert_dice_follow(matchup: Weights) {
    let (mut stream, mut seen, trials) = (StreamKey::root(1).plate_stream(), [0.0; 8], 400_000.0);
    for _ in 0..trials as u32 {
        let component = match matchup.outcome(PRINTED.limits, &stream.draw()) {
            Outcome::Hit(kind, _) => kind as usize,
            Outcome::Walk => 4,
            Outcome::HitByPitch => 5,
            Outcome::Strikeout => 6,
            Outcome::InPlay(_) => 7,
        };
        seen[component] += 1.0;
    }
    for (seen, chance) in seen.into_iter().zip(matchup.chances(PRINTED.limits).components()) {
        let expected: f64 = chance * trials;
        assert!((seen - expected).abs() < 4.0 * expected.sqrt() + 1.0, "{seen} against {expected}");
    }
}

#[test]
fn the_vectors_read_any_matchup_and_dice_as_the_plain_statement_does() {
    let mut stream = StreamKey::root(2).stream();
    for _ in 0..2000 {
        // From a ten-thousandth to ten, which goes far beyond what the charts have room for.
        let mut weight = || libm::pow(10.0, 5.0 * f64::from(stream.unit()) - 4.0);
        let [batter, pitcher] =
            [(); 2].map(|()| Weights::new([(); 7].map(|()| weight()), weight()));
        let limits = ChartLimits { most_free_passes: stream.below(109) as f32 / 216.0 };
        let packed = PackedWeights::from(batter) * PackedWeights::from(pitcher);
        assert_eq!(Weights::from(packed), batter * pitcher);
        for dice in (0..200).map(|_| PlateDice::new(stream.word())) {
            let outcome = packed.read(&dice).code(limits).outcome();
            assert_eq!(outcome, (batter * pitcher).outcome(limits, &dice));
        }
    }
}
