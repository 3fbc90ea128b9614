//! `boxscore import`

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use super::Console;
use super::options::Threads;
use crate::fault::{Fault, Result};
use crate::files::{Folder, Source, Staging};
use crate::import::{self, Forecast, Imported, RealSeason, StatsOptions};
use crate::simulation::{Control, Workers};

#[derive(Debug, Subcommand)]
pub enum Arguments {
    /// One year of the Lahman Baseball Database
    Lahman {
        /// The folder that holds Batting.csv, Teams.csv and the rest
        dir: PathBuf,
        #[arg(long, value_parser = value_parser!(i16).range(1800..=2999))]
        year: i16,
        /// The leagues to take, by Lahman's lgID
        #[arg(long, alias = "league", value_delimiter = ',', default_value = "AL,NL")]
        leagues: Vec<String>,
        /// That year's Retrosheet game log, which gives the league its real calendar and scores
        #[arg(long, value_name = "FILE")]
        game_log: Option<PathBuf>,
        /// Make a forecast of the year, from earlier years alone
        #[arg(long, conflicts_with = "game_log")]
        project: bool,
        /// A CSV of player_id,team that says who is in each organisation [default: where each man finished]
        #[arg(long, value_name = "FILE", requires = "project")]
        rosters: Option<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
    /// Ordinary batting and pitching tables: an export, projections, or your own league's sheet
    Stats {
        #[arg(long, value_name = "FILE")]
        batting: PathBuf,
        #[arg(long, value_name = "FILE")]
        pitching: PathBuf,
        /// The league's name
        #[arg(long, default_value = "My league")]
        name: String,
        /// The length of a game
        #[arg(long, default_value_t = 9, value_parser = value_parser!(u16).range(3..=12))]
        innings: u16,
        /// Games for each team [default: from the innings pitched]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
        games: Option<u16>,
        /// Pitchers bat
        #[arg(long)]
        no_dh: bool,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(Debug, Args)]
pub struct Target {
    /// The league folder to make
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Overwrite the files of a folder that is not empty
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
}

/// The statistics that a league is made from.
enum Figures {
    Replay(Box<RealSeason>),
    Forecast(Forecast),
}

impl Figures {
    /// `extra` is a replay's game log, or a forecast's rosters.
    fn build(
        &mut self,
        extra: Option<&Source>,
        workers: &Workers,
        control: &Control,
    ) -> Result<Imported> {
        match self {
            Figures::Replay(season) => import::build(season, extra, workers, control),
            Figures::Forecast(forecast) => forecast.build(extra, workers, control),
        }
    }

    fn notes(&self) -> &[String] {
        match self {
            Figures::Replay(season) => &season.notes,
            Figures::Forecast(forecast) => &forecast.notes,
        }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (Arguments::Lahman { target, .. } | Arguments::Stats { target, .. }) = arguments;
    let mut figures = read(arguments, console)?;
    let extra = match arguments {
        Arguments::Lahman { game_log, rosters, .. } => game_log.as_deref().or(rosters.as_deref()),
        Arguments::Stats { .. } => None,
    };
    let extra = extra.map(Source::read).transpose()?;
    let note_the_extra = || extra.iter().for_each(|file| console.note_inputs(&file.inputs()));
    note_the_extra();
    let mut folder = Staging::fresh(&target.out, target.force, console.input_files())?;
    let workers = target.threads.workers()?;
    let imported =
        console.with_progress(0, |control| figures.build(extra.as_ref(), &workers, control));
    note_the_extra();
    figures.notes().iter().for_each(|note| console.tell("note", note));
    let Imported { files, league } = imported?;
    if console.is_interrupted() {
        return Err(Fault::nothing_written().into());
    }
    files.iter().try_for_each(|(name, bytes)| folder.append(name, bytes))?;
    folder.commit()?;
    let players: usize = league.teams.iter().map(|team| team.players.len()).sum();
    let (teams, out) = (league.teams.len(), target.out.display().to_string());
    let json = || json!({ "out": out, "teams": teams, "players": players, "notes": figures.notes(), "warnings": console.warnings() });
    console.show(target.json, json, || {
        format!("Wrote {out}: {teams} teams, {players} roster places\n")
    })
}

fn read(arguments: &Arguments, console: &Console) -> Result<Figures> {
    let replay = |season| Figures::Replay(Box::new(season));
    match arguments {
        Arguments::Lahman { dir, year, leagues, project, .. } => {
            let folder = Folder::disk(dir)?;
            let figures = match project {
                true => Forecast::read_lahman(&folder, *year, leagues).map(Figures::Forecast),
                false => import::read_lahman(&folder, *year, leagues).map(replay),
            };
            console.note_inputs(&folder.inputs());
            figures
        }
        Arguments::Stats { batting, pitching, name, innings, games, no_dh, .. } => {
            let options = StatsOptions {
                name: name.clone(),
                innings: *innings,
                games: *games,
                designated_hitter: !no_dh,
            };
            let tables = [Source::read(batting)?, Source::read(pitching)?];
            let season = import::read_stats(&tables[0], &tables[1], &options);
            tables.iter().for_each(|table| console.note_inputs(&table.inputs()));
            season.map(replay)
        }
    }
}
