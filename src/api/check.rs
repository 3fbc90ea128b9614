//! Reading everything in a league folder, to find its faults.

use std::path::Path;

use crate::input::{Error, Inputs, Result};
use crate::league::{League, RULES_FOLDER, RealTotals};
use crate::report::{Checksums, read_and_played};
use crate::rules::Rules;
use crate::strategy::Strategy;

pub struct Checked {
    /// `None` if its own files have faults.
    pub league: Option<League>,
    pub faults: Error,
    pub inputs: Inputs,
}

/// The rules and the strategy that `init` puts beside a league are checked too.
pub fn check(path: &Path) -> Result<Checked> {
    let (folder, mut faults) = (League::folder(path)?, Error::default());
    let league = faults.keep(League::read(&folder));
    faults.keep(RealTotals::read(&folder, league.as_ref()));
    let rules = folder.subfolder(RULES_FOLDER).and_then(|path| faults.keep(Rules::open(path)));
    if folder.has("strategy.toml")
        && let Some(source) = faults.keep(folder.open("strategy.toml"))
    {
        let strategy = faults.keep(Strategy::read("strategy.toml", source));
        faults.keep(
            strategy.zip(league.as_ref()).map(|(own, league)| own.with_moves(league)).transpose(),
        );
    }
    let results = Checksums::read(path);
    let is_result =
        |file: &str| file == read_and_played::FILE || results.names().any(|name| name == file);
    league.iter().for_each(|league| league.warn_of_oddities(&folder, is_result));
    let mut inputs = folder.inputs();
    rules.iter().for_each(|rules| inputs.extend(&rules.inputs));
    Ok(Checked { league, faults, inputs })
}
