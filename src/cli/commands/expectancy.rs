//! `boxscore expectancy`

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::cli::console::Console;
use crate::cli::options::{DEFAULT_LEAGUE, Force, Simulation};
use crate::cli::results::Output;
use crate::input::Result;
use crate::questions::Expectancy;
use crate::report::steps::EXPECTANCY_SHEETS;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder, or a bundled year: 1927, 1975 or 2025
    #[arg(default_value = DEFAULT_LEAGUE)]
    league: PathBuf,
    /// Write run_expectancy.csv and win_expectancy.csv to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// As a check, have the game engine play this many half-innings from each state
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(2..=100_000_000))]
    simulate: Option<u64>,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { league, out, force, simulate, simulation } = arguments;
    let (league, rules) = simulation.open(league, console)?;
    let output = Output::new(out, force, simulation.json, console).open(
        "",
        &EXPECTANCY_SHEETS,
        &[],
        console,
    )?;
    let tables = if let Some(count) = *simulate {
        Expectancy::simulated(
            &league,
            &rules,
            count,
            simulation.seed(console),
            simulation.control(console).threads,
        )?
    } else {
        simulation.warn_of_idle_flags("without --simulate", console);
        Expectancy::new(&league, &rules)?
    };
    output.deliver(&tables, None, console)
}
