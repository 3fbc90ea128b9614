//! What the two managers call by habit, once the tactics' rolls are made.
//!
//! [`by_habit`] is the one statement of it. A game gives it real rolls, and exact expectancy gives it
//! rolls that come up every way in turn.

use super::rolls::{ROLL_SIDES, RolledTactic, TacticRolls};
use super::tendencies::{TacticInputs, Tendencies};
use super::triggered::TriggeredTactics;
use crate::baseball::{Base, BaseOut, Bases, BuntKind, Call, Infield, Situation};
use crate::expectancy::{CallChances, Enumerator};
use crate::manager::club::Club;
use crate::plate::Dice;
use crate::strategy::Tactic;

/// The three decisions before a pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PitchCalls {
    pub walks_batter: bool,
    pub infield: Infield,
    pub call: Call,
}

impl PitchCalls {
    /// What is played: a walk leaves no room for the others.
    #[inline]
    pub fn played(self) -> (Call, Infield) {
        if self.walks_batter {
            (Call::IntentionalWalk, Infield::Back)
        } else {
            (self.call, self.infield)
        }
    }
}

pub trait HabitRolls {
    fn passes(&mut self, tactic: RolledTactic) -> bool;

    /// For a tactic that has passed: whether it would have at this share of its chance.
    fn still_passes(&mut self, tactic: RolledTactic, share: f32) -> bool;

    /// A roll that is no tactic's.
    fn spare_passes(&mut self, chance: f32) -> bool;
}

#[inline(always)]
pub fn by_habit(
    situation: &Situation,
    pitcher_batting: bool,
    batting: &Club,
    rolls: &mut impl HabitRolls,
) -> PitchCalls {
    let walks_batter = rolls.passes(RolledTactic::IntentionalWalk);
    let infield =
        if rolls.passes(RolledTactic::InfieldIn) { depth(situation) } else { Infield::Back };
    let call = if rolls.passes(RolledTactic::Steal) {
        Call::Steal
    } else if rolls.passes(RolledTactic::Bunt)
        && let Some(bunt) = bunt(situation.state, pitcher_batting, batting, rolls)
    {
        bunt
    } else if rolls.passes(RolledTactic::HitAndRun) {
        Call::HitAndRun
    } else {
        Call::SwingAway
    };
    PitchCalls { walks_batter, infield, call }
}

/// With first and third the infield stays near enough to turn two, unless the run could end the game.
fn depth(situation: &Situation) -> Infield {
    let bases = situation.state.bases();
    if bases.has(Base::First) && bases != Bases::LOADED && !situation.can_walk_off() {
        Infield::HalfWay
    } else {
        Infield::In
    }
}

fn bunt(
    state: BaseOut,
    pitcher_batting: bool,
    batting: &Club,
    rolls: &mut impl HabitRolls,
) -> Option<Call> {
    let (call, tactic) = if BuntKind::usual(state, pitcher_batting) == BuntKind::Sacrifice {
        (Call::Bunt, Tactic::Bunt)
    } else if !state.bases().has(Base::First)
        && rolls.spare_passes(batting.model.bunt.suicide_share.get())
    {
        (Call::SuicideSqueeze, Tactic::Squeeze)
    } else {
        (Call::SafetySqueeze, Tactic::Squeeze)
    };
    // The sacrifice and the squeeze share a roll, which was made at the higher of their frequencies.
    let share = batting.frequency(tactic) / batting.frequency_of_roll(RolledTactic::Bunt);
    (share >= 1.0 || rolls.still_passes(RolledTactic::Bunt, share)).then_some(call)
}

/// The rolls of one plate appearance in a game. `chance` is asked only for a roll that is read twice.
pub struct GameRolls<F> {
    pub rolls: TacticRolls,
    pub triggered: TriggeredTactics,
    pub chance: F,
}

impl<F: Fn(RolledTactic) -> f32> HabitRolls for GameRolls<F> {
    #[inline(always)]
    fn passes(&mut self, tactic: RolledTactic) -> bool {
        self.triggered.has(tactic)
    }

    fn still_passes(&mut self, tactic: RolledTactic, share: f32) -> bool {
        self.rolls.passes(tactic, (self.chance)(tactic) * share)
    }

    fn spare_passes(&mut self, chance: f32) -> bool {
        self.rolls.spare_passes(chance)
    }
}

struct EveryRoll<'a> {
    dice: Enumerator,
    tendencies: &'a Tendencies,
    at: &'a TacticInputs<'a>,
}

impl EveryRoll<'_> {
    /// The share of a roll's sides that pass.
    fn chance(&self, tactic: RolledTactic, share: f32) -> f32 {
        ((self.tendencies.chance(tactic, self.at) * share * ROLL_SIDES).ceil() / ROLL_SIDES)
            .min(1.0)
    }
}

impl HabitRolls for EveryRoll<'_> {
    fn passes(&mut self, tactic: RolledTactic) -> bool {
        self.dice.check("", self.chance(tactic, 1.0))
    }

    fn still_passes(&mut self, tactic: RolledTactic, share: f32) -> bool {
        self.dice.check("", self.chance(tactic, share) / self.chance(tactic, 1.0))
    }

    fn spare_passes(&mut self, chance: f32) -> bool {
        self.dice.check("", chance)
    }
}

impl AsMut<Enumerator> for EveryRoll<'_> {
    fn as_mut(&mut self) -> &mut Enumerator {
        &mut self.dice
    }
}

/// The exact chance of each call and depth.
pub fn chances_by_habit(tendencies: &Tendencies, at: &TacticInputs<'_>) -> CallChances {
    let (mut rolls, mut chances) =
        (EveryRoll { dice: Enumerator::default(), tendencies, at }, CallChances::new());
    let decide = |rolls: &mut EveryRoll<'_>| {
        by_habit(&at.situation, at.pitcher_batting, at.batting, rolls).played()
    };
    Enumerator::every(&mut rolls, decide, |played, chance| {
        *chances.entry(played).or_default() += chance
    });
    chances
}
