//! Batter against pitcher, by the odds-ratio method, and how the dice read against it.
//!
//! Each result's weight is the batter's rate, times the pitcher's rate over the league's, times the
//! multipliers for the platoon, the park, the home field and the pitcher's fatigue. Its chance is its
//! share of all the weights. `matchup_vectors.rs` reads the same dice in vectors.

use std::array::from_fn;
use std::ops::{Index, Mul};

use strum::VariantArray;

use super::outcome::{Outcome, OutcomeCode, seldom};
use crate::baseball::{Bats, Component, Event, Hand, Keyword, PlateDice, Rates, Roll, Side};
use crate::rules::Era;
use crate::rules::{FirstRollChart, ModelParameters, Odds, Signal};

/// The least weight of any result, so that no product of ratings comes to nothing.
const FLOOR: f64 = 1e-5;

/// Relative chances of each [`Component`]. A matchup is the product of its parts' weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub(super) [f32; Component::COUNT]);

impl Mul for Weights {
    type Output = Weights;

    #[inline]
    fn mul(self, other: Weights) -> Weights {
        Weights::from_fn(|component| self[component] * other[component])
    }
}

impl Index<Component> for Weights {
    type Output = f32;

    #[inline]
    fn index(&self, component: Component) -> &f32 {
        &self.0[component as usize]
    }
}

impl Weights {
    #[inline]
    pub(super) fn from_fn(weight: impl Fn(Component) -> f32) -> Weights {
        Weights(from_fn(|place| weight(Component::VARIANTS[place])))
    }

    pub(super) fn new(rated: [f64; 7], in_play_out: f64) -> Weights {
        Weights::from_fn(|component| {
            rated.get(component as usize).unwrap_or(&in_play_out).max(FLOOR) as f32
        })
    }

    /// Multipliers of the odds against an out in play, raised to a power.
    pub fn odds(odds: &Odds, power: f64) -> Weights {
        Weights::new(odds.values().map(|odds| libm::pow(odds, power)), 1.0)
    }

    /// Multipliers by [`Component::RATED`], with outs in play left alone.
    pub fn against_an_out(rated: [f32; 7]) -> Weights {
        Weights::from_fn(|component| rated.get(component as usize).copied().unwrap_or(1.0))
    }

    /// Multiplies the runs by about this factor, in the way that a park does.
    pub fn for_runs(model: &ModelParameters, factor: f64) -> Weights {
        Weights::new(model.matchup.park.values().map(|power| libm::pow(factor, power)), 1.0)
    }

    #[inline]
    pub fn for_walks(factor: f32) -> Weights {
        Weights::from_fn(|component| if component == Component::Walk { factor } else { 1.0 })
    }

    /// A park that multiplies the league's rate of each of these components, and its runs by a factor that settles the rest.
    pub fn for_a_park(
        model: &ModelParameters,
        league: &Rates,
        runs: f64,
        factor: impl Fn(Component) -> Option<f64>,
    ) -> Weights {
        let by_runs = Weights::of(league) * Weights::for_runs(model, runs);
        let total: f32 = by_runs.0.iter().sum();
        let there = Rates::new(|c| {
            factor(c).map_or((by_runs[c] / total).into(), |factor| factor * league[c])
        });
        Weights::pitcher(&there, league)
    }

    /// What a left-hander and a right-hander do to a batter's weights.
    ///
    /// His rates are for a neutral pitcher, so the split falls half to each side. A switch hitter
    /// has none.
    pub fn platoon(model: &ModelParameters, era: Era, bats: Bats) -> [Weights; 2] {
        let (split, against_left) = match bats {
            Bats::Left => (&model.matchup.left_handed_batter, -0.5),
            Bats::Right => (&model.matchup.right_handed_batter, 0.5),
            Bats::Switch => (&model.matchup.right_handed_batter, 0.0),
        };
        let against_left = against_left * f64::from(model.matchup.platoon_power.at(era));
        [Hand::Left, Hand::Right].map(|hand| {
            Weights::odds(split, if hand == Hand::Left { against_left } else { -against_left })
        })
    }

    /// The home field's edge falls half to each side.
    pub fn home_field(model: &ModelParameters, batting: Side) -> Weights {
        Weights::odds(&model.matchup.home, f64::from(batting as u8) - 0.5)
    }

    pub fn of(rates: &Rates) -> Weights {
        Weights::new(rates.0, rates.in_play_outs())
    }

    /// A pitcher's weights: his rates over the league's.
    pub fn pitcher(rates: &Rates, league: &Rates) -> Weights {
        let ratio = |rate: f64, league: f64| rate.max(FLOOR) / league.max(FLOOR);
        Weights::new(
            Component::RATED.map(|c| ratio(rates[c], league[c])),
            ratio(rates.in_play_outs(), league.in_play_outs()),
        )
    }

