//! Who takes a throw at a base.

use crate::baseball::{Base, Hand, Position};

/// For a throw after a batted ball.
pub fn cover(base: Base, from: Position) -> Position {
    covered_by(
        base,
        matches!(from, Position::Shortstop | Position::FirstBase | Position::RightField),
    )
}

/// For a throw that the middle infielders arrange before the pitch, by the batter's hand.
pub fn cover_against(base: Base, bats: Hand) -> Position {
    covered_by(base, bats == Hand::Left)
}

fn covered_by(base: Base, shortstop_covers_second: bool) -> Position {
    match base {
        Base::First => Position::FirstBase,
        Base::Second if shortstop_covers_second => Position::Shortstop,
        Base::Second => Position::SecondBase,
        Base::Third => Position::ThirdBase,
        Base::Home | Base::Plate => Position::Catcher,
    }
}
