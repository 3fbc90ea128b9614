//! One machine's part of a run, as exact totals that merge into the whole.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::MOST_SEASONS;
use super::report::RunInfo;
use crate::input::{Error, Fault, Fingerprint, Folder, Result, Source};

const FORMAT_VERSION: u32 = 1;
pub const MOST_SHARDS: u32 = 100_000;
/// No count, or square of one, comes near this in a season. Under it, no sum can overflow.
const LARGEST_IN_A_SEASON: u64 = 1 << 32;

/// What a shard holds.
pub trait ShardTotals: Serialize + DeserializeOwned {
    /// Whether a run of this many seasons could have come to these totals.
    fn is_sound(&self, seasons: u64) -> bool;

    /// False, with nothing added, if the two are for other teams or strategies.
    fn add(&mut self, other: &Self) -> bool;
}

/// The `number`th of `of` parts, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };

    pub fn seasons(self, total: u64) -> Range<u64> {
        let edge =
            |number: u32| (u128::from(total) * u128::from(number) / u128::from(self.of)) as u64;
        edge(self.number - 1)..edge(self.number)
    }

    pub fn file_name(self) -> String {
        format!("shard-{}-of-{}.json", self.number, self.of)
    }

    /// Every part of a run in this many.
    pub fn all(of: u32) -> impl Iterator<Item = Shard> {
        (1..=of).map(move |number| Shard { number, of })
    }

    pub fn number(self) -> u32 {
        self.number
    }

    /// Whether the folder holds this shard, undamaged and from this very run.
    pub fn is_done<T: ShardTotals>(self, folder: &Path, run: &RunInfo) -> bool {
        let file = Source::read(&folder.join(self.file_name()))
            .and_then(|source| ShardFile::<T>::read(&source));
        file.is_ok_and(|file| file.shard == self && run_difference(&file.run, run).is_none())
    }

    fn is_valid(self) -> bool {
        (1..=self.of).contains(&self.number) && self.of <= MOST_SHARDS
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let shard = text.split_once('/').and_then(|(number, of)| {
            Some(Shard { number: number.parse().ok()?, of: of.parse().ok()? })
        });
        shard.filter(|shard| shard.is_valid()).ok_or_else(|| {
            format!("expected I/N, such as 3/10, with I from 1 to N and N up to {MOST_SHARDS}")
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ShardFile<T> {
    pub run: RunInfo,
    pub shard: Shard,
    pub totals: T,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format_version: u32,
    checksum: String,
    contents: T,
}

fn checksum(contents: &serde_json::Value) -> String {
    Fingerprint::of_bytes(contents.to_string().as_bytes()).to_string()
}

fn largest_number(value: &serde_json::Value) -> u64 {
    let items = value.as_array().into_iter().flatten();
    let fields = value.as_object().into_iter().flat_map(|object| object.values());
    items.chain(fields).map(largest_number).chain(value.as_u64()).max().unwrap_or(0)
}

fn enclosed(contents: serde_json::Value) -> serde_json::Result<String> {
    serde_json::to_string(&Envelope {
        format_version: FORMAT_VERSION,
        checksum: checksum(&contents),
        contents,
    })
}

/// Whether a text is a shard just as it was written. Many machines write to one folder, so no list could be kept of them.
pub fn is_an_unedited_shard(text: &str) -> bool {
    let again =
        serde_json::from_str(text).and_then(|envelope: Envelope<_>| enclosed(envelope.contents));
    again.is_ok_and(|again| again == text)
}

impl<T: ShardTotals> ShardFile<T> {
    pub fn to_json(&self) -> Result<String, Fault> {
        let text = serde_json::to_value(self).and_then(enclosed);
        text.map_err(|error| Fault::new(format!("cannot encode the shard: {error}")))
    }

    pub fn read(source: &Source) -> Result<ShardFile<T>, Fault> {
        let refuse = |cause: &str| {
            Fault::new(format!("{} {cause}", source.name()))
                .help("run that shard again with --force, or leave the file out")
        };
        let envelope: Envelope<serde_json::Value> =
            serde_json::from_str(source.text()).map_err(|error| {
                refuse(if error.is_eof() { "is truncated" } else { "is not a boxscore shard" })
            })?;
        if envelope.format_version != FORMAT_VERSION {
            return Err(refuse(&format!(
                "has format version {}, and this release reads {FORMAT_VERSION}",
                envelope.format_version
            )));
        }
        if envelope.checksum != checksum(&envelope.contents) {
            return Err(refuse("is damaged: its checksum does not match"));
        }
        let largest = largest_number(&envelope.contents["totals"]);
        let is_sound = |ShardFile { run, shard, totals }: &ShardFile<T>| {
            shard.is_valid() && (1..=MOST_SEASONS).contains(&run.seasons) && {
                let Range { start, end } = shard.seasons(run.seasons);
                largest <= (end - start).max(1) * LARGEST_IN_A_SEASON
                    && totals.is_sound(end - start)
            }
        };
        let file = serde_json::from_value(envelope.contents).ok().filter(is_sound);
        file.ok_or_else(|| refuse("is damaged: no run could have these totals"))
    }
}

/// The paths that are files, and the shards in those that are folders: all of them, or those of a run in `of` parts.
pub fn shard_files(paths: &[PathBuf], of: Option<u32>) -> Result<Vec<PathBuf>> {
    let ending = of.map_or(".json".to_owned(), |of| format!("-of-{of}.json"));
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            let names = Folder::disk(path)?.files().into_iter();
            let shards = names.filter(|name| name.starts_with("shard-") && name.ends_with(&ending));
            files.extend(shards.map(|name| path.join(name)));
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

/// Adds up a complete set of one run's shards, reading one at a time.
pub fn merge<T: ShardTotals>(
    sources: impl Iterator<Item = Result<Source, Fault>>,
) -> Result<(RunInfo, T)> {
    let (mut faults, mut merged) = (Error::default(), None::<(String, ShardFile<T>)>);
    let mut seen = std::collections::BTreeMap::new();
    for source in sources {
        let read = source
            .and_then(|source| Ok((source.name().to_owned(), ShardFile::<T>::read(&source)?)));
        let Some((name, file)) = faults.keep(read) else { continue };
        if let Some((first, total)) = &merged
            && let Some(difference) = difference(total, &file)
        {
            faults.push(Fault::new(format!(
                "{name} is foreign: it is from another run than {first}, with {difference}"
            )));
        } else if let Some(earlier) = seen.insert(file.shard.number, name.clone()) {
            faults.push(Fault::new(format!(
                "shard {} is repeated: {earlier} and {name}",
                file.shard
            )));
        } else if let Some((first, total)) = &mut merged {
            if !total.totals.add(&file.totals) {
                faults.push(Fault::new(format!(
                    "{name} or {first} is damaged: their teams or strategies differ"
                )));
            }
        } else {
            merged = Some((name, file));
        }
    }
    match &merged {
        None => faults.push(Fault::new("there is no shard to merge")),
        Some((_, total)) => {
            for shard in
                Shard::all(total.shard.of).filter(|shard| !seen.contains_key(&shard.number))
            {
                let fault = Fault::new(format!("shard {shard} is missing ({})", shard.file_name()));
                faults.push(fault.help(format!("run the same command with --shard {shard}")));
            }
        }
    }
    faults.or_some(merged.map(|(_, total)| (total.run, total.totals)))
}

fn difference<T>(a: &ShardFile<T>, b: &ShardFile<T>) -> Option<&'static str> {
    let other_parts = (a.shard.of != b.shard.of).then_some("another number of shards");
    run_difference(&a.run, &b.run).or(other_parts)
}

/// The paths of the inputs do not count, since they differ between machines.
fn run_difference(a: &RunInfo, b: &RunInfo) -> Option<&'static str> {
    let differences = [
        (a.version != b.version, "another version of boxscore"),
        (a.seed != b.seed, "another seed"),
        (a.seasons != b.seasons, "another number of seasons"),
        (a.fingerprint != b.fingerprint, "other inputs or another command"),
    ];
    differences.into_iter().find(|(differs, _)| *differs).map(|(_, what)| what)
}
