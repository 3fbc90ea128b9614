//! `boxscore value`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::UnderWay;
use crate::cli::options::{self, Force, OneTeam, Simulation};
use crate::cli::results::Output;
use crate::input::Result;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,

    #[command(flatten)]
    under_way: UnderWay,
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
    let Arguments { team, under_way, precision, out, force, simulation } = arguments;
    let study = team.study(Some(under_way), simulation, console)?;
    let output =
        Output::new(out, force, simulation.json, console).open("", &["value"], &[], console)?;
    let seed = simulation.seed(console);
    output.deliver(&console.with_progress(|| study.value(*precision, seed))?, None, console)
}
