//! Real statistics to ratings: read, fill the gaps, rate each player, then fit by simulation.

mod chart_ratings;
mod era;
mod estimates;
mod fit;
mod lahman;
mod model;
mod playing_time;
mod rate;
mod real_calendar;
mod real_days;
mod real_season;
mod stats;
mod targets;

pub use era::Sacrifices;
#[cfg(test)]
pub use era::playoffs as playoffs_of;
pub use lahman::read as read_lahman;
pub use real_season::RealSeason;
pub use stats::{StatsOptions, read as read_stats};

use std::collections::BTreeMap;

use crate::fault::Result;
use crate::files::{Folder, Source};
use crate::league::League;
use crate::simulation::{Control, Workers};

/// The files of a league folder for this season. What had to be assumed is added to its notes.
pub fn build(
    season: &mut RealSeason,
    game_log: Option<&Source>,
    workers: &Workers,
    control: &Control,
) -> Result<BTreeMap<String, Vec<u8>>> {
    let real = season.totals();
    estimates::fill(season);
    let targets = targets::regress(season);
    let mut league = rate::first_ratings(season, &targets);
    if let Some(game_log) = game_log {
        real_calendar::add(&mut league, season, game_log)?;
    }
    fit::fit(&mut league, season, &targets, workers, control)?;
    let files = league.to_files(Some(&real))?;
    // Nothing is written that would not open.
    League::read(&Folder::in_memory("import", files.clone()))?;
    Ok(files)
}
