//! What the charts and the matchup know of a player.

use std::ops::{Index, IndexMut};

use super::words;

words! {
    pub enum Hand { Left = "L" | "left", Right = "R" | "right" }
}

words! {
    pub enum Bats { Left = "L" | "left", Right = "R" | "right", Switch = "S" | "B" | "switch" | "both" }
}

impl Bats {
    pub fn against(self, pitcher: Hand) -> Hand {
        match (self, pitcher) {
            (Bats::Left, _) | (Bats::Switch, Hand::Right) => Hand::Left,
            (Bats::Right, _) | (Bats::Switch, Hand::Left) => Hand::Right,
        }
    }
}

words! {
    #[derive(Default)]
    pub enum Defence { Limited = "LD", #[default] Average = "" | "average", Superior = "SD" }
}

impl Defence {
    /// What the fielder adds to the white die.
    pub fn modifier(self) -> i8 {
        self as i8 - 1
    }
}

words! {
    #[derive(Default)]
    pub enum Speed { Slow = "SLO", #[default] Average = "" | "average", AboveAverage = "AAR", Superior = "SUP" }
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

words! {
    /// The ways a plate appearance ends, as the matchup sees them.
    pub enum Component {
        Single = "1B",
        Double = "2B",
        Triple = "3B",
        HomeRun = "HR",
        Walk = "BB",
        HitByPitch = "HBP",
        Strikeout = "SO",
        InPlayOut = "out",
    }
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
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
