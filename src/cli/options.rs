//! Options that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use jiff::civil::Date;

use super::console::Console;
use crate::input::{Fault, Inputs, Rename, Result, Source, some_of};
use crate::league::League;
use crate::questions::{self, Game, Length, Schedule, Study};
use crate::report::steps::terminal;
use crate::rules::Rules;
use crate::run::{Control, MOST_SEASONS};

pub const DEFAULT_LEAGUE: &str = "2025";

pub fn seasons() -> clap::builder::RangedU64ValueParser {
    value_parser!(u64).range(1..=MOST_SEASONS)
}

pub fn precision(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|wins| Length::PRECISIONS.contains(wins))
        .ok_or(Length::EXPECTED_PRECISION)
}

pub fn score(text: &str) -> Result<[u8; 2], &'static str> {
    let score = text
        .split_once('-')
        .and_then(|(first, second)| Some([first.parse().ok()?, second.parse().ok()?]));
    score.ok_or("expected two scores up to 255, such as 3-2")
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "expected year-month-day, such as 2025-07-01")
}

/// The warnings are shown even if there are faults, since they may explain them.
fn open_league(name: &Path, console: &Console) -> Result<League> {
    if let Some((_, league)) = console.leagues.iter().find(|open| open.0 == name) {
        console.note_inputs(&Inputs { warnings: Vec::new(), ..league.inputs.clone() });
        return Ok(league.clone());
    }
    let folder = League::folder(name)?;
    let league = League::read(&folder);
    console.note_inputs(&folder.inputs());
    league
}

#[derive(Debug, Args)]
pub struct Force {
    /// Replace files that no run wrote. The run's own inputs are never replaced
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Threads {
    /// Worker threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Args)]
pub struct Simulation {
    /// Fixes the dice. Without it a seed is drawn, and printed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The rule set: tuned, printed, or a folder from `boxscore init` [default: the league's own `rules` folder, or else tuned]
    #[arg(long, value_name = "RULES")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    pub threads: Threads,
    /// Print JSON in place of text
    #[arg(long)]
    pub json: bool,
}

impl Simulation {
    pub fn rules(&self, league: &League, console: &Console) -> Result<Rules> {
        let rules = self.rules.as_ref().map_or_else(|| Rules::of(league), Rules::open);
        rules.inspect(|rules| console.note_inputs(&rules.inputs))
    }

    pub fn open(&self, league: &Path, console: &Console) -> Result<(League, Rules)> {
        let league = open_league(league, console)?;
        self.rules(&league, console).map(|rules| (league, rules))
    }

    pub fn control(&self, console: &Console) -> Control {
        console.control(self.threads.threads)
    }

    /// For a command that works its answer out, and rolls no dice.
    pub fn warn_of_idle_flags(&self, why: &str, console: &Console) {
        console.warn_of_idle_flag(self.seed.is_some(), "--seed", why);
        console.warn_of_idle_flag(self.threads.threads.is_some(), "--threads", why);
    }

    /// A drawn seed has 32 bits, so that any JSON reader keeps it whole.
    pub fn seed(&self, console: &Console) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            console.say(&format!("Seed {seed}"));
            seed
        })
    }
}

/// What is known of a season under way.
#[derive(Debug, Args)]
pub struct SeasonFiles {
    /// The season's games: a site's download, a CSV of date,away,home or a Retrosheet game log. Rows with scores count as played, but a log's only before a date that you give
    #[arg(long, value_name = "FILE")]
    schedule: Option<PathBuf>,

    /// Read the schedule's column THEIRS as our column OURS, such as home=team1. May be repeated
    #[arg(long = "column", value_name = "OURS=THEIRS", requires = "schedule")]
    columns: Vec<Rename>,

    /// The batters' statistics so far this season: totals, or with a `date` a row for each game
    #[arg(long, value_name = "FILE")]
    batting: Option<PathBuf>,

