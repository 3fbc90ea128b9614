//! Each fielder's runs saved, estimated from what the tables have.
//!
//! A club's figure comes from its hits allowed on balls in play, and is shared out by position. A man's putouts or assists then
//! move runs between him and the others of his infield or outfield. That takes out what his pitchers' strikeouts and ground balls do.

use crate::baseball::{ByPosition, Position};
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Count, Counts, FieldingRuns};

const INFIELD: [Position; 4] =
    [Position::FirstBase, Position::SecondBase, Position::ThirdBase, Position::Shortstop];

pub fn estimate(season: &mut RealSeason) {
    let (model, teams) = (&MODEL.fielding, season.teams.clone());
    for team in &mut season.teams {
        let rivals: Vec<_> = teams.iter().filter(|other| other.league == team.league).collect();
        let (saved, games) =
            (club_runs(team, &rivals), total(&[team], |player, at| player.fielding[at].games));
        let (all_games, all_plays) =
            (total(&rivals, |player, at| player.fielding[at].games), total(&rivals, plays));
        let usual = |player: &RealPlayer, at| {
            player.fielding[at].games * all_plays[at] / all_games[at].max(1e-9)
        };
        let (made, expected) = (total(&[team], plays), total(&[team], usual));
        for unit in [&INFIELD[..], &Position::OUTFIELD] {
            let sum = |figures: ByPosition<f64>| unit.iter().map(|&at| figures[at]).sum::<f64>();
            let chances = sum(made) / sum(expected).max(1e-9);
            for player in &mut team.players {
                let extra = ByPosition::new(|at| plays(player, at) - chances * usual(player, at));
                let own_games = ByPosition::new(|at| player.fielding[at].games);
                for &at in unit.iter().filter(|&&at| own_games[at] > 0.0) {
                    // The database pools a man's putouts in the three fields.
                    let extra = if at.is_outfield() {
                        sum(extra) * own_games[at] / sum(own_games)
                    } else {
                        extra[at]
                    };
                    let of_the_club = saved * model.shares[at as usize] * own_games[at] / games[at];
                    player.fielding[at].runs =
                        Some(of_the_club + extra * model.runs_an_extra_play[at as usize]);
                }
            }
        }
    }
}

/// His runs for a full season, from those of so many games. `is_for_the_future` trusts them less.
pub fn for_a_season(runs: f64, games: f64, is_for_the_future: bool) -> f64 {
    let model = &MODEL.fielding;
    let mixed_in =
        if is_for_the_future { model.games_for_the_future } else { model.games_for_a_replay };
    model.limits.clamp(FieldingRuns::GAMES * runs / (games + mixed_in)).round()
}

fn plays(player: &RealPlayer, at: Position) -> f64 {
    if at.is_outfield() { player.fielding[at].putouts } else { player.fielding[at].assists }
}

fn total(teams: &[&RealTeam], figure: impl Fn(&RealPlayer, Position) -> f64) -> ByPosition<f64> {
    ByPosition::new(|at| {
        teams.iter().flat_map(|team| &team.players).map(|player| figure(player, at)).sum()
    })
}

fn club_runs(team: &RealTeam, rivals: &[&RealTeam]) -> f64 {
    let in_play = |line: Counts| {
        let others = [
            Count::StrikeoutsThrown,
            Count::WalksAllowed,
            Count::HitBatters,
            Count::HomeRunsAllowed,
        ];
        let balls =
            line.get(Count::BattersFaced) - others.map(|count| line.get(count)).iter().sum::<f64>();
        (line.get(Count::HitsAllowed) - line.get(Count::HomeRunsAllowed), balls.max(1.0))
    };
    let league = in_play(Counts::sum(&rivals.iter().map(|team| team.total()).collect::<Vec<_>>()));
    let ((hits, balls), model) = (in_play(team.total()), &MODEL.fielding);
    let park =
        f64::midpoint(1.0, libm::pow(team.park_factor.unwrap_or(100.0) / 100.0, model.park_power));
    (balls * park * league.0 / league.1 - hits) * model.runs_a_hit_saved * balls
        / (balls + model.balls_in_play)
}
