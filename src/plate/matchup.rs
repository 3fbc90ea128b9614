//! Batter against pitcher, by the odds-ratio method, and how the dice read against it.

use std::ops::Mul;

use wide::{CmpLe, CmpLt, f32x4, i32x4};

use crate::baseball::{Bats, Component, Event, Hand, Rates, Side};
use crate::charts::{FirstRollChart, Signal};
use crate::dice::{FineRoll, Roll};
use crate::rules::{Additions, Odds};

/// The least weight of any result, so that no product of ratings comes to nothing.
const FLOOR: f64 = 1e-5;

/// Relative chances of each [`Component`]. A matchup is the product of its parts' weights.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    hits: f32x4,
    rest: f32x4,
}

impl Mul for Weights {
    type Output = Weights;

    #[inline]
    fn mul(self, other: Weights) -> Weights {
        Weights { hits: self.hits * other.hits, rest: self.rest * other.rest }
    }
}

impl Weights {
    fn new(rated: [f64; 7], in_play_out: f64) -> Weights {
        let [a, b, c, d, e, f, g] = rated.map(|weight| weight.max(FLOOR) as f32);
        Weights { hits: [a, b, c, d].into(), rest: [e, f, g, in_play_out.max(FLOOR) as f32].into() }
    }

    /// Multipliers of the odds against an out in play, raised to a power.
    pub fn odds(odds: &Odds, power: f64) -> Weights {
        Weights::new(odds.values().map(|odds| libm::pow(odds, power)), 1.0)
    }

    /// A batter's weights against a left-hander and a right-hander.
    ///
    /// His rates are for a neutral pitcher, so the split falls half to each side. A switch hitter
    /// has none.
    pub fn batter(rates: &Rates, platoon: [Weights; 2]) -> [Weights; 2] {
        platoon.map(|split| Weights::of(rates) * split)
    }

    pub fn platoon(additions: &Additions, bats: Bats) -> [Weights; 2] {
        let (split, against_left) = match bats {
            Bats::Left => (&additions.matchup.left_handed_batter, -0.5),
            Bats::Right => (&additions.matchup.right_handed_batter, 0.5),
            Bats::Switch => (&additions.matchup.right_handed_batter, 0.0),
        };
        [Hand::Left, Hand::Right].map(|hand| {
            Weights::odds(split, if hand == Hand::Left { against_left } else { -against_left })
        })
    }

    /// The home field's edge falls half to each side.
    pub fn home_field(additions: &Additions, batting: Side) -> Weights {
        Weights::odds(&additions.matchup.home, f64::from(batting as u8) - 0.5)
    }

    pub fn of(rates: &Rates) -> Weights {
        Weights::new(rates.0, rates.in_play_outs())
    }

    /// A pitcher's weights: his rates over the league's.
    pub fn pitcher(rates: &Rates, league: &Rates) -> Weights {
        let ratio = |own: f64, league: f64| own.max(FLOOR) / league.max(FLOOR);
        Weights::new(
            Component::RATED.map(|c| ratio(rates[c], league[c])),
            ratio(rates.in_play_outs(), league.in_play_outs()),
        )
    }

    /// Assumed: about a .400 wOBA, with few strikeouts.
    pub fn position_player_pitching() -> Weights {
        Weights::new([1.1, 1.2, 1.2, 1.4, 1.2, 1.8, 0.25], 1.0)
    }

    /// Reads the dice, with no branch to mispredict.
    ///
    /// `first` and `second` are the First and Second Rolls, `check` gives the kind of hit or the
    /// strikeout, and `fresh` the white and green dice of a hit.
    #[inline(always)]
    pub fn read(
        self,
        limits: Limits,
        first: FineRoll,
        second: FineRoll,
        check: FineRoll,
        fresh: u16,
    ) -> Line {
        let [single, double, triple, home_run] = self.hits.to_array();
        let [walk, hit_by_pitch, strikeout, in_play_out] = self.rest.to_array();
        let (to_double, passes, outs) =
            (single + double, walk + hit_by_pitch, strikeout + in_play_out);
        let hits = to_double + (triple + home_run);
        let (swings, total) = (hits + outs, hits + outs + passes);

        let rolls = [first, first, second, check].map(|roll| (roll.0 >> 8) as i32);
        let rolls = i32x4::from(rolls).round_float() * (1.0 / (1 << 24) as f32);
        let below = (rolls * f32x4::from([total, total, swings, outs]))
            .cmp_lt(f32x4::from([walk, passes, hits, strikeout]));
        let answers =
            ((below | rolls.cmp_lt(limits.always)) & rolls.cmp_lt(limits.at_most)).move_mask();
        let edges = f32x4::from([single, to_double, to_double + triple, f32::INFINITY]);
        let kind = edges.cmp_le(f32x4::splat(rolls.to_array()[3] * hits)).move_mask();

        let [line, per_kind, per_roll, per_fresh] = Line::RECIPES[answers as usize & 15];
        let kind = [0, 1, 1, 2, 1, 2, 2, 3][kind as usize & 7];
        Line(
            line + per_kind * kind
                + per_roll * second.roll().index() as u16
                + per_fresh * ((u32::from(fresh) * 36) >> 16) as u16,
        )
    }

