//! A folder of input files, on disk or compiled into the binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use super::fault::Fault;
use super::inputs::{InputLog, Inputs};
use super::source::Source;
use super::spelling::same_but_for_case;

const WORKBOOKS: [&str; 3] = [".xlsx", ".xls", ".ods"];

#[derive(Debug)]
pub struct Folder {
    contents: Contents,
    log: InputLog,
}

#[derive(Debug)]
enum Contents {
    Disk(PathBuf),
    /// The program's own files, which are UTF-8.
    Memory {
        name: String,
        files: BTreeMap<String, Vec<u8>>,
    },
}

impl Folder {
    pub fn disk(path: &Path) -> Result<Folder, Fault> {
        fs::read_dir(path).map_err(|error| Fault::io("open the folder", path, &error))?;
        Ok(Folder { contents: Contents::Disk(path.to_owned()), log: InputLog::default() })
    }

    pub fn in_memory(name: &str, files: BTreeMap<String, Vec<u8>>) -> Folder {
        Folder {
            contents: Contents::Memory { name: name.to_owned(), files },
            log: InputLog::default(),
        }
    }

    pub fn bundled(name: &str, dir: &Dir<'_>) -> Folder {
        let entry = |file: &include_dir::File<'_>| {
            let name = file.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
            (name, file.contents().to_vec())
        };
        Folder::in_memory(name, dir.files().map(entry).collect())
    }

    /// Its path, if it is on disk.
    pub fn name(&self) -> String {
        match &self.contents {
            Contents::Disk(path) => path.display().to_string(),
            Contents::Memory { name, .. } => name.clone(),
        }
    }

    pub fn subfolder(&self, name: &str) -> Option<PathBuf> {
        match &self.contents {
            Contents::Disk(path) => {
                let entries = fs::read_dir(path).ok()?.flatten();
                let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
                alike.map(|entry| entry.path()).filter(|path| path.is_dir()).max()
            }
            Contents::Memory { .. } => None,
        }
    }

    /// The names of its files, sorted.
    pub fn files(&self) -> Vec<String> {
        match &self.contents {
            Contents::Memory { files, .. } => files.keys().cloned().collect(),
            Contents::Disk(path) => {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                let files = entries.filter(|entry| !entry.path().is_dir());
                let mut names: Vec<_> =
                    files.filter_map(|e| e.file_name().into_string().ok()).collect();
                names.sort_unstable();
                names
            }
        }
    }

    /// The files of this name, an exact match last. Case is ignored, as it is on Windows and macOS, and a table may be a workbook.
    pub fn find(&self, name: &str) -> Vec<String> {
        let workbooks =
            name.strip_suffix(".csv").map(|stem| WORKBOOKS.map(|ending| format!("{stem}{ending}")));
        let mut alike = self.files();
        alike.retain(|file| {
            same_but_for_case(file, name)
                || workbooks.iter().flatten().any(|workbook| same_but_for_case(file, workbook))
        });
        alike.sort_by_key(|file| (same_but_for_case(file, name), file == name));
        alike
    }

    /// The name and the contents of a copy of the file that [`Self::open`] reads.
    pub fn copy_of(&self, name: &str) -> Result<(String, Vec<u8>), Fault> {
        let file = self.find(name).pop().unwrap_or_else(|| name.to_owned());
        let is_text = [".csv", ".toml"].iter().any(|ending| file.to_lowercase().ends_with(ending));
        match &self.contents {
            Contents::Disk(path) if !is_text => {
                let path = path.join(&file);
                let contents = fs::read(&path).map_err(|error| Fault::io("read", &path, &error))?;
                self.log.inputs().files.push(path);
                Ok((file, contents))
            }
            // Excel needs the mark to show accents.
            _ if name.ends_with(".csv") => {
                Ok((name.to_owned(), format!("\u{feff}{}", self.open(name)?.text()).into()))
            }
            _ => Ok((name.to_owned(), self.open(name)?.text().into())),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        !self.find(name).is_empty()
    }

    pub fn open(&self, name: &str) -> Result<Source, Fault> {
        let mut alike = self.find(name);
        let file = alike.pop().unwrap_or_else(|| name.to_owned());
        for other in alike {
            self.warn(&Fault::new(format!(
                "{other} is not read, because {file} has the same name"
            )));
        }
        let source = match &self.contents {
            Contents::Disk(path) => Source::read(&path.join(file)),
            Contents::Memory { name, files } => match files.get(&file) {
                Some(bytes) => {
                    Ok(Source::new(format!("{name}/{file}"), &String::from_utf8_lossy(bytes)))
                }
                None => Err(Fault::new(format!("{name} has no {file}"))),
            },
        };
        source.map(|source| source.logged_in(&self.log))
    }

    pub fn warn(&self, warning: &Fault) {
        self.log.warn(warning);
    }

    /// For all the files opened so far.
    pub fn inputs(&self) -> Inputs {
        self.log.inputs().clone()
    }
}
