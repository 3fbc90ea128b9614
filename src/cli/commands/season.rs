//! `boxscore season`

use std::path::PathBuf;

use clap::Args;
use jiff::civil::Date;

use crate::cli::console::Console;
use crate::cli::options::{self, DEFAULT_LEAGUE, Managers, SeasonConditions, Simulation};
use crate::cli::results::{self, Destination};
use crate::input::Result;
use crate::questions::SeasonRun;
use crate::report::Exports;
use crate::report::steps::{GAME_SHEETS, RUN_RECORD};
use crate::run::Shard;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder, or a bundled year: 1927, 1975, 2025, or the forecast 2026
    #[arg(default_value = DEFAULT_LEAGUE)]
    league: PathBuf,
    /// How many seasons to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::seasons())]
    seasons: u64,
    /// Play until every club's 95% intervals on its playoff and title odds are this narrow on each side
    #[arg(long, value_name = "POINTS", conflicts_with_all = ["seasons", "until", "show_game", "shard", "missing_shards"], value_parser = options::precision)]
    precision: Option<f64>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    managers: Managers,
    #[command(flatten)]
    conditions: SeasonConditions,
    /// Keep no players' statistics, which is quicker. A seed gives the same standings and odds as without it
    #[arg(long, conflicts_with_all = ["player_odds", "games", "box_scores", "per_season", "retrosheet"])]
    odds_only: bool,
    /// Give each man's range in the main statistics, and his odds of leading his league
    #[arg(long)]
    player_odds: bool,
    /// Give the probability of something, such as "Judge HR>=60" or "NYY W>=100". It may be repeated
    #[arg(long, value_name = "QUESTION")]
    chance: Vec<String>,
    /// Stop on the evening of this date, and show its scores. The same seed carries on from there
    #[arg(long, value_name = "DATE", value_parser = options::date)]
    until: Option<Date>,
    /// Print one game of the season, by its number in games.csv or in --until's scores
    #[arg(long, value_name = "N", requires = "seed", conflicts_with_all = ["seasons", "odds_only", "player_odds", "chance", "games", "box_scores", "per_season", "retrosheet", "shard", "missing_shards"])]
    show_game: Option<u64>,
    /// Add that game's play-by-play
    #[arg(long, requires = "show_game")]
    plays: bool,
    /// Also write games.csv and postseason_games.csv
    #[arg(long, requires = "out")]
    games: bool,
    /// Also write box_batting.csv and box_pitching.csv, and the postseason's
    #[arg(long, requires = "out")]
    box_scores: bool,
    /// Also write each season's own tables, as season_*.csv
    #[arg(long, requires = "out")]
    per_season: bool,
    /// Also write Retrosheet event files, for one season
    #[arg(long, requires = "out")]
    retrosheet: bool,
    /// Play only this part of the seasons, and write its totals for `boxscore merge`
    #[arg(long, value_name = "I/N", requires_all = ["out", "seed"], conflicts_with_all = ["games", "box_scores", "per_season", "retrosheet", "xlsx", "html"])]
    shard: Option<Shard>,
    /// Play nothing, and list which of N shards the --out folder still lacks for this run
    #[arg(long, value_name = "N", requires_all = ["out", "seed"], conflicts_with_all = ["shard", "games", "box_scores", "per_season", "retrosheet"], value_parser = results::shard_count())]
    missing_shards: Option<u32>,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let &Arguments {
        seasons,
        games,
        box_scores,
        per_season,
        retrosheet,
        shard,
        ref simulation,
        ..
    } = arguments;
    let (league, rules) = simulation.open(&arguments.league, console)?;
    let mut request =
        (arguments.conditions.simulation(&league, &rules, simulation.control(console), console)?)
            .odds_only(arguments.odds_only)
            .player_odds(arguments.player_odds);
    (request.chances, request.shard) = (arguments.chance.clone(), shard);
    let exports = Exports { games, box_scores, per_season, retrosheet };
    let seasons = arguments.precision.map_or(seasons, |_| SeasonRun::FIRST_LOOK);
    exports
        .check(&request, seasons)
        .map_err(|error| console.exit_if_wrong_usage("season", error))?;
    request = arguments.managers.give_to(request, &league, console)?;
    if let Some(number) = arguments.show_game {
        let output = arguments.destination.output(simulation.json, console).open(
            "game_",
            &GAME_SHEETS,
            &[RUN_RECORD],
            console,
        )?;
        let mut played = request.game_of_the_season(number, simulation.seed(console))?;
        played.has_plays = [arguments.plays, arguments.plays || output.folder.is_some()];
        return output.deliver(&played, None, console);
    }
    request.conditions.until = arguments.until;
    let (mut run, seed) = (request.prepare_seasons(seasons)?, simulation.seed(console));
    run.precision = arguments.precision;
    console.warn_once(&run.warnings);
    let mut output = arguments.destination.output(simulation.json, console);
    if let Some(of) = arguments.missing_shards {
        return output.list_missing_shards(of, &run.info(seed, &exports.flags()), console);
    }
    output.folder =
        output.destination.as_ref().map(|place| run.open_a_folder(exports, place)).transpose()?;
    let played = console.with_progress(|| match &mut output.folder {
        Some(folder) => run.play_exporting(seed, exports, folder),
        None => run.play(seed),
    })?;
    output.deliver(&played, shard, console)
}
