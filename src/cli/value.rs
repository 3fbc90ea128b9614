//! `boxscore value`

use std::path::PathBuf;

use clap::Args;

use super::Console;
use super::options::{self, Force, OneTeam, Simulation};
use super::results::{open_folder, write_sheets};
use crate::analysis::value;
use crate::fault::Result;
use crate::output;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,
    /// Play until every 95% interval is this narrow on each side
    #[arg(long, value_name = "WINS", default_value_t = 0.3, value_parser = options::precision)]
    precision: f64,
    /// Write value.csv to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let club = arguments.team.open(&arguments.simulation, console)?;
    let folder = open_folder(
        arguments.out.as_deref(),
        &arguments.force,
        &["value.csv".to_owned()],
        console,
    )?;
    let seed = arguments.simulation.seed(console);
    let value = club.study(console, |study| value(study, arguments.precision, seed))?;
    let (team, level) = (club.team(), &club.rules.manager.replacement);
    console.show(
        arguments.simulation.json,
        || output::value::json(team, &value, level, seed),
        || output::value::text(team, &value, level, seed),
    )?;
    write_sheets(folder, "", &[&output::value::sheet(team, &value)], console)
}
