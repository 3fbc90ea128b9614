//! Three dice, and the addressed streams that roll them.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// Red, white and green, read in that order: one of 216 equal chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Roll(u8);

impl Roll {
    pub const COUNT: usize = 216;
    pub const LOWEST: Roll = Roll(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Roll> {
        (0..Roll::COUNT as u8).map(Roll)
    }

    /// The roll that many places above 1-1-1, or 6-6-6 if there is none.
    pub fn nth(index: usize) -> Roll {
        Roll(index.min(Roll::COUNT - 1) as u8)
    }

    /// Reads `1-2-3` or `123`.
    pub fn parse(text: &str) -> Option<Roll> {
        let dice: Vec<u8> = text.bytes().filter(|&byte| byte != b'-').collect();
        let valid = dice.len() == 3 && dice.iter().all(|die| (b'1'..=b'6').contains(die));
        valid.then(|| Roll(dice.iter().fold(0, |index, die| index * 6 + (die - b'1'))))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn white(self) -> u8 {
        self.0 / 6 % 6 + 1
    }

    pub fn green(self) -> u8 {
        self.0 % 6 + 1
    }

    /// Whether the white and green dice are alike.
    pub fn is_doubles(self) -> bool {
        self.white() == self.green()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.0 / 36 + 1, self.white(), self.green())
    }
}

/// A roll with a fraction beyond the green die, so that chances need not be whole 216ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FineRoll(pub u32);

impl FineRoll {
    fn scaled(self) -> u64 {
        u64::from(self.0) * Roll::COUNT as u64
    }

    pub fn roll(self) -> Roll {
        Roll((self.scaled() >> 32) as u8)
    }

    /// The fraction, which is independent of the dice.
    pub fn fraction(self) -> FineRoll {
        FineRoll(self.scaled() as u32)
    }

    /// From 0 up to 1.
    pub fn unit(self) -> f32 {
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}

/// What a stream of random numbers is for.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Season = 1,
    Game,
    Playoffs,
    Batting,
    Bullpen,
    Bench,
    Plan,
    Calendar,
    Tiebreak,
}

/// Names a stream by where it is used, so that no result depends on threads or on earlier rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(u64);

impl Address {
    pub fn root(seed: u64) -> Address {
        Address(mix(seed))
    }

    /// The `index`th stream for this purpose below this address.
    pub fn at(self, purpose: Purpose, index: u64) -> Address {
        Address(mix(self.0 ^ ((purpose as u64) << 56 | index)))
    }

    /// One random word, for a choice that needs no more.
    pub fn word(self) -> u64 {
        self.0
    }

    pub fn stream(self) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// A word that looks unrelated to this one.
pub fn mix(word: u64) -> u64 {
    SplitMix64::seed_from_u64(word).next_u64()
}

/// Ranges and shuffles are written here because `rand`'s own have changed between releases.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.word()) * limit as u128) >> 64) as usize
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        FineRoll(self.word() as u32).unit()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_roll_reads_back_from_its_name() {
        for roll in Roll::all() {
            assert_eq!(Roll::parse(&roll.to_string()), Some(roll));
        }
        assert_eq!(Roll::parse("425").map(|roll| (roll.white(), roll.green())), Some((2, 5)));
        assert_eq!(Roll::parse("1-7-1"), None);
    }

    #[test]
    fn neighbouring_seeds_share_no_season() {
        let seasons =
            |seed| (0..500).map(move |n| Address::root(seed).at(Purpose::Season, n).word());
        assert_eq!((0..20).flat_map(seasons).collect::<BTreeSet<_>>().len(), 10_000);
    }
}
