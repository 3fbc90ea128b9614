//! The First Roll, Second Roll, infield, Double Play, Pick Off and Sacrifice Fly charts.

use super::*;
use crate::baseball::{Ball, ByPosition, Defence, Infield, Position, Speed, TagUp};
use crate::rules::Signal;

#[test]
fn first_roll() {
    let printed = [
        ("111-266", Signal::Walk),
        ("311-316", Signal::Balk),
        ("321-326", Signal::WildPitch),
        ("331-336", Signal::PitcherPickOff),
        ("341-346", Signal::PassedBall),
        ("351-356", Signal::CatcherPickOff),
        ("361-366", Signal::SureDoublePlay),
        ("411-444", Signal::DoublePlay),
        ("445-456", Signal::Injury),
        ("461-461", Signal::LineOut),
        ("462-462", Signal::Interference),
        ("463-466", Signal::RarePlay),
        ("511-566", Signal::Error),
        ("611-666", Signal::Nothing),
    ];
    let expected: Vec<_> =
        printed.iter().flat_map(|&(range, signal)| rolls(range).map(move |_| signal)).collect();
    assert_eq!(
        Roll::all().map(|roll| PRINTED.charts.first_roll.signal(roll)).collect::<Vec<_>>(),
        expected
    );
}

/// Plays every roll of a range. Each table is by hand, with a group of three cells for each green die.
fn each_cell(range: &str, bases: &str, tables: [&str; 2], check: impl Fn(&AtBat, Roll, &str)) {
    for (bats, table) in [Hand::Left, Hand::Right].into_iter().zip(tables) {
        let cells: Vec<_> = table.split([' ', '|']).collect();
        for (roll, outs) in rolls(range).flat_map(|roll| (0..3).map(move |outs| (roll, outs))) {
            let at_bat = AtBat { bats, ..at_bat(state(outs, bases), Outcome::InPlay(roll)) };
            check(&at_bat, roll, cells[usize::from(3 * (roll.green() - 1) + outs)]);
        }
    }
}

const FLIES: [&str; 2] =
    ["7 7 7|8 8 7|8 8 8|8 8 8|9 9 9|9 9 9", "7 7 7|7 7 7|8 8 8|8 8 8|8 8 9|9 9 9"];

#[test]
fn second_roll_flies() {
    each_cell("111-366", "___", FLIES, |at_bat, second, cell| {
        let play = PRINTED.at_bat(at_bat, &mut context(&[], &[]));
        assert_eq!(
            (fielders(&play).as_str(), play.ball == Ball::DeepFly),
            (cell, second >= roll("311")),
            "{second}"
        );
    });
}

#[test]
fn hits_go_where_flies_do() {
    each_cell("121-126", "___", FLIES, |at_bat, dice, cell| {
        let play = PRINTED.at_bat(
            &AtBat { code: Outcome::Hit(Event::Double, dice).into(), ..*at_bat },
            &mut context(&[], &[]),
        );
        assert_eq!(play.fielder.unwrap().number().to_string(), cell);
    });
}

#[test]
fn second_roll_pop_ups() {
    let tables = [
        "4fo 4 4|2fo 2 2fo|3 3fo 3|4 4 4|5fo 5 5|6 6 6",
        "6fo 6 6|2fo 2 2fo|3 3fo 3|4 4 4|5fo 5 5|6 6 6",
    ];
    each_cell("411-446", "___", tables, |at_bat, second, cell| {
        let play = PRINTED.at_bat(at_bat, &mut context(&[], &[]));
        let liner = ["411", "433", "444"].map(roll).contains(&second);
        let ball = if liner {
            Ball::Liner
        } else if cell.ends_with("fo") {
            Ball::FoulPop
        } else {
            Ball::Pop
        };
        assert_eq!((fielders(&play).as_str(), play.ball), (&cell[..1], ball), "{second}");
    });
}

