//! The shortcut through turns on which nobody acts and the First Roll signals nothing.
//!
//! Most plate appearances are played here. It decides nothing itself: a game whose dice are shown
//! never takes it, and a test checks that such games come out the same.

use super::dugout::Dugout;
use super::{Engine, Note, Watcher};
use crate::baseball::{Base, Play};
use crate::charts::Signal;
use crate::manager::{Card, Club, Impulses, Tendency, TendencyRow};
use crate::plate::{Line, Weights};
use crate::scoring::HalfInning;

/// Why the shortcut ends.
pub enum Stop<'e> {
    ThirdOut,
    /// A routine play that takes more scoring than a tally.
    Eventful(&'e Play),
    /// The play depends on ratings, or on more dice from this seed.
    Ruling(Line, u64),
    /// The First Roll's check may succeed.
    Signal(Line),
    Managers,
}

/// The arguments are apart so that the compiler knows that none overlaps another.
#[inline(never)]
pub fn plain_turns<'e>(
    engine: &'e Engine,
    club: &Club,
    tendencies: &TendencyRow,
    batting: &mut Dugout<'_>,
    fielding: &mut Dugout<'_>,
    scorer: &mut HalfInning,
    watcher: &mut impl Watcher,
) -> Stop<'e> {
    while !scorer.state.is_over() {
        if impulses(club, tendencies, batting, fielding, scorer).any() | fielding.hook_is_near() {
            return Stop::Managers;
        }
        let (batter, dice, state) = (club.card(batting.card.batter()), &batting.dice, scorer.state);
        let (faced, limits) = (fielding.card.outing.faced, engine.umpire.limits);
        let line = batting
            .ahead
            .unwrap_or_else(|| dice.read(matchup(batter, faced, batting, fielding), limits));
        let routine =
            engine.umpire.routine.play(state, batter.bats[fielding.pitcher.throws as usize], line);

        let (signal, check) = (
            engine.umpire.charts.first_roll.signal(dice.first.roll()),
            dice.first.fraction().unit(),
        );
        let skill = [&fielding.skills[signal as usize], &batter.extra_double_plays]
            [usize::from(signal == Signal::Nothing)];
        if check < engine.bounds[state.index()][signal as usize] * skill {
            // That was the worst fielder's chance on the hardest ball, and here both are known.
            let is_safe = |play: &Play| {
                play.fielder.is_none_or(|at| {
                    check
                        >= engine.umpire.error_exposure(play)
                            * fielding.fielder(at).error_chance(at, &engine.errors)
                })
            };
            if signal != Signal::Error || !routine.is_some_and(is_safe) {
                return Stop::Signal(line);
            }
        }
        let seed = dice.seed();
        batting.next_dice();
        // The next matchup is worked out while this play is still being looked up and branched on.
        let on_deck = club.card(batting.card.lineup.order[batting.card.on_deck()]);
        batting.ahead =
            Some(batting.dice.read(matchup(on_deck, faced + 1, batting, fielding), limits));
        let Some(play) = routine else { return Stop::Ruling(line, seed) };
        if !scorer.is_quiet(play) {
            return Stop::Eventful(play);
        }
        watcher.note(|| Note::Play { play: *play, cast: scorer.cast(&batting.card) });
        scorer.tally(play, &mut batting.card, &mut fielding.card);
    }
    Stop::ThirdOut
}

#[inline(always)]
pub fn matchup(batter: &Card, faced: u16, batting: &Dugout<'_>, fielding: &Dugout<'_>) -> Weights {
    let pitcher = fielding.pitcher;
    batter.batting[pitcher.throws as usize]
        * pitcher.pitching
        * batting.environment.weights(faced, faced >= fielding.leash.tires_at)
}

#[inline(always)]
pub fn tendency<'t>(
    row: &'t TendencyRow,
    batting: &Dugout<'_>,
    scorer: &HalfInning,
) -> &'t Tendency {
    &row[usize::from(batting.pitcher_is_due_up())][scorer.state.index()]
}

/// `club` is the batting team's.
#[inline(always)]
pub fn impulses(
    club: &Club,
    row: &TendencyRow,
    batting: &Dugout<'_>,
    fielding: &Dugout<'_>,
    scorer: &HalfInning,
) -> Impulses {
    // An empty base reads as some player, which does no harm: no steal is then a tendency.
    let runner = club
        .card(scorer.runner(Base::First.ahead(u8::from(scorer.state.bases().has(Base::Second)))));
    let invites = club.card(batting.card.batter()).invites[fielding.pitcher.throws as usize];
    batting.urges.impulses(
        tendency(row, batting, scorer),
        invites,
        runner.steal,
        batting.dice.whims,
    )
}
