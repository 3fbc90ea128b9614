//! A folder of input files, on disk or compiled into the binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use super::Source;
use crate::fault::Fault;

#[derive(Clone, Debug)]
pub enum Folder {
    Disk(PathBuf),
    Memory { name: String, files: BTreeMap<String, Vec<u8>> },
}

impl Folder {
    pub fn disk(path: &Path) -> Result<Folder, Fault> {
        fs::read_dir(path).map_err(|error| Fault::io("open the folder", path, &error))?;
        Ok(Folder::Disk(path.to_owned()))
    }

    pub fn bundled(name: &str, dir: &Dir<'_>) -> Folder {
        let entry = |file: &include_dir::File<'_>| {
            let name = file.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
            (name, file.contents().to_vec())
        };
        Folder::Memory { name: name.to_owned(), files: dir.files().map(entry).collect() }
    }

    /// The names of its files, sorted.
    pub fn files(&self) -> Vec<String> {
        match self {
            Folder::Memory { files, .. } => files.keys().cloned().collect(),
            Folder::Disk(path) => {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                let files = entries.filter(|entry| !entry.path().is_dir());
                let mut names: Vec<_> =
                    files.filter_map(|e| e.file_name().into_string().ok()).collect();
                names.sort();
                names
            }
        }
    }

    /// The file's name as the folder spells it. Case is ignored, as it is on Windows and macOS.
    fn find(&self, name: &str) -> Option<String> {
        let alike = self.files().into_iter().filter(|file| file.eq_ignore_ascii_case(name));
        alike.max_by_key(|file| file == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn open(&self, name: &str) -> Result<Source, Fault> {
        let file = self.find(name).unwrap_or_else(|| name.to_owned());
        match self {
            Folder::Disk(path) => Source::read(&path.join(file)),
            Folder::Memory { name, files } => match files.get(&file) {
                Some(bytes) => Source::decode(format!("{name}/{file}"), bytes),
                None => Err(Fault::new(format!("{name} has no {file}"))),
            },
        }
    }
}
