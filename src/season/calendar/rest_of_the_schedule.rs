//! Completes a schedule that has only the season so far.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::generate::with_days;
use super::home_stands::hosted_games;
use super::meetings::meetings;
use crate::baseball::{Purpose, StreamKey};
use crate::league::{Calendar, Fixture, League, TeamIndex};

/// A schedule is part of the league's own calendar if this share of its games are there, on the same days.
const ON_THE_CALENDAR: f64 = 0.9;
/// A schedule whose last day is this much later than its number of games suggests has only some clubs' games.
const LATE_BY: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GamesAdded {
    pub games: usize,
    /// If not, they are from the league's calendar.
    pub are_generated: bool,
}

impl Calendar {
    /// Brings each club to its league's number of games. The same are added whatever the seed.
    pub fn add_the_rest(&mut self, league: &League) -> GamesAdded {
        let listed = self.fixtures.len();
        let real = league.calendar.as_ref().and_then(|calendar| self.merged_with(calendar));
        let are_generated = real.is_none();
        match real {
            Some(whole) => *self = whole,
            None => self.fixtures.extend(self.generate_the_rest(league)),
        }
        self.fixtures.sort_by_key(|fixture| fixture.day);
        GamesAdded { games: self.fixtures.len() - listed, are_generated }
    }

    /// With the games of a real calendar that it lacks. `None` if it is not a part of that season.
    fn merged_with(&self, real: &Calendar) -> Option<Calendar> {
        let opening_day = self.opening_day.min(real.opening_day);
        let moved = |calendar: &Calendar| {
            let later = u16::try_from((calendar.opening_day - opening_day).get_days())
                .ok()
                .filter(|&days| days < 366)?;
            Some(Vec::from_iter(
                calendar.fixtures.iter().map(|game| Fixture { day: game.day + later, ..*game }),
            ))
        };
        let (listed, mut rest) = (moved(self)?, moved(real)?);
        let mut take = |test: &dyn Fn(&Fixture) -> bool| {
            rest.iter().position(test).map(|place| rest.remove(place)).is_some()
        };
        let mut moved_games = listed.clone();
        moved_games.retain(|game| !take(&|own| (own.day, own.teams) == (game.day, game.teams)));
        // A game on another day is a makeup, which may be in the other park.
        let is_part = moved_games.len() as f64 <= (1.0 - ON_THE_CALENDAR) * listed.len() as f64
            && moved_games.iter().all(|game| {
                take(&|own| own.teams == game.teams)
                    || take(&|own| own.teams.0 == [game.teams.0[1], game.teams.0[0]])
            });
        let rest = rest.into_iter().map(|game| Fixture::new(game.day, game.teams));
        is_part.then(|| Calendar::new(opening_day, listed.into_iter().chain(rest).collect()))
    }

    fn generate_the_rest(&self, league: &League) -> Vec<Fixture> {
        let stream = &mut StreamKey::root(0).at(Purpose::Calendar, 0).stream();
        let mut hosted = hosted_games(&meetings(league, stream));
        let all: usize = hosted.iter().flatten().map(|&games| usize::from(games)).sum();
        // By team, its listed games against opponents with whom it has none left to play.
        let mut surplus = vec![0; league.teams.len()];
        for [away, home] in self.fixtures.iter().map(|game| game.teams.0.map(TeamIndex::get)) {
            if !take_a_game(&mut hosted, away, home) {
                [away, home].into_iter().for_each(|team| surplus[team] += 1);
            }
        }
        take_the_surplus(&mut hosted, surplus);
        let season = league.settings.schedule.days();
        let by_its_games = (usize::from(season) * self.fixtures.len() / all.max(1)) as u16;
        let first = if self.days() <= by_its_games + LATE_BY { self.days() } else { 0 };
        let mut rest = with_days(&hosted, league, season.saturating_sub(first).max(1), stream);
        let days_of = |game: &Fixture| game.teams.0.map(|team| (game.day, team));
        rest.iter_mut().for_each(|game| *game = Fixture::new(first + game.day, game.teams));
        let listed: BTreeSet<_> = self.fixtures.iter().flat_map(days_of).collect();
        let mut busy: BTreeSet<_> =
            listed.iter().copied().chain(rest.iter().flat_map(days_of)).collect();
        // One that falls on the day of a listed game moves to the nearest that is free for both teams.
        for game in
            rest.iter_mut().filter(|game| days_of(game).iter().any(|day| listed.contains(day)))
        {
            let is_free =
                |day: &u16| game.teams.0.iter().all(|&team| !busy.contains(&(*day, team)));
            let day = (0..season).filter(is_free).min_by_key(|day| day.abs_diff(game.day));
            *game = Fixture::new(day.unwrap_or(game.day), game.teams);
            busy.extend(days_of(game));
        }
        rest
    }
}

/// In this park, or else in the other. False if the two have none.
fn take_a_game(hosted: &mut [Vec<u16>], away: usize, home: usize) -> bool {
    let found =
        [(away, home), (home, away)].into_iter().find(|&(away, home)| hosted[away][home] > 0);
    found.map(|(away, home)| hosted[away][home] -= 1).is_some()
}

/// Takes so many games from each team, and leaves every other team its number.
fn take_the_surplus(hosted: &mut [Vec<u16>], mut surplus: Vec<u16>) {
    let teams = 0..hosted.len();
    while let Some(a) =
        teams.clone().filter(|&team| surplus[team] > 0).max_by_key(|&team| surplus[team])
    {
        surplus[a] -= 1;
        let left = |a: usize, b: usize| hosted[a][b] + hosted[b][a];
        let others = || teams.clone().filter(|&team| surplus[team] > 0);
        let Some(b) = others().max_by_key(|&b| (left(a, b) > 0, surplus[b], left(a, b))) else {
            return;
        };
        // If these two have no game left, each drops one against another team, and those two meet instead.
        let pairs = teams.clone().flat_map(|c| teams.clone().map(move |d| (c, d)));
        let stand_ins = pairs
            .filter(|&(c, d)| c != d && left(a, c) > 0 && left(b, d) > 0)
            .max_by_key(|&(c, d)| left(c, d).min(1));
        surplus[b] -= 1;
        if !take_a_game(hosted, a, b)
            && let Some((c, d)) = stand_ins
        {
            take_a_game(hosted, a, c);
            take_a_game(hosted, b, d);
            hosted[c][d] += 1;
        }
    }
}
