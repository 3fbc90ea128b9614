//! Tables that say more than the statistics do: batted balls, fielding and parks, as FanGraphs and Savant give them.

mod batted_balls;
mod fielding;
mod parks;
mod rows;

use std::path::PathBuf;

use super::parks::ParkYear;
use crate::input::{Error, Inputs, Result, Source};
use crate::league::League;

/// Those that a user gave.
#[derive(Debug, Default)]
pub struct Details {
    batted_balls: Option<Source>,
    fielding: Option<Source>,
    parks: Option<Source>,
}

impl Details {
    /// The files are of batted balls, fielding and parks.
    pub fn read(files: [&Option<PathBuf>; 3]) -> Result<Details> {
        let [batted_balls, fielding, parks] =
            files.map(|file| file.as_deref().map(Source::read).transpose());
        Ok(Details { batted_balls: batted_balls?, fielding: fielding?, parks: parks? })
    }

    pub fn add_to(&self, inputs: &mut Inputs) {
        let files = [&self.batted_balls, &self.fielding, &self.parks];
        files.into_iter().flatten().for_each(|file| inputs.extend(&file.inputs()));
    }

    /// Comes before the fit, which then takes them out of the players' rates. `logged` has any parks of the import's own game log.
    pub fn apply(&self, league: &mut League, logged: &[ParkYear]) -> Result<()> {
        super::parks::add(league, logged);
        let mut faults = Error::default();
        faults
            .keep(self.batted_balls.iter().try_for_each(|file| batted_balls::apply(file, league)));
        faults.keep(self.fielding.iter().try_for_each(|file| fielding::apply(file, league)));
        faults.keep(self.parks.iter().try_for_each(|file| parks::apply(file, league)));
        faults.or(())
    }
}
