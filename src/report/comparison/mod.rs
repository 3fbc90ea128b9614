//! The report of a comparison.

mod page;
mod sheets;

pub use sheets::{SHEETS, leans_on};

use std::path::Path;

use serde_json::Value;

use crate::input::Result;
use crate::output::Destination;
use crate::questions::{Comparison, Origin, ShardContents};
use crate::report::formats::Sheet;
use crate::report::formats::html::{self, PageHeading};
use crate::report::formats::terminal::count;
use crate::report::publish::Report;
use crate::report::run_record::RunRecord;
use sheets::{ComparisonSheets, sheets};

impl Report for Comparison {
    fn about(&self) -> Value {
        self.record().about()
    }

    fn tables(&self) -> Vec<Sheet> {
        let ComparisonSheets { compare, tactics, verdicts, other_clubs } = sheets(&self.totals);
        vec![compare, tactics, verdicts, other_clubs]
    }

    fn text(&self) -> String {
        self.heading().text(", ") + &sheets::text(&self.totals, &sheets(&self.totals))
    }

    fn page(&self) -> Result<Option<String>> {
        html::file(page::comparison_page(&self.heading(), &self.totals, &sheets(&self.totals)))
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
                self.record().shard_file(shard, ShardContents::Compare(self.totals.clone()))
            })
            .transpose()
    }
}

impl Comparison {
    /// Writes the files that `boxscore compare --out` does. See [`Report::write_to`].
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        self.write_to(&Destination::new(folder)).map(drop)
    }

    fn record(&self) -> RunRecord<'_> {
        RunRecord {
            info: &self.info,
            origin: &self.origin,
            seasons: self.seasons(),
            plate_appearances: self.totals.plate_appearances,
        }
    }

    fn heading(&self) -> PageHeading {
        let (team, baseline) = (self.totals.shown_team(), &self.totals.strategies[0].name);
        let title = format!(
            "{} {team}: {} against the baseline {baseline}",
            self.info.league,
            count(self.seasons(), "season")
        );
        self.record().heading(title, "", None)
    }
}
