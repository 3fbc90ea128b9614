//! What another thread can do with a run: follow it, and stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Stops a run from another thread. Its clones are all the same switch.
///
/// A cancelled run finishes the seasons that it has begun, which takes a second or two, and returns those.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// One that has not been cancelled.
    pub fn new() -> Cancellation {
        Cancellation::default()
    }

    /// Asks every run that has it to stop. It cannot be undone.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// How far a run has got, for another thread to show. Its clones all have the same count.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<[AtomicU64; 2]>);

impl Progress {
    /// The steps that are done, and all that there are. A run with several stages counts each afresh.
    pub fn steps(&self) -> (u64, u64) {
        (self.0[0].load(Relaxed), self.0[1].load(Relaxed))
    }

    pub(crate) fn start(&self, steps: u64) {
        self.0[0].store(0, Relaxed);
        self.set_length(steps);
    }

    pub(crate) fn set_length(&self, steps: u64) {
        self.0[1].store(steps, Relaxed);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.0[0].fetch_add(steps, Relaxed);
    }
}

/// How a request is run. None of it changes the result.
#[derive(Clone, Debug, Default)]
pub struct Control {
    /// `None` is one for each core.
    pub threads: Option<usize>,
    pub cancellation: Cancellation,
    pub progress: Progress,
}

impl Control {
    pub fn is_stopped(&self) -> bool {
        self.cancellation.is_cancelled()
    }
}

/// The methods of every request, which keeps its [`Control`] in this field.
macro_rules! control_methods {
    ($($field:ident).+) => {
        /// Sets the number of worker threads, which is otherwise one for each core.
        pub fn threads(mut self, threads: usize) -> Self {
            self.$($field).+.threads = Some(threads);
            self
        }

        /// Lets another thread stop the run.
        pub fn cancellation(mut self, cancellation: &$crate::Cancellation) -> Self {
            self.$($field).+.cancellation = cancellation.clone();
            self
        }

        /// Lets another thread follow the run.
        pub fn progress(mut self, progress: &$crate::Progress) -> Self {
            self.$($field).+.progress = progress.clone();
            self
        }
    };
}
pub(crate) use control_methods;
