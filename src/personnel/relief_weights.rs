//! The weights in the draw that give each reliever his games.
//!
//! A save goes by role, times a man's `save_chances`. In the other spots a man's weight is how well his role suits them, times a factor of
//! his own. The factors are found by trying them against a sample of days, each with some men ready and some
//! not, and moving each toward the games that he is to have.

use super::Personnel;
use super::playing_time::PlayingTime;
use super::spot::earlier_saves;
use super::spot::{BySpot, Spot, calls, suits};
use crate::baseball::{Keyword, PlayerIndex, StreamKey};
use crate::league::{Player, Rating, Role, Team};
use crate::rules::manager::ManagerModel;

const SAVE: usize = Spot::Save as usize;
const HIGH_LEVERAGE: usize = Spot::HighLeverage as usize;
const ORDINARY: usize = Spot::Ordinary as usize;
const ROUNDS: usize = 10;
const SAMPLE_DAYS: usize = 32;

/// By player and spot.
pub fn relief_weights(team: &Team, personnel: &Personnel, model: &ManagerModel) -> Vec<BySpot> {
    let (times, games) = (&personnel.playing_time, personnel.games);
    let total: f64 = times.iter().map(|time| time.relief_games).sum();
    let mut calls = calls(total, games, &model.bullpen).map(|calls| (calls / games) as f32);
    let earlier =
        earlier_saves(team, &model.bullpen) as f32 * model.bullpen.saves_per_earlier_inning.get();
    calls[SAVE] += earlier * calls[HIGH_LEVERAGE];
    calls[HIGH_LEVERAGE] *= 1.0 - earlier;
    let rows = team.roster().zip(times).filter(|(_, time)| time.relief_games > 0.0);
    let reliever = |((index, player), time): ((PlayerIndex, &Player), &PlayingTime)| {
        let ready = games_ready(player, time, personnel, model).max(1e-3);
        let pace = time.relief_games / time.games_active().max(1.0);
        let mut weights = suits(player, &model.bullpen).map(|suits| (suits * pace) as f32);
        weights[SAVE] *= player[Rating::SaveChances] as f32;
        Reliever {
            index,
            ready: (ready / games) as f32,
            pace: (time.relief_games / ready).min(model.bullpen.most_pace.0) as f32,
            weights,
        }
    };
    let mut relievers: Vec<_> = rows.map(reliever).collect();
    let days = sample_days(&relievers);
    for _ in 0..ROUNDS {
        let paces = expected_paces(&relievers, &days, calls);
        // The draw only shares out the calls, so what all are short by is no one's to make up.
        let wanted: f32 = relievers.iter().map(|reliever| reliever.ready * reliever.pace).sum();
        let level =
            relievers.iter().zip(&paces).map(|(reliever, pace)| reliever.ready * pace).sum::<f32>()
                / wanted;
        for (reliever, pace) in relievers.iter_mut().zip(paces) {
            let step = (level * reliever.pace / pace.max(1e-9)).clamp(0.25, 4.0);
            reliever.weights[SAVE + 1..].iter_mut().for_each(|weight| *weight *= step);
        }
    }
    let mut weights = vec![[0.0; Spot::COUNT]; times.len()];
    relievers
        .iter()
        .for_each(|reliever| weights[reliever.index.get()] = reliever.weights.map(f64::from));
    // A man who is called up gets as much work as the one who stands midway in the bullpen.
    let factor = |reliever: &Reliever| {
        let usual = suits(team.player(reliever.index), &model.bullpen)[ORDINARY];
        f64::from(reliever.weights[ORDINARY]) / usual.max(1e-9)
    };
    let mut factors: Vec<_> = relievers.iter().map(factor).collect();
    factors.sort_by(f64::total_cmp);
    let factor = factors.get(factors.len() / 2).copied().unwrap_or(1.0);
    for (index, player) in team.roster().filter(|(_, player)| player.is_a_reserve_pitcher()) {
        let suits = suits(player, &model.bullpen);
        weights[index.get()] =
            std::array::from_fn(|spot| factor * suits[spot] * f64::from(spot != SAVE));
    }
    weights
}

struct Reliever {
    index: PlayerIndex,
    /// The share of the team's games for which he is ready, and the share of those that he is to pitch in.
    ready: f32,
    pace: f32,
    weights: [f32; Spot::COUNT],
}

