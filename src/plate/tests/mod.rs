//! The rulings on scripted dice. Expected values are written from the printed charts, not read from `data/`.

mod bunts;
mod exhaustive;
mod hits;
mod outs;

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::at_bat::AtBat;
use super::context::{Dice, FixedContext};
use super::first_roll::PendingEvent;
use super::outcome::Outcome;
use super::{LeagueStyle, Umpire};
use crate::baseball::{Base, BaseOut, Bases, Event, Fate, Hand, Play, Roll};
use crate::league::Averages;
use crate::rules::{Era, Rules};

fn umpire(rules: &str, tagging: f64) -> Umpire {
    let (era, rates) = (Era::of(2025), Averages::default().rates());
    Umpire::new(
        &Rules::open(rules).unwrap(),
        LeagueStyle { era, rates, daring: 1.0, tagging, has_many_errors: false },
    )
}

pub static PRINTED: LazyLock<Umpire> = LazyLock::new(|| umpire("printed", 1.0));
pub static TUNED: LazyLock<Umpire> = LazyLock::new(|| umpire("tuned", 1.2));

/// Rolls and checks that come up as told. A check that is certain either way takes nothing.
#[derive(Clone, Debug, Default)]
pub struct Script {
    rolls: VecDeque<Roll>,
    checks: VecDeque<bool>,
}

impl Dice for Script {
    fn roll(&mut self, chart: &'static str) -> Roll {
        self.rolls.pop_front().unwrap_or_else(|| panic!("an unexpected roll on {chart}"))
    }

    fn check(&mut self, what: &'static str, chance: f32) -> bool {
        chance >= 1.0
            || (chance > 0.0
                && self.checks.pop_front().unwrap_or_else(|| panic!("an unexpected check: {what}")))
    }
}

pub fn context(rolls: &[Roll], checks: &[bool]) -> FixedContext<Script> {
    FixedContext::new(Script {
        rolls: rolls.iter().copied().collect(),
        checks: checks.iter().copied().collect(),
    })
}

pub fn roll(text: &str) -> Roll {
    Roll::parse(text).unwrap()
}

/// `111-366`, both ends included.
fn rolls(range: &str) -> impl Iterator<Item = Roll> + use<> {
    let (from, to) = range.split_once('-').map(|(from, to)| (roll(from), roll(to))).unwrap();
    Roll::all().filter(move |roll| (from..=to).contains(roll))
}

pub fn state(outs: u8, bases: &str) -> BaseOut {
    BaseOut::new(outs, Bases::parse(bases).unwrap())
}

pub fn at_bat(state: BaseOut, outcome: Outcome) -> AtBat {
    AtBat::plain(state, Hand::Right, outcome.into())
}

pub fn hit(kind: Event, white: u8, green: u8) -> Outcome {
    Outcome::Hit(kind, roll(&format!("1{white}{green}")))
}

pub fn double_play(state: BaseOut, second: Roll) -> AtBat {
    AtBat { pending: PendingEvent::DoublePlay, second, ..at_bat(state, Outcome::InPlay(second)) }
}

/// The fielders as the charts write them: `6-4-3`, `3ua`, or `8` for a lone catch.
fn fielders(play: &Play) -> String {
    let mut chain: Vec<_> = play
        .putouts()
        .flat_map(|out| out.assist.into_iter().chain([out.by]))
        .map(|at| at.number().to_string())
        .collect();
    chain.dedup();
    let unassisted = chain.len() == 1 && play.putouts().any(|out| out.at != Base::Plate);
    chain.join("-") + if unassisted { "ua" } else { "" }
}

/// Where the batter and the runners from first, second and third end: a base, `H`, `x` for out or `-`.
fn fates(play: &Play) -> String {
    play.fates.iter().map(|&fate: &Fate| b"-123Hx"[fate as usize] as char).collect()
}
