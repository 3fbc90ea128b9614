//! A play in sixteen bytes, which is all that the scorer needs of most.

use super::bases::BaseOut;
use super::event::Event;
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(16))]
pub struct PlaySummary {
    pub event: Event,
    pub after: BaseOut,
    pub outs: u8,
    pub left_on_base: u8,
    /// Who is credited with the first out.
    pub putout: Option<Position>,
    pub assist: Option<Position>,
    pub runs: u8,
    pub runs_batted_in: u8,
    /// A mask with a byte of ones for the batter and for each runner in turn, as far as the man who is out.
    pub behind_the_out: u32,
    /// 0 if the batter is out and nobody moves, [`Self::UNUSUAL`] if the summary is not enough to score
    /// the play, and otherwise one more than the runs.
    pub complexity: u8,
}

impl PlaySummary {
    pub const UNUSUAL: u8 = u8::MAX;
    /// For a play that is not yet settled.
    pub const UNKNOWN: PlaySummary = PlaySummary {
        event: Event::Out,
        after: BaseOut::START,
        outs: 0,
        left_on_base: 0,
        putout: None,
        assist: None,
        runs: 0,
        runs_batted_in: 0,
        behind_the_out: 0,
        complexity: PlaySummary::UNUSUAL,
    };
}
