//! `boxscore situation`

use clap::{Args, value_parser};

use crate::baseball::{Bases, Keyword, Side};
use crate::cli::console::Console;
use crate::cli::options::{self, Simulation, TwoTeams};
use crate::input::Result;
use crate::questions::Scene;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    teams: TwoTeams,
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=99))]
    inning: u16,
    /// top or bottom
    #[arg(long, default_value = "top", value_parser = |text: &str| Side::from_word(text).ok_or("expected top or bottom"))]
    half: Side,
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(0..=2))]
    outs: u8,
    /// The runners, such as 1__, _23 or 123
    #[arg(long, default_value = "___", value_parser = |text: &str| Bases::parse(text).ok_or("expected three places such as ___, 1__, _23 or 123"))]
    bases: Bases,
    /// The visitors' runs, then the home team's
    #[arg(long, value_name = "AWAY-HOME", default_value = "0-0", value_parser = options::score)]
    score: [u8; 2],
    /// The runs that have come in this half-inning, for a league with a cap on them
    #[arg(long, value_name = "RUNS", default_value_t = 0)]
    inning_runs: u8,
    /// Who is batting [default: the leadoff man]
    #[arg(long, value_name = "PLAYER")]
    batter: Option<String>,
    /// Who bats next [default: the next man in the order]
    #[arg(long, value_name = "PLAYER")]
    on_deck: Option<String>,
    /// Who is pitching [default: the ace]
    #[arg(long, value_name = "PLAYER")]
    pitcher: Option<String>,
    /// A runner, the lead one first; repeat it for more [default: those who bat before the batter]
    #[arg(long, value_name = "PLAYER")]
    runner: Vec<String>,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let game = arguments.teams.game(&arguments.simulation, console)?.injuries(false);
    arguments.simulation.warn_of_idle_flags("here, since the answer is exact", console);
    let scene = Scene {
        inning: arguments.inning,
        batting: arguments.half,
        outs: arguments.outs,
        bases: arguments.bases.to_string(),
        score: arguments.score,
        runs_this_inning: arguments.inning_runs,
        batter: arguments.batter.clone(),
        on_deck: arguments.on_deck.clone(),
        pitcher: arguments.pitcher.clone(),
        runners: arguments.runner.clone(),
    };
    let advice =
        game.situation(&scene).map_err(|error| console.exit_if_wrong_usage("situation", error))?;
    console.show(&advice, arguments.simulation.json)
}
