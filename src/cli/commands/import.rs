//! `boxscore import`

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};

use crate::baseball::FULL_GAME_INNINGS;
use crate::cli::console::Console;
use crate::cli::options::{DEFAULT_LEAGUE, Threads, words};
use crate::import::{Purpose, StatsImport, TeamsImport};
use crate::input::{Inputs, Rename, Result};
use crate::league::{Batters, Mercy};
use crate::output::{Contents, Staging};
use crate::questions::LahmanImport;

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
        details: Details,
        #[command(flatten)]
        target: Target,
    },
    /// Ordinary batting and pitching tables: an export, projections, or your own league's sheet
    Stats {
        #[command(flatten)]
        tables: Tables,
        #[command(flatten)]
        details: Details,
        #[command(flatten)]
        target: Target,
    },
    /// Clubs or drafted players from any years, carried to one era
    Teams {
        /// Such as 1927:Yankees, or FOLDER:TEAM
        #[arg(value_name = "TEAM", required_unless_present = "draft")]
        teams: Vec<String>,
        /// A table of team,year,player, for clubs of your own choosing
        #[arg(long, value_name = "FILE")]
        draft: Option<PathBuf>,
        /// The Lahman database's folder, for the years that are not bundled
        #[arg(long, value_name = "DIR")]
        lahman: Option<PathBuf>,
        /// The year or league folder whose rules and level of play are used
        #[arg(long, value_name = "LEAGUE", default_value = DEFAULT_LEAGUE)]
        era: String,
        /// Games for each team [default: the era's, or for a tournament two with each opponent]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
        games: Option<u16>,
        /// Put every club in a bracket of series
        #[arg(long)]
        tournament: bool,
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
    #[arg(long, default_value_t = FULL_GAME_INNINGS, value_parser = value_parser!(u16).range(3..=12))]
    innings: u16,
    /// Games for each team [default: from the figures, or 162 for projections]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    games: Option<u16>,
    /// A lead that ends the game from an inning on, such as 10@5. May be repeated
    #[arg(long, value_name = "RUNS@INNING")]
    mercy: Vec<Mercy>,
    /// The length of a batting order, from 8 to 15, or all who are there [default: from the figures]
    #[arg(long, value_name = "N|all")]
    batters: Option<Batters>,
    /// A half-inning ends at this many runs
    #[arg(long, value_name = "RUNS")]
    run_cap: Option<u8>,
    /// A pitcher who has thrown this many faces no new batter, and rests as his count calls for
    #[arg(long, value_name = "PITCHES")]
    pitch_limit: Option<u8>,
    /// A game may end tied
    #[arg(long)]
    ties: bool,
    /// Pitchers bat
    #[arg(long)]
    no_dh: bool,
}

impl Tables {
    fn request(&self) -> StatsImport {
        StatsImport {
            pitching: self.pitching.clone(),
            players: self.players.clone(),
            name: self.name.clone(),
            year: self.year,
            innings: self.innings,
            games: self.games,
            designated_hitter: !self.no_dh,
            mercy: self.mercy.clone(),
            batters: self.batters,
            run_cap: self.run_cap,
            pitch_limit: self.pitch_limit,
            ties: self.ties,
            are_projections: self.projections,
            team: self.team.clone(),
            purpose: self.purpose,
            renames: self.columns.clone(),
            ..StatsImport::new(&self.batting)
        }
    }
}

#[derive(Clone, Debug, Args)]
pub struct Details {
    /// Pitchers' ground balls, as FanGraphs or Savant gives them [default: estimated]
    #[arg(long, value_name = "FILE")]
    batted_balls: Option<PathBuf>,
    /// Fielders' runs saved, as FanGraphs or Savant gives them [default: estimated]
    #[arg(long, value_name = "FILE")]
    fielding: Option<PathBuf>,
    /// Park factors, as FanGraphs or Savant gives them [default: the major leagues' own]
    #[arg(long, value_name = "FILE")]
    parks: Option<PathBuf>,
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

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (Arguments::Lahman { target, .. }
    | Arguments::Stats { target, .. }
    | Arguments::Teams { target, .. }) = arguments;
    let mut inputs = Inputs::default();
    let figures = match arguments {
        Arguments::Stats { tables, details, .. } => {
            let Details { batted_balls, fielding, parks } = details.clone();
            StatsImport { batted_balls, fielding, parks, ..tables.request() }.read(&mut inputs)
        }
        Arguments::Lahman { dir, year, leagues, game_log, project, rosters, details, .. } => {
            let Details { batted_balls, fielding, parks } = details.clone();
            let (leagues, game_log, rosters) = (leagues.clone(), game_log.clone(), rosters.clone());
            LahmanImport {
                leagues,
                game_log,
                project: *project,
                rosters,
                batted_balls,
                fielding,
                parks,
                ..LahmanImport::new(dir, *year)
            }
            .read(&mut inputs)
        }
        Arguments::Teams { teams, draft, lahman, era, games, tournament, .. } => TeamsImport {
            draft: draft.clone(),
            lahman: lahman.clone(),
            era: era.clone(),
            games: *games,
            tournament: *tournament,
            ..TeamsImport::new(&words(teams))
        }
        .read(&mut inputs),
    };
    console.note_inputs(&inputs);
    let (mut figures, control) = (figures?, console.control(target.threads.threads));
    let folder = Staging::new(&target.out, Contents::League, target.force, console.input_files())?;
    let imported = console.with_progress(|| figures.build(&mut inputs, &control));
    console.note_inputs(&inputs);
    console.notes(figures.notes());
    let mut imported = imported?;
    console.notes(&imported.add_to(folder)?.notes);
    imported.folder = Some(target.out.display().to_string());
    console.show(&imported, target.json)
}
