//! Output that appears whole or not at all.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::fault::Fault;

/// Files are written to a hidden folder inside the target, and moved up only by [`Self::commit`].
#[derive(Debug)]
pub struct Staging {
    hidden: TempDir,
    files: BTreeMap<String, File>,
    target: Target,
}

/// Removes the target again if this run made it and left it empty.
#[derive(Debug)]
struct Target {
    path: PathBuf,
    made: bool,
}

impl Drop for Target {
    fn drop(&mut self) {
        if self.made {
            let _ = fs::remove_dir(&self.path);
        }
    }
}

impl Staging {
    /// Fails at once if the folder cannot be written.
    pub fn new(target: &Path) -> Result<Staging, Fault> {
        let failed = |error| Fault::io("write to the folder", target, &error);
        let made = !target.exists();
        fs::create_dir_all(target).map_err(failed)?;
        let hidden =
            tempfile::Builder::new().prefix(".boxscore-").tempdir_in(target).map_err(failed)?;
        Ok(Staging {
            hidden,
            files: BTreeMap::new(),
            target: Target { path: target.to_owned(), made },
        })
    }

    /// As [`Self::new`], but refuses a folder that holds anything, unless forced.
    pub fn fresh(target: &Path, force: bool) -> Result<Staging, Fault> {
        if !force && fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_some()) {
            let fault = Fault::new(format!("{} is not empty", target.display()));
            return Err(fault.help("name a new folder, or pass --force to overwrite its files"));
        }
        Staging::new(target)
    }

    /// Fails if something stands where this file is to go, so that a run can stop before it starts.
    pub fn reserve(&self, name: &str) -> Result<(), Fault> {
        let path = self.target.path.join(name);
        let obstacle = match path.parent().filter(|folder| folder.is_file()) {
            Some(folder) => format!("{} is a file", folder.display()),
            None if path.is_dir() => "it is a folder".to_owned(),
            None => return Ok(()),
        };
        Err(Fault::new(format!("cannot write {}: {obstacle}", path.display())))
    }

    /// Adds to the named file, which may be in a subfolder.
    pub fn append(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Fault> {
        let failed = |error| Fault::io("write", &self.target.path.join(name), &error);
        if !self.files.contains_key(name) {
            self.reserve(name)?;
        }
        let file = match self.files.entry(name.to_owned()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let path = self.hidden.path().join(name);
                entry.insert(make_parent(&path).and_then(|()| File::create(path)).map_err(failed)?)
            }
        };
        file.write_all(bytes.as_ref()).map_err(failed)
    }

    /// Files already in the target that this run does not replace.
    pub fn left_over<'a>(&self, names: &[&'a str]) -> Vec<&'a str> {
        let written = |name: &str| self.files.keys().any(|file| file.starts_with(name));
        names
            .iter()
            .copied()
            .filter(|name| !written(name) && self.target.path.join(name).exists())
            .collect()
    }

    pub fn commit(mut self) -> Result<(), Fault> {
        let failed = |name: &str, error| Fault::io("write", &self.target.path.join(name), &error);
        let mut names = Vec::new();
        for (name, file) in std::mem::take(&mut self.files) {
            file.sync_data().map_err(|error| failed(&name, error))?;
            make_parent(&self.target.path.join(&name)).map_err(|error| failed(&name, error))?;
            names.push(name);
        }
        for name in names {
            let moved = fs::rename(self.hidden.path().join(&name), self.target.path.join(&name));
            moved.map_err(|error| failed(&name, error))?;
        }
        Ok(())
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
