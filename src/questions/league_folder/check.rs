//! Reading everything in a league folder, to find its faults.

use std::path::Path;

use crate::input::{Error, Result};
use crate::league::{League, RULES_FOLDER, RealTotals};
use crate::output::Checksums;
use crate::questions::import::READ_AND_PLAYED;
use crate::questions::origin::Origin;
use crate::rules::Rules;
use crate::strategy::Strategy;

/// Every fault and warning in a league's folder.
#[derive(Clone, Debug)]
pub struct Checked {
    /// `None` if its own files have faults.
    pub league: Option<League>,
    /// It may have none.
    pub faults: Error,
    pub(crate) origin: Origin,
}

impl League {
    /// Reads all of a league's folder, with the rules and the strategy that `init` puts in it.
    ///
    /// # Errors
    ///
    /// Only if there is no such league. Faults in its files are in the result.
    pub fn check(path: impl AsRef<Path>) -> Result<Checked> {
        let path = path.as_ref();
        let (folder, mut faults) = (League::folder(path)?, Error::default());
        let league = faults.keep(League::read(&folder));
        faults.keep(RealTotals::read(&folder, league.as_ref().map(|league| &league.teams[..])));
        let rules = folder.subfolder(RULES_FOLDER).and_then(|path| faults.keep(Rules::open(path)));
        if folder.has("strategy.toml")
            && let Some(source) = faults.keep(folder.open("strategy.toml"))
        {
            let strategy = faults.keep(Strategy::read("strategy.toml", source));
            faults.keep(
                strategy
                    .zip(league.as_ref())
                    .map(|(strategy, league)| strategy.with_moves(league))
                    .transpose(),
            );
        }
        let results = Checksums::read(path);
        let is_result =
            |file: &str| file == READ_AND_PLAYED || results.names().any(|name| name == file);
        league.iter().for_each(|league| league.warn_of_oddities(&folder, is_result));
        let mut inputs = folder.inputs();
        rules.iter().for_each(|rules| inputs.extend(&rules.inputs));
        Ok(Checked { league, faults, origin: Origin { inputs, ..Origin::default() } })
    }
}
