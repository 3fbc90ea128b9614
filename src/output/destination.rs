//! Where a result is to be written, and in what forms.

use std::path::{Path, PathBuf};

/// A folder for a result's files. A run replaces only those that are still as a run wrote them.
#[derive(Clone, Debug)]
pub struct Destination {
    /// It is made if it is not there.
    pub folder: PathBuf,
    /// Whether other files may be replaced too. The run's own inputs never are.
    pub force: bool,
    /// Whether `report.xlsx` is written besides the CSV files.
    pub xlsx: bool,
    /// Whether `report.html` is, for a result that has a page.
    pub html: bool,
}

impl Destination {
    /// For the CSV files alone.
    pub fn new(folder: impl AsRef<Path>) -> Destination {
        Destination { folder: folder.as_ref().to_owned(), force: false, xlsx: false, html: false }
    }
}
