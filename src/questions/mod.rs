//! Questions answered: comparisons, players' values, the best strategy, situations, batting orders, the odds of a game or a series, and accuracy.

mod accuracy;
mod comparison;
mod expectancy;
mod lineup;
mod many_games;
mod optimize;
mod proportion;
mod series;
mod situation;
mod study;
mod value;

pub use accuracy::{Accuracy, Entry, Figure};
pub use comparison::{Estimate, Length, Method, Metric, PairedRun, PairedTotals, Verdict};
pub use expectancy::ExpectancyTables;
pub use lineup::{BatterAdvice, BestOrder, DugoutCard, OrderPolicy, best_order};
pub use many_games::ManyGames;
pub use optimize::{Optimized, optimize};
pub use proportion::{chance_with_interval, share_with_interval, with_interval};
pub use series::{ManySeries, Series, SeriesFormat};
pub use situation::{Advice, Question, Scene, advise};
pub use study::Study;
pub use value::{ClubValue, value};
