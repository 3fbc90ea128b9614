//! `boxscore series`

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::cli::console::Console;
use crate::cli::options::UnderWay;
use crate::cli::options::{self, Force, Managers, Simulation, WhichLeague, words};
use crate::cli::results::Output;
use crate::input::Result;
use crate::league::{HomeGames, PlayoffFormat};
use crate::questions::{Game, Series};
use crate::report::steps::{RUN_RECORD, SERIES_SHEETS};

#[derive(Debug, Args)]
pub struct Arguments {
    /// The team with the home field: an id or part of a name. 1927:NYA is a team from another league
    higher: String,
    /// The other team
    lower: String,
    /// The most games [default: 7, or as many as --pattern has]
    #[arg(long, value_name = "N", value_parser = length)]
    best_of: Option<u8>,
    /// The games in each park in turn, such as 2-3-2 [default: as in the higher seed's league]
    #[arg(long, value_name = "GAMES", value_parser = |text: &str| HomeGames::try_from(text.to_owned()))]
    pattern: Option<HomeGames>,
    /// The games that a day off follows, such as 2,5, or 0 for none [default: each change of park]
    #[arg(long, value_name = "GAME,GAME,...", value_delimiter = ',')]
    off_days: Option<Vec<u8>>,
    /// The wins so far, the higher seed's first
    #[arg(long, value_name = "W-L", default_value = "0-0", value_parser = options::score)]
    score: [u8; 2],
    /// A team's starters in turn, from the next game [default: its best four, from the first game]
    #[arg(long, value_name = "TEAM=P,P,...", value_parser = team_and_players)]
    rotation: Vec<(String, Vec<String>)>,
    #[command(flatten)]
    managers: Managers,

    #[command(flatten)]
    under_way: UnderWay,
    /// How many times to play it
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u64).range(1..=Game::MOST_GAMES))]
    times: u64,
    /// Have everyone rested for every game
    #[arg(long)]
    no_fatigue: bool,
    /// Switch injuries off
    #[arg(long)]
    no_injuries: bool,
    /// Write the results to this folder, as series_*.csv
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    league: WhichLeague,
    #[command(flatten)]
    simulation: Simulation,
}

fn length(text: &str) -> Result<u8, &'static str> {
    text.parse()
        .ok()
        .filter(|&games| PlayoffFormat::is_series(games))
        .ok_or("expected an odd number up to 15")
}

fn team_and_players(text: &str) -> Result<(String, Vec<String>), &'static str> {
    let (team, players) =
        text.split_once('=').ok_or("expected TEAM=P,P,..., such as NYY=Fried,Rodon")?;
    Ok((team.to_owned(), players.split(',').map(str::to_owned).collect()))
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (simulation, [won, lost]) = (&arguments.simulation, arguments.score);
    let [higher, lower] = arguments.league.open([&arguments.higher, &arguments.lower], console)?;
    let mut series = Series::new(
        (&higher.0, higher.1),
        (&lower.0, lower.1),
        &simulation.rules(&higher.0, console)?,
    )?
    .score(won, lost)
    .fatigue(!arguments.no_fatigue)
    .injuries(!arguments.no_injuries);
    (series.best_of, series.pattern, series.off_days) =
        (arguments.best_of, arguments.pattern.clone(), arguments.off_days.clone());
    series.opponents.control = simulation.control(console);
    series.format().map_err(|error| console.exit_if_wrong_usage("series", error))?;
    if let Some(day) = arguments.under_way.simulation(&higher.0, simulation, console)? {
        series = series.on(&day)?;
    }
    for (team, strategy) in &arguments.managers.manager {
        series = series.manager(team, strategy)?;
    }
    for (team, starters) in &arguments.rotation {
        series = series.rotation(team, &words(starters))?;
    }
    console.note_inputs(&series.opponents.inputs);
    let output = Output::new(&arguments.out, &arguments.force, simulation.json, console);
    let (output, seed) =
        (output.open("series_", &SERIES_SHEETS, &[RUN_RECORD], console)?, simulation.seed(console));
    output.deliver(&console.with_progress(|| series.odds(arguments.times, seed))?, None, console)
}
