//! A roster's games: the real ones, or else estimates from plate appearances.

use super::corrections::correction;
use crate::baseball::{ByRole, FULL_GAME_INNINGS};
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Batters, Count, Player, Rating, Team};
use crate::scoring::{Pitching, PlayerStats};

/// Whether the source says how many games this team's batters started.
pub fn counts_starts(team: &RealTeam) -> bool {
    team.total().get(Count::Starts) > 0.0
}

pub fn set_playing_time(season: &RealSeason, team: &RealTeam, players: &mut [Player]) {
    let (model, settings) = (&MODEL.first_ratings, &season.settings);
    let (games, played) = (season.games_of(team), team.total().get(Count::PitchingStarts).max(1.0));
    // The figures of a much longer or shorter season are scaled to this one.
    let is_like = !season.is_uneven && model.like_seasons.clamp(played / games) == played / games;
    let (scale, is_counted) = (if is_like { 1.0 } else { games / played }, counts_starts(team));
    for (real, player) in team.players.iter().zip(players.iter_mut()) {
        let pitching_starts = real.get(Count::PitchingStarts);
        let starts = real.counts[Count::Starts].filter(|_| is_counted).map(|starts| {
            // A pitcher who is his own DH starts in both places at once, and a source may count that once or twice.
            let is_his_own_dh = settings.rules.pitcher_as_designated_hitter
                && !real.is_mainly_a_pitcher()
                && real.games_as_dh > 0.0;
            if is_his_own_dh {
                starts.min(real.get(Count::Games))
            } else {
                starts - pitching_starts
            }
        });
        if let Some(starts) = starts.filter(|&starts| {
            starts >= model.fewest_starts_for_turns && !real.is_mainly_a_pitcher()
        }) {
            let as_substitute =
                (real.get(Count::Games) - starts - real.get(Count::PinchHits)).max(0.0);
            let turns = real.counts.plate_appearances()
                - real.get(Count::PinchHits)
                - model.turns_as_a_substitute * as_substitute;
            player.turns_per_start = Some((turns / starts).clamp(1.0, 10.0));
        }
        let (starts, pinch_hits) = match settings.rules.batters {
            Batters::All => (
                real.counts[Count::Games].unwrap_or(played)
                    * f64::from(real.counts.plate_appearances() > 0.0),
                0.0,
            ),
            _ => (starts.unwrap_or_else(|| estimated_starts(real)), real.get(Count::PinchHits)),
        };
        let figures =
            [starts, pinch_hits, pitching_starts, real.get(Count::GamesPitched) - pitching_starts];
        for (rating, figure) in Rating::PLAYING_TIME.into_iter().zip(figures) {
            player[rating] = (figure * scale).clamp(0.0, *rating.range().end());
        }
    }
    if !is_counted && settings.rules.batters != Batters::All {
        let has_designated_hitter = settings
            .rules
            .designated_hitter
            .iter()
            .any(|name| name == "all" || *name == team.league);
        fill_the_lineups(
            (players, team),
            (settings.rules.batters.most() as f64 - f64::from(!has_designated_hitter))
                * played
                * scale,
            played * scale,
        );
    }
    for player in players {
        // The more of the season he played, the less he can have been hurt.
        let missed = 1.0 - player.workload() * 162.0 / games;
        player[Rating::Injury] = model.injury.clamp(model.injury_per_season_missed * missed);
    }
}

fn estimated_starts(real: &RealPlayer) -> f64 {
    match real.is_mainly_a_pitcher() {
        true => real.games_in_lineup(),
        false => {
            (real.counts.plate_appearances() - real.get(Count::PinchHits))
                / MODEL.first_ratings.turns_per_start
        }
    }
}

/// Scales estimated starts to this total, with nobody starting more of the team's games than he played in.
fn fill_the_lineups((players, team): (&mut [Player], &RealTeam), total: f64, games: f64) {
    let played = team.total().get(Count::PitchingStarts).max(1.0);
    let in_games: f64 = team.players.iter().map(|real| real.get(Count::Games)).sum();
    let share = |real: &RealPlayer| {
        real.counts[Count::Games]
            .filter(|_| in_games * games >= total * played)
            .map_or(1.0, |own| own / played)
    };
    for _ in 0..8 {
        let scale =
            total / players.iter().map(|player| player[Rating::Starts]).sum::<f64>().max(1e-9);
        for (player, real) in players.iter_mut().zip(&team.players) {
            let most = games * share(real).min(1.0);
            player[Rating::Starts] =
                (player[Rating::Starts] * scale).min(most).min(*Rating::Starts.range().end());
        }
    }
}

