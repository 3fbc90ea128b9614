//! Adding up the parts of a run that several machines played.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::comparison::{Comparison, PairedTotals};
use super::origin::Origin;
use super::seasons::Seasons;
use crate::input::{Inputs, Result, Source};
use crate::run::{self, SeasonReport, ShardTotals, shard_files};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShardContents {
    Season(Box<SeasonReport>),
    Compare(PairedTotals),
}

impl ShardTotals for ShardContents {
    fn is_sound(&self, seasons: u64) -> bool {
        match self {
            ShardContents::Season(report) => report.seasons == seasons && report.is_sound(),
            ShardContents::Compare(comparison) => {
                comparison.seasons == seasons && comparison.is_sound()
            }
        }
    }

    fn add(&mut self, other: &ShardContents) -> bool {
        match (self, other) {
            (ShardContents::Season(total), ShardContents::Season(more)) if total.is_like(more) => {
                total.add(more)
            }
            (ShardContents::Compare(total), ShardContents::Compare(more))
                if total.is_like(more) =>
            {
                total.add(more)
            }
            _ => return false,
        }
        true
    }
}

/// The whole result of a run that was played in shards.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Merged {
    /// From [`Simulation::play`](crate::Simulation::play).
    Seasons(Box<Seasons>),
    /// From [`Simulation::compare`](crate::Simulation::compare).
    Comparison(Box<Comparison>),
}

/// Adds up shard files, or folders that hold them. With `of`, a folder gives only those of a run in so many parts.
///
/// # Errors
///
/// If a shard is missing, repeated, damaged or from another run.
pub fn merge(paths: &[PathBuf], of: Option<u32>) -> Result<Merged> {
    let files = shard_files(paths, of)?;
    let (info, contents) = run::merge(files.iter().map(|path| Source::read(path)))?;
    let origin = Origin { inputs: Inputs { files, warnings: Vec::new() }, ..Origin::default() };
    Ok(match contents {
        ShardContents::Season(report) => Merged::Seasons(Box::new(Seasons {
            info,
            report: *report,
            evening: None,
            shard: None,
            origin,
        })),
        ShardContents::Compare(totals) => {
            Merged::Comparison(Box::new(Comparison::new(info, totals, None, origin)))
        }
    })
}
