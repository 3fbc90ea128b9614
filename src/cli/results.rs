//! Where a run's results go.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use serde_json::json;

use super::Console;
use super::options::Force;
use crate::fault::{Error, Fault, Result};
use crate::files::{Replacing, Staging};
use crate::output::earlier::{replacing_results, stale_results};
use crate::output::publish::{Formats, Report, Results};
use crate::output::{Sheet, comparison, strategy_file, terminal};
use crate::simulation::{MOST_SHARDS, RunInfo, Shard, ShardFile};
use crate::spelling::some_of;

#[derive(Debug, Args)]
pub struct Destination {
    /// Write the results to this folder as CSV
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Also write report.xlsx
    #[arg(long, requires = "out")]
    xlsx: bool,
    /// Also write report.html
    #[arg(long, requires = "out")]
    html: bool,
    #[command(flatten)]
    force: Force,
}

pub fn shard_count() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(MOST_SHARDS))
}

/// Finds an unusable folder, or files that may not be replaced, before the run starts.
pub fn open_folder(
    out: Option<&Path>,
    force: &Force,
    names: &[String],
    console: &Console,
) -> Result<Option<Staging>> {
    let Some(out) = out else { return Ok(None) };
    let folder = Staging::new(out, replacing_results(force.force, console.input_files()))?;
    let mut faults = Error::default();
    names.iter().for_each(|name| _ = faults.keep(folder.check(name)));
    faults.or(Some(folder))
}

impl Destination {
    fn formats(&self) -> Formats {
        Formats { xlsx: self.xlsx, html: self.html }
    }

    fn place(&self) -> &Path {
        self.out.as_deref().unwrap_or(Path::new(""))
    }

    /// For a run that writes a shard, or else these sheets and these other files.
    pub fn open(
        &self,
        shard: Option<Shard>,
        sheets: &[&str],
        others: Vec<String>,
        console: &Console,
    ) -> Result<Option<Staging>> {
        let names = match shard {
            Some(shard) => vec![shard.file_name()],
            None => [self.formats().file_names(sheets), others].concat(),
        };
        open_folder(self.out.as_deref(), &self.force, &names, console)
    }

    /// Prints the numbers of the shards that the folder lacks for this run.
    pub fn list_missing_shards(
        &self,
        of: u32,
        run: &RunInfo,
        json: bool,
        console: &Console,
    ) -> Result<()> {
        let missing = Shard::all(of).filter(|shard| !shard.is_done::<Results>(self.place(), run));
        let missing: Vec<_> = missing.map(Shard::number).collect();
        console.show(
            json,
            || json!({ "missing": missing }),
            || missing.iter().map(|number| format!("{number}\n")).collect(),
        )
    }

    /// Writes a shard, or else the whole report, and prints it.
    pub fn deliver(
        &self,
        folder: Option<Staging>,
        run: RunInfo,
        results: Results,
        shard: Option<Shard>,
        json: bool,
        console: &Console,
    ) -> Result<()> {
        let (seasons, partial) = (results.size().0, console.is_interrupted());
        if partial && shard.is_some() {
            return Err(Fault::nothing_written().into());
        }
        if let Some(shard) = shard {
            let text = ShardFile { run, shard, totals: results }.to_json()?;
            folder.into_iter().try_for_each(|mut folder| {
                folder.append(&shard.file_name(), &text).and_then(|()| folder.commit())
            })?;
            let path = self.place().join(shard.file_name()).display().to_string();
            return console.show(
                json,
                || json!({ "shard": path, "seasons": seasons }),
                || format!("{path}\n"),
            );
        }
        let report = Report::new(&run, &results, partial);
        let mut warnings = if let Results::Compare(comparison) = &results {
            comparison::warnings(comparison)
        } else {
            Vec::new()
        };
        warnings.extend(partial.then(|| {
            format!(
                "interrupted: the results are partial, from the {} finished",
                terminal::count(seasons, "season")
            )
        }));
        let written = folder.map(|folder| self.write(folder, &report)).transpose();
        // Even if the files could not be written, so that a long run is not wholly lost.
        console.show(json, || report.json(), || report.text())?;
        warnings.extend(written?.flatten());
        warnings.iter().for_each(|warning| console.tell("warning", warning));
        self.out.iter().for_each(|out| console.say(&format!("Wrote {}", out.display())));
        Ok(())
    }

    /// Gives a warning if an earlier run's files remain.
    fn write(&self, mut folder: Staging, report: &Report<'_>) -> Result<Option<String>> {
        report.write(&mut folder, self.formats())?;
        let stale = stale_results(&folder);
        folder.commit()?;
        Ok((!stale.is_empty()).then(|| {
            format!(
                "{} still holds files from an earlier run: {}",
                self.place().display(),
                some_of(&stale, 20)
            )
        }))
    }
}

/// Writes each sheet as a CSV file, if there is a folder.
pub fn write_sheets(folder: Option<Staging>, prefix: &str, sheets: &[&Sheet]) -> Result<()> {
    let Some(mut folder) = folder else { return Ok(()) };
    sheets.iter().try_for_each(|sheet| {
        folder.append(&format!("{prefix}{}.csv", sheet.name), sheet.to_csv())
    })?;
    Ok(folder.commit()?)
}

#[derive(Debug, Args)]
pub struct StrategyDestination {
    /// Write the strategy to this file, for --variant or --manager
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
}

impl StrategyDestination {
    pub fn open(&self, console: &Console) -> Result<Option<OneFile>> {
        let open = |path| OneFile::open(path, strategy_file::is_unedited, &self.force, console);
        self.out.as_deref().map(open).transpose()
    }
}

/// A result that is a single file.
pub struct OneFile {
    folder: Staging,
    name: String,
}

impl OneFile {
    /// Finds a file that may not be replaced before the run starts.
    pub fn open(
        path: &Path,
        is_earlier_output: fn(&Path) -> bool,
        force: &Force,
        console: &Console,
    ) -> Result<OneFile> {
        let name = path
            .file_name()
            .ok_or_else(|| Fault::new(format!("{} is not a file's name", path.display())))?;
        let name = name.to_string_lossy().into_owned();
        let folder = Staging::new(
            path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")),
            Replacing { is_earlier_output, force: force.force, inputs: console.input_files() },
        )?;
        folder.check(&name)?;
        Ok(OneFile { folder, name })
    }

    pub fn write(mut self, text: &str) -> Result<()> {
        self.folder.append(&self.name, text)?;
        Ok(self.folder.commit()?)
    }
}
