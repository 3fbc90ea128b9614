//! What a season's statistics so far have added to its league.

use jiff::civil::Date;

use crate::baseball::{PlayerIndex, PlayerSet};
use crate::scoring::Totals;

#[derive(Clone, Copy, Debug)]
pub struct RecentOuting {
    pub pitcher: PlayerIndex,
    /// 1 is yesterday.
    pub days_ago: u16,
    pub faced: u16,
    pub is_a_start: bool,
}

/// The first three are by team.
#[derive(Clone, Debug)]
pub struct SoFar {
    pub lines: Vec<Totals>,
    /// The earliest first. There are none unless the rows had dates.
    pub outings: Vec<Vec<RecentOuting>>,
    /// Those who have not played lately.
    pub absent: Vec<PlayerSet>,
    /// The columns that the tables did not have, with `p_` before the pitchers'.
    pub lacks: Vec<String>,
    /// The first day that they do not cover, if that is known.
    pub today: Option<Date>,
}
