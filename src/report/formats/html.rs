//! What all pages share. They are self-contained, and the templates escape every name.

use crate::input::{Fault, printable};
use crate::report::files::with_checksum;

/// What stands at the top and the foot of a page.
#[derive(Clone, Debug)]
pub struct PageHeading {
    pub title: String,
    pub subtitle: String,
    /// What a reader must know about the figures.
    pub notes: Vec<String>,
    pub credit: String,
}

/// The file, from a rendered template. It has no control characters, and ends with its checksum.
pub fn file(page: askama::Result<String>) -> Result<String, Fault> {
    page.map(|page| with_checksum(&printable(&page), ["\n<!-- ", " -->"]))
        .map_err(|error| Fault::new(format!("cannot make the page: {error}")))
}
