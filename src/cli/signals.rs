//! Ctrl-C, SIGTERM and SIGHUP, which all ask the program to stop.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::output::abandon_output_and_exit;
use crate::run::Cancellation;

pub const INTERRUPTED: u8 = 130;
/// `timeout` and a closing terminal each send their signal twice, which is still one request.
const ONE_REQUEST: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Signals {
    /// What stops a long job gently, once one has begun.
    stop: OnceLock<Cancellation>,
    first: OnceLock<Instant>,
}

impl Signals {
    /// If a handler cannot be set, its signal still ends the program, only less gently.
    pub fn listen() -> Arc<Signals> {
        let signals = Arc::new(Signals::default());
        let listener = signals.clone();
        let _ = ctrlc::set_handler(move || listener.receive());
        #[cfg(unix)]
        unix::listen(signals.clone());
        signals
    }

    /// From now on the first request cancels this, and only a second ends the program.
    pub fn stop_gently_by(&self, stop: &Cancellation) {
        self.stop.get_or_init(|| stop.clone());
    }

    fn receive(&self) {
        let is_first = self.first.get_or_init(Instant::now).elapsed() < ONE_REQUEST;
        match self.stop.get().filter(|_| is_first) {
            Some(stop) => stop.cancel(),
            None => abandon_output_and_exit(INTERRUPTED),
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::process::Command;
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGTERM};

    use super::Signals;

    pub fn listen(signals: Arc<Signals>) {
        let wanted = [SIGTERM].into_iter().chain((!is_under_nohup()).then_some(SIGHUP));
        if let Ok(mut incoming) = signal_hook::iterator::Signals::new(wanted) {
            std::thread::spawn(move || incoming.forever().for_each(|_| signals.receive()));
        }
    }

    /// `nohup` has SIGHUP ignored, and a handler would undo that. Safe Rust cannot ask whether it is,
    /// but a child inherits the setting: one that survives the signal ignores it.
    fn is_under_nohup() -> bool {
        Command::new("/bin/sh")
            .args(["-c", "kill -HUP $$"])
            .status()
            .is_ok_and(|status| status.success())
    }
}
