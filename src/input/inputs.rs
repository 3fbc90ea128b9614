//! What reading came across, besides the values read.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::fault::Fault;

/// More warnings than this would bury the first.
const MOST_WARNINGS: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The files that were read, which no output may replace.
    pub files: Vec<PathBuf>,
    /// What is legal, but probably not meant.
    pub warnings: Vec<String>,
}

impl Inputs {
    pub fn extend(&mut self, more: &Inputs) {
        self.files.extend_from_slice(&more.files);
        let new: Vec<_> = more
            .warnings
            .iter()
            .filter(|warning| !self.warnings.contains(warning))
            .cloned()
            .collect();
        self.warnings.extend(new);
    }
}

/// Shared by a folder and the files opened from it.
#[derive(Clone, Debug, Default)]
pub(super) struct InputLog(Arc<Mutex<Inputs>>);

impl InputLog {
    pub fn inputs(&self) -> MutexGuard<'_, Inputs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn warn(&self, warning: &Fault) {
        let warnings = &mut self.inputs().warnings;
        match warnings.len() {
            ..MOST_WARNINGS => warnings.push(warning.summary()),
            MOST_WARNINGS => warnings.push("there are more warnings, which are not listed".into()),
            _ => {}
        }
    }
}
