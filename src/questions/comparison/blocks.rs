//! Sums of a comparison's figures, by block.
//!
//! The seasons of a block share a plan and the rest of the league's games, so only whole blocks are independent. With
//! G blocks, N seasons in all, and a block of n seasons whose differences add up to S:
//!
//! se^2 = G / (G - 1) x sum over the blocks of (S - n x mean)^2 / N^2

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::metric::Metric;
use crate::baseball::Keyword;

/// A figure is kept as a whole number of these parts of a win or a run.
const PARTS: f64 = 1024.0;
/// No season's figure comes near this many parts. Under it, no sum can overflow.
const LARGEST: i128 = 1 << 32;
pub const LARGEST_BLOCK: u64 = 64;

/// Stored as text, since JSON's numbers are too short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Sum(i128);

impl From<Sum> for String {
    fn from(sum: Sum) -> String {
        sum.0.to_string()
    }
}

impl TryFrom<String> for Sum {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Sum, Self::Error> {
        text.parse().map(Sum)
    }
}

/// By strategy and [`Metric`].
type Table = Vec<[Sum; Metric::COUNT]>;

fn add(sums: &mut Table, more: &Table, each: impl Fn(i128) -> i128) {
    let more = more.iter().flatten();
    sums.iter_mut().flatten().zip(more).for_each(|(sum, more)| sum.0 += each(more.0));
}

/// A block that lacks some seasons: a short one, or one that two shards divide.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct PartBlock {
    seasons: u64,
    differences: Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockTotals {
    /// The seasons in a whole block.
    size: u64,
    values: Table,
    whole_blocks: u64,
    /// Over those, of the square of each one's summed difference from the baseline.
    squares: Table,
    parts: BTreeMap<u64, PartBlock>,
}

impl BlockTotals {
    pub fn new(size: u64, strategies: usize) -> BlockTotals {
        let zeros = vec![Default::default(); strategies];
        BlockTotals {
            size,
            values: zeros.clone(),
            whole_blocks: 0,
            squares: zeros,
            parts: BTreeMap::new(),
        }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn count(&self) -> u64 {
        self.whole_blocks + self.parts.len() as u64
    }

    /// `figures` has one for each strategy.
    pub fn add_season(&mut self, block: u64, figures: &[[f64; Metric::COUNT]]) {
        let values: Table = figures
            .iter()
            .map(|arm| arm.map(|figure| Sum((figure * PARTS).round() as i128)))
            .collect();
        add(&mut self.values, &values, |value| value);
        let difference = |own: &[Sum; Metric::COUNT]| {
            std::array::from_fn(|metric| Sum(own[metric].0 - values[0][metric].0))
        };
        self.add_part(
            block,
            &PartBlock { seasons: 1, differences: values.iter().map(difference).collect() },
        );
    }

    fn add_part(&mut self, block: u64, more: &PartBlock) {
        let mut part = self.parts.remove(&block).unwrap_or_default();
        part.seasons += more.seasons;
        part.differences.resize(more.differences.len(), Default::default());
        add(&mut part.differences, &more.differences, |difference| difference);
        if part.seasons < self.size {
            self.parts.insert(block, part);
        } else {
            self.whole_blocks += 1;
            add(&mut self.squares, &part.differences, |difference| difference * difference);
        }
    }

    pub fn add(&mut self, other: &BlockTotals) {
        add(&mut self.values, &other.values, |value| value);
        add(&mut self.squares, &other.squares, |square| square);
        self.whole_blocks += other.whole_blocks;
        other.parts.iter().for_each(|(&block, part)| self.add_part(block, part));
    }

    /// Whether a run of so many seasons and strategies could have come to these.
    pub fn is_sound(&self, seasons: u64, strategies: usize) -> bool {
        let fits = |table: &Table, most: i128| {
            table.len() == strategies
                && table.iter().flatten().all(|sum| (-most..=most).contains(&sum.0))
        };
        let (in_a_block, all) = (LARGEST * i128::from(LARGEST_BLOCK), i128::from(seasons));
        (1..=LARGEST_BLOCK).contains(&self.size)
            && self.whole_blocks <= seasons
            && self.parts.values().all(|part| {
                (1..self.size).contains(&part.seasons) && fits(&part.differences, in_a_block)
            })
            && self.whole_blocks * self.size
                + self.parts.values().map(|part| part.seasons).sum::<u64>()
                == seasons
            && fits(&self.values, all * LARGEST)
            && fits(&self.squares, all * in_a_block * in_a_block)
    }

    /// Over all the seasons.
    pub fn total(&self, strategy: usize, metric: Metric) -> f64 {
        self.values[strategy][metric as usize].0 as f64 / PARTS
    }

    /// The variance of the summed difference from the baseline.
    pub fn variance_of_the_sum(&self, variant: usize, metric: Metric) -> Option<f64> {
        let of = |table: &Table, strategy: usize| table[strategy][metric as usize].0 as f64;
        let parts = || {
            self.parts.values().map(|part| (part.seasons as f64, of(&part.differences, variant)))
        };
        let (size, whole, count) =
            (self.size as f64, self.whole_blocks as f64, self.count() as f64);
        let total = of(&self.values, variant) - of(&self.values, 0);
        let mean = total / (size * whole + parts().map(|part| part.0).sum::<f64>());
        let in_whole_blocks = total - parts().map(|part| part.1).sum::<f64>();
        let squares = of(&self.squares, variant) - 2.0 * size * mean * in_whole_blocks
            + whole * (size * mean) * (size * mean)
            + parts()
                .map(|(seasons, sum)| (sum - seasons * mean) * (sum - seasons * mean))
                .sum::<f64>();
        (count > 1.0).then(|| squares.max(0.0) * count / (count - 1.0) / (PARTS * PARTS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_that_shards_divide_give_the_variance_of_the_formula() {
        let differences = [1.0, 3.0, -2.0, 0.0, 5.0, 1.0, 6.0];
        let totals = |seasons: std::ops::Range<usize>| {
            let mut totals = BlockTotals::new(2, 2);
            for season in seasons {
                totals.add_season(season as u64 / 2, &[[80.0; 5], [80.0 + differences[season]; 5]]);
            }
            totals
        };
        let mut merged = totals(3..7);
        merged.add(&totals(0..3));
        assert!(merged == totals(0..7) && merged.is_sound(7, 2) && !merged.is_sound(8, 2));
        // The mean is 2, and the blocks' sums of 4, -2, 6 and 6 miss it by 0, -6, 2 and 4.
        assert_eq!(merged.variance_of_the_sum(1, Metric::Wins), Some(56.0 * 4.0 / 3.0));
    }
}
