//! `boxscore merge`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::results::{self, Destination};
use crate::input::{Inputs, Result, Source};
use crate::report::publish::Results;
use crate::report::{comparison, season};
use crate::run::{merge, shard_files};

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
    console.warn_of_idle_flag(
        arguments.of.is_some() && !arguments.shards.iter().any(|path| path.is_dir()),
        "--of",
        "without a folder of shards",
    );
    let files = shard_files(&arguments.shards, arguments.of)?;
    let (run, results) = merge(files.iter().map(|path| Source::read(path)))?;
    console.note_inputs(&Inputs { files, warnings: Vec::new() });
    let sheets = match &results {
        Results::Season(report) => season::sheet_names(
            report.odds_only,
            report.player_odds.is_some(),
            !report.chances.is_empty(),
        ),
        Results::Compare(_) => comparison::SHEETS.to_vec(),
    };
    let folder = arguments.destination.open(None, &sheets, Vec::new(), console)?;
    arguments.destination.deliver(folder, run, results, None, arguments.json, console)
}
