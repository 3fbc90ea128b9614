//! The hidden folder in which a run's files wait, and their move into place.
//!
//! Its run holds a lock on it, so a folder with no lock was left by a run that was killed.
//! The move has two steps: the old files go aside, and then the new ones go in. A mark between the
//! steps tells the next run whether to undo a move that a kill cut short, or to finish it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::input::Fault;

const PREFIX: &str = ".boxscore-";
const RANDOM_LETTERS: usize = 6;
const LOCK: &str = ".boxscore-lock";
const OLD_FILES: &str = ".boxscore-old";
const OLD_FILES_ARE_ASIDE: &str = ".boxscore-ready";

/// This process's work folders, for a signal to remove. Whoever changes one holds the mutex.
static IN_USE: Mutex<Vec<Paths>> = Mutex::new(Vec::new());

fn in_use() -> MutexGuard<'static, Vec<Paths>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Debug, PartialEq)]
struct Paths {
    work: PathBuf,
    target: PathBuf,
    /// The target and those of its parents that this run made, the deepest first.
    made: Vec<PathBuf>,
}

#[derive(Debug)]
pub struct WorkFolder {
    paths: Paths,
    _lock: File,
}

impl WorkFolder {
    /// Makes the target too, if need be.
    pub fn new(target: &Path) -> io::Result<WorkFolder> {
        let mut in_use = in_use();
        let made: Vec<_> =
            target.ancestors().take_while(|path| !path.exists()).map(Into::into).collect();
        let attempt = || {
            fs::create_dir_all(target)?;
            let mut builder = tempfile::Builder::new();
            let work = builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempdir_in(target)?.keep();
            let lock = File::create(work.join(LOCK))?;
            // Where the file system has no locks, other runs leave every work folder alone.
            let _ = lock.lock();
            fs::metadata(work.join(LOCK))?;
            Ok((work, lock))
        };
        // Until it is locked, a run that starts at the same moment may clear it away.
        let cleared = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
        let settled =
            (0..20).map(|_| attempt()).find(|result| !result.as_ref().is_err_and(cleared));
        let (work, lock) = settled.unwrap_or_else(attempt)?;
        let paths = Paths { work, target: target.to_owned(), made };
        in_use.push(paths.clone());
        Ok(WorkFolder { paths, _lock: lock })
    }

    /// The name may have a subfolder.
    pub fn create(&self, name: &str) -> io::Result<File> {
        let (_in_use, path) = (in_use(), self.path(name));
        make_parent(&path)?;
        File::create(path)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.paths.work.join(name)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let _in_use = in_use();
        move_file(&self.path(from), &self.path(to))
    }

    /// Moves all of these files into the target, or none.
    pub fn move_in(&self, names: &[String]) -> Result<(), Fault> {
        let (_in_use, Paths { work, target, .. }) = (in_use(), &self.paths);
        let failed = |name: &str, error| {
            Fault::io("write", &target.join(name), &error)
                .help("if another program has it open, close that; no file has been changed")
        };
        for name in names.iter().filter(|name| is_taken(&target.join(name))) {
            move_file(&target.join(name), &work.join(OLD_FILES).join(name))
                .map_err(|error| failed(name, error))?;
        }
        File::create(work.join(OLD_FILES_ARE_ASIDE)).map_err(|error| failed("", error))?;
        for (done, name) in names.iter().enumerate() {
            if let Err(error) = move_file(&work.join(name), &target.join(name)) {
                // With the mark gone, dropping this folder puts the old files back.
                let take_back = |name: &String| fs::rename(target.join(name), work.join(name));
                let undone = names[..done].iter().try_for_each(take_back);
                let _ = undone.and_then(|()| fs::remove_file(work.join(OLD_FILES_ARE_ASIDE)));
                return Err(failed(name, error));
            }
        }
        Ok(())
    }
}

impl Drop for WorkFolder {
    fn drop(&mut self) {
        let mut in_use = in_use();
        in_use.retain(|paths| *paths != self.paths);
        self.paths.remove();
    }
}

