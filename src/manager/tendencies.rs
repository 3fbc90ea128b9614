//! How often an ordinary manager does each thing, by inning, score, bases and outs.
//!
//! "Measured" is the mean of 1975 and 2025 by `scripts/measure_real_rates.py`. Players' ratings
//! and teams' habits multiply these, and that is where eras differ.

use std::array::from_fn;
use std::ops::Mul;

use wide::f32x4;

use crate::baseball::{Base, BaseOut, Bases};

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

/// A factor of each tactic's chance. There is one for the state, one for the inning and score, and
/// one for the two managers.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Tendency {
    /// Bunt or squeeze, intentional walk, pinch hitter, hit and run: for a position player and for a pitcher.
    pub at_the_plate: [f32x4; 2],
    /// Steal, pinch runner, infield drawn in, and thinking.
    pub on_the_bases: f32x4,
}

impl Mul for Tendency {
    type Output = Tendency;

    #[inline(always)]
    fn mul(self, other: Tendency) -> Tendency {
        Tendency {
            at_the_plate: [0, 1]
                .map(|batter| self.at_the_plate[batter] * other.at_the_plate[batter]),
            on_the_bases: self.on_the_bases * other.on_the_bases,
        }
    }
}

/// By state, out of 65,536 to suit the whims that they are compared with.
pub type TendencyRow = [Tendency; 32];

#[derive(Clone, Debug)]
pub struct Tendencies {
    /// Before the seventh, and from it on.
    by_state: [TendencyRow; 2],
    /// By phase and lead.
    by_time: [[Tendency; 9]; PHASES],
}

/// The tendencies of one inning.
#[derive(Clone, Copy, Debug)]
pub struct InningTendencies<'t> {
    pub by_state: &'t TendencyRow,
    by_lead: &'t [Tendency; 9],
}

impl InningTendencies<'_> {
    #[inline(always)]
    pub fn at_lead(&self, lead: i32) -> Tendency {
        self.by_lead[(lead.clamp(-4, 4) + 4) as usize]
    }
}

impl Tendencies {
    pub const CERTAIN: f32 = 65_536.0;

    pub fn standard() -> Tendencies {
        Tendencies {
            by_state: [[0.15, 0.35], [1.0; 2]].map(by_state),
            by_time: from_fn(|phase| from_fn(|lead| by_time(phase, lead as i32 - 4))),
        }
    }

    /// The same in every inning and at every score, as exact run expectancy assumes.
    pub fn timeless() -> Tendencies {
        let no_substitutes = Tendency {
            at_the_plate: [[1.0, 1.0, 0.0, 1.0].into(); 2],
            on_the_bases: [1.0, 0.0, 1.0, 1.0].into(),
        };
        Tendencies { by_state: [by_state([0.15, 0.3]); 2], by_time: [[no_substitutes; 9]; PHASES] }
    }

    #[inline(always)]
    pub fn inning(&self, inning_of_nine: i32) -> InningTendencies<'_> {
        const PHASE: [u8; 11] = [0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5];
        let phase = usize::from(PHASE[inning_of_nine.clamp(0, 10) as usize]);
        InningTendencies {
            by_state: &self.by_state[usize::from(phase >= LATE)],
            by_lead: &self.by_time[phase],
        }
    }
}

/// `infield_in` is for none out and for one.
fn by_state(infield_in: [f32; 2]) -> TendencyRow {
    let mut row = [Tendency::default(); 32];
    for state in BaseOut::all() {
        let (bases, outs) = (state.bases(), usize::from(state.outs()));
        let of = |table: &ByState| table[bases.index()][outs] / 100.0;
        let pinch_hit = if bases == Bases::EMPTY { 0.8 } else { 1.3 };
        let pinch_run = f32::from(bases != Bases::EMPTY && !bases.has(Base::Third));
        let infield = if state.third_can_score_on_an_out() { infield_in[outs] } else { 0.0 };
        let scaled = |lanes: [f32; 4]| f32x4::from(lanes) * Tendencies::CERTAIN;
        row[state.index()] = Tendency {
            at_the_plate: [
                scaled([of(&BUNT), of(&WALK), pinch_hit, of(&HIT_AND_RUN)]),
                scaled([of(&PITCHER_BUNT), 0.0, 1.0, 0.0]),
            ],
            on_the_bases: scaled([of(&STEAL), pinch_run, infield, 1.0]),
        };
    }
    row
}

fn by_time(phase: usize, lead: i32) -> Tendency {
    let timed = |timing: &Timing| timing.at(phase, lead);
    let pinch_run = match (phase, lead) {
        (LATE.., -2..=1) => [0.03, 0.07, 0.12, 0.12][phase - LATE],
        _ => 0.0,
    };
    let infield = match (phase, lead) {
        (_, ..=-2) => 0.0,
        (4.., 0) => 1.0,
        (LATE.., -1) => 0.6,
        (LATE.., _) => 0.8,
        (_, -1) => 0.5,
        _ => 1.0,
    };
    // Whether to hit for a pitcher depends on his pitching, so he is always thought about.
    let hit_for_pitcher = 1e6 * f32::from(phase > 0);
    Tendency {
        at_the_plate: [
            [&BUNTING, &WALKING, &PINCH_HITTING, &RUNNING].map(timed).into(),
            [1.0, 0.0, hit_for_pitcher, 0.0].into(),
        ],
        on_the_bases: [timed(&RUNNING), pinch_run, infield, 1.0].into(),
    }
}
