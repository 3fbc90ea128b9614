//! What every result knows of how it was made.

use crate::input::{Fault, Inputs};
use crate::league::League;
use crate::rules::Rules;
use crate::run::CommandLine;

#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// Every file that was read, and the warnings about the request itself.
    pub(crate) inputs: Inputs,
    /// Whether it was cancelled before it had played all that was asked.
    pub(crate) is_partial: bool,
    /// For a result that has a `run.json`.
    pub(crate) command: Option<CommandLine>,
}

impl Origin {
    pub(crate) fn new(leagues: &[&League], rules: &Rules, mut inputs: Inputs) -> Origin {
        let read = leagues.iter().map(|league| &league.inputs).chain([&rules.inputs]);
        inputs.files.extend(read.flat_map(|read| read.files.clone()));
        Origin { inputs, ..Origin::default() }
    }
}

pub fn check_count(count: u64, most: u64, things: &str) -> Result<(), Fault> {
    match (1..=most).contains(&count) {
        true => Ok(()),
        false => Err(Fault::usage(format!("expected from 1 to {most} {things}, found {count}"))),
    }
}
