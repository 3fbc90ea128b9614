//! A command that is run inside another program, such as the Python package.

use std::path::PathBuf;

use clap::{CommandFactory, Parser};
use serde_json::Value;

use super::console::Console;
use super::{Arguments, run};
use crate::input::{Error, Fault};
use crate::league::League;
use crate::report::Sheet;
use crate::run::{Control, control_methods};

/// Any command of the program, by its own words. It prints nothing, and handles no signals.
///
/// ```
/// let outcome = boxscore::Invocation::new(["game", "NYY", "BOS", "--seed=1"].map(String::from)).run();
/// assert!(outcome.error.is_none() && outcome.text.contains("New York Yankees"));
/// ```
#[derive(Clone, Debug)]
pub struct Invocation {
    words: Vec<String>,
    leagues: Vec<(PathBuf, League)>,
    control: Control,
}

/// All that a command would have shown.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// What it prints.
    pub text: String,
    /// What is in no table, as [`Report::about`](crate::Report::about) gives it.
    pub about: Value,
    /// Each with the name of its CSV file, less the ending.
    pub tables: Vec<(String, Sheet)>,
    /// What was assumed.
    pub notes: Vec<String>,
    /// What is legal, but probably not meant.
    pub warnings: Vec<String>,
    /// Why it failed, if it did.
    pub error: Option<Error>,
}

impl Invocation {
    /// The words begin with the command's name.
    pub fn new(words: impl IntoIterator<Item = String>) -> Invocation {
        Invocation {
            words: words.into_iter().collect(),
            leagues: Vec::new(),
            control: Control::default(),
        }
    }

    /// Where the words name this league, it is used as it is, and not read again.
    pub fn league(mut self, league: &League) -> Invocation {
        self.leagues.push((league.opened_as.clone().into(), league.clone()));
        self
    }

    control_methods!(control);

    /// Runs it. It writes the files that its flags ask for.
    pub fn run(self) -> Outcome {
        let console = Console::collecting(self.control, self.leagues, Arguments::command);
        let done = match Arguments::try_parse_from(
            ["boxscore".to_owned()].into_iter().chain(self.words),
        ) {
            Ok(arguments) => run(arguments.command, &console),
            Err(help) if !help.use_stderr() => console.print(&help.to_string()),
            Err(error) => {
                let text = error.to_string();
                let cause =
                    text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
                Err(Fault::usage(cause.split_whitespace().collect::<Vec<_>>().join(" ")).into())
            }
        };
        Outcome { error: done.err(), ..console.collected() }
    }
}
