//! Where a run's results go.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use serde_json::json;

use super::console::Console;
use super::options::Force;
use crate::input::{Fault, Result};
use crate::output::{self, Contents, Staging, matches_its_checksum};
use crate::questions::ShardContents;
use crate::report::Report;
use crate::report::steps::{add_to_the_folder, open_a_folder};
use crate::run::{MOST_SHARDS, RunInfo, Shard};

#[derive(Debug, Args)]
pub struct Destination {
    /// Write the results to this folder as CSV
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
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

impl Destination {
    pub fn output(&self, json: bool, console: &Console) -> Output {
        Output::new(&self.out, &self.force, json, console).with(self.xlsx, self.html)
    }
}

/// How a result is to be shown, and its folder if it has one.
pub struct Output {
    pub destination: Option<output::Destination>,
    pub folder: Option<Staging>,
    json: bool,
}

impl Output {
    pub fn new(out: &Option<PathBuf>, force: &Force, json: bool, console: &Console) -> Output {
        console.warn_of_idle_flag(force.force && out.is_none(), "--force", "without --out");
        let destination =
            |folder| output::Destination { force: force.force, ..output::Destination::new(folder) };
        Output { destination: out.as_ref().map(destination), folder: None, json }
    }

    pub fn with(self, xlsx: bool, html: bool) -> Output {
        Output {
            destination: self.destination.map(|usual| output::Destination { xlsx, html, ..usual }),
            ..self
        }
    }

    /// Finds, before the run starts, that these tables or other files cannot be written.
    pub fn open(
        self,
        prefix: &str,
        tables: &[&str],
        others: &[&str],
        console: &Console,
    ) -> Result<Output> {
        let tables = tables.iter().map(|name| format!("{prefix}{name}.csv"));
        self.open_for(
            false,
            &Vec::from_iter(tables.chain(others.iter().map(|&name| name.to_owned()))),
            console,
        )
    }

    pub fn open_for(self, is_a_shard: bool, names: &[String], console: &Console) -> Result<Output> {
        let open =
            |destination| open_a_folder(destination, is_a_shard, names, console.input_files());
        Ok(Output { folder: self.destination.as_ref().map(open).transpose()?, ..self })
    }

    /// Writes a result and prints it. For a shard, only its file's path is printed.
    pub fn deliver(
        self,
        report: &dyn Report,
        shard: Option<Shard>,
        console: &Console,
    ) -> Result<()> {
        let write = |(folder, destination)| add_to_the_folder(report, folder, destination);
        let written = self.folder.zip(self.destination.as_ref()).map(write).transpose();
        if let Some(shard) = shard {
            let Some(written) = written? else { return Ok(()) };
            console.warn_once(written.warning.as_slice());
            let path = written.folder.join(shard.file_name()).display().to_string();
            let json = json!({ "shard": path, "seasons": report.about()["seasons"] });
            return console.print(&if self.json { format!("{json:#}\n") } else { path + "\n" });
        }
        // Even if the files could not be written, so that a long run is not wholly lost.
        console.show(report, self.json)?;
        if report.origin().is_partial {
            console.tell("warning", "interrupted: the results are partial");
        }
        if let Some(written) = written? {
            console.warn_once(written.warning.as_slice());
            console.say(&format!("Wrote {}", written.folder.display()));
        }
        Ok(())
    }

    /// Prints the numbers of the shards that the folder lacks for this run.
    pub fn list_missing_shards(&self, of: u32, run: &RunInfo, console: &Console) -> Result<()> {
        let is_done = |shard: &Shard| {
            self.destination.iter().any(|place| shard.is_done::<ShardContents>(&place.folder, run))
        };
        let missing: Vec<_> =
            Shard::all(of).filter(|shard| !is_done(shard)).map(Shard::number).collect();
        console.print(&match self.json {
            true => format!("{:#}\n", json!({ "missing": missing })),
            false => missing.iter().map(|number| format!("{number}\n")).collect(),
        })
    }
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
