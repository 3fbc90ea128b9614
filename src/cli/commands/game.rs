//! `boxscore game`

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::json;

use crate::api::Game;
use crate::baseball::{BaseOut, BySide, Side, Situation};
use crate::cli::console::Console;
use crate::cli::opponents::Managers;
use crate::cli::options::{Force, Simulation, TwoTeams};
use crate::cli::results::{add_run_record, open_folder, warn_of_a_stop, write_sheets};
use crate::cli::wrong_usage;
use crate::input::Result;
use crate::questions::ManyGames;
use crate::report::game_page::{game_page, many_games_page};
use crate::report::html::{self, PageHeading};
use crate::report::publish::{PARTIAL, RUN_RECORD};
use crate::report::{box_score, many_games, narrative, sheets_as_json, terminal};
use crate::season::{AverageLeague, Entrant, Exhibition};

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
    /// Add the play-by-play, with the managers' moves
    #[arg(long)]
    plays: bool,
    /// Add the play-by-play, with each roll and the chart line that it hit
    #[arg(long)]
    dice: bool,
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

const ONE_GAMES_SHEETS: [&str; 3] = ["plays", "batting", "pitching"];
const PREFIX: &str = "game_";
const PAGE: &str = "report.html";

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let simulation = &arguments.simulation;
    if arguments.games > 1 && (arguments.plays || arguments.dice) {
        wrong_usage(
            "game",
            "--plays and --dice follow one game, and cannot be used with --games above 1",
        );
    }
    let opponents = arguments.teams.open(console)?;
    let rules = simulation.rules(opponents.league(1), console)?;
    let [away, home] = opponents.entrants(&arguments.managers.manager, console)?;
    let away = Entrant {
        starters: arguments.away_starter.as_slice(),
        lineup: &arguments.away_lineup,
        ..away
    };
    let home = Entrant {
        starters: arguments.home_starter.as_slice(),
        lineup: &arguments.home_lineup,
        ..home
    };
    let exhibition = Exhibition::new(BySide([&away, &home]), &rules, arguments.no_injuries)?;
    console.warn_once(&exhibition.warnings);
    let sheets: &[&str] =
        if arguments.games == 1 { &ONE_GAMES_SHEETS } else { &many_games::SHEETS };
    let names: Vec<_> = sheets
        .iter()
        .map(|name| format!("{PREFIX}{name}.csv"))
        .chain([RUN_RECORD.to_owned()])
        .chain(arguments.html.then(|| PAGE.to_owned()))
        .collect();
    let mut folder = open_folder(arguments.out.as_deref(), &arguments.force, &names, console)?;
    let (seed, teams) = (simulation.seed(console), BySide::new(|side| exhibition.team(side)));
    let mut about = json!({ "seed": seed, "rules": rules.name });
    let credits = BTreeSet::from([&away, &home].map(|own| own.league.settings.credit.as_str()));
    let mut heading = PageHeading {
        title: format!("{} at {}", teams[Side::Away].name, teams[Side::Home].name),
        subtitle: format!("{} rules, seed {seed}", rules.name),
        notes: Vec::new(),
        credit: Vec::from_iter(credits).join(" "),
    };

    let (sheets, text, page): (Vec<_>, _, _) = if arguments.games == 1 {
        let (record, wins) = (
            exhibition.record(seed, 0, arguments.dice),
            AverageLeague::new(home.league, &rules)?.wins(),
        );
        let remarks = narrative::remarks(teams, &record, &wins);
        let at_the_start = 1.0 - wins.batting(&Situation::opening(wins.innings(), BaseOut::START));
        let told =
            if arguments.plays || arguments.dice || folder.is_some() { &remarks[..] } else { &[] };
        about = box_score::about(about, teams, &record);
        (
            [narrative::sheet(told)]
                .into_iter()
                .chain(many_games::box_sheets(teams, &record.books, 1))
                .collect(),
            narrative::text(if arguments.plays || arguments.dice { told } else { &[] })
                + &box_score::text(teams, &record),
            arguments.html.then(|| game_page(&heading, teams, &record, &remarks, at_the_start)),
        )
    } else {
        let workers = simulation.threads.workers()?;
        let played = console.with_progress(0, |control| {
            ManyGames::play(&exhibition, seed, arguments.games, &workers, control)
        })?;
        (about["games"], about["partial"]) =
            (played.games().into(), (played.games() < arguments.games).into());
        for (side, key) in Side::BOTH.into_iter().zip(["away_starters", "home_starters"]) {
            about[key] = exhibition
                .starters(side)
                .iter()
                .map(|&man| teams[side].player(man).id.as_str())
                .collect();
        }
        heading.subtitle = format!("{} games, {}", played.games(), heading.subtitle);
        if played.games() < arguments.games {
            heading.subtitle += PARTIAL;
            warn_of_a_stop(&terminal::count(played.games(), "game"), console);
        }
        heading.notes.push(many_games::starters(&exhibition));
        (
            many_games::sheets(teams, &played).into(),
            many_games::text(teams, &played),
            arguments.html.then(|| many_games_page(&heading, teams, &played)),
        )
    };

    if let Some((folder, page)) = folder.as_mut().zip(page) {
        folder.append(PAGE, html::file(page)?)?;
    }
    let command = (opponents.command("game", &arguments.managers))
        .value("--games", arguments.games)
        .value("--seed", seed)
        .value("--rules", &rules.name)
        .values("--away-starter", &arguments.away_starter)
        .values("--home-starter", &arguments.home_starter)
        .values("--away-lineup", &arguments.away_lineup)
        .values("--home-lineup", &arguments.home_lineup)
        .flag("--dice", arguments.dice)
        .flag("--no-injuries", arguments.no_injuries);
    add_run_record(folder.as_mut(), &about, command)?;
    let top = [format!("{}: {}", heading.title, heading.subtitle)].into_iter().chain(heading.notes);
    let top: String = top.map(|line| terminal::paragraph(&line)).collect();
    console.show(simulation.json, || sheets_as_json(about, &sheets), || top + "\n" + &text)?;
    write_sheets(folder, PREFIX, &Vec::from_iter(&sheets), console)
}
