//! Rule-book cases, on scripted dice.

mod decisions;
mod runs;

use super::*;
use crate::baseball::{ByPosition, Event, Hand, Lineup, LineupRole, Play, PlayerIndex};
use crate::plate::tests::{PRINTED, at_bat, context, double_play, hit, roll};
use crate::plate::{AtBat, FixedContext, Outcome, PendingEvent};
use crate::rules::Signal;

/// Batters are players 0 to 8, and pitchers follow from here in the order that they appear.
const STARTER: u8 = 9;

fn scorecard(book: &mut Book) -> Scorecard<'_> {
    Scorecard::new(
        book,
        &Lineup::new(
            (0..9).map(PlayerIndex).collect(),
            LineupRole::WITH_A_DH.into(),
            PlayerIndex(STARTER),
        ),
    )
}

/// The play that one word of a script stands for. The hits move runners no further than the batter.
fn play(word: &str, half: &HalfInning) -> Play {
    let state = half.state;
    let swing = |outcome| PRINTED.at_bat(&at_bat(state, outcome), &mut context(&[], &[]));
    let error = |outcome| {
        PRINTED.at_bat(
            &AtBat { pending: PendingEvent::Error, ..at_bat(state, outcome) },
            &mut FixedContext { errors: ByPosition::new(|_| 1.0), ..context(&[], &[false; 2]) },
        )
    };
    let first_roll = |signal| {
        let mut context =
            FixedContext { wild_pitch: 1.0, passed_ball: 1.0, ..context(&[], &[true]) };
        PRINTED.before_contact(signal, state, Hand::Right, &mut context).unwrap()
    };
    match word {
        "K" => swing(Outcome::Strikeout),
        "BB" => swing(Outcome::Walk),
        "1B" | "2B" | "3B" | "HR" => swing(hit(Event::hit(word[..1].parse().unwrap_or(4)), 6, 1)),
        "64" => swing(Outcome::InPlay(roll("452"))),
        "SF" => swing(Outcome::InPlay(roll("311"))),
        "643" => PRINTED.at_bat(&double_play(state, roll("111")), &mut context(&[], &[])),
        "E1" => error(Outcome::InPlay(roll("451"))),
        "1B+E" => error(hit(Event::Single, 6, 1)),
        "WP" => first_roll(Signal::WildPitch),
        "PB" => first_roll(Signal::PassedBall),
        "CI" => first_roll(Signal::Interference),
        "SB" | "CS" => PRINTED.steal(state, 1.0, Hand::Right, &mut context(&[], &[word == "SB"])),
        _ => panic!("no play is called {word}"),
    }
}

/// `P` changes the pitcher, and `placed` puts the extra-inning runner on.
fn half_inning(
    script: &str,
    batting: &mut Scorecard<'_>,
    fielding: &mut Scorecard<'_>,
    can_walk_off: bool,
) {
    let mut half = HalfInning::default();
    for word in script.split_whitespace() {
        match word {
            "P" => half.change_pitcher(
                PlayerIndex(STARTER + 1 + fielding.changes() as u8),
                batting,
                fielding,
            ),
            "placed" => half.place_runner(PlayerIndex(8), batting),
            _ => {
                let play = play(word, &half);
                let play = if can_walk_off {
                    play.cut_short((fielding.runs + 1 - batting.runs) as u8)
                } else {
                    play
                };
                half.record(&play, batting, fielding, |_| ());
            }
        }
    }
    half.finish(batting);
}

/// Plays half-innings divided by `/`, and gives the visitors' book and the home team's.
///
/// A bare number is that many innings in which all six batters strike out.
fn game(script: &str) -> [Totals; 2] {
    let expand = |part: &str| {
        part.trim()
            .parse()
            .map_or(vec![part.to_owned()], |innings: usize| vec!["K K K".to_owned(); 2 * innings])
    };
    let mut books = [Book::new(20, 0), Book::new(20, 0)];
    let [mut away, mut home] = books.each_mut().map(scorecard);
    for (number, half) in script.split('/').flat_map(expand).enumerate() {
        if number % 2 == 0 {
            half_inning(&half, &mut away, &mut home, false);
        } else {
            half_inning(&half, &mut home, &mut away, number >= 17);
        }
    }
    if away.runs > home.runs {
        decide(&mut away, &mut home, 9, false)
    } else {
        decide(&mut home, &mut away, 9, false)
    };
    books.map(|book| book.widened())
}

fn pitchers(book: &Totals) -> impl Iterator<Item = &PlayerStats> {
    book.player_stats.iter().filter(|stats| stats[Pitching::Games] > 0)
}
