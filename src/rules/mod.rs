//! A rule set: the charts, what they lack, the house rules and the manager.

mod charts;
mod era;
pub(crate) mod forecast;
mod format;
mod house;
pub(crate) mod manager;
mod model;
#[cfg(test)]
mod tests;

pub(crate) use charts::{
    Advance, BuntCharts, BuntFailure, BuntTry, Charts, Contact, DoublePlay, DrawnIn,
    FirstRollChart, OnContact, OutCell, PickOff, RunnerAction, RunnerResult, Signal, SqueezeResult,
    Throw, Thrower,
};
pub(crate) use era::{ByEra, Era};
pub(crate) use house::HouseRules;
pub(crate) use model::{ModelParameters, Odds};

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::input::{Error, Fault, Folder, Inputs, Result, Source};
use crate::league::League;
use forecast::ForecastModel;
use manager::ManagerModel;

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/rules");

/// The charts and house rules that games are played by.
#[derive(Clone, Debug)]
pub struct Rules {
    /// As it was opened.
    pub(crate) name: String,
    pub(crate) charts: Charts,
    pub(crate) model: ModelParameters,
    pub(crate) house: HouseRules,
    pub(crate) manager: ManagerModel,
    pub(crate) forecast: ForecastModel,
    pub(crate) inputs: Inputs,
}

impl Rules {
    /// Opens `tuned`, `printed`, or the path of a folder such as `boxscore init` writes.
    pub fn open(name: impl AsRef<Path>) -> Result<Rules> {
        let path = name.as_ref();
        match path.to_str().map(str::to_ascii_lowercase).as_deref() {
            Some("tuned") => Rules::read(path, &Rules::bundled_folder(), true),
            Some("printed") => Rules::read(path, &Rules::bundled_folder(), false),
            _ if path.is_dir() => {
                let folder = Folder::disk(path)?;
                // `init` puts the rules beside the league, and either folder may be named.
                let inner = Folder::disk(&path.join("rules"))
                    .ok()
                    .filter(|_| !folder.has("first_roll.csv"));
                Rules::read(path, &inner.unwrap_or(folder), true)
            }
            _ => Err(Fault::unknown_name(format!("no rule set `{}`", path.display()))
                .help("name `tuned`, `printed`, or a folder from `boxscore init`")
                .into()),
        }
    }

    /// Opens those in the league's own `rules` folder, or `tuned` if it has none. The commands play by these unless
    /// they are given `--rules`.
    pub fn of(league: &League) -> Result<Rules> {
        Rules::open(league.rules_folder.as_deref().unwrap_or(Path::new("tuned")))
    }

    pub(crate) fn bundled_folder() -> Folder {
        Folder::bundled("rules", &BUNDLED)
    }

    pub(crate) fn read(name: &Path, folder: &Folder, with_house_rules: bool) -> Result<Rules> {
        let mut faults = Error::default();
        let charts = faults.keep(Charts::read(folder));
        let model = faults
            .keep(folder.open("additions.toml").and_then(|file| ModelParameters::read(&file)));
        let house = if with_house_rules {
            faults.keep(folder.open("house_rules.toml").and_then(|file| HouseRules::read(&file)))
        } else {
            Some(HouseRules::default())
        };
        let manager = optional_file(folder, manager::FILE, "manag");
        let manager = faults
            .keep(manager.map_err(Error::from).and_then(|source| ManagerModel::read(&source)));
        let forecast = optional_file(folder, forecast::FILE, "forecast");
        let forecast = faults.keep(forecast.and_then(|source| ForecastModel::read(&source)));
        let assemble = || {
            let (mut charts, house) = (charts?, house?);
            house.amend(&mut charts);
            let name = name.display().to_string();
            Some(Rules {
                name,
                charts,
                model: model?,
                house,
                manager: manager?,
                forecast: forecast?,
                inputs: folder.inputs(),
            })
        };
        faults.or_some(assemble())
    }

    /// What its files hold that is legal, but probably not meant.
    pub fn warnings(&self) -> &[String] {
        &self.inputs.warnings
    }
}

/// Empty if the folder lacks it, as one from release 0.1.0 does. A file with `stem` in its name was probably meant.
fn optional_file(folder: &Folder, name: &str, stem: &str) -> Result<Source, Fault> {
    if folder.has(name) {
        return folder.open(name);
    }
    for file in folder.files().iter().filter(|file| file.to_lowercase().contains(stem)) {
        let fault = Fault::new(format!("{file} is not read, so the bundled numbers are used"));
        folder.warn(&fault.help(format!("name it {name}")));
    }
    Ok(Source::new(name, ""))
}
