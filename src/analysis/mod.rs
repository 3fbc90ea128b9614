//! Questions answered: comparisons, situations, batting orders, game odds and accuracy.

mod accuracy;
mod club_days;
mod compare;
mod expectancy;
mod lineup;
mod many_games;
mod paired;
mod question;
mod situation;

pub use accuracy::{Accuracy, Entry, Figure};
pub use compare::{Metric, PairedRun, PairedTotals};
pub use expectancy::ExpectancyTables;
pub use lineup::{BestOrder, best_order};
pub use many_games::ManyGames;
pub use paired::{Estimate, Verdict};
pub use question::{Question, Scene};
pub use situation::{Advice, advise};
