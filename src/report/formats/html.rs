//! What all pages share. They are self-contained, and the templates escape every name.

use super::terminal::paragraph;
use crate::input::Result;
use crate::input::{Fault, printable};
use crate::output::with_checksum;

/// What stands at the top and the foot of a page.
#[derive(Clone, Debug)]
pub struct PageHeading {
    pub title: String,
    pub subtitle: String,
    /// What a reader must know about the figures.
    pub notes: Vec<String>,
    pub credit: String,
}

impl PageHeading {
    /// As it stands above a result in a terminal. `joint` goes between the title and the subtitle.
    pub fn text(&self, joint: &str) -> String {
        let lines = [format!("{}{joint}{}", self.title, self.subtitle)]
            .into_iter()
            .chain(self.notes.clone());
        lines.map(|line| paragraph(&line)).collect::<String>() + "\n"
    }
}

/// The file, from a rendered template. It has no control characters, and ends with its checksum.
pub fn file(page: askama::Result<String>) -> Result<Option<String>> {
    page.map(|page| Some(with_checksum(&printable(&page), ["\n<!-- ", " -->"])))
        .map_err(|error| Fault::new(format!("cannot make the page: {error}")).into())
}
