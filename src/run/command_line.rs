//! The words that repeat a run.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// The arguments of `boxscore` that give a run's results again. Those about where and how the results are
/// written are left out, so that a run's shards and their merger all have the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    /// From the command's name and the arguments that need no flag.
    pub fn new(words: &[&str]) -> CommandLine {
        CommandLine(words.iter().map(|&word| word.to_owned()).collect())
    }

    pub fn flag(mut self, flag: &str, is_given: bool) -> CommandLine {
        self.0.extend(is_given.then(|| flag.to_owned()));
        self
    }

    pub fn value(self, flag: &str, value: impl Display) -> CommandLine {
        self.values(flag, [value])
    }

    /// The flag is repeated for each.
    pub fn values(
        mut self,
        flag: &str,
        values: impl IntoIterator<Item = impl Display>,
    ) -> CommandLine {
        self.0.extend(values.into_iter().flat_map(|value| [flag.to_owned(), value.to_string()]));
        self
    }

    pub fn and(mut self, more: &CommandLine) -> CommandLine {
        self.0.extend_from_slice(&more.0);
        self
    }
}
