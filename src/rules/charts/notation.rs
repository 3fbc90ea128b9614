//! The scorer's shorthand in chart cells: `7`, `2fo`, `3ua`, `6-4-3`.

use std::fmt;

use serde::Serialize;

use crate::baseball::{Base, Position};

/// The fielders in `6-4-3` or `643`, and whatever letters follow them, in lower case.
pub fn fielders(text: &str) -> Option<(Vec<Position>, String)> {
    let letters = text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len());
    let numbers = text[..letters].trim().bytes().filter(|&byte| byte != b'-');
    let chain = numbers.map(|digit| Position::from_number(digit.wrapping_sub(b'0')));
    Some((chain.collect::<Option<_>>()?, text[letters..].to_ascii_lowercase()))
}

/// One fielder to another, or to himself for an unassisted play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Throw {
    pub from: Position,
    pub to: Position,
}

impl Throw {
    /// Reads `6-4` or `3ua`. Only infielders throw in the charts.
    pub fn parse(text: &str) -> Option<Throw> {
        let (chain, letters) = fielders(text)?;
        let throw = match (chain.as_slice(), letters.as_str()) {
            (&[from, to], "") if from != to => Throw { from, to },
            (&[from], "ua") => Throw { from, to: from },
            _ => return None,
        };
        (!throw.from.is_outfield() && !throw.to.is_outfield()).then_some(throw)
    }

    /// The base that the receiver covers. A pitcher covers first.
    pub fn base(self) -> Base {
        match self.to {
            Position::Catcher => Base::Home,
            Position::ThirdBase => Base::Third,
            Position::SecondBase | Position::Shortstop => Base::Second,
            _ => Base::First,
        }
    }

    /// The runner who is forced to that base.
    pub fn forced_runner(self) -> Base {
        Base::Plate.ahead(self.base() as u8 - 1)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.from == self.to {
            write!(f, "{}ua", self.from.number())
        } else {
            write!(f, "{}-{}", self.from.number(), self.to.number())
        }
    }
}
