//! Tiebreakers and playoffs, under each year's rules.

use super::playoffs::{self, Alignment, Honours, PlayoffGame};
use super::standings::Standings;
use crate::baseball::{BySide, Side};
use crate::dice::StreamKey;
use crate::import::playoffs_of;
use crate::league::{League, TeamIndex};

/// Each result is the winner, the loser and the winner's margin.
fn standings(teams: usize, results: &[(u8, u8, u16)]) -> Standings {
    let mut standings = Standings::new(teams, StreamKey::root(1));
    results.iter().for_each(|&(winner, loser, margin)| {
        standings.add(BySide([winner, loser].map(TeamIndex)), BySide([margin, 0]))
    });
    standings
}

#[test]
fn ties_are_broken_head_to_head_within_the_tied_group() {
    let rank = |results: &[_]| {
        standings(5, results)
            .rank(
                &League::new(Default::default(), League::open("2025").unwrap().teams),
                &[0, 1, 2].map(TeamIndex),
            )
            .iter()
            .map(|team| team.0)
            .collect::<Vec<_>>()
    };
    // All three are 2-2. Team 2 beat both others, and then 1 beat 0, whatever the runs say.
    assert_eq!(
        rank(&[
            (2, 0, 1),
            (2, 1, 1),
            (1, 0, 1),
            (0, 3, 9),
            (0, 4, 9),
            (1, 3, 1),
            (4, 1, 1),
            (3, 2, 9),
            (4, 2, 9)
        ]),
        [2, 1, 0]
    );
    // A circle, which the runs settle.
    assert_eq!(rank(&[(0, 1, 1), (1, 2, 9), (2, 0, 2)]), [1, 0, 2]);
}

#[test]
fn playoffs_follow_the_era() {
    // Qualifiers, and the games that it takes when the higher seed never loses.
    for (year, qualifiers, games) in
        [("1927", 2, 4), ("1975", 4, 2 * 3 + 4), ("2025", 12, 4 * 2 + 4 * 3 + 2 * 4 + 4)]
    {
        let league = League::open(year).unwrap();
        let teams = league.teams.len() as u8;
        let results: Vec<_> = (0..teams)
            .flat_map(|winner| (winner + 1..teams).map(move |loser| (winner, loser, 1)))
            .collect();
        let mut played = Vec::new();
        let honours = playoffs::play(
            &league,
            &Alignment::new(&league),
            &standings(teams.into(), &results),
            None,
            |game| {
                played.push(game);
                if game.teams[Side::Home] < game.teams[Side::Away] {
                    Side::Home
                } else {
                    Side::Away
                }
            },
        );
        let count = |won: fn(&playoffs::Honours) -> bool| {
            honours.iter().filter(|honours| won(honours)).count()
        };
        assert_eq!(
            (count(|h| h.playoffs), count(|h| h.pennant), count(|h| h.title), played.len()),
            (qualifiers, 2, 1, games),
            "{year}"
        );
        assert!(honours[0].title && count(|h| h.division) == league.divisions().len());
    }
}

/// A bundled year's teams, with another year's playoffs.
fn league(teams: &str, year: i16) -> League {
    let mut league = League::open(teams).unwrap();
    league.settings.playoffs = playoffs_of(year);
    league
}

/// Each result is the winner, the loser and how many times. Every win is by one run.
fn results(league: &League, results: &[(&str, &str, usize)]) -> Standings {
    let index = |id| league.find_team(id).unwrap().0;
    let games = results
        .iter()
        .flat_map(|&(winner, loser, times)| vec![(index(winner), index(loser), 1); times]);
    standings(league.teams.len(), &games.collect::<Vec<_>>())
}

/// The visitors win every game.
fn play(
    league: &League,
    standings: &Standings,
    halves: Option<&[Standings; 2]>,
) -> (Vec<Honours>, Vec<PlayoffGame>) {
    let mut games = Vec::new();
    let honours = playoffs::play(league, &Alignment::new(league), standings, halves, |game| {
        games.push(game);
        Side::Away
    });
    (honours, games)
}

fn with(league: &League, honours: &[Honours], honour: fn(&Honours) -> bool) -> String {
    let ids = league.team_ids().into_iter().zip(honours).filter(|(_, honours)| honour(honours));
    ids.map(|(id, _)| id).collect::<Vec<_>>().join(" ")
}

