//! The vocabulary: sides, hands, positions, bases and plays.

mod bases;
mod calls;
mod dice;
mod keyword;
mod lineup;
mod play;
mod position;
mod ratings;
mod side;
mod situation;
mod summary;

pub use bases::{Base, BaseOut, Bases};
pub use calls::{BuntKind, Call, Infield, Squeeze, TagUp};
pub use dice::{
    ChanceBound, FineRoll, MoreDice, PlateDice, PlateStream, Purpose, Roll, Stream, StreamKey, mix,
};
pub use keyword::Keyword;
pub use lineup::{Lineup, PlayerIndex, PlayerSet, Slot};
pub use play::{Ball, Event, Fate, Play, Putout};
pub use position::{LineupRole, Position};
pub use ratings::{Bats, Component, Defence, Hand, Rates, Speed};
pub use side::{BySide, Side};
pub use situation::Situation;
pub use summary::PlaySummary;
