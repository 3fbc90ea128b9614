//! `boxscore optimize`

use clap::Args;

use super::Console;
use super::options::{OneTeam, Simulation};
use super::results::StrategyDestination;
use crate::analysis::optimize;
use crate::fault::Result;
use crate::output::optimized;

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
