//! The strategy files that `lineup` and `optimize` write, and how they are told from a user's own.

use std::path::Path;

use super::terminal;
use crate::files::{Fingerprint, Source};

const CHECKSUM: &str = " Checksum ";
/// How those of release 0.1.0 go on after their heading.
const FIRST_OPENING: &str = "format_version = 1\nrest_days = true\nbatting_order = [\n";

pub fn text(heading: &str, keys: &str) -> String {
    let body = format!("format_version = 1\n{keys}");
    format!("# {heading}{CHECKSUM}{}\n{body}", checksum(&body))
}

/// Ends a report with where the strategy was saved, or else with the strategy itself.
pub fn offer(strategy: &str, saved: Option<&Path>) -> String {
    match saved {
        Some(path) => terminal::paragraph(&format!(
            "The strategy is in {}, for --variant or --manager.",
            path.display()
        )),
        None => format!("As a strategy (--out FILE saves it):\n\n{strategy}"),
    }
}

/// Whether a file is just as [`text`] made it. Release 0.1.0 wrote no checksum, so for its files
/// the layout must do.
pub fn is_unedited(path: &Path) -> bool {
    let Ok(source) = Source::read(path) else { return false };
    let (heading, body) = source.text().split_once('\n').unwrap_or_default();
    if let Some((_, written)) = heading.split_once(CHECKSUM) {
        return written == checksum(body);
    }
    let batters =
        body.strip_prefix(FIRST_OPENING).and_then(|rest| rest.strip_suffix("]\n")).unwrap_or("");
    heading.contains(": the best order against ")
        && batters.lines().count() == 9
        && batters.lines().all(|line| line.starts_with("    ") && line.contains(", # "))
}

fn checksum(body: &str) -> String {
    Fingerprint::of_bytes(body.as_bytes()).to_string()
}
