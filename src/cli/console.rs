//! Results to stdout, and everything else to stderr.

use std::cell::{RefCell, RefMut};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use annotate_snippets::Renderer;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::embedded::Outcome;
use super::signals::{INTERRUPTED, Signals};
use crate::input::{Error, Fault, FaultKind, Inputs, Result, printable};
use crate::league::League;
use crate::report::Report;
use crate::report::steps::terminal;
use crate::run::Control;

#[derive(Debug)]
pub struct Console {
    quiet: bool,
    control: Control,
    audience: Audience,
    /// Those that are open already, by name.
    pub leagues: Vec<(PathBuf, League)>,
    inputs: RefCell<Inputs>,
    /// The whole command line, for its usage.
    program: fn() -> clap::Command,
}

#[derive(Debug)]
enum Audience {
    Terminal(Arc<Signals>),
    Program(RefCell<Outcome>),
}

impl Console {
    pub fn new(quiet: bool, program: fn() -> clap::Command) -> Console {
        Console {
            quiet,
            program,
            control: Control::default(),
            audience: Audience::Terminal(Signals::listen()),
            leagues: Vec::new(),
            inputs: RefCell::default(),
        }
    }

    /// One that keeps what it would have shown.
    pub fn collecting(
        control: Control,
        leagues: Vec<(PathBuf, League)>,
        program: fn() -> clap::Command,
    ) -> Console {
        Console {
            quiet: true,
            control,
            audience: Audience::Program(RefCell::default()),
            leagues,
            inputs: RefCell::default(),
            program,
        }
    }

    pub fn collected(&self) -> Outcome {
        self.outcome().map(|mut outcome| std::mem::take(&mut *outcome)).unwrap_or_default()
    }

    fn outcome(&self) -> Option<RefMut<'_, Outcome>> {
        if let Audience::Program(outcome) = &self.audience {
            Some(outcome.borrow_mut())
        } else {
            None
        }
    }

    /// Shows the warnings about something that was read, and remembers its files.
    pub fn note_inputs(&self, inputs: &Inputs) {
        self.inputs.borrow_mut().files.extend_from_slice(&inputs.files);
        self.warn_once(&inputs.warnings);
    }

    pub fn warn_once(&self, warnings: &[String]) {
        let mut known = self.inputs.borrow_mut();
        for warning in warnings {
            if !known.warnings.contains(warning) {
                self.tell("warning", warning);
                known.warnings.push(warning.clone());
            }
        }
    }

    /// For a flag that is legal, and that the rest of the command leaves nothing to do.
    pub fn warn_of_idle_flag(&self, is_given: bool, flag: &str, why: &str) {
        self.warn_once(is_given.then(|| format!("{flag} does nothing {why}")).as_slice());
    }

    /// All that have been noted.
    pub fn input_files(&self) -> Vec<PathBuf> {
        self.inputs.borrow().files.clone()
    }

    /// For a request, which a signal or the progress bar then reaches.
    pub fn control(&self, threads: Option<u16>) -> Control {
        Control {
            threads: threads.map(usize::from).or(self.control.threads),
            ..self.control.clone()
        }
    }

    /// Runs a long job with a progress bar. A signal asks it to stop, and a second one insists.
    pub fn with_progress<T>(&self, job: impl FnOnce() -> T) -> T {
        let Audience::Terminal(signals) = &self.audience else { return job() };
        signals.stop_gently_by(&self.control.cancellation);
        let target =
            if self.quiet { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, progress) =
            (ProgressBar::with_draw_target(None, target).with_style(style), &self.control.progress);
        let (running, is_done) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while is_done.recv_timeout(Duration::from_millis(100))
                    == Err(RecvTimeoutError::Timeout)
                {
                    let (done, all) = progress.steps();
                    bar.update(|state| {
                        state.set_len(all);
                        state.set_pos(done);
                    });
                }
                bar.finish_and_clear();
            });
            let _running = running;
            job()
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.control.is_stopped()
    }

    /// A reader who has closed the pipe has seen all that he wanted.
    pub fn print(&self, text: &str) -> Result<()> {
        if let Some(mut outcome) = self.outcome() {
            outcome.text += text;
            return Ok(());
        }
        match io::stdout().write_all(printable(text).as_bytes()).and_then(|()| io::stdout().flush())
        {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Fault::new(format!("cannot write the results: {error}")).into())
            }
            _ => Ok(()),
        }
    }

    pub fn show(&self, report: &dyn Report, as_json: bool) -> Result<()> {
        self.print(&if as_json { format!("{:#}\n", report.json()) } else { report.text() })?;
        if let Some(mut outcome) = self.outcome() {
            let with_its_file =
                |table: crate::Sheet| (format!("{}{}", report.file_prefix(), table.name), table);
            (outcome.about, outcome.tables) =
                (report.about(), report.tables().into_iter().map(with_its_file).collect());
        }
        self.warn_once(report.warnings());
        Ok(())
    }

    pub fn notes(&self, notes: &[String]) {
        notes.iter().for_each(|note| self.tell("note", note));
    }

    /// What `--quiet` silences.
    pub fn say(&self, message: &str) {
        if !self.quiet {
            let _ = writeln!(io::stderr(), "{}", printable(message));
        }
    }

    /// `label` is `warning` or `note`.
    pub fn tell(&self, label: &str, message: &str) {
        match self.outcome() {
            Some(mut outcome) if label == "note" => outcome.notes.push(message.to_owned()),
            Some(mut outcome) => outcome.warnings.push(message.to_owned()),
            None => _ = write!(io::stderr(), "{}", terminal::hang(&format!("{label}: "), message)),
        }
    }

    pub fn exit_code(&self, done: Result<()>) -> ExitCode {
        if let Err(error) = &done {
            // The stream takes the colour out, unless it is a terminal that wants it.
            let _ = writeln!(anstream::stderr(), "{}", error.render(Renderer::styled()));
        }
        ExitCode::from(if self.is_interrupted() { INTERRUPTED } else { u8::from(done.is_err()) })
    }

    /// Ends the program as for any other wrong usage, if that is what the error is.
    pub fn exit_if_wrong_usage(&self, command: &str, error: impl Into<Error>) -> Error {
        let (error, mut program) = (error.into(), (self.program)());
        if let Some(fault) = error
            .faults()
            .iter()
            .find(|fault| fault.kind() == FaultKind::Usage && self.outcome().is_none())
        {
            program.build();
            let mut command = program.find_subcommand(command).cloned().unwrap_or(program);
            command.error(clap::error::ErrorKind::ArgumentConflict, fault.message()).exit();
        }
        error
    }
}
