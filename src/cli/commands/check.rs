//! `boxscore check`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::input::Result;
use crate::league::League;
use crate::report::Report;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder. The rules and the strategy that `boxscore init` put in it are checked too
    league: PathBuf,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let checked = League::check(&arguments.league)?;
    console.warn_once(checked.warnings());
    if arguments.json || checked.faults.faults().is_empty() {
        console.show(&checked, arguments.json)?;
    }
    checked.faults.or(())
}
