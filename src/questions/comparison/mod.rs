//! `compare`: what a change of strategy or of players is worth, with its interval.

mod blocks;
mod estimate;
mod length;
mod metric;
mod paired_run;
mod request;
mod totals;

pub use estimate::{Estimate, Verdict, t_quantile};
pub use length::{Length, PrecisionOn};
pub use metric::Metric;
pub use paired_run::{Method, PairedRun};
pub use request::{Comparison, OtherClub, Variant};
pub use totals::PairedTotals;
