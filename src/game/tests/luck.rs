//! Measuring luck changes no game, and luck has a mean of zero.

use std::sync::Arc;

use crate::baseball::{BySide, Purpose, Side, StreamKey};
use crate::game::GameContext;
use crate::game::luck::Luck;
use crate::game::tests::random_league;
use crate::game::tests::two_paths::{random_rules, random_strategy};
use crate::game::watcher::ScoreOnly;
use crate::league::{League, TeamIndex};
use crate::manager::{BestPlans, Fitness};
use crate::rules::Rules;
use crate::season::{AverageLeague, Conditions, prepare};

/// For each game, the visitors' win and runs, and their luck in each.
fn play(league: &League, rules: &Rules, conditions: &Conditions, games: u64) -> Vec<[f64; 4]> {
    let luck_tables = Some(Arc::new(AverageLeague::new(league, rules).unwrap().luck_tables()));
    let prepared =
        prepare(league, rules, &Conditions { luck_tables, ..conditions.clone() }).unwrap();
    let (teams, mut luck) = (BySide([TeamIndex(0), TeamIndex(1)]), Luck::default());
    let meeting = prepared.meeting(
        teams,
        BestPlans::against_each_other(
            teams.map(|team| prepared.best_plans_of(team)),
            BySide([0; 2]),
            league.has_designated_hitter(teams.0[1]),
        ),
    );
    let [mut books, mut same_books] = [(); 2].map(|()| teams.0.map(|team| prepared.book(team)));
    // Each game is offered the luck of the one before, which it must not take for its own.
    let mut last = None;
    let game = |number| {
        let context = GameContext {
            stream_key: StreamKey::root(1).at(Purpose::Game, number),
            day: 0,
            playoff: false,
            in_a_doubleheader: false,
            may_be_tied: true,
            in_a_neutral_park: false,
        };
        let rested = || [Fitness::default(), Fitness::default()];
        let result =
            prepared.play_game(context, meeting, rested().each_mut(), books.each_mut(), &mut luck);
        assert_eq!(
            result,
            prepared.play_game(
                context,
                meeting,
                rested().each_mut(),
                same_books.each_mut(),
                &mut ScoreOnly
            )
        );
        let (BySide([own, other]), swings) = luck.take(&prepared.engine, last.as_ref());
        last = Some(swings);
        [
            f64::from(result.winner() == Side::Away),
            result.runs[Side::Away].into(),
            (own.wins - other.wins).into(),
            own.runs.into(),
        ]
    };
    let games = (0..games).map(game).collect();
    assert!(books == same_books);
    games
}

fn mean_and_variance(games: &[[f64; 4]], figure: impl Fn(&[f64; 4]) -> f64) -> (f64, f64) {
    let mean = games.iter().map(&figure).sum::<f64>() / games.len() as f64;
    (mean, games.iter().map(|game| (figure(game) - mean).powi(2)).sum::<f64>() / games.len() as f64)
}

fn assert_luck_evens_out(games: &[[f64; 4]]) {
    for luck in [2, 3] {
        let (mean, variance) = mean_and_variance(games, |game| game[luck]);
        assert!(
            mean.abs() < 4.0 * (variance / games.len() as f64).sqrt() + 1e-3,
            "{mean} with a variance of {variance}"
        );
    }
}

#[test]
fn with_any_rosters_rules_and_strategies() {
    for seed in 0..12 {
        let stream = &mut StreamKey::root(seed).stream();
        let league = random_league(2, 20, stream);
        let strategies = league.indices().map(|team| (team, random_strategy(stream))).collect();
        let conditions = Conditions { strategies, ..Conditions::default() };
        assert_luck_evens_out(&play(&league, &random_rules(stream), &conditions, 2000));
    }
}

#[test]
fn with_real_teams_it_explains_most_of_a_result() {
    for year in ["1927", "2025"] {
        let (league, rules) = (League::open(year).unwrap(), Rules::open("tuned").unwrap());
        let games = play(&league, &rules, &Conditions::default(), 40_000);
        assert_luck_evens_out(&games);
        for (figure, most_left) in [(0, 0.1), (1, 0.2)] {
            let (_, plain) = mean_and_variance(&games, |game| game[figure]);
            let (_, left) = mean_and_variance(&games, |game| game[figure] - game[figure + 2]);
            assert!(left < plain * most_left, "{year}: {left} of {plain}");
        }
    }
}
