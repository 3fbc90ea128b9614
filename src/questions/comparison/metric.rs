//! The figures that a comparison follows.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::Keyword;
use crate::season::{Honours, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Metric {
    #[strum(serialize = "W")]
    Wins,
    #[strum(serialize = "R")]
    Runs,
    #[strum(serialize = "RA")]
    RunsAllowed,
    #[strum(serialize = "p_playoffs")]
    Playoffs,
    #[strum(serialize = "p_title")]
    Title,
}

impl Metric {
    pub fn is_a_chance(self) -> bool {
        matches!(self, Metric::Playoffs | Metric::Title)
    }
}

/// One club's in one season, by [`Metric`].
pub type Figures = [u64; Metric::COUNT];

pub fn figures(record: Record, honours: Honours) -> Figures {
    [
        record.wins.into(),
        record.runs.into(),
        record.runs_allowed.into(),
        honours.playoffs.into(),
        honours.title.into(),
    ]
}
