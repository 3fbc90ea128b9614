//! `boxscore lineup`

use clap::Args;

use super::Console;
use super::options::{OneTeam, Simulation};
use super::results::StrategyDestination;
use crate::analysis::{OrderPolicy, best_order};
use crate::baseball::{Hand, Keyword};
use crate::fault::Result;
use crate::output::batting_order::OrderReport;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,
    /// The opposing pitcher's hand, for the order that is shown
    #[arg(long, value_name = "L|R", default_value = "R", value_parser = |text: &str| Hand::from_word(text).ok_or("expected L or R"))]
    vs: Hand,
    #[command(flatten)]
    destination: StrategyDestination,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (club, destination) =
        (arguments.team.open(&arguments.simulation, console)?, &arguments.destination);
    let (file, seed) = (destination.open(console)?, arguments.simulation.seed(console));
    let report = club.study(console, |study| -> Result<_> {
        let (best, policy) = (best_order(study, arguments.vs)?, OrderPolicy::search(study)?);
        let ([runs, wins], seasons) = policy.confirm(study, seed)?;
        Ok(OrderReport { team: club.team(), best, policy, runs, wins, seasons })
    })?;
    StrategyDestination::write(file, &report.strategy())?;
    console.show(
        arguments.simulation.json,
        || report.json(),
        || report.text(destination.out.as_deref()),
    )
}
