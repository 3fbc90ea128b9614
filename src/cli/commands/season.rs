//! `boxscore season`

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::opponents::Managers;
use crate::cli::options::{self, DEFAULT_LEAGUE, SeasonConditions, Simulation};
use crate::cli::results::{self, Destination};
use crate::cli::wrong_usage;
use crate::input::{Fault, Result};
use crate::report::exports::Exports;
use crate::report::publish::Results;
use crate::report::season::sheet_names;
use crate::run::Shard;

#[derive(Debug, Args)]
pub struct Arguments {
    /// A league folder, or a bundled year: 1927, 1975, 2025, or the forecast 2026
    #[arg(default_value = DEFAULT_LEAGUE)]
    league: PathBuf,
    /// How many seasons to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::seasons())]
    seasons: u64,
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
        ref destination,
        ..
    } = arguments;
    if retrosheet && seasons > 1 {
        wrong_usage(
            "season",
            "--retrosheet writes one season, and cannot be used with --seasons above 1",
        );
    }
    let (league, rules) = simulation.open(&arguments.league, console)?;
    let mut set_up =
        arguments.conditions.simulation(&league, &rules, &simulation.threads, console)?;
    let mut managed = BTreeSet::new();
    for (team, strategy) in &arguments.managers.manager {
        let index = league.find_team(team)?;
        if !managed.insert(index) {
            let fault =
                Fault::new(format!("{} is given two strategies", league.team(index).label()));
            return Err(fault.help("join settings with a comma").into());
        }
        set_up = set_up.manager(team, strategy)?;
    }
    console.note_inputs(&set_up.inputs);
    set_up = set_up.odds_only(arguments.odds_only);
    (set_up.player_odds, set_up.chances) = (arguments.player_odds, arguments.chance.clone());
    let (run, seed) = (set_up.prepare_seasons(seasons)?, simulation.seed(console));
    if let Some(of) = arguments.missing_shards {
        return destination.list_missing_shards(
            of,
            &run.info(seed, Exports::default()),
            simulation.json,
            console,
        );
    }
    let exports = Exports { games, box_scores, per_season, retrosheet };
    let mut folder = destination.open(
        shard,
        &sheet_names(arguments.odds_only, arguments.player_odds, !arguments.chance.is_empty()),
        exports.file_names(),
        console,
    )?;
    let share = shard.unwrap_or(Shard::WHOLE).seasons(seasons);
    let played = console.with_progress(share.end - share.start, |control| {
        run.play(seed, shard, (exports, folder.as_mut()), control)
    })?;
    // One shard is too few seasons to say that a rule never fires.
    if shard.is_none() {
        console.warn_once(played.warnings());
    }
    destination.deliver(
        folder,
        played.run.info,
        Results::Season(Box::new(played.report)),
        shard,
        simulation.json,
        console,
    )
}
