//! `boxscore merge`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::results::{self, Destination};
use crate::input::Result;
use crate::questions::{Merged, merge};
use crate::report::Report;
use crate::report::steps::RUN_RECORD;

#[derive(Debug, Args)]
pub struct Arguments {
    /// Shard files, or folders that hold them
    #[arg(value_name = "SHARD", required = true)]
    shards: Vec<PathBuf>,
    /// From a folder, take only the shards of a run in N parts
    #[arg(long, value_name = "N", value_parser = results::shard_count())]
    of: Option<u32>,
    #[command(flatten)]
    destination: Destination,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { shards, of, destination, json } = arguments;
    console.warn_of_idle_flag(
        of.is_some() && !shards.iter().any(|path| path.is_dir()),
        "--of",
        "without a folder of shards",
    );
    let report: Box<dyn Report> = match merge(shards, *of)? {
        Merged::Seasons(seasons) => seasons,
        Merged::Comparison(comparison) => comparison,
    };
    console.note_inputs(&report.origin().inputs);
    let tables: Vec<_> = report.tables().iter().map(|table| table.name).collect();
    destination
        .output(*json, console)
        .open("", &tables, &[RUN_RECORD], console)?
        .deliver(&*report, None, console)
}
