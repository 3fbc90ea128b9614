//! A calendar, with both teams' plans for each of its games.

use rayon::prelude::*;

use crate::baseball::{BySide, Side};
use crate::dice::{Purpose, StreamKey};
use crate::league::{Calendar, League, TeamIndex};
use crate::manager::{Club, ClubSeason, GameDays, GamePlan};

/// A calendar, and both teams' plans for each game still to be played.
#[derive(Clone, Debug)]
pub struct SeasonPlan {
    pub calendar: Calendar,
    /// In an order that keeps a series together.
    pub games: Vec<PlannedGame>,
}

#[derive(Clone, Debug)]
pub struct PlannedGame {
    /// In the calendar.
    pub place: usize,
    pub day: u16,
    pub teams: BySide<TeamIndex>,
    pub plans: BySide<GamePlan>,
}

impl SeasonPlan {
    /// Games that have a score are planned too, so that the rest of the season follows on from them.
    pub fn new(
        league: &League,
        clubs: &[Club],
        calendar: Calendar,
        stream_key: StreamKey,
    ) -> SeasonPlan {
        // By team, its fixtures and its side in them. By fixture, which of each team's own games it is.
        let (mut own_games, mut numbers) = (vec![Vec::new(); clubs.len()], Vec::new());
        for (place, fixture) in calendar.fixtures.iter().enumerate() {
            numbers.push(BySide::new(|side| own_games[fixture.teams[side].get()].len()));
            Side::BOTH
                .into_iter()
                .for_each(|side| own_games[fixture.teams[side].get()].push((place, side)));
        }
        let season = |(team, games): (usize, &Vec<(usize, Side)>)| {
            let (index, fixtures) = (TeamIndex(team as u8), &calendar.fixtures);
            let games = games.iter().map(|&(place, side)| {
                (
                    league.has_designated_hitter(fixtures[place].teams[Side::Home]),
                    fixtures[place].lineups[side],
                )
            });
            let (days, stream_key) = (
                GameDays::in_calendar(&calendar, index),
                stream_key.at(Purpose::Plan, team as u64),
            );
            let season =
                ClubSeason::new(league.team(index), &clubs[team], &days, games, stream_key);
            let starts = season.starts();
            (season, starts)
        };
        let seasons: Vec<_> = own_games.par_iter().enumerate().map(season).collect();
        let opposing_hand = |&(place, side): &(usize, Side)| {
            let other = calendar.fixtures[place].teams[side.other()];
            let start = seasons[other.get()].1[numbers[place][side.other()]];
            league.team(other).player(start.pitcher).throws
        };
        let plans: Vec<_> = (seasons.par_iter().zip(&own_games))
            .map(|((season, starts), games)| {
                season.plans(starts, &games.iter().map(opposing_hand).collect::<Vec<_>>())
            })
            .collect();
        let unplayed =
            calendar.fixtures.iter().enumerate().filter(|(_, fixture)| fixture.score.is_none());
        let games = unplayed.map(|(place, fixture)| PlannedGame {
            place,
            day: fixture.day,
            teams: fixture.teams,
            plans: BySide::new(|side| plans[fixture.teams[side].get()][numbers[place][side]]),
        });
        let games = series_by_series(games, clubs.len());
        SeasonPlan { calendar, games }
    }
}

/// Moves each game up behind the one before it between the same teams, if neither plays in between.
///
/// Every team still plays its own games in order, so no result changes, but both rosters stay in the cache.
fn series_by_series(games: impl Iterator<Item = PlannedGame>, teams: usize) -> Vec<PlannedGame> {
    let (mut series, mut latest) = (Vec::<Vec<PlannedGame>>::new(), vec![None; teams]);
    for game in games {
        let [away, home] = game.teams.0.map(TeamIndex::get);
        let current = latest[away].filter(|_| latest[away] == latest[home]).unwrap_or_else(|| {
            series.push(Vec::new());
            series.len() - 1
        });
        series[current].push(game);
        (latest[away], latest[home]) = (Some(current), Some(current));
    }
    series.into_iter().flatten().collect()
}
