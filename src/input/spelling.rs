//! Names as people type them: when two are the same, when one is a typo for another, and what is
//! safe to show.

use std::collections::BTreeMap;

/// Without control characters, line breaks or runs of spaces.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Without the control characters that a terminal would obey. Line breaks and tabs are kept.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ")
}

/// For a message: the first so many, and how many more there are.
pub fn some_of(items: &[impl ToString], most: usize) -> String {
    let shown: Vec<_> = items.iter().take(most).map(ToString::to_string).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Its words, without case or accents. `K%` and `HR/9` are one word each, and differ from `K` and `HR`.
pub fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase().replace('\'', "");
    let words = plain.split(|c: char| !c.is_alphanumeric() && !"%/".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// What is left of a name when case, accents, spaces and punctuation are ignored.
pub fn key(text: &str) -> String {
    words(text).concat()
}

/// Sources differ on whether a man is Jr.
pub fn is_a_suffix(word: &str) -> bool {
    ["jr", "sr", "ii", "iii", "iv"].contains(&word)
}

pub fn words_without_suffix(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|word| !is_a_suffix(word)).collect()
}

/// Its letters and digits, with this between its words.
pub fn slug(text: &str, joint: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(joint)
}

/// Whether two are equal but for letter case, in any alphabet.
pub fn same_but_for_case(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return a.eq_ignore_ascii_case(b);
    }
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

pub fn share_a_word(a: &str, b: &str) -> bool {
    let others = words(b);
    words(a).iter().any(|word| others.contains(word))
}

/// Whether `given` looks meant for `known`: a slip, or its words in another order or among others.
pub fn is_near(given: &str, known: &str) -> bool {
    let start: String = given.chars().take(80).collect();
    let (given_words, known_words) = (words(&start), words(known));
    is_a_slip(given, known)
        || (!known_words.is_empty() && known_words.iter().all(|word| given_words.contains(word)))
}

/// A plural or a typo. Short names must be closer, since `SV` is no typo for `SB`.
pub fn is_a_slip(given: &str, known: &str) -> bool {
    let (given, known) = (key(&given.chars().take(80).collect::<String>()), key(known));
    if given.is_empty() || known.is_empty() {
        return false;
    }
    // A plural, a doubled key, a zero for an O, or the last two of three letters swapped.
    let letters = |text: &str| {
        let mut letters = text
            .strip_suffix('s')
            .filter(|_| text.len() > known.len())
            .unwrap_or(text)
            .replace('0', "o")
            .into_bytes();
        letters.dedup();
        if known.len() > 2 && !letters.is_empty() {
            letters[1..].sort_unstable();
        }
        letters
    };
    let typos = match known.len() {
        ..4 => 0,
        4..8 => 1,
        _ => 2,
    };
    let distance = strsim::damerau_levenshtein(&given, &known);
    distance <= typos || (distance == 1 && letters(&given) == letters(&known))
}

/// Gives names that differ only in case the spelling that most of them have.
pub fn unify_case<'a>(names: impl Iterator<Item = &'a mut String>) {
    let mut groups = BTreeMap::<String, Vec<&mut String>>::new();
    names.for_each(|name| groups.entry(name.to_lowercase()).or_default().push(name));
    for mut group in groups.into_values() {
        // Sorted, so that the order of a file's rows does not settle a tie.
        group.sort_unstable();
        let commonest = group.chunk_by(|a, b| a == b).rev().max_by_key(|alike| alike.len());
        let spelling = commonest.map(|alike| alike[0].clone()).unwrap_or_default();
        group.into_iter().for_each(|name| name.clone_from(&spelling));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_near_and_another_statistic_is_not() {
        let typos = [
            ("HRs", "HR"),
            ("BBs", "BB"),
            ("SBs", "SB"),
            ("CSs", "CS"),
            ("HRR", "HR"),
            ("S0", "SO"),
            ("HPB", "HBP"),
            ("R_away", "away_R"),
            ("parkfactor", "park_factor"),
            ("Makeup date", "makeup"),
            ("divison", "division"),
            ("Milers", "Millers"),
        ];
        for (given, known) in typos {
            assert!(is_near(given, known), "{given}");
        }
        let others = [
            ("R", "HR"),
            ("SV", "SB"),
            ("OPS", "Pos"),
            ("K%", "K"),
            ("HR/9", "HR"),
            ("FB", "BF"),
            ("", "E"),
            ("BS", "SB"),
        ];
        for (given, known) in others {
            assert!(!is_near(given, known), "{given}");
        }
    }
}
