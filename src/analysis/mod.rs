//! Questions answered: comparisons, situations, batting orders, series and accuracy.

mod accuracy;
mod compare;
mod lineup;
mod paired;
mod series;
mod situation;

pub use accuracy::{Accuracy, Entry, Figure};
pub use compare::{Comparison, Contest, Metric};
pub use lineup::best_order;
pub use paired::{Estimate, Verdict};
pub use series::Series;
pub use situation::{Advice, Question, advise};
