//! Every way that an attempt to steal can end, worked out before the first game.

use super::cover::cover_against;
use crate::baseball::{Base, BaseOut, Bases, Event, Hand, Play, Position};
use crate::plate::playbook::Playbook;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Caught,
    Safe,
    WildThrow,
}

impl Attempt {
    pub const ALL: [Attempt; 3] = [Attempt::Caught, Attempt::Safe, Attempt::WildThrow];
}

/// By the attempt's result and the batter's hand.
#[derive(Clone, Debug)]
pub struct Steals(pub Playbook<{ 3 * 2 }>);

impl Steals {
    pub fn new() -> Steals {
        Steals(Playbook::new(|state, case| {
            let mut play = Play::new(Event::Steal, state);
            run(&mut play, Attempt::ALL[case / 2], [Hand::Left, Hand::Right][case % 2]);
            Some(play)
        }))
    }
}

pub fn run(play: &mut Play, result: Attempt, bats: Hand) {
    let bases = play.before.bases();
    let Some(lead) = bases.lead_runner_with_room() else { return };
    let (target, catcher) = (lead.ahead(1), Position::Catcher);
    let movers = || bases.runners().filter(|&runner| runner <= lead);
    if result == Attempt::Caught {
        // Rule 9.07(d): when one runner is thrown out, no other has a steal.
        play.stealing = Bases::EMPTY.with(lead);
        play.retire(lead, target, catcher, cover_against(target, bats));
        if !play.ends_inning() {
            movers().skip(1).for_each(|runner| play.send(runner, runner.ahead(1)));
        }
        return;
    }
    for runner in movers() {
        play.send(runner, runner.ahead(1));
        play.stealing = play.stealing.with(runner);
    }
    if result == Attempt::WildThrow {
        (play.errorless, play.error) = (Some(play.fates), Some(catcher));
        for runner in bases.runners() {
            play.send(runner, runner.ahead(1 + u8::from(runner <= lead)));
        }
    }
}

/// With first and third, the man on third breaks on the throw to second, which is cut off and sent home.
pub fn double_steal(state: BaseOut, bats: Hand, is_safe: bool) -> Play {
    let mut play = Play::new(Event::Steal, state);
    play.advance_runners(1);
    play.stealing = state.bases();
    if !is_safe {
        play.stealing = Bases::EMPTY.with(Base::Third);
        play.retire(Base::Third, Base::Home, cover_against(Base::Second, bats), Position::Catcher);
        if play.ends_inning() {
            play.send(Base::First, Base::First);
        }
    }
    play.settled()
}
