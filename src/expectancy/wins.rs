//! The chance of winning, from any inning, score and state.
//!
//! Working back from the last half-inning, with P(s, n) from `runs.rs`, the batting team's chance is
//!
//! W(half, lead, s) = sum over n of P(s, n) x (1 - W(next half, -(lead + n), nobody on and nobody out))
//!
//! Extra innings repeat, so the home team wins a tie with P(ahead after one) / (1 - P(level after one)).

use super::runs::RunExpectancy;
use super::transitions::Step;
use crate::baseball::{Base, BaseOut, Bases, BySide, Side, Situation};
use crate::league::GameRules;

/// A lead this large is taken to be safe.
const SAFE_LEAD: i32 = 30;
const LEADS: usize = 2 * SAFE_LEAD as usize + 1;

#[derive(Clone, Debug)]
pub struct WinExpectancy {
    innings: u16,
    /// The batting team's chance, by half-inning, lead and state. All extra innings are one.
    table: Vec<[[f64; BaseOut::COUNT + 1]; LEADS]>,
}

impl WinExpectancy {
    /// `runs` is for each side at bat.
    pub fn new(runs: BySide<&RunExpectancy>, rules: &GameRules) -> WinExpectancy {
        let innings = rules.innings;
        let extra_start = if rules.extra_inning_runner {
            BaseOut::new(0, Bases::EMPTY.with(Base::Second))
        } else {
            BaseOut::START
        };
        // Extra innings repeat until one side outscores the other.
        let (away, home) =
            (runs[Side::Away].chances(extra_start), runs[Side::Home].chances(extra_start));
        let level: f64 = away.iter().zip(home).map(|(away, home)| away * home).sum();
        let ahead: f64 = home
            .iter()
            .enumerate()
            .map(|(runs, chance)| chance * away[..runs].iter().sum::<f64>())
            .sum();
        let home_wins_extras = if level < 1.0 { ahead / (1.0 - level) } else { 0.5 };

        let halves = 2 * (usize::from(innings) + 1);
        let mut table = vec![[[0.0; BaseOut::COUNT + 1]; LEADS]; halves];
        for half in (0..halves).rev() {
            let (side, last) = (Side::BOTH[half % 2], half / 2 + 1 >= usize::from(innings));
            let next_start = if half + 2 == halves { extra_start } else { BaseOut::START };
            let at_the_end: [f64; LEADS] =
                std::array::from_fn(|place| match (place as i32 - SAFE_LEAD).signum() {
                    1 if last && side == Side::Home => 1.0,
                    0 if last && side == Side::Home => home_wins_extras,
                    -1 if last => 0.0,
                    _ => 1.0 - table[half + 1][LEADS - 1 - place][next_start.index()],
                });
            for (place, row) in table[half].iter_mut().enumerate() {
                for state in BaseOut::all().chain([BaseOut::OVER]) {
                    let chances = runs[side].chances(state).iter().enumerate();
                    row[state.index()] = chances
                        .map(|(more, chance)| chance * at_the_end[(place + more).min(LEADS - 1)])
                        .sum();
                }
            }
        }
        WinExpectancy { innings, table }
    }

    pub fn innings(&self) -> u16 {
        self.innings
    }

    /// The batting team's chance.
    #[inline]
    pub fn batting(&self, situation: &Situation) -> f64 {
        self.table[situation.half_inning_of(self.innings)]
            [(situation.lead.clamp(-SAFE_LEAD, SAFE_LEAD) + SAFE_LEAD) as usize]
            [situation.state.index()]
    }

    /// The batting team's chance once a step has been taken.
    pub fn after(&self, situation: &Situation, step: &Step) -> f64 {
        self.batting(&Situation {
            lead: situation.lead + i32::from(step.runs),
            state: step.after,
            ..*situation
        })
    }
}