/// Men are places in the list of relievers.
struct SampleDay {
    ready: Vec<usize>,
    /// For each man, himself if he is ready, and otherwise the one whose place he would take.
    stand_ins: Vec<Option<usize>>,
}

/// Every day has about the same number ready.
fn sample_days(relievers: &[Reliever]) -> Vec<SampleDay> {
    let (mut stream, mut order) = (StreamKey::root(0).stream(), Vec::from_iter(0..relievers.len()));
    let day = |_| {
        stream.shuffle(&mut order);
        let mut so_far = stream.unit();
        let is_ready = |&place: &usize| {
            let before = so_far as usize;
            so_far += relievers[place].ready;
            so_far as usize > before
        };
        let ready: Vec<_> = order.iter().copied().filter(is_ready).collect();
        let stand_in = |place| {
            ready
                .iter()
                .find(|&&other| other == place)
                .or(ready.get(place % ready.len().max(1)))
                .copied()
        };
        SampleDay { stand_ins: (0..relievers.len()).map(stand_in).collect(), ready }
    };
    (0..SAMPLE_DAYS).map(day).collect()
}

/// The chance that each man pitches on a day that he is ready, when he takes the place of one who is in its sample.
fn expected_paces(
    relievers: &[Reliever],
    days: &[SampleDay],
    calls: [f32; Spot::COUNT],
) -> Vec<f32> {
    let all_calls: f32 = calls.iter().sum();
    let (whole, part) = (calls.map(|calls| calls as u32), calls.map(f32::fract));
    let mut paces = vec![0.0; relievers.len()];
    for SampleDay { ready, stand_ins } in days {
        let totals: [f32; Spot::COUNT] = std::array::from_fn(|spot| {
            ready.iter().map(|&place| relievers[place].weights[spot]).sum()
        });
        // By a typical call, half of the game's other relievers have been used.
        let left = (1.0 - (all_calls - 1.0).max(0.0) / 2.0 / ready.len().max(1) as f32).max(0.5);
        for (place, (reliever, pace)) in relievers.iter().zip(&mut paces).enumerate() {
            let gone =
                stand_ins[place].map_or([0.0; Spot::COUNT], |other| relievers[other].weights);
            let passed_over = |spot: usize| {
                let (own, gone) = (reliever.weights[spot], gone[spot]);
                let share = own / (own + left * (totals[spot] - gone).max(0.0)).max(1e-30);
                // The chance of missing `calls` draws, on the line between whole numbers of them.
                (0..whole[spot]).fold(1.0, |missed, _| missed * (1.0 - share))
                    * (1.0 - part[spot] * share)
            };
            *pace += (1.0 - (0..Spot::COUNT).map(passed_over).product::<f32>()) / days.len() as f32;
        }
    }
    paces
}

/// The games for which he is active, rested and not about to start.
fn games_ready(
    player: &Player,
    time: &PlayingTime,
    personnel: &Personnel,
    model: &ManagerModel,
) -> f64 {
    let (bullpen, active) = (&model.bullpen, time.games_active());
    if personnel.customs.two_way_players {
        // Amateurs have days off between their games.
        return (active - time.pitching_starts).max(bullpen.least_ready.0 * active);
    } else if !player.is_a_pitcher() {
        let on_the_bench = (active - time.all_starts()).max(0.0);
        return on_the_bench
            * if player.role == Some(Role::MopUp) { bullpen.hopeless_share.0 } else { 1.0 };
    }
    let pace = (time.relief_games / active.max(1.0)).min(1.0);
    let long_outings = bullpen.games_off_per_batter.0
        * (player[Rating::ReliefLength] - bullpen.no_rest_up_to.0).max(0.0);
    let tired = time.relief_games
        * (long_outings + bullpen.back_to_back_share.0 * pace * (1.0 - long_outings).max(0.0));
    let days_saved = 2.0 * f64::from(personnel.is_short_rest_usual);
    let lost_to_a_start =
        (bullpen.days_lost_to_a_start.0 - days_saved) / model.rotation.days_per_game.0;
    (active - tired - lost_to_a_start * time.pitching_starts).max(bullpen.least_ready.0 * active)
}
