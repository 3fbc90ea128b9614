//! The odds of every game of one day.

mod fantasy;
mod priced_game;

pub use priced_game::{PricedGame, Starter};

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rayon::prelude::*;

use super::origin::{Origin, check_count};
use super::simulation::Simulation;
use crate::baseball::{BySide, PlayerSet, Purpose, Side, StreamKey};
use crate::import::so_far::{self, Orders};
use crate::input::{Fault, Inputs, Result, Source};
use crate::league::{Calendar, Fixture, League};
use crate::personnel::make_moves;
use crate::run::{CommandLine, Workers};
use crate::season::{Day, Exhibition};
use fantasy::Scoring;
use priced_game::Announced;

/// Games that a worker takes at a time.
const BATCH: u64 = 1000;

/// One day's games, with all that a [`Simulation`] knows of the days before, and its clubs' strategies.
#[derive(Clone, Debug)]
pub struct Slate {
    simulation: Simulation,
    date: Date,
    lineups: Option<PathBuf>,
    real_lineups: bool,
    scoring: Scoring,
}

/// What a [`Slate`] came to.
#[derive(Clone, Debug)]
pub struct SlateOdds {
    /// How many times each game was played.
    pub times: u64,
    /// In the order of the schedule.
    pub games: Vec<PricedGame>,
    pub(crate) date: Date,
    pub(crate) seed: u64,
    pub(crate) rules: String,
    pub(crate) scoring: String,
    pub(crate) is_a_forecast: bool,
    pub(crate) has_statistics: bool,
    pub(crate) has_dates: bool,
    pub(crate) credit: String,
    pub(crate) origin: Origin,
}

impl Slate {
    /// The day is the simulation's [as-of date](Simulation::as_of).
    ///
    /// # Errors
    ///
    /// If it has none.
    pub fn new(simulation: &Simulation) -> Result<Slate> {
        let date = simulation
            .conditions
            .as_of
            .ok_or_else(|| Fault::usage("a slate needs the simulation's `as_of` date"))?;
        Ok(Slate {
            simulation: simulation.clone(),
            date,
            lineups: None,
            real_lineups: false,
            scoring: Scoring::open("draftkings")?,
        })
    }

    /// Takes the day's starters and lineups from a table of `team,player`, as `--lineups` does.
    pub fn lineups(self, path: impl AsRef<Path>) -> Slate {
        Slate { lineups: Some(path.as_ref().to_owned()), real_lineups: false, ..self }
    }

    /// Takes them from the game log that is the simulation's schedule.
    pub fn real_lineups(self) -> Slate {
        Slate { lineups: None, real_lineups: true, ..self }
    }

    /// Scores fantasy points as `draftkings` or `fanduel` does, or by a table of `stat,points`.
    ///
    /// # Errors
    ///
    /// If the table cannot be read, or names a statistic that is not kept.
    pub fn fantasy(self, scoring: &str) -> Result<Slate> {
        Ok(Slate { scoring: Scoring::open(scoring)?, ..self })
    }

    /// Every file that it reads, and the warnings so far.
    pub(crate) fn inputs(&self) -> Inputs {
        let mut inputs = self.simulation.origin(&self.scoring.inputs).inputs;
        inputs.files.extend(self.lineups.iter().map(|path| Source::file_and_sheet(path).0));
        inputs
    }

    /// Plays each game this many times.
    ///
    /// # Errors
    ///
    /// If there is no game that day, a lineup has a fault, or the run is cancelled.
    pub fn odds(&self, times: u64, seed: u64) -> Result<SlateOdds> {
        check_count(times, super::Game::MOST_GAMES, "games")?;
        let (Simulation { rules, conditions, control, .. }, mut inputs) =
            (&self.simulation, self.scoring.inputs.clone());
        let workers = Workers::new(control.threads)?;
        let unplayed = workers.run(|| self.set_up(&mut inputs))?;
        let (count, batches) = (unplayed.len() as u64, times.div_ceil(BATCH));
        let mut parts = workers.states(|| unplayed.clone());
        control.progress.set_length(count * batches);
        workers.share(&mut parts, 0..count * batches, control, |games, job| {
            let (place, first) = (job / batches, job % batches * BATCH);
            let seed = StreamKey::root(seed).at(Purpose::Calendar, place).word();
            games[place as usize].play(seed, first..times.min(first + BATCH), &self.scoring);
        });
        if control.is_stopped() {
            return Err(Fault::nothing_written().into());
        }
        let mut games = unplayed;
        parts
            .iter()
            .for_each(|part| games.iter_mut().zip(part).for_each(|(game, more)| game.add(more)));
        games.iter().for_each(|game| inputs.warnings.extend_from_slice(&game.exhibition.warnings));

        let league = &self.simulation.league;
        let command = (CommandLine::new(&["slate", &self.date.to_string()])
            .value("--league", &league.opened_as))
        .value("--games", times)
        .value("--seed", seed)
        .value("--rules", &rules.name)
        .and(&self.simulation.file_flags)
        .values(
            "--manager",
            conditions
                .strategies
                .iter()
                .map(|(&team, strategy)| format!("{}={}", league.team(team).id, strategy.name)),
        )
        .values("--lineups", self.lineups.as_deref().map(Path::display))
        .flag("--real-lineups", self.real_lineups)
        .value("--fantasy", &self.scoring.name)
        .flag("--no-injuries", conditions.no_injuries);
        let has_dates = conditions
            .so_far
            .iter()
            .any(|so_far| so_far.outings.iter().any(|outings| !outings.is_empty()));
        Ok(SlateOdds {
            times,
            games,
            date: self.date,
            seed,
            rules: rules.name.clone(),
            scoring: self.scoring.name.clone(),
            is_a_forecast: league.is_forecast(),
            has_statistics: conditions.so_far.is_some(),
            has_dates,
            credit: league.settings.credit.clone(),
            origin: Origin { command: Some(command), ..self.simulation.origin(&inputs) },
        })
    }

