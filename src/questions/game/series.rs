//! The odds of a best-of-N series.

use std::sync::Arc;

use super::opponents::Opponents;
use super::series_plan::{ManySeries, SeriesFormat, SeriesPlan};
use super::team_odds::TeamOdds;
use crate::input::{Fault, Result};
use crate::league::{HomeGames, League, PlayoffFormat};
use crate::questions::Simulation;
use crate::questions::origin::{Origin, check_count};
use crate::rules::Rules;
use crate::run::{Workers, control_methods};

/// A series between two teams, which may be from different leagues. Each host's rules are played.
#[derive(Clone, Debug)]
pub struct Series {
    pub(crate) opponents: Opponents,
    pub(crate) best_of: Option<u8>,
    pub(crate) pattern: Option<HomeGames>,
    pub(crate) off_days: Option<Vec<u8>>,
    score: [u8; 2],
    /// Each as `TEAM=P,P,...`.
    rotations: Vec<String>,
    has_fatigue: bool,
}

/// What many playings of a [`Series`] came to.
#[derive(Clone, Debug)]
pub struct SeriesOdds {
    /// How many were played, which is fewer than were asked for only if the run was cancelled.
    pub times: u64,
    /// The team with the home field.
    pub higher: TeamOdds,
    /// The other team.
    pub lower: TeamOdds,
    pub(crate) plan: Arc<SeriesPlan>,
    pub(crate) played: ManySeries,
    pub(crate) rules: String,
    pub(crate) seed: u64,
    pub(crate) origin: Origin,
}

impl Series {
    /// A best of seven from its start. Each side is a league, and an id or part of a name. The first has the home field.
    ///
    /// # Errors
    ///
    /// If a league has no such team, or several.
    pub fn new(higher: (&League, &str), lower: (&League, &str), rules: &Rules) -> Result<Series> {
        let opponents = Opponents::new([higher, lower], ["higher", "lower"], rules)?;
        let (best_of, pattern, off_days, score, rotations) = Default::default();
        Ok(Series { opponents, best_of, pattern, off_days, score, rotations, has_fatigue: true })
    }

    control_methods!(opponents.control);

    /// Begins it on the simulation's day, as [`Game::on`](crate::Game::on) does. The rested starters go first.
    pub fn on(mut self, simulation: &Simulation) -> Result<Series> {
        self.opponents.take_the_day(simulation).map(|_| self)
    }

    /// Sets the most games.
    pub fn best_of(self, games: u8) -> Series {
        Series { best_of: Some(games), ..self }
    }

    /// Sets the games in each park in turn, such as `2-3-2`. They are otherwise as in the first team's league.
    pub fn pattern(self, pattern: &str) -> Result<Series> {
        Ok(Series { pattern: Some(pattern.to_owned().try_into().map_err(Fault::usage)?), ..self })
    }

    /// Names the games, from 1, that a day off follows. One otherwise follows each change of park.
    pub fn off_days(self, after: &[u8]) -> Series {
        Series { off_days: Some(after.to_vec()), ..self }
    }

    /// Sets the wins so far.
    pub fn score(self, higher: u8, lower: u8) -> Series {
        Series { score: [higher, lower], ..self }
    }

    /// Names a team's starters in turn, from the next game. The team may be `higher` or `lower`.
    pub fn rotation(mut self, team: &str, starters: &[&str]) -> Result<Series> {
        let is_taken = |place: usize| !self.opponents.entrants[place].starters.is_empty();
        let place = self.opponents.place_of(team, "--rotation", is_taken)?;
        self.opponents.entrants[place].starters =
            starters.iter().map(|&name| name.to_owned()).collect();
        self.rotations.push(format!("{team}={}", starters.join(",")));
        Ok(self)
    }

    /// As [`Game::manager`](crate::Game::manager). The team may be `higher` or `lower`.
    pub fn manager(mut self, team: &str, strategy: &str) -> Result<Series> {
        self.opponents.set_manager(team, strategy).map(|()| self)
    }

    /// Switches injuries on or off. They are on unless this is called.
    pub fn injuries(mut self, on: bool) -> Series {
        self.opponents.has_injuries = on;
        self
    }

    /// With this off, everyone is rested for every game.
    pub fn fatigue(self, on: bool) -> Series {
        Series { has_fatigue: on, ..self }
    }

    /// Plays it this many times.
    ///
    /// # Errors
    ///
    /// If its length, pattern, score and days off disagree, or as for [`Game::odds`](crate::Game::odds).
    pub fn odds(&self, times: u64, seed: u64) -> Result<SeriesOdds> {
        check_count(times, 1_000_000_000, "series")?;
        let Opponents { entrants, rules, control, has_injuries, .. } = &self.opponents;
        let plan = SeriesPlan::new(entrants.each_ref(), self.format()?, rules)?;
        let played = plan.play(seed, times, &Workers::new(control.threads)?, control)?;
        let command = (self.opponents.command("series"))
            .value("--best-of", plan.format.at_the_higher_seeds.len())
            .values("--pattern", self.pattern.clone().map(String::from))
            .values("--off-days", self.off_days.iter().flatten())
            .value("--score", format!("{}-{}", self.score[0], self.score[1]))
            .values("--rotation", &self.rotations)
            .value("--times", times)
            .value("--seed", seed)
            .value("--rules", &rules.name)
            .flag("--no-fatigue", !self.has_fatigue)
            .flag("--no-injuries", !has_injuries);
        let origin = Origin {
            is_partial: played.times() < times,
            ..self.opponents.origin(&plan.warnings(), Some(command))
        };
        let (times, games) = (played.times(), played.game_wins.values().sum::<u64>() as f64);
        let [higher, lower] = [0, 1].map(|place| {
            TeamOdds::new(
                plan.team(place),
                played.wins(place),
                times,
                played.runs[place] as f64 / games,
            )
        });
        Ok(SeriesOdds {
            times,
            higher,
            lower,
            plan: Arc::new(plan),
            played,
            rules: rules.name.clone(),
            seed,
            origin,
        })
    }

    pub(crate) fn format(&self) -> Result<SeriesFormat, Fault> {
        let in_the_pattern = self.pattern.as_ref().map(HomeGames::games);
        let games = self.best_of.or(in_the_pattern).unwrap_or(7);
        if !PlayoffFormat::is_series(games) {
            return Err(Fault::usage("--best-of must be an odd number up to 15"));
        } else if in_the_pattern.is_some_and(|length| length != games) {
            return Err(Fault::usage(format!(
                "--pattern must add up to the {games} games of --best-of"
            )));
        } else if self.score.iter().any(|&wins| wins > games / 2) {
            return Err(Fault::usage(format!("at that --score, a best of {games} is over")));
        } else if self.off_days.iter().flatten().any(|&after| after >= games) {
            return Err(Fault::usage(format!(
                "--off-days must follow games from 1 to {}",
                games - 1
            )));
        }
        let usual = &self.opponents.entrants[0].league.settings.playoffs;
        let hosts = |number| {
            self.pattern
                .as_ref()
                .map_or_else(|| usual.hosts(games, number), |pattern| pattern.hosts(number))
        };
        let travel = || (1..games).filter(|&played| hosts(played) != hosts(played - 1)).collect();
        Ok(SeriesFormat {
            at_the_higher_seeds: (0..games).map(hosts).collect(),
            off_days_after: self.off_days.clone().unwrap_or_else(travel),
            score: self.score,
            has_fatigue: self.has_fatigue,
            has_injuries: self.opponents.has_injuries,
        })
    }
}
