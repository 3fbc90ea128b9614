//! `boxscore init`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::WhichLeague;
use crate::input::Result;
use crate::questions::EditableCopy;

#[derive(Debug, Args)]
pub struct Arguments {
    /// The folder to make
    dir: PathBuf,
    #[command(flatten)]
    league: WhichLeague,
    /// Overwrite the files of a folder that is not empty
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let copy = EditableCopy::of(arguments.league.path())?;
    console.warn_once(copy.league.warnings());
    console.notes(&copy.write(&arguments.dir, arguments.force)?.notes);
    let (dir, team) = (arguments.dir.display(), &copy.league.teams[0].id);
    console.print(&format!(
        "Copied {}, the rules and a strategy to {dir}. Edit them, and then:\n  boxscore check {dir}\n  boxscore season {dir} --manager {team}={dir}/strategy.toml\n",
        copy.league.name()
    ))
}
