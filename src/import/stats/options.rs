//! What a user says of his tables.

use std::path::{Path, PathBuf};

use crate::baseball::FULL_GAME_INNINGS;
use crate::input::{Fault, Rename, Result};
use crate::league::{Batters, Mercy};
use crate::run::{Control, control_methods};

/// How far each man's record is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Purpose {
    /// Follow the season that each man had
    Replay,
    /// Trust a short record less, as a guide to his next game
    Advice,
}

/// A league to be made from ordinary tables, as by `boxscore import stats`. Set its fields, and then [run](Self::run) it.
#[derive(Clone, Debug)]
pub struct StatsImport {
    /// The batters' table.
    pub batting: PathBuf,
    /// The pitchers', unless it is in the same file.
    pub pitching: Option<PathBuf>,
    /// Hands and positions that the tables lack: a table, or the Lahman database's folder.
    pub players: Option<PathBuf>,
    /// A table of pitchers' ground balls.
    pub batted_balls: Option<PathBuf>,
    /// A table of fielders' runs saved.
    pub fielding: Option<PathBuf>,
    /// A table of park factors.
    pub parks: Option<PathBuf>,
    /// The league's name.
    pub name: String,
    /// The season, if the tables do not settle it.
    pub year: Option<i16>,
    /// The length of a game.
    pub innings: u16,
    /// For each team. They are otherwise worked out from the figures.
    pub games: Option<u16>,
    /// If not, pitchers bat.
    pub designated_hitter: bool,
    /// Whether the tables are projections, which make a forecast.
    pub are_projections: bool,
    /// For one club's tables, its name. It is given an average opponent.
    pub team: Option<String>,
    /// The default is advice for one club, and otherwise replay.
    pub purpose: Option<Purpose>,
    /// The runs that end a half-inning.
    pub run_cap: Option<u8>,
    /// The pitches after which a pitcher faces no new batter.
    pub pitch_limit: Option<u8>,
    /// Whether a game may end tied.
    pub ties: bool,
    pub(crate) batters: Option<Batters>,
    pub(crate) mercy: Vec<Mercy>,
    pub(crate) renames: Vec<Rename>,
    pub(crate) control: Control,
}

impl StatsImport {
    /// For games of nine innings with a DH.
    pub fn new(batting: impl AsRef<Path>) -> StatsImport {
        let (pitching, players, year, games, team, purpose, mercy, renames, control) =
            Default::default();
        let (batting, name) = (batting.as_ref().to_owned(), "My league".to_owned());
        StatsImport {
            batting,
            pitching,
            players,
            batted_balls: None,
            fielding: None,
            parks: None,
            name,
            year,
            innings: FULL_GAME_INNINGS,
            games,
            designated_hitter: true,
            are_projections: false,
            team,
            purpose,
            run_cap: None,
            pitch_limit: None,
            ties: false,
            batters: None,
            mercy,
            renames,
            control,
        }
    }

    control_methods!(control);

    /// Adds a lead that ends the game from an inning on, such as `10@5`.
    pub fn mercy(mut self, rule: &str) -> Result<StatsImport> {
        self.mercy.push(rule.parse().map_err(Fault::usage)?);
        Ok(self)
    }

    /// Sets the length of a batting order: `8` to `15`, or `all`. It is otherwise worked out from the figures.
    pub fn batters(mut self, length: &str) -> Result<StatsImport> {
        self.batters = Some(length.parse().map_err(Fault::usage)?);
        Ok(self)
    }

    /// Reads a column that has another name, given as for `--column`: `2B=d`.
    pub fn column(mut self, rename: &str) -> Result<StatsImport> {
        self.renames.push(rename.parse().map_err(Fault::usage)?);
        Ok(self)
    }

    pub(super) fn purpose(&self) -> Purpose {
        self.purpose.unwrap_or(if self.team.is_some() { Purpose::Advice } else { Purpose::Replay })
    }
}
