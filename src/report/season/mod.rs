//! The report of one season, or of many.

mod evening;
pub mod exports;
mod leaders;
mod player_odds;
mod race_chart;
mod season_page;
pub mod sheets;
mod standings;
mod yearbook;

use std::path::Path;

use serde_json::Value;

use crate::input::Result;
use crate::output::Destination;
use crate::output::{Staging, Written};
use crate::questions::{Origin, SeasonRun, Seasons, ShardContents, Simulation};
use crate::report::formats::Sheet;
use crate::report::formats::html::{self, PageHeading};
use crate::report::formats::terminal::count;
use crate::report::publish::Report;
use crate::report::publish::{RUN_RECORD, add_to_the_folder, open_a_folder};
use crate::report::run_record::RunRecord;
use crate::run::SeasonReport;
use exports::Exports;
use sheets::{SeasonSheets, sheet_names};

/// For the title of a table of players.
fn for_the_games_left(report: &SeasonReport) -> &'static str {
    if report.is_for_the_games_left() { ", in the games left" } else { "" }
}

impl Report for Seasons {
    fn about(&self) -> Value {
        let mut about = self.record().about();
        if self.report.is_under_way() && !self.report.odds_only {
            about["players_lines"] =
                if self.report.has_lines_so_far() { "whole season" } else { "games left" }.into();
        }
        about
    }

    fn tables(&self) -> Vec<Sheet> {
        let scores = self.evening.iter().map(|day| evening::sheet(day, &self.report));
        SeasonSheets::new(&self.report).all().into_iter().chain(scores).collect()
    }

    fn text(&self) -> String {
        let (scores, next) = (self.evening.as_ref())
            .map(|day| {
                (evening::text(day, &self.report), evening::how_to_go_on(day, self.info.seed))
            })
            .unwrap_or_default();
        self.heading().text(", ") + &scores + &standings::text(&self.report) + &next
    }

    fn page(&self) -> Result<Option<String>> {
        html::file(season_page::season_page(
            &self.heading(),
            &self.report,
            &SeasonSheets::new(&self.report),
            self.evening.as_ref().and_then(|day| evening::table(day, &self.report)),
        ))
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn run_record(&self) -> Option<Value> {
        Some(self.about())
    }

    fn shard_file(&self) -> Result<Option<(String, String)>> {
        self.shard
            .map(|shard| {
                self.record()
                    .shard_file(shard, ShardContents::Season(Box::new(self.report.clone())))
            })
            .transpose()
    }
}

impl Seasons {
    /// Writes the files that `boxscore season --out` does. See [`Report::write_to`].
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        self.write_to(&Destination::new(folder)).map(drop)
    }

    fn record(&self) -> RunRecord<'_> {
        RunRecord {
            info: &self.info,
            origin: &self.origin,
            seasons: self.count(),
            plate_appearances: self.plate_appearances(),
        }
    }

    fn heading(&self) -> PageHeading {
        let (remark, lines) = match self.report.odds_only {
            true => (", odds only", ""),
            false if self.report.has_lines_so_far() => ("", " So do players' lines."),
            false => (
                "",
                " Players' lines cover only the rest, unless you give --batting and --pitching.",
            ),
        };
        let under_way = self
            .report
            .is_under_way()
            .then(|| format!("Records include the games already played.{lines}"));
        let span = (self.evening.as_ref()).map_or(count(self.count(), "season"), |day| {
            format!("the evening of {}", day.date.strftime("%-d %B"))
        });
        self.record().heading(format!("{}: {span}", self.info.league), remark, under_way)
    }
}

impl Simulation {
    /// As [`Self::play`] and then [`Report::write_to`], with files of every game or season, which are written as they are played.
    ///
    /// # Errors
    ///
    /// As for those two. A file that is in the way is found before the first game.
    pub fn play_and_write(
        &self,
        seasons: u64,
        seed: u64,
        exports: Exports,
        destination: &Destination,
    ) -> Result<(Seasons, Written)> {
        exports.check(self, seasons)?;
        let run = self.prepare_seasons(seasons)?;
        let mut folder = run.open_a_folder(exports, destination)?;
        let seasons = run.play_exporting(seed, exports, &mut folder)?;
        add_to_the_folder(&seasons, folder, destination).map(|written| (seasons, written))
    }
}

impl SeasonRun<'_> {
    pub fn open_a_folder(&self, exports: Exports, destination: &Destination) -> Result<Staging> {
        let odds_only = &self.simulation.conditions.odds_only;
        let Simulation { player_odds, chances, shard, .. } = self.simulation;
        let sheets = sheet_names(*odds_only, *player_odds, !chances.is_empty())
            .into_iter()
            .chain(self.simulation.conditions.until.map(|_| evening::SHEET))
            .map(|name| format!("{name}.csv"));
        let names = match shard {
            Some(shard) => vec![shard.file_name()],
            None => sheets.chain([RUN_RECORD.to_owned()]).chain(exports.file_names()).collect(),
        };
        open_a_folder(
            destination,
            shard.is_some(),
            &names,
            self.simulation.origin(&Default::default()).inputs.files,
        )
    }

    pub fn play_exporting(
        &self,
        seed: u64,
        exports: Exports,
        folder: &mut Staging,
    ) -> Result<Seasons> {
        if exports == Exports::default() {
            return self.play(seed);
        }
        let append = |files: Vec<(String, String)>| {
            Ok(files.iter().try_for_each(|(name, text)| folder.append(name, text))?)
        };
        self.play_recorded(
            seed,
            &exports.flags(),
            |season| exports.recorder(&self.prepared.league, season),
            append,
        )
    }
}
