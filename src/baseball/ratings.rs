//! What the charts and the matchup know of a player.

use std::ops::{Index, IndexMut};

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::position::Position;

/// The hand that a man throws with, or the side that he is batting from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Hand {
    /// Written `L`.
    #[strum(to_string = "L", serialize = "left")]
    Left,
    /// Written `R`.
    #[strum(to_string = "R", serialize = "right")]
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Bats {
    #[strum(to_string = "L", serialize = "left")]
    Left,
    #[strum(to_string = "R", serialize = "right")]
    Right,
    #[strum(to_string = "S", serialize = "B", serialize = "switch", serialize = "both")]
    Switch,
}

impl Bats {
    pub fn against(self, pitcher: Hand) -> Hand {
        match (self, pitcher) {
            (Bats::Left, _) | (Bats::Switch, Hand::Right) => Hand::Left,
            (Bats::Right, _) | (Bats::Switch, Hand::Left) => Hand::Right,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Defence {
    #[strum(serialize = "LD")]
    Limited,
    #[default]
    #[strum(to_string = "", serialize = "average")]
    Average,
    #[strum(serialize = "SD")]
    Superior,
}

impl Defence {
    /// The `fielding_runs` from which a man is SD, or below zero LD.
    pub const RUNS_FOR_A_GRADE: f64 = 8.0;

    /// The charts charge an LD outfielder about this many.
    const RUNS_FOR_LD_IN_THE_OUTFIELD: f64 = 15.0;

    pub fn of(fielding_runs: f64, at: Position) -> Defence {
        let limited = if at.is_outfield() {
            Defence::RUNS_FOR_LD_IN_THE_OUTFIELD
        } else {
            Defence::RUNS_FOR_A_GRADE
        };
        match fielding_runs {
            Defence::RUNS_FOR_A_GRADE.. => Defence::Superior,
            _ if fielding_runs <= -limited => Defence::Limited,
            _ => Defence::Average,
        }
    }

    /// What the fielder adds to the white die.
    pub fn modifier(self) -> i8 {
        self as i8 - 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Speed {
    #[strum(serialize = "SLO")]
    Slow,
    #[default]
    #[strum(to_string = "", serialize = "average")]
    Average,
    #[strum(serialize = "AAR")]
    AboveAverage,
    #[strum(serialize = "SUP")]
    Superior,
}

impl Speed {
    pub fn is_fast(self) -> bool {
        self >= Speed::AboveAverage
    }

    /// What the runner adds to the white die.
    pub fn modifier(self) -> i8 {
        i8::from(self == Speed::Slow) - i8::from(self.is_fast())
    }
}

/// What a man or a club does: bat, or pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Batting,
    Pitching,
}

impl Work {
    pub const BOTH: [Work; 2] = [Work::Batting, Work::Pitching];
}

/// The ways a plate appearance ends, as the matchup sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Component {
    #[strum(serialize = "1B")]
    Single,
    #[strum(serialize = "2B")]
    Double,
    #[strum(serialize = "3B")]
    Triple,
    #[strum(serialize = "HR")]
    HomeRun,
    #[strum(serialize = "BB")]
    Walk,
    #[strum(serialize = "HBP")]
    HitByPitch,
    #[strum(serialize = "SO")]
    Strikeout,
    #[strum(serialize = "out")]
    InPlayOut,
}

impl Component {
    /// All but the out in play, which is whatever they leave.
    pub const RATED: [Component; 7] = [
        Component::Single,
        Component::Double,
        Component::Triple,
        Component::HomeRun,
        Component::Walk,
        Component::HitByPitch,
        Component::Strikeout,
    ];
}

/// Chances per plate appearance, by [`Component::RATED`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rates(pub [f64; 7]);

impl Rates {
    /// Linear weights on the wOBA scale, without the strikeout. Assumed: the customary values.
    pub const WOBA: [f64; 7] = [0.89, 1.27, 1.62, 2.10, 0.69, 0.72, 0.0];

    pub fn new(rate: impl FnMut(Component) -> f64) -> Rates {
        Rates(Component::RATED.map(rate))
    }

    pub fn in_play_outs(&self) -> f64 {
        1.0 - self.0.iter().sum::<f64>()
    }

    pub fn on_base(&self) -> f64 {
        self.0[..Component::Strikeout as usize].iter().sum()
    }

    pub fn woba(&self) -> f64 {
        self.0.iter().zip(Rates::WOBA).map(|(rate, weight)| rate * weight).sum()
    }
}

impl Index<Component> for Rates {
    type Output = f64;

    fn index(&self, component: Component) -> &f64 {
        &self.0[component as usize]
    }
}

impl IndexMut<Component> for Rates {
    fn index_mut(&mut self, component: Component) -> &mut f64 {
        &mut self.0[component as usize]
    }
}
