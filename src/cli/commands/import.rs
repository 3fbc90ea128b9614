//! `boxscore import`

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use serde_json::json;

use crate::cli::console::Console;
use crate::cli::league_folder;
use crate::cli::options::Threads;
use crate::import::{self, Forecast, Imported, People, Purpose, RealSeason, Stats, StatsOptions};
use crate::input::{Fault, Folder, Rename, Result, Source};
use crate::league::Mercy;
use crate::report::{Contents, Staging, read_and_played, sheets_as_json};
use crate::run::{Control, Workers};

#[derive(Debug, Subcommand)]
pub enum Arguments {
    /// One year of the Lahman Baseball Database
    Lahman {
        /// The folder that holds Batting.csv, Teams.csv and the rest
        dir: PathBuf,
        #[arg(long, value_parser = value_parser!(i16).range(1800..=2999))]
        year: i16,
        /// The leagues to take, by Lahman's lgID
        #[arg(long, value_delimiter = ',', default_value = "AL,NL")]
        leagues: Vec<String>,
        /// That year's Retrosheet game log, which gives the league its real calendar and scores
        #[arg(long, value_name = "FILE")]
        game_log: Option<PathBuf>,
        /// Make a forecast of the year, from earlier years alone
        #[arg(long, conflicts_with = "game_log")]
        project: bool,
        /// A table of team and player_id or name, which says who is in each organisation [default: where each man finished]
        #[arg(long, value_name = "FILE", requires = "project")]
        rosters: Option<PathBuf>,
        #[command(flatten)]
        target: Target,
    },
    /// Ordinary batting and pitching tables: an export, projections, or your own league's sheet
    Stats {
        #[command(flatten)]
        tables: Tables,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(Debug, Args)]
pub struct Tables {
    #[arg(long, value_name = "FILE")]
    batting: PathBuf,
    /// [default: the pitching part or sheet of the batting file. With --team and none, average pitchers]
    #[arg(long, value_name = "FILE")]
    pitching: Option<PathBuf>,
    /// The tables are projections, such as Steamer or ZiPS: make a forecast
    #[arg(long, conflicts_with_all = ["team", "purpose"])]
    projections: bool,
    /// The tables are one club's: give it this name, and an average opponent
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// How far to trust each man's record [default: advice with --team, and otherwise replay]
    #[arg(long = "for", value_name = "PURPOSE")]
    purpose: Option<Purpose>,
    /// Hands and positions that the tables lack: a CSV of Name,Pos,Bats,Throws, or the Lahman database's folder
    #[arg(long, value_name = "FILE|DIR")]
    players: Option<PathBuf>,
    /// Read the column THEIRS as our column OURS, such as 2B=d. May be repeated
    #[arg(long = "column", value_name = "OURS=THEIRS")]
    columns: Vec<Rename>,
    /// The league's name
    #[arg(long, default_value = "My league")]
    name: String,
    /// The season [default: the tables' own, or the latest that has these major-league clubs]
    #[arg(long, value_parser = value_parser!(i16).range(1871..=2999))]
    year: Option<i16>,
    /// The length of a game
    #[arg(long, default_value_t = 9, value_parser = value_parser!(u16).range(3..=12))]
    innings: u16,
    /// Games for each team [default: from the figures, or 162 for projections]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    games: Option<u16>,
    /// A lead that ends the game from an inning on, such as 10@5. May be repeated
    #[arg(long, value_name = "RUNS@INNING")]
    mercy: Vec<Mercy>,
    /// Pitchers bat
    #[arg(long)]
    no_dh: bool,
}

impl Tables {
    fn read(&self, console: &Console) -> Result<Stats> {
        let options = StatsOptions {
            name: self.name.clone(),
            year: self.year,
            innings: self.innings,
            games: self.games,
            designated_hitter: !self.no_dh,
            mercy: self.mercy.clone(),
            are_projections: self.projections,
            team: self.team.clone(),
            purpose: self.purpose.unwrap_or(if self.team.is_some() {
                Purpose::Advice
            } else {
                Purpose::Replay
            }),
            renames: self.columns.clone(),
            has_a_file_of_players: self.players.is_some(),
        };
        let (batters, pitchers) =
            (Source::read(&self.batting)?, self.pitching.as_deref().map(Source::read).transpose()?);
        let people = |year| {
            let open = |path: &PathBuf| {
                People::open(path, year, &self.columns, &|inputs| console.note_inputs(inputs))
            };
            self.players.as_ref().map(open).transpose()
        };
        let stats = Stats::read(&batters, pitchers.as_ref(), &options, people);
        [&batters]
            .into_iter()
            .chain(&pitchers)
            .for_each(|file| console.note_inputs(&file.inputs()));
        stats
    }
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
    Tables(Box<Stats>),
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
            Figures::Tables(stats) => stats.build(workers, control),
        }
    }

    fn notes(&self) -> &[String] {
        match self {
            Figures::Replay(season) => &season.notes,
            Figures::Forecast(forecast) => &forecast.notes,
            Figures::Tables(stats) => &stats.season.notes,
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
    let folder = Staging::new(&target.out, Contents::League, target.force, console.input_files())?;
    let workers = target.threads.workers()?;
    let imported =
        console.with_progress(0, |control| figures.build(extra.as_ref(), &workers, control));
    note_the_extra();
    figures.notes().iter().for_each(|note| console.tell("note", note));
    let Imported { mut files, league, read_and_played: check } = imported?;
    if console.is_interrupted() {
        return Err(Fault::nothing_written().into());
    }
    let sheet = check.as_ref().map(read_and_played::sheet);
    files.extend(
        sheet.iter().map(|sheet| (read_and_played::FILE.to_owned(), sheet.to_csv().into())),
    );
    league_folder::write(folder, &files, console)?;
    check.iter().for_each(|check| console.warn_once(&check.warnings()));
    let players: usize = league.teams.iter().map(|team| team.players.len()).sum();
    let (teams, out) = (league.teams.len(), target.out.display().to_string());
    let about = || json!({ "out": out, "teams": teams, "players": players, "notes": figures.notes(), "warnings": console.warnings() });
    console.show(
        target.json,
        || sheets_as_json(about(), &sheet),
        || {
            let beside =
                check.as_ref().map_or(String::new(), |check| read_and_played::text(check) + "\n");
            format!("{beside}Wrote {out}: {teams} teams, {players} roster places\n")
        },
    )
}

fn read(arguments: &Arguments, console: &Console) -> Result<Figures> {
    let replay = |season| Figures::Replay(Box::new(season));
    match arguments {
        Arguments::Lahman { dir, year, leagues, project, .. } => {
            let folder = Folder::disk(dir)?;
            let figures = match project {
                true => Forecast::read_lahman(&folder, *year, leagues).map(Figures::Forecast),
                false => import::lahman::read(&folder, *year, leagues).map(replay),
            };
            console.note_inputs(&folder.inputs());
            figures
        }
        Arguments::Stats { tables, .. } => Ok(Figures::Tables(Box::new(tables.read(console)?))),
    }
}