    /// The First Roll decides a walk or a hit batter, and the Second Roll a hit. Two finer checks then
    /// choose the kind of hit, or tell a strikeout from a ball in play.
    pub fn outcome(&self, limits: ChartLimits, dice: &PlateDice) -> Outcome {
        use Component::*;
        let [first, second, kind_check, pair_check] =
            [dice.first(), dice.second(), dice.kind_check(), dice.pair_check()]
                .map(|roll| roll.unit());
        let (singles_or_home_runs, doubles_or_triples) =
            (self[Single] + self[HomeRun], self[Double] + self[Triple]);
        let outs = self[Strikeout] + self[InPlayOut];
        // Added up in the same order as in the vectors, so that the two round alike.
        let hits = singles_or_home_runs + doubles_or_triples;
        let swings = hits + outs;

        let is_a_hit = (second * swings < hits || second < ChartLimits::FEWEST_HITS)
            && second < ChartLimits::MOST_HITS;
        let swing = if is_a_hit {
            let kind = match pair_check * hits < singles_or_home_runs {
                true if kind_check * singles_or_home_runs < self[Single] => Event::Single,
                true => Event::HomeRun,
                false if kind_check * doubles_or_triples < self[Double] => Event::Double,
                false => Event::Triple,
            };
            Outcome::Hit(kind, dice.placing_a_hit())
        } else if kind_check * outs < self[Strikeout] {
            Outcome::Strikeout
        } else {
            Outcome::InPlay(dice.second().roll())
        };
        let (walk, hit_by_pitch) = (self[Walk], self[HitByPitch]);
        Reading { first, walk, hit_by_pitch, swings, swing: swing.into() }.code(limits).outcome()
    }

    /// The chances that [`Self::outcome`] gives, for exact calculations.
    #[inline]
    pub fn chances(&self, limits: ChartLimits) -> Chances {
        use Component::*;
        let of = |component| f64::from(self[component]);
        let [walk, hit_by_pitch, strikeout, in_play_out] =
            [of(Walk), of(HitByPitch), of(Strikeout), of(InPlayOut)];
        let hits = [of(Single), of(Double), of(Triple), of(HomeRun)];
        let (any_hit, outs) = (hits.iter().sum::<f64>(), strikeout + in_play_out);
        let total = any_hit + outs + walk + hit_by_pitch;
        let passes = ((walk + hit_by_pitch) / total).min(f64::from(limits.most_free_passes));
        let walk = (walk / total).min(passes);
        Chances {
            walk,
            hit_by_pitch: passes - walk,
            hit: (any_hit / (any_hit + outs))
                .clamp(f64::from(ChartLimits::FEWEST_HITS), f64::from(ChartLimits::MOST_HITS)),
            kinds: hits.map(|weight| weight / any_hit),
            strikeout: strikeout / outs,
        }
    }
}

/// A batter's dice, read but for the First Roll.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// That roll from 0 up to 1, and the weights among which it chooses.
    pub(super) first: f32,
    pub walk: f32,
    pub(super) hit_by_pitch: f32,
    pub(super) swings: f32,
    /// The outcome if he has no free pass.
    pub(super) swing: OutcomeCode,
}

impl Reading {
    #[inline(always)]
    pub fn code(&self, limits: ChartLimits) -> OutcomeCode {
        let free_passes = self.walk + self.hit_by_pitch;
        let place = self.first * (self.swings + free_passes);
        if (place < free_passes) & (self.first < limits.most_free_passes) {
            seldom();
            return OutcomeCode(OutcomeCode::WALK + u16::from(place >= self.walk));
        }
        self.swing
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Chances {
    /// Shares of the First Roll.
    pub walk: f64,
    pub hit_by_pitch: f64,
    /// A share of the Second Roll.
    pub hit: f64,
    /// Shares of the hits.
    pub kinds: [f64; 4],
    /// A share of the other Second Rolls.
    pub strikeout: f64,
}

impl Chances {
    /// By [`Component`], summing to one.
    pub fn components(&self) -> [f64; 8] {
        let swings = 1.0 - self.walk - self.hit_by_pitch;
        let [a, b, c, d] = self.kinds.map(|kind| swings * self.hit * kind);
        let outs = swings * (1.0 - self.hit);
        [
            a,
            b,
            c,
            d,
            self.walk,
            self.hit_by_pitch,
            outs * self.strikeout,
            outs * (1.0 - self.strikeout),
        ]
    }
}

/// The room that the charts leave a matchup.
#[derive(Clone, Copy, Debug)]
pub struct ChartLimits {
    /// The share of the First Roll that the chart gives to walks.
    pub(super) most_free_passes: f32,
}

impl ChartLimits {
    /// 1-1-1 is always a hit and a red 6 never, so that every inning and every game can end.
    pub(super) const FEWEST_HITS: f32 = 1.0 / 216.0;
    pub(super) const MOST_HITS: f32 = 5.0 / 6.0;

    pub fn new(chart: &FirstRollChart) -> ChartLimits {
        ChartLimits { most_free_passes: chart.count(Signal::Walk) as f32 / Roll::COUNT as f32 }
    }
}
