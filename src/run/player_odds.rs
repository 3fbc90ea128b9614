//! Each man's range in the main statistics, and how often he led his league.

use serde::{Deserialize, Serialize};

use super::main_stats::{Histogram, MAIN_STATS};

/// Men are in the order of [`People`], leagues in the report's, and statistics in that of [`MAIN_STATS`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerOdds {
    /// By man and statistic. A season in which a rate is undefined does not count for it.
    pub(super) ranges: Vec<Vec<Histogram>>,
    /// By league and statistic, and sorted.
    pub(super) leads: Vec<Vec<Vec<Lead>>>,
}

/// Kept by the size of the tie, so that shares of a lead add up exactly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lead {
    pub(super) man: usize,
    pub(super) leaders: usize,
    pub(super) seasons: u64,
}

pub(super) fn count(leads: &mut Vec<Lead>, more: &Lead) {
    match leads.binary_search_by_key(&(more.man, more.leaders), |lead| (lead.man, lead.leaders)) {
        Ok(place) => leads[place].seasons += more.seasons,
        Err(place) => leads.insert(place, more.clone()),
    }
}

impl PlayerOdds {
    pub(super) fn add(&mut self, other: &PlayerOdds) {
        let ranges = self.ranges.iter_mut().flatten().zip(other.ranges.iter().flatten());
        ranges.for_each(|(range, more)| range.add(more));
        for (own, more) in self.leads.iter_mut().flatten().zip(other.leads.iter().flatten()) {
            more.iter().for_each(|lead| count(own, lead));
        }
    }

    /// The 10th, 50th and 90th percentiles.
    pub fn range(&self, man: usize, stat: usize) -> [Option<f64>; 3] {
        [10, 50, 90].map(|percent| self.ranges[man][stat].percentile(&MAIN_STATS[stat], percent))
    }

    /// Each man who ever led, with his seasons in the lead, the most first. A tie is shared.
    pub fn leaders(&self, league: usize, stat: usize) -> Vec<(usize, f64)> {
        let by_man = self.leads[league][stat].chunk_by(|a, b| a.man == b.man);
        let share = |lead: &Lead| lead.seasons as f64 / lead.leaders as f64;
        let mut leaders: Vec<(_, f64)> =
            by_man.map(|leads| (leads[0].man, leads.iter().map(share).sum())).collect();
        leaders.sort_by(|a, b| b.1.total_cmp(&a.1));
        leaders
    }
}
