//! A strategy's say before a pitch. The user's own rules come first, then win expectancy if the strategy is
//! `optimal` and gives the tactic no level, and otherwise habit stands.

mod extra_calls;
mod habit;
mod rolls;
mod tendencies;
mod tendency_vectors;
mod triggered;

pub use extra_calls::{ExtraCalls, bunt_skill};
pub use habit::{GameRolls, PitchCalls, by_habit, chances_by_habit};
pub use rolls::{RolledTactic, TacticRolls, batter_lanes, runner_lanes};
pub use tendencies::{TacticInputs, Tendencies};
pub use tendency_vectors::{TacticFactors, TendencyVectors};
pub use triggered::TriggeredTactics;

use super::card::Card;
use super::club::Club;
use crate::baseball::{Call, Hand, Infield, Situation, TagUp};
use crate::expectancy::{Advisor, Batter};
use crate::strategy::{Order, RuleInputs, Tactic};

/// All that a strategy looks at.
pub struct DecisionInputs<'a> {
    pub situation: Situation,
    /// What the managers would do with no strategy.
    pub habit: PitchCalls,
    /// The batter's place in the order, from 0.
    pub slot: usize,
    pub batter: &'a Card,
    pub pitcher_batting: bool,
    pub pitcher_throws: Hand,
    /// The runner whom a steal or a bunt would move, or else the lead runner.
    pub runner: Option<&'a Card>,
    pub steal_chance: f32,
    /// For a manager who goes by win expectancy.
    pub advice: Option<(&'a Advisor, Batter)>,
}

impl Club {
    /// The first of the user's rules that matches and gives this kind of order. `fired` counts each rule's uses.
    fn first_rule<T>(
        &self,
        at: &DecisionInputs<'_>,
        fired: &mut [u32],
        kind: impl Fn(Order) -> Option<T>,
    ) -> Option<T> {
        let inputs = || RuleInputs {
            situation: at.situation,
            slot: at.slot,
            batter_woba: at.batter.woba,
            pitcher_batting: at.pitcher_batting,
            pitcher_throws: at.pitcher_throws,
            runner_speed: at.runner.map(|runner| runner.speed),
            steal_chance: at.steal_chance,
        };
        self.strategy.orders.rule.iter().zip(fired).find_map(|(rule, fired)| {
            let order = kind(rule.order()).filter(|_| rule.matches(&inputs()))?;
            *fired += 1;
            Some(order)
        })
    }

    fn advice<'a>(&self, at: &'a DecisionInputs<'_>) -> Option<&'a (&'a Advisor, Batter)> {
        at.advice.as_ref().filter(|_| self.strategy.is_optimal())
    }

    pub fn walks_batter(&self, at: &DecisionInputs<'_>, fired: &mut [u32]) -> bool {
        let wanted =
            self.first_rule(at, fired, Order::walk).unwrap_or_else(|| match self.advice(at) {
                Some((advisor, batter)) if self.strategy.optimises(Tactic::IntentionalWalk) => {
                    advisor.walks(&at.situation, batter)
                }
                _ => at.habit.walks_batter,
            });
        wanted && !at.situation.walk_would_lose()
    }

    pub fn infield(&self, at: &DecisionInputs<'_>, fired: &mut [u32]) -> Infield {
        if !at.situation.state.third_can_score_on_an_out() {
            return Infield::Back;
        }
        self.first_rule(at, fired, Order::infield).unwrap_or_else(|| match self.advice(at) {
            Some((advisor, batter)) if self.strategy.optimises(Tactic::InfieldIn) => {
                advisor.infield(&at.situation, batter)
            }
            _ => at.habit.infield,
        })
    }

    pub fn call(&self, at: &DecisionInputs<'_>, infield: Infield, fired: &mut [u32]) -> Call {
        let is_optimised =
            |call| Tactic::of(call).is_none_or(|tactic| self.strategy.optimises(tactic));
        self.first_rule(at, fired, Order::offence).unwrap_or_else(|| match self.advice(at) {
            Some((advisor, batter)) if is_optimised(at.habit.call) => {
                advisor.call(&at.situation, batter, infield, is_optimised)
            }
            _ => at.habit.call,
        })
    }

    /// Whether to hit for a pitcher who is not yet due to come out.
    pub fn hits_for_pitcher(
        &self,
        situation: &Situation,
        relieving: bool,
        rolls: TacticRolls,
    ) -> bool {
        let mut cases = self.model.pinch_hit.for_the_pitcher.iter();
        let case = cases.find(|case| {
            case.when.covers(situation.inning_of_nine(), situation.lead)
                && (relieving || !case.relievers_only)
        });
        case.is_some_and(|case| {
            rolls.passes(
                RolledTactic::PinchHit,
                case.chance.get() * self.frequency(Tactic::PinchHit),
            )
        })
    }

    /// Runners take no risks when well behind, and all risks for the run that matters.
    #[inline]
    pub fn tag_up(&self, situation: &Situation) -> TagUp {
        let (orders, inning) = (&self.model.tag_up, situation.inning_of_nine());
        if orders.play_safe.covers(inning, situation.lead) {
            TagUp::PlaySafe
        } else if orders.go.covers(inning, situation.lead) && situation.state.outs() == 0 {
            TagUp::Go
        } else {
            TagUp::Automatic
        }
    }
}
