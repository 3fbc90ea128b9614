//! Shares numbered jobs among threads. No result depends on which thread did which.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use indicatif::ProgressBar;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::fault::{Fault, Result};
use crate::season::Campaign;

/// Shows a run's progress, and can stop it.
#[derive(Clone, Debug)]
pub struct Control {
    pub stop: Arc<AtomicBool>,
    pub progress: ProgressBar,
}

impl Default for Control {
    fn default() -> Control {
        Control { stop: Arc::default(), progress: ProgressBar::hidden() }
    }
}

impl Control {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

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

    /// A long run will need all of a campaign's plans, and a short one only a few.
    pub fn prepare(&self, campaign: &Campaign, seasons: u64) {
        if seasons >= 16 {
            self.run(|| campaign.plan_ahead());
        }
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
        let next = AtomicU64::new(jobs.start);
        let labour = |state: &mut S| {
            while !control.is_stopped() {
                let job = next.fetch_add(1, Ordering::Relaxed);
                if job >= jobs.end {
                    break;
                }
                work(state, job);
                control.progress.inc(1);
            }
        };
        self.run(|| states.par_iter_mut().with_max_len(1).for_each(labour));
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
            control.progress.inc(results.len() as u64);
            results.into_iter().try_for_each(&mut sink)?;
        }
        Ok(())
    }
}
