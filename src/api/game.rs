//! The odds of one game.

use super::check_count;
use crate::baseball::{BySide, Side};
use crate::input::Result;
use crate::league::{League, TeamIndex};
use crate::questions::ManyGames;
use crate::rules::Rules;
use crate::run::{Cancellation, Control, Workers};
use crate::season::{Entrant, Exhibition};

/// Two teams at full strength, as they finished their seasons. They may be from different leagues, and
/// the home team's sets the rules. Their best starters take turns, as in `boxscore game --games`.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    teams: BySide<(&'a League, TeamIndex)>,
    rules: &'a Rules,
    injuries: bool,
    threads: Option<usize>,
    cancellation: Cancellation,
}

/// What many playings of a [`Game`] came to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameOdds {
    /// How many were played, which is fewer than were asked for only if the run was cancelled.
    pub games: u64,
    /// The visitors.
    pub away: TeamOdds,
    /// The home team.
    pub home: TeamOdds,
}

/// One side of [`GameOdds`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TeamOdds {
    /// The team's id.
    pub team: String,
    /// Its share of the wins, from 0 to 1.
    pub p_win: f64,
    /// The low end of the 95% interval on that share.
    pub ci_low: f64,
    /// The high end.
    pub ci_high: f64,
    /// Its mean runs.
    pub runs: f64,
}

impl<'a> Game<'a> {
    pub(crate) const MOST_GAMES: u64 = 1_000_000_000;

    /// Each side is a league, and an id or part of a name.
    ///
    /// # Errors
    ///
    /// If a league has no such team, or several.
    pub fn new(
        away: (&'a League, &str),
        home: (&'a League, &str),
        rules: &'a Rules,
    ) -> Result<Game<'a>> {
        let teams =
            BySide([(away.0, away.0.find_team(away.1)?), (home.0, home.0.find_team(home.1)?)]);
        Ok(Game { teams, rules, injuries: true, threads: None, cancellation: Cancellation::new() })
    }

    /// Sets the number of worker threads, which is otherwise one for each core.
    pub fn threads(self, threads: usize) -> Game<'a> {
        Game { threads: Some(threads), ..self }
    }

    /// Switches injuries on or off. They are on unless this is called.
    pub fn injuries(self, on: bool) -> Game<'a> {
        Game { injuries: on, ..self }
    }

    /// Lets another thread stop the run.
    pub fn cancellation(self, cancellation: &Cancellation) -> Game<'a> {
        Game { cancellation: cancellation.clone(), ..self }
    }

    /// Plays it this many times.
    ///
    /// # Errors
    ///
    /// If there are no games or over a billion, or if the run is cancelled before any is finished.
    pub fn odds(&self, games: u64, seed: u64) -> Result<GameOdds> {
        check_count(games, Game::MOST_GAMES, "games")?;
        let entrants = self.teams.0.map(|(league, team)| Entrant::new(league, team));
        let exhibition = Exhibition::new(BySide(entrants.each_ref()), self.rules, !self.injuries)?;
        let (workers, control) =
            (Workers::new(self.threads)?, Control::new(self.cancellation.clone()));
        let played = ManyGames::play(&exhibition, seed, games, &workers, &control)?;
        let [away, home] = Side::BOTH.map(|side| {
            let [p_win, ci_low, ci_high] = played.win_probability(side);
            TeamOdds {
                team: exhibition.team(side).id.clone(),
                p_win,
                ci_low,
                ci_high,
                runs: played.mean_runs(side),
            }
        });
        Ok(GameOdds { games: played.games(), away, home })
    }
}