    /// The chances that [`Self::read`] gives, for exact calculations.
    pub fn chances(self, limits: Limits) -> Chances {
        let hits = self.hits.to_array().map(f64::from);
        let [walk, hit_by_pitch, strikeout, in_play_out] = self.rest.to_array().map(f64::from);
        let (any_hit, outs) = (hits.iter().sum::<f64>(), strikeout + in_play_out);
        let total = any_hit + outs + walk + hit_by_pitch;
        let passes = ((walk + hit_by_pitch) / total).min(f64::from(limits.at_most.to_array()[1]));
        let walk = (walk / total).min(passes);
        Chances {
            walk,
            hit_by_pitch: passes - walk,
            hit: (any_hit / (any_hit + outs))
                .clamp(f64::from(Limits::FEWEST_HITS), f64::from(Limits::MOST_HITS)),
            kinds: hits.map(|weight| weight / any_hit),
            strikeout: strikeout / outs,
        }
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
pub struct Limits {
    /// For a walk, any free pass, a hit and a strikeout, as shares of their rolls.
    always: f32x4,
    at_most: f32x4,
}

impl Limits {
    /// 1-1-1 is always a hit and a red 6 never, so that every inning and every game can end.
    const FEWEST_HITS: f32 = 1.0 / 216.0;
    const MOST_HITS: f32 = 5.0 / 6.0;

    pub fn new(chart: &FirstRollChart) -> Limits {
        let passes = chart.count(Signal::Walk) as f32 / Roll::COUNT as f32;
        Limits {
            always: [0.0, 0.0, Limits::FEWEST_HITS, 0.0].into(),
            at_most: [passes, passes, Limits::MOST_HITS, 1.0].into(),
        }
    }
}

/// What the matchup and the two rolls came to.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(u16);

impl Line {
    const HITS: u16 = Roll::COUNT as u16;
    const STRIKEOUT: u16 = Line::HITS + 4 * 36;
    const WALK: u16 = Line::STRIKEOUT + 1;
    pub const COUNT: usize = Line::WALK as usize + 2;

    /// For each set of answers (walk, free pass, hit, strikeout; the lowest bit first): a first line,
    /// and the step for each kind of hit, each Second Roll and each fresh roll.
    const RECIPES: [[u16; 4]; 16] = {
        let (walk, hit_by_pitch) = ([Line::WALK, 0, 0, 0], [Line::WALK + 1, 0, 0, 0]);
        let (out, hit, strikeout) =
            ([0, 0, 1, 0], [Line::HITS, 36, 0, 1], [Line::STRIKEOUT, 0, 0, 0]);
        [
            out,
            walk,
            hit_by_pitch,
            walk,
            hit,
            walk,
            hit_by_pitch,
            walk,
            strikeout,
            walk,
            hit_by_pitch,
            walk,
            hit,
            walk,
            hit_by_pitch,
            walk,
        ]
    };

    pub fn all() -> impl Iterator<Item = Line> {
        (0..Line::COUNT as u16).map(Line)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn is_free_pass(self) -> bool {
        self.0 >= Line::WALK
    }

    #[inline]
    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..Line::HITS => Outcome::InPlay(Roll::nth(self.index())),
            Line::HITS..Line::STRIKEOUT => {
                let place = usize::from(self.0 - Line::HITS);
                Outcome::Hit(Event::HITS[place / 36], Roll::nth(place % 36))
            }
            Line::STRIKEOUT => Outcome::Strikeout,
            Line::WALK => Outcome::Walk,
            _ => Outcome::HitByPitch,
        }
    }
}

impl From<Outcome> for Line {
    fn from(outcome: Outcome) -> Line {
        Line(match outcome {
            Outcome::InPlay(roll) => roll.index() as u16,
            Outcome::Hit(kind, fresh) => Line::HITS + 36 * kind as u16 + fresh.index() as u16 % 36,
            Outcome::Strikeout => Line::STRIKEOUT,
            Outcome::Walk => Line::WALK,
            Outcome::HitByPitch => Line::WALK + 1,
        })
    }
}

/// One side's weights for the park, the home field and the pitcher's fatigue.
#[derive(Clone, Copy, Debug)]
pub struct Environment([[Weights; 2]; 4]);

impl Environment {
    /// `park` is 1 for a neutral park. With no side, the field favours nobody.
    pub fn new(additions: &Additions, park: f64, batting: Option<Side>) -> Environment {
        let rules = &additions.matchup;
        let edge = batting
            .map_or(Weights::odds(&Odds::EVEN, 1.0), |side| Weights::home_field(additions, side));
        let place =
            Weights::new(rules.park.values().map(|power| libm::pow(park, power)), 1.0) * edge;
        // Ratings are for a typical plate appearance, which falls between the first and second time.
        let centre = Weights::odds(&rules.second_time, -0.5);
        let times = [
            (&rules.second_time, 0.0),
            (&rules.second_time, 1.0),
            (&rules.third_time, 1.0),
            (&rules.third_time, 1.0),
        ];
        Environment(times.map(|(odds, power)| {
            let fresh = place * centre * Weights::odds(odds, power);
            [fresh, fresh * Weights::odds(&rules.tired, 1.0)]
        }))
    }

    /// The same however long the pitcher has worked.
    pub fn constant(weights: Weights) -> Environment {
        Environment([[weights; 2]; 4])
    }

    /// For a typical plate appearance. Assumed: three in five are a pitcher's first time through
    /// the order, one in four his second, and the rest his third.
    pub fn typical(&self) -> Weights {
        let [first, second, third, _] = self.0.map(|[fresh, _]| fresh);
        let blend = |part: fn(Weights) -> f32x4| {
            part(first) * 0.6 + part(second) * 0.25 + part(third) * 0.15
        };
        Weights { hits: blend(|weights| weights.hits), rest: blend(|weights| weights.rest) }
    }

    #[inline]
    pub fn weights(&self, batters_faced: u16, tired: bool) -> Weights {
        self.0[usize::from(batters_faced / 9).min(3)][usize::from(tired)]
    }
}
