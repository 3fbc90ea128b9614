//! SD, LD, T-1, SUP, AAR and SLO, by rank within the league.

use super::targets::Target;
use crate::baseball::{Defence, Position, Speed};
use crate::import::model::MODEL;
use crate::import::real_season::{RealFielding, RealPlayer, RealSeason};
use crate::league::{Count, League, Player};

/// A player, his weight in playing time, and his score.
type Ranked<'a> = (&'a mut Player, f64, f64);

pub fn assign(league: &mut League, season: &RealSeason, targets: &[Vec<Target>]) {
    let (total, model) = (season.total(), &MODEL.chart_ratings);
    let per_turn = |count| (total.get(count) + 1.0) / total.plate_appearances();
    let mut runners = Vec::new();
    for ((player, real), target) in
        players(league).zip(season.players()).zip(targets.iter().flatten())
    {
        let relative = |count| (target.rates.get(count) / per_turn(count)).sqrt();
        let score = model.speed_per_steals * relative(Count::Steals)
            + model.speed_per_triples * relative(Count::Triples)
            + model.speed_per_double_plays * relative(Count::GroundedIntoDoublePlays);
        if real.is_mainly_a_pitcher() {
            player.speed = Speed::Slow;
        } else {
            runners.push((player, real.counts.plate_appearances(), score));
        }
    }
    rank(runners, |player, place| {
        player.speed = match place {
            _ if place < model.slow_below => Speed::Slow,
            _ if place < model.above_average_from => Speed::Average,
            _ if place < model.superior_runner_from => Speed::AboveAverage,
            _ => Speed::Superior,
        }
    });
    // The others' grades follow their `fielding_runs`.
    for at in [Position::Pitcher, Position::Catcher] {
        let plays = |work: &RealFielding| match at {
            Position::Catcher if work.steals_allowed > 0.0 => {
                model.catchers_plays * work.games * work.caught_stealing
                    / (work.steals_allowed + work.caught_stealing)
            }
            _ => work.assists,
        };
        rank(fielders(league, season, at, plays), |player, place| {
            player.defence = match place {
                _ if place < model.limited_below => Defence::Limited,
                _ if place < model.superior_fielder_from => Defence::Average,
                _ => Defence::Superior,
            }
        });
    }
    players(league).for_each(|player| player.set_fielding_runs(player.fielding_runs));
    for at in Position::OUTFIELD {
        rank(fielders(league, season, at, |work| work.assists), |player, place| {
            player.top_arm = place >= model.top_arm_from
        });
    }
}

fn players(league: &mut League) -> impl Iterator<Item = &mut Player> {
    league.teams.iter_mut().flat_map(|team| &mut team.players)
}

/// Those whose main position it is, scored by their plays above what their staff's balls in play
/// would give an average man. Some games of average play are mixed in.
fn fielders<'a>(
    league: &'a mut League,
    season: &RealSeason,
    at: Position,
    plays: impl Fn(&RealFielding) -> f64,
) -> Vec<Ranked<'a>> {
    let in_play = (season.teams.iter())
        .flat_map(|team| std::iter::repeat_n(team.share_of_outs_in_play(), team.players.len()));
    let work: Vec<_> = season
        .players()
        .zip(in_play)
        .map(|(real, in_play)| (real, real.fielding[at], in_play))
        .collect();
    let rate = work.iter().map(|(_, work, _)| plays(work)).sum::<f64>()
        / work.iter().map(|(_, work, in_play)| work.games * in_play).sum::<f64>();
    let is_main = |real: &RealPlayer| {
        Position::ALL
            .into_iter()
            .max_by(|&a, &b| real.fielding[a].games.total_cmp(&real.fielding[b].games))
            == Some(at)
    };
    let scored = players(league)
        .zip(work)
        .filter(|(_, (real, work, _))| rate > 0.0 && work.games > 0.0 && is_main(real));
    scored
        .map(|(player, (_, work, in_play))| {
            (
                player,
                work.games,
                (plays(&work) - rate * work.games * in_play)
                    / (work.games + MODEL.regression.games_in_the_field),
            )
        })
        .collect()
}

/// Tells each player his place, from 0 to 1, in the playing time of all. Those who tie share one.
fn rank(mut players: Vec<Ranked<'_>>, assign: impl Fn(&mut Player, f64)) {
    players.sort_by(|a, b| a.2.total_cmp(&b.2));
    let (total, mut below) = (players.iter().map(|player| player.1).sum::<f64>().max(1e-9), 0.0);
    for tied in players.chunk_by_mut(|a, b| (a.2 - b.2).abs() < 1e-9) {
        let weight: f64 = tied.iter().map(|player| player.1).sum();
        tied.iter_mut().for_each(|player| assign(player.0, (below + weight / 2.0) / total));
        below += weight;
    }
}
