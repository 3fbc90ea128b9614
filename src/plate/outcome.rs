//! What the matchup and the two rolls came to, before any runner moves.

use crate::baseball::{Component, Event, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Walk,
    HitByPitch,
    Strikeout,
    /// The roll's red die is unused.
    Hit(Event, Roll),
    InPlay(Roll),
}

/// An [`Outcome`] as a table index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OutcomeCode(pub(super) u16);

impl OutcomeCode {
    pub(super) const HITS: u16 = Roll::COUNT as u16;
    pub(super) const STRIKEOUT: u16 = OutcomeCode::HITS + 4 * 36;
    pub(super) const WALK: u16 = OutcomeCode::STRIKEOUT + 1;
    pub const COUNT: usize = OutcomeCode::WALK as usize + 2;
    /// A table of this size needs no test of its bounds.
    pub(super) const ROOM: usize = OutcomeCode::COUNT.next_power_of_two();

    pub fn all() -> impl DoubleEndedIterator<Item = OutcomeCode> {
        (0..OutcomeCode::COUNT as u16).map(OutcomeCode)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % OutcomeCode::ROOM
    }

    #[inline]
    pub fn component(self) -> Component {
        match self.outcome() {
            Outcome::Hit(kind, _) => Component::RATED[kind as usize],
            Outcome::Walk => Component::Walk,
            Outcome::HitByPitch => Component::HitByPitch,
            Outcome::Strikeout => Component::Strikeout,
            Outcome::InPlay(_) => Component::InPlayOut,
        }
    }

    pub fn is_free_pass(self) -> bool {
        self.0 >= OutcomeCode::WALK
    }

    #[inline]
    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..OutcomeCode::HITS => Outcome::InPlay(Roll::nth(self.index())),
            OutcomeCode::HITS..OutcomeCode::STRIKEOUT => {
                let place = usize::from(self.0 - OutcomeCode::HITS);
                Outcome::Hit(Event::HITS[place / 36], Roll::nth(place % 36))
            }
            OutcomeCode::STRIKEOUT => Outcome::Strikeout,
            OutcomeCode::WALK => Outcome::Walk,
            _ => Outcome::HitByPitch,
        }
    }
}

impl From<Outcome> for OutcomeCode {
    fn from(outcome: Outcome) -> OutcomeCode {
        OutcomeCode(match outcome {
            Outcome::InPlay(roll) => roll.index() as u16,
            Outcome::Hit(kind, fresh) => {
                OutcomeCode::HITS + 36 * kind as u16 + fresh.index() as u16 % 36
            }
            Outcome::Strikeout => OutcomeCode::STRIKEOUT,
            Outcome::Walk => OutcomeCode::WALK,
            Outcome::HitByPitch => OutcomeCode::WALK + 1,
        })
    }
}

/// Marks a branch that changes few outcomes. The processor then goes on with the usual one, and does not wait for the test.
#[cold]
#[inline(always)]
pub(super) fn seldom() {
    std::hint::black_box(());
}
