//! A text file with a variant on each line.

use std::path::Path;

use crate::input::{Error, Fault, Inputs, Source};

#[derive(Debug)]
pub struct VariantsFile(Source);

impl VariantsFile {
    pub fn read(path: &Path) -> Result<VariantsFile, Fault> {
        let file = VariantsFile(Source::read(path)?);
        let fault = || {
            file.0
                .fault(0..0, "this file has no variants")
                .help("write one on each line, such as bunt=never")
        };
        if file.variants().next().is_none() { Err(fault()) } else { Ok(file) }
    }

    pub fn inputs(&self) -> Inputs {
        self.0.inputs()
    }

    /// A spreadsheet puts quotes round a line that has a comma.
    pub fn variants(&self) -> impl Iterator<Item = &str> {
        let lines =
            self.0.text().split(['\n', '\r']).map(|line| line.trim().trim_matches('"').trim());
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// Points each fault that is about one of its variants at that line.
    pub fn place(&self, error: &Error) -> Error {
        let mut placed = Error::default();
        for fault in error.faults() {
            let is_about = |line: &&str| {
                fault.file().map_or_else(
                    || {
                        [format!("`{line}`"), format!("read {line}")]
                            .iter()
                            .any(|name| fault.message().contains(name))
                    },
                    |file| file == *line && !line.ends_with(".toml"),
                )
            };
            let start = |line: &str| line.as_ptr().addr() - self.0.text().as_ptr().addr();
            let line = self
                .variants()
                .find(is_about)
                .map(|line| self.0.fault(start(line)..start(line) + line.len(), ""));
            placed.push(line.into_iter().fold(fault.clone(), Fault::placed_like));
        }
        placed
    }
}
