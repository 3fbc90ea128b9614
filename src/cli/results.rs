//! Where a run's results go.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use serde_json::{Value, json};

use super::console::Console;
use super::options::Force;
use crate::input::{Error, Fault, Result};
use crate::report::publish::{Formats, RUN_RECORD, Report, Results};
use crate::report::{
    Contents, Sheet, Staging, Written, comparison, matches_its_checksum, terminal,
};
use crate::run::{CommandLine, MOST_SHARDS, RunInfo, Shard, ShardFile, is_an_unedited_shard};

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
    open_for(Contents::Results, out, force, names, console)
}

fn open_for(
    contents: Contents,
    out: Option<&Path>,
    force: &Force,
    names: &[String],
    console: &Console,
) -> Result<Option<Staging>> {
    let Some(out) = out else {
        console.warn_of_idle_flag(force.force, "--force", "without --out");
        return Ok(None);
    };
    let (folder, mut faults) =
        (Staging::new(out, contents, force.force, console.input_files())?, Error::default());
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
        let (contents, names) = match shard {
            Some(shard) => (Contents::OneFile(is_an_unedited_shard), vec![shard.file_name()]),
            None => (Contents::Results, [self.formats().file_names(sheets), others].concat()),
        };
        open_for(contents, self.out.as_deref(), &self.force, &names, console)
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
            if let Some(mut folder) = folder {
                folder.append(&shard.file_name(), &text)?;
                console.warn_once(folder.commit()?.warning().as_slice());
            }
            let path = self.place().join(shard.file_name()).display().to_string();
            return console.show(
                json,
                || json!({ "shard": path, "seasons": seasons }),
                || format!("{path}\n"),
            );
        }
        let report = Report::new(&run, &results, partial);
        let write = |mut folder: Staging| -> Result<Written> {
            report.write(&mut folder, self.formats())?;
            Ok(folder.commit_results(partial)?)
        };
        let written = folder.map(write).transpose();
        // Even if the files could not be written, so that a long run is not wholly lost.
        console.show(json, || report.json(), || report.text())?;
        if let Results::Compare(comparison) = &results {
            console.warn_once(&comparison::warnings(comparison));
        }
        if partial {
            warn_of_a_stop(&terminal::count(seasons, "season"), console);
        }
        written?.iter().for_each(|written| announce(written, console));
        Ok(())
    }
}

/// `finished` is such as `5 seasons`.
pub fn warn_of_a_stop(finished: &str, console: &Console) {
    console.tell(
        "warning",
        &format!("interrupted: the results are partial, from the {finished} finished"),
    );
}

fn announce(written: &Written, console: &Console) {
    console.warn_once(written.warning().as_slice());
    console.say(&format!("Wrote {}", written.folder.display()));
}

/// Writes each sheet as a CSV file, if there is a folder.
pub fn write_sheets(
    folder: Option<Staging>,
    prefix: &str,
    sheets: &[&Sheet],
    console: &Console,
) -> Result<()> {
    let Some(mut folder) = folder else { return Ok(()) };
    sheets.iter().try_for_each(|sheet| {
        folder.append(&format!("{prefix}{}.csv", sheet.name), sheet.to_csv())
    })?;
    announce(&folder.commit_results(console.is_interrupted())?, console);
    Ok(())
}

/// Adds `run.json` to the results of a game or a series.
pub fn add_run_record(
    folder: Option<&mut Staging>,
    about: &Value,
    command: CommandLine,
) -> Result<(), Fault> {
    let mut record = about.clone();
    (record["version"], record["command"]) = (env!("CARGO_PKG_VERSION").into(), json!(command));
    folder.map_or(Ok(()), |folder| folder.append(RUN_RECORD, format!("{record:#}\n")))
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
        let open = |path| OneFile::open(path, &self.force, console);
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
    pub fn open(path: &Path, force: &Force, console: &Console) -> Result<OneFile> {
        let name = path
            .file_name()
            .ok_or_else(|| Fault::new(format!("{} is not a file's name", path.display())))?;
        let name = name.to_string_lossy().into_owned();
        let folder = Staging::new(
            path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")),
            Contents::OneFile(matches_its_checksum),
            force.force,
            console.input_files(),
        )?;
        folder.check(&name)?;
        Ok(OneFile { folder, name })
    }

    pub fn write(mut self, text: &str) -> Result<()> {
        self.folder.append(&self.name, text)?;
        self.folder.commit()?;
        Ok(())
    }
}
