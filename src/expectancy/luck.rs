//! What each reading of a batter's dice is worth, and the exact mean of that worth.
//!
//! A roll's luck is its worth less its mean, so luck has a mean of zero whatever the worths are, as long as they are
//! fixed beforehand. The nearer they are to the truth, the more of a game's result the luck explains. They are for
//! average runners and fielders.

use std::ops::{Add, AddAssign, Mul, Sub};
use std::sync::OnceLock;

use super::swing_ends::{MOST_ENDS, NO_SIGNAL, SwingEnds};
use super::{ExactMatchup, RunExpectancy, WinExpectancy};
use crate::baseball::{BaseOut, BySide, Call, Component, Infield, Keyword, Situation};
use crate::charts::Signal;
use crate::dice::Roll;
use crate::league::GameRules;
use crate::plate::{Chances, Outcome, OutcomeCode};

/// A wider lead is given this one's worths.
const WIDEST_LEAD: i32 = 8;
const LEADS: usize = 2 * WIDEST_LEAD as usize + 1;

/// To the side at bat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    pub wins: f32,
    pub runs: f32,
}

impl Add for Worth {
    type Output = Worth;

    #[inline]
    fn add(self, other: Worth) -> Worth {
        Worth { wins: self.wins + other.wins, runs: self.runs + other.runs }
    }
}

impl AddAssign for Worth {
    #[inline]
    fn add_assign(&mut self, other: Worth) {
        *self = *self + other;
    }
}

impl Sub for Worth {
    type Output = Worth;

    #[inline]
    fn sub(self, other: Worth) -> Worth {
        self + other * -1.0
    }
}

impl Mul<f32> for Worth {
    type Output = Worth;

    #[inline]
    fn mul(self, factor: f32) -> Worth {
        Worth { wins: self.wins * factor, runs: self.runs * factor }
    }
}

/// The worths in one situation. Each pair is the worth if the First Roll signals nothing, and what its signals add.
#[derive(Debug)]
#[repr(C)]
struct SwingWorths {
    /// The mean over its outcomes. Balls in play are in `in_play_from`.
    by_component: [[Worth; 2]; Component::COUNT],
    /// By place in [`SwingEnds::ends`].
    ends: [Worth; MOST_ENDS],
    /// The sum over the balls in play from each roll up, since the hits take the lowest rolls.
    in_play_from: [[Worth; 2]; Roll::COUNT + 1],
}

#[derive(Debug)]
pub struct LuckTables {
    wins: WinExpectancy,
    runs: [f32; BaseOut::COUNT + 1],
    /// By state, for each depth that the infield can play there.
    ends: Vec<Vec<SwingEnds>>,
    /// By depth, half-inning, lead and state, filled as games reach them.
    swings: Vec<OnceLock<Box<SwingWorths>>>,
}

impl LuckTables {
    pub fn new(exact: &ExactMatchup<'_>, rules: &GameRules) -> LuckTables {
        let runs = RunExpectancy::new(&mut exact.clone(), |_| {
            [((Call::SwingAway, Infield::Back), 1.0)].into()
        });
        let mut mean_runs = [0.0; BaseOut::COUNT + 1];
        BaseOut::all().for_each(|state| mean_runs[state.index()] = runs.mean(state) as f32);
        let ends = |state: BaseOut| {
            let depths = Infield::values()
                .filter(|&infield| infield == Infield::Back || state.third_can_score_on_an_out());
            depths.map(|infield| SwingEnds::new(exact, state, infield)).collect()
        };
        let situations =
            Infield::COUNT * 2 * (usize::from(rules.innings) + 1) * LEADS * BaseOut::COUNT;
        LuckTables {
            wins: WinExpectancy::new(BySide([&runs; 2]), rules),
            runs: mean_runs,
            ends: BaseOut::all().map(ends).collect(),
            swings: std::iter::repeat_with(OnceLock::new).take(situations).collect(),
        }
    }

    /// Of going from a situation to a state, with so many runs.
    #[inline]
    pub fn worth(&self, before: &Situation, (state, runs): (BaseOut, u8)) -> Worth {
        let lead = before.lead + i32::from(runs);
        if before.can_walk_off() && lead > 0 {
            return Worth { wins: 1.0, runs: (1 - before.lead) as f32 };
        }
        Worth {
            wins: self.wins.batting(&Situation { lead, state, ..*before }) as f32,
            runs: f32::from(runs) + self.runs[state.index()],
        }
    }