    /// The schedule's games, or the league's own if the schedule has only the season so far.
    fn fixtures(&self) -> Result<(&Calendar, Vec<Fixture>), Fault> {
        let calendars =
            || self.simulation.conditions.schedule.iter().chain(&self.simulation.league.calendar);
        let found = calendars()
            .map(|calendar| (calendar, calendar.games_on(self.date)))
            .find(|found| !found.1.is_empty());
        found.ok_or_else(|| {
            let dates = calendars()
                .flat_map(|calendar| calendar.fixtures.iter().map(|game| calendar.date(game.day)));
            Fault::new(format!("the schedule has no games on {}", self.date)).help(
                match dates.filter(|&date| date > self.date).min() {
                    Some(next) => format!("its next are on {next}"),
                    None => "list that day's games in --schedule, with no scores".to_owned(),
                },
            )
        })
    }

    fn set_up(&self, inputs: &mut Inputs) -> Result<Vec<PricedGame>> {
        let (Simulation { rules, conditions, .. }, (calendar, fixtures)) =
            (&self.simulation, self.fixtures()?);
        let meetings = |game: &Fixture, among: &[Fixture]| {
            among
                .iter()
                .filter(|other| other.teams.0.iter().all(|team| game.teams.0.contains(team)))
                .count() as u16
        };
        let number = |(place, game): (usize, &Fixture)| {
            meetings(game, &fixtures[..=place]) * u16::from(meetings(game, &fixtures) > 1)
        };
        let (numbers, mut league): (Vec<_>, _) = (
            fixtures.iter().enumerate().map(number).collect(),
            League::clone(&self.simulation.league),
        );
        make_moves(&mut league, &[], &conditions.strategies)?;
        let mut orders = match &self.lineups {
            Some(path) => {
                let source = Source::read(path)?;
                let orders = so_far::from_a_file(&mut league, &source, &fixtures, &numbers);
                inputs.extend(&source.inputs());
                orders?
            }
            None if self.real_lineups
                && fixtures.iter().all(|game| game.lineups.0 == [None; 2]) =>
            {
                let fault = Fault::usage(format!("the schedule has no lineups for {}", self.date));
                return Err(fault
                    .help("give a Retrosheet game log as the schedule, or a file as --lineups")
                    .into());
            }
            None if self.real_lineups => {
                so_far::from_a_log(&mut league, calendar, &fixtures, &mut inputs.warnings)?
            }
            None => vec![BySide::<Orders>::default(); fixtures.len()],
        };
        let named: Vec<_> = orders
            .iter()
            .map(|both| {
                BySide::new(|side| Announced {
                    starter: both[side].starter.is_some(),
                    batters: both[side].batters.len(),
                })
            })
            .collect();

        // Nobody starts both games of a doubleheader.
        let (day, mut starting) =
            (Day::new(&league, rules, conditions)?, vec![PlayerSet::NONE; league.teams.len()]);
        let places = || {
            (0..fixtures.len())
                .flat_map(|game| Side::BOTH.map(|side| (game, side, fixtures[game].teams[side])))
        };
        places().for_each(|(game, side, team)| {
            orders[game][side].starter.into_iter().for_each(|man| starting[team.get()].add(man))
        });
        for (game, side, team) in places() {
            let orders = &mut orders[game][side];
            orders.starter = orders
                .starter
                .or_else(|| day.next_starter(team, orders.out.or(starting[team.get()])));
            orders.starter.into_iter().for_each(|man| starting[team.get()].add(man));
        }
        let price = |game: usize| {
            let entrants = BySide::new(|side| {
                let (team, orders) = (fixtures[game].teams[side], &orders[game][side]);
                let mut entrant = day.entrant(team);
                entrant.strategy =
                    conditions.strategies.get(&team).cloned().unwrap_or_default().without_moves();
                entrant
                    .starters
                    .extend(orders.starter.map(|man| league.team(team).player(man).id.clone()));
                if let Some(today) = &mut entrant.today {
                    let elsewhere = starting[team.get()]
                        .players()
                        .filter(|&man| league.team(team).player(man).is_a_pitcher());
                    today.out = orders.out.or(elsewhere.collect());
                    (today.batters, today.most_pitches) =
                        (orders.batters.clone(), orders.most_pitches);
                    today.in_a_doubleheader = numbers[game] > 0;
                }
                entrant
            });
            Ok(PricedGame::new(
                Exhibition::new(entrants.each_ref(), rules, conditions.no_injuries)?,
                numbers[game],
                named[game],
            ))
        };
        // Collected in order first, so that the fault which is reported does not depend on the threads.
        (0..fixtures.len())
            .into_par_iter()
            .map(price)
            .collect::<Vec<Result<_>>>()
            .into_iter()
            .collect()
    }
}
