//! How often an ordinary manager does each thing, by inning, score, bases and outs.
//!
//! "Measured" is the mean of 1975 and 2025 by `scripts/measure_real_rates.py`. Players' ratings
//! and teams' habits multiply these, and that is where eras differ.

use wide::f32x4;

use crate::baseball::{Base, BaseOut, Bases, Situation};

/// Percent of plate appearances, by bases (`___`, `1__`, `_2_`, `12_`, `__3`, `1_3`, `_23`, `123`) and outs.
type ByState = [[f32; 3]; 8];
/// Multiples, by the batting team's lead from -4 to 4.
type ByLead = [f32; 9];

const NEVER: [f32; 3] = [0.0; 3];

/// All measured, except that the hit and run is assumed: the event files do not mark it.
const STEAL: ByState = [
    NEVER,
    [8.5, 9.3, 9.2],
    [1.3, 2.5, 1.0],
    [1.2, 2.3, 1.0],
    NEVER,
    [8.0, 8.0, 10.4],
    NEVER,
    NEVER,
];
const BUNT: ByState = [
    NEVER,
    [7.5, 0.7, 0.0],
    [8.0, 0.25, 0.0],
    [13.5, 0.4, 0.0],
    [0.2, 1.6, 0.0],
    [1.5, 2.4, 0.0],
    [0.4, 0.6, 0.0],
    [0.2, 0.4, 0.0],
];
const PITCHER_BUNT: ByState = [
    NEVER,
    [71.0, 63.5, 0.0],
    [54.0, 4.0, 0.0],
    [63.0, 43.0, 0.0],
    [5.0, 3.0, 0.0],
    [39.0, 27.0, 0.0],
    [0.0, 7.0, 0.0],
    [0.0, 7.0, 0.0],
];
const WALK: ByState = [
    NEVER,
    NEVER,
    [0.85, 3.0, 4.6],
    NEVER,
    [0.7, 2.6, 2.6],
    [0.65, 0.9, 0.3],
    [3.5, 13.0, 8.0],
    NEVER,
];
const HIT_AND_RUN: ByState =
    [NEVER, [2.5, 3.0, 0.0], NEVER, [0.5, 1.0, 0.0], NEVER, [1.0, 1.5, 0.0], NEVER, NEVER];

/// A tactic's multiples by score before the seventh and from it on, and by phase. Measured.
struct Timing {
    early: ByLead,
    late: ByLead,
    /// Innings 1 to 3, 4 to 6, the seventh, eighth and ninth, and extra innings.
    phases: [f32; PHASES],
}

const RUNNING: Timing = Timing {
    early: [0.18, 0.4, 0.59, 1.03, 1.2, 1.25, 1.38, 1.45, 0.82],
    late: [0.1, 0.2, 0.42, 1.0, 1.34, 1.42, 1.45, 1.58, 0.66],
    phases: [1.05, 1.0, 1.0, 1.0, 1.0, 1.0],
};
const BUNTING: Timing = Timing {
    early: [0.1, 0.25, 0.52, 1.0, 1.0, 1.25, 1.4, 1.3, 0.58],
    late: [0.09, 0.2, 0.53, 2.05, 2.85, 2.3, 1.9, 1.8, 0.47],
    phases: [0.72, 0.95, 1.0, 1.0, 1.0, 1.2],
};
const WALKING: Timing = Timing {
    early: [0.0, 0.01, 0.17, 0.5, 1.0, 1.2, 1.3, 1.4, 0.73],
    late: [0.0, 0.0, 0.13, 1.3, 5.1, 2.6, 2.4, 2.2, 0.86],
    phases: [0.35, 0.8, 0.8, 0.9, 1.0, 1.3],
};
/// Assumed, as are the chances of a pinch runner and of bringing the infield in.
const PINCH_HITTING: Timing = Timing {
    early: [1.5, 1.5, 1.5, 1.3, 1.0, 0.6, 0.5, 0.5, 0.5],
    late: [1.2, 1.4, 1.5, 1.6, 1.1, 0.6, 0.5, 0.5, 0.6],
    phases: [0.0, 0.006, 0.045, 0.06, 0.08, 0.06],
};

const PHASES: usize = 6;
const LATE: usize = 2;

