//! Tiebreakers and playoffs, under each year's rules.

use super::bracket as playoffs;
use super::qualifying::{Alignment, Field};
use super::round::{Honours, Round};
use super::series::PlayoffGame;
use crate::baseball::{BySide, Side, StreamKey};
use crate::import::playoffs as playoffs_of;
use crate::league::{League, TeamIndex};
use crate::season::standings::Standings;

/// Each result is the winner, the loser and the winner's margin.
fn standings(teams: usize, results: &[(u8, u8, u16)]) -> Standings {
    let mut standings = Standings::new(teams, StreamKey::root(1));
    results.iter().for_each(|&(winner, loser, margin)| {
        standings.add(0, BySide([winner, loser].map(TeamIndex)), BySide([margin, 0]))
    });
    standings
}

fn qualify_and_play(
    league: &League,
    standings: &Standings,
    halves: Option<&[Standings; 2]>,
    mut play: impl FnMut(PlayoffGame) -> Side,
) -> Vec<Honours> {
    playoffs::play(
        league,
        Field::settle(league, &Alignment::new(league), standings, halves, &mut play),
        standings,
        play,
    )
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
    // A circle, in which the runs find the first. The other two then start again.
    assert_eq!(rank(&[(0, 1, 1), (1, 2, 9), (2, 0, 2)]), [1, 2, 0]);
    // All are at .500. Team 0 won both its series, and so comes before team 1, which won more of the group's games.
    let series = [
        (0, 1, 2),
        (1, 0, 1),
        (0, 2, 2),
        (2, 0, 1),
        (1, 2, 6),
        (0, 3, 3),
        (3, 0, 5),
        (3, 1, 5),
        (2, 4, 7),
    ];
    let games: Vec<_> =
        series.iter().flat_map(|&(winner, loser, times)| vec![(winner, loser, 1); times]).collect();
    assert_eq!(rank(&games), [0, 1, 2]);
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
        let honours = qualify_and_play(&league, &standings(teams.into(), &results), None, |game| {
            played.push(game);
            if game.teams[Side::Home] < game.teams[Side::Away] { Side::Home } else { Side::Away }
        });
        let count = |won: fn(&super::Honours) -> bool| {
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
    let honours = qualify_and_play(league, standings, halves, |game| {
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
        let deciding: Vec<_> =
            games.into_iter().filter(|game| game.round == Round::Tiebreaker).collect();
        assert_eq!(hosts(&league, &deciding), first_host.unwrap_or(""));
        assert_eq!(with(&league, &honours, |honours| honours.playoffs), "BAL NYA SEA TOR");
    }
}

fn deciding_games(games: &[PlayoffGame]) -> Vec<PlayoffGame> {
    games.iter().copied().filter(|game| game.round == Round::Tiebreaker).collect()
}

#[test]
fn three_teams_level_for_one_place_play_two_games() {
    let league = league("1927", 1927);
    let season = [("BOS", "NYA", 1), ("NYA", "DET", 1), ("DET", "BOS", 1)];
    let (honours, games) = play(&league, &results(&league, &season), None);
    assert!(games.len() == 2 && games[1].teams.0.contains(&games[0].teams[Side::Away]));
    assert!(games[1].day > games[0].day && honours[games[1].teams[Side::Away].get()].pennant);
}

#[test]
fn three_teams_level_for_two_wild_cards_give_the_first_loser_another_game() {
    let league = league("2025", 2019);
    let winners = [("NYA", "KCA", 9), ("DET", "KCA", 9), ("SEA", "KCA", 9)];
    let level = [("BOS", "CLE", 1), ("CLE", "HOU", 1), ("HOU", "BOS", 1)];
    let (honours, games) = play(&league, &results(&league, &[&winners[..], &level].concat()), None);
    let games = deciding_games(&games);
    assert!(games.len() == 2 && games[1].teams[Side::Away] == games[0].teams[Side::Home]);
    assert!(games.iter().all(|game| honours[game.teams[Side::Away].get()].wild_card));
}

#[test]
fn the_national_league_played_a_best_of_three_until_1968() {
    for (year, games) in [(1951, 3), (1969, 1)] {
        let mut league = league("1927", year);
        league.settings.playoffs.teams_per_league = 1;
        let season = [("NY1", "BRO", 1), ("BRO", "NY1", 1), ("NYA", "BOS", 1), ("BOS", "NYA", 1)];
        let played = deciding_games(&play(&league, &results(&league, &season), None).1);
        let in_league = |name: &str| {
            played.iter().filter(|game| league.team(game.teams.0[0]).league == name).count()
        };
        assert_eq!([in_league("AL"), in_league("NL")], [1, games], "{year}");
    }
}

#[test]
fn from_1995_to_2011_two_teams_that_are_both_in_play_no_deciding_game() {
    let level = [
        ("NYA", "BOS", 2),
        ("BOS", "NYA", 1),
        ("NYA", "KCA", 7),
        ("BOS", "KCA", 8),
        ("KCA", "NYA", 1),
    ];
    let others = [("DET", "KCA", 9), ("SEA", "KCA", 9)];
    // With Houston unbeaten too, only one of the two can be in.
    for (year, rival, games) in [(2005, 0, 0), (2005, 8, 1), (2012, 0, 1)] {
        let league = league("2025", year);
        let season =
            [&level[..], &others, &[("HOU", "KCA", rival), ("KCA", "HOU", rival.min(1))]].concat();
        let (honours, played) = play(&league, &results(&league, &season), None);
        assert_eq!(deciding_games(&played).len(), games, "{year}");
        assert!(games > 0 || with(&league, &honours, |honours| honours.division) == "DET NYA SEA");
    }
}

/// The first game of each series of the first round.
fn openers(league: &League, games: &[PlayoffGame]) -> String {
    let first = games.iter().filter(|game| (game.round, game.number) == (games[0].round, 0));
    let names = first.map(|game| game.teams.0.map(|team| league.team(team).id.as_str()).join("@"));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn until_2011_a_wild_card_never_opens_against_its_own_division() {
    // The real order of 2010, and of 1997, when the East's and the Central's winners were hosts for the last three games.
    for (year, order, pairs) in [
        (2010, ["TBA", "NYA", "MIN", "TEX"], "TEX@TBA NYA@MIN"),
        (2010, ["MIN", "TBA", "NYA", "TEX"], "NYA@MIN TEX@TBA"),
        (1997, ["BAL", "NYA", "SEA", "CLE"], "BAL@SEA CLE@NYA"),
    ] {
        let league = league("2025", year);
        let season: Vec<_> = (1..)
            .zip(order)
            .flat_map(|(losses, team)| [(team, "KCA", 9), ("KCA", team, losses)])
            .collect();
        assert_eq!(openers(&league, &play(&league, &results(&league, &season), None).1), pairs);
    }
}

#[test]
fn the_last_tiebreaker_is_the_last_half_of_the_leagues_games_and_then_one_more() {
    let league = league("2025", 2022);
    let [a, b, rival] = ["NYA", "BOS", "TOR"].map(|id| league.find_team(id).unwrap());
    for (wins, best) in [(["WLLW", "WWLL"], a), (["WLLW", "LWWL"], b)] {
        for seed in 0..8 {
            let mut standings = Standings::new(league.teams.len(), StreamKey::root(seed));
            for (team, games) in [a, b].into_iter().zip(wins) {
                for (day, game) in (0..).zip(games.chars()) {
                    standings.add(
                        day,
                        BySide([team, rival]),
                        BySide(if game == 'W' { [1, 0] } else { [0, 1] }),
                    );
                }
            }
            assert_eq!(standings.rank(&league, &[a, b])[0], best);
        }
    }
}

#[test]
fn rounds_have_fixed_days_and_in_2020_neutral_parks() {
    for (year, days, first_neutral) in
        [(2025, [2, 6, 14, 25], None), (2020, [2, 6, 12, 21], Some(6))]
    {
        let league = league("2025", year);
        let results: Vec<_> = (0..30)
            .flat_map(|winner| (winner + 1..30).map(move |loser| (winner, loser, 1)))
            .collect();
        let (_, games) = play(&league, &standings(30, &results), None);
        let openers = games.iter().filter(|game| game.number == 0).map(|game| game.day);
        assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(openers)), days);
        let is_neutral = |game: &PlayoffGame| first_neutral.is_some_and(|day| game.day >= day);
        assert!(games.iter().all(|game| game.in_a_neutral_park == is_neutral(game)));
    }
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
    for (year, times_at_home) in
        [(1975, 100..=100), (1976, 0..=0), (2016, 30..=70), (2017, 100..=100)]
    {
        let league = league("2025", year);
        let [better, worse] = ["BOS", "CIN"].map(|id| league.find_team(id).unwrap());
        let opens_at_home = |&seed: &u64| {
            let mut standings = Standings::new(league.teams.len(), StreamKey::root(seed));
            standings.add(0, BySide([better, worse]), BySide([1, 0]));
            play(&league, &standings, None).1[0].teams[Side::Home] == better
        };
        assert!(times_at_home.contains(&(0..100).filter(opens_at_home).count()), "{year}");
    }
}
