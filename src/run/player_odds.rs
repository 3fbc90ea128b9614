//! Each man's range in the main statistics, and how often he led his league.

use serde::{Deserialize, Serialize};

use super::histogram::Histogram;
use super::people::{MAIN_STATS, People};
use super::report::SeasonReport;

/// Men are in the order of [`People`], leagues in the report's, and statistics in that of [`MAIN_STATS`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerOdds {
    /// By man and statistic. A season in which a rate is undefined does not count for it.
    ranges: Vec<Vec<Histogram>>,
    /// By league and statistic, and sorted.
    leads: Vec<Vec<Vec<Lead>>>,
}

/// Kept by the size of the tie, so that shares of a lead add up exactly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Lead {
    man: usize,
    leaders: usize,
    seasons: u64,
}

fn count(leads: &mut Vec<Lead>, more: &Lead) {
    match leads.binary_search_by_key(&(more.man, more.leaders), |own| (own.man, own.leaders)) {
        Ok(place) => leads[place].seasons += more.seasons,
        Err(place) => leads.insert(place, more.clone()),
    }
}

impl PlayerOdds {
    /// Everyone, and then each league's men.
    pub fn people(report: &SeasonReport) -> (People, Vec<People>) {
        let leagues = report.leagues().into_iter().map(|name| People::new(report, Some(name)));
        (People::new(report, None), leagues.collect())
    }

    pub fn new((everyone, leagues): &(People, Vec<People>)) -> PlayerOdds {
        PlayerOdds {
            ranges: vec![vec![Histogram::default(); MAIN_STATS.len()]; everyone.men.len()],
            leads: vec![vec![Vec::new(); MAIN_STATS.len()]; leagues.len()],
        }
    }

    pub fn add_a_season(
        &mut self,
        (everyone, leagues): &(People, Vec<People>),
        season: &SeasonReport,
    ) {
        let columns = MAIN_STATS.map(|stat| stat.column());
        for (man, ranges) in everyone.men.iter().zip(&mut self.ranges) {
            let stats = man.stats(season);
            for ((stat, column), range) in MAIN_STATS.iter().zip(columns).zip(ranges) {
                (column.value)(&stats, &stats)
                    .into_iter()
                    .for_each(|value| range.add_a_season(stat, value));
            }
        }
        for (league, leads) in leagues.iter().zip(&mut self.leads) {
            let race = league.race(season);
            for (stat, leads) in MAIN_STATS.iter().zip(leads) {
                let mut merits = race.merits(stat);
                let best = merits.iter().map(|own| own.1).fold(f64::MIN, f64::max);
                // Equal rates may differ in their last bits.
                merits.retain(|own| own.1 > best - 1e-12);
                merits.iter().for_each(|&(man, _)| {
                    count(leads, &Lead { man, leaders: merits.len(), seasons: 1 })
                });
            }
        }
    }

    pub(super) fn add(&mut self, other: &PlayerOdds) {
        let ranges = self.ranges.iter_mut().flatten().zip(other.ranges.iter().flatten());
        ranges.for_each(|(own, more)| own.add(more));
        for (own, more) in self.leads.iter_mut().flatten().zip(other.leads.iter().flatten()) {
            more.iter().for_each(|lead| count(own, lead));
        }
    }

    pub(super) fn is_sound(&self, report: &SeasonReport) -> bool {
        let (everyone, leagues) = PlayerOdds::people(report);
        let are_sound = |(leads, league): (&Vec<Vec<Lead>>, &People)| {
            leads.len() == MAIN_STATS.len()
                && leads
                    .iter()
                    .flatten()
                    .all(|lead| lead.man < league.men.len() && lead.leaders > 0)
        };
        (self.ranges.len(), self.leads.len()) == (everyone.men.len(), leagues.len())
            && self.ranges.iter().all(|own| own.len() == MAIN_STATS.len())
            && self.ranges.iter().flatten().all(|range| range.seasons() <= report.seasons)
            && self.leads.iter().zip(&leagues).all(are_sound)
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
