//! A text file with a variant on each line.

use std::path::Path;

use super::Strategy;
use crate::input::{Error, Fault, Inputs, Result, Source};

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
        if file.lines().next().is_none() { Err(fault()) } else { Ok(file) }
    }

    pub fn inputs(&self) -> Inputs {
        self.0.inputs()
    }

    /// A spreadsheet puts quotes round a line that has a comma.
    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines =
            self.0.text().split(['\n', '\r']).map(|line| line.trim().trim_matches('"').trim());
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// A fault in one is placed at its line here, unless it is in a file that the line names.
    pub fn strategies(&self) -> impl Iterator<Item = Result<Strategy>> {
        self.lines().map(|line| {
            if Path::new(line).is_file() {
                return Strategy::open(line);
            }
            let start = line.as_ptr().addr() - self.0.text().as_ptr().addr();
            let place = self.0.fault(start..start + line.len(), "");
            let placed = |error: Error| {
                let mut placed = Error::default();
                let faults = error.faults().iter().cloned();
                faults.for_each(|fault| placed.push(fault.placed_like(place.clone())));
                placed
            };
            Ok(Strategy { line: Some(place.clone()), ..Strategy::open(line).map_err(placed)? })
        })
    }
}