/// Moves each man's games from the positions that are too full to his others.
pub fn spread_over_the_positions(games: &mut [ByRole<f64>], room: ByRole<f64>) {
    for _ in 0..60 {
        let factors = ByRole::new(|role| {
            (room[role].max(0.1) / games.iter().map(|man| man[role]).sum::<f64>().max(1e-9))
                .min(1.0)
        });
        for own in &mut *games {
            let cut = ByRole::new(|role| own[role] * factors[role]);
            let back = own.total() / cut.total().max(1e-30);
            *own = cut.map(|games| games * back);
        }
    }
}

/// For a man who seldom came off the bench, his plate appearances in a game show how high he batted.
pub fn turns_per_game(real: &RealPlayer, innings: u16) -> Option<f64> {
    let turns =
        real.counts[Count::Games].map(|games| real.counts.plate_appearances() / games.max(1.0));
    turns.filter(|&turns| {
        turns >= MODEL.tables.starters_turns * f64::from(innings) / f64::from(FULL_GAME_INNINGS)
            && turns <= 10.0
    })
}

/// Starts that were estimated move toward each man's share of the plate appearances.
pub fn fit_starts(
    players: &mut [Player],
    real: &RealTeam,
    played: &[PlayerStats],
    first: &[f64],
    games: f64,
) {
    let scale =
        PlayerStats::sum(played).plate_appearances() as f64 / real.total().plate_appearances();
    let (model, starts) = (&MODEL.fit, players.iter().map(|player| player[Rating::Starts]).sum());
    for (((player, real), played), first) in
        players.iter_mut().zip(&real.players).zip(played).zip(first)
    {
        if !real.is_mainly_a_pitcher() {
            let step = correction(
                scale * real.counts.plate_appearances(),
                played.plate_appearances() as f64,
            )
            .sqrt();
            // A man whom the manager cannot fit in would otherwise claim ever more.
            let starts =
                first * model.starts.clamp(player[Rating::Starts] * step / first.max(1e-9));
            // A man with a starter's turns in every game started nearly all of them.
            let own = real.get(Count::Games);
            let is_everyday = real.counts.plate_appearances() >= model.everyday_turns * own;
            player[Rating::Starts] =
                starts.max((model.everyday_starts * own * f64::from(is_everyday)).min(*first));
        }
    }
    fill_the_lineups((players, real), starts, games);
}

/// A man who also plays the field is ready more or less often than his games say, so they move toward his share of the outs.
pub fn fit_relief_games(team: &mut Team, real: &RealTeam, played: &[PlayerStats], games: f64) {
    let scale = PlayerStats::sum(played).counts(1).get(Count::Outs) / real.total().get(Count::Outs);
    for ((player, real), played) in team.players.iter_mut().zip(&real.players).zip(played) {
        // In a staff of few men, a whole step would overshoot.
        let step =
            correction(scale * real.get(Count::Outs), played.counts(1).get(Count::Outs)).sqrt();
        player[Rating::ReliefGames] = (player[Rating::ReliefGames] * step).min(games);
    }
    team.relief_games = Some(team.players.iter().map(|player| player[Rating::ReliefGames]).sum());
}

/// Moves each man toward his share of his club's saves. How many the club has is left to the games, but its leader's part of
/// any surplus or lack, against the league's `played_over_real`, is smaller than the others'.
pub fn fit_saves(
    players: &mut [Player],
    real: &RealTeam,
    played: &[PlayerStats],
    played_over_real: f64,
) {
    let saves: Vec<_> = real.players.iter().map(|player| player.get(Count::Saves)).collect();
    let (all_real, most) = (saves.iter().sum::<f64>(), saves.iter().copied().fold(0.0, f64::max));
    let all_played = PlayerStats::sum(played)[Pitching::Saves] as f64;
    let (leader, model) = (saves.iter().position(|&saves| saves == most), &MODEL.fit);
    let by_share = all_played * most / all_real.max(1e-9);
    let leaders =
        (by_share + model.leader_keeps * (most * played_over_real - by_share)).min(all_played);
    for (place, (player, played)) in
        players.iter_mut().zip(played).enumerate().filter(|_| all_real > 0.0)
    {
        let wanted = if Some(place) == leader {
            leaders
        } else {
            (all_played - leaders) * saves[place] / (all_real - most).max(1e-9)
        };
        let had = played[Pitching::Saves] as f64;
        // By the odds, since a man who has most of them has far to go for a few more.
        let step = correction(wanted, had) / correction(all_played - wanted, all_played - had);
        player[Rating::SaveChances] = model.save_chances.clamp(player[Rating::SaveChances] * step);
    }
}