    /// The pitchers' [default: in the batters' file]
    #[arg(long, value_name = "FILE", requires = "batting")]
    pitching: Option<PathBuf>,

    /// Make the signings, trades and absences of a CSV of player,team,from,until
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,
}

impl SeasonFiles {
    pub fn simulation(
        &self,
        (league, rules): (&League, &Rules),
        as_of: Option<Date>,
        control: Control,
        console: &Console,
    ) -> Result<questions::Simulation> {
        let mut simulation = questions::Simulation::new(league, rules);
        simulation.control = control;
        if let Some(path) = &self.schedule {
            let source = Source::read(path)?;
            let schedule = Schedule::read(&source, league, &self.columns);
            console.note_inputs(&source.inputs());
            let schedule = schedule?;
            if schedule.is_replayed_in_full() && as_of.is_none() {
                console.tell("note", "a game log is replayed in full; --as-of DATE keeps the real scores before that day");
            }
            simulation = simulation.schedule(&schedule)?;
        }
        if let Some(date) = as_of {
            simulation = simulation.keep_scores_before(date)?;
        }
        if let Some(batting) = &self.batting {
            simulation = simulation.statistics(batting, self.pitching.as_deref())?;
        }
        if let Some(path) = &self.moves {
            simulation = simulation.moves(path)?;
            let moves: Vec<_> =
                simulation.conditions.moves.iter().map(|change| change.label(league)).collect();
            console.say(terminal::hang("Moves: ", &some_of(&moves, 12)).trim_end());
        }
        console.note_inputs(&simulation.inputs);
        Ok(simulation)
    }
}

#[derive(Debug, Args)]
pub struct UnderWay {
    #[command(flatten)]
    files: SeasonFiles,

    /// Today's date, such as 2025-07-01. Games before it keep their real scores, and nothing later is known
    #[arg(long, value_name = "DATE", value_parser = date)]
    as_of: Option<Date>,
}

impl UnderWay {
    /// `None` if none of its flags is given.
    pub fn simulation(
        &self,
        league: &League,
        options: &Simulation,
        console: &Console,
    ) -> Result<Option<questions::Simulation>> {
        let SeasonFiles { schedule, batting, moves, .. } = &self.files;
        let is_given =
            self.as_of.is_some() || [schedule, batting, moves].iter().any(|file| file.is_some());
        let read = || {
            self.files.simulation(
                (league, &options.rules(league, console)?),
                self.as_of,
                options.control(console),
                console,
            )
        };
        is_given.then(read).transpose()
    }
}

#[derive(Debug, Args)]
pub struct SeasonConditions {
    #[command(flatten)]
    under_way: UnderWay,

    /// The schedule is all the games there are. Otherwise one with scores and too few games is the season so far, and the rest are added
    #[arg(long, requires = "schedule")]
    whole_season: bool,

    /// Play the starting pitchers and batting orders of the game log in --schedule
    #[arg(long, requires = "schedule", conflicts_with = "moves")]
    real_lineups: bool,

    /// Switch injuries off
    #[arg(long)]
    no_injuries: bool,
}

impl SeasonConditions {
    pub fn simulation(
        &self,
        league: &League,
        rules: &Rules,
        control: Control,
        console: &Console,
    ) -> Result<questions::Simulation> {
        let UnderWay { files, as_of } = &self.under_way;
        let mut simulation = files
            .simulation((league, rules), *as_of, control, console)?
            .injuries(!self.no_injuries)
            .whole_season(self.whole_season);
        if self.real_lineups {
            simulation = simulation.real_lineups()?;
        }
        console.note_inputs(&simulation.inputs);
        Ok(simulation)
    }
}

#[derive(Debug, Args)]
pub struct WhichLeague {
    /// A league folder, or a bundled year: 1927, 1975, 2025, or the forecast 2026 [default: 2025, or for a slate the year of its date]
    #[arg(long)]
    league: Option<PathBuf>,
}

