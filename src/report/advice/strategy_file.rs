//! The strategy files that `lineup` and `optimize` write.

use std::path::Path;

use crate::output::with_checksum;
use crate::report::formats::terminal;

pub fn text(heading: &str, keys: &str) -> String {
    with_checksum(&format!("# {heading}\nformat_version = 1\n{keys}"), ["# ", ""])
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
