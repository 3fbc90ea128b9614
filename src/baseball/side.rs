//! The visitors and the home team.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// One of the two teams in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Side {
    /// The visitors.
    #[strum(serialize = "top")]
    Away,
    /// The hosts.
    #[strum(serialize = "bottom")]
    Home,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::Away, Side::Home];

    /// Its opponent.
    pub fn other(self) -> Side {
        match self {
            Side::Away => Side::Home,
            Side::Home => Side::Away,
        }
    }
}
