//! `boxscore value`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{self, Force, OneTeam, Simulation};
use crate::cli::results::{open_folder, write_sheets};
use crate::input::Result;
use crate::questions::value;
use crate::report::value as value_report;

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
        || value_report::json(team, &value, level, seed),
        || value_report::text(team, &value, level, seed),
    )?;
    write_sheets(folder, "", &[&value_report::sheet(team, &value)], console)
}