#[test]
fn second_roll_grounders() {
    let tables = [
        "1-3 1-3 1-3|4-3 4-3 4-3|3ua 3-1 3ua|4-3 4-3 4-3|5-3 5-3 5-3|6-3 6-3 6-3",
        "1-3 1-3 1-3|6-3 6-3 6-3|3ua 3-1 3ua|4-3 4-3 4-3|5-3 5-3 5-3|6-3 6-3 6-3",
    ];
    each_cell("451-666", "___", tables, |at_bat, second, cell| {
        let play = PRINTED.at_bat(at_bat, &mut context(&[], &[]));
        assert_eq!((fielders(&play).as_str(), fates(&play).as_str()), (cell, "x---"), "{second}");
    });
}

#[test]
fn second_roll_forces_with_and_without_superior_fielders() {
    let tables = [
        "1-3 1-6 1-3|4-6 4-6 4-6|3ua 3-6 3ua|4-3^ 4-3^ 4-6|5-4 5-4 5-3!|6-4 6-4 6ua",
        "1-3 1-6 1-3|6-4 6-4 6-4|3-6 3ua* 3ua|4-6 4-6 4-3^|5-4 5-4 5-3!|6-4 6-3+ 6-3+",
    ];
    for (bases, defence) in
        [("1__", Defence::Average), ("1__", Defence::Superior), ("12_", Defence::Superior)]
    {
        each_cell("451-666", bases, tables, |at_bat, second, cell| {
            let expected = match (defence, cell.chars().last().unwrap()) {
                (Defence::Superior, '*') => "3-6",
                (Defence::Superior, '^') => "4-6",
                (Defence::Superior, '+') => "6-4",
                (Defence::Superior, '!') if bases == "12_" => "5ua",
                _ => &cell[..3],
            };
            let play = PRINTED.at_bat(
                at_bat,
                &mut FixedContext { defence: ByPosition::new(|_| defence), ..context(&[], &[]) },
            );
            let victim = if expected == "5ua" {
                Base::Second
            } else if expected.ends_with("-3") || expected == "3ua" {
                Base::Plate
            } else {
                Base::First
            };
            assert_eq!(
                (fielders(&play).as_str(), play.fate(victim)),
                (expected, Fate::Out),
                "{second}"
            );
        });
    }
}

#[test]
fn unforced_runners_on_a_grounder() {
    for (second, expected) in
        [("451", "x-23"), ("452", "x-2H"), ("453", "x-3H"), ("454", "x-3H"), ("455", "x-2H")]
    {
        assert_eq!(
            fates(&PRINTED.at_bat(
                &at_bat(state(0, "_23"), Outcome::InPlay(roll(second))),
                &mut context(&[], &[])
            )),
            expected
        );
    }
}