impl Paths {
    /// First settles a move that was begun. If that fails, the folder stays for the next run to try.
    fn remove(&self) {
        let finishing = self.work.join(OLD_FILES_ARE_ASIDE).exists();
        let wanted = if finishing { self.work.clone() } else { self.work.join(OLD_FILES) };
        if wanted.exists() && fill_gaps(&wanted, &self.target).is_err() {
            return;
        }
        // The old files go before the mark does, so that they can never be put back over a finished move.
        let _ = fs::remove_dir_all(self.work.join(OLD_FILES));
        let _ = fs::remove_dir_all(&self.work);
        // This removes only what is empty.
        self.made.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}

/// Removes this process's work folders and ends it. A move that is under way is finished first.
pub fn abandon_output_and_exit(status: u8) -> ! {
    let in_use = in_use();
    in_use.iter().for_each(Paths::remove);
    std::process::exit(status.into())
}

pub fn is_work_folder(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX)).unwrap_or("");
    letters.len() == RANDOM_LETTERS
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && entry.file_type().is_ok_and(|kind| kind.is_dir())
}

/// Removes the work folders whose runs are dead.
pub fn clear_abandoned(target: &Path) {
    for entry in fs::read_dir(target).into_iter().flatten().flatten().filter(is_work_folder) {
        let work = entry.path();
        if let Ok(lock) = File::options().append(true).create(true).open(work.join(LOCK))
            && lock.try_lock().is_ok()
        {
            Paths { work, target: target.to_owned(), made: Vec::new() }.remove();
        }
    }
}

/// Keeps two runs that end together from mixing their files. The wait is limited, because the
/// user may hold a lock on the folder too.
pub fn wait_for_other_moves(target: &Path) -> Option<File> {
    let folder = File::open(target).ok()?;
    let is_held = |_: &u32| matches!(folder.try_lock(), Err(TryLockError::WouldBlock));
    (0..200).take_while(is_held).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
    Some(folder)
}

/// Moves over each file whose name is free there, so that nothing is ever replaced.
fn fill_gaps(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (name, place) = (entry.file_name(), to.join(entry.file_name()));
        if [LOCK, OLD_FILES, OLD_FILES_ARE_ASIDE].iter().any(|reserved| name == *reserved) {
            continue;
        } else if entry.file_type()?.is_dir() {
            fill_gaps(&entry.path(), &place)?;
        } else if !is_taken(&place) {
            move_file(&entry.path(), &place)?;
        }
    }
    Ok(())
}

/// A broken link takes a name too.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    make_parent(to)?;
    fs::rename(from, to)
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(path: PathBuf, text: &str) {
        make_parent(&path).and_then(|()| fs::write(path, text)).unwrap();
    }

    /// Each file as `name=contents`.
    fn listing(folder: &Path) -> String {
        let show = |entry: fs::DirEntry| {
            let text = fs::read_to_string(entry.path()).unwrap_or_default();
            format!("{}={text}", entry.file_name().display())
        };
        let mut files: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(show).collect();
        files.sort_unstable();
        files.join(" ")
    }

    #[test]
    fn a_move_that_fails_part_way_is_undone() {
        let target = tempfile::tempdir().unwrap();
        ["a", "c"].iter().for_each(|name| write(target.path().join(name), "old"));
        let work = WorkFolder::new(target.path()).unwrap();
        ["a", "b"].iter().for_each(|name| write(work.paths.work.join(name), "new"));
        let fault = work.move_in(&["a", "b", "c"].map(String::from)).unwrap_err();
        drop(work);
        assert!(fault.summary().contains("no file has been changed"));
        assert_eq!(listing(target.path()), "a=old c=old");
    }

    #[test]
    fn a_move_that_a_kill_cut_short_is_undone_or_finished() {
        let first_step = ["work/a=new", "work/b=new", "work/.boxscore-old/a=old", "b=old"];
        let second_step = [
            "a=new",
            "work/b=new",
            "work/.boxscore-old/a=old",
            "work/.boxscore-old/b=old",
            "work/.boxscore-ready=",
        ];
        for (files, expected) in [(&first_step[..], "a=old b=old"), (&second_step, "a=new b=new")] {
            let target = tempfile::tempdir().unwrap();
            for (name, text) in files.iter().filter_map(|file| file.split_once('=')) {
                write(target.path().join(name.replace("work", ".boxscore-Ab12cd")), text);
            }
            clear_abandoned(target.path());
            assert_eq!(listing(target.path()), expected);
        }
    }
}
