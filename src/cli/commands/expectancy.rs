//! `boxscore expectancy`

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::cli::console::Console;
use crate::cli::options::{DEFAULT_LEAGUE, Force, Simulation};
use crate::cli::results::{open_folder, write_sheets};
use crate::input::Result;
use crate::questions::ExpectancyTables;
use crate::report::expectancy;
use crate::season::AverageLeague;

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
    let simulation = &arguments.simulation;
    let (league, rules) = simulation.open(&arguments.league, console)?;
    let names = expectancy::SHEETS.map(|name| format!("{name}.csv"));
    let average = AverageLeague::new(&league, &rules)?;
    let folder = open_folder(arguments.out.as_deref(), &arguments.force, &names, console)?;
    let mut tables = ExpectancyTables::new(&average);
    if let Some(count) = arguments.simulate {
        tables.simulate(&average, simulation.seed(console), count, &simulation.threads.workers()?);
    } else {
        simulation.warn_of_idle_flags("without --simulate", console);
    }
    write_sheets(folder, "", &expectancy::sheets(&tables).each_ref(), console)?;
    let (league, rules) = (league.name(), rules.name.as_str());
    console.show(
        simulation.json,
        || expectancy::json(league, rules, &tables),
        || expectancy::text(league, rules, &tables),
    )
}
