//! Arrays with a value for each side, hand, position or kind of work, which only that type can index.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::position::{LineupRole, Position};
use super::ratings::{Hand, Work};
use super::side::Side;

macro_rules! array_by {
    ($(#[$doc:meta])* $name:ident, $key:ty, $keys:expr, $place:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct $name<T>(pub [T; $keys.len()]);

        // Not every array needs every method.
        #[allow(dead_code)]
        impl<T> $name<T> {
            #[inline(always)]
            pub fn new(value: impl FnMut($key) -> T) -> Self {
                $name($keys.map(value))
            }

            #[inline(always)]
            pub fn map<U>(self, change: impl FnMut(T) -> U) -> $name<U> {
                $name(self.0.map(change))
            }

            #[inline(always)]
            pub fn each_ref(&self) -> $name<&T> {
                $name(self.0.each_ref())
            }

            pub fn pairs(self) -> impl DoubleEndedIterator<Item = ($key, T)> {
                $keys.into_iter().zip(self.0)
            }
        }

        impl<T, K: Into<$key>> Index<K> for $name<T> {
            type Output = T;

            #[inline(always)]
            fn index(&self, key: K) -> &T {
                &self.0[$place(key.into())]
            }
        }

        impl<T, K: Into<$key>> IndexMut<K> for $name<T> {
            #[inline(always)]
            fn index_mut(&mut self, key: K) -> &mut T {
                &mut self.0[$place(key.into())]
            }
        }
    };
}

array_by!(BySide, Side, Side::BOTH, |side: Side| side as usize);
array_by!(ByHand, Hand, [Hand::Left, Hand::Right], |hand: Hand| hand as usize);
array_by!(ByWork, Work, Work::BOTH, |work: Work| work as usize);
array_by!(ByPosition, Position, Position::ALL, |at: Position| at as usize);
array_by!(
    /// For the DH and the eight fielders behind the pitcher. Anyone else who bats shares the DH's value.
    ByRole,
    LineupRole,
    LineupRole::WITH_A_DH,
    |role: LineupRole| role.position().map_or(0, |at| at as usize)
);

impl ByRole<f64> {
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn most(&self) -> f64 {
        self.0.into_iter().fold(0.0, f64::max)
    }

    /// The role with the most, and the first of any that tie.
    pub fn busiest(self) -> LineupRole {
        self.pairs().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(LineupRole::DH, |most| most.0)
    }
}
