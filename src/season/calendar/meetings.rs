//! How many times each pair of teams meets in a generated calendar.

use crate::baseball::Stream;
use crate::league::{League, Team};

/// Games against another league come in series of this length.
const INTERLEAGUE_SERIES: u16 = 3;

/// By team and opponent. Division rivals all meet equally often, and the rest as evenly as the numbers allow.
pub fn meetings(league: &League, stream: &mut Stream) -> Vec<Vec<u16>> {
    let (teams, shape) = (&league.teams, &league.settings.schedule);
    let mut table = Meetings {
        teams,
        games: vec![vec![0; teams.len()]; teams.len()],
        left: teams.iter().map(|team| shape.games_of(team)).collect(),
        order: (0..teams.len()).collect(),
    };
    stream.shuffle(&mut table.order);
    let is_own = |a: &Team, b: &Team| a.league == b.league;
    let is_rival = |a: &Team, b: &Team| is_own(a, b) && a.division == b.division;
    let is_foreign = |a: &Team, b: &Team| {
        !is_own(a, b) && (a.division == b.division || !shape.interleague_by_division)
    };

    let abroad = (0..teams.len()).map(|team| match table.opponents(team, &is_own).count() {
        0 => table.left[team],
        _ => shape.interleague_games.min(table.left[team]),
    });
    table.deal(abroad.collect(), INTERLEAGUE_SERIES, &is_foreign, stream);
    for division in league.divisions() {
        let first = division[0].get();
        let rivals = division.len() as u16 - 1;
        let others = table.opponents(first, &is_own).count() as f64 - f64::from(rivals);
        let weight = shape.division_weight_of(&teams[first]);
        let left = division.iter().map(|team| table.left[team.get()]).min().unwrap_or(0);
        let each = (f64::from(left) * weight / (weight * f64::from(rivals) + others).max(1e-9))
            .round() as u16;
        for (place, a) in division.iter().enumerate() {
            division[..place]
                .iter()
                .for_each(|b| table.add(a.get(), b.get(), each.min(left / rivals).into()));
        }
    }
    // What the other divisions cannot take is played within the league, and failing that against anyone.
    table.deal(table.left.clone(), 1, &|a, b| is_own(a, b) && !is_rival(a, b), stream);
    table.deal(table.left.clone(), 1, &is_own, stream);
    if shape.interleague_games > 0
        || league.groups(|team| &team.league).iter().any(|teams| teams.len() < 2)
    {
        table.deal(table.left.clone(), 1, &|_, _| true, stream);
    }
    table.games
}

type MayMeet<'f> = &'f dyn Fn(&Team, &Team) -> bool;

struct Meetings<'l> {
    teams: &'l [Team],
    games: Vec<Vec<u16>>,
    /// By team, its games that have no opponent yet.
    left: Vec<u16>,
    /// The teams in a random order, which settles ties.
    order: Vec<usize>,
}

impl Meetings<'_> {
    fn opponents(&self, team: usize, may_meet: MayMeet<'_>) -> impl Iterator<Item = usize> {
        let others = self.order.iter().copied().filter(move |&other| other != team);
        others.filter(move |&other| may_meet(&self.teams[team], &self.teams[other]))
    }

    fn add(&mut self, a: usize, b: usize, games: i32) {
        for (team, other) in [(a, b), (b, a)] {
            self.games[team][other] = (i32::from(self.games[team][other]) + games) as u16;
            self.left[team] = (i32::from(self.left[team]) - games) as u16;
        }
    }

    /// Gives each team up to its `wanted` games against those that it may meet, `unit` at a time.
    fn deal(&mut self, wanted: Vec<u16>, unit: u16, may_meet: MayMeet<'_>, stream: &mut Stream) {
        let opponents: Vec<Vec<_>> =
            (0..wanted.len()).map(|team| self.opponents(team, may_meet).collect()).collect();
        let kept: Vec<_> =
            self.left.iter().zip(&wanted).map(|(left, wanted)| left - wanted).collect();
        let due = |table: &Self, team: usize| table.left[team] - kept[team];
        let even = |team: usize| wanted[team] / opponents[team].len() as u16 / unit * unit;
        for (a, others) in opponents.iter().enumerate() {
            others
                .iter()
                .filter(|&&b| a < b)
                .for_each(|&b| self.add(a, b, even(a).min(even(b)).into()));
        }
        let mut waiting = self.order.clone();
        while let Some(place) = (0..waiting.len()).max_by_key(|&place| due(self, waiting[place])) {
            let team = waiting[place];
            let games = |other: usize| due(self, team).min(due(self, other)).min(unit);
            // A single game is added to a series, and does not make one.
            let rank = |&other: &usize| {
                let met = self.games[team][other];
                (games(other) == 1 && met == 0, met, u16::MAX - due(self, other), stream.word())
            };
            match opponents[team].iter().copied().filter(|&other| games(other) > 0).min_by_key(rank)
            {
                Some(other) => self.add(team, other, games(other).into()),
                None => _ = waiting.swap_remove(place),
            }
        }
        // Two teams that still have games to play, and may not meet, each take over one of another pair's.
        loop {
            let short: Vec<_> = self
                .order
                .iter()
                .flat_map(|&team| vec![team; due(self, team).min(2).into()])
                .collect();
            let pairs = short
                .iter()
                .enumerate()
                .flat_map(|(place, &a)| short[..place].iter().map(move |&b| (a, b)));
            let best_swap = |(a, b): (usize, usize)| {
                let others =
                    opponents[a].iter().flat_map(|&c| opponents[b].iter().map(move |&d| (c, d)));
                let others = others.filter(|&(c, d)| {
                    self.games[c][d] > 0 && opponents[c].contains(&d) && c != b && d != a
                });
                let evenness = |&(c, d): &(usize, usize)| {
                    i32::from(self.games[c][d])
                        - i32::from(self.games[a][c])
                        - i32::from(self.games[b][d])
                };
                others.max_by_key(evenness).map(|(c, d)| [a, b, c, d])
            };
            let Some([a, b, c, d]) = pairs.filter_map(best_swap).next() else { break };
            self.add(c, d, -1);
            self.add(a, c, 1);
            self.add(b, d, 1);
        }
    }
}
