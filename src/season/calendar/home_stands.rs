//! Cuts each pair's games into series, and chooses hosts so that every team is at home for half its games.

pub const USUAL_SERIES: u16 = 3;
const LONGEST_SERIES: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub games: u16,
    /// The visitors first.
    pub teams: [usize; 2],
}

/// By visitor and host. Two teams share their games between their parks, unless they have only one series.
pub fn hosted_games(meetings: &[Vec<u16>]) -> Vec<Vec<u16>> {
    // Five games in one park would need a series of two, so 9 to 11 are split 6-3, 6-4 and 7-4.
    let extra = |games: u16| match games {
        ..=LONGEST_SERIES => games,
        9..=11 => 2 + games % 2,
        _ => games % 2,
    };
    let mut hosted = share_extra_home_games(
        meetings.iter().map(|row| row.iter().copied().map(extra).collect()).collect(),
    );
    for (hosted, &met) in hosted.iter_mut().flatten().zip(meetings.iter().flatten()) {
        *hosted += (met - extra(met)) / 2;
    }
    while move_a_home_game(&mut hosted) {}
    hosted
}

pub fn series(hosted: &[Vec<u16>], are_single: bool) -> Vec<Series> {
    let mut all = Vec::new();
    for (away, row) in hosted.iter().enumerate() {
        for (home, &games) in row.iter().enumerate() {
            let count = if are_single {
                games
            } else {
                (games / USUAL_SERIES).max(games.div_ceil(LONGEST_SERIES))
            };
            all.extend(
                (0..count)
                    .map(|each| Series { games: (games + each) / count, teams: [away, home] }),
            );
        }
    }
    all
}

/// From a team that has too many to one that has too few, by way of others if need be. False if none can move.
fn move_a_home_game(hosted: &mut [Vec<u16>]) -> bool {
    let teams = 0..hosted.len();
    let surplus = |team: usize| {
        teams
            .clone()
            .map(|other| i32::from(hosted[other][team]) - i32::from(hosted[team][other]))
            .sum::<i32>()
    };
    let surpluses: Vec<_> = teams.clone().map(surplus).collect();
    let can_give = |host: usize, visitor: usize| {
        hosted[visitor][host] > hosted[host][visitor] && hosted[host][visitor] >= 2
    };
    let shortest_chain = |first: usize| {
        let (mut chains, mut next) = (vec![vec![first]], 0);
        while let Some(chain) = chains.get(next).cloned() {
            for taker in teams.clone().filter(|&visitor| can_give(chain[chain.len() - 1], visitor))
            {
                if surpluses[first] - surpluses[taker] > 2 {
                    return Some([&chain[..], &[taker]].concat());
                } else if chains.iter().all(|known| known.last() != Some(&taker)) {
                    chains.push([&chain[..], &[taker]].concat());
                }
            }
            next += 1;
        }
        None
    };
    let chain = teams.clone().find_map(shortest_chain);
    for pair in chain.iter().flat_map(|chain| chain.windows(2)) {
        hosted[pair[1]][pair[0]] -= 1;
        hosted[pair[0]][pair[1]] += 1;
    }
    chain.is_some()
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
