//! `boxscore optimize`

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{OneTeam, Simulation};
use crate::cli::results::StrategyDestination;
use crate::input::Result;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,
    #[command(flatten)]
    destination: StrategyDestination,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { team, destination, simulation } = arguments;
    let study = team.study(None, simulation, console)?;
    console.warn_of_idle_flag(
        destination.force.force && destination.out.is_none(),
        "--force",
        "without --out",
    );
    let (file, seed) = (destination.open(console)?, simulation.seed(console));
    let mut best = console.with_progress(|| study.optimize(seed))?;
    file.map(|file| file.write(&best.strategy())).transpose()?;
    best.saved_as.clone_from(&destination.out);
    console.show(&best, simulation.json)
}
