//! A comparison's sums, which are whole numbers so that threads and shards add up exactly.

use serde::{Deserialize, Serialize};

use super::blocks::BlockTotals;
use super::metric::{Figures, Metric};
use crate::baseball::Keyword;
use crate::strategy::AssumedCost;

/// Sums over seasons of a figure, of its square, and of its squared difference from the baseline's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    pub values: u64,
    pub squares: u64,
    pub squared_differences: u64,
}

/// One strategy's totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrategyTotals {
    pub name: String,
    /// By [`Metric`].
    pub sums: [Sums; Metric::COUNT],
    /// By [`Tactic`], in the regular season. A shard of an earlier release lacks any newer tactics.
    pub tactics: Vec<u64>,
    pub rule_calls: Vec<String>,
    pub rules_fired: Vec<u64>,
    #[serde(default)]
    pub assumed_costs: Vec<AssumedCost>,
    #[serde(default)]
    pub benches_someone: bool,
    /// For another club: whether its roster is as in the baseline, so that it has no figures of its own.
    #[serde(default)]
    pub is_untouched: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairedTotals {
    pub team: String,
    /// A shard of release 0.1.0 has none.
    #[serde(default)]
    pub abbreviation: Option<String>,
    pub seasons: u64,
    pub plate_appearances: u64,
    /// The baseline first.
    #[serde(rename = "arms")]
    pub strategies: Vec<StrategyTotals>,
    /// The figures by block, with the luck taken out unless the run is plain.
    #[serde(default)]
    pub blocks: Option<BlockTotals>,
    /// The same sums for each other club whose roster differs between the strategies.
    #[serde(default)]
    pub other_clubs: Vec<PairedTotals>,
    /// How many times each season's playoffs were played, if more than once.
    #[serde(default)]
    pub playoffs_each: u8,
}

impl PairedTotals {
    pub fn shown_team(&self) -> &str {
        self.abbreviation.as_deref().unwrap_or(&self.team)
    }

    pub fn clubs_touched_by(&self, variant: usize) -> impl Iterator<Item = &PairedTotals> {
        self.other_clubs.iter().filter(move |club| !club.strategies[variant].is_untouched)
    }

    /// Whether it has a baseline and a variant, and a count for each of their rules.
    pub fn is_sound(&self) -> bool {
        self.strategies.len() >= 2
            && self
                .strategies
                .iter()
                .all(|totals| totals.rule_calls.len() == totals.rules_fired.len())
            && self.other_clubs.iter().all(|club| {
                (club.seasons, club.strategies.len()) == (self.seasons, self.strategies.len())
                    && club.is_sound()
            })
            && self.blocks.iter().all(|blocks| blocks.is_sound(self.seasons, self.strategies.len()))
    }

    /// Whether it has the same team and strategies.
    pub fn is_like(&self, other: &PairedTotals) -> bool {
        let [ours, theirs] = [self, other].map(|each| {
            each.strategies
                .iter()
                .map(|totals| (&totals.name, &totals.rule_calls, totals.tactics.len()))
        });
        let [our_clubs, their_clubs] = [self, other].map(|each| {
            [each]
                .into_iter()
                .chain(&each.other_clubs)
                .map(|club| (&club.team, club.blocks.as_ref().map(BlockTotals::size)))
        });
        ours.eq(theirs) && our_clubs.eq(their_clubs)
    }

    pub fn add(&mut self, other: &PairedTotals) {
        self.seasons += other.seasons;
        self.plate_appearances += other.plate_appearances;
        for (totals, other) in self.strategies.iter_mut().zip(&other.strategies) {
            for (sums, more) in totals.sums.iter_mut().zip(other.sums) {
                sums.values += more.values;
                sums.squares += more.squares;
                sums.squared_differences += more.squared_differences;
            }
            let counts = totals.tactics.iter_mut().chain(&mut totals.rules_fired);
            counts
                .zip(other.tactics.iter().chain(&other.rules_fired))
                .for_each(|(sum, more)| *sum += more);
        }
        self.blocks.iter_mut().zip(&other.blocks).for_each(|(blocks, more)| blocks.add(more));
        self.other_clubs.iter_mut().zip(&other.other_clubs).for_each(|(club, more)| club.add(more));
    }

    /// `figures` has one for each strategy.
    pub fn add_season(&mut self, figures: &[Figures]) {
        self.seasons += 1;
        for (totals, &own) in self.strategies.iter_mut().zip(figures) {
            for ((sums, figure), base) in totals.sums.iter_mut().zip(own).zip(figures[0]) {
                sums.values += figure;
                sums.squares += figure * figure;
                sums.squared_differences += figure.abs_diff(base).pow(2);
            }
        }
    }
}
