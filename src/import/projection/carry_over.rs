//! What a club's own last year adds to its players' projections.
//!
//! Ratings miss some of what lasts in a club, such as its coaching, its depth and much of its fielding. With runs
//! as logarithms against the league's, and parks taken out:
//!
//! factor = exp(a x last year's runs + b x the runs that its players are projected for)

use super::clubs::{Club, park_factor};
use super::model::Powers;
use crate::baseball::ByWork;
use crate::import::real_season::RealSeason;
use crate::league::{Count, League};
use crate::run::SeasonReport;

/// A club's league, and its runs and runs allowed for each game in a neutral park.
type Scoring<'a> = (&'a str, [f64; 2]);

/// `report` is of the league as its players are projected.
pub fn set_runs_factors(
    league: &mut League,
    clubs: &[Club<'_>],
    seasons: &[RealSeason],
    report: &SeasonReport,
    model: &Powers,
) {
    let neutral = |runs: [f64; 2], games: f64, park: f64| {
        runs.map(|runs| runs / games.max(1.0) / f64::midpoint(1.0, park / 100.0))
    };
    let last_year = clubs.iter().map(|club| {
        let team = club.last_year?;
        let runs = [team.counts[Count::Runs]?, team.counts[Count::RunsAllowed]?];
        let park = park_factor(seasons, seasons[0].settings.year, &team.id);
        Some((team.league.as_str(), neutral(runs, team.counts.get(Count::TeamGames), park)))
    });
    let projected = clubs.iter().zip(&report.teams).map(|(club, played)| {
        let finishes = &played.finishes;
        let runs = [finishes.runs, finishes.runs_allowed].map(|runs| runs as f64);
        Some((
            club.team.league.as_str(),
            neutral(runs, (finishes.wins() + finishes.losses) as f64, club.team.park_factor),
        ))
    });
    let (last_year, projected) =
        (against_the_league(last_year.collect()), against_the_league(projected.collect()));
    for ((team, last_year), projected) in league.teams.iter_mut().zip(last_year).zip(projected) {
        if let Some((last_year, projected)) = last_year.zip(projected) {
            let factor = |side: usize| {
                libm::exp(model.last_year * last_year[side] + model.projected * projected[side])
            };
            team.runs_factors = ByWork([0, 1].map(|side| factor(side).clamp(0.5, 2.0)));
        }
    }
}

fn against_the_league(clubs: Vec<Option<Scoring<'_>>>) -> Vec<Option<[f64; 2]>> {
    let logarithms = |&(league, runs): &Scoring<'_>| {
        let rivals = || clubs.iter().flatten().filter(|other| other.0 == league);
        let mean = rivals().flat_map(|other| other.1).sum::<f64>() / (2 * rivals().count()) as f64;
        runs.iter().all(|&runs| runs > 0.0).then(|| runs.map(|runs| libm::log(runs / mean)))
    };
    clubs.iter().map(|club| club.as_ref().and_then(logarithms)).collect()
}
