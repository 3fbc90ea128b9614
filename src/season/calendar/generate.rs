//! Schedules made up for any league: its meetings are cut into series, the series are put in rounds in
//! which no team plays twice, and the rounds are spread over the season's days.

use std::cmp::Reverse;

use super::home_stands::{Series, USUAL_SERIES, hosted_games, series};
use super::meetings::meetings;
use crate::baseball::{BySide, Stream};
use crate::league::{Calendar, Fixture, League, TeamIndex};

/// Over all the series, in spreading the days off.
const PASSES: u16 = 8;

struct DatedSeries {
    series: Series,
    first: u16,
    /// Fewer than its games, if it ends with a doubleheader.
    days: u16,
}

/// By team, its series in one round, as a place in the list of them.
type Round = Vec<Option<usize>>;

impl Calendar {
    pub fn generate(league: &League, stream: &mut Stream) -> Calendar {
        let (shape, hosted) = (&league.settings.schedule, hosted_games(&meetings(league, stream)));
        Calendar::new(
            shape.opening_day(league.settings.year),
            with_days(&hosted, league, shape.days(), stream),
        )
    }
}

/// Spreads games, which are by visitor and host, over so many days.
pub fn with_days(
    hosted: &[Vec<u16>],
    league: &League,
    days: u16,
    stream: &mut Stream,
) -> Vec<Fixture> {
    // Amateurs have too few pitchers to play on days running.
    let mut series = series(hosted, league.settings.rules.are_for_amateurs());
    stream.shuffle(&mut series);
    // So that most of a round's series end together.
    series.sort_by_key(|series| (series.games == USUAL_SERIES, series.games));
    // Leagues that never meet keep their own rounds, since their seasons may differ in length.
    let is_within = |series: &Series, pool: &[TeamIndex]| {
        series.teams.iter().all(|&team| pool.contains(&TeamIndex(team as u8)))
    };
    let mut pools = league.groups(|team| &team.league);
    if !series.iter().all(|series| pools.iter().any(|pool| is_within(series, pool))) {
        pools = vec![league.indices().collect()];
    }
    let mut dated = Vec::new();
    for pool in pools {
        let own: Vec<_> =
            series.iter().copied().filter(|series| is_within(series, &pool)).collect();
        dated.extend(with_dates(&own, league, pool.len(), days, stream));
    }
    let games = |&DatedSeries { series, first, days }: &DatedSeries| {
        let teams = BySide(series.teams.map(|team| TeamIndex(team as u8)));
        (0..series.games).map(move |game| Fixture::new(first + game.min(days - 1), teams))
    };
    let mut fixtures: Vec<_> = dated.iter().flat_map(games).collect();
    fixtures.sort_by_key(|fixture| fixture.day);
    fixtures
}

/// `playing` is how many teams these series are among.
fn with_dates(
    series: &[Series],
    league: &League,
    playing: usize,
    season: u16,
    stream: &mut Stream,
) -> Vec<DatedSeries> {
    let (shape, teams) = (&league.settings.schedule, league.teams.len());
    let rounds = in_order(rounds(series, teams), series);
    let long_series = series.iter().filter(|series| series.games > 1).count();
    let doubleheaders = f32::from(shape.doubleheaders)
        * (f32::from(season) / f32::from(shape.days()))
        * playing as f32
        / 2.0
        / long_series as f32;
    let (mut dated, mut free_on) = (Vec::new(), vec![0; teams]);
    let first_days = first_days(&rounds, series, season);
    for (number, round) in rounds.iter().enumerate() {
        let hosted = round
            .iter()
            .enumerate()
            .filter_map(|(team, place)| place.filter(|&place| series[place].teams[1] == team));
        for series in hosted.map(|place| series[place]) {
            let days = series.games - u16::from(series.games > 1 && stream.unit() < doubleheaders);
            // A long series begins early if it can, so as not to hold up the next.
            let planned = first_days[number].min(first_days[number + 1].saturating_sub(days));
            let first = planned.max(free_on[series.teams[0]]).max(free_on[series.teams[1]]);
            series.teams.into_iter().for_each(|team| free_on[team] = first + days);
            dated.push(DatedSeries { series, first, days });
        }
    }
    spread_the_days_off(&mut dated, teams, season);
    dated
}

/// Moves each series toward the middle of the days that its teams have free, which turns a long break into
/// several single days off. They are in order for each team.
fn spread_the_days_off(dated: &mut [DatedSeries], teams: usize, season: u16) {
    let (mut latest, mut neighbours) =
        (vec![None::<(usize, usize)>; teams], vec![[[None; 2]; 2]; dated.len()]);
    for (place, each) in dated.iter().enumerate() {
        for (side, team) in each.series.teams.into_iter().enumerate() {
            if let Some((earlier, its_side)) = latest[team].replace((place, side)) {
                (neighbours[place][0][side], neighbours[earlier][1][its_side]) =
                    (Some(earlier), Some(place));
            }
        }
    }
    for (pass, place) in
        (0..PASSES).flat_map(|pass| (0..neighbours.len()).map(move |place| (pass, place)))
    {
        // Every other pass goes backward, which pulls in a season that has run over.
        let place = if pass % 2 == 0 { neighbours.len() - 1 - place } else { place };
        let ([before, after], days) = (neighbours[place], dated[place].days);
        let earliest =
            before.map(|other| other.map_or(0, |other| dated[other].first + dated[other].days));
        let latest = after
            .map(|other| other.map_or(season, |other| dated[other].first).saturating_sub(days));
        let middle = match (before, after) {
            ([None, _] | [_, None], _) => 0,
            (_, [None, _] | [_, None]) => u16::MAX,
            // Halves are rounded down and up in turn.
            _ => (earliest[0] + earliest[1] + latest[0] + latest[1] + 1 + pass % 2) / 4,
        };
        dated[place].first = middle.min(latest[0]).min(latest[1]).max(earliest[0]).max(earliest[1]);
    }
}

/// Of each round, and then the day after the last. A round's share of the days is its share of the games.
fn first_days(rounds: &[Round], series: &[Series], days: u16) -> Vec<u16> {
    let mut games = vec![0];
    for round in rounds {
        games.push(
            games[games.len() - 1]
                + round
                    .iter()
                    .flatten()
                    .map(|&place| usize::from(series[place].games))
                    .sum::<usize>(),
        );
    }
    games
        .iter()
        .map(|so_far| (so_far * usize::from(days) / games[rounds.len()].max(1)) as u16)
        .collect()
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
            let opponent = |place: &Option<usize>| {
                place.map(|place| series[place].teams[0] + series[place].teams[1])
            };
            let hosts =
                |team, place: &Option<usize>| place.map(|place| series[place].teams[1] == team);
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
