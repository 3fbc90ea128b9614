//! The library's public face.

mod check;
mod comparison;
mod copy;
mod game;
mod lines;
mod schedule;
mod seasons;
mod simulation;

pub use check::check;
pub use comparison::{Comparison, OtherClub, Variant};
pub use copy::editable_copy;
pub use game::{Game, GameOdds, TeamOdds};
pub use lines::{BattingLine, PitchingLine};
pub use schedule::{Schedule, ScheduledGame};
pub use seasons::{Seasons, Standing};
pub use simulation::Simulation;

use std::path::{Path, PathBuf};

use crate::input::{Fault, Result};
use crate::report::publish::{Formats, Report, Results};
use crate::report::{Contents, Staging};
use crate::run::RunInfo;

/// What [`Seasons`] and [`Comparison`] know about their run.
#[derive(Clone, Debug)]
pub(crate) struct RunRecord {
    pub info: RunInfo,
    /// Whether it was cancelled before it had played all that was asked.
    pub partial: bool,
    pub inputs: Vec<PathBuf>,
}

impl RunRecord {
    fn write(&self, results: &Results, folder: &Path) -> Result<()> {
        let mut folder = Staging::new(folder, Contents::Results, false, self.inputs.clone())?;
        Report::new(&self.info, results, self.partial).write(&mut folder, Formats::default())?;
        folder.commit_results(self.partial)?;
        Ok(())
    }
}

fn check_count(count: u64, most: u64, things: &str) -> Result<(), Fault> {
    let is_allowed = (1..=most).contains(&count);
    is_allowed
        .then_some(())
        .ok_or_else(|| Fault::usage(format!("expected from 1 to {most} {things}, found {count}")))
}
