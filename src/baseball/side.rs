//! The visitors and the home team.

use std::ops::{Index, IndexMut};

use serde::Serialize;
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

/// One value for each side, the visitors' first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    #[inline]
    pub fn new(mut value: impl FnMut(Side) -> T) -> Self {
        BySide([value(Side::Away), value(Side::Home)])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
