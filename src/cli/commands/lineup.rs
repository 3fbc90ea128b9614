//! `boxscore lineup`

use std::path::PathBuf;

use clap::Args;

use crate::baseball::{Hand, Keyword};
use crate::cli::console::Console;
use crate::cli::options::{OneTeam, Simulation, words};
use crate::cli::results::{OneFile, StrategyDestination};
use crate::input::Result;
use crate::report::Report;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,
    /// The opposing pitcher's hand, for the order that is shown
    #[arg(long, value_name = "L|R", default_value = "R", value_parser = |text: &str| Hand::from_word(text).ok_or("expected L or R"))]
    vs: Hand,
    /// Those who bat today, in place of the manager's choice
    #[arg(long, value_name = "P,P,...", value_delimiter = ',')]
    players: Vec<String>,
    /// Today's pitchers in turn, where fielders change places freely
    #[arg(long, value_name = "P,P,...", value_delimiter = ',')]
    pitchers: Vec<String>,
    /// Write a printable HTML page for the dugout: the order, who plays where, and when to bunt and steal
    #[arg(long, value_name = "FILE")]
    card: Option<PathBuf>,
    #[command(flatten)]
    destination: StrategyDestination,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { team, vs, players, pitchers, card, destination, simulation } = arguments;
    let study = team.study(None, simulation, console)?.pitchers(&words(pitchers));
    let card_file = card.as_deref().map(|path| OneFile::open(path, &destination.force, console));
    let (file, card_file) = (destination.open(console)?, card_file.transpose()?);
    console.warn_of_idle_flag(
        destination.force.force && file.is_none() && card_file.is_none(),
        "--force",
        "without --out or --card",
    );
    let seed = simulation.seed(console);
    let mut best = console.with_progress(|| study.lineup(*vs, &words(players), seed))?;
    file.map(|file| file.write(&best.strategy())).transpose()?;
    card_file.map(|file| file.write(&best.page()?.unwrap_or_default())).transpose()?;
    best.saved_as.clone_from(&destination.out);
    console.show(&best, simulation.json)?;
    card.iter().for_each(|path| console.say(&format!("Wrote {}", path.display())));
    Ok(())
}
