//! `boxscore check`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::api::check;
use crate::cli::console::Console;
use crate::input::Result;
use crate::report::terminal;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder. The rules and the strategy that `boxscore init` put in it are checked too
    league: PathBuf,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let checked = check(&arguments.league)?;
    console.note_inputs(&checked.inputs);
    let warnings = &checked.inputs.warnings;
    if arguments.json {
        console.print(&format!(
            "{:#}\n",
            json!({ "faults": checked.faults.to_json(), "warnings": warnings })
        ))?;
        return checked.faults.or(());
    }
    let league = checked.faults.or_some(checked.league)?;
    let players: usize = league.teams.iter().map(|team| team.players.len()).sum();
    let warnings = if warnings.is_empty() {
        String::new()
    } else {
        format!(", {}", terminal::count(warnings.len() as u64, "warning"))
    };
    console.print(&format!(
        "{}: {} teams, {players} roster places, no faults{warnings}\n",
        league.name(),
        league.teams.len()
    ))
}
