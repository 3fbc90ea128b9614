//! The order of a batter's turn. A game and exact expectancy both follow it:
//!
//! 1. [`Umpire::called_play`]: a walk, a steal, a bunt or a squeeze that a manager has called.
//! 2. [`Umpire::first_roll`]: a play before contact, or else what is left pending.
//! 3. [`Umpire::at_bat`]: the Second Roll, and the runners.
//!
//! [`Umpire::swing`] is steps 2 and 3 together.
//!
//! After a play that does not end his turn, such as a steal or a wild pitch, the batter starts again at 1.

use super::Umpire;
use super::at_bat::AtBat;
use super::context::PlayContext;
use super::first_roll::PendingEvent;
use crate::baseball::{BaseOut, Call, Event, Hand, Play, Squeeze};
use crate::rules::Signal;

#[derive(Clone, Copy, Debug)]
pub enum FirstRoll {
    /// After a pick-off, [`Umpire::runner_goes`] may add a second play.
    Play(Play),
    GoesOn {
        pending: PendingEvent,
        /// Whether a hit and run that was called is on.
        hit_and_run: bool,
    },
}

impl Umpire {
    /// `None` if the batter swings, or gives up on a bunt. The call must be legal in the state.
    #[inline(always)]
    pub fn called_play(
        &self,
        call: Call,
        state: BaseOut,
        jump: f32,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> Option<Play> {
        match call {
            Call::SwingAway | Call::HitAndRun => None,
            Call::IntentionalWalk => Some(Play::award(Event::IntentionalWalk, state)),
            Call::Steal => Some(self.steal(state, jump, bats, context)),
            Call::Bunt => self.bunt(state, context),
            Call::SuicideSqueeze => Some(self.squeeze(state, Squeeze::Suicide, context)),
            Call::SafetySqueeze => Some(self.squeeze(state, Squeeze::Safety, context)),
        }
    }

    /// The state and the runs that a swing leads to. The First Roll sets `at_bat`'s `pending` and `hit_and_run`.
    #[inline]
    pub fn swing(
        &self,
        signal: Signal,
        call: Call,
        at_bat: AtBat,
        context: &mut impl PlayContext,
    ) -> (BaseOut, u8) {
        match self.first_roll(signal, call, at_bat.state, at_bat.bats, context) {
            FirstRoll::Play(play) => match self.runner_goes(&play, at_bat.bats, context) {
                Some(sequel) => (sequel.after, play.runs + sequel.runs),
                None => (play.after, play.runs),
            },
            FirstRoll::GoesOn { pending, hit_and_run } => {
                let hit_and_run = hit_and_run && !at_bat.code.is_free_pass();
                let play = self.at_bat(&AtBat { pending, hit_and_run, ..at_bat }, context);
                (play.after, play.runs)
            }
        }
    }

    /// Walks and hit batters are not settled here, since they come from the matchup.
    #[inline(always)]
    pub fn first_roll(
        &self,
        signal: Signal,
        call: Call,
        state: BaseOut,
        bats: Hand,
        context: &mut impl PlayContext,
    ) -> FirstRoll {
        if let Some(play) = self.before_contact(signal, state, bats, context) {
            return FirstRoll::Play(play);
        }
        let pending = self.pending(signal, state, context);
        FirstRoll::GoesOn {
            pending,
            hit_and_run: call == Call::HitAndRun && self.allows_hit_and_run(pending),
        }
    }
}
