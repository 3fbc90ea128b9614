//! Schedules made up for any league: its meetings are cut into series, the series are put in rounds in
//! which no team plays twice, and the rounds are spread over the season's days.

use std::cmp::Reverse;

use super::opponents::meetings;
use crate::baseball::BySide;
use crate::dice::Stream;
use crate::league::{Calendar, Fixture, League, TeamIndex};

const USUAL_SERIES: u16 = 3;
const LONGEST_SERIES: u16 = 4;

#[derive(Clone, Copy, Debug)]
struct Series {
    games: u16,
    /// The visitors first.
    teams: [usize; 2],
}

/// By team, its series in one round, as a place in the list of them.
type Round = Vec<Option<usize>>;

impl Calendar {
    pub fn generate(league: &League, stream: &mut Stream) -> Calendar {
        let shape = &league.settings.schedule;
        let mut series = series(&meetings(league, stream));
        stream.shuffle(&mut series);
        let rounds = in_order(rounds(&series, league.teams.len()), &series);
        let long_series = series.iter().filter(|series| series.games > 1).count();
        let doubleheaders =
            f32::from(shape.doubleheaders) * league.teams.len() as f32 / 2.0 / long_series as f32;
        let (mut fixtures, mut free_on) = (Vec::new(), vec![0; league.teams.len()]);
        for (number, round) in rounds.iter().enumerate() {
            let day_of = |number: usize| (number * usize::from(shape.days()) / rounds.len()) as u16;
            let hosted = round
                .iter()
                .enumerate()
                .filter_map(|(team, own)| own.filter(|&own| series[own].teams[1] == team));
            for Series { games, teams } in hosted.map(|own| series[own]) {
                let days = games - u16::from(games > 1 && stream.unit() < doubleheaders);
                // A long series begins early if it can, so as not to hold up the next.
                let planned = day_of(number).min(day_of(number + 1).saturating_sub(days));
                let first = planned.max(free_on[teams[0]]).max(free_on[teams[1]]);
                let sides = BySide(teams.map(|team| TeamIndex(team as u8)));
                fixtures
                    .extend((0..games).map(|game| Fixture::new(first + game.min(days - 1), sides)));
                teams.into_iter().for_each(|team| free_on[team] = first + days);
            }
        }
        fixtures.sort_by_key(|fixture| fixture.day);
        Calendar::new(shape.opening_day(league.settings.year), fixtures)
    }
}

/// Two teams share their games between their parks, unless they have only one series.
fn series(meetings: &[Vec<u16>]) -> Vec<Series> {
    let extra = |games: u16| if games <= LONGEST_SERIES { games } else { games % 2 };
    let extras: Vec<Vec<_>> =
        meetings.iter().map(|row| row.iter().copied().map(extra).collect()).collect();
    let hosted_more = share_extra_home_games(extras);
    let mut all = Vec::new();
    for (away, home) in
        (0..meetings.len()).flat_map(|away| (0..meetings.len()).map(move |home| (away, home)))
    {
        let met = meetings[away][home];
        let games = (met - extra(met)) / 2 + hosted_more[away][home];
        let count = ((games + 1) / USUAL_SERIES).max(games.div_ceil(LONGEST_SERIES));
        all.extend(
            (0..count).map(|each| Series { games: (games + each) / count, teams: [away, home] }),
        );
    }
    all
}

/// Given the games of each pair that one team must host, gives them by visitor and host. They are put in
/// chains, in which each team visits the next, so that every team is at home about half the time.
fn share_extra_home_games(mut extras: Vec<Vec<u16>>) -> Vec<Vec<u16>> {
    let teams = extras.len();
    let (mut hosted, mut home_surplus) = (vec![vec![0; teams]; teams], vec![0_i32; teams]);
    for length in (1..=LONGEST_SERIES).rev() {
        loop {
            let count = |team: usize| extras[team].iter().filter(|&&games| games == length).count();
            let starts = (0..teams).filter(|&team| count(team) > 0);
            let Some(first) = starts.max_by_key(|&team| (count(team) % 2, home_surplus[team]))
            else {
                break;
            };
            let mut team = first;
            while let Some(host) = extras[team].iter().position(|&games| games == length) {
                (extras[team][host], extras[host][team], hosted[team][host]) = (0, 0, length);
                team = host;
            }
            home_surplus[first] -= i32::from(length);
            home_surplus[team] += i32::from(length);
        }
    }
    hosted
}

/// As few as it can find. When two teams have no free round in common, a chain of series trades rounds.
fn rounds(series: &[Series], teams: usize) -> Vec<Round> {
    let mut counts = vec![0; teams];
    series.iter().flat_map(|series| series.teams).for_each(|team| counts[team] += 1);
    let mut rounds = vec![vec![None; teams]; counts.into_iter().max().unwrap_or(0)];
    for (place, &Series { teams: [a, b], .. }) in series.iter().enumerate() {
        let is_free = |round: &Round| round[a].is_none() && round[b].is_none();
        let found =
            rounds.iter().position(is_free).or_else(|| make_room(&mut rounds, series, [a, b]));
        let round = found.unwrap_or_else(|| {
            rounds.push(vec![None; teams]);
            rounds.len() - 1
        });
        (rounds[round][a], rounds[round][b]) = (Some(place), Some(place));
    }
    rounds
}

/// Frees the second team in a round in which the first is free, and gives that round.
fn make_room(rounds: &mut [Round], series: &[Series], [a, b]: [usize; 2]) -> Option<usize> {
    let free = |team: usize| {
        (0..rounds.len()).filter(|&round| rounds[round][team].is_none()).collect::<Vec<_>>()
    };
    let (free_a, free_b) = (free(a), free(b));
    for pair in free_a.iter().flat_map(|&first| free_b.iter().map(move |&second| [first, second])) {
        let mut chain = vec![b];
        while let Some(&team) = chain.last()
            && let Some(next) = rounds[pair[(chain.len() + 1) % 2]][team]
        {
            chain.push(series[next].teams[0] + series[next].teams[1] - team);
        }
        if chain.last() != Some(&a) {
            for team in chain {
                (rounds[pair[0]][team], rounds[pair[1]][team]) =
                    (rounds[pair[1]][team], rounds[pair[0]][team]);
            }
            return Some(pair[0]);
        }
    }
    None
}

/// Each round is followed by the one in which the fewest teams meet again or are idle again, and then
/// the most stay at home or on the road.
fn in_order(mut rounds: Vec<Round>, series: &[Series]) -> Vec<Round> {
    for next in 1..rounds.len() {
        let fit = |&round: &usize| {
            let both = || rounds[next - 1].iter().zip(&rounds[round]).enumerate();
            let opponent =
                |own: &Option<usize>| own.map(|own| series[own].teams[0] + series[own].teams[1]);
            let hosts = |team, own: &Option<usize>| own.map(|own| series[own].teams[1] == team);
            let repeats = both().filter(|(_, (a, b))| opponent(a) == opponent(b)).count();
            (
                Reverse(repeats),
                both().filter(|&(team, (a, b))| hosts(team, a) == hosts(team, b)).count(),
            )
        };
        let best = (next..rounds.len()).max_by_key(fit).unwrap_or(next);
        rounds.swap(next, best);
    }
    rounds
}