#[test]
fn infield_in_and_half_way() {
    // By green die for a right-hander with none out: white 1 to 6 when not forced, then when forced.
    let all_the_way = [
        (1, "S 1-3 1-3 1-3 1-3 1-2", "S 1-3 1-2 1-2 1-2 1-2"),
        (3, "S S 3ua 3ua 3-2 3-2", "S S 3ua 3-2 3-2 3-2"),
        (4, "S S 4-3 4-3 4-3 4-2", "S S 4-3 4-2 4-2 4-2"),
        (5, "S S 5-3 5-3 5-2 5-2", "S S 5-3 5-2 5-2 5-2"),
        (6, "S S 6-3 6-3 6-3 6-2", "S S 6-3 6-2 6-2 6-2"),
    ];
    let mut half_way = all_the_way;
    half_way[2] = (4, "S 4-3 4-3 4-3 4-3 4-2", "S 4-3 4-3 4-2 4-2 4-2");
    half_way[4] = (6, "S 6-3 6-3 6-3 6-3 6-2", "S 6-3 6-3 6-2 6-2 6-2");
    let rows = [(Infield::In, all_the_way), (Infield::HalfWay, half_way)]
        .into_iter()
        .flat_map(|(infield, rows)| rows.map(|row| (infield, row)));
    for (infield, (green, not_forced, forced)) in rows {
        for (white, defence) in (1..=6_i8).flat_map(|white| {
            [Defence::Limited, Defence::Average, Defence::Superior].map(|defence| (white, defence))
        }) {
            for (bases, column, batter_out, runner_out, all_safe) in [
                ("_23", not_forced, "x-23", "1-3x", "1-3H"),
                ("123", forced, "x23H", "123x", "123H"),
            ] {
                let read = (white + [-1, 0, 1][defence as usize]).clamp(1, 6);
                let expected = match column.split(' ').nth(read as usize - 1).unwrap() {
                    _ if white == 6 && defence == Defence::Limited => ("", all_safe, false),
                    "S" => ("", all_safe, true),
                    cell => {
                        (cell, if cell.ends_with('2') { runner_out } else { batter_out }, false)
                    }
                };
                let at_bat =
                    at_bat(state(0, bases), Outcome::InPlay(roll(&format!("5{white}{green}"))));
                let play = PRINTED.at_bat(
                    &at_bat,
                    &mut FixedContext {
                        infield,
                        defence: ByPosition::new(|_| defence),
                        ..context(&[], &[])
                    },
                );
                assert_eq!(
                    (fielders(&play).as_str(), fates(&play).as_str(), play.event == Event::Single),
                    expected,
                    "{at_bat:?}"
                );
            }
        }
    }
    let mut fast = FixedContext {
        infield: Infield::In,
        speeds: [Speed::AboveAverage; 4],
        ..context(&[], &[])
    };
    assert_eq!(
        fates(&PRINTED.at_bat(&at_bat(state(1, "_23"), Outcome::InPlay(roll("515"))), &mut fast)),
        "1-HH"
    );
}

#[test]
fn double_play_chart() {
    let columns = [
        ("1__", Infield::Back),
        ("12_", Infield::Back),
        ("123", Infield::Back),
        ("123", Infield::In),
        ("_23", Infield::Back),
        ("_2_", Infield::Back),
        ("__3", Infield::Back),
    ];
    let printed = [
        ("111-366", "6-4-3 6-4-3|6-4-3 6-4-3|6-4-3 6-4-3|6-2-3 6-2-3|6-5 6-5|6ua 6-4|6-5 6-5"),
        ("411-466", "4-6-3 4-6-3|4-6-3 4-6-3|4-6-3 4-6-3|4-2-3 4-2-3|4-5 4ua|4ua 4-6|4-5 4-5"),
        ("511-556", "5-4-3 5-4-3|5-4-3 5-4-3|5-4-3 5-4-3|5-2-3 5-2-3|5ua 5-4|5-4 5-4|5ua 5ua"),
        ("561-566", "1-4-3 1-6-3|1-5-4 1-5-3|1-2-3 1-2-3|1-2-3 1-2-3|1-5 1-6|1-4 1-6|1-5 1-5"),
        ("611-616", "2-4-3 2-6-3|2-5-4 2-5-3|5-2-3 5-2-3|5-2-3 5-2-3|2-5 2-5|2-4 2-6|2-5 2-5"),
        ("621-666", "3-6-3 3-6-1|3ua 3ua|3ua 3ua|3ua 3ua|3-5 3-4|3-6 3-6|3-5 3-5"),
    ];
    for (range, row) in printed {
        for ((bases, infield), cells) in columns.into_iter().zip(row.split('|')) {
            for (second, (outs, cell)) in rolls(range)
                .flat_map(|second| (0..).zip(cells.split(' ')).map(move |cell| (second, cell)))
            {
                for bases in [bases, if bases == "1__" { "1_3" } else { bases }] {
                    let play = PRINTED.at_bat(
                        &double_play(state(outs, bases), second),
                        &mut FixedContext { infield, ..context(&[], &[]) },
                    );
                    assert_eq!(
                        (fielders(&play).as_str(), play.outs, play.runs_batted_in),
                        (cell, 2, 0),
                        "{bases} {second}"
                    );
                }
            }
        }
    }
}