    /// What a signal and an outcome are worth, less what a batter with these chances could expect.
    #[inline]
    pub fn luck(
        &self,
        situation: &Situation,
        infield: Infield,
        (signal, code): (Signal, OutcomeCode),
        chances: &Chances,
    ) -> Worth {
        let (inning, lead) = (
            situation.inning.min(situation.innings + 1),
            situation.lead.clamp(-WIDEST_LEAD, WIDEST_LEAD),
        );
        let (halves, state) = (2 * usize::from(situation.innings + 1), situation.state.index());
        let depth = (infield as usize).min(self.ends[state].len() - 1);
        let half = depth * halves + 2 * usize::from(inning - 1) + situation.batting as usize;
        let (ends, slot) = (
            &self.ends[state][depth],
            &self.swings[(half * LEADS + (lead + WIDEST_LEAD) as usize) * BaseOut::COUNT + state],
        );
        let worths =
            slot.get_or_init(|| self.fill(&Situation { inning, lead, ..*situation }, ends));
        worths.mean_of(ends.after(signal, code)) - worths.mean(chances)
    }

    #[cold]
    fn fill(&self, situation: &Situation, ends: &SwingEnds) -> Box<SwingWorths> {
        let mut worths = Box::new(SwingWorths {
            by_component: Default::default(),
            ends: [Worth::default(); MOST_ENDS],
            in_play_from: [Default::default(); Roll::COUNT + 1],
        });
        // As changes, since small numbers round less.
        let now = self.worth(situation, (situation.state, 0));
        worths
            .ends
            .iter_mut()
            .zip(&ends.ends)
            .for_each(|(worth, &end)| *worth = self.worth(situation, end) - now);
        let mut sums = [Worth::default(); 2];
        for code in OutcomeCode::all().rev() {
            let own = [ends.after(NO_SIGNAL, code), ends.added_by_signals(code)]
                .map(|chances| worths.mean_of(chances));
            let (sum, share) = match code.outcome() {
                Outcome::InPlay(_) => (&mut sums, 1.0),
                Outcome::Hit(..) => {
                    (&mut worths.by_component[code.component() as usize], 1.0 / 36.0)
                }
                _ => (&mut worths.by_component[code.component() as usize], 1.0),
            };
            *sum = [0, 1].map(|part| sum[part] + own[part] * share);
            if let Outcome::InPlay(roll) = code.outcome() {
                worths.in_play_from[roll.index()] = sums;
            }
        }
        worths
    }
}

impl SwingWorths {
    #[inline]
    fn mean_of(&self, chances: &[(u8, f32)]) -> Worth {
        chances.iter().fold(Worth::default(), |sum, &(end, chance)| {
            sum + self.ends[usize::from(end)] * chance
        })
    }

    /// Over both rolls.
    #[inline]
    fn mean(&self, chances: &Chances) -> Worth {
        let (hit, strikeout) = (chances.hit as f32, chances.strikeout as f32);
        let (walk, hit_by_pitch) = (chances.walk as f32, chances.hit_by_pitch as f32);
        // A free pass has no signal, so the signals' shares need no allowance for it.
        let swung = |[plain, added]: [Worth; 2]| plain * (1.0 - walk - hit_by_pitch) + added;
        let of = |component: Component| self.by_component[component as usize];
        let mut mean = of(Component::Walk)[0] * walk
            + of(Component::HitByPitch)[0] * hit_by_pitch
            + swung(of(Component::Strikeout)) * ((1.0 - hit) * strikeout);
        for (component, share) in Component::RATED.into_iter().zip(chances.kinds) {
            mean += swung(of(component)) * (hit * share as f32);
        }
        // The hits end part of the way through one roll.
        let edge = hit * Roll::COUNT as f32;
        let (roll, part) = (usize::from(edge as u8), edge - f32::from(edge as u8));
        let in_play = swung(self.in_play_from[roll]) * (1.0 - part)
            + swung(self.in_play_from[roll + 1]) * part;
        mean + in_play * ((1.0 - strikeout) / Roll::COUNT as f32)
    }
}
