//! What is wrong with an input, where, and how to mend it.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value, json};

use super::spelling::printable;

/// More faults than this help nobody.
const MOST_LISTED: usize = 200;

/// The line of a file that holds a fault.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub file: String,
    pub line: usize,
    pub text: String,
    /// The bytes of `text` to underline.
    pub span: Range<usize>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A file or a setting holds something that cannot be right.
    Invalid,
    /// No league, rule set, strategy, team or player has the name that was given, or several do.
    UnknownName,
    /// The arguments ask for something that cannot be, such as no seasons at all.
    Usage,
    /// The system could not read or write a file.
    Io,
    /// Results would have replaced an input, or a file that no run wrote.
    FileInTheWay,
    /// The run was cancelled before it had any result.
    Cancelled,
}

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub struct Fault {
    kind: FaultKind,
    message: String,
    place: Option<Box<Place>>,
    help: Option<String>,
}

impl Fault {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The cause, for people. Its wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file that holds it, if it is in one.
    pub fn file(&self) -> Option<&str> {
        self.place.as_ref().map(|place| place.file.as_str())
    }

    /// Its line in that file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// How to mend it.
    pub fn hint(&self) -> Option<&str> {
        self.help.as_deref()
    }

    pub(crate) fn new(message: impl Into<String>) -> Fault {
        Fault {
            kind: FaultKind::Invalid,
            message: printable(&message.into()),
            place: None,
            help: None,
        }
    }

    pub(crate) fn io(action: &str, path: &Path, error: &std::io::Error) -> Fault {
        Fault::new(format!("cannot {action} {}: {error}", path.display())).of_kind(FaultKind::Io)
    }

    pub(crate) fn unknown_name(message: impl Into<String>) -> Fault {
        Fault::new(message).of_kind(FaultKind::UnknownName)
    }

    pub(crate) fn usage(message: impl Into<String>) -> Fault {
        Fault::new(message).of_kind(FaultKind::Usage)
    }

    pub(crate) fn cancelled(message: &str) -> Fault {
        Fault::new(message).of_kind(FaultKind::Cancelled)
    }

    /// For a cancelled run whose partial results would be of no use.
    pub(crate) fn nothing_written() -> Fault {
        Fault::cancelled("interrupted: nothing was written")
    }

    pub(crate) fn of_kind(self, kind: FaultKind) -> Fault {
        Fault { kind, ..self }
    }

    pub(crate) fn at(self, place: Place) -> Fault {
        Fault { place: Some(Box::new(place)), ..self }
    }

    pub(crate) fn placed_like(self, other: Fault) -> Fault {
        Fault { place: other.place, ..self }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Fault {
        Fault { help: Some(printable(&help.into())), ..self }
    }

    /// Adds "did you mean" if one of the `known` words is close to what was `given`.
    pub(crate) fn suggest<'a>(
        self,
        given: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Fault {
        let given: String = given.to_lowercase().chars().take(80).collect();
        let likeness = |word: &'a str| (strsim::jaro_winkler(&given, &word.to_lowercase()), word);
        match known.into_iter().map(likeness).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((likeness, word)) if likeness > 0.7 => {
                self.help(format!("did you mean `{word}`?"))
            }
            _ => self,
        }
    }

    /// On one line, as a warning is shown.
    pub(crate) fn summary(&self) -> String {
        let place = self.place.as_ref().map(|place| format!("{}:{}: ", place.file, place.line));
        let help = self.help.as_ref().map(|help| format!("; {help}"));
        format!("{}{}{}", place.unwrap_or_default(), self.message, help.unwrap_or_default())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(&place.text).line_start(place.line).path(&place.file);
            group =
                group.element(snippet.annotation(AnnotationKind::Primary.span(place.span.clone())));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        renderer.render(&[group])
    }
}

/// One or more faults in an input or a run. Displays each with its file, line and cause.
#[derive(Clone, Debug, Default)]
pub struct Error {
    faults: Vec<Fault>,
    has_more: bool,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// In the order in which they were found. Only the first 200 are kept.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub(crate) fn push(&mut self, fault: Fault) {
        if self.faults.len() < MOST_LISTED {
            self.faults.push(fault);
        } else {
            self.has_more = true;
        }
    }

    /// Whether it has more than it lists. A reader that is slow to word a fault can then stop.
    pub(crate) fn is_full(&self) -> bool {
        self.has_more
    }

    /// Collects a failure, so that reading can go on and find the rest.
    pub(crate) fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        let failed = |error: Error| {
            self.has_more |= error.has_more;
            error.faults.into_iter().for_each(|fault| self.push(fault));
        };
        result.map_err(Into::into).map_err(failed).ok()
    }

    /// The value, if nothing was collected.
    pub(crate) fn or<T>(self, value: T) -> Result<T> {
        self.or_some(Some(value))
    }

    /// As [`Self::or`], for a value that is missing only when a fault was collected.
    pub(crate) fn or_some<T>(self, value: Option<T>) -> Result<T> {
        value.filter(|_| self.faults.is_empty()).ok_or(self)
    }

    pub(crate) fn to_json(&self) -> Value {
        let fault = |fault: &Fault| json!({ "file": fault.file(), "line": fault.line(), "message": fault.message(), "help": fault.hint() });
        self.faults.iter().map(fault).collect()
    }

    pub(crate) fn render(&self, renderer: Renderer) -> String {
        let renderer = renderer.term_width(100);
        let mut parts: Vec<_> = self.faults.iter().map(|fault| fault.render(&renderer)).collect();
        match (self.faults.len(), self.has_more) {
            (0 | 1, _) => {}
            (listed, false) => parts.push(format!("{listed} faults")),
            (listed, true) => parts.push(format!("{listed} faults, and more not listed")),
        }
        parts.join("\n\n")
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error { faults: vec![fault], has_more: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Renderer::plain()))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())
    }
}

impl std::error::Error for Fault {}
