//! A text file with a variant on each line.

use std::path::{Path, PathBuf};

use super::Strategy;
use crate::input::{Error, Fault, Inputs, Result, Source};

#[derive(Debug)]
pub struct VariantsFile {
    source: Source,
    folder: PathBuf,
}

impl VariantsFile {
    pub fn read(path: &Path) -> Result<VariantsFile, Fault> {
        if path.extension().is_some_and(|ending| ending == "toml") {
            let fault = Fault::usage(format!("{} is one strategy, and not a list", path.display()));
            return Err(fault.help("give it with --variant"));
        }
        let file = VariantsFile { source: Source::read(path)?, folder: path.with_file_name("") };
        let fault = || {
            file.source
                .fault(0..0, "this file has no variants")
                .help("write one on each line, such as bunt=never")
        };
        if file.lines().next().is_none() { Err(fault()) } else { Ok(file) }
    }

    pub fn inputs(&self) -> Inputs {
        self.source.inputs()
    }

    /// A spreadsheet puts quotes round a line that has a comma.
    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.source.text().split(['\n', '\r']).map(|line| {
            line.split_once(" # ")
                .map_or(line, |(variant, _comment)| variant)
                .trim()
                .trim_matches('"')
                .trim()
        });
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// A fault in one is placed at its line here, unless it is in a file that the line names. That is looked
    /// for beside this one first.
    pub fn strategies(&self) -> impl Iterator<Item = Result<Strategy>> {
        self.lines().map(|line| {
            if let Some(file) =
                [self.folder.join(line), line.into()].iter().find(|file| file.is_file())
            {
                return Strategy::open(&file.to_string_lossy());
            }
            let start = line.as_ptr().addr() - self.source.text().as_ptr().addr();
            let place = self.source.fault(start..start + line.len(), "");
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
