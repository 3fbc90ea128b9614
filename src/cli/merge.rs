//! `boxscore merge`

use std::path::PathBuf;

use clap::Args;

use super::Console;
use super::results::Destination;
use crate::fault::Result;
use crate::files::{Folder, Source};
use crate::output::publish::Results;
use crate::simulation::merge;

#[derive(Debug, Args)]
pub struct Arguments {
    /// Shard files, or folders that hold them
    #[arg(value_name = "SHARD", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let folder = arguments.destination.open()?;
    let files = |path: &PathBuf| {
        let names = Folder::Disk(path.clone()).files();
        let shards: Vec<_> = names
            .iter()
            .filter(|name| name.starts_with("shard-") && name.ends_with(".json"))
            .map(|name| path.join(name))
            .collect();
        if path.is_dir() { shards } else { vec![path.clone()] }
    };
    let (run, results) = merge(
        arguments.shards.iter().flat_map(files).map(|path| Source::read(&path)),
        Results::add,
    )?;
    arguments.destination.deliver(folder, run, results, None, arguments.json, console)
}
