//! Two teams: one game, the odds of many, a series, or one moment of a game.

mod managed;
mod many_games;
mod opponents;
mod series;
mod series_plan;
mod situation;
mod team_odds;

pub use managed::{Choices, ManagedGame, Order};
pub use many_games::ManyGames;
pub use series::{Series, SeriesOdds};
pub use situation::{Advice, Moment, RestOfInning, Scene, value_after};
pub use team_odds::TeamOdds;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Simulation;
use super::origin::{Origin, check_count};
use crate::baseball::PlayerSet;
use crate::baseball::{BySide, Side};
use crate::expectancy::WinExpectancy;
use crate::game::{Automatic, Manager};
use crate::input::Result;
use crate::league::{League, Team};
use crate::rules::Rules;
use crate::run::{Workers, control_methods};
use crate::scoring::TeamCount;
use crate::season::{AverageLeague, Exhibition, GameRecord};
use opponents::Opponents;

/// Two teams at full strength, as they finished their seasons. They may be from different leagues, and
/// the home team's sets the rules.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) opponents: Opponents,
    shows_dice: bool,
}

/// What the results of one game and of many both have.
#[derive(Clone, Debug)]
pub struct Setting {
    pub teams: BySide<Team>,
    /// The start of its subtitle, such as its date.
    pub occasion: String,
    pub rules: String,
    pub credit: String,
    pub seed: u64,
    pub origin: Origin,
}

impl Setting {
    pub fn teams(&self) -> BySide<&Team> {
        self.teams.each_ref()
    }
}

/// What many playings of a [`Game`] came to.
#[derive(Clone, Debug)]
pub struct GameOdds {
    /// How many were played, which is fewer than were asked for only if the run was cancelled.
    pub games: u64,
    /// The visitors.
    pub away: TeamOdds,
    /// The home team.
    pub home: TeamOdds,
    pub(crate) played: ManyGames,
    pub(crate) exhibition: Arc<Exhibition>,
    pub(crate) setting: Setting,
}

impl PartialEq for GameOdds {
    fn eq(&self, other: &GameOdds) -> bool {
        (self.games, &self.away, &self.home) == (other.games, &other.away, &other.home)
    }
}

/// One game, with its box score and its play-by-play.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// The visitors' runs and the home team's.
    pub score: (u16, u16),
    /// How many were played.
    pub innings: u16,
    pub(crate) record: GameRecord,
    pub(crate) wins: WinExpectancy,
    pub(crate) setting: Setting,
    /// Whether its text has the play-by-play, and whether its tables do.
    pub(crate) has_plays: [bool; 2],
}

impl PlayedGame {
    pub(super) fn new(record: GameRecord, wins: WinExpectancy, setting: Setting) -> PlayedGame {
        let (score, innings) = (record.result.runs.0.into(), record.result.innings);
        PlayedGame { score, innings, record, wins, setting, has_plays: [true; 2] }
    }
}

impl Game {
    pub(crate) const MOST_GAMES: u64 = 1_000_000_000;

    /// Each side is a league, and an id or part of a name.
    ///
    /// # Errors
    ///
    /// If a league has no such team, or several.
    pub fn new(away: (&League, &str), home: (&League, &str), rules: &Rules) -> Result<Game> {
        Ok(Game {
            opponents: Opponents::new([away, home], ["away", "home"], rules)?,
            shows_dice: false,
        })
    }

    control_methods!(opponents.control);

    /// Switches injuries on or off. They are on unless this is called.
    pub fn injuries(mut self, on: bool) -> Game {
        self.opponents.has_injuries = on;
        self
    }

    /// Plays it on the simulation's day, with its statistics, its scores and its moves. That is its as-of date, or else the day
    /// after the last that it knows of. If its statistics have dates, relievers are tired and the starter is the man whose turn it is.
    ///
    /// # Errors
    ///
    /// If either team is from another league, or a move leaves a club short.
    pub fn on(mut self, simulation: &Simulation) -> Result<Game> {
        let day = self.opponents.take_the_day(simulation)?;
        for entrant in self
            .opponents
            .entrants
            .iter_mut()
            .filter(|entrant| entrant.starters.is_empty() && day.knows_the_rest(entrant.team))
        {
            let starter = day.next_starter(entrant.team, PlayerSet::NONE);
            entrant.starters.extend(
                starter.map(|man| entrant.league.team(entrant.team).player(man).id.clone()),
            );
        }
        Ok(self)
    }

    /// Names a side's starter. Otherwise one game has its ace, and over many its best four take turns.
    pub fn starter(mut self, side: Side, player: &str) -> Game {
        self.opponents.entrants[side as usize].starters = vec![player.to_owned()];
        self
    }

