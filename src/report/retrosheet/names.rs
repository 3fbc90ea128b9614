//! Splits names in two, as Retrosheet's team and roster files want them.

use crate::input::key;

/// Words that begin a nickname of two words, and end no city's name.
const NICKNAME_OPENINGS: [&str; 20] = [
    "red",
    "white",
    "blue",
    "black",
    "grey",
    "gray",
    "green",
    "golden",
    "devil",
    "colt",
    "american",
    "elite",
    "royal",
    "bacharach",
    "lincoln",
    "cuban",
    "leland",
    "quaker",
    "mohawk",
    "tate",
];
const SURNAME_OPENINGS: [&str; 12] =
    ["de", "del", "den", "der", "di", "la", "le", "los", "san", "st", "van", "von"];
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// Where the last part begins: at `last`, or earlier at words that open such a part. The first word stays out of it.
fn start_of_last_part(words: &[&str], last: usize, openings: &[&str]) -> usize {
    let opens = |place: &usize| openings.contains(&key(words[*place]).as_str());
    (1..last).rev().take_while(opens).last().unwrap_or(last)
}

fn split(words: &[&str], at: usize) -> [String; 2] {
    [words[..at].join(" "), words[at..].join(" ")]
}

/// A name of one word serves as both.
pub fn city_and_nickname(name: &str) -> [String; 2] {
    let words: Vec<_> = name.split(' ').collect();
    // "Los Angeles Angels of Anaheim"
    let end =
        words.iter().position(|&word| word == "of").filter(|&of| of > 1).unwrap_or(words.len());
    match end {
        1 => [name.to_owned(), name.to_owned()],
        _ => split(&words, start_of_last_part(&words, end - 1, &NICKNAME_OPENINGS)),
    }
}

/// A Retrosheet id starts with four letters of the last name, which settles "Jung Hoo Lee" and
/// "Simeon Woods Richardson" alike.
pub fn first_and_last(name: &str, retro_id: &str) -> [String; 2] {
    if let Some((last, first)) =
        name.split_once(", ").filter(|(_, rest)| !SUFFIXES.contains(&key(rest).as_str()))
    {
        return [first.to_owned(), last.to_owned()];
    }
    let words: Vec<_> = name.split(' ').collect();
    let stem = key(retro_id.get(..4).unwrap_or(""));
    let by_id = (1..words.len())
        .find(|&at| !stem.is_empty() && key(&words[at..].concat()).starts_with(&stem));
    let has_suffix = words.len() > 2 && SUFFIXES.contains(&key(words[words.len() - 1]).as_str());
    let last = words.len() - 1 - usize::from(has_suffix);
    split(&words, by_id.unwrap_or_else(|| start_of_last_part(&words, last, &SURNAME_OPENINGS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_split_where_a_fan_would_split_them() {
        for team in [
            "Boston|Red Sox",
            "Toronto|Blue Jays",
            "Tampa Bay|Devil Rays",
            "Houston|Colt .45's",
            "Kansas City|Royals",
            "Green Bay|Millers",
            "Los Angeles|Angels of Anaheim",
        ] {
            assert_eq!(city_and_nickname(&team.replace('|', " ")).join("|"), team);
        }
        for (player, id) in [
            ("Jung Hoo|Lee", "lee-j002"),
            ("Simeon|Woods Richardson", "woods001"),
            ("Elly|De La Cruz", ""),
            ("Michael A.|Taylor", ""),
            ("Bobby|Witt Jr.", ""),
            ("Van|Meter", ""),
        ] {
            assert_eq!(first_and_last(&player.replace('|', " "), id).join("|"), player);
        }
        assert_eq!(first_and_last("Larch, Dov", ""), ["Dov", "Larch"]);
    }
}