#[test]
fn double_play_footnotes() {
    let notes = [
        ("12_", "621", "xx2-"),
        ("12_", "411", "xx3-"),
        ("12_", "561", "1xx-"),
        ("123", "561", "x23x"),
        ("123", "411", "xx3H"),
        ("123", "621", "xx3H"),
        ("1_3", "111", "xx-H"),
        ("_23", "111", "x-2x"),
    ];
    for (bases, second, expected) in notes {
        assert_eq!(
            fates(
                &PRINTED
                    .at_bat(&double_play(state(0, bases), roll(second)), &mut context(&[], &[]))
            ),
            expected,
            "{bases} {second}"
        );
    }
}

#[test]
fn only_a_sure_double_play_overrules_a_hit() {
    let single = |pending| {
        PRINTED
            .at_bat(
                &AtBat { pending, ..at_bat(state(0, "1__"), hit(Event::Single, 6, 1)) },
                &mut context(&[], &[]),
            )
            .event
    };
    assert_eq!(
        (single(PendingEvent::DoublePlay), single(PendingEvent::SureDoublePlay)),
        (Event::Single, Event::GroundedIntoDoublePlay)
    );
    assert_eq!(
        PRINTED.pending(Signal::SureDoublePlay, state(2, "1__"), &mut context(&[], &[])),
        PendingEvent::None
    );
}

#[test]
fn a_line_out_doubles_off_runners_up_to_the_third_out() {
    for (outs, second, expected) in [(0, "433", 3), (1, "433", 2), (0, "422", 1), (0, "434", 1)] {
        let at_bat = AtBat {
            pending: PendingEvent::LineOut,
            ..at_bat(state(outs, "123"), Outcome::InPlay(roll(second)))
        };
        assert_eq!(PRINTED.at_bat(&at_bat, &mut context(&[], &[])).outs, expected);
    }
}

#[test]
fn pick_off_chart() {
    // Left-hander, right-hander, SD catcher, other catcher. The last cell for third alone is printed as first.
    let printed = [
        ("1__", "-E1 -1E 1-1 -E1"),
        ("_2_", "E2- -E- -2E -E-"),
        ("__3", "--- --- -33 -33"),
        ("12_", "1-2 -2- 12- 1--"),
        ("1_3", "-E1 -1E --3 --1"),
        ("_23", "E2- -E- 3-2 --3"),
        ("123", "1-2 -2- 3-2 --3"),
    ];
    for (bases, row) in printed {
        for (column, (outs, cell)) in row
            .split(' ')
            .enumerate()
            .flat_map(|(column, cells)| (0..).zip(cells.chars()).map(move |cell| (column, cell)))
        {
            let (signal, thrower) = if column < 2 {
                (Signal::PitcherPickOff, Position::Pitcher)
            } else {
                (Signal::CatcherPickOff, Position::Catcher)
            };
            let throws = if column == 0 { Hand::Left } else { Hand::Right };
            let defence =
                ByPosition::new(|_| if column == 2 { Defence::Superior } else { Defence::Average });
            for (bats, covers) in [(Hand::Left, 6), (Hand::Right, 4)] {
                let play = PRINTED.before_contact(
                    signal,
                    state(outs, bases),
                    bats,
                    &mut FixedContext { throws, defence, ..context(&[], &[true]) },
                );
                let found =
                    play.map(|play| (fielders(&play), play.error, play.left_on_base + play.runs));
                let runners = state(outs, bases).bases().count();
                let expected = match cell {
                    '-' => None,
                    'E' => Some((String::new(), Some(thrower), runners)),
                    base => Some((
                        format!(
                            "{}-{}",
                            thrower.number(),
                            [3, covers, 5][base as usize - '1' as usize]
                        ),
                        None,
                        runners - 1,
                    )),
                };
                assert_eq!(found, expected, "{bases} column {column}, {outs} out");
            }
        }
    }
}

