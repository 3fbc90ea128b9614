//! Whoever makes a team's decisions in a game: the automatic manager, a person or a program.

use crate::baseball::{BySide, Call, Infield, Lineup, PlayerIndex, Side, Situation};

/// Is asked for each of one team's decisions, in [`Game::play_with`](crate::Game::play_with).
///
/// Each question comes with `usual`, which is what the automatic manager would do, and that is the answer unless
/// its method is replaced. An answer that was not offered is taken as the usual one.
pub trait Manager {
    /// Whether to send a man in, as his place among `change.candidates`. It is asked about the pitcher and each fielder
    /// before a half-inning, and about the pitcher, the lead runner and the batter before a pitch. It is
    /// asked about the pitcher again when a pinch hitter is announced.
    fn substitute(
        &mut self,
        _game: &GameState<'_>,
        _change: &Change<'_>,
        usual: Option<usize>,
    ) -> Option<usize> {
        usual
    }

    /// In the field: whether to walk the batter.
    fn intentional_walk(&mut self, _game: &GameState<'_>, usual: bool) -> bool {
        usual
    }

    /// In the field, with a man on third and under two out: where the infield plays.
    fn infield(&mut self, _game: &GameState<'_>, usual: Infield) -> Infield {
        usual
    }

    /// At bat: one of the `legal` calls.
    fn call(&mut self, _game: &GameState<'_>, _legal: &[Call], usual: Call) -> Call {
        usual
    }
}

/// Follows the team's habits and its strategy.
#[derive(Clone, Copy, Debug)]
pub struct Automatic;

impl Manager for Automatic {}

/// The game as it stands.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameState<'a> {
    /// From 1.
    pub inning: u16,
    /// Who is at bat.
    pub batting: Side,
    /// From 0 to 2.
    pub outs: u8,
    /// The visitors' runs and the home team's.
    pub score: (u16, u16),
    /// The man who is up.
    pub batter: Man<'a>,
    /// On first, second and third.
    pub runners: [Option<Man<'a>>; 3],
    /// The man on the mound.
    pub pitcher: Man<'a>,
    /// How many he has faced.
    pub batters_faced: u16,
    pub(crate) snapshot: Snapshot,
}

/// The same moment in the engine's own terms.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub situation: Situation,
    pub runs: BySide<u16>,
    /// The batter and the runners, by base.
    pub participants: [PlayerIndex; 4],
    pub lineups: BySide<Lineup>,
    /// The batter's place in the order.
    pub up: usize,
    pub batters_faced: u16,
    /// How many the game has had.
    pub notes: usize,
    /// The plays and the half-innings among them, which is the same for every question before one pitch.
    pub step: usize,
}

/// A player in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Man<'a> {
    /// His id.
    pub player_id: &'a str,
    /// His name.
    pub name: &'a str,
}

/// A substitution that could be made now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change<'a> {
    /// What the new man would do.
    pub job: Job,
    /// Who would come out.
    pub replaces: Man<'a>,
    /// Who could go in. There is always someone.
    pub candidates: Vec<Man<'a>>,
    /// Whether he cannot go on, so that the usual man goes in if no other is chosen.
    pub is_required: bool,
}

/// What a substitute is sent in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// To relieve.
    Pitch,
    /// To pinch-hit.
    Bat,
    /// To pinch-run.
    Run,
    /// To take another man's position.
    Field,
}
