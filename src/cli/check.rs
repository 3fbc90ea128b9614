//! `boxscore check`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Console;
use crate::fault::{Error, Result};
use crate::league::{League, RealTotals};
use crate::manager::Strategy;
use crate::rules::Rules;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder. The rules and the strategy that `boxscore init` put in it are checked too
    league: PathBuf,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (folder, mut faults) = (League::folder(&arguments.league)?, Error::default());
    let league = faults.keep(League::read(&folder));
    faults.keep(RealTotals::read(&folder));
    if arguments.league.join("rules").is_dir() {
        faults.keep(Rules::open(arguments.league.join("rules")));
    }
    if folder.has("strategy.toml") {
        faults.keep(
            folder
                .open("strategy.toml")
                .map_err(Error::from)
                .and_then(|source| Strategy::read("strategy.toml", source)),
        );
    }
    let warnings = league.as_ref().map(|league| league.oddities(&folder)).unwrap_or_default();
    warnings.iter().for_each(|warning| console.tell("warning", warning));
    if arguments.json {
        console.print(&format!(
            "{:#}\n",
            json!({ "faults": faults.to_json(), "warnings": warnings })
        ))?;
    }
    let league = faults.or_some(league)?;
    let players: usize = league.teams.iter().map(|team| team.players.len()).sum();
    console.print(&if arguments.json {
        String::new()
    } else {
        format!(
            "{}: {} teams, {players} roster places, no faults\n",
            league.name(),
            league.teams.len()
        )
    })
}
