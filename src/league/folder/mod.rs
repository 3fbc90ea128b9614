//! A league's folder, read and written.

mod edit;
mod read;
mod real_totals;
mod roster_file;
mod write;

pub(crate) use read::{RULES_FOLDER, check_team_id};
pub(crate) use real_totals::RealTotals;
