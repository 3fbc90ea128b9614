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

    /// The fielders other than the pitcher.
    pub const BEHIND_THE_PITCHER: &[Position] = Position::ALL.split_at(1).1;

    /// Where one may play when there is no DH, whether or not he lists them.
    pub const FOR_A_DESIGNATED_HITTER: [Position; 3] =
        [Position::FirstBase, Position::LeftField, Position::RightField];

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
    pub const DH: LineupRole = LineupRole::DesignatedHitter;
    pub const PITCHER: LineupRole = LineupRole::Field(Position::Pitcher);
    pub const CATCHER: LineupRole = LineupRole::Field(Position::Catcher);

    /// Those of a lineup that has a DH. He stands first, where the pitcher would.
    pub const WITH_A_DH: [LineupRole; Position::ALL.len()] = {
        let (mut roles, mut at) = ([LineupRole::DH; Position::ALL.len()], 1);
        while at < roles.len() {
            roles[at] = LineupRole::Field(Position::ALL[at]);
            at += 1;
        }
        roles
    };

    /// The same with the DH last, so that he can be left off.
    pub const DH_LAST: [LineupRole; Position::ALL.len()] = {
        let (mut roles, mut at) = ([LineupRole::DH; Position::ALL.len()], 1);
        while at < roles.len() {
            roles[at - 1] = LineupRole::WITH_A_DH[at];
            at += 1;
        }
        roles
    };

    #[inline]
    pub fn position(self) -> Option<Position> {
        if let LineupRole::Field(at) = self { Some(at) } else { None }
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

impl From<Position> for LineupRole {
    #[inline]
    fn from(at: Position) -> LineupRole {
        LineupRole::Field(at)
    }
}
