//! How many places a club's active roster has, and for how many games each man holds one.

use super::playing_time::PlayingTime;
use crate::baseball::ORDER_LENGTH;
use crate::league::{Rating, RosterLimits, Team};
use crate::rules::manager::RosterModel;

/// The batters that a roster always keeps room for.
const FEWEST_BATTERS: usize = ORDER_LENGTH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RosterPlaces {
    pub players: usize,
    /// Of those. A club that has too few batters gives their places to pitchers, up to `most_pitchers`.
    pub pitchers: usize,
    pub most_pitchers: usize,
}

impl RosterPlaces {
    /// Before September, and in it. The more often a club calls on its bullpen, the more pitchers it carries.
    pub fn new(
        limits: RosterLimits,
        relievers_a_game: f64,
        model: &RosterModel,
    ) -> [RosterPlaces; 2] {
        let share = model.pitchers_share.0 + model.pitchers_share_per_reliever.0 * relievers_a_game;
        let places = |players: u8, most_pitchers: u8| {
            let players = usize::from(players);
            let most_pitchers = usize::from(most_pitchers).min(players - FEWEST_BATTERS);
            let pitchers = ((share * players as f64).round() as usize).clamp(1, most_pitchers);
            RosterPlaces { players, pitchers, most_pitchers }
        };
        let september =
            limits.september_players.min(limits.players.saturating_add(model.september_call_ups.0));
        [places(limits.players, limits.pitchers), places(september, limits.september_pitchers)]
    }

    pub fn batters(&self) -> usize {
        self.players - self.pitchers
    }
}

/// Shares out the places, given for each of the season's games.
pub fn set_games_active(
    team: &Team,
    times: &mut [PlayingTime],
    places: &[RosterPlaces],
    model: &RosterModel,
) {
    let total = |count: fn(&RosterPlaces) -> usize| places.iter().map(count).sum::<usize>() as f64;
    let season = places.len() as f64;
    let rows = || team.players.iter().zip(times.iter());
    // A depth chart has chosen its bench, and the rest wait in the minors.
    let spare_games = if team.has_a_depth_chart() { 0.0 } else { model.spare_games.0 };
    let batters = rows().map(|(player, time)| Claim {
        least: time.all_starts(),
        most: if player.is_a_pitcher() { 0.0 } else { time.games_here },
        appearances: time.all_starts() + player[Rating::PinchHits] + spare_games,
    });
    let relievers = rows().map(|(player, time)| Claim {
        least: time.relief_games
            * model.games_a_relief_outing.batters(player[Rating::ReliefLength] as f32) as f64,
        most: if player.is_a_pitcher() { time.games_here - time.games_in_rotation } else { 0.0 },
        appearances: time.relief_games,
    });
    let in_rotation: f64 = rows()
        .filter(|(player, _)| player.is_a_pitcher())
        .map(|(_, time)| time.games_in_rotation)
        .sum();
    let batters = share(&batters.collect::<Vec<_>>(), total(RosterPlaces::batters), season);
    let relievers = share(
        &relievers.collect::<Vec<_>>(),
        total(|places| places.pitchers) - in_rotation,
        season,
    );
    for ((time, as_batter), in_bullpen) in times.iter_mut().zip(batters).zip(relievers) {
        (time.games_as_batter, time.games_in_bullpen) = (as_batter, in_bullpen);
    }
}

/// One man's claim to games on the roster.
struct Claim {
    /// What his work needs, and what he is available for.
    least: f64,
    most: f64,
    appearances: f64,
}

/// The idle games go mostly to part-timers: a regular who is not playing is hurt, and off the roster.
fn share(claims: &[Claim], places: f64, season: f64) -> Vec<f64> {
    let games = |level: f64| {
        claims.iter().map(move |claim| {
            let idle = claim.appearances.sqrt() * (1.0 - claim.least / season).max(0.0);
            (claim.least * (1.0 + level.min(0.0)) + level.max(0.0) * idle).min(claim.most)
        })
    };
    let (mut low, mut high) = (-0.5, 2.0 * season);
    for _ in 0..24 {
        let middle = f64::midpoint(low, high);
        *(if games(middle).sum::<f64>() < places { &mut low } else { &mut high }) = middle;
    }
    games(low).collect()
}
