//! How flies, grounders and double plays go, once a ruling has said which.

use super::cover::cover;
use crate::baseball::{Ball, Base, BaseOut, Bases, Event, Play, Position, Roll};
use crate::plate::playbook::{Playbook, Ruling};
use crate::rules::{Charts, DoublePlay, RunnerResult, Throw};

/// What the runners who are not forced do. One on third goes unless the pitcher has the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnGrounder {
    SecondHolds,
    SecondMoves,
    AllMove,
    /// The man on third too.
    AllHold,
}

#[derive(Clone, Debug)]
pub struct OutPlays {
    flies: Playbook<{ 3 * 3 * 3 }>,
    grounders: Playbook<{ 4 * 6 * 6 }>,
    double_plays: Playbook<{ 2 * Roll::COUNT }>,
}

impl OutPlays {
    pub fn new(charts: &Charts) -> OutPlays {
        OutPlays {
            flies: Playbook::new(|state, case| {
                Some(fly(
                    state,
                    [Ball::ShallowFly, Ball::DeepFly, Ball::Liner][case / 9],
                    Position::OUTFIELD[case / 3 % 3],
                    RunnerResult::ALL[case % 3],
                ))
            }),
            grounders: Playbook::new(|state, case| {
                let runners = [
                    OnGrounder::SecondHolds,
                    OnGrounder::SecondMoves,
                    OnGrounder::AllMove,
                    OnGrounder::AllHold,
                ];
                let throw =
                    Throw { from: Position::ALL[case / 6 % 6], to: Position::ALL[case % 6] };
                let is_force = state.bases().is_forced(throw.forced_runner());
                is_force.then(|| grounder(state, throw, runners[case / 36]))
            }),
            double_plays: Playbook::new(|state, case| {
                let (infield_in, roll) = (case >= Roll::COUNT, Roll::nth(case % Roll::COUNT));
                let arises = state.bases() == Bases::LOADED
                    || (state.bases() != Bases::EMPTY && !infield_in);
                (arises && state.outs() < 2)
                    .then(|| double_play(state, charts.double_play.play(state, infield_in, roll)))
            }),
        }
    }

    #[inline]
    pub fn fly(
        &self,
        state: BaseOut,
        ball: Ball,
        fielder: Position,
        tag: RunnerResult,
    ) -> Ruling<'_> {
        let kind = usize::from(ball == Ball::DeepFly) + 2 * usize::from(ball == Ball::Liner);
        self.flies.ruling(state, 9 * kind + 3 * fielder.place_in_outfield() + tag as usize)
    }

    #[inline]
    pub fn grounder(&self, state: BaseOut, throw: Throw, runners: OnGrounder) -> Ruling<'_> {
        self.grounders
            .ruling(state, 36 * runners as usize + 6 * throw.from as usize + throw.to as usize)
    }

    /// The infield counts as in only with the bases loaded.
    #[inline]
    pub fn double_play(&self, state: BaseOut, infield_in: bool, roll: Roll) -> Play {
        self.double_plays.ruling(state, Roll::COUNT * usize::from(infield_in) + roll.index()).play()
    }
}

/// The lead runner, if he has reason to tag up.
#[inline]
pub fn tagging_runner(state: BaseOut) -> Option<Base> {
    state.bases().runners().next().filter(|&lead| lead > Base::First && state.outs() < 2)
}

pub fn caught_fly(state: BaseOut, ball: Ball, fielder: Position) -> Play {
    let mut play = Play::batted(Event::Out, state, ball, fielder);
    play.catch(fielder);
    play
}

fn fly(state: BaseOut, ball: Ball, fielder: Position, tag: RunnerResult) -> Play {
    let mut play = caught_fly(state, ball, fielder);
    match (tagging_runner(state), tag) {
        (Some(lead), RunnerResult::Out) => {
            play.retire(lead, lead.ahead(1), fielder, cover(lead.ahead(1), fielder))
        }
        (Some(lead), RunnerResult::Safe) => {
            play.send(lead, lead.ahead(1));
            play.event =
                if lead == Base::Third { Event::SacrificeFly } else { Event::AdvancingFly };
        }
        _ => {}
    }
    play
}

fn grounder(state: BaseOut, throw: Throw, runners: OnGrounder) -> Play {
    let mut play = Play::batted(Event::Out, state, Ball::Ground, throw.from);
    if state.bases().has(Base::Third)
        && throw.from != Position::Pitcher
        && !matches!(runners, OnGrounder::AllHold)
    {
        play.send(Base::Third, Base::Home);
    }
    match runners {
        OnGrounder::AllMove => play.advance_runners(1),
        OnGrounder::SecondMoves if state.bases().has(Base::Second) => {
            play.send(Base::Second, Base::Third)
        }
        _ => {}
    }
    play.advance_forced();
    force(&mut play, throw);
    play
}

fn double_play(state: BaseOut, cell: DoublePlay) -> Play {
    let grounder = |fielder| {
        let mut play = Play::batted(Event::GroundedIntoDoublePlay, state, Ball::Ground, fielder);
        play.advance_runners(1);
        play.send(Base::Plate, Base::First);
        play
    };
    let mut play;
    match cell {
        DoublePlay::Turned(lead, relay) => {
            play = grounder(lead.from);
            force(&mut play, lead);
            force(&mut play, relay);
        }
        DoublePlay::TagAndStep => {
            let first = Position::FirstBase;
            play = grounder(first);
            play.retire(Base::First, Base::Second, first, first);
            play.retire(Base::Plate, Base::First, first, first);
        }
        DoublePlay::Liner(throw) => {
            play = Play::batted(Event::Out, state, Ball::Liner, throw.from);
            play.catch(throw.from);
            play.retire(throw.base(), throw.base(), throw.from, throw.to);
        }
    }
    play
}

/// Around the horn, with first and second and nobody out.
pub fn triple_play(state: BaseOut) -> Play {
    let [third, second, first] = [Position::ThirdBase, Position::SecondBase, Position::FirstBase];
    let mut play = Play::batted(Event::Out, state, Ball::Ground, third);
    play.retire(Base::Second, Base::Third, third, third);
    play.retire(Base::First, Base::Second, third, second);
    play.retire(Base::Plate, Base::First, second, first);
    play.settled()
}

pub fn force(play: &mut Play, throw: Throw) {
    play.retire(throw.forced_runner(), throw.base(), throw.from, throw.to);
}
