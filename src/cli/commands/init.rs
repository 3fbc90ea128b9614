//! `boxscore init`

use std::path::PathBuf;

use clap::Args;

use crate::api::editable_copy;
use crate::cli::console::Console;
use crate::cli::league_folder;
use crate::cli::options::WhichLeague;
use crate::input::Result;
use crate::report::{Contents, Staging};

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
    let (league, files) = editable_copy(arguments.league.path())?;
    console.note_inputs(&league.inputs);
    let folder =
        Staging::new(&arguments.dir, Contents::League, arguments.force, console.input_files())?;
    league_folder::write(folder, &files, console)?;
    let (dir, team) = (arguments.dir.display(), &league.teams[0].id);
    console.print(&format!(
        "Copied {}, the rules and a strategy to {dir}. Edit them, and then:\n  boxscore check {dir}\n  boxscore season {dir} --manager {team}={dir}/strategy.toml\n",
        league.name()
    ))
}
