//! One game: asks the managers, rolls the dice, tells the scorer.

mod calls;
mod due_up;
mod dugout;
mod engine;
mod field;
mod half;
mod pitching_changes;
mod plain_turn;
mod substitutions;
#[cfg(test)]
pub mod tests;
mod turn;
mod watcher;

pub use dugout::Entrant;
pub use engine::Engine;
pub use watcher::{Log, Note, Watcher};

use crate::baseball::{BaseOut, BySide, Side};
use crate::dice::Address;
use crate::scoring::{Decisions, HalfInning, TeamCount, decide};
use dugout::Dugout;
use half::Half;

/// From this inning every league places a runner on second, so that every game ends.
const MARATHON: u16 = 30;

/// When and where a game is played.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub address: Address,
    pub day: u16,
    /// The extra-inning runner is for the regular season only.
    pub playoff: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub runs: BySide<u16>,
    pub innings: u16,
    pub decisions: Decisions,
}

impl GameResult {
    pub fn winner(&self) -> Side {
        if self.runs[Side::Home] > self.runs[Side::Away] { Side::Home } else { Side::Away }
    }
}

pub fn play<W: Watcher>(
    engine: &Engine,
    occasion: Occasion,
    entrants: BySide<Entrant<'_>>,
    watcher: &mut W,
) -> GameResult {
    let [away, home] = &mut take_the_field(engine, entrants, &occasion);
    let innings = engine.rules.innings;
    let runner_from =
        if engine.rules.extra_inning_runner && !occasion.playoff { innings + 1 } else { MARATHON };
    let mut half = Half::first(engine, away, home, watcher);
    loop {
        half.play(runner_from.min(MARATHON));
        if half.ends_the_game() {
            break;
        }
        half.change_sides();
    }
    let inning = half.situation().inning;
    let runs = BySide([away.card.runs, home.card.runs]);
    let decisions = if runs[Side::Home] > runs[Side::Away] {
        home.card.book[TeamCount::HomeWins] += 1;
        decide(&mut home.card, &mut away.card, innings)
    } else {
        decide(&mut away.card, &mut home.card, innings)
    };
    for dugout in [away, home] {
        dugout.card.book[TeamCount::ExtraInningGames] += u32::from(inning > innings);
        dugout.go_home();
    }
    GameResult { runs, innings: inning, decisions }
}

/// Plays out the visitors' first inning from a state, and gives the runs that they score.
pub fn play_from(
    engine: &Engine,
    occasion: Occasion,
    entrants: BySide<Entrant<'_>>,
    state: BaseOut,
) -> u16 {
    let [away, home] = &mut take_the_field(engine, entrants, &occasion);
    let (scorer, unwatched) = (HalfInning::from_state(state, &away.card), &mut ());
    let mut half = Half::first(engine, away, home, unwatched);
    half.scorer = scorer;
    half.play(MARATHON);
    away.card.runs
}

#[inline(always)]
fn take_the_field<'a>(
    engine: &Engine,
    entrants: BySide<Entrant<'a>>,
    occasion: &Occasion,
) -> [Dugout<'a>; 2] {
    let clubs = BySide::new(|side| entrants[side].club);
    let BySide([visitors, hosts]) = entrants;
    [
        Dugout::new(engine, visitors, Side::Away, clubs, occasion),
        Dugout::new(engine, hosts, Side::Home, clubs, occasion),
    ]
}
