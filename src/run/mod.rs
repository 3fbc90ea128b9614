//! Many seasons: workers, merged totals and shards.

mod adjusted;
mod chances;
mod clinching;
mod command_line;
mod control;
mod main_stats;
mod people;
mod plan_counts;
mod player_odds;
mod playoff_tallies;
mod recorded;
mod report;
mod shard;
mod workers;

pub use adjusted::Par;
pub use chances::ChanceQuestion;
pub use clinching::Settled;
pub use command_line::CommandLine;
pub(crate) use control::control_methods;
pub use control::{Cancellation, Control, Progress};
pub use main_stats::{MAIN_STATS, MainStat};
pub use people::{People, Race};
pub use player_odds::PlayerOdds;
pub use recorded::{SeasonRecorder, play_recorded_seasons};
pub use report::{
    Chance, Finishes, Named, RunInfo, SeasonReport, TeamReport, division_name, in_standings_order,
};
pub use shard::{
    MOST_SHARDS, Shard, ShardFile, ShardTotals, is_an_unedited_shard, merge, shard_files,
};
pub use workers::Workers;

use std::ops::Range;

use crate::scoring::Book;
use crate::season::{PlayMode, PreparedLeague, SeasonKey, SeasonOutcome};

pub const MOST_SEASONS: u64 = 1_000_000_000;
/// Narrow counts are added to wide ones once they hold this many, long before they could overflow.
const SEASONS_PER_BOOK: u64 = 128;
/// The most that a worker takes on at once, which is about a second's work.
const SEASONS_TOGETHER: u64 = 96;

/// One worker's running totals for one league.
#[derive(Debug)]
pub struct RunningTotals<'a> {
    prepared: &'a PreparedLeague,
    books: Vec<Book>,
    playoff_books: Vec<Book>,
    /// How many are in those books and not yet in the report.
    open_seasons: u64,
    report: SeasonReport,
}

impl<'a> RunningTotals<'a> {
    pub fn new(prepared: &'a PreparedLeague) -> RunningTotals<'a> {
        RunningTotals {
            prepared,
            books: prepared.books(),
            playoff_books: prepared.books(),
            open_seasons: 0,
            report: SeasonReport::empty(prepared),
        }
    }

    pub fn play(&mut self, key: SeasonKey, mode: PlayMode<'_>) -> SeasonOutcome {
        let outcome =
            self.prepared.play_season(key, &mut self.books, &mut self.playoff_books, mode);
        self.enter(std::slice::from_ref(&outcome));
        outcome
    }

    /// Quicker than one at a time, with the same totals.
    pub fn play_together(&mut self, keys: &[SeasonKey]) {
        let outcomes = self.prepared.play_seasons(keys, &mut self.books, &mut self.playoff_books);
        self.enter(&outcomes);
    }

    fn enter(&mut self, outcomes: &[SeasonOutcome]) {
        outcomes.iter().for_each(|outcome| self.report.add_outcome(outcome));
        self.open_seasons += outcomes.len() as u64;
        if self.open_seasons >= SEASONS_PER_BOOK {
            self.close_books();
        }
    }

    fn close_books(&mut self) {
        self.open_seasons = 0;
        self.report.add_books(&self.books, &self.playoff_books);
        // In place, since new books would fragment the heap of a long run.
        self.books.iter_mut().chain(&mut self.playoff_books).for_each(Book::clear);
    }

    pub fn finish(mut self) -> SeasonReport {
        self.close_books();
        self.report
    }

    /// Adds up the workers' totals. Integers add exactly in any order.
    pub fn total(
        prepared: &PreparedLeague,
        all_totals: impl IntoIterator<Item = RunningTotals<'a>>,
    ) -> SeasonReport {
        let mut total = SeasonReport::empty(prepared);
        all_totals.into_iter().for_each(|running_totals| total.add(&running_totals.finish()));
        total
    }
}

/// Plays these seasons of a seed, or as many as are begun before `control` says stop.
pub fn play_seasons(
    prepared: &PreparedLeague,
    seed: u64,
    seasons: Range<u64>,
    workers: &Workers,
    control: &Control,
) -> SeasonReport {
    let mut all_totals = workers.states(|| RunningTotals::new(prepared));
    workers.share_in_runs(
        &mut all_totals,
        seasons,
        SEASONS_TOGETHER,
        control,
        |running_totals, seasons| {
            running_totals.play_together(
                &seasons.map(|season| SeasonKey::new(seed, season)).collect::<Vec<_>>(),
            )
        },
    );
    RunningTotals::total(prepared, all_totals)
}
