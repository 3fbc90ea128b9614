//! A batting order's length, and a value for each of its places.

use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

/// The batters in a usual order. It is not the number of fielders, or of innings.
pub const ORDER_LENGTH: usize = 9;
/// Amateurs' orders may be of any length between these.
pub const SHORTEST_ORDER: usize = 8;
pub const LONGEST_ORDER: usize = 15;

/// A value for each place in a batting order, with no allocation.
#[derive(Clone, Copy, Debug)]
pub struct BySlot<T> {
    values: [T; LONGEST_ORDER],
    length: u8,
}

impl<T: Copy> BySlot<T> {
    pub fn map<U: Copy>(self, change: impl FnMut(T) -> U) -> BySlot<U> {
        self.into_iter().map(change).collect()
    }

    /// For a place that the order has. It takes no branch.
    #[inline(always)]
    pub fn at(&self, slot: u8) -> T {
        self.values[usize::from(slot).min(LONGEST_ORDER - 1)]
    }

    /// The place that bats after this one.
    #[inline(always)]
    pub fn after(&self, slot: u8) -> u8 {
        std::hint::select_unpredictable(slot + 1 == self.length, 0, slot + 1)
    }
}

/// Takes the first [`LONGEST_ORDER`], of which there must be some.
impl<T: Copy> FromIterator<T> for BySlot<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> BySlot<T> {
        let mut values = values.into_iter();
        let first = values.next().expect("an order has batters");
        let mut order = BySlot { values: [first; LONGEST_ORDER], length: 1 };
        for (place, value) in order.values[1..].iter_mut().zip(values) {
            *place = value;
            order.length += 1;
        }
        order
    }
}

impl<T: Copy> From<[T; ORDER_LENGTH]> for BySlot<T> {
    fn from(nine: [T; ORDER_LENGTH]) -> BySlot<T> {
        nine.into_iter().collect()
    }
}

impl<T> IntoIterator for BySlot<T> {
    type Item = T;
    type IntoIter = std::iter::Take<std::array::IntoIter<T, LONGEST_ORDER>>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.into_iter().take(self.length.into())
    }
}

impl<T> Deref for BySlot<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.values[..usize::from(self.length).min(LONGEST_ORDER)]
    }
}

impl<T> DerefMut for BySlot<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..usize::from(self.length).min(LONGEST_ORDER)]
    }
}

impl<T: PartialEq> PartialEq for BySlot<T> {
    fn eq(&self, other: &BySlot<T>) -> bool {
        self[..] == other[..]
    }
}

impl<T: Eq> Eq for BySlot<T> {}

impl<T: Serialize> Serialize for BySlot<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}
