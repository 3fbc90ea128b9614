//! `boxscore accuracy`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{self, DEFAULT_LEAGUE, Force, Simulation};
use crate::cli::results::Output;
use crate::input::Result;
use crate::questions;
use crate::report::steps::ACCURACY_SHEETS;

#[derive(Debug, Args)]
pub struct Arguments {
    /// An imported league's folder, or a bundled year: 1927, 1975 or 2025
    #[arg(default_value = DEFAULT_LEAGUE)]
    league: PathBuf,
    /// How many seasons to average
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = options::seasons())]
    seasons: u64,
    /// Write every team and regular to this folder, as accuracy_*.csv
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { league, seasons, out, force, simulation } = arguments;
    let (league, rules) = simulation.open(league, console)?;
    let mut request = questions::Simulation::new(&league, &rules);
    request.control = simulation.control(console);
    let output = Output::new(out, force, simulation.json, console).open(
        "accuracy_",
        &ACCURACY_SHEETS,
        &[],
        console,
    )?;
    let seed = simulation.seed(console);
    output.deliver(&console.with_progress(|| request.accuracy(*seasons, seed))?, None, console)
}
