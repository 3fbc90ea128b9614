//! The chance of winning, from any inning, score and state.
//!
//! Working back from the last half-inning, with P(s, n) from `runs.rs`, the batting team's chance is
//!
//! W(half, lead, s) = sum over n of P(s, n) x (1 - W(next half, -(lead + n), nobody on and nobody out))
//!
//! Extra innings repeat, so the home team wins a tie with P(ahead after one) / (1 - P(level after one)).
//! Where a game may end tied, that counts as half a win.

use super::runs::RunExpectancy;
use super::transitions::Step;
use crate::baseball::{BaseOut, BySide, Side, Situation};
use crate::league::GameRules;

/// A lead this large is taken to be safe.
const SAFE_LEAD: i32 = 30;
const LEADS: usize = 2 * SAFE_LEAD as usize + 1;

#[derive(Clone, Debug)]
pub struct WinExpectancy {
    rules: GameRules,
    /// How many numbers of runs in a half-inning are told apart, which is 1 with no cap.
    layers: usize,
    /// The batting team's chance, by half-inning and the runs in it, by lead and by state. All extra innings are one.
    table: Vec<[[f64; BaseOut::COUNT + 1]; LEADS]>,
}

impl WinExpectancy {
    /// `runs` is for each side at bat.
    pub fn new(runs: BySide<&RunExpectancy>, rules: &GameRules) -> WinExpectancy {
        let innings = rules.innings;
        let extra_start = rules.extra_inning_start();
        // Extra innings repeat until one side outscores the other.
        let (away, home) =
            (runs[Side::Away].chances(extra_start), runs[Side::Home].chances(extra_start));
        let level: f64 = away.iter().zip(home).map(|(away, home)| away * home).sum();
        let ahead: f64 = home
            .iter()
            .enumerate()
            .map(|(runs, chance)| chance * away[..runs].iter().sum::<f64>())
            .sum();
        let home_wins_extras = if level < 1.0 && !rules.ties { ahead / (1.0 - level) } else { 0.5 };

        let halves = 2 * (usize::from(innings) + 1);
        let layers = rules.run_cap.map_or(1, |cap| cap.0.into());
        let mut table = vec![[[0.0; BaseOut::COUNT + 1]; LEADS]; halves * layers];
        for half in (0..halves).rev() {
            let (side, inning) = (Side::BOTH[half % 2], half as u16 / 2 + 1);
            let (next_start, deciding) = (
                if half + 2 == halves { extra_start } else { BaseOut::START },
                rules.deciding_lead(inning, innings),
            );
            let at_the_end: [f64; LEADS] =
                std::array::from_fn(|place| match place as i32 - SAFE_LEAD {
                    lead if lead >= deciding && side == Side::Home => 1.0,
                    lead if lead <= -deciding => 0.0,
                    _ if inning >= innings && side == Side::Home => home_wins_extras,
                    _ => 1.0 - table[(half + 1) * layers][LEADS - 1 - place][next_start.index()],
                });
            for state in BaseOut::all().chain([BaseOut::OVER]) {
                for (layer, chances) in
                    table[half * layers..].iter_mut().zip(runs[side].by_runs_in(state))
                {
                    for (place, row) in layer.iter_mut().enumerate() {
                        let ends = chances.iter().enumerate();
                        row[state.index()] = ends
                            .map(|(more, chance)| {
                                chance * at_the_end[(place + more).min(LEADS - 1)]
                            })
                            .sum();
                    }
                }
            }
        }
        WinExpectancy { rules: rules.clone(), layers, table }
    }

    pub fn rules(&self) -> &GameRules {
        &self.rules
    }

    pub fn innings(&self) -> u16 {
        self.rules.innings
    }

    /// How many [`Self::stage`]s there are.
    pub fn stages(&self) -> usize {
        self.table.len()
    }

    /// Its half-inning, and under a cap the runs in that.
    #[inline]
    pub fn stage(&self, situation: &Situation) -> usize {
        situation.half_inning_of(self.rules.innings) * self.layers
            + usize::from(situation.runs).min(self.layers - 1)
    }

    /// The batting team's chance.
    #[inline]
    pub fn batting(&self, situation: &Situation) -> f64 {
        self.by_state(situation)[situation.state.index()]
    }

    /// The same for each state, at its inning and score.
    #[inline(always)]
    pub fn by_state(&self, situation: &Situation) -> &[f64; BaseOut::COUNT + 1] {
        &self.table[self.stage(situation)]
            [(situation.lead.clamp(-SAFE_LEAD, SAFE_LEAD) + SAFE_LEAD) as usize]
    }

    /// The batting team's chance once a step has been taken.
    pub fn after(&self, situation: &Situation, step: &Step) -> f64 {
        let step = step.within(self.rules.room(situation.runs));
        self.batting(&situation.after(step.after, step.runs))
    }
}
