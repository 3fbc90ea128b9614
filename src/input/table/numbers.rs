//! Numbers as spreadsheets in different countries write them.

use std::borrow::Cow;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    NotANumber,
    /// `1,234` in a file that does not show which convention it follows.
    Ambiguous,
}

/// Semicolons between cells mean that a comma marks decimals; commas, that it marks thousands.
pub fn parse(text: &str, delimiter: u8) -> Result<f64, Unreadable> {
    let (digits, exponent) =
        text.strip_suffix('%').map_or((text, ""), |digits| (digits.trim_end(), "e-2"));
    let mut number = Cow::from(digits);
    if digits.contains(',') {
        number = match (could_be_thousands(digits), delimiter) {
            (false, _) | (true, b';') => digits.replace(',', ".").into(),
            (true, b',') => digits.replace(',', "").into(),
            (true, _) => return Err(Unreadable::Ambiguous),
        };
    }
    // Web pages print a true minus sign.
    if let Some(size) = number.strip_prefix('\u{2212}') {
        number = format!("-{size}").into();
    }
    // Parsing "8.5e-2" gives exactly the value of "0.085"; dividing by 100 might not.
    number += exponent;
    let value = number.parse::<f64>().ok().filter(|value| value.is_finite());
    // Adding zero turns "-0" into 0.
    value.map(|value| value + 0.0).ok_or(Unreadable::NotANumber)
}

fn could_be_thousands(digits: &str) -> bool {
    let mut groups = digits.split('.').next().unwrap_or("").split(',');
    let leads =
        groups.next().is_some_and(|lead| (1..=3).contains(&lead.len()) && !lead.starts_with('0'));
    leads && groups.all(|group| group.len() == 3)
}
