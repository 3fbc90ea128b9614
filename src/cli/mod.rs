//! The command line: arguments, progress and exit codes.

mod commands;
mod console;
mod embedded;
mod options;
mod results;
mod signals;

pub use embedded::{Invocation, Outcome};

use crate::input::Result;
use commands::{
    accuracy, check, compare, expectancy, game, import, init, lineup, merge, optimize, season,
    series, situation, slate, value,
};
use console::Console;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// A Monte Carlo baseball season simulator that plays the charts of a three-dice game
#[derive(Debug, Parser)]
#[command(name = "boxscore", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Show no progress
    #[arg(long, short, global = true)]
    quiet: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play whole seasons, and report standings and player lines
    Season(season::Arguments),
    /// Play one game and print its box score, or many and give the odds
    Game(game::Arguments),
    /// Give the odds of a best-of-N series, from any score
    Series(series::Arguments),
    /// Price every game of a day: winners, totals, players' lines and fantasy points
    Slate(slate::Arguments),
    /// Measure what a change of strategy is worth to a team
    Compare(compare::Arguments),
    /// Give each of a team's players his wins above replacement
    Value(value::Arguments),
    /// Search for a team's best tactics, hook, closer and batting order
    Optimize(optimize::Arguments),
    /// Rank every call in one situation by exact win probability
    Situation(situation::Arguments),
    /// Find the best batting order, and measure what it gains in full seasons
    Lineup(lineup::Arguments),
    /// Give exact run expectancy and win expectancy
    Expectancy(expectancy::Arguments),
    /// Set a league's simulated figures beside its real ones
    Accuracy(accuracy::Arguments),
    /// Make a league folder from real statistics
    #[command(subcommand)]
    Import(import::Arguments),
    /// Copy a league, the rules and a strategy into a folder, to edit
    Init(init::Arguments),
    /// Report every fault in a league's files
    Check(check::Arguments),
    /// Add up a run's shards
    Merge(merge::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `boxscore` program on this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, quiet } = Arguments::parse();
    let console = Console::new(quiet, Arguments::command);
    // A panic in the reader of workbooks is caught, and reported as a fault of the file.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic.location().is_none_or(|place| !place.file().contains("calamine")) {
            report(panic);
        }
    }));
    console.exit_code(run(command, &console))
}

fn run(command: Command, console: &Console) -> Result<()> {
    match command {
        Command::Season(arguments) => season::run(&arguments, console),
        Command::Game(arguments) => game::run(&arguments, console),
        Command::Series(arguments) => series::run(&arguments, console),
        Command::Slate(arguments) => slate::run(&arguments, console),
        Command::Compare(arguments) => compare::run(&arguments, console),
        Command::Value(arguments) => value::run(&arguments, console),
        Command::Optimize(arguments) => optimize::run(&arguments, console),
        Command::Situation(arguments) => situation::run(&arguments, console),
        Command::Lineup(arguments) => lineup::run(&arguments, console),
        Command::Expectancy(arguments) => expectancy::run(&arguments, console),
        Command::Accuracy(arguments) => accuracy::run(&arguments, console),
        Command::Import(arguments) => import::run(&arguments, console),
        Command::Init(arguments) => init::run(&arguments, console),
        Command::Check(arguments) => check::run(&arguments, console),
        Command::Merge(arguments) => merge::run(&arguments, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boxscore", &mut script);
            console.print(&String::from_utf8_lossy(&script))
        }
    }
}
