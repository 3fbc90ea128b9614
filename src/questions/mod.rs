//! A request and a result for each command. All the baseball and the statistics are done by the time a result exists.

mod accuracy;
mod comparison;
mod expectancy;
mod game;
mod import;
mod league_folder;
mod origin;
mod proportion;
mod schedule;
mod seasons;
mod shards;
mod simulation;
mod slate;
mod study;

pub use accuracy::{Accuracy, Entry, Figure};
pub use comparison::{
    Comparison, Estimate, Length, Metric, OtherClub, PairedTotals, PrecisionOn, Variant, Verdict,
};
pub use expectancy::Expectancy;
pub use game::{
    Advice, Choices, Game, GameOdds, ManagedGame, Moment, Order, PlayedGame, Scene, Series,
    SeriesOdds, Setting, TeamOdds,
};
pub use import::{Imported, LahmanImport, READ_AND_PLAYED};
pub use league_folder::write::write_a_league;
pub use league_folder::{Checked, EditableCopy, RosterRow};
pub use origin::Origin;
pub use proportion::{chance_with_interval, with_interval};
pub use schedule::{Schedule, ScheduledGame};
pub use seasons::{BattingLine, Evening, PitchingLine, SeasonRun, Seasons, Standing};
pub use shards::{Merged, ShardContents, merge};
pub use simulation::Simulation;
pub use slate::{PricedGame, Slate, SlateOdds, Starter};
pub use study::{
    BatterAdvice, BestLineup, BestStrategy, FieldPlan, OrderPolicy, PlayerValue, PlayerValues,
    Study, is_unlisted,
};
