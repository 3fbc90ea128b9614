//! A calendar, with both teams' plans for each of its games.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use crate::baseball::{BySide, Hand, PlayerIndex, Purpose, Side, StreamKey};
use crate::league::{Calendar, League, TeamIndex};
use crate::manager::{Club, ClubSeason, GamePlan, Start};
use crate::personnel::GameDays;

/// A calendar, and both teams' plans for each game still to be played.
#[derive(Clone, Debug)]
pub struct SeasonPlan {
    pub calendar: Calendar,
    /// In an order that keeps a series together.
    pub games: Vec<PlannedGame>,
    /// By team.
    pub clubs: Vec<Arc<ClubPlans>>,
    /// In the season's last week.
    pub last_starts: LastStarts,
}

/// The day of each pitcher's latest start.
pub type LastStarts = BTreeMap<(TeamIndex, PlayerIndex), u16>;

/// For each of one club's games.
#[derive(Debug)]
pub struct ClubPlans {
    starts: Vec<Start>,
    /// The opposing starter's.
    pub hands: Vec<Hand>,
    pub plans: Vec<GamePlan>,
}

#[derive(Clone, Debug)]
pub struct PlannedGame {
    /// In the calendar.
    pub place: usize,
    pub day: u16,
    pub in_a_doubleheader: bool,
    pub teams: BySide<TeamIndex>,
    pub plans: BySide<GamePlan>,
}

impl SeasonPlan {
    /// Games that have a score are planned too, so that the rest of the season follows on from them.
    ///
    /// `earlier` only saves work. It is a plan from the same calendar and key, and by team whether the club has changed.
    pub fn new(
        league: &League,
        clubs: &[Arc<Club>],
        calendar: Calendar,
        stream_key: StreamKey,
        earlier: Option<(&SeasonPlan, &[bool])>,
    ) -> SeasonPlan {
        // By team, its fixtures and its side in them. By fixture, which of each team's own games it is.
        let (mut own_games, mut numbers) = (vec![Vec::new(); clubs.len()], Vec::new());
        for (place, fixture) in calendar.fixtures.iter().enumerate() {
            numbers.push(BySide::new(|side| own_games[fixture.teams[side].get()].len()));
            Side::BOTH
                .into_iter()
                .for_each(|side| own_games[fixture.teams[side].get()].push((place, side)));
        }
        let unchanged = |team: usize| {
            earlier.filter(|(_, changed)| !changed[team]).map(|(plan, _)| &plan.clubs[team])
        };
        let season = |team: usize| {
            let (index, fixtures) = (TeamIndex(team as u8), &calendar.fixtures);
            let games = own_games[team].iter().map(|&(place, side)| {
                (
                    league.has_designated_hitter(fixtures[place].teams[Side::Home]),
                    fixtures[place].lineups[side],
                )
            });
            let days = GameDays::in_calendar(&calendar, index);
            ClubSeason::new(
                league.team(index),
                &clubs[team],
                &days,
                games,
                stream_key.at(Purpose::Plan, team as u64),
            )
        };
        let with_starts = |team: usize| match unchanged(team) {
            Some(club) => (None, club.starts.clone()),
            None => {
                let season = season(team);
                let starts = season.starts();
                (Some(season), starts)
            }
        };
        let seasons: Vec<_> = (0..clubs.len()).into_par_iter().map(with_starts).collect();
        let opposing_hand = |&(place, side): &(usize, Side)| {
            let other = calendar.fixtures[place].teams[side.other()];
            let start = seasons[other.get()].1[numbers[place][side.other()]];
            league.team(other).player(start.pitcher).throws
        };
        let plans = |(team, (known, starts)): (usize, &(Option<ClubSeason<'_>>, Vec<Start>))| {
            let hands: Vec<_> = own_games[team].iter().map(opposing_hand).collect();
            if let Some(club) = unchanged(team).filter(|club| club.hands == hands) {
                return Arc::clone(club);
            }
            let plans = known.as_ref().map_or_else(
                || season(team).plans(starts, &hands),
                |known| known.plans(starts, &hands),
            );
            Arc::new(ClubPlans { starts: starts.clone(), hands, plans })
        };
        let plans: Vec<_> = seasons.par_iter().enumerate().map(plans).collect();
        let unplayed =
            calendar.fixtures.iter().enumerate().filter(|(_, fixture)| fixture.score.is_none());
        let games = unplayed.map(|(place, fixture)| PlannedGame {
            place,
            day: fixture.day,
            in_a_doubleheader: league.settings.rules.doubleheader_innings.is_some()
                && calendar.is_in_a_doubleheader(fixture),
            teams: fixture.teams,
            plans: BySide::new(|side| plans[fixture.teams[side].get()].plans[numbers[place][side]]),
        });
        let games = series_by_series(games, clubs.len());
        let late = games.iter().filter(|game| game.day + 7 >= calendar.days());
        let starts = |game: &PlannedGame| {
            Side::BOTH.map(|side| ((game.teams[side], game.plans[side].lineup.pitcher()), game.day))
        };
        let last_starts = late.flat_map(starts).collect();
        SeasonPlan { calendar, games, clubs: plans, last_starts }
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
