//! What each reading of a batter's dice is worth, and the exact mean of that worth.
//!
//! A roll's luck is its worth less its mean, so luck has a mean of zero whatever the worths are, as long as they are
//! fixed beforehand. The nearer they are to the truth, the more of a game's result the luck explains. They are for
//! average runners and fielders.

use std::ops::{Add, AddAssign, Mul, Sub};

use wide::f32x4;

use super::runs::RunExpectancy;
use super::swing_ends::SwingEnds;
use super::transitions::ExactMatchup;
use super::wins::WinExpectancy;
use crate::baseball::{BaseOut, BySide, Call, Component, Infield, Keyword, Side, Situation, mix};
use crate::league::GameRules;
use crate::plate::{ChartLimits, OutcomeCode, Weights};
use crate::rules::Signal;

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

/// How one batter's dice read, and what they were read against.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub situation: Situation,
    pub infield: Infield,
    pub signal: Signal,
    pub code: OutcomeCode,
    pub matchup: Weights,
}

impl Swing {
    /// Tells it from another at the same point of a game with the same swings so far.
    #[inline]
    pub fn digest(&self) -> u64 {
        let Situation { batting, lead, state, .. } = self.situation;
        let bytes =
            [batting as u8, lead as u8, state.index() as u8, self.infield as u8, self.signal as u8];
        let word = bytes
            .into_iter()
            .fold(self.code.index() as u64, |word, byte| word << 8 | u64::from(byte));
        Component::values().fold(mix(word), |word, each| {
            word.rotate_left(7) ^ u64::from(self.matchup[each].to_bits())
        })
    }
}

#[derive(Debug)]
pub struct LuckTables {
    limits: ChartLimits,
    wins: WinExpectancy,
    runs: [f32; BaseOut::COUNT + 1],
    /// By state, for each depth that the infield can play there.
    ends: Vec<Vec<SwingEnds>>,
}

impl LuckTables {
    pub fn new(exact: &ExactMatchup<'_>, rules: &GameRules) -> LuckTables {
        let runs = RunExpectancy::new(&mut exact.clone(), rules, |_| {
            [((Call::SwingAway, Infield::Back), 1.0)].into()
        });
        let mut mean_runs = [0.0; BaseOut::COUNT + 1];
        BaseOut::all().for_each(|state| mean_runs[state.index()] = runs.mean(state) as f32);
        let ends = |state: BaseOut| {
            let depths = Infield::values()
                .filter(|&infield| infield == Infield::Back || state.third_can_score_on_an_out());
            depths.map(|infield| SwingEnds::new(exact, state, infield)).collect()
        };
        LuckTables {
            limits: exact.umpire.limits,
            wins: WinExpectancy::new(BySide([&runs; 2]), rules),
            runs: mean_runs,
            ends: BaseOut::all().map(ends).collect(),
        }
    }

    /// Of going from a situation to a state, with so many runs.
    #[inline(always)]
    pub fn worth(&self, before: &Situation, (state, runs): (BaseOut, u8)) -> Worth {
        self.worth_of(&self.after_runs(before, runs), state)
    }

    #[inline(always)]
    fn after_runs(&self, before: &Situation, runs: u8) -> AfterRuns<'_> {
        // The play that ends a game or reaches the cap is cut short, so it must be worth the same whether or not it has been.
        let rules = self.wins.rules();
        let to_win = if before.batting == Side::Home {
            rules.deciding_lead(before.inning, before.innings) - before.lead
        } else {
            i32::MAX
        };
        let to_end = to_win.min(rules.room(before.runs).into());
        let counted = i32::from(runs).min(to_end) as u8;
        AfterRuns {
            wins: self.wins.by_state(&before.after(before.state, counted)),
            runs: counted.into(),
            least_state: BaseOut::OVER.index() * usize::from(i32::from(runs) >= to_end),
        }
    }

    #[inline(always)]
    fn worth_of(&self, after: &AfterRuns<'_>, state: BaseOut) -> Worth {
        let state = state.index().max(after.least_state).min(BaseOut::COUNT);
        Worth { wins: after.wins[state] as f32, runs: after.runs + self.runs[state] }
    }

    /// What the dice were worth, less what the batter could expect.
    #[inline]
    pub fn luck(&self, swing: &Swing) -> Worth {
        let situation = &swing.situation;
        let by_depth = &self.ends[situation.state.index()];
        let ends = &by_depth[(swing.infield as usize).min(by_depth.len() - 1)];
        // Looked up first, so that the wait for memory overlaps the rest.
        let after = ends.after(swing.signal, swing.code);
        let with = |runs| self.after_runs(situation, runs);
        let by_runs = [with(0), with(1), with(2), with(3), with(4)];
        // As changes, since small numbers round less.
        let now = self.worth_of(&by_runs[0], situation.state);
        let change = |(state, runs): (BaseOut, u8)| {
            self.worth_of(&by_runs[usize::from(runs).min(4)], state) - now
        };
        let (mut wins, mut runs) = (f32x4::ZERO, f32x4::ZERO);
        ends.before_the_dice(&swing.matchup.chances(self.limits), |ends, chances| {
            let [a, b, c, d] = [change(ends[0]), change(ends[1]), change(ends[2]), change(ends[3])];
            wins -= f32x4::from([a.wins, b.wins, c.wins, d.wins]) * chances;
            runs -= f32x4::from([a.runs, b.runs, c.runs, d.runs]) * chances;
        });
        // In a fixed order, which `reduce_add` does not promise on every machine.
        let sum = |lanes: f32x4| lanes.to_array().into_iter().sum();
        after.iter().fold(Worth { wins: sum(wins), runs: sum(runs) }, |luck, &(end, chance)| {
            luck + change(end) * chance
        })
    }
}

/// What the plays from one situation that score some number of runs have in common.
struct AfterRuns<'a> {
    /// By the state that they leave.
    wins: &'a [f64; BaseOut::COUNT + 1],
    runs: f32,
    /// That of a finished inning, if so many runs finish it.
    least_state: usize,
}
