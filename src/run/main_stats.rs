//! The statistics that have ranges and leaders, and how many seasons one came to each value, in bounded memory.

use serde::{Deserialize, Serialize};

use crate::scoring::{BATTING, Batting, Column, PITCHING, Pitching, PlayerStats};

/// A statistic that has ranges and leaders.
#[derive(Clone, Copy, Debug)]
pub struct MainStat {
    pub name: &'static str,
    pub is_pitching: bool,
    /// Its smallest step is one over this, and few seasons go beyond `usual_most`.
    pub steps: f64,
    pub usual_most: f64,
}

const fn batting(name: &'static str, steps: f64, usual_most: f64) -> MainStat {
    MainStat { name, is_pitching: false, steps, usual_most }
}

const fn pitching(name: &'static str, steps: f64, usual_most: f64) -> MainStat {
    MainStat { name, is_pitching: true, steps, usual_most }
}

/// Shards hold them in this order, so a new one goes last.
pub const MAIN_STATS: [MainStat; 17] = [
    batting("PA", 1.0, 3000.0),
    batting("R", 1.0, 3000.0),
    batting("H", 1.0, 3000.0),
    batting("HR", 1.0, 3000.0),
    batting("RBI", 1.0, 3000.0),
    batting("BB", 1.0, 3000.0),
    batting("SB", 1.0, 3000.0),
    batting("AVG", 1000.0, 0.6),
    batting("OBP", 1000.0, 0.7),
    batting("SLG", 1000.0, 1.0),
    batting("OPS", 1000.0, 1.6),
    pitching("IP", 3.0, 1000.0),
    pitching("W", 1.0, 3000.0),
    pitching("SV", 1.0, 3000.0),
    pitching("SO", 1.0, 3000.0),
    pitching("ERA", 100.0, 9.0),
    pitching("WHIP", 100.0, 3.0),
];

impl MainStat {
    pub fn column(&self) -> &'static Column {
        let columns: &[Column] = if self.is_pitching { &PITCHING } else { &BATTING };
        columns.iter().find(|column| column.name == self.name).expect("a test asks for every one")
    }

    pub fn took_part(&self, stats: &PlayerStats) -> bool {
        0 < if self.is_pitching { stats[Pitching::Games] } else { stats[Batting::Games] }
    }
}

/// Beyond a statistic's usual values, each bin holds this many steps.
const WIDE_BIN: usize = 20;
/// The last of those holds everything larger.
const WIDE_BINS: usize = 400;
const MOST_BINS: usize = 4000;

/// Stored as text, in pairs of a bin and its count: `0:12 31:4`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Histogram(Vec<u32>);

impl From<Histogram> for String {
    fn from(histogram: Histogram) -> String {
        let used = histogram.0.iter().enumerate().filter(|(_, count)| **count > 0);
        used.map(|(bin, count)| format!("{bin}:{count}")).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Histogram {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Histogram, Self::Error> {
        let mut histogram = Histogram::default();
        for pair in text.split_whitespace() {
            let pair = pair
                .split_once(':')
                .and_then(|(bin, count)| bin.parse().ok().zip(count.parse().ok()));
            let (bin, count) = pair.filter(|&(bin, _)| bin < MOST_BINS).ok_or("not a histogram")?;
            histogram.count(bin, count);
        }
        Ok(histogram)
    }
}

fn narrow_bins(stat: &MainStat) -> usize {
    (stat.usual_most * stat.steps) as usize
}

impl Histogram {
    fn count(&mut self, bin: usize, seasons: u32) {
        if bin >= self.0.len() {
            // Exactly, since doubling would add half again to a run's memory.
            self.0.reserve_exact(bin + 1 - self.0.len());
            self.0.resize(bin + 1, 0);
        }
        self.0[bin] = self.0[bin].saturating_add(seasons);
    }

    pub fn add_a_season(&mut self, stat: &MainStat, value: f64) {
        let steps = (value * stat.steps).round() as usize;
        let beyond = steps.saturating_sub(narrow_bins(stat));
        self.count(steps - beyond + ((beyond + WIDE_BIN / 2) / WIDE_BIN).min(WIDE_BINS), 1);
    }

    pub fn add(&mut self, other: &Histogram) {
        other.0.iter().enumerate().rev().for_each(|(bin, &seasons)| self.count(bin, seasons));
    }

    pub fn seasons(&self) -> u64 {
        self.0.iter().map(|&count| u64::from(count)).sum()
    }

    /// The least value that at least this percentage of seasons did not exceed.
    pub fn percentile(&self, stat: &MainStat, percent: u64) -> Option<f64> {
        let (seasons, mut so_far) = (self.seasons(), 0);
        let bin = self.0.iter().position(|&count| {
            so_far += u64::from(count);
            so_far * 100 >= seasons * percent
        })?;
        let beyond = bin.saturating_sub(narrow_bins(stat));
        Some((bin - beyond + beyond * WIDE_BIN) as f64 / stat.steps)
    }
}
