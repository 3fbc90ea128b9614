//! Versioned TOML files, and values that check themselves as they are read.

use std::ops::Deref;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::Fault;
use super::source::Source;
use crate::baseball::Keyword;

/// For the parser's messages, which name Rust's types.
const PLAIN_WORDS: [(&str, &str); 9] = [
    ("invalid type: map, expected a string", "expected text in quotation marks"),
    ("expected f64", "expected a number"),
    ("expected i8", "expected a whole number from -128 to 127"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected i16", "expected a whole number"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected i64", "expected a whole number"),
    ("invalid mantissa", "a number needs a digit before its point"),
    ("string values must be quoted", "this is neither a plain number nor text in quotation marks"),
];

#[derive(Deserialize)]
struct Versioned {
    format_version: Option<Spanned<i64>>,
}

impl Source {
    /// Reads settings in a format whose versions run from 1 to `newest`. No version means 1.
    pub fn toml<T: DeserializeOwned>(&self, newest: u32) -> Result<T, Fault> {
        self.toml_with_defaults(newest, "")
    }

    /// Takes each key that is left out from `defaults`, so that a file from an earlier release, which
    /// lacks the newer keys, still opens.
    pub fn toml_with_defaults<T: DeserializeOwned>(
        &self,
        newest: u32,
        defaults: &str,
    ) -> Result<T, Fault> {
        let parse = |text| DeTable::parse(text).map_err(|error| self.toml_fault(&error));
        let mut table = parse(self.text())?;
        if let Some(version) = self.deserialize::<Versioned>(table.clone())?.format_version
            && !(1..=i64::from(newest)).contains(version.get_ref())
        {
            let fault = self.fault(
                version.span(),
                format!("this release reads format versions up to {newest}"),
            );
            let help = if *version.get_ref() < 1 {
                "the first version is 1"
            } else {
                "a newer boxscore may read it"
            };
            return Err(fault.help(help));
        }
        if defaults != self.text() {
            fill_in(table.get_mut(), parse(defaults)?.into_inner());
        }
        self.deserialize(table)
    }

    /// A fault on the first line that starts with this key.
    pub fn fault_at_key(&self, key: &str, message: impl Into<String>) -> Fault {
        let starts_line = |&(at, _): &(usize, &str)| {
            let is_longer = self.text()[at + key.len()..].starts_with('_');
            !is_longer
                && self.text()[..at]
                    .trim_end_matches([' ', '\t'])
                    .bytes()
                    .last()
                    .is_none_or(|byte| byte == b'\n')
        };
        let at = self.text().match_indices(key).find(starts_line).map_or(0, |(at, _)| at);
        self.fault(at..usize::MAX, message)
    }

    fn deserialize<T: DeserializeOwned>(&self, table: Spanned<DeTable<'_>>) -> Result<T, Fault> {
        T::deserialize(toml::de::Deserializer::from(table)).map_err(|error| self.toml_fault(&error))
    }

    fn toml_fault(&self, error: &toml::de::Error) -> Fault {
        let message = PLAIN_WORDS
            .iter()
            .fold(error.message().trim().to_owned(), |message, (words, plain)| {
                message.replace(words, plain)
            });
        let fault = self.fault(error.span().unwrap_or(0..0), message);
        // Serde words these as "unknown field `a`, expected one of `b`, `c`".
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        match quoted.next() {
            Some(given) if error.message().starts_with("unknown") => fault.suggest(given, quoted),
            _ if error.message().ends_with("expected a sequence") => {
                fault.help("write a list in brackets, such as [\"a\", \"b\"], or []")
            }
            _ => fault,
        }
    }
}

fn fill_in<'t>(table: &mut DeTable<'t>, defaults: DeTable<'t>) {
    for (key, default) in defaults {
        match table.get_mut(&key).map(Spanned::get_mut) {
            None => _ = table.insert(key, default),
            Some(DeValue::Table(inner)) => {
                if let DeValue::Table(defaults) = default.into_inner() {
                    fill_in(inner, defaults);
                }
            }
            Some(_) => {}
        }
    }
}

