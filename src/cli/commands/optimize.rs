//! `boxscore optimize`

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{OneTeam, Simulation};
use crate::cli::results::StrategyDestination;
use crate::input::Result;
use crate::questions::optimize;
use crate::report::optimized;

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
    let (club, destination) =
        (arguments.team.open(&arguments.simulation, console)?, &arguments.destination);
    console.warn_of_idle_flag(
        destination.force.force && destination.out.is_none(),
        "--force",
        "without --out",
    );
    let (file, seed) = (destination.open(console)?, arguments.simulation.seed(console));
    let (best, team) = (club.study(console, |study| optimize(study, seed))?, club.team());
    file.map(|file| file.write(&optimized::strategy(team, &best))).transpose()?;
    console.show(
        arguments.simulation.json,
        || optimized::json(team, &best, seed),
        || optimized::text(team, &best, seed, destination.out.as_deref()),
    )
}