    /// Names a side's batting order, or the top of it. With no DH, `pitcher` is the starter's place.
    pub fn lineup(mut self, side: Side, players: &[&str]) -> Game {
        self.opponents.entrants[side as usize].lineup =
            players.iter().map(|&name| name.to_owned()).collect();
        self
    }

    /// Gives a team a strategy. Both are named as on the command line, and the team may be `away` or `home`.
    ///
    /// # Errors
    ///
    /// If either name is unknown, the team has one already, or the strategy's file has a fault.
    pub fn manager(mut self, team: &str, strategy: &str) -> Result<Game> {
        self.opponents.set_manager(team, strategy).map(|()| self)
    }

    /// Adds each roll, and the chart line that it hit, to the play-by-play of one game.
    pub fn dice(self, shows_dice: bool) -> Game {
        Game { shows_dice, ..self }
    }

    /// Plays it this many times.
    ///
    /// # Errors
    ///
    /// If a starter or a lineup cannot be had, there are no games or over a billion, or the run is cancelled before any is finished.
    pub fn odds(&self, games: u64, seed: u64) -> Result<GameOdds> {
        check_count(games, Game::MOST_GAMES, "games")?;
        let (exhibition, control) = (Arc::new(self.exhibition()?), &self.opponents.control);
        let mut setting = self.setting(&exhibition, games, seed);
        let played =
            ManyGames::play(&exhibition, seed, games, &Workers::new(control.threads)?, control)?;
        let [away, home] = Side::BOTH.map(|side| {
            let wins = played.totals[side][TeamCount::Wins];
            TeamOdds::new(exhibition.team(side), wins, played.games(), played.mean_runs(side))
        });
        setting.origin.is_partial = played.games() < games;
        Ok(GameOdds { games: played.games(), away, home, played, exhibition, setting })
    }

    /// Plays it once.
    ///
    /// # Errors
    ///
    /// If a starter or a lineup cannot be had.
    pub fn play(&self, seed: u64) -> Result<PlayedGame> {
        self.play_with(&mut Automatic, &mut Automatic, seed)
    }

    /// As [`Self::play`], with these managers asked for every decision. Either may be [`Automatic`].
    pub fn play_with(
        &self,
        away: &mut dyn Manager,
        home: &mut dyn Manager,
        seed: u64,
    ) -> Result<PlayedGame> {
        let exhibition = self.exhibition()?;
        let record = exhibition.record(seed, BySide([away, home]), self.shows_dice);
        Ok(PlayedGame::new(record, self.wins()?, self.setting(&exhibition, 1, seed)))
    }

    /// Ranks every call at one moment of it, by exact win probability.
    ///
    /// # Errors
    ///
    /// If the scene cannot arise, or names a man whom the team lacks.
    pub fn situation(&self, scene: &Scene) -> Result<Advice> {
        let exhibition = self.exhibition()?;
        let origin = self.opponents.origin(&[], None);
        Ok(situation::advise(&exhibition, &self.wins()?, Moment::new(scene, &exhibition)?, origin))
    }

    pub(crate) fn exhibition(&self) -> Result<Exhibition> {
        let Opponents { entrants, rules, has_injuries, .. } = &self.opponents;
        Exhibition::new(BySide(entrants.each_ref()), rules, !has_injuries)
    }

    fn wins(&self) -> Result<WinExpectancy> {
        Ok(AverageLeague::new(&self.opponents.entrants[1].league, &self.opponents.rules)?.wins())
    }

    fn setting(&self, exhibition: &Exhibition, games: u64, seed: u64) -> Setting {
        let Opponents { entrants: [away, home], rules, .. } = &self.opponents;
        let command = (self.opponents.command("game"))
            .value("--games", games)
            .value("--seed", seed)
            .value("--rules", &rules.name)
            .values("--away-starter", &away.starters)
            .values("--home-starter", &home.starters)
            .values("--away-lineup", &away.lineup)
            .values("--home-lineup", &home.lineup)
            .flag("--dice", self.shows_dice)
            .flag("--no-injuries", !self.opponents.has_injuries);
        let credits = BTreeSet::from([away, home].map(|team| team.league.settings.credit.as_str()));
        Setting {
            origin: self.opponents.origin(&exhibition.warnings, Some(command)),
            teams: BySide::new(|side| exhibition.team(side).clone()),
            occasion: self.opponents.occasion.to_owned(),
            rules: rules.name.clone(),
            credit: Vec::from_iter(credits).join(" "),
            seed,
        }
    }
}
