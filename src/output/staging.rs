//! Output that appears whole or not at all, and replaces only what it may.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::checksums::{Checksums, LIST, exact_text};
use super::work_folder::{WorkFolder, clear_abandoned, is_work_folder, wait_for_other_moves};
use crate::input::{Fault, FaultKind, Fingerprint, some_of};

/// The subfolder for the results of a run that was stopped, where its folder has earlier ones.
const PARTIAL: &str = "partial";

/// What is being written, which settles what it may replace without `--force`.
#[derive(Clone, Copy, Debug)]
pub enum Contents {
    /// They replace results that still have the checksums in their folder's list.
    Results,
    /// It carries its own checksum, and replaces a file whose text passes this test.
    OneFile(fn(&str) -> bool),
    /// They are for the user to edit, so their folder must be empty.
    League,
}

/// Files wait in a hidden folder inside the target, and are moved in by [`Self::commit`].
#[derive(Debug)]
pub struct Staging {
    // Declared first, so that the files are closed before their folder is removed.
    files: BTreeMap<String, File>,
    work: WorkFolder,
    target: PathBuf,
    contents: Contents,
    force: bool,
    /// These are never replaced.
    inputs: Vec<PathBuf>,
}

/// What became of a folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The one that was asked for, or its subfolder for partial results.
    pub folder: PathBuf,
    /// The names of the files that were there before.
    pub replaced: Vec<String>,
    /// Names any results of earlier runs that are still in it.
    pub warning: Option<String>,
    /// For a league: what became of the one that was there.
    pub notes: Vec<String>,
}

impl Staging {
    /// Fails at once if the folder cannot be written.
    pub fn new(
        target: &Path,
        contents: Contents,
        force: bool,
        inputs: Vec<PathBuf>,
    ) -> Result<Staging, Fault> {
        clear_abandoned(target);
        let work = WorkFolder::new(target)
            .map_err(|error| Fault::io("write to the folder", target, &error))?;
        let staging = Staging {
            files: BTreeMap::new(),
            work,
            target: target.to_owned(),
            contents,
            force,
            inputs,
        };
        let mut entries = fs::read_dir(target).into_iter().flatten().flatten();
        match contents {
            Contents::League if !force && entries.any(|entry| !is_work_folder(&entry)) => {
                let fault = Fault::new(format!("{} is not empty", target.display()))
                    .of_kind(FaultKind::FileInTheWay);
                Err(fault.help("name a new folder, or pass --force to overwrite its files"))
            }
            Contents::Results => staging.check(LIST).map(|()| staging),
            _ => Ok(staging),
        }
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Fails if this file may not be written, so that a run can stop before it starts.
    pub fn check(&self, name: &str) -> Result<(), Fault> {
        let path = self.target.join(name);
        let is_unedited = || match self.contents {
            Contents::Results => Checksums::read(&self.target).is_unedited(&self.target, name),
            Contents::OneFile(is_unedited) => is_unedited(&exact_text(&path)),
            Contents::League => false,
        };
        let refuse = |cause: &str| {
            Fault::new(format!("cannot write {}: {cause}", path.display()))
                .of_kind(FaultKind::FileInTheWay)
        };
        let is_input = |input: &PathBuf| {
            // Opening a pipe again would wait for ever.
            input.is_file() && same_file::is_same_file(input, &path).unwrap_or(false)
        };
        if let Some(folder) = path.parent().filter(|folder| folder.is_file()) {
            Err(refuse(&format!("{} is a file", folder.display())))
        } else if !path.exists() && !path.is_symlink() {
            Ok(())
        } else if path.is_dir() {
            Err(refuse("it is a folder"))
        } else if !path.is_file() {
            Err(refuse("it is not an ordinary file"))
        } else if self.inputs.iter().any(is_input) {
            Err(refuse("it is one of this run's inputs").help("write somewhere else"))
        } else if self.force || (!path.is_symlink() && is_unedited()) {
            Ok(())
        } else {
            Err(refuse(
                "the file that is there has been edited, or no run has recorded its checksum",
            )
            .help("write somewhere else, or pass --force to replace it"))
        }
    }

    /// Adds to the named file, which may be in a subfolder.
    pub fn append(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<(), Fault> {
        let failed = |error| Fault::io("write", &self.target.join(name), &error);
        let file = match self.files.entry(name.to_owned()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.work.create(name).map_err(failed)?),
        };
        file.write_all(bytes.as_ref()).map_err(failed)
    }

    /// As [`Self::commit`], for results that may be only part of what was asked. Those never replace a finished run's.
    pub fn commit_results(mut self, are_partial: bool) -> Result<Written, Fault> {
        let is_taken = |name: &String| self.target.join(name).exists();
        let has_results =
            Checksums::read(&self.target).names().chain(self.files.keys()).any(is_taken);
        if !(are_partial && has_results) {
            return self.commit();
        }
        self.target.push(PARTIAL);
        self.commit_to(&format!("{PARTIAL}/"))
    }

    /// Checks every file again, since the folder may have changed during the run.
    pub fn commit(self) -> Result<Written, Fault> {
        self.commit_to("")
    }

    fn commit_to(mut self, subfolder: &str) -> Result<Written, Fault> {
        let _turn = wait_for_other_moves(&self.target);
        let mut checksums = Checksums::read(&self.target);
        let earlier = checksums.names().filter(|name| !self.files.contains_key(*name)).cloned();
        let partial = self.target.join(PARTIAL).join(LIST).exists().then(|| format!("{PARTIAL}/"));
        let left: Vec<_> = earlier.chain(partial).collect();
        let warning = (!left.is_empty()).then(|| {
            format!(
                "{} still holds files from an earlier run: {}",
                self.target.display(),
                some_of(&left, 20)
            )
        });
        let failed = |name: &str, error| Fault::io("write", &self.target.join(name), &error);
        if matches!(self.contents, Contents::Results) {
            for name in self.files.keys() {
                let checksum = Fingerprint::of_file(&self.work.path(name));
                checksums.insert(name, checksum.map_err(|error| failed(name, error))?);
            }
            self.append(LIST, checksums.to_text())?;
        }
        let (mut names, mut replaced) = (Vec::new(), Vec::new());
        for (name, file) in std::mem::take(&mut self.files) {
            self.check(&name)?;
            let (path, staged) = (self.target.join(&name), format!("{subfolder}{name}"));
            let failed = |error| Fault::io("write", &path, &error);
            file.sync_data().map_err(failed)?;
            drop(file);
            self.work.rename(&name, &staged).map_err(failed)?;
            replaced.extend(path.exists().then_some(name));
            names.push(staged);
        }
        self.work.move_in(&names)?;
        Ok(Written { folder: self.target, replaced, warning, notes: Vec::new() })
    }
}
