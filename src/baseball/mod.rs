//! The vocabulary: sides, hands, positions, bases and plays.

mod arrays;
mod bases;
mod calls;
mod dice;
mod event;
mod keyword;
mod lineup;
mod order;
mod play;
mod position;
mod ratings;
mod side;
mod situation;
mod summary;

pub use arrays::{ByHand, ByPosition, ByRole, BySide, ByWork};
pub use bases::{Base, BaseOut, Bases};
pub use calls::{BuntKind, Call, Infield, Squeeze, TagUp};
pub use dice::{
    ChanceBound, FineRoll, MoreDice, PlateDice, PlateStream, Purpose, Roll, Stream, StreamKey, mix,
};
pub use event::{Ball, Event, Fate};
pub use keyword::Keyword;
pub use lineup::{Lineup, PlayerIndex, PlayerSet};
pub use order::{BySlot, LONGEST_ORDER, ORDER_LENGTH, SHORTEST_ORDER};
pub use play::{Play, Putout};
pub use position::{LineupRole, Position};
pub use ratings::{Bats, Component, Defence, Hand, Rates, Speed, Work};
pub use side::Side;
pub use situation::{FULL_GAME_INNINGS, Situation};
pub use summary::PlaySummary;
