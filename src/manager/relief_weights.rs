//! The weights in the draw that give each reliever his games.
//!
//! A save goes by role alone. For his other games, a man who is ready on a share `ready` of his days, and
//! must pitch on a share `pace` of them, needs a total weight of -ln(1 - pace / ready). That is spread
//! over the other spots as his role suits them.

use strum::VariantArray;

use super::{PlayingTime, Spot};
use crate::baseball::Keyword;
use crate::league::{Player, Rating, Role, Team};
use crate::rules::ManagerModel;
use crate::rules::manager::BullpenModel;

type BySpot = [f64; Spot::COUNT];
const SAVE: usize = Spot::Save as usize;

/// A season's calls to the bullpen in each kind of spot.
fn calls(total: f64, games: f64, model: &BullpenModel) -> BySpot {
    let [few, many] = [&model.few_calls, &model.many_calls]
        .map(|calls| Spot::VARIANTS.iter().map(|spot| spot.of_table(calls)).collect::<Vec<_>>());
    let [low, high] = [&few, &many].map(|calls| calls.iter().sum::<f64>().max(1e-9));
    let toward_many = ((total / games - low) / (high - low).max(1e-9)).clamp(0.0, 1.0);
    std::array::from_fn(|spot| {
        total * (few[spot] / low * (1.0 - toward_many) + many[spot] / high * toward_many)
    })
}

fn suits(player: &Player, model: &BullpenModel) -> BySpot {
    std::array::from_fn(|spot| {
        player
            .role
            .filter(|_| !player.benched)
            .map_or(0.0, |role| Spot::VARIANTS[spot].weight(role, model))
    })
}

/// Each man's part of each spot's calls, in proportion to his weight there.
fn shared(calls: BySpot, weights: &[BySpot]) -> Vec<BySpot> {
    let totals: BySpot =
        std::array::from_fn(|spot| weights.iter().map(|own| own[spot]).sum::<f64>().max(1e-20));
    weights
        .iter()
        .map(|own| std::array::from_fn(|spot| calls[spot] * own[spot] / totals[spot]))
        .collect()
}

/// The games that a roster of format version 1 stands for. Its `p_relief` was the weight in the draw.
pub fn games_from_weights(team: &Team, games: f64, model: &BullpenModel) -> Vec<f64> {
    let weights = team
        .players
        .iter()
        .map(|player| suits(player, model).map(|suits| suits * player[Rating::ReliefGames]));
    let total = team.players.iter().map(|player| player[Rating::ReliefGames]).sum();
    shared(calls(total, games, model), &weights.collect::<Vec<_>>())
        .iter()
        .map(|own| own.iter().sum())
        .collect()
}

/// By player and spot.
pub fn relief_weights(
    team: &Team,
    times: &[PlayingTime],
    games: f64,
    model: &ManagerModel,
) -> Vec<BySpot> {
    let rows = || team.players.iter().zip(times);
    let mut calls = calls(times.iter().map(|time| time.relief_games).sum(), games, &model.bullpen);
    let suits: Vec<_> = team.players.iter().map(|player| suits(player, &model.bullpen)).collect();
    let ready: Vec<_> = rows().map(|(player, time)| games_ready(player, time, model)).collect();

    let is_closer = |player: &Player| player.role == Some(Role::Closer);
    let closers_ready: f64 = rows()
        .zip(&ready)
        .filter(|((player, _), _)| is_closer(player))
        .map(|(_, ready)| ready)
        .sum();
    let all_saves = std::mem::take(&mut calls[SAVE]);
    let closers_saves = all_saves * (closers_ready / games).min(1.0);
    let claim = |player: usize| {
        suits[player][SAVE]
            * times[player].relief_games
            * f64::from(!is_closer(&team.players[player]))
    };
    let claims = (0..times.len()).map(claim).sum::<f64>().max(1e-9);
    let saves = |player: usize| match is_closer(&team.players[player]) {
        true => closers_saves * ready[player] / closers_ready.max(1e-9),
        false => (all_saves - closers_saves) * claim(player) / claims,
    };
    let least = model.bullpen.least_share_outside_saves.0;
    let others: Vec<_> = times
        .iter()
        .enumerate()
        .map(|(player, time)| (time.relief_games - saves(player)).max(least * time.relief_games))
        .collect();

    // How hard each spot must pull for its calls to be filled.
    let mut pulls = [1.0; Spot::COUNT];
    pulls[SAVE] = 0.0;
    let pull_on = |player: usize, pulls: &BySpot| {
        suits[player].iter().zip(pulls).map(|(suits, pull)| suits * pull).sum::<f64>().max(1e-20)
    };
    for _ in 0..12 {
        let per_pull: Vec<_> =
            (0..times.len()).map(|player| others[player] / pull_on(player, &pulls)).collect();
        pulls = std::array::from_fn(|spot| {
            calls[spot]
                / per_pull
                    .iter()
                    .zip(&suits)
                    .map(|(games, suits)| games * suits[spot])
                    .sum::<f64>()
                    .max(1e-20)
        });
    }
    let weights = |player: usize| {
        let time = &times[player];
        let pace = others[player] / (ready[player] - saves(player)).max(1e-9);
        let total = -libm::log(1.0 - pace.min(model.bullpen.most_pace.0));
        let mut weights = suits[player].map(|suits| suits * total / pull_on(player, &pulls));
        weights[SAVE] = suits[player][SAVE] * time.relief_games / time.games_active().max(1.0);
        weights
    };
    (0..times.len()).map(weights).collect()
}

/// The games for which he is active, rested and not about to start.
fn games_ready(player: &Player, time: &PlayingTime, model: &ManagerModel) -> f64 {
    let (bullpen, active) = (&model.bullpen, time.games_active());
    if !player.is_a_pitcher() {
        let on_the_bench = (active - time.all_starts()).max(0.0);
        return on_the_bench
            * if player.role == Some(Role::MopUp) { bullpen.hopeless_share.0 } else { 1.0 };
    }
    let pace = (time.relief_games / active.max(1.0)).min(1.0);
    let long_outings = bullpen.games_off_per_batter.0
        * (player[Rating::ReliefLength] - bullpen.no_rest_up_to.0).max(0.0);
    let tired = time.relief_games
        * (long_outings + bullpen.back_to_back_share.0 * pace * (1.0 - long_outings).max(0.0));
    (active - tired - bullpen.games_lost_to_a_start.0 * time.pitching_starts)
        .max(bullpen.least_ready.0 * active)
}
