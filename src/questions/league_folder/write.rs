//! Writes the league that `import` or `init` has made.

use std::collections::BTreeMap;
use std::fs;

use crate::input::{Fault, Folder, Result, some_of};
use crate::league::League;
use crate::output::{Staging, Written};

/// Any part of an earlier league that would be read with the new one is given another name, so that it is not lost.
pub fn write_a_league(mut folder: Staging, files: &BTreeMap<String, Vec<u8>>) -> Result<Written> {
    files.iter().try_for_each(|(name, contents)| folder.append(name, contents))?;
    let earlier = League::optional_parts(&Folder::disk(folder.target())?);
    let written = folder.commit()?;
    let Written { folder, replaced, .. } = &written;
    let mut notes = Vec::from_iter((!replaced.is_empty()).then(|| {
        format!("these are replaced in {}: {}", folder.display(), some_of(replaced, 200))
    }));
    let is_new = |part: &String| {
        files.keys().any(|name| {
            name.split('/').next().is_some_and(|first| first.eq_ignore_ascii_case(part))
        })
    };
    for part in earlier.into_iter().filter(|part| !is_new(part)) {
        let mut names = (1..).map(|number| format!("{part}.old{number}"));
        let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        fs::rename(folder.join(&part), folder.join(&name))
            .map_err(|error| Fault::io("rename", &folder.join(&part), &error))?;
        notes
            .push(format!("{part} was the earlier league's, and is now {name}, which is not read"));
    }
    Ok(Written { notes, ..written })
}
