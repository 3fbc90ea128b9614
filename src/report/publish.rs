//! A finished run, as text, as JSON and as a folder of files. `merge` uses the same code, so it
//! gives the same bytes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::comparison::{self, ComparisonSheets};
use super::comparison_page::comparison_page;
use super::files::Staging;
use super::formats::html::{self, PageHeading};
use super::formats::{Sheet, sheets_as_json, terminal, xlsx};
use super::season::{SeasonSheets, season_page, standings};
use crate::input::{Fault, Result};
use crate::questions::PairedTotals;
use crate::run::{RunInfo, SeasonReport, ShardTotals};
use crate::season::GamesAdded;

pub const RUN_RECORD: &str = "run.json";
/// Ends the heading of a run that was stopped.
pub const PARTIAL: &str = ", partial: the run was interrupted";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Results {
    Season(Box<SeasonReport>),
    Compare(PairedTotals),
}

impl ShardTotals for Results {
    fn is_sound(&self, seasons: u64) -> bool {
        self.size().0 == seasons
            && match self {
                Results::Season(report) => report.is_sound(),
                Results::Compare(comparison) => comparison.is_sound(),
            }
    }

    fn add(&mut self, other: &Results) -> bool {
        match (self, other) {
            (Results::Season(total), Results::Season(more)) if total.is_like(more) => {
                total.add(more)
            }
            (Results::Compare(total), Results::Compare(more)) if total.is_like(more) => {
                total.add(more)
            }
            _ => return false,
        }
        true
    }
}

impl Results {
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

impl Formats {
    /// The files that a run with these sheets writes.
    pub fn file_names(self, sheets: &[&str]) -> Vec<String> {
        let others = [(RUN_RECORD, true), ("report.xlsx", self.xlsx), ("report.html", self.html)];
        let others =
            others.into_iter().filter(|(_, wanted)| *wanted).map(|(name, _)| name.to_owned());
        sheets.iter().map(|name| format!("{name}.csv")).chain(others).collect()
    }
}

/// The results, with their sheets.
#[derive(Clone, Debug)]
enum Body<'a> {
    Season(&'a SeasonReport, Box<SeasonSheets>),
    Compare(&'a PairedTotals, Box<ComparisonSheets>),
}

#[derive(Debug)]
pub struct Report<'a> {
    run: &'a RunInfo,
    results: &'a Results,
    body: Body<'a>,
    /// Whether the run was stopped before it had played all that was asked.
    partial: bool,
}

impl<'a> Report<'a> {
    pub fn new(run: &'a RunInfo, results: &'a Results, partial: bool) -> Report<'a> {
        let body = match results {
            Results::Season(report) => Body::Season(report, Box::new(SeasonSheets::new(report))),
            Results::Compare(totals) => Body::Compare(totals, Box::new(comparison::sheets(totals))),
        };
        Report { run, results, body, partial }
    }

    fn sheets(&self) -> Vec<&Sheet> {
        match &self.body {
            Body::Season(_, sheets) => sheets.all(),
            Body::Compare(_, sheets) => sheets.all(),
        }
    }

    fn heading(&self) -> PageHeading {
        let (run, seasons) = (&self.run, terminal::count(self.results.size().0, "season"));
        let title = match self.results {
            Results::Season(_) => format!("{}: {seasons}", run.league),
            Results::Compare(comparison) => format!(
                "{} {}: {seasons} against the baseline {}",
                run.league,
                comparison.shown_team(),
                comparison.strategies[0].name
            ),
        };
        let partial = if self.partial { PARTIAL } else { "" };
        let odds_only = match self.results {
            Results::Season(report) if report.odds_only => ", odds only",
            _ => "",
        };
        let kind = match run.forecast.as_deref() {
            None if self.results.size().0 == 1 => {
                "A replay: another seed gives another season.".to_owned()
            }
            None => {
                "A replay: the ranges show the luck of the games, and no doubt about the ratings."
                    .to_owned()
            }
            Some(rosters) => format!(
                "A forecast{}{rosters}: each season draws its own talent for every player and club.",
                if rosters.is_empty() { "" } else { " from " }
            ),
        };
        let under_way = match self.results {
            Results::Season(report) if report.is_under_way() => Some(format!(
                "Records include the games already played.{}",
                if report.odds_only { "" } else { " Players' lines cover only the rest." }
            )),
            _ => None,
        };
        PageHeading {
            title,
            subtitle: format!("{} rules, seed {}{odds_only}{partial}", run.rules, run.seed),
            notes: [kind]
                .into_iter()
                .chain(under_way)
                .chain(self.run.games_added.map(note_of_games_added))
                .collect(),
            credit: run.credit.clone(),
        }
    }

    pub fn text(&self) -> String {
        let PageHeading { title, subtitle, notes, .. } = self.heading();
        let body = match &self.body {
            Body::Season(report, _) => standings::text(report),
            Body::Compare(totals, sheets) => comparison::text(totals, sheets),
        };
        let notes: String = notes.iter().map(|note| terminal::paragraph(note)).collect();
        terminal::paragraph(&format!("{title}, {subtitle}")) + &notes + "\n" + &body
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
            "kind": if run.forecast.is_some() { "forecast" } else { "replay" },
            "command": run.command,
            "games_added": run.games_added,
        })
    }

    pub fn json(&self) -> Value {
        sheets_as_json(self.about(), self.sheets())
    }

    pub fn write(&self, folder: &mut Staging, formats: Formats) -> Result<()> {
        for sheet in self.sheets() {
            folder.append(&format!("{}.csv", sheet.name), sheet.to_csv())?;
        }
        folder.append(RUN_RECORD, format!("{:#}\n", self.about()))?;
        if formats.xlsx {
            let about = self.about();
            let pairs = about.as_object().into_iter().flatten().map(|(key, value)| {
                (key.clone(), value.as_str().map_or_else(|| value.to_string(), str::to_owned))
            });
            folder.append(
                "report.xlsx",
                xlsx::workbook(&self.sheets(), &pairs.collect::<Vec<_>>())
                    .map_err(|error| Fault::new(format!("cannot make the workbook: {error}")))?,
            )?;
        }
        if formats.html {
            let page = match &self.body {
                Body::Season(report, sheets) => season_page(&self.heading(), report, sheets),
                Body::Compare(totals, sheets) => comparison_page(&self.heading(), totals, sheets),
            };
            folder.append("report.html", html::file(page)?)?;
        }
        Ok(())
    }
}

fn note_of_games_added(GamesAdded { games, are_generated }: GamesAdded) -> String {
    let source = if are_generated { "are generated" } else { "are from the league's calendar" };
    format!(
        "The schedule has only part of the season, so the other {games} games {source}. With --whole-season, only its own are played."
    )
}
