//! The vocabulary: sides, hands, positions, bases and plays.

mod bases;
mod calls;
mod gist;
mod lineup;
mod play;
mod position;
mod ratings;
mod side;
mod situation;

pub use bases::{Base, BaseOut, Bases};
pub use calls::{Call, Infield, Squeeze, TagUp};
pub use gist::Gist;
pub use lineup::{Lineup, PlayerIndex, PlayerSet, Slot};
pub use play::{Ball, Event, Fate, Play, Putout};
pub use position::{Position, Post};
pub use ratings::{Bats, Component, Defence, Hand, Rates, Speed};
pub use side::{BySide, Side};
pub use situation::Situation;

/// A value that files spell with one of a fixed set of words.
pub trait Word: Copy + PartialEq + 'static {
    /// A value's spellings stand together, and the first is the one that is written.
    const WORDS: &'static [(&'static str, Self)];

    fn word(self) -> &'static str {
        let found = Self::WORDS.iter().find(|(_, value)| *value == self);
        found.map_or("", |(word, _)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        let fold = |c: char| if c == '-' || c == ' ' { '_' } else { c.to_ascii_lowercase() };
        let same = |word: &str| word.chars().map(fold).eq(text.trim().chars().map(fold));
        Self::WORDS.iter().find(|(word, _)| same(word)).map(|&(_, value)| value)
    }

    /// Each value once, in the order of [`Self::WORDS`].
    fn values() -> impl Iterator<Item = Self> {
        Self::WORDS.chunk_by(|a, b| a.1 == b.1).map(|spellings| spellings[0].1)
    }

    /// For messages: `a, b, c`.
    fn choices() -> String {
        let words: Vec<_> = Self::values().map(Self::word).filter(|w| !w.is_empty()).collect();
        words.join(", ")
    }
}

/// Declares an enum together with its spellings.
macro_rules! words {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$inner:meta])* $variant:ident = $($word:literal)|+),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $vis enum $name { $($(#[$inner])* $variant),+ }

        impl $crate::baseball::Word for $name {
            const WORDS: &'static [(&'static str, Self)] = &[$($(($word, Self::$variant)),+),+];
        }
    };
}
pub(crate) use words;
