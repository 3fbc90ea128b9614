//! Making a league from real statistics.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::origin::{Origin, check_count};
use crate::import::Details;
use crate::import::{
    self, Assembly, Forecast, NewLeague, People, ReadAndPlayed, RealSeason, Stats, StatsImport,
    TeamsImport, lahman,
};
use crate::input::{Fault, Folder, Inputs, Result, Source};
use crate::league::League;
use crate::run::{Control, Workers, control_methods};

pub const READ_AND_PLAYED: &str = "read_and_played.csv";

/// A league to be made from the Lahman database, as by `boxscore import lahman`. Set its fields, and then [run](Self::run) it.
#[derive(Clone, Debug)]
pub struct LahmanImport {
    /// The folder that holds `Batting.csv`, `Teams.csv` and the rest.
    pub folder: PathBuf,
    /// The season.
    pub year: i16,
    /// Those to take, by Lahman's `lgID`.
    pub leagues: Vec<String>,
    /// For a replay, that year's Retrosheet game log, which gives it its real calendar.
    pub game_log: Option<PathBuf>,
    /// Whether it is a forecast, from earlier years alone.
    pub project: bool,
    /// For a forecast, a table of who is in each organisation. Each man is otherwise where he finished.
    pub rosters: Option<PathBuf>,
    /// A table of pitchers' ground balls.
    pub batted_balls: Option<PathBuf>,
    /// A table of fielders' runs saved.
    pub fielding: Option<PathBuf>,
    /// A table of park factors.
    pub parks: Option<PathBuf>,
    pub(crate) control: Control,
}

impl LahmanImport {
    /// For a replay of the American and National Leagues.
    pub fn new(folder: impl AsRef<Path>, year: i16) -> LahmanImport {
        let (folder, leagues) =
            (folder.as_ref().to_owned(), lahman::MAJORS.map(str::to_owned).into());
        LahmanImport {
            folder,
            year,
            leagues,
            game_log: None,
            project: false,
            rosters: None,
            batted_balls: None,
            fielding: None,
            parks: None,
            control: Control::default(),
        }
    }

    control_methods!(control);

    /// Reads the tables, and fits the ratings.
    pub fn run(&self) -> Result<Imported> {
        let mut inputs = Inputs::default();
        self.read(&mut inputs)?.build(&mut inputs, &self.control)
    }

    /// `inputs` learns of what is read even if that has faults, since a warning may explain them.
    pub(crate) fn read(&self, inputs: &mut Inputs) -> Result<Figures> {
        let (wanted, unwanted) = if self.project {
            (&self.rosters, &self.game_log)
        } else {
            (&self.game_log, &self.rosters)
        };
        if self.leagues.is_empty() {
            return Err(Fault::usage("expected at least one league").into());
        } else if unwanted.is_some() || !(1800..=2999).contains(&self.year) {
            let expected = "expected a year from 1800 to 2999, with a game log only for a replay and rosters only for a forecast";
            return Err(Fault::usage(expected).into());
        }
        let (folder, extra) =
            (Folder::disk(&self.folder)?, wanted.as_deref().map(Source::read).transpose()?);
        extra.iter().for_each(|file| inputs.extend(&file.inputs()));
        let figures = match self.project {
            true => Forecast::read_lahman(&folder, self.year, &self.leagues)
                .map(|years| Statistics::Forecast(years, extra)),
            false => lahman::read(&folder, self.year, &self.leagues)
                .map(|year| Statistics::Replay(Box::new(year), extra)),
        };
        inputs.extend(&folder.inputs());
        Figures::new(figures?, [&self.batted_balls, &self.fielding, &self.parks], inputs)
    }
}

impl StatsImport {
    /// Reads the tables, and fits the ratings.
    pub fn run(&self) -> Result<Imported> {
        let mut inputs = Inputs::default();
        self.read(&mut inputs)?.build(&mut inputs, &self.control)
    }

