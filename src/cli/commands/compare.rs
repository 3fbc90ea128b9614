//! `boxscore compare`

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{self, SeasonConditions, Simulation, WhichLeague, words};
use crate::cli::results::{self, Destination};
use crate::input::{Fault, Result};
use crate::questions::{Length, PrecisionOn};
use crate::report::steps::{COMPARISON_SHEETS, RUN_RECORD};
use crate::run::Shard;
use crate::strategy::{Strategy, VariantsFile};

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
    #[arg(long, value_name = "STRATEGY", required_unless_present = "variants", num_args = 1..)]
    variant: Vec<String>,
    /// A text file of more of them, one on each line
    #[arg(long, value_name = "FILE")]
    variants: Option<PathBuf>,
    /// How many seasons to play with each strategy
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = options::seasons())]
    seasons: u64,
    /// Play until every 95% interval is this narrow on each side, in wins, or for odds in percentage points
    #[arg(long, value_name = "WINS", conflicts_with_all = ["seasons", "shard"], value_parser = options::precision)]
    precision: Option<f64>,
    /// The figure that --precision is for [default: wins]
    #[arg(long, value_name = "FIGURE", requires = "precision", conflicts_with_all = ["seasons", "shard"])]
    precision_on: Option<PrecisionOn>,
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
    let &Arguments { seasons, shard, ref simulation, .. } = arguments;
    let [(league, team)] = arguments.league.open([&arguments.team], console)?;
    let (team, rules) = (league.find_team(team)?, simulation.rules(&league, console)?);
    let mut request = arguments
        .conditions
        .simulation(&league, &rules, simulation.control(console), console)?
        .plain(arguments.plain);
    request.shard = shard;
    let metric = arguments.precision_on.unwrap_or_default().into();
    let length = arguments
        .precision
        .map_or(Length::Seasons(seasons), |margin| Length::Precision(margin, metric));
    let file = arguments.variants.as_deref().map(VariantsFile::read).transpose()?;
    file.iter().for_each(|file| console.note_inputs(&file.inputs()));
    let named = words(&arguments.variant).into_iter().map(open_a_variant);
    let variants = named.chain(file.iter().flat_map(VariantsFile::strategies)).collect();
    let run = request.prepare_comparison(team, &arguments.baseline, variants, length)?;
    console.note_inputs(&run.inputs);
    let (seed, output) =
        (simulation.seed(console), arguments.destination.output(simulation.json, console));
    let output = match (arguments.missing_shards, shard) {
        (Some(of), _) => return output.list_missing_shards(of, &run.info(seed), console),
        (_, Some(shard)) => output.open_for(true, &[shard.file_name()], console)?,
        _ => output.open("", &COMPARISON_SHEETS, &[RUN_RECORD], console)?,
    };
    output.deliver(&console.with_progress(|| run.play(seed))?, shard, console)
}

fn open_a_variant(name: &str) -> Result<Strategy> {
    Strategy::open(name).map_err(|mut error| {
        if name.ends_with(".txt") {
            let fault = Fault::new(format!("{name} was read as one strategy"));
            error.push(fault.help("give a list of variants with --variants"));
        }
        error
    })
}
