//! Each player's wins above replacement: what his club loses with a replacement-level man in his games.

use super::comparison::{Estimate, Length, Metric};
use super::study::Study;
use crate::baseball::PlayerIndex;
use crate::input::Result;
use crate::league::{Player, Rating};

#[derive(Clone, Debug)]
pub struct ClubValue {
    pub seasons: u64,
    /// The most valuable first, with what replacing him does to the wins.
    pub players: Vec<(PlayerIndex, Estimate)>,
}

/// Plays until every 95% interval is within `precision` wins of its middle.
pub fn value(study: &Study<'_>, precision: f64, seed: u64) -> Result<ClubValue> {
    let mut run = study.paired(&[])?;
    let team = run.baseline().league.team(study.team);
    // Anyone on a depth chart may be called up.
    let plays = |player: &Player| {
        team.has_a_depth_chart() || Rating::PLAYING_TIME.iter().any(|&games| player[games] > 0.0)
    };
    let players: Vec<_> = team.players_where(plays).players().collect();
    players.iter().for_each(|&player| run.add_a_replacement(player));
    let totals = study.play(&run, seed, Length::Precision(precision))?;
    let mut players: Vec<_> = (1..)
        .zip(players)
        .map(|(arm, player)| (player, totals.estimate(arm, Metric::Wins)))
        .collect();
    players.sort_by(|a, b| a.1.difference.total_cmp(&b.1.difference));
    Ok(ClubValue { seasons: totals.seasons, players })
}
