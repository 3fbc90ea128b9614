//! The Squeeze Play and Sacrifice Bunt charts.

use super::*;
use crate::baseball::{Infield, Speed, Squeeze};
use crate::expectancy::Enumerator;

#[test]
fn squeeze_chart() {
    let printed = [
        (
            Infield::Back,
            Squeeze::Suicide,
            "111-266 1--H ,311-366 x--H 1-3,411-566 1--x 1-2,611-666 x--x 1-2-3",
        ),
        (
            Infield::Back,
            Squeeze::Safety,
            "111-161 1--H ,162-256 x--H 5-3,261-366 1--x 1-2,411-444 x--x 1-2-3,445-666 x--3 5-3",
        ),
        (
            Infield::In,
            Squeeze::Suicide,
            "111-222 1--H ,223-314 x--H 3ua,315-614 1--x 1-2,615-666 x--x 1-2-3",
        ),
        (
            Infield::HalfWay,
            Squeeze::Safety,
            "111-161 1--H ,162-311 x--H 3ua,312-366 1--x 1-2,411-444 x--x 1-5,445-666 x--3 5-3",
        ),
    ];
    for (infield, squeeze, codes) in printed {
        let mut covered = 0;
        for code in codes.split(',') {
            for roll in rolls(&code[..7]) {
                let play = PRINTED.squeeze(
                    state(0, "__3"),
                    squeeze,
                    &mut FixedContext { infield, ..context(&[roll], &[]) },
                );
                assert_eq!(
                    format!("{} {}", fates(&play), fielders(&play)),
                    code[8..],
                    "{squeeze:?} {roll}"
                );
                assert_eq!(play.event == Event::SacrificeBunt, play.runs == 1);
                covered += 1;
            }
        }
        assert_eq!(covered, 216);
    }
    for bases in ["1_3", "123"] {
        assert_eq!(
            PRINTED
                .squeeze(state(1, bases), Squeeze::Safety, &mut context(&[roll("445")], &[]))
                .event,
            Event::Strikeout
        );
    }
}

fn bunt(bases: &str, speed: Speed, fouls: usize, last: Roll) -> Option<Play> {
    let script: Vec<_> =
        [roll("111"); 2][..fouls].iter().copied().chain([last, roll("411"), roll("411")]).collect();
    PRINTED.bunt(
        state(0, bases),
        &mut FixedContext { speeds: [speed; 4], pitcher_is_batting: true, ..context(&script, &[]) },
    )
}

#[test]
fn sacrifice_bunt_tries() {
    let printed = [
        (Speed::Slow, "511", "411"),
        (Speed::Average, "566", "436"),
        (Speed::AboveAverage, "631", "411"),
        (Speed::Superior, "631", "411"),
    ];
    for (speed, last_success, last_on_third_try) in printed {
        for (fouls, roll_now) in (0..3).flat_map(|fouls| Roll::all().map(move |roll| (fouls, roll)))
        {
            let play = bunt("1__", speed, fouls, roll_now).unwrap();
            let foul = fouls < 2 && roll_now <= roll("366");
            let success =
                foul || roll_now <= roll(if fouls < 2 { last_success } else { last_on_third_try });
            let expected = match success {
                true if !foul && roll_now.white() == 6 && roll_now.green() == 6 => {
                    Some((Event::Single, ""))
                }
                // After a foul the script's next roll succeeds, one try later.
                true => {
                    Some((Event::SacrificeBunt, ["1-3", "2-3", "2-4"][fouls + usize::from(foul)]))
                }
                false => None,
            };
            let chain = fielders(&play);
            let found = matches!(play.event, Event::Single | Event::SacrificeBunt)
                .then_some((play.event, chain.as_str()));
            assert_eq!(found, expected, "{speed:?}, try {}, {roll_now}", fouls + 1);
        }
    }
    assert_eq!(PRINTED.bunt(state(0, "1__"), &mut context(&[roll("111"); 2], &[])), None);
}

#[test]
fn sacrifice_bunt_failures_and_errors() {
    let printed = [
        ("1x-- 2-6", "12x- 1-5", 1, "13--", "13H-"),
        ("1x-- 1-6", "12x- 3-5", 1, "13--", "13H-"),
        ("1x-- 3-6", "12x- 2-5", 2, "12--", "12H-"),
        ("x1-- 2", "x12- 2", 2, "13--", "13H-"),
        ("x1-- 2", "x12- 2", 3, "13--", "13H-"),
        ("xx-- 2-3", "x1x- 1-6", 5, "13--", "13H-"),
    ];
    for (green, (lone, two_on, error_by, lone_on_error, two_on_error)) in (1..=6).zip(printed) {
        for (bases, failure, error) in [("1__", lone, lone_on_error), ("12_", two_on, two_on_error)]
        {
            let play = bunt(bases, Speed::Average, 0, roll(&format!("6{}{green}", green % 6 + 1)))
                .unwrap();
            assert_eq!(
                (
                    format!("{} {}", fates(&play), fielders(&play)).as_str(),
                    play.event == Event::Strikeout
                ),
                (failure, green == 4)
            );
            let play = bunt(bases, Speed::Average, 0, roll(&format!("6{green}{green}"))).unwrap();
            assert_eq!((fates(&play).as_str(), play.error.unwrap().number()), (error, error_by));
        }
    }
}

#[test]
fn the_house_rules_put_the_bunts_the_right_way_round() {
    let chance = |mut context: FixedContext<Enumerator>,
                  ruling: &dyn Fn(&mut FixedContext<Enumerator>) -> bool| {
        let mut total = 0.0;
        Enumerator::every(&mut context, ruling, |happens, chance| {
            total += chance * f64::from(u8::from(happens))
        });
        total
    };
    let plain = || FixedContext::new(Enumerator::default());
    let scores = |umpire: &Umpire, infield| {
        chance(FixedContext { infield, ..plain() }, &|context| {
            umpire.squeeze(state(1, "__3"), Squeeze::Safety, context).runs == 1
        })
    };
    assert!(scores(&PRINTED, Infield::In) > scores(&PRINTED, Infield::Back));
    assert!(
        (scores(&TUNED, Infield::Back) - 0.65).abs() < 0.005
            && (scores(&TUNED, Infield::In) - 0.45).abs() < 0.005
    );
    let moves = |speed| {
        chance(FixedContext { speeds: [speed; 4], ..plain() }, &|context| {
            TUNED
                .bunt(state(0, "1__"), context)
                .is_some_and(|play| play.fate(Base::First) == Fate::Second)
        })
    };
    assert!(
        0.55 < moves(Speed::Slow)
            && moves(Speed::Slow) < moves(Speed::Average)
            && moves(Speed::Average) < moves(Speed::Superior)
    );
}

#[test]
fn when_a_bunt_loses_the_lead_runner_the_man_on_third_moves_up() {
    let play = PRINTED.bunt(state(0, "1_3"), &mut context(&[roll("621")], &[])).unwrap();
    assert_eq!(fates(&play), "1x-H");
}