impl Timing {
    fn at(&self, phase: usize, lead: i32) -> f32 {
        self.phases[phase] * if phase < LATE { self.early } else { self.late }[(lead + 4) as usize]
    }
}

/// Chances in one situation, out of 65,536 to suit the whims that they are compared with.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Tendency {
    /// Bunt or squeeze, intentional walk, pinch hitter, hit and run.
    pub at_the_plate: f32x4,
    /// Steal, pinch runner, infield drawn in, and thinking, which is certain if there is the urge.
    pub on_the_bases: f32x4,
}

/// For one inning and score: with a position player batting and with a pitcher, by state.
pub type TendencyRow = [[Tendency; 32]; 2];

#[derive(Clone, Debug)]
pub struct Tendencies(Box<[TendencyRow; PHASES * 9]>);

impl Tendencies {
    pub const CERTAIN: f32 = 65_536.0;

    pub fn standard() -> Tendencies {
        Tendencies::tabulate(|phase, lead, pitcher, state| {
            tendency(Some((phase, lead)), pitcher, state)
        })
    }

    /// The same in every inning and at every score, as exact run expectancy assumes.
    pub fn timeless() -> Tendencies {
        Tendencies::tabulate(|_, _, pitcher, state| tendency(None, pitcher, state))
    }

    fn tabulate(tendency: impl Fn(usize, i32, bool, BaseOut) -> Tendency) -> Tendencies {
        let row = |index: usize| {
            let mut row = [[Tendency::default(); 32]; 2];
            for (pitcher, state) in [false, true]
                .into_iter()
                .flat_map(|pitcher| BaseOut::all().map(move |state| (pitcher, state)))
            {
                row[usize::from(pitcher)][state.index()] =
                    tendency(index / 9, (index % 9) as i32 - 4, pitcher, state);
            }
            row
        };
        Tendencies(Box::new(std::array::from_fn(row)))
    }

    #[inline]
    pub fn row(&self, situation: &Situation) -> &TendencyRow {
        let phase =
            [0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5][situation.inning_of_nine().clamp(0, 10) as usize];
        &self.0[phase * 9 + (situation.lead.clamp(-4, 4) + 4) as usize]
    }
}

fn tendency(when: Option<(usize, i32)>, pitcher: bool, state: BaseOut) -> Tendency {
    let of = |table: &ByState| table[state.bases().index()][usize::from(state.outs())] / 100.0;
    let timed = |timing: &Timing| when.map_or(1.0, |(phase, lead)| timing.at(phase, lead));
    let runners = state.bases() != Bases::EMPTY;
    let pinch_hit = match when {
        None => 0.0,
        // Whether to hit for a pitcher depends on his pitching, so he is always thought about.
        Some((phase, _)) if pitcher => 1e6 * f32::from(u8::from(phase > 0)),
        Some(_) => timed(&PINCH_HITTING) * if runners { 1.3 } else { 0.8 },
    };
    let pinch_run = match when {
        Some((phase @ LATE.., -2..=1)) if runners && !state.bases().has(Base::Third) => {
            [0.03, 0.07, 0.12, 0.12][phase - LATE]
        }
        _ => 0.0,
    };
    let infield = match (when, state.outs()) {
        _ if !state.third_can_score_on_an_out() => 0.0,
        (None, outs) => [0.15, 0.3][usize::from(outs)],
        (Some((_, ..=-2)), _) => 0.0,
        (Some((4.., 0)), _) => 1.0,
        (Some((LATE.., lead)), _) => {
            if lead < 0 {
                0.6
            } else {
                0.8
            }
        }
        (Some((_, lead)), outs) => {
            [0.15, 0.35][usize::from(outs)] * if lead < 0 { 0.5 } else { 1.0 }
        }
    };
    let (bunt, swings) =
        if pitcher { (of(&PITCHER_BUNT), 0.0) } else { (of(&BUNT) * timed(&BUNTING), 1.0) };
    Tendency {
        at_the_plate: f32x4::from([
            bunt,
            swings * of(&WALK) * timed(&WALKING),
            pinch_hit,
            swings * of(&HIT_AND_RUN) * timed(&RUNNING),
        ]) * Tendencies::CERTAIN,
        on_the_bases: f32x4::from([of(&STEAL) * timed(&RUNNING), pinch_run, infield, 1.0])
            * Tendencies::CERTAIN,
    }
}
