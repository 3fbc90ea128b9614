//! Games with managers of their own.

use crate::baseball::{Keyword, Stream, StreamKey};
use crate::{
    Automatic, Call, Change, Game, GameState, Infield, Job, League, Manager, Report, Rules,
};

/// Answers at random, with answers that were not offered too.
struct Erratic {
    stream: Stream,
    jobs: Vec<Job>,
}

impl Manager for Erratic {
    fn substitute(&mut self, _: &GameState, change: &Change, _: Option<usize>) -> Option<usize> {
        assert!(!change.candidates.contains(&change.replaces), "{change:?}");
        let is_wanted = self.stream.below(if change.job == Job::Field { 100 } else { 12 }) == 0;
        self.jobs.extend(is_wanted.then_some(change.job));
        is_wanted.then(|| self.stream.below(change.candidates.len() + 1))
    }

    fn intentional_walk(&mut self, _: &GameState, _: bool) -> bool {
        self.stream.below(20) == 0
    }

    fn infield(&mut self, game: &GameState, _: Infield) -> Infield {
        assert!(game.runners[2].is_some() && game.outs < 2);
        Infield::In
    }

    fn call(&mut self, _: &GameState, _: &[Call], usual: Call) -> Call {
        Call::values().nth(self.stream.below(30)).unwrap_or(usual)
    }
}

fn game(year: &str) -> Game {
    let league = League::open(year).unwrap();
    Game::new((&league, "BOS"), (&league, "NYA"), &Rules::open("tuned").unwrap()).unwrap()
}

#[test]
fn whatever_a_manager_answers_the_game_is_legal() {
    for year in ["1927", "2025"] {
        let exhibition = game(year).exhibition().unwrap();
        let [mut away, mut home] =
            [0, 1].map(|seed| Erratic { stream: StreamKey::root(seed).stream(), jobs: Vec::new() });
        for seed in 0..300 {
            let record =
                exhibition.record(seed, crate::baseball::BySide([&mut away, &mut home]), false);
            super::assert_legal(&record);
            super::assert_balanced(&record);
        }
        assert!(
            [Job::Pitch, Job::Bat, Job::Run, Job::Field].iter().all(|job| home.jobs.contains(job))
        );
    }
}

#[test]
fn a_manager_has_his_way_and_the_automatic_one_changes_nothing() {
    struct NoChanges;
    impl Manager for NoChanges {
        fn substitute(&mut self, _: &GameState, _: &Change, _: Option<usize>) -> Option<usize> {
            None
        }
    }
    let game = game("2025").injuries(false);
    let played = game.play_with(&mut Automatic, &mut NoChanges, 1).unwrap();
    let (json, pitchers) = (played.json(), played.json()["pitching"].clone());
    let count =
        |side: &str| pitchers.as_array().unwrap().iter().filter(|row| row["side"] == side).count();
    assert!(count("home") == 1 && count("away") > 1, "{json}");

    let (once, odds) = (game.play(1).unwrap(), game.odds(1, 1).unwrap());
    assert_eq!(
        (f64::from(once.score.0), f64::from(once.score.1)),
        (odds.away.runs, odds.home.runs)
    );
}