impl WhichLeague {
    pub fn path(&self) -> &Path {
        self.league.as_deref().unwrap_or(Path::new(DEFAULT_LEAGUE))
    }

    /// With none given, the bundled league of that year.
    pub fn of_the_year(&self, year: i16) -> PathBuf {
        self.league.clone().unwrap_or_else(|| year.to_string().into())
    }

    /// Each team's league and its name there. `1927:NYA` names its own league.
    pub fn open<'t, const N: usize>(
        &self,
        teams: [&'t str; N],
        console: &Console,
    ) -> Result<[(League, &'t str); N]> {
        let is_idle = self.league.is_some() && teams.iter().all(|team| team.contains(':'));
        console.warn_of_idle_flag(is_idle, "--league", "for a team that names its own league");
        let open = |given: &'t str| {
            let (league, team) = given
                .rsplit_once(':')
                .map_or((self.path(), given), |(league, team)| (Path::new(league), team));
            open_league(league, console).map(|league| (league, team))
        };
        let mut opened = teams.into_iter().map(open).collect::<Result<Vec<_>>>()?.into_iter();
        Ok(teams.map(|_| opened.next().expect("each team has been opened")))
    }
}

#[derive(Debug, Args)]
pub struct OneTeam {
    /// An id or part of a name
    team: String,
    #[command(flatten)]
    league: WhichLeague,
}

impl OneTeam {
    pub fn study(
        &self,
        under_way: Option<&UnderWay>,
        simulation: &Simulation,
        console: &Console,
    ) -> Result<Study> {
        let [(league, team)] = self.league.open([&self.team], console)?;
        let mut study = match under_way
            .map(|flags| flags.simulation(&league, simulation, console))
            .transpose()?
            .flatten()
        {
            Some(season) => Study::during(&season, team)?,
            None => Study::new((&league, team), &simulation.rules(&league, console)?)?,
        };
        study.control = simulation.control(console);
        Ok(study)
    }
}

#[derive(Debug, Args)]
pub struct TwoTeams {
    /// The visitors: an id or part of a name. 1927:NYA is a team from another league
    away: String,
    /// The home team, whose league's rules are played
    home: String,
    #[command(flatten)]
    league: WhichLeague,
}

impl TwoTeams {
    pub fn game(&self, simulation: &Simulation, console: &Console) -> Result<Game> {
        let [away, home] = self.league.open([&self.away, &self.home], console)?;
        let mut game =
            Game::new((&away.0, away.1), (&home.0, home.1), &simulation.rules(&home.0, console)?)?;
        game.opponents.control = simulation.control(console);
        Ok(game)
    }
}

#[derive(Debug, Args)]
pub struct Managers {
    /// Give a team a strategy: a preset, a TOML file, or settings such as bunt=never,steal=often
    #[arg(long, value_name = "TEAM=STRATEGY", value_parser = team_and_strategy)]
    pub manager: Vec<(String, String)>,
}

impl Managers {
    pub fn give_to(
        &self,
        mut simulation: questions::Simulation,
        league: &League,
        console: &Console,
    ) -> Result<questions::Simulation> {
        for (team, strategy) in &self.manager {
            let index = league.find_team(team)?;
            if simulation.conditions.strategies.contains_key(&index) {
                let fault =
                    Fault::new(format!("{} is given two strategies", league.team(index).label()));
                return Err(fault.help("join settings with a comma").into());
            }
            simulation = simulation.manager(team, strategy)?;
        }
        console.note_inputs(&simulation.inputs);
        Ok(simulation)
    }
}

fn team_and_strategy(text: &str) -> Result<(String, String), &'static str> {
    let (team, strategy) =
        text.split_once('=').ok_or("expected TEAM=STRATEGY, such as MIL=small-ball")?;
    Ok((team.to_owned(), strategy.to_owned()))
}

pub fn words(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}
