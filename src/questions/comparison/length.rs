//! How long a comparison goes on, and how its time is shared between the clubs, the league and the playoffs.

use super::blocks::LARGEST_BLOCK;
use super::metric::Metric;
use crate::input::Fault;
use crate::questions::origin::check_count;
use crate::run::{MOST_SEASONS, Shard};

/// The figure whose intervals [`Simulation::compare_to_precision`](crate::Simulation::compare_to_precision) narrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum PrecisionOn {
    /// Wins in the regular season
    #[default]
    Wins,
    /// The odds of making the playoffs, in percentage points
    Playoffs,
    /// The odds of winning them, in percentage points
    Title,
}

impl From<PrecisionOn> for Metric {
    fn from(figure: PrecisionOn) -> Metric {
        match figure {
            PrecisionOn::Wins => Metric::Wins,
            PrecisionOn::Playoffs => Metric::Playoffs,
            PrecisionOn::Title => Metric::Title,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Length {
    Seasons(u64),
    /// Until every interval on a figure is this narrow on each side. For odds, it is in percentage points.
    Precision(f64, Metric),
}

impl Length {
    pub const PRECISIONS: std::ops::RangeInclusive<f64> = 0.001..=100.0;
    pub const EXPECTED_PRECISION: &str = "expected a number from 0.001 to 100";

    pub fn check(self, shard: Option<Shard>) -> Result<(), Fault> {
        match self {
            Length::Seasons(seasons) => check_count(seasons, MOST_SEASONS, "seasons"),
            _ if shard.is_some() => Err(Fault::usage("a shard needs a number of seasons")),
            Length::Precision(margin, _) if Length::PRECISIONS.contains(&margin) => Ok(()),
            Length::Precision(..) => Err(Fault::usage(Length::EXPECTED_PRECISION)),
        }
    }

    /// The most that will be played.
    pub fn seasons(self) -> u64 {
        match self {
            Length::Seasons(seasons) => seasons,
            Length::Precision(..) => MOST_SEASONS,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// How many times each season's playoffs are played.
    pub playoffs_each: u8,
    /// The rest of the league is played once for this many of the compared clubs' seasons.
    pub seasons_per_league: u64,
    /// The most in a block.
    pub seasons_per_plan: u64,
}

impl Effort {
    /// A change in the odds depends on how the rest of the league does and on the plan, so for those both are made more
    /// often. That matters most where other clubs are touched, since a trade's effect is large. The baseline's seasons are
    /// then large too, so few are held at once.
    pub fn new(length: Length, with_odds: bool, with_other_clubs: bool) -> Effort {
        let (playoffs_each, [alone, with_others], seasons_per_plan) = match length {
            _ if !with_odds => (0, [LARGEST_BLOCK, 16], LARGEST_BLOCK),
            Length::Precision(_, Metric::Title) => (16, [4, 4], LARGEST_BLOCK),
            Length::Precision(_, Metric::Playoffs) => (2, [4, 2], 16),
            Length::Precision(..) => (2, [LARGEST_BLOCK, 16], LARGEST_BLOCK),
            Length::Seasons(_) => (8, [16, 16], LARGEST_BLOCK),
        };
        let seasons_per_league = if with_other_clubs { with_others } else { alone };
        Effort { playoffs_each, seasons_per_league, seasons_per_plan }
    }
}
