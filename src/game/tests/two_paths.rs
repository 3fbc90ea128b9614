//! A game whose dice are shown takes every step, by the plain statements of the manager and the matchup,
//! and scores every play in full. Any other takes the vectors, the tables and the shortcuts. Given the
//! same dice, the two must be the same game, and so must one with no scorer.

use crate::baseball::{BySide, Keyword, PlayerIndex, Purpose, Stream, StreamKey};
use crate::game::tests::random_league;
use crate::game::watcher::{Log, ScoreOnly};
use crate::game::{Automatic, GameContext, Manager};
use crate::input::{Folder, Source};
use crate::league::{League, TeamIndex};
use crate::manager::{BestPlans, Fitness};
use crate::rules::Rules;
use crate::scoring::{Book, plate_appearances};
use crate::season::{Conditions, PreparedLeague, prepare};
use crate::strategy::{Strategy, Tactic};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The bundled rules, with house rules switched off at random and many of the numbers scaled.
pub fn random_rules(stream: &mut Stream) -> Rules {
    let bundled = Rules::bundled_folder();
    let mut file = |name: String| {
        let mut text = bundled.open(&name).unwrap().text().to_owned();
        if name.ends_with(".toml") {
            let mut table = toml::Value::Table(text.parse().unwrap());
            vary(&mut table, stream);
            text = toml::to_string(&table).unwrap();
        }
        (name, text.into_bytes())
    };
    let folder = Folder::in_memory("random", bundled.files().into_iter().map(&mut file).collect());
    Rules::read("random".as_ref(), &folder, true).unwrap()
}

/// A share stays between 0 and 1, and rises more often than it falls, so that rare events are common.
fn vary(value: &mut toml::Value, stream: &mut Stream) {
    match value {
        toml::Value::Table(table) => table.iter_mut().for_each(|(_, value)| vary(value, stream)),
        toml::Value::Array(values) => values.iter_mut().for_each(|value| vary(value, stream)),
        toml::Value::Boolean(on) => *on = stream.below(3) > 0,
        toml::Value::Float(number) if *number > 0.0 && stream.below(2) == 0 => {
            let factor = 0.6 + 1.4 * f64::from(stream.unit());
            *number = if *number < 0.45 {
                (*number * factor * factor).min(0.45).max(*number * 0.6)
            } else {
                *number * factor.min(1.0)
            };
        }
        _ => {}
    }
}

pub fn random_strategy(stream: &mut Stream) -> Strategy {
    let mut one_of = |choices: &[&str]| choices[stream.below(choices.len())].to_owned();
    let levels = ["never", "seldom", "normal", "often"];
    let mut lines: Vec<_> = Tactic::values()
        .map(|tactic| format!("{} = \"{}\"", tactic.word(), one_of(&levels)))
        .collect();
    lines.push(format!("closer = \"{}\"", one_of(&["save", "tied", "eighth", "committee"])));
    lines.push(one_of(&["", "", "", "", "", "optimal = true"]));
    lines.push(one_of(&[
        "",
        "starter_max_batters = 7",
        "starter_max_innings = 2",
        "starter_max_runs = 2",
    ]));
    lines.push(one_of(&[
        "",
        "",
        "",
        "[[rule]]\ncall = \"steal\"\nouts = 1",
        "[[rule]]\ncall = \"intentional_walk\"\nslots = 4\n[[rule]]\ncall = \"hit_and_run\"",
        "[[rule]]\ncall = \"infield_half_way\"\n[[rule]]\ncall = \"suicide_squeeze\"\nmax_lead = 0",
    ]));
    Strategy::read("random", Source::new("random", &lines.join("\n"))).unwrap()
}

