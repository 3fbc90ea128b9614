//! How often each batter is to start at each position, while the active roster stays the same.
//!
//! Three things are asked for in turn until all hold: each man gets his season's starts, each position has
//! one starter a game, and nobody has more than one start a game.

use wide::f32x4;

use super::club_season::ClubSeason;
use crate::baseball::{ByRole, LineupRole, PlayerIndex, PlayerSet};

const ROUNDS: usize = 16;
/// How often a man starts at a position that is not his, so that one that nobody lists is still shared out.
const ELSEWHERE: f32 = 1e-4;

/// Starts for each game in each role, and zeros to fill out three vectors.
pub type StartRates = [f32x4; 3];

fn in_vectors(ByRole(roles): ByRole<f32>) -> StartRates {
    bytemuck::cast(std::array::from_fn::<_, 12, _>(|role| roles.get(role).copied().unwrap_or(0.0)))
}

pub fn by_role(rates: &StartRates) -> ByRole<f32> {
    ByRole(std::array::from_fn(|role| bytemuck::cast_slice(rates)[role]))
}

/// In an order that is the same on every machine.
#[inline]
fn total(rates: &StartRates) -> f32 {
    let [a, b, c, d] = (rates[0] + rates[1] + rates[2]).to_array();
    (a + c) + (b + d)
}

/// The games that have the same batters, and a DH in all or none.
pub struct Period {
    batters: PlayerSet,
    pub designated_hitter: bool,
    games: f32,
    pub start_rates: Vec<(PlayerIndex, StartRates)>,
}

/// The periods, and which of them each game is in. `batters` has those who may start each game.
pub fn periods(
    season: &ClubSeason<'_>,
    batters: impl Iterator<Item = PlayerSet>,
) -> (Vec<Period>, Vec<usize>) {
    let (mut periods, times) = (Vec::<Period>::new(), &season.club.personnel.playing_time);
    let first_rates = |player: PlayerIndex, is_here: bool| {
        let share = if is_here { 1.0 } else { season.club.model.lineup.pace_outside_his_dates.0 };
        let time = &times[player.get()];
        (
            player,
            in_vectors(
                time.starts.map(|starts| {
                    (share * starts / time.games_active().max(1.0)) as f32 + ELSEWHERE
                }),
            ),
        )
    };
    let period_of = |(game, batters): (&super::club_season::ClubGame, PlayerSet)| {
        let designated_hitter = game.designated_hitter;
        let known = periods.iter().rposition(|period| {
            (period.batters, period.designated_hitter) == (batters, designated_hitter)
        });
        let place = known.unwrap_or_else(|| {
            periods.push(Period {
                batters,
                designated_hitter,
                games: 0.0,
                start_rates: batters
                    .players()
                    .map(|player| first_rates(player, game.availability.here.has(player)))
                    .collect(),
            });
            periods.len() - 1
        });
        periods[place].games += 1.0;
        place
    };
    let games = season.games.iter().zip(batters).map(period_of).collect();
    let wanted: Vec<_> = season
        .team
        .roster()
        .map(|(player, _)| (times[player.get()].all_starts() * season.scale(player)) as f32)
        .collect();
    let mut scales = vec![1.0; wanted.len()];
    for _ in 0..ROUNDS {
        let mut starts = vec![0.0; wanted.len()];
        for period in &mut periods {
            period.balance(&scales);
            period
                .start_rates
                .iter()
                .for_each(|(player, rates)| starts[player.get()] += period.games * total(rates));
        }
        let scale = |(wanted, starts): (&f32, f32)| (wanted + 0.01) / (starts + 0.01);
        scales = wanted.iter().zip(starts).map(scale).collect();
    }
    (periods, games)
}

impl Period {
    fn balance(&mut self, by_player: &[f32]) {
        let mut totals = StartRates::default();
        for (player, rates) in &mut self.start_rates {
            *rates = rates.map(|rate| rate * by_player[player.get()]);
            totals = std::array::from_fn(|part| totals[part] + rates[part]);
        }
        let starts = in_vectors(ByRole::new(|role| {
            f32::from(role != LineupRole::DH || self.designated_hitter)
        }));
        let by_role: StartRates =
            std::array::from_fn(|part| starts[part] / totals[part].max(1e-20.into()));
        for (_, rates) in &mut self.start_rates {
            let shares: StartRates = std::array::from_fn(|part| rates[part] * by_role[part]);
            let scale = 1.0 / total(&shares).max(1.0);
            *rates = shares.map(|share| share * scale);
        }
    }
}
