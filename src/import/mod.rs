//! Real statistics to ratings: read, fill the gaps, rate each player, then fit by simulation.

mod details;
mod era;
pub mod lahman;
mod model;
mod parks;
mod projection;
mod ratings;
mod read_and_played;
mod real_calendar;
mod real_days;
mod real_season;
pub mod so_far;
mod stats;
mod teams;
mod uneven_calendar;

pub use details::Details;
pub use era::Sacrifices;
#[cfg(test)]
pub use era::playoffs;
pub use projection::Forecast;
pub use read_and_played::{LinePair, ReadAndPlayed};
pub use real_season::RealSeason;
pub use stats::{People, Purpose, Stats, StatsImport};
pub use teams::{Assembly, TeamsImport};

use crate::input::{Folder, Result, Source};
use crate::league::{GameInAPark, League, RealTotals};
use crate::run::{Control, Workers};
use ratings::{estimates, fit, rate, targets};
use std::collections::BTreeMap;

/// Adds the words that Retrosheet asks for wherever its data is used.
fn with_retrosheet(credit: &str) -> String {
    const WORDS: &str = "Parks' factors by event, and any calendar, dates and batting places, are computed from Retrosheet's files. The information used here was obtained \
free of charge from and is copyrighted by Retrosheet. Interested parties may contact Retrosheet at www.retrosheet.org.";
    format!("{} {WORDS}", credit.trim_end_matches(WORDS).trim_end()).trim_start().to_owned()
}

/// A replay of this season. What had to be assumed is added to its notes.
pub fn build(
    season: &mut RealSeason,
    game_log: Option<&Source>,
    details: &Details,
    workers: &Workers,
    control: &Control,
) -> Result<NewLeague> {
    build_in_rounds(season, game_log, details, &model::MODEL.fit.rounds, workers, control)
}

fn build_in_rounds(
    season: &mut RealSeason,
    game_log: Option<&Source>,
    details: &Details,
    rounds: &[u64],
    workers: &Workers,
    control: &Control,
) -> Result<NewLeague> {
    let real = season.totals();
    if game_log.is_none() {
        uneven_calendar::set_the_length(season);
    }
    estimates::fill(season);
    ratings::fielders::estimate(season);
    let targets = targets::regress(season, 1.0);
    let mut league = rate::first_ratings(season, &targets);
    if let Some(game_log) = game_log {
        real_calendar::add(&mut league, season, game_log)?;
    } else if season.is_uneven {
        uneven_calendar::add(&mut league, season);
    }
    let games = game_log.map(GameInAPark::all).transpose()?.unwrap_or_default();
    details.apply(&mut league, &parks::from_a_log(season.settings.year, &games))?;
    fit::fit(&mut league, season, &targets, (rounds, &|_, _| {}), workers, control)?;
    NewLeague::new(&league, Some(&real))
}

/// A league folder's files by name, and the league that they open as.
#[derive(Clone, Debug)]
pub struct NewLeague {
    pub files: BTreeMap<String, Vec<u8>>,
    pub league: League,
    /// For a user's own tables.
    pub read_and_played: Option<ReadAndPlayed>,
}

impl NewLeague {
    /// Nothing is written that would not open.
    fn new(league: &League, real: Option<&RealTotals>) -> Result<NewLeague> {
        let files = league.to_files(real)?;
        Ok(NewLeague {
            league: League {
                real_totals: Some(real.cloned()),
                ..League::read(&Folder::in_memory("import", files.clone()))?
            },
            files,
            read_and_played: None,
        })
    }
}
