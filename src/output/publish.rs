//! A finished run, as text, as JSON and as a folder of files. `merge` uses the same code, so it
//! gives the same bytes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::html::{self, Masthead};
use super::{Sheet, comparison, season, sheets_as_json, standings, terminal, xlsx};
use crate::analysis::Comparison;
use crate::fault::{Fault, Result};
use crate::files::Staging;
use crate::simulation::{RunInfo, SeasonReport};

/// Every name that a run may write in its folder.
pub const OUTPUTS: [&str; 20] = [
    "standings.csv",
    "batting.csv",
    "pitching.csv",
    "fielding.csv",
    "team_totals.csv",
    "compare.csv",
    "tactics.csv",
    "verdicts.csv",
    "run.json",
    "report.xlsx",
    "report.html",
    "games.csv",
    "box_batting.csv",
    "box_pitching.csv",
    "season_standings.csv",
    "season_batting.csv",
    "season_pitching.csv",
    "season_fielding.csv",
    "season_team_totals.csv",
    "retrosheet/ids.csv",
];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Results {
    Season(SeasonReport),
    Compare(Comparison),
}

impl Results {
    /// Shards of different commands differ in their fingerprints, and never get this far.
    pub fn add(&mut self, other: &Results) {
        match (self, other) {
            (Results::Season(total), Results::Season(more)) => total.add(more),
            (Results::Compare(total), Results::Compare(more)) => total.add(more),
            _ => {}
        }
    }

    /// Seasons, and plate appearances.
    pub fn size(&self) -> (u64, u64) {
        match self {
            Results::Season(report) => (report.seasons, report.plate_appearances),
            Results::Compare(comparison) => (comparison.seasons, comparison.plate_appearances),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Formats {
    pub xlsx: bool,
    pub html: bool,
}

#[derive(Debug)]
pub struct Publication {
    run: RunInfo,
    pub results: Results,
    sheets: Vec<Sheet>,
    /// Whether the run was stopped before it had played all that was asked.
    partial: bool,
}

impl Publication {
    pub fn new(run: RunInfo, results: Results, partial: bool) -> Publication {
        let sheets = match &results {
            Results::Season(report) => season::sheets(report),
            Results::Compare(comparison) => comparison::sheets(comparison),
        };
        Publication { run, results, sheets, partial }
    }

    fn masthead(&self) -> Masthead {
        let (run, seasons) = (&self.run, terminal::count(self.results.size().0, "season"));
        let title = match &self.results {
            Results::Season(_) => format!("{}: {seasons}", run.league),
            Results::Compare(comparison) => format!(
                "{} {}: {seasons} against the baseline {}",
                run.league, comparison.team, comparison.arms[0].name
            ),
        };
        let partial = if self.partial { ", partial: the run was interrupted" } else { "" };
        Masthead {
            title,
            subtitle: format!("{} rules, seed {}{partial}", run.rules, run.seed),
            credit: run.credit.clone(),
        }
    }

    pub fn text(&self) -> String {
        let Masthead { title, subtitle, .. } = self.masthead();
        let body = match &self.results {
            Results::Season(_) => standings::text(&self.sheets),
            Results::Compare(comparison) => comparison::text(comparison, &self.sheets),
        };
        terminal::paragraph(&format!("{title}, {subtitle}")) + "\n" + &body
    }

    /// The contents of `run.json`.
    fn about(&self) -> Value {
        let (run, (seasons, plate_appearances)) = (&self.run, self.results.size());
        json!({
            "version": run.version,
            "seed": run.seed,
            "seasons": seasons,
            "partial": self.partial,
            "rules": run.rules,
            "league": run.league,
            "fingerprint": run.fingerprint,
            "plate_appearances": plate_appearances,
            "credit": run.credit,
        })
    }

    pub fn json(&self) -> Value {
        sheets_as_json(self.about(), &self.sheets)
    }

    pub fn write(&self, folder: &mut Staging, formats: Formats) -> Result<()> {
        let failed = |what: &str, error: &dyn std::fmt::Display| {
            Fault::new(format!("cannot make the {what}: {error}"))
        };
        for sheet in &self.sheets {
            folder.append(&format!("{}.csv", sheet.name), sheet.to_csv())?;
        }
        folder.append("run.json", format!("{:#}\n", self.about()))?;
        if formats.xlsx {
            let about = self.about();
            let pairs = about.as_object().into_iter().flatten().map(|(key, value)| {
                (key.clone(), value.as_str().map_or_else(|| value.to_string(), str::to_owned))
            });
            folder.append(
                "report.xlsx",
                xlsx::workbook(&self.sheets, &pairs.collect::<Vec<_>>())
                    .map_err(|error| failed("workbook", &error))?,
            )?;
        }
        if formats.html {
            let page = match &self.results {
                Results::Season(report) => {
                    html::season_page(&self.masthead(), report, &self.sheets)
                }
                Results::Compare(comparison) => {
                    html::comparison_page(&self.masthead(), comparison, &self.sheets)
                }
            };
            folder.append("report.html", page.map_err(|error| failed("page", &error))?)?;
        }
        Ok(())
    }
}
