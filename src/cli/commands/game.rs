//! `boxscore game`

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::baseball::Side;
use crate::cli::console::Console;
use crate::cli::options::UnderWay;
use crate::cli::options::{Force, Managers, Simulation, TwoTeams, words};
use crate::cli::results::Output;
use crate::input::{Fault, Result, printable};
use crate::questions::{Game, ManagedGame, PlayedGame};
use crate::report::steps::{Dialogue, GAME_SHEETS, MANY_GAMES_SHEETS, RUN_RECORD};

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    teams: TwoTeams,
    /// Play this many games, and give the odds, the totals, the run lines and the average box score
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=Game::MOST_GAMES))]
    games: u64,
    /// Who starts for the visitors [default: the ace, or over many games the best four in turn]
    #[arg(long, value_name = "PLAYER")]
    away_starter: Option<String>,
    /// Who starts for the home team
    #[arg(long, value_name = "PLAYER")]
    home_starter: Option<String>,
    /// The visitors' batting order, or the top of it. With no DH, `pitcher` is the starter's place
    #[arg(long, value_name = "P,P,...", value_delimiter = ',')]
    away_lineup: Vec<String>,
    /// The home team's batting order
    #[arg(long, value_name = "P,P,...", value_delimiter = ',')]
    home_lineup: Vec<String>,
    #[command(flatten)]
    managers: Managers,

    #[command(flatten)]
    under_way: UnderWay,
    /// Add the play-by-play, with the managers' moves
    #[arg(long)]
    plays: bool,
    /// Add the play-by-play, with each roll and the chart line that it hit
    #[arg(long)]
    dice: bool,
    /// Make this team's decisions yourself, by typing them
    #[arg(long, value_name = "TEAM", conflicts_with = "games")]
    manage: Option<String>,
    /// Switch injuries off
    #[arg(long)]
    no_injuries: bool,
    /// Write the results to this folder, as game_*.csv
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write report.html, which for one game has a chart of the win probability
    #[arg(long, requires = "out")]
    html: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (simulation, shows_plays) = (&arguments.simulation, arguments.plays || arguments.dice);
    if arguments.games > 1 && shows_plays {
        let cause = "--plays and --dice follow one game, and cannot be used with --games above 1";
        return Err(console.exit_if_wrong_usage("game", Fault::usage(cause)));
    }
    let mut game = (arguments.teams.game(simulation, console)?)
        .injuries(!arguments.no_injuries)
        .dice(arguments.dice)
        .lineup(Side::Away, &words(&arguments.away_lineup))
        .lineup(Side::Home, &words(&arguments.home_lineup));
    for (side, starter) in
        [(Side::Away, &arguments.away_starter), (Side::Home, &arguments.home_starter)]
    {
        game = starter.iter().fold(game, |game, name| game.starter(side, name));
    }
    if let Some(day) =
        arguments.under_way.simulation(&game.opponents.entrants[1].league, simulation, console)?
    {
        game = game.on(&day)?;
    }
    for (team, strategy) in &arguments.managers.manager {
        game = game.manager(team, strategy)?;
    }
    console.note_inputs(&game.opponents.inputs);
    let tables: &[&str] = if arguments.games == 1 { &GAME_SHEETS } else { &MANY_GAMES_SHEETS };
    let output = Output::new(&arguments.out, &arguments.force, simulation.json, console)
        .with(false, arguments.html);
    let (output, seed) =
        (output.open("game_", tables, &[RUN_RECORD], console)?, simulation.seed(console));
    if arguments.games > 1 {
        return output.deliver(
            &console.with_progress(|| game.odds(arguments.games, seed))?,
            None,
            console,
        );
    }
    let mut played = match &arguments.manage {
        Some(team) => manage(
            Dialogue::new(ManagedGame::new(&game, team, seed)?, arguments.dice),
            simulation.json,
            console,
        )?,
        None => game.play(seed)?,
    };
    played.has_plays =
        [shows_plays && arguments.manage.is_none(), shows_plays || arguments.out.is_some()];
    output.deliver(&played, None, console)
}

/// JSON has the standard output to itself.
fn manage(mut dialogue: Dialogue, is_for_json: bool, console: &Console) -> Result<PlayedGame> {
    let tell = |text: &str| {
        if is_for_json {
            Ok(_ = write!(io::stderr(), "{}", printable(text)))
        } else {
            console.print(text)
        }
    };
    let (mut lines, is_typed) = (io::stdin().lock().split(b'\n'), io::stdin().is_terminal());
    tell(&(dialogue.opening() + &dialogue.news()))?;
    while !dialogue.is_over() {
        tell(&(dialogue.question() + "> "))?;
        let line = lines
            .next()
            .and_then(Result::ok)
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if !is_typed || line.is_none() {
            tell(&format!("{}\n", line.as_deref().unwrap_or("").trim()))?;
        }
        let reply = dialogue.hear(line.as_deref().map(|line| line.trim_start_matches('\u{feff}')));
        tell(&(reply + &dialogue.news()))?;
    }
    tell("\n").map(|()| dialogue.finish())
}
