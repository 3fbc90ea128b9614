//! A pitcher's ground balls, estimated from his home runs, his own assists and the double plays behind him.

use crate::baseball::Position;
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason};
use crate::league::{Count, League, Rating};

/// Each sign's count and its trials.
fn signs(player: &RealPlayer) -> [[f64; 2]; 3] {
    let get = |count| player.get(count);
    let passes = get(Count::WalksAllowed) + get(Count::HitBatters);
    let balls = (get(Count::BattersFaced) - get(Count::StrikeoutsThrown) - passes).max(0.0);
    let runners = (get(Count::HitsAllowed) - get(Count::HomeRunsAllowed) + passes).max(0.0);
    let on_the_mound = player.fielding[Position::Pitcher];
    [
        [get(Count::HomeRunsAllowed), balls],
        [on_the_mound.assists, balls * f64::from(on_the_mound.games > 0.0)],
        [
            get(Count::DoublePlaysInduced),
            runners * f64::from(player.counts[Count::DoublePlaysInduced].is_some()),
        ],
    ]
}

pub fn estimate(league: &mut League, season: &RealSeason) {
    let (model, average) = (&MODEL.ground_balls, league.settings.averages.ground_balls.0);
    let total = |sign: usize, part: usize| {
        season.players().map(|player| signs(player)[sign][part]).sum::<f64>()
    };
    let usual = [0, 1, 2].map(|sign| total(sign, 0) / total(sign, 1).max(1e-9));
    for (player, real) in
        league.teams.iter_mut().flat_map(|team| &mut team.players).zip(season.players())
    {
        let known: Vec<_> = signs(real)
            .into_iter()
            .zip(usual)
            .take_while(|([_, trials], usual)| trials * usual > 0.0)
            .collect();
        let powers = known.len().checked_sub(1).map_or(&[][..], |last| &model.powers[last]);
        let factors = known.iter().zip(powers).map(|(([count, trials], usual), &power)| {
            libm::pow((count + model.events) / (trials * usual + model.events), power)
        });
        player[Rating::GroundBalls] = model.limits.clamp(average * factors.product::<f64>());
    }
}
