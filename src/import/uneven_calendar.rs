//! A calendar for a season whose records cover far more games of some clubs than of others, as the Negro Leagues' do.

use super::model::MODEL;
use super::real_calendar::FILE;
use super::real_season::{RealSeason, RealTeam};
use crate::baseball::BySide;
use crate::league::{Calendar, Count, Fixture, League, Settings, TeamIndex};

/// The full games that its players' figures come to.
pub fn games_on_record(team: &RealTeam) -> f64 {
    (team.total().get(Count::Outs) / MODEL.uneven_seasons.outs_a_game)
        .round()
        .clamp(1.0, Settings::MOST_GAMES.into())
}

/// Makes the season as long as its busiest club's, if it is such a season.
pub fn set_the_length(season: &mut RealSeason) {
    let games = || season.teams.iter().map(games_on_record);
    let (fewest, most) = (games().fold(f64::MAX, f64::min), games().fold(0.0, f64::max));
    if fewest < MODEL.uneven_seasons.fewest_games * most {
        let shape = &mut season.settings.schedule;
        (shape.games, shape.interleague_games, shape.doubleheaders) = (most as u16, 0, 0);
        shape.leagues.clear();
        season.is_uneven = true;
        season.notes.push(format!(
            "the figures cover from {fewest} to {most} games of a club, so each plays as many as it has, on a made-up calendar"
        ));
    }
}

pub fn add(league: &mut League, season: &RealSeason) {
    let mut left: Vec<_> = season.teams.iter().map(games_on_record).collect();
    let (clubs, mut meetings) = (0..left.len(), vec![vec![0_u16; left.len()]; left.len()]);
    // The club with the most games left meets the one that it has seen least, for the games that that one has left.
    while let Some(first) = clubs.clone().max_by(|&a, &b| left[a].total_cmp(&left[b])) {
        let claim = |other: usize| {
            let is_a_rival = season.teams[other].league == season.teams[first].league;
            let weight = if is_a_rival { MODEL.uneven_seasons.own_league_weight } else { 1.0 };
            weight * left[other] / f64::from(1 + meetings[first.min(other)][first.max(other)])
        };
        let others = clubs.clone().filter(|&other| other != first && left[other] >= 1.0);
        let Some(other) = others.max_by(|&a, &b| claim(a).total_cmp(&claim(b))) else { break };
        meetings[first.min(other)][first.max(other)] += 1;
        [first, other].into_iter().for_each(|club| left[club] -= 1.0);
    }
    // Each pair's games are spread over the season, from a start of its own, and in each park by turns.
    let mut games = Vec::new();
    for (pair, (a, b)) in (0..).zip(clubs.clone().flat_map(|a| clubs.clone().map(move |b| (a, b))))
    {
        for game in 0..meetings[a][b] {
            let when =
                (f64::from(game) + (f64::from(pair) * 0.618).fract()) / f64::from(meetings[a][b]);
            games.push((when, if (usize::from(game) + a + b) % 2 == 0 { [a, b] } else { [b, a] }));
        }
    }
    games.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((opening_day, days), mut free_from) = (league.season_dates(), vec![0; left.len()]);
    let fixture = |(when, teams): (f64, [usize; 2])| {
        let day =
            ((when * f64::from(days)) as u16).max(free_from[teams[0]]).max(free_from[teams[1]]);
        teams.into_iter().for_each(|club| free_from[club] = day + 1);
        Fixture::new(day, BySide(teams.map(|club| TeamIndex(club as u8))))
    };
    let mut fixtures: Vec<_> = games.into_iter().map(fixture).collect();
    fixtures.sort_by_key(|game| game.day);
    league.calendar = Some(Calendar::new(opening_day, fixtures));
    league.settings.schedule.calendar = FILE.to_owned();
}
