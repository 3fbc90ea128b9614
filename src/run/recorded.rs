//! Seasons played one at a time, with their games handed to whoever wants to export them.

use std::ops::Range;

use super::RunningTotals;
use super::control::Control;
use super::report::SeasonReport;
use super::workers::Workers;
use crate::input::Result;
use crate::league::Calendar;
use crate::season::{GameRecord, Occasion, PlayMode, PreparedLeague, SeasonKey};

/// Follows one season, on the thread that plays it.
pub trait SeasonRecorder {
    type Output: Send;

    /// If not, the games are played the quick way and [`Self::game`] is never called.
    fn wants_games(&self) -> bool;

    /// Games come in the calendar's order, and then series by series.
    fn game(&mut self, calendar: &Calendar, occasion: Occasion, record: &GameRecord);

    fn finish(self, season: &SeasonReport) -> Self::Output;
}

/// Records nothing.
impl SeasonRecorder for () {
    type Output = ();

    fn wants_games(&self) -> bool {
        false
    }

    fn game(&mut self, _: &Calendar, _: Occasion, _: &GameRecord) {}

    fn finish(self, _: &SeasonReport) {}
}

/// Has the same totals as `play_seasons`. `recorder` is told the season's number, from 1, and `sink`
/// gets each season's output and report in order, so that memory stays flat.
pub fn play_recorded_seasons<R: SeasonRecorder>(
    prepared: &PreparedLeague,
    seed: u64,
    seasons: Range<u64>,
    workers: &Workers,
    control: &Control,
    recorder: impl Fn(u64) -> R + Sync,
    mut sink: impl FnMut(R::Output, &SeasonReport) -> Result<()>,
) -> Result<SeasonReport> {
    let play = |season: u64| {
        let (mut recorder, mut totals) = (recorder(season + 1), RunningTotals::new(prepared));
        let wants_games = recorder.wants_games();
        let mut record = |calendar: &Calendar, occasion, record: GameRecord| {
            recorder.game(calendar, occasion, &record)
        };
        let mode = if wants_games { PlayMode::Recorded(&mut record) } else { PlayMode::Unwatched };
        totals.play(SeasonKey::new(seed, season), mode);
        let report = totals.finish();
        (recorder.finish(&report), report)
    };
    let mut total = SeasonReport::empty(prepared);
    workers.share_in_order(seasons, control, play, |(output, report)| {
        total.add(&report);
        sink(output, &report)
    })?;
    Ok(total)
}
