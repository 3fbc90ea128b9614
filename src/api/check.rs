//! Reading everything in a league folder, to find its faults.

use std::path::Path;

use crate::fault::{Error, Result};
use crate::files::Inputs;
use crate::league::{League, RealTotals};
use crate::manager::Strategy;
use crate::output::earlier::is_result;
use crate::rules::Rules;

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
    let rules =
        path.join("rules").is_dir().then(|| faults.keep(Rules::open(path.join("rules")))).flatten();
    if folder.has("strategy.toml")
        && let Some(source) = faults.keep(folder.open("strategy.toml"))
    {
        let strategy = faults.keep(Strategy::read("strategy.toml", source));
        faults.keep(
            strategy.zip(league.as_ref()).map(|(own, league)| own.with_moves(league)).transpose(),
        );
    }
    league
        .iter()
        .for_each(|league| league.warn_of_oddities(&folder, |file| is_result(&path.join(file))));
    let mut inputs = folder.inputs();
    rules.iter().for_each(|rules| inputs.extend(&rules.inputs));
    Ok(Checked { league, faults, inputs })
}
