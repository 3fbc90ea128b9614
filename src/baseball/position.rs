//! Where a player stands.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::keyword::Keyword;

/// In the order of the scorer's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Position {
    #[strum(serialize = "P")]
    Pitcher,
    #[strum(serialize = "C")]
    Catcher,
    #[strum(serialize = "1B")]
    FirstBase,
    #[strum(serialize = "2B")]
    SecondBase,
    #[strum(serialize = "3B")]
    ThirdBase,
    #[strum(serialize = "SS")]
    Shortstop,
    #[strum(serialize = "LF")]
    LeftField,
    #[strum(serialize = "CF")]
    CenterField,
    #[strum(serialize = "RF")]
    RightField,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LineupRole {
    Field(Position),
    DesignatedHitter,
    PinchHitter,
    PinchRunner,
}

impl LineupRole {
    /// The nine places in a lineup with a DH. He stands first, where the pitcher would.
    pub fn lineup() -> [LineupRole; 9] {
        Position::ALL.map(|at| {
            if at == Position::Pitcher {
                LineupRole::DesignatedHitter
            } else {
                LineupRole::Field(at)
            }
        })
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            LineupRole::Field(position) => position.word(),
            LineupRole::DesignatedHitter => "DH",
            LineupRole::PinchHitter => "PH",
            LineupRole::PinchRunner => "PR",
        }
    }
}
