//! The values of `[rules]` that amateurs play by: a mercy rule, and the length of an order.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::baseball::{LONGEST_ORDER, ORDER_LENGTH, SHORTEST_ORDER};

/// `10@5`: a lead of ten runs ends the game, from the fifth inning on.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mercy {
    pub(super) runs: u8,
    pub(super) inning: u8,
}

impl Mercy {
    /// Whether it can ever shorten a game of this length.
    pub fn starts_before(self, innings: u16) -> bool {
        u16::from(self.inning) < innings
    }
}

impl FromStr for Mercy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Mercy, &'static str> {
        let number = |part: &str| part.trim().parse().ok().filter(|&number| number > 0);
        let mercy = text.split_once('@').and_then(|(runs, inning)| {
            Some(Mercy { runs: number(runs)?, inning: number(inning)? })
        });
        mercy.ok_or("expected a lead and an inning, such as 10@5")
    }
}

impl TryFrom<String> for Mercy {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Mercy, &'static str> {
        text.parse()
    }
}

impl From<Mercy> for String {
    fn from(Mercy { runs, inning }: Mercy) -> String {
        format!("{runs}@{inning}")
    }
}

/// How many bat in an order: a number, or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batters {
    Exactly(u8),
    /// Everyone who is there that day.
    All,
}

impl Batters {
    pub const NINE: Batters = Batters::Exactly(ORDER_LENGTH as u8);

    pub fn is_nine(&self) -> bool {
        *self == Batters::NINE
    }

    pub fn most(self) -> usize {
        if let Batters::Exactly(count) = self { count.into() } else { LONGEST_ORDER }
    }
}

impl FromStr for Batters {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Batters, &'static str> {
        let count = text
            .trim()
            .parse::<u8>()
            .ok()
            .filter(|&count| (SHORTEST_ORDER..=LONGEST_ORDER).contains(&count.into()));
        let all = text.trim().eq_ignore_ascii_case("all").then_some(Batters::All);
        count.map(Batters::Exactly).or(all).ok_or("expected from 8 to 15 batters, or \"all\"")
    }
}

impl Serialize for Batters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Batters::Exactly(count) => serializer.serialize_u8(count),
            Batters::All => serializer.serialize_str("all"),
        }
    }
}

impl<'de> Deserialize<'de> for Batters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Batters, D::Error> {
        let value = toml::Value::deserialize(deserializer)?;
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
            .parse()
            .map_err(D::Error::custom)
    }
}
