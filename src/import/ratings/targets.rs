//! The line that each player should reproduce: his real one, with small samples regressed.
//!
//! rate = (his count + k x his peers' rate) / (his plate appearances + k)
//!
//! Each team's rates are then scaled back to its real total. `data/import.toml` has k for each count.

use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason};
use crate::input::Spelled;
use crate::league::{Count, Counts};
use crate::rules::Era;

#[derive(Clone, Debug)]
pub struct Target {
    /// Per plate appearance, or per batter faced for a pitching count.
    pub rates: Counts,
    /// Batters faced in a start, and in relief.
    pub start_length: f64,
    pub relief_length: f64,
    /// Per start.
    pub complete_games: f64,
}

/// By team and player. `strength` multiplies every k.
pub fn regress(season: &RealSeason, strength: f64) -> Vec<Vec<Target>> {
    let lengths = usual_lengths(season);
    let league = season.total();
    let complete = league.get(Count::CompleteGames) / league.get(Count::PitchingStarts).max(1.0);
    let target = |player: &RealPlayer| {
        let (start_length, relief_length) =
            split_work(player, lengths, Era::of(season.settings.year));
        let complete_games = (player.get(Count::CompleteGames) + complete)
            / (player.get(Count::PitchingStarts) + 1.0);
        Target { rates: Counts::default(), start_length, relief_length, complete_games }
    };
    let mut targets: Vec<Vec<_>> =
        season.teams.iter().map(|team| team.players.iter().map(target).collect()).collect();
    let games = f64::from(season.settings.schedule.games);
    let turns = |player: &RealPlayer| player.counts.plate_appearances();
    let faced = |player: &RealPlayer| player.get(Count::BattersFaced);
    // Those who seldom play are worse than the league, and pitchers hit worse still.
    let by_time = |trials: f64| {
        MODEL.regression.playing_time_groups.iter().filter(|&share| trials > share * games).count()
    };
    for (&Spelled(count), &prior) in &MODEL.regression.batting {
        let peers = |player: &RealPlayer| {
            if player.is_mainly_a_pitcher() { 3 } else { by_time(turns(player)) }
        };
        regress_count(season, &mut targets, count, strength * prior, turns, peers);
    }
    for (&Spelled(count), &prior) in &MODEL.regression.pitching {
        let peers = |player: &RealPlayer| {
            if player.is_mainly_a_pitcher() { by_time(faced(player)) } else { 3 }
        };
        regress_count(season, &mut targets, count, strength * prior, faced, peers);
    }
    // Where no pitcher batted there are no peers to learn from.
    let weak = &MODEL.pitchers_batting;
    if season.players().filter(|player| player.is_mainly_a_pitcher()).map(turns).sum::<f64>()
        < weak.least_league_turns
    {
        for (_, target) in
            season.players().zip(targets.iter_mut().flatten()).filter(|(player, _)| {
                player.is_mainly_a_pitcher() && turns(player) < weak.least_own_turns
            })
        {
            weak.rates.iter().for_each(|(count, &rate)| target.rates[count.0] = Some(rate));
        }
    }
    targets
}

/// Mixes each player's rate with his peers', then scales each team's back to its real total.
fn regress_count(
    season: &RealSeason,
    targets: &mut [Vec<Target>],
    count: Count,
    prior: f64,
    trials: impl Fn(&RealPlayer) -> f64,
    peers: impl Fn(&RealPlayer) -> usize,
) {
    let league = season.players().map(|player| player.get(count)).sum::<f64>()
        / season.players().map(&trials).sum::<f64>().max(1.0);
    let model = &MODEL.regression;
    let mut groups = [(model.group_turns * league, model.group_turns); 4];
    for player in season.players() {
        let group = &mut groups[peers(player)];
        *group = (group.0 + player.get(count), group.1 + trials(player));
    }
    let regressed = |player: &RealPlayer| {
        let (sum, total) = groups[peers(player)];
        (player.get(count) + prior * sum / total) / (trials(player) + prior)
    };
    for (team, targets) in season.teams.iter().zip(targets) {
        let expected: f64 =
            team.players.iter().map(|player| regressed(player) * trials(player)).sum();
        let real: f64 = team.players.iter().map(|player| player.get(count)).sum();
        // A team with few trials is a small sample itself.
        let scale = (real + model.team_events) / (expected + model.team_events);
        team.players.iter().zip(targets).for_each(|(player, target)| {
            target.rates[count] = Some((regressed(player) * scale).min(0.9))
        });
    }
}

fn starts_and_relief(player: &RealPlayer) -> (f64, f64) {
    let starts = player.get(Count::PitchingStarts);
    (starts, (player.get(Count::GamesPitched) - starts).max(0.0))
}

/// For a man who has both jobs, how far his starts and his relief are from a reliever's length toward a starter's.
fn toward_a_start(player: &RealPlayer, era: Era) -> (f64, f64) {
    let ((starts, relief), model) = (starts_and_relief(player), &MODEL.outings);
    if starts * relief == 0.0 {
        return (1.0, 0.0);
    }
    let (share, [shorter, longer]) = (
        starts / (starts + relief),
        [model.relievers_start_shorter, model.starters_relief_longer]
            .map(|by| by.part(era, |&by| by)),
    );
    (
        1.0 - shorter * libm::pow(1.0 - share, model.shorter_power),
        longer * libm::pow(share, model.longer_power),
    )
}

/// The league's batters faced per start and per relief outing, by least squares.
pub fn usual_lengths(season: &RealSeason) -> (f64, f64) {
    // A few imaginary ordinary outings keep the answer defined for any league.
    let (model, few) = (&MODEL.outings, MODEL.outings.ordinary_outings);
    // Weighted sums of the products of starts (s), relief outings (r) and batters faced (f).
    let (mut ss, mut sr, mut rr, mut sf, mut rf) =
        (few, 0.0, few, few * model.ordinary_start, few * model.ordinary_relief);
    for player in season.players().filter(|player| player.pitched()) {
        let ((starts, relief), faced) =
            (starts_and_relief(player), player.get(Count::BattersFaced));
        let (of_starts, of_relief) = toward_a_start(player, Era::of(season.settings.year));
        let as_starts = starts * of_starts + relief * of_relief;
        let (starts, relief) = (as_starts, starts + relief - as_starts);
        let weight = 1.0 / (starts + relief);
        (ss, sr, rr) = (
            ss + weight * starts * starts,
            sr + weight * starts * relief,
            rr + weight * relief * relief,
        );
        (sf, rf) = (sf + weight * starts * faced, rf + weight * relief * faced);
    }
    let determinant = ss * rr - sr * sr;
    (
        model.usual_start.clamp((sf * rr - rf * sr) / determinant),
        model.usual_relief.clamp((rf * ss - sf * sr) / determinant),
    )
}

/// Divides a pitcher's batters between his starts and his relief, staying as near the usual as he can.
fn split_work(player: &RealPlayer, (start, relief): (f64, f64), era: Era) -> (f64, f64) {
    let (of_starts, of_relief) = toward_a_start(player, era);
    let [start, relief] = [of_starts, of_relief].map(|part| relief + part * (start - relief));
    let (starts, outings) = starts_and_relief(player);
    let surplus = player.get(Count::BattersFaced) - start * starts - relief * outings;
    let model = &MODEL.outings;
    let spreads = (model.start_variance, model.relief_variance * relief * relief);
    let total = starts * starts * spreads.0 + outings * outings * spreads.1 + 1.0;
    (
        model.own_start.clamp(start + surplus * starts * spreads.0 / total),
        model.own_relief.clamp(relief + surplus * outings * spreads.1 / total),
    )
}
