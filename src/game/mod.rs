//! One game: asks the managers, rolls the dice, tells the scorer.

mod calls;
mod due_up;
mod dugout;
mod engine;
mod field;
mod half;
mod plain_turn;
mod substitutions;
#[cfg(test)]
pub mod tests;
mod turn;
mod watcher;

pub use dugout::Entrant;
pub use engine::Engine;
pub use watcher::{Log, Note, Watcher};

use crate::baseball::{BaseOut, BySide, Side, Situation};
use crate::dice::Address;
use crate::scoring::{Decisions, HalfInning, TeamCount, decide};
use dugout::{Arrival, Dugout};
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
    let (mut away, mut home) = take_the_field(engine, occasion, entrants, watcher);
    let (innings, mut inning) = (engine.rules.innings, 0);
    let (mut batting, mut fielding) = (&mut away, &mut home);
    loop {
        inning += u16::from(batting.side == Side::Away);
        let runner = inning >= MARATHON
            || (inning > innings && engine.rules.extra_inning_runner && !occasion.playoff);
        Half::new(engine, inning, HalfInning::default(), batting, fielding, watcher).play(runner);
        let (scored, allowed) = (batting.card.runs, fielding.card.runs);
        if inning >= innings
            && (scored < allowed || (batting.side == Side::Home && scored > allowed))
        {
            break;
        }
        std::mem::swap(&mut batting, &mut fielding);
    }
    let runs = BySide([away.card.runs, home.card.runs]);
    let decisions = if runs[Side::Home] > runs[Side::Away] {
        home.card.book[TeamCount::HomeWins] += 1;
        decide(&mut home.card, &mut away.card, innings)
    } else {
        decide(&mut away.card, &mut home.card, innings)
    };
    for dugout in [&mut away, &mut home] {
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
    let (mut away, mut home) = take_the_field(engine, occasion, entrants, &mut ());
    let scorer = HalfInning::from_state(state, &away.card);
    Half::new(engine, 1, scorer, &mut away, &mut home, &mut ()).play(false);
    away.card.runs
}

#[inline(always)]
fn take_the_field<'a, W: Watcher>(
    engine: &Engine,
    occasion: Occasion,
    BySide([mut visitors, mut hosts]): BySide<Entrant<'a>>,
    watcher: &mut W,
) -> (Dugout<'a>, Dugout<'a>) {
    let thinking = visitors.club.always_thinks | hosts.club.always_thinks;
    let away = &Arrival::new(&mut visitors, Side::Away, occasion);
    let home = &Arrival::new(&mut hosts, Side::Home, occasion);
    let (away, home) = (
        Dugout::new(engine, visitors, [away, home], occasion.day, thinking),
        Dugout::new(engine, hosts, [home, away], occasion.day, thinking),
    );

    watcher.note(|| Note::Lineups(BySide([away.card.lineup, home.card.lineup])));
    (away, home)
}

/// The situation before the first pitch.
pub fn opening(engine: &Engine) -> Situation {
    Situation {
        inning: 1,
        innings: engine.rules.innings,
        batting: Side::Away,
        lead: 0,
        state: BaseOut::START,
    }
}
