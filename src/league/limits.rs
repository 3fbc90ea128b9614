//! How large a league and a roster may be.

pub const MOST_TEAMS: usize = 128;
pub const MOST_PLAYERS: usize = 120;
/// Nine to bat, and a pitcher.
pub const FEWEST_PLAYERS: usize = 10;
