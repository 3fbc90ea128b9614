//! Positions as people write them: `SS`, `Second Base`, `OF`, or Baseball-Reference's `*6/4DH`.

use crate::baseball::{ByRole, LineupRole, Position};
use crate::input::spelling;

/// One position, or one group of them, in a player's list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    At(LineupRole),
    Group(&'static [Position]),
    /// A pinch hitter or a utility man: no position in particular.
    Anywhere,
}

impl Listed {
    /// In any case, and with or without spaces between its words.
    pub fn named(name: &str) -> Option<Listed> {
        use Position::*;
        let at = |position| Listed::At(LineupRole::Field(position));
        Some(match spelling::key(name).as_str() {
            "p" | "sp" | "rp" | "cl" | "lhp" | "rhp" | "pitcher" | "starter" | "reliever"
            | "closer" => at(Pitcher),
            "c" | "catcher" => at(Catcher),
            "1b" | "1st" | "first" | "1stbase" | "firstbase" | "firstbaseman" => at(FirstBase),
            "2b" | "2nd" | "second" | "2ndbase" | "secondbase" | "secondbaseman" => at(SecondBase),
            "3b" | "3rd" | "third" | "3rdbase" | "thirdbase" | "thirdbaseman" => at(ThirdBase),
            "ss" | "short" | "shortstop" => at(Shortstop),
            "lf" | "left" | "leftfield" | "leftfielder" => at(LeftField),
            "cf" | "center" | "centerfield" | "centerfielder" | "centre" | "centrefield"
            | "centrefielder" => at(CenterField),
            "rf" | "right" | "rightfield" | "rightfielder" => at(RightField),
            "dh" | "eh" | "designatedhitter" | "extrahitter" => Listed::At(LineupRole::DH),
            "of" | "outfield" | "outfielder" => Listed::Group(&Position::OUTFIELD),
            "if" | "inf" | "infield" | "infielder" => {
                Listed::Group(&[SecondBase, ThirdBase, Shortstop])
            }
            "mi" | "mif" => Listed::Group(&[SecondBase, Shortstop]),
            "ci" | "cif" => Listed::Group(&[FirstBase, ThirdBase]),
            "ut" | "utl" | "util" | "utility" | "ph" | "pr" | "twp" | "bench" => Listed::Anywhere,
            _ => return None,
        })
    }

    pub fn roles(self) -> Vec<LineupRole> {
        match self {
            Listed::At(role) => vec![role],
            Listed::Group(positions) => positions.iter().copied().map(LineupRole::Field).collect(),
            Listed::Anywhere => Vec::new(),
        }
    }

    /// A scorer's number, or Baseball-Reference's letter for the DH, a pinch hitter or the outfield.
    fn coded(code: u8) -> Option<Listed> {
        match code.to_ascii_uppercase() {
            b'D' => Some(Listed::At(LineupRole::DH)),
            b'H' => Some(Listed::Anywhere),
            b'O' => Some(Listed::Group(&Position::OUTFIELD)),
            digit => Position::from_number(digit.wrapping_sub(b'0'))
                .map(|at| Listed::At(LineupRole::Field(at))),
        }
    }
}

/// Every position in a cell, in order. `None` if any of it is no position.
pub fn listed_positions(text: &str) -> Option<Vec<Listed>> {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let (mut listed, mut rest) = (Vec::new(), &words[..]);
    while let [word, later @ ..] = rest {
        rest = later;
        if let Some(both) = later
            .first()
            .filter(|_| word.len() > 2)
            .and_then(|next| Listed::named(&format!("{word}{next}")))
        {
            listed.push(both);
            rest = &later[1..];
        } else if let Some(one) = Listed::named(if *word == "10" { "DH" } else { word }) {
            listed.push(one);
        } else {
            listed.extend(word.bytes().map(Listed::coded).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(listed)
}

/// His share of games at each position, with each counting for half the one before. In
/// Baseball-Reference's codes, those after a `/` count for `rare` as much, since he played them under ten times.
pub fn shares_of_positions(text: &str, rare: f64) -> Option<ByRole<f64>> {
    let is_coded = text.bytes().all(|code| b"*/DHO".contains(&code) || code.is_ascii_digit());
    let (usual, seldom) = text.split_once('/').filter(|_| is_coded).unwrap_or((text, ""));
    let (mut shares, mut weight) = (ByRole::<f64>::default(), 1.0);
    // `*` marks a position that he held for two thirds of the season.
    let step = if is_coded && text.starts_with('*') { 0.25 } else { 0.5 };
    for (part, most) in [(usual, 1.0), (seldom, rare)] {
        weight = f64::min(weight, most);
        for listed in listed_positions(part)? {
            let mut roles = listed.roles();
            roles.retain(|&role| role != LineupRole::PITCHER);
            roles.iter().for_each(|&role| shares[role] += weight / roles.len() as f64);
            weight *= if roles.is_empty() { 1.0 } else { step };
        }
    }
    let total = shares.total();
    Some(shares.map(|share| share / total.max(1e-9)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_read_as_people_write_them() {
        let read = |text| {
            let roles = listed_positions(text)?.into_iter().flat_map(Listed::roles);
            Some(roles.map(LineupRole::abbreviation).collect::<Vec<_>>().join(" "))
        };
        let cases = [
            ("Second Base", "2B"),
            ("third base/Left Field", "3B LF"),
            ("Short Stop, 1st", "SS 1B"),
            ("2B-SS", "2B SS"),
            ("*6/4DH", "SS 2B DH"),
            ("/H79", "LF RF"),
            ("OF", "LF CF RF"),
            ("C/RHP", "C P"),
            ("C/IF", "C 2B 3B SS"),
            ("UTIL", ""),
        ];
        for (text, roles) in cases {
            assert_eq!(read(text).as_deref(), Some(roles), "{text}");
        }
        for text in ["Goalie", "Defender", "4-Jun", "0", "4B", "SS?x"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
