//! One game: asks the managers, rolls the dice, tells the scorer.

mod context;
mod decisions;
mod due_up;
mod dugout;
mod engine;
mod fast_turn;
mod half;
mod luck;
mod manager;
mod measured_turn;
#[cfg(test)]
pub mod tests;
mod turn;
mod watcher;

pub use dugout::TeamEntry;
pub use engine::{Engine, GameContext};
pub use luck::{Luck, SwingsLuck};
pub use manager::{Automatic, Change, GameState, Job, Man, Manager, Snapshot};
pub use watcher::{Log, Note, ScoreOnly, Watcher};

use crate::baseball::{BaseOut, BySide, Side};
use crate::scoring::{Decisions, HalfInning, Scorer, TeamCount, close_a_tie, decide};
use dugout::Dugout;
use half::Half;

/// From this inning every league places a runner on second, so that every game ends.
const RUNNER_ALWAYS_FROM: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub runs: BySide<u16>,
    pub innings: u16,
    pub scheduled_innings: u16,
    /// `None` with no scorer, or for a tie.
    pub decisions: Option<Decisions>,
}

impl GameResult {
    pub fn is_tied(&self) -> bool {
        self.runs[Side::Home] == self.runs[Side::Away]
    }

    /// Of a game that is not tied.
    pub fn winner(&self) -> Side {
        if self.runs[Side::Home] > self.runs[Side::Away] { Side::Home } else { Side::Away }
    }
}

pub fn play<W: Watcher>(
    engine: &Engine,
    game_context: GameContext,
    entries: BySide<TeamEntry<'_>>,
    watcher: &mut W,
) -> GameResult {
    let (clubs, BySide([away, home])) = (BySide::new(|side| entries[side].club), entries);
    let away = &mut Dugout::new(engine, away, Side::Away, clubs, &game_context);
    let home = &mut Dugout::new(engine, home, Side::Home, clubs, &game_context);
    let innings = engine.rules.scheduled_innings(game_context.in_a_doubleheader);
    let runner_from = if engine.rules.extra_inning_runner && !game_context.playoff {
        innings + 1
    } else {
        RUNNER_ALWAYS_FROM
    };
    let last_inning =
        if engine.rules.ties && game_context.may_be_tied { innings } else { u16::MAX };
    let mut half = Half::first(engine, innings, away, home, watcher);
    loop {
        half.play(runner_from.min(RUNNER_ALWAYS_FROM));
        let situation = half.situation();
        half.watcher.half_inning_ends(situation, half.batting.scorecard.runs);
        if half.ends_the_game()
            | ((situation.inning == last_inning) & (situation.batting == Side::Home))
        {
            break;
        }
        half.change_sides();
    }
    let inning = half.situation().inning;
    let runs = BySide([away.scorecard.runs, home.scorecard.runs]);
    let decisions = W::Scorer::KEEPS_BOOKS.then(|| {
        let (away, home) = (&mut away.scorecard, &mut home.scorecard);
        away.book[TeamCount::ExtraInningGames] += u32::from(inning > innings);
        home.book[TeamCount::ExtraInningGames] += u32::from(inning > innings);
        home.book[TeamCount::HomeWins] += u32::from(home.runs > away.runs);
        if home.runs == away.runs {
            close_a_tie([away, home], innings);
            return None;
        }
        let (winner, loser) = if home.runs > away.runs { (home, away) } else { (away, home) };
        Some(decide(winner, loser, innings.min(inning), engine.rules.saves_at_any_lead))
    });
    away.record_workload(engine);
    home.record_workload(engine);
    GameResult { runs, innings: inning, scheduled_innings: innings, decisions: decisions.flatten() }
}

/// Plays out the visitors' first inning from a state, and gives the runs that they score.
pub fn play_from(
    engine: &Engine,
    game_context: GameContext,
    entries: BySide<TeamEntry<'_>>,
    state: BaseOut,
) -> u16 {
    let (clubs, BySide([away, home])) = (BySide::new(|side| entries[side].club), entries);
    let away = &mut Dugout::new(engine, away, Side::Away, clubs, &game_context);
    let home = &mut Dugout::new(engine, home, Side::Home, clubs, &game_context);
    let (scorer, unwatched) = (HalfInning::from_state(state, &away.scorecard), &mut ());
    let mut half = Half::first(engine, engine.rules.innings, away, home, unwatched);
    half.scorer = scorer;
    half.play(RUNNER_ALWAYS_FROM);
    away.scorecard.runs
}