fn hosts(league: &League, games: &[PlayoffGame]) -> String {
    games
        .iter()
        .map(|game| league.team(game.teams[Side::Home]).id.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_tie_is_played_off_until_2021_and_then_goes_by_the_record_in_the_division() {
    // Both are 3-2, and split their games. Only Toronto's other wins were in the division.
    let season = [
        ("NYA", "TOR", 1),
        ("TOR", "NYA", 1),
        ("TOR", "BAL", 2),
        ("SEA", "TOR", 1),
        ("NYA", "SEA", 2),
        ("BAL", "NYA", 1),
    ];
    for (year, winners, first_host) in [(2022, "SEA TOR", None), (2021, "NYA SEA", Some("TOR"))] {
        let league = league("2025", year);
        let (honours, games) = play(&league, &results(&league, &season), None);
        assert_eq!(with(&league, &honours, |honours| honours.division), winners);
        let deciding: Vec<_> = games.into_iter().filter(|game| game.number == u8::MAX).collect();
        assert_eq!(hosts(&league, &deciding), first_host.unwrap_or(""));
        assert_eq!(with(&league, &honours, |honours| honours.playoffs), "BAL NYA SEA TOR");
    }
}

#[test]
fn three_teams_level_for_one_place_play_two_games() {
    let league = league("1927", 1927);
    let season = [("BOS", "NYA", 1), ("NYA", "DET", 1), ("DET", "BOS", 1)];
    let (honours, games) = play(&league, &results(&league, &season), None);
    assert_eq!((games.len(), games[0].teams[Side::Away]), (2, games[1].teams[Side::Away]));
    assert!(games[1].day > games[0].day && honours[games[1].teams[Side::Away].get()].pennant);
}

#[test]
fn in_2020_each_divisions_runner_up_is_in_however_poor() {
    let league = league("2025", 2020);
    let season = [
        ("NYA", "KCA", 9),
        ("TOR", "KCA", 8),
        ("BOS", "KCA", 7),
        ("TBA", "KCA", 6),
        ("BAL", "KCA", 5),
        ("SEA", "KCA", 4),
        ("HOU", "KCA", 3),
        ("KCA", "BAL", 1),
        ("DET", "KCA", 1),
        ("KCA", "TBA", 1),
    ];
    let (honours, _) = play(&league, &results(&league, &season), None);
    // Baltimore, at 5-1, is the third wild card. Kansas City, at 2-43, is second in its division.
    assert_eq!(
        with(&league, &honours, |honours| honours.playoffs),
        "BOS DET HOU KCA NYA SEA TBA TOR"
    );
    assert_eq!(honours.iter().filter(|honours| honours.division).count(), 3);
}

#[test]
fn in_1981_the_best_record_is_out_if_it_led_neither_half() {
    let league = league("1975", 1981);
    let first = [("LAN", "SDN", 5), ("CIN", "SDN", 4), ("SDN", "CIN", 1), ("SDN", "HOU", 3)];
    let second = [("HOU", "SDN", 5), ("CIN", "SDN", 4), ("SDN", "CIN", 1), ("SDN", "LAN", 3)];
    let (halves, whole) = (
        [results(&league, &first), results(&league, &second)],
        results(&league, &[first, second].concat()),
    );
    let (honours, games) = play(&league, &whole, Some(&halves));
    assert_eq!(with(&league, &honours, |honours| honours.playoffs), "HOU LAN");
    assert_eq!(honours.iter().filter(|honours| honours.division).count(), 1);
    assert_eq!(hosts(&league, &games), "HOU HOU LAN LAN LAN");
    // The same team leads both halves, and meets the second half's runner-up.
    let twice = [results(&league, &first), results(&league, &first)];
    assert_eq!(
        with(&league, &play(&league, &whole, Some(&twice)).0, |honours| honours.playoffs),
        "CIN LAN"
    );
}

#[test]
fn each_year_has_its_own_home_games() {
    let season = [("NYA", "BAL", 2), ("SEA", "BAL", 1), ("BAL", "SEA", 1), ("SEA", "BAL", 1)];
    for (year, parks) in [(2012, "SEA SEA NYA NYA NYA"), (2013, "NYA NYA SEA SEA NYA")] {
        let mut league = league("2025", year);
        (league.settings.playoffs.teams_per_league, league.settings.playoffs.rounds) = (2, vec![5]);
        assert_eq!(hosts(&league, &play(&league, &results(&league, &season), None).1), parks);
    }
}

#[test]
fn the_world_series_has_the_dh_and_the_home_field_of_its_year() {
    for (year, games_with_a_dh) in [(1975, 0..=0), (1976, 7..=7), (1985, 0..=0), (1986, 3..=4)] {
        let mut league = league("1975", year);
        league.settings.playoffs.teams_per_league = 1;
        let (_, games) =
            play(&league, &results(&league, &[("BOS", "BAL", 1), ("CIN", "LAN", 1)]), None);
        assert!(
            games.len() == 7
                && games_with_a_dh
                    .contains(&games.iter().filter(|game| game.designated_hitter).count()),
            "{year}"
        );
    }
    for (year, times_at_home) in [(2016, 30..=70), (2017, 100..=100)] {
        let league = league("2025", year);
        let [better, worse] = ["BOS", "CIN"].map(|id| league.find_team(id).unwrap());
        let opens_at_home = |&seed: &u64| {
            let mut standings = Standings::new(league.teams.len(), StreamKey::root(seed));
            standings.add(BySide([better, worse]), BySide([1, 0]));
            play(&league, &standings, None).1[0].teams[Side::Home] == better
        };
        assert!(times_at_home.contains(&(0..100).filter(opens_at_home).count()), "{year}");
    }
}
