//! `boxscore slate`

use std::path::PathBuf;

use clap::{Args, value_parser};
use jiff::civil::Date;

use crate::cli::console::Console;
use crate::cli::options::{self, Managers, SeasonFiles, Simulation, WhichLeague};
use crate::cli::results::Destination;
use crate::input::Result;
use crate::questions::{Game, Slate};
use crate::report::steps::{RUN_RECORD, SLATE_SHEETS};

#[derive(Debug, Args)]
pub struct Arguments {
    /// The day, such as 2026-07-15. Nothing from that day on is used but its games and its lineups
    #[arg(value_parser = options::date)]
    date: Date,

    #[command(flatten)]
    league: WhichLeague,

    #[command(flatten)]
    files: SeasonFiles,

    /// The day's starters and lineups: a table of team,player and any of order,position,number,status,max_pitches
    #[arg(long, value_name = "FILE")]
    lineups: Option<PathBuf>,

    /// Take them from the game log in --schedule
    #[arg(long, requires = "schedule", conflicts_with = "lineups")]
    real_lineups: bool,

    /// How many times to play each game
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=Game::MOST_GAMES))]
    games: u64,

    /// How fantasy points are scored: draftkings, fanduel, or a table of stat,points
    #[arg(long, value_name = "SCORING", default_value = "draftkings")]
    fantasy: String,

    #[command(flatten)]
    managers: Managers,

    /// Switch injuries off
    #[arg(long)]
    no_injuries: bool,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let simulation = &arguments.simulation;
    let (league, rules) =
        simulation.open(&arguments.league.of_the_year(arguments.date.year()), console)?;
    let known = arguments.files.simulation(
        (&league, &rules),
        Some(arguments.date),
        simulation.control(console),
        console,
    )?;
    let known = arguments.managers.give_to(known, &league, console)?;
    let mut slate =
        Slate::new(&known.injuries(!arguments.no_injuries))?.fantasy(&arguments.fantasy)?;
    slate = arguments.lineups.iter().fold(slate, Slate::lineups);
    if arguments.real_lineups {
        slate = slate.real_lineups();
    }
    console.note_inputs(&slate.inputs());
    let output = arguments.destination.output(simulation.json, console).open(
        "slate_",
        &SLATE_SHEETS,
        &[RUN_RECORD],
        console,
    )?;
    let seed = simulation.seed(console);
    output.deliver(&console.with_progress(|| slate.odds(arguments.games, seed))?, None, console)
}
