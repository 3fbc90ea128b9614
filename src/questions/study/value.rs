//! Each player's wins above replacement: what his club loses with a replacement-level man in his games.

use crate::input::Result;
use crate::league::Team;
use crate::league::{Player, Rating};
use crate::questions::comparison::{Estimate, Length, Metric};
use crate::questions::origin::Origin;
use crate::questions::study::run::StudyRun;
use crate::rules::manager::Replacement;

/// A club's players, by wins above replacement.
#[derive(Clone, Debug)]
pub struct PlayerValues {
    /// How many were played.
    pub seasons: u64,
    /// The most valuable first.
    pub players: Vec<PlayerValue>,
    /// Whether some of the games count as played, so that the wins are for those left.
    pub is_for_the_games_left: bool,
    pub(crate) team: Team,
    pub(crate) level: Replacement,
    pub(crate) seed: u64,
    pub(crate) origin: Origin,
}

/// One of [`PlayerValues`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerValue {
    /// His id.
    pub player_id: String,
    /// His name.
    pub name: String,
    /// The wins that his club loses when a replacement-level man plays his games.
    pub wins: f64,
    /// Of those wins.
    pub standard_error: Option<f64>,
    /// Of their 95% interval, on each side.
    pub margin: Option<f64>,
}

pub fn value(study: &StudyRun<'_>, precision: f64, seed: u64) -> Result<PlayerValues> {
    Length::Precision(precision, Metric::Wins).check(None)?;
    let mut run = study.paired(&[])?;
    let team = run.baseline().league.team(study.team);
    // Anyone on a depth chart may be called up.
    let plays = |player: &Player| {
        !player.benched
            && (team.has_a_depth_chart()
                || Rating::PLAYING_TIME.iter().any(|&games| player[games] > 0.0))
    };
    let players: Vec<_> = team.players_where(plays).players().collect();
    players.iter().for_each(|&player| run.add_a_replacement(player));
    let totals = study.play(&run, seed, Length::Precision(precision, Metric::Wins))?;
    let team = run.baseline().league.team(study.team).clone();
    let value = |(arm, player)| {
        let (Player { id, name, .. }, Estimate { difference, standard_error, margin, .. }) =
            (team.player(player), totals.estimate(arm, Metric::Wins));
        PlayerValue {
            player_id: id.clone(),
            name: name.clone(),
            wins: 0.0 - difference,
            standard_error,
            margin,
        }
    };
    let mut players: Vec<_> = (1..).zip(players).map(value).collect();
    players.sort_by(|a, b| b.wins.total_cmp(&a.wins));
    let (level, origin) = (study.rules.manager.replacement.clone(), study.origin(Vec::new()));
    let is_for_the_games_left = run.baseline().record_so_far(study.team) != [0; 3];
    Ok(PlayerValues {
        is_for_the_games_left,
        seasons: totals.seasons,
        players,
        team,
        level,
        seed,
        origin,
    })
}