    /// As [`LahmanImport::read`].
    pub(crate) fn read(&self, inputs: &mut Inputs) -> Result<Figures> {
        check_count(self.innings.into(), 12, "innings")?;
        check_count(self.games.unwrap_or(1).into(), 400, "games")?;
        if self.are_projections && (self.team.is_some() || self.purpose.is_some()) {
            return Err(Fault::usage("projections cannot be one club's, or have a purpose").into());
        }
        let (batters, pitchers) =
            (Source::read(&self.batting)?, self.pitching.as_deref().map(Source::read).transpose()?);
        let inputs = RefCell::new(inputs);
        let note = |read: &Inputs| inputs.borrow_mut().extend(read);
        let people = |year| {
            self.players
                .as_ref()
                .map(|path| People::open(path, year, &self.renames, &note))
                .transpose()
        };
        let stats = Stats::read(&batters, pitchers.as_ref(), self, people);
        [&batters].into_iter().chain(&pitchers).for_each(|file| note(&file.inputs()));
        Figures::new(
            Statistics::Tables(Box::new(stats?)),
            [&self.batted_balls, &self.fielding, &self.parks],
            inputs.into_inner(),
        )
    }
}

impl TeamsImport {
    /// Finds the clubs and the players, and carries them to the one era.
    pub fn run(&self) -> Result<Imported> {
        let mut inputs = Inputs::default();
        self.read(&mut inputs)?.build(&mut inputs, &self.control)
    }

    /// As [`LahmanImport::read`].
    pub(crate) fn read(&self, inputs: &mut Inputs) -> Result<Figures> {
        check_count(self.games.unwrap_or(1).into(), 400, "games")?;
        Figures::new(Statistics::Teams(Box::new(Assembly::read(self, inputs)?)), [&None; 3], inputs)
    }
}

/// The statistics that a league is made from, with a replay's game log or a forecast's rosters.
enum Statistics {
    Replay(Box<RealSeason>, Option<Source>),
    Forecast(Forecast, Option<Source>),
    Tables(Box<Stats>),
    Teams(Box<Assembly>),
}

/// All that an import has read.
pub struct Figures {
    statistics: Statistics,
    details: Details,
}

impl Figures {
    fn new(
        statistics: Statistics,
        details: [&Option<PathBuf>; 3],
        inputs: &mut Inputs,
    ) -> Result<Figures> {
        let details = Details::read(details)?;
        details.add_to(inputs);
        Ok(Figures { statistics, details })
    }

    pub fn build(&mut self, inputs: &mut Inputs, control: &Control) -> Result<Imported> {
        let workers = &Workers::new(control.threads)?;
        let details = &self.details;
        let (built, extra) = match &mut self.statistics {
            Statistics::Replay(season, log) => {
                (import::build(season, log.as_ref(), details, workers, control), log.as_ref())
            }
            Statistics::Forecast(years, rosters) => {
                (years.build(rosters.as_ref(), details, workers, control), rosters.as_ref())
            }
            Statistics::Tables(stats) => (stats.build(details, workers, control), None),
            Statistics::Teams(teams) => (teams.build(details, workers, control), None),
        };
        extra.iter().for_each(|file| inputs.extend(&file.inputs()));
        details.add_to(inputs);
        let NewLeague { files, league, read_and_played } = built?;
        if control.is_stopped() {
            return Err(Fault::nothing_written().into());
        }
        let mut origin = Origin { inputs: inputs.clone(), ..Origin::default() };
        origin.inputs.extend(&Inputs {
            warnings: read_and_played.iter().flat_map(ReadAndPlayed::warnings).collect(),
            files: Vec::new(),
        });
        Ok(Imported {
            league,
            notes: self.notes().to_vec(),
            files,
            read_and_played,
            origin,
            folder: None,
        })
    }

    /// What has had to be assumed so far.
    pub fn notes(&self) -> &[String] {
        match &self.statistics {
            Statistics::Replay(season, _) => &season.notes,
            Statistics::Forecast(forecast, _) => &forecast.notes,
            Statistics::Tables(stats) => &stats.season.notes,
            Statistics::Teams(teams) => &teams.notes,
        }
    }
}

/// A league that an import has made.
#[derive(Clone, Debug)]
pub struct Imported {
    /// It can be played at once, without being written.
    pub league: League,
    /// What had to be assumed.
    pub notes: Vec<String>,
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    pub(crate) read_and_played: Option<ReadAndPlayed>,
    pub(crate) origin: Origin,
    /// Where it has been written.
    pub(crate) folder: Option<String>,
}