#[test]
fn sacrifice_fly_chart() {
    for (red, top_arm, by_white) in
        [(1, false, "HHHHx3"), (2, true, "HHHxx3"), (3, false, "HHHHHx"), (3, true, "HHHHxx")]
    {
        for (white, fate) in (1..).zip(by_white.chars()) {
            let at_bat = at_bat(state(1, "__3"), Outcome::InPlay(roll(&format!("{red}{white}3"))));
            let play = PRINTED.at_bat(
                &at_bat,
                &mut FixedContext { top_arms: ByPosition::new(|_| top_arm), ..context(&[], &[]) },
            );
            assert_eq!(
                (fates(&play), play.event == Event::SacrificeFly),
                (format!("x--{fate}"), fate == 'H')
            );
        }
    }
    let orders = [
        (TagUp::PlaySafe, Speed::Superior, "__3", "211", "x--3"),
        (TagUp::PlaySafe, Speed::Average, "__3", "311", "x--H"),
        (TagUp::PlaySafe, Speed::Superior, "_2_", "311", "x-2-"),
        (TagUp::Automatic, Speed::Average, "_2_", "311", "x-2-"),
        (TagUp::Automatic, Speed::AboveAverage, "_2_", "311", "x-3-"),
        (TagUp::Go, Speed::Slow, "_2_", "211", "x-3-"),
    ];
    for (tag_up, speed, bases, second, expected) in orders {
        let play = PRINTED.at_bat(
            &at_bat(state(0, bases), Outcome::InPlay(roll(second))),
            &mut FixedContext { tag_up, speeds: [speed; 4], ..context(&[], &[]) },
        );
        assert_eq!(fates(&play), expected);
    }
}

#[test]
fn a_man_on_third_does_not_change_how_the_ball_is_hit() {
    let umpire = umpire("tuned", 1.8);
    let balls = |bases| {
        let ball = |roll| {
            umpire.at_bat(
                &at_bat(state(1, bases), Outcome::InPlay(roll)),
                &mut context(&[], &[false; 8]),
            )
        };
        Roll::all().map(ball).map(|play| (play.ball, play.fielder)).collect::<Vec<_>>()
    };
    assert_eq!(balls("__3"), balls("___"));
    let is_outfield_liner = |(ball, fielder): &&(Ball, Option<Position>)| {
        *ball == Ball::Liner && fielder.unwrap().is_outfield()
    };
    assert_eq!(balls("___").iter().filter(is_outfield_liner).count(), 20);
}

#[test]
fn a_hit_and_run_reads_the_infield_in_chart_and_has_rare_plays() {
    let running = |bases, outcome, pending| AtBat {
        hit_and_run: true,
        pending,
        ..at_bat(state(0, bases), outcome)
    };
    for (second, expected) in [("616", "13-H"), ("636", "x2-3"), ("666", "12-x")] {
        let at_bat = running("1_3", Outcome::InPlay(roll(second)), PendingEvent::None);
        let play = PRINTED
            .at_bat(&at_bat, &mut FixedContext { infield: Infield::In, ..context(&[], &[]) });
        assert_eq!(fates(&play), expected, "{second}");
    }
    let at_bat = running("1__", hit(Event::Single, 6, 1), PendingEvent::RarePlay);
    assert_eq!(fates(&PRINTED.at_bat(&at_bat, &mut context(&[], &[true]))), "x3--");
}

#[test]
fn runners_may_take_two_bases_on_a_one_base_error() {
    let at_bat = AtBat {
        pending: PendingEvent::Error,
        ..at_bat(state(0, "1__"), Outcome::InPlay(roll("451")))
    };
    for (takes_two, expected) in [(false, "12--"), (true, "13--")] {
        let mut context =
            FixedContext { errors: ByPosition::new(|_| 1.0), ..context(&[], &[false, takes_two]) };
        assert_eq!(fates(&PRINTED.at_bat(&at_bat, &mut context)), expected);
    }
}