/// A number with limits, which are given in thousandths: `Between<0, 2500>` is from 0 to 2.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Between<const LOW: i32, const HIGH: i32>(pub f64);

pub type Chance = Between<0, 1000>;
pub type Factor = Between<10, 100_000>;

impl<const LOW: i32, const HIGH: i32> Between<LOW, HIGH> {
    pub fn get(self) -> f32 {
        self.0 as f32
    }

    /// Multiplies the value, as far as its limits allow.
    pub fn scale(&mut self, factor: f64) {
        self.0 = (self.0 * factor).clamp(f64::from(LOW) / 1000.0, f64::from(HIGH) / 1000.0);
    }
}

impl<const LOW: i32, const HIGH: i32> Serialize for Between<LOW, HIGH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A file gets five decimals, and a fingerprint every bit.
        let is_for_a_file = serializer.is_human_readable();
        serializer.serialize_f64(if is_for_a_file { (self.0 * 1e5).round() / 1e5 } else { self.0 })
    }
}

impl<'de, const LOW: i32, const HIGH: i32> Deserialize<'de> for Between<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        number_between(deserializer, [LOW, HIGH]).map(Between)
    }
}

/// Compiled once for all limits, which are in thousandths.
#[inline(never)]
fn number_between<'de, D: Deserializer<'de>>(
    deserializer: D,
    limits: [i32; 2],
) -> Result<f64, D::Error> {
    let [low, high] = limits.map(|limit| f64::from(limit) / 1000.0);
    match f64::deserialize(deserializer)? {
        value if (low..=high).contains(&value) => Ok(value),
        value => {
            Err(D::Error::custom(format!("expected a number from {low} to {high}, found {value}")))
        }
    }
}

/// A whole number from `LOW` to `HIGH`. It may be written `2.0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Whole<const LOW: u8, const HIGH: u8>(pub u8);

impl<'de, const LOW: u8, const HIGH: u8> Deserialize<'de> for Whole<LOW, HIGH> {
    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        (LOW..=HIGH).find(|&whole| f64::from(whole) == value).map(Whole).ok_or_else(|| {
            D::Error::custom(format!("expected a whole number from {LOW} to {HIGH}, found {value}"))
        })
    }
}

/// Exactly `N` values. Read as a plain array, a longer list would lose its end without a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<T, const N: usize>(pub [T; N]);

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T; N];

    #[inline(always)]
    fn deref(&self) -> &[T; N] {
        &self.0
    }
}

impl<T: Serialize, const N: usize> Serialize for List<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer)?.try_into().map(List).map_err(|values: Vec<T>| {
            D::Error::custom(format!("expected a list of {N} numbers, found {}", values.len()))
        })
    }
}

/// A [`Keyword`] in a settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelled<T>(pub T);

impl<'de, T: Keyword> Deserialize<'de> for Spelled<T> {
    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::from_word(&text).map(Spelled).ok_or_else(|| {
            let known = T::choices().replace(", ", "`, `");
            D::Error::custom(format!("unknown value `{text}`, expected one of `{known}`"))
        })
    }
}

impl<T: Keyword> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

/// Declares TOML tables whose keys are all public, and which take no others.
macro_rules! tables {
    ($($(#[$meta:meta])* $name:ident { $($key:ident: $kind:ty),* $(,)? })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $(pub $key: $kind),* }
    )+};
}
pub(crate) use tables;

/// One of the tables that are built in. It goes by way of JSON, whose reader is a third as much code to compile.
pub fn built_in<T: DeserializeOwned>(text: &str) -> T {
    let value = text.parse::<toml::Table>().ok().and_then(|table| serde_json::to_value(table).ok());
    serde_json::from_value(value.unwrap_or_default()).expect("the tests read every built-in table")
}
