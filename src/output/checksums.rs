//! Tells the files that are still as a run wrote them from those that a user has made or edited.
//!
//! A folder of results has a list of their checksums. A file that stands alone has its own on its last line.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::input::Fingerprint;

pub const LIST: &str = "boxscore-checksums.txt";
const HEADING: &str = "# A run replaces these files only while they have these checksums.\n";
const LABEL: &str = "checksum ";
const DIGITS: usize = 16;
/// No page, strategy, shard or list is this long.
const LONGEST_TEXT: u64 = 256 << 20;

/// Adds a last line with the checksum of all the rest, between the marks that open and close a comment.
pub fn with_checksum(text: &str, [open, close]: [&str; 2]) -> String {
    let (before, after) = (format!("{text}{open}{LABEL}"), format!("{close}\n"));
    format!(
        "{before}{}{after}",
        Fingerprint::of_bytes([before.as_str(), &after].concat().as_bytes())
    )
}

/// Whether a text is just as [`with_checksum`] made it.
pub fn matches_its_checksum(text: &str) -> bool {
    let parts = text
        .rsplit_once(LABEL)
        .and_then(|(before, rest)| Some((before, rest.split_at_checked(DIGITS)?)));
    parts.is_some_and(|(before, (digits, after))| {
        Fingerprint::of_bytes([before, LABEL, after].concat().as_bytes()).to_string() == digits
    })
}

/// Exactly as it is on disk, or empty if it is not a file of UTF-8.
pub fn exact_text(path: &Path) -> String {
    // Opening a pipe would wait for ever.
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.and_then(|file| std::io::read_to_string(file.take(LONGEST_TEXT)).ok()).unwrap_or_default()
}

/// A folder's results by name, each with its checksum.
#[derive(Debug, Default)]
pub struct Checksums(BTreeMap<String, String>);

impl Checksums {
    /// Of those that are still in the folder, edited or not.
    pub fn read(folder: &Path) -> Checksums {
        let text = exact_text(&folder.join(LIST));
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let entries = lines
            .filter_map(|line| line.split_once(' '))
            .filter(|(_, name)| folder.join(name).is_file());
        Checksums(entries.map(|(checksum, name)| (name.to_owned(), checksum.to_owned())).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn insert(&mut self, name: &str, checksum: Fingerprint) {
        self.0.insert(name.to_owned(), checksum.to_string());
    }

    pub fn is_unedited(&self, folder: &Path, name: &str) -> bool {
        let path = folder.join(name);
        match self.0.get(name) {
            Some(listed) => {
                Fingerprint::of_file(&path).is_ok_and(|actual| actual.to_string() == *listed)
            }
            None => name == LIST && matches_its_checksum(&exact_text(&path)),
        }
    }

    pub fn to_text(&self) -> String {
        let lines = self.0.iter().map(|(name, checksum)| format!("{checksum} {name}\n"));
        with_checksum(&(HEADING.to_owned() + &lines.collect::<String>()), ["# ", ""])
    }
}