/// Plays games day after day both ways, so that tired and injured men carry over.
fn assert_same_games(
    prepared: &PreparedLeague,
    teams: BySide<TeamIndex>,
    games: u16,
    stream: &mut Stream,
) {
    let mut fitness = [Fitness::default(), Fitness::default()];
    for (team, fitness) in teams.0.into_iter().zip(&mut fitness) {
        let size = prepared.clubs[team.get()].roster_size();
        for player in (0..3).map(|_| PlayerIndex(stream.below(size) as u8)) {
            fitness.record(
                prepared.clubs[team.get()].workload(
                    &crate::scoring::Outing { pitcher: player, faced: 150, ..Default::default() },
                    false,
                ),
                0,
            );
        }
    }
    for day in 0..games {
        let context = GameContext {
            stream_key: StreamKey::root(stream.word()).at(Purpose::Game, 0),
            day,
            playoff: stream.below(4) == 0,
            in_a_doubleheader: false,
            may_be_tied: true,
            in_a_neutral_park: false,
        };
        let plans = BestPlans::against_each_other(
            teams.map(|team| prepared.best_plans_of(team)),
            BySide([usize::from(day); 2]),
            prepared.league.has_designated_hitter(teams.0[1]),
        );
        let plans = BySide::new(|side| plans[side].on_short_rest(stream.below(3) as u8));
        let plans = plans.each_ref();
        let [mut quick_books, mut full_books, mut unscored_books] =
            [(); 3].map(|()| teams.0.map(|team| prepared.book(team)));
        let mut unscored_fitness = fitness.clone();
        let unscored = prepared.play_game(
            context,
            prepared.meeting(teams, plans),
            unscored_fitness.each_mut(),
            unscored_books.each_mut(),
            &mut ScoreOnly,
        );
        let (mut away, mut home) = (Automatic, Automatic);
        let managers: BySide<&mut dyn Manager> = BySide([&mut away, &mut home]);
        let managers = Some((managers, BySide::new(|side| prepared.league.team(teams[side]))));
        let (mut same_fitness, mut log) =
            (fitness.clone(), Log { notes: Vec::new(), with_dice: true, managers });
        let full = prepared.play_game(
            context,
            prepared.meeting(teams, plans),
            same_fitness.each_mut(),
            full_books.each_mut(),
            &mut log,
        );
        let quick = prepared.play_game(
            context,
            prepared.meeting(teams, plans),
            fitness.each_mut(),
            quick_books.each_mut(),
            &mut (),
        );
        assert_eq!(quick, full);
        assert!(quick_books == full_books);
        assert_eq!((unscored.runs, unscored.innings), (full.runs, full.innings));
        assert_eq!(plate_appearances(&unscored_books), plate_appearances(&full_books));
        for count in Tactic::values().map(Tactic::count) {
            let of_both = |books: &[Book; 2]| books.each_ref().map(|book| book[count]);
            assert_eq!(of_both(&unscored_books), of_both(&full_books), "{count:?}");
        }
        let next_day = |fitness: &mut [Fitness; 2]| fitness.each_mut().map(|team| team.on(day + 1));
        assert_eq!(next_day(&mut fitness), next_day(&mut same_fitness));
        assert_eq!(next_day(&mut unscored_fitness), next_day(&mut same_fitness));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(2), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn with_any_rosters_rules_strategies_and_fatigue(seed: u64) {
        let stream = &mut StreamKey::root(seed).stream();
        let mut league = random_league(2, 20, stream);
        league.settings.rules.three_batter_minimum = stream.below(2) == 0;
        league.settings.averages.daring.scale(1.0 + 3.0 * f64::from(stream.unit()));
        league.teams[1].park_factor = 60.0 + 100.0 * f64::from(stream.unit());
        league.teams.iter_mut().flat_map(|team| &mut team.players).for_each(|player| player.top_arm = stream.below(4) == 0);
        let strategies = league.indices().map(|team| (team, random_strategy(stream))).collect();
        let conditions = Conditions { strategies, ..Conditions::default() };
        let prepared = prepare(&league, &random_rules(stream), &conditions).unwrap();
        assert_same_games(&prepared, BySide([TeamIndex(0), TeamIndex(1)]), 20, stream);
    }
}

#[test]
fn with_real_teams() {
    for year in ["1927", "2025"] {
        let (league, rules) = (League::open(year).unwrap(), Rules::open("tuned").unwrap());
        let prepared = prepare(&league, &rules, &Conditions::default()).unwrap();
        assert_same_games(
            &prepared,
            BySide([TeamIndex(0), TeamIndex(9)]),
            1500,
            &mut StreamKey::root(5).stream(),
        );
    }
}
