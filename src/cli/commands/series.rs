//! `boxscore series`

use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use crate::api::Game;
use crate::cli::console::Console;
use crate::cli::opponents::{Managers, Opponents};
use crate::cli::options::{self, Force, Simulation, WhichLeague};
use crate::cli::results::{add_run_record, open_folder, warn_of_a_stop, write_sheets};
use crate::cli::wrong_usage;
use crate::input::Result;
use crate::league::{HomeGames, PlayoffFormat};
use crate::questions::{Series, SeriesFormat};
use crate::report::publish::{PARTIAL, RUN_RECORD};
use crate::report::{series, sheets_as_json, terminal};

const PREFIX: &str = "series_";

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

impl Arguments {
    fn format(&self, usual: &PlayoffFormat) -> SeriesFormat {
        let in_the_pattern = self.pattern.as_ref().map(HomeGames::games);
        let games = self.best_of.or(in_the_pattern).unwrap_or(7);
        if in_the_pattern.is_some_and(|own| own != games) {
            wrong_usage(
                "series",
                &format!("--pattern must add up to the {games} games of --best-of"),
            );
        } else if self.score.iter().any(|&wins| wins > games / 2) {
            wrong_usage("series", &format!("at that --score, a best of {games} is over"));
        } else if self.off_days.iter().flatten().any(|&after| after >= games) {
            wrong_usage("series", &format!("--off-days must follow games from 1 to {}", games - 1));
        }
        let hosts = |number| {
            self.pattern
                .as_ref()
                .map_or_else(|| usual.hosts(games, number), |own| own.hosts(number))
        };
        let travel = || (1..games).filter(|&played| hosts(played) != hosts(played - 1)).collect();
        SeriesFormat {
            at_the_higher_seeds: (0..games).map(hosts).collect(),
            off_days_after: self.off_days.clone().unwrap_or_else(travel),
            score: self.score,
            has_fatigue: !self.no_fatigue,
            has_injuries: !self.no_injuries,
        }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (simulation, teams) = (
        &arguments.simulation,
        [("higher", arguments.higher.as_str()), ("lower", &arguments.lower)],
    );
    let opponents = Opponents::open(&arguments.league, teams, console)?;
    let rules = simulation.rules(opponents.league(0), console)?;
    let mut entrants = opponents.entrants(&arguments.managers.manager, console)?;
    for (entrant, rotation) in
        entrants.iter_mut().zip(opponents.share_out("--rotation", &arguments.rotation)?)
    {
        entrant.starters = rotation.map_or(&[], Vec::as_slice);
    }
    let series = Series::new(
        entrants.each_ref(),
        arguments.format(&entrants[0].league.settings.playoffs),
        &rules,
    )?;
    console.warn_once(&series.warnings());
    let mut names = Vec::from(series::SHEETS.map(|name| format!("{PREFIX}{name}.csv")));
    names.push(RUN_RECORD.to_owned());
    let mut folder = open_folder(arguments.out.as_deref(), &arguments.force, &names, console)?;
    let (seed, workers) = (simulation.seed(console), simulation.threads.workers()?);
    let played = console
        .with_progress(0, |control| series.play(seed, arguments.times, &workers, control))?;

    let (sheets, best_of, [won, lost]) = (
        series::sheets(&series, &played),
        series.format.at_the_higher_seeds.len(),
        arguments.score,
    );
    let about = json!({
        "seed": seed,
        "rules": rules.name,
        "best_of": best_of,
        "score": arguments.score,
        "times": played.times(),
        "partial": played.times() < arguments.times,
    });
    let mut heading = format!(
        "{} and {}, best of {best_of}{}: {} series, {} rules, seed {seed}",
        series.team(0).name,
        series.team(1).name,
        if won + lost == 0 { String::new() } else { format!(" from {won}-{lost}") },
        played.times(),
        rules.name
    );
    if played.times() < arguments.times {
        heading += PARTIAL;
        warn_of_a_stop(&format!("{} series", played.times()), console);
    }
    let rotations =
        arguments.rotation.iter().map(|(team, men)| format!("{team}={}", men.join(",")));
    let command = (opponents.command("series", &arguments.managers))
        .value("--best-of", best_of)
        .values("--pattern", arguments.pattern.clone().map(String::from))
        .values("--off-days", arguments.off_days.iter().flatten())
        .value("--score", format!("{won}-{lost}"))
        .values("--rotation", rotations)
        .value("--times", arguments.times)
        .value("--seed", seed)
        .value("--rules", &rules.name)
        .flag("--no-fatigue", arguments.no_fatigue)
        .flag("--no-injuries", arguments.no_injuries);
    add_run_record(folder.as_mut(), &about, command)?;
    console.show(
        simulation.json,
        || sheets_as_json(about, &sheets),
        || terminal::paragraph(&heading) + "\n" + &series::text(&series, &sheets),
    )?;
    write_sheets(folder, PREFIX, &sheets.each_ref(), console)
}
