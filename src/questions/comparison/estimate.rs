//! The statistics of paired differences.
//!
//! Each season gives one difference d, the variant's figure less the baseline's on the same dice. Over n seasons:
//!
//! - the estimate is mean(d), and its standard error is se = sd(d) / sqrt(n);
//! - the 95% interval is mean(d) +/- t x se, with t from Student's distribution on n - 1 degrees of freedom;
//! - with m variants, the kth smallest p-value is multiplied by m - k + 1, and none may be less than
//!   the one before it (Holm, 1979).
//!
//! That would be so if seasons were independent. Those of a block are not, so se is as `blocks.rs` gives it, and the degrees
//! of freedom are one less than the blocks. Only a plain run's shards from before release 0.3.0 have no blocks.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::blocks::BlockTotals;
use super::metric::Metric;
use super::totals::PairedTotals;

const ALPHA: f64 = 0.05;
const BLOCKS_ADDED: f64 = 4.0;

/// What a variant does to one figure, per season. The optional parts are undefined for a single season.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean with the baseline.
    pub baseline: f64,
    /// The mean with the variant.
    pub value: f64,
    /// The second less the first.
    pub difference: f64,
    /// Of the difference.
    pub standard_error: Option<f64>,
    /// Of the 95% interval on the difference, on each side.
    pub margin: Option<f64>,
    /// That interval's ends. For odds, which cannot change by more than the whole, they are from -1 to 1.
    pub interval: Option<[f64; 2]>,
    /// Corrected for the number of variants, by Holm's method.
    pub p_value: Option<f64>,
    /// How many times more seasons independent runs, with their luck left in, would need for the same interval.
    pub pairing_gain: Option<f64>,
}

/// Whether a variant wins more games than the baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// It does, with a corrected p-value under 0.05.
    Better,
    /// It wins fewer, as surely.
    Worse,
    /// Every season came out the same.
    Identical,
    /// The run was too short to say.
    #[non_exhaustive]
    CannotTell {
        /// The seasons that would tell a difference of the size seen from zero, four times in five.
        seasons_needed: Option<u64>,
    },
}

/// Rounded, because `statrs` calls the platform's own logarithms, whose last bits vary.
fn stable(value: f64) -> f64 {
    format!("{value:.8e}").parse().unwrap_or(value)
}

/// For the mean of so many independent trials, if there are two or more.
fn distribution(trials: u64) -> Option<StudentsT> {
    // Past this the distribution is normal to five figures, and its series converge slowly.
    StudentsT::new(0.0, 1.0, (trials.checked_sub(1)? as f64).min(1e5)).ok()
}

pub fn t_quantile(chance: f64, trials: u64) -> Option<f64> {
    distribution(trials).map(|t| stable(t.inverse_cdf(chance)))
}

impl PairedTotals {
    fn independent_trials(&self) -> u64 {
        self.blocks.as_ref().map_or(self.seasons, BlockTotals::count)
    }

    fn total(&self, strategy: usize, metric: Metric) -> f64 {
        let plain = self.strategies[strategy].sums[metric as usize].values as f64;
        self.blocks.as_ref().map_or(plain, |blocks| blocks.total(strategy, metric))
    }

    /// Whether every season came out as the baseline's did.
    fn is_identical(&self, variant: usize) -> bool {
        self.strategies[variant].sums.iter().all(|sums| sums.squared_differences == 0)
            && self.total(variant, Metric::Wins) == self.total(0, Metric::Wins)
    }

    fn quantile(&self, chance: f64) -> Option<f64> {
        t_quantile(chance, self.independent_trials())
    }

    fn variance(&self, sum: f64, squares: u64) -> Option<f64> {
        let seasons = self.seasons as f64;
        (self.seasons > 1)
            .then(|| (squares as f64 - sum * sum / seasons).max(0.0) / (seasons - 1.0))
    }

    /// The total difference from the baseline, and its variance for each season played.
    fn difference(&self, variant: usize, metric: Metric) -> (f64, Option<f64>) {
        let total = self.total(variant, metric) - self.total(0, metric);
        let Some(blocks) = &self.blocks else {
            let squares = self.strategies[variant].sums[metric as usize].squared_differences;
            return (total, self.variance(total, squares));
        };
        // Odds differ in few seasons, and perhaps in none yet. One more playing is allowed for each way.
        let is_a_chance = metric.is_a_chance() && !self.is_identical(variant);
        let variance = blocks.variance_of_the_sum(variant, metric);
        (
            total,
            variance.map(|variance| {
                (variance
                    + 2.0 * f64::from(is_a_chance) / f64::from(self.playoffs_each.max(1)).powi(2))
                    / self.seasons as f64
            }),
        )
    }

