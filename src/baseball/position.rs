//! Where a player stands.

use super::{Word, words};

words! {
    /// In the order of the scorer's numbers.
    pub enum Position {
        Pitcher = "P",
        Catcher = "C",
        FirstBase = "1B",
        SecondBase = "2B",
        ThirdBase = "3B",
        Shortstop = "SS",
        LeftField = "LF",
        CenterField = "CF",
        RightField = "RF",
    }
}

impl Position {
    pub const ALL: [Position; 9] = [
        Position::Pitcher,
        Position::Catcher,
        Position::FirstBase,
        Position::SecondBase,
        Position::ThirdBase,
        Position::Shortstop,
        Position::LeftField,
        Position::CenterField,
        Position::RightField,
    ];

    pub const OUTFIELD: [Position; 3] =
        [Position::LeftField, Position::CenterField, Position::RightField];

    /// Needs an outfielder.
    pub fn place_in_outfield(self) -> usize {
        self as usize - Position::LeftField as usize
    }

    /// The scorer's number, 1 to 9.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_number(number: u8) -> Option<Position> {
        Position::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    pub fn is_outfield(self) -> bool {
        self >= Position::LeftField
    }
}

/// What a player in the batting order is there to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Field(Position),
    DesignatedHitter,
    PinchHitter,
    PinchRunner,
}

impl Post {
    /// The nine places in a lineup with a DH. He stands first, where the pitcher would.
    pub fn lineup() -> [Post; 9] {
        Position::ALL.map(|at| {
            if at == Position::Pitcher { Post::DesignatedHitter } else { Post::Field(at) }
        })
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            Post::Field(position) => position.word(),
            Post::DesignatedHitter => "DH",
            Post::PinchHitter => "PH",
            Post::PinchRunner => "PR",
        }
    }
}
