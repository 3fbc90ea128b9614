//! `boxscore accuracy`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::options::{self, DEFAULT_LEAGUE, Force, Simulation};
use crate::cli::results::{open_folder, write_sheets};
use crate::input::{Fault, Result};
use crate::league::{League, RealTotals};
use crate::questions::Accuracy;
use crate::report::{accuracy, sheets_as_json, terminal};
use crate::season::{Conditions, PreparedLeague};

#[derive(Debug, Args)]
pub struct Arguments {
    /// An imported league's folder, or a bundled year: 1927, 1975 or 2025
    #[arg(default_value = DEFAULT_LEAGUE)]
    league: PathBuf,
    /// How many seasons to average
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = options::seasons())]
    seasons: u64,
    /// Write every team and regular to this folder, as accuracy_*.csv
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let simulation = &arguments.simulation;
    let (league, rules) = simulation.open(&arguments.league, console)?;
    if league.is_forecast() {
        let fault = Fault::new(format!(
            "{} is a forecast, and has no real totals to compare with",
            league.name()
        ));
        return Err(fault
            .help("the manual's page on forecasting says how well forecasts have done")
            .into());
    }
    let missing = || {
        Fault::new(format!("{} has no real totals to compare with", league.name()))
            .help("`boxscore import` keeps them, in real_totals.csv")
    };
    let source = League::folder(&arguments.league)?;
    let real = RealTotals::read(&source, Some(&league))?.ok_or_else(missing)?;
    console.note_inputs(&source.inputs());
    let names = accuracy::SHEETS.map(|name| format!("accuracy_{name}.csv"));
    let (prepared, workers) = (
        PreparedLeague::new(&league, &rules, &Conditions::default())?,
        simulation.threads.workers()?,
    );
    let (folder, seed) = (
        open_folder(arguments.out.as_deref(), &arguments.force, &names, console)?,
        simulation.seed(console),
    );
    let accuracy = console.with_progress(arguments.seasons, |control| {
        Accuracy::measure(&prepared, &real, seed, arguments.seasons, &workers, control)
    });
    let sheets = accuracy::sheets(&accuracy?);
    write_sheets(folder, "accuracy_", &sheets.all(), console)?;
    let about = json!({ "name": league.name(), "rules": rules.name, "seed": seed, "seasons": arguments.seasons, "caution": accuracy::CAUTION });
    let title = format!(
        "{}: {}, {} rules, seed {seed}",
        league.name(),
        terminal::count(arguments.seasons, "season"),
        rules.name
    );
    console.show(
        simulation.json,
        || sheets_as_json(about, sheets.all()),
        || terminal::paragraph(&title) + "\n" + &accuracy::text(&sheets),
    )
}
