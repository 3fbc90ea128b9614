//! Shares numbered jobs among threads. No result depends on which thread did which.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Control;
use crate::input::{Fault, Result};

#[derive(Debug)]
pub struct Workers {
    pool: ThreadPool,
}

impl Workers {
    /// With no number, one for each core.
    pub fn new(threads: Option<usize>) -> Result<Workers> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        Ok(Workers {
            pool: pool.map_err(|error| Fault::new(format!("cannot start the threads: {error}")))?,
        })
    }

    pub fn run<T: Send>(&self, job: impl FnOnce() -> T + Send) -> T {
        self.pool.install(job)
    }

    /// One for each thread.
    pub fn states<S>(&self, state: impl FnMut() -> S) -> Vec<S> {
        std::iter::repeat_with(state).take(self.pool.current_num_threads()).collect()
    }

    /// Every job that is begun is finished, so those done are always the first so many.
    pub fn share<S: Send>(
        &self,
        states: &mut [S],
        jobs: Range<u64>,
        control: &Control,
        work: impl Fn(&mut S, u64) + Sync,
    ) {
        self.share_in_runs(states, jobs, 1, control, |state, run| work(state, run.start));
    }

    /// As [`Self::share`], up to `most` jobs at a time. Runs shorten at the end, so that no thread waits long.
    pub fn share_in_runs<S: Send>(
        &self,
        states: &mut [S],
        jobs: Range<u64>,
        most: u64,
        control: &Control,
        work: impl Fn(&mut S, Range<u64>) + Sync,
    ) {
        let (next, rivals) = (AtomicU64::new(jobs.start), 2 * states.len() as u64 - 1);
        let end_of_run = |start: u64| {
            (start < jobs.end).then(|| start + ((jobs.end - start) / rivals).clamp(1, most))
        };
        let take_jobs = |state: &mut S| {
            while !control.is_stopped()
                && let Ok(start) =
                    next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, end_of_run)
                && let Some(end) = end_of_run(start)
            {
                work(state, start..end);
                control.progress.advance(end - start);
            }
        };
        self.run(|| states.par_iter_mut().with_max_len(1).for_each(take_jobs));
    }

    /// Hands each job's result to `sink` in order, holding only a few at a time.
    pub fn share_in_order<T: Send>(
        &self,
        jobs: Range<u64>,
        control: &Control,
        work: impl Fn(u64) -> T + Sync,
        mut sink: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let batch = self.pool.current_num_threads();
        for start in jobs.clone().step_by(batch).take_while(|_| !control.is_stopped()) {
            let results: Vec<T> = self.run(|| {
                (start..jobs.end.min(start + batch as u64)).into_par_iter().map(&work).collect()
            });
            control.progress.advance(results.len() as u64);
            results.into_iter().try_for_each(&mut sink)?;
        }
        Ok(())
    }
}
