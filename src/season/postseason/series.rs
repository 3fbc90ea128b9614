//! The one way to play a series: in the playoffs, to break a tie, or for its odds.

use super::round::Round;
use crate::baseball::BySide;
use crate::league::TeamIndex;

#[derive(Clone, Copy, Debug)]
pub struct PlayoffGame {
    pub teams: BySide<TeamIndex>,
    /// From 0 on the day after the last of the schedule.
    pub day: u16,
    /// Its place in its series, from 0.
    pub number: u8,
    /// The most that its series may have.
    pub games: u8,
    pub designated_hitter: bool,
    pub round: Round,
    pub in_a_neutral_park: bool,
}

/// Plays on from these wins until one of the two has won a best of so many, and gives its place, 0 or 1. `play` is given
/// each game's number, from 0, and says who won it.
pub fn play_a_series(best_of: u8, mut wins: [u8; 2], mut play: impl FnMut(u8) -> usize) -> usize {
    while wins.iter().all(|&wins| wins <= best_of / 2) {
        wins[play(wins[0] + wins[1])] += 1;
    }
    usize::from(wins[1] > wins[0])
}
