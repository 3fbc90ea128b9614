//! Exact run and win expectancy, from the same rulings that play the games.

mod advisor;
mod enumerate;
mod luck;
mod runs;
mod swing_ends;
mod transitions;
mod wins;

pub use advisor::{Advisor, Batter};
pub use enumerate::Enumerator;
pub use luck::{LuckTables, Swing, Worth};
pub use runs::{CallChances, RunExpectancy};
pub use transitions::{ExactMatchup, Step, Steps};
pub use wins::WinExpectancy;