    fn raw_p_value(&self, variant: usize, metric: Metric) -> Option<f64> {
        let (total, variance) = self.difference(variant, metric);
        let (spread, t) =
            ((variance? * self.seasons as f64).sqrt(), distribution(self.independent_trials())?);
        Some(match (total, spread) {
            (0.0, _) => 1.0,
            // The same difference every season: all that can be said is the sign test's.
            (_, 0.0) => libm::pow(0.5, (self.independent_trials() - 1) as f64),
            _ => stable(2.0 * t.sf(total.abs() / spread)),
        })
    }

    /// `variant` counts from 1.
    pub fn estimate(&self, variant: usize, metric: Metric) -> Estimate {
        let (seasons, (total, variance)) = (self.seasons as f64, self.difference(variant, metric));
        let [base, own] = [0, variant]
            .map(|strategy_totals| self.strategies[strategy_totals].sums[metric as usize]);
        let standard_error = variance.map(|variance| (variance / seasons).sqrt());
        let mut all: Vec<f64> = (1..self.strategies.len())
            .filter(|&other| !self.strategies[other].is_untouched)
            .filter_map(|other| self.raw_p_value(other, metric))
            .collect();
        all.sort_by(f64::total_cmp);
        let holm = |raw: f64| {
            let steps = all.iter().enumerate().take_while(|&(_, &p)| p <= raw);
            steps.map(|(rank, p)| p * (all.len() - rank) as f64).fold(0.0, f64::max).min(1.0)
        };
        let unpaired = self
            .variance(base.values as f64, base.squares)
            .zip(self.variance(own.values as f64, own.squares));
        let (difference, most) =
            (total / seasons, if metric.is_a_chance() { 1.0 } else { f64::INFINITY });
        let margin =
            standard_error.zip(self.quantile(1.0 - ALPHA / 2.0)).map(|(error, t)| error * t);
        Estimate {
            baseline: self.total(0, metric) / seasons,
            value: self.total(variant, metric) / seasons,
            difference,
            standard_error,
            margin,
            interval: margin
                .map(|margin| [-margin, margin].map(|step| (difference + step).clamp(-most, most))),
            p_value: self.raw_p_value(variant, metric).map(holm),
            pairing_gain: unpaired
                .zip(variance.filter(|&variance| variance > 0.0))
                .map(|((a, b), paired)| (a + b) / paired),
        }
    }

    /// The seasons that the widest interval on a figure needs, judging by those so far.
    ///
    /// It adds a few blocks' share to the variance, so that a lucky quiet start cannot end the run.
    pub fn seasons_for_precision(&self, margin: f64, metric: Metric) -> u64 {
        let widest = (1..self.strategies.len())
            .filter_map(|variant| self.difference(variant, metric).1)
            .fold(0.0, f64::max);
        let t = self.quantile(1.0 - ALPHA / 2.0).unwrap_or(f64::INFINITY);
        let allowance = widest * BLOCKS_ADDED / self.independent_trials() as f64;
        ((widest + allowance) * (t / margin) * (t / margin)).ceil() as u64
    }

    pub fn verdict(&self, variant: usize) -> Verdict {
        let wins = self.estimate(variant, Metric::Wins);
        if self.is_identical(variant) {
            return Verdict::Identical;
        }
        match wins.p_value {
            Some(p) if p < ALPHA && wins.difference > 0.0 => Verdict::Better,
            Some(p) if p < ALPHA => Verdict::Worse,
            _ => {
                let bar = self
                    .quantile(1.0 - ALPHA / 2.0 / (self.strategies.len() - 1) as f64)
                    .zip(self.quantile(0.8));
                let needed = bar.zip(wins.standard_error).filter(|_| wins.difference != 0.0).map(
                    |((significant, power), error)| {
                        let ratio = (significant + power) * error / wins.difference;
                        let seasons = ratio * ratio * self.seasons as f64;
                        // Two figures are all that the estimate is good for.
                        let unit = 10_u64.pow((seasons as u64).max(10).ilog10() - 1);
                        (seasons as u64 / unit + 1).saturating_mul(unit)
                    },
                );
                Verdict::CannotTell { seasons_needed: needed }
            }
        }
    }
}
