//! Whether a game has a scorer. It is a type, so that a game without one does none of his work.
//!
//! Either way a game keeps what the managers go by: the score, the runners, and each pitcher's batters, outs and
//! runs. So it is the same game.

pub trait Scorer {
    /// Players' counts, earned runs and the pitchers' decisions.
    const KEEPS_BOOKS: bool;
}

#[derive(Debug)]
pub struct OfficialScorer;

impl Scorer for OfficialScorer {
    const KEEPS_BOOKS: bool = true;
}

/// A team's book then has only its games, the batters that it faced, its injuries and its manager's calls.
#[derive(Debug)]
pub struct NoScorer;

impl Scorer for NoScorer {
    const KEEPS_BOOKS: bool = false;
}
