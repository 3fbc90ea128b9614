//! A league, its rules and a strategy, as files for a user to edit.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::write::write_a_league;
use crate::output::{Contents, Staging, Written};
use std::collections::BTreeMap;
use std::path::{Component, Path};

use crate::input::{Folder, Result, Source};
use crate::league::{League, RULES_FOLDER};
use crate::rules::Rules;
use crate::strategy::Strategy;

const STRATEGY: &str = "strategy.toml";

/// A league's files, with its rules and a strategy, for a user to edit.
#[derive(Clone, Debug)]
pub struct EditableCopy {
    /// The league that is copied.
    pub league: League,
    pub(crate) files: BTreeMap<String, Vec<u8>>,
}

impl Serialize for EditableCopy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let files = Vec::from_iter(self.files.keys());
        json!({ "league": self.league.name(), "files": files }).serialize(serializer)
    }
}

impl EditableCopy {
    /// Of a folder or a bundled year. Its own rules and strategy are copied, if it has them.
    pub fn of(league: impl AsRef<Path>) -> Result<EditableCopy> {
        let path = league.as_ref();
        let source = League::folder(path)?;
        let mut league = League::read(&source)?;
        let rules =
            league.rules_folder.as_deref().map_or(Ok(Rules::bundled_folder()), Folder::disk)?;
        let bundled = Rules::bundled_folder();
        let mut files = BTreeMap::from([(STRATEGY.to_owned(), Strategy::TEMPLATE.into())]);
        for name in league
            .file_names()
            .into_iter()
            .chain([STRATEGY.to_owned()])
            .filter(|name| source.has(name))
        {
            files.extend([source.copy_of(&name)?]);
        }
        // A rule set may lack the files of settings that it leaves as they are bundled.
        let missing = bundled
            .files()
            .into_iter()
            .filter(|name| !rules.has(name))
            .map(|name| (&bundled, name));
        let own = rules
            .files()
            .into_iter()
            .filter(|name| !name.starts_with('.'))
            .map(|name| (&rules, name));
        for (folder, name) in own.chain(missing) {
            let (name, contents) = folder.copy_of(&name)?;
            files.insert(format!("{RULES_FOLDER}/{name}"), contents);
        }
        // The strategy's file of moves goes with it, if it is in the league's folder.
        let strategy =
            source.open(STRATEGY).ok().and_then(|file| Strategy::read(STRATEGY, file).ok());
        if let Some((file, _)) = strategy
            .as_ref()
            .and_then(Strategy::moves_file)
            .map(|name| Source::file_and_sheet(Path::new(name)))
            && file
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
            && let Ok(contents) = std::fs::read(path.join(&file))
        {
            files.insert(file.display().to_string(), contents);
        }
        league.inputs.files = [source.inputs().files, rules.inputs().files].concat();
        Ok(EditableCopy { league, files })
    }

    /// Writes the files that `boxscore init` does.
    ///
    /// # Errors
    ///
    /// If the folder cannot be written, or without `force` if it is not empty.
    pub fn write(&self, folder: impl AsRef<Path>, force: bool) -> Result<Written> {
        write_a_league(
            Staging::new(
                folder.as_ref(),
                Contents::League,
                force,
                self.league.inputs.files.clone(),
            )?,
            &self.files,
        )
    }
}
