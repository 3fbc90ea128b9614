//! `boxscore compare`

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{self, SeasonConditions, Simulation, WhichLeague};
use crate::cli::results::{self, Destination};
use crate::input::Result;
use crate::questions::Length;
use crate::report::comparison::SHEETS;
use crate::report::publish::Results;
use crate::run::Shard;

#[derive(Debug, Args)]
pub struct Arguments {
    /// The team whose strategy changes: an id or part of a name
    #[arg(long)]
    team: String,
    #[command(flatten)]
    league: WhichLeague,
    /// What the variants are measured against
    #[arg(long, value_name = "STRATEGY", default_value = "normal")]
    baseline: String,
    /// A preset (small-ball, big-inning, optimal), a TOML file, or settings such as bunt=never
    #[arg(long, value_name = "STRATEGY", required = true, num_args = 1..)]
    variant: Vec<String>,
    /// How many seasons to play with each strategy
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = options::seasons())]
    seasons: u64,
    /// Play until every 95% interval on wins is this narrow on each side
    #[arg(long, value_name = "WINS", conflicts_with_all = ["seasons", "shard"], value_parser = options::precision)]
    precision: Option<f64>,
    /// Play every game of the league and leave their luck in. It is far slower, and is for checking
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    conditions: SeasonConditions,
    /// Play only this part of the seasons, and write its totals for `boxscore merge`
    #[arg(long, value_name = "I/N", requires_all = ["out", "seed"], conflicts_with_all = ["xlsx", "html"])]
    shard: Option<Shard>,
    /// Play nothing, and list which of N shards the --out folder still lacks for this run
    #[arg(long, value_name = "N", requires_all = ["out", "seed"], conflicts_with_all = ["shard", "precision"], value_parser = results::shard_count())]
    missing_shards: Option<u32>,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let &Arguments { seasons, shard, ref simulation, ref destination, .. } = arguments;
    arguments.league.warn_if_idle(&[&arguments.team], console);
    let (league, team) = arguments.league.team(&arguments.team, console)?;
    let rules = simulation.rules(&league, console)?;
    let set_up = arguments.conditions.simulation(&league, &rules, &simulation.threads, console)?;
    let set_up = set_up.plain(arguments.plain);
    let variants: Vec<_> = arguments.variant.iter().map(String::as_str).collect();
    let length = arguments.precision.map_or(Length::Seasons(seasons), Length::Precision);
    let run = set_up.prepare_comparison(team, &arguments.baseline, &variants, length)?;
    console.note_inputs(&run.inputs);
    let seed = simulation.seed(console);
    if let Some(of) = arguments.missing_shards {
        return destination.list_missing_shards(of, &run.info(seed), simulation.json, console);
    }
    let folder = destination.open(shard, &SHEETS, Vec::new(), console)?;
    let share = shard.unwrap_or(Shard::WHOLE).seasons(seasons);
    let played =
        console.with_progress(share.end - share.start, |control| run.play(seed, shard, control))?;
    destination.deliver(
        folder,
        played.run.info,
        Results::Compare(played.totals),
        shard,
        simulation.json,
        console,
    )
}
