//! Questions answered: comparisons, players' values, the best strategy, situations, batting orders, the odds of a game or a series, and accuracy.

mod accuracy;
mod blocks;
mod club_days;
mod compare;
mod dugout_card;
mod expectancy;
mod lineup;
mod many_games;
mod optimize;
mod order_policy;
mod paired;
mod proportion;
mod question;
mod rest_of_inning;
mod series;
mod situation;
mod study;
mod totals;
mod value;

pub use accuracy::{Accuracy, Entry, Figure};
use blocks::BlockTotals;
pub use compare::{Length, Method, PairedRun};
pub use dugout_card::{BatterAdvice, DugoutCard};
pub use expectancy::ExpectancyTables;
pub use lineup::{BestOrder, best_order};
pub use many_games::ManyGames;
pub use optimize::{Optimized, optimize};
pub use order_policy::OrderPolicy;
pub use paired::{Estimate, Verdict};
pub use proportion::{chance_with_interval, share_with_interval, with_interval};
pub use question::{Question, Scene};
pub use series::{ManySeries, Series, SeriesFormat};
pub use situation::{Advice, advise};
pub use study::Study;
pub use totals::{Metric, PairedTotals};
pub use value::{ClubValue, value};
