//! The names that other people's files give our columns: those in `data/columns.csv`, and the user's own.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Table;
use super::header::fold;
use crate::input::fault::Fault;

/// Before one of our names, it means the pitching table's column alone.
const PITCHERS: &str = "p_";

static COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../../data/columns.csv")[..]);
    rows.into_deserialize().collect::<Result<_, _>>().expect("reading any schedule reads this file")
});

#[derive(Debug, Deserialize)]
struct Column {
    table: String,
    column: String,
    other_spellings: String,
}

impl Column {
    fn spellings(&self) -> impl Iterator<Item = &str> {
        let others = self.other_spellings.split('|').filter(|name| !name.is_empty());
        [self.column.as_str()].into_iter().chain(others)
    }

    fn is_called(&self, name: &str) -> bool {
        let name = fold(name);
        let alone = name.strip_prefix(PITCHERS).filter(|_| self.table == "pitching");
        self.spellings()
            .map(fold)
            .any(|spelling| spelling == name || Some(spelling.as_str()) == alone)
    }
}

/// `--column OURS=THEIRS`
#[derive(Clone, Debug, PartialEq)]
pub struct Rename {
    ours: String,
    theirs: String,
}

impl FromStr for Rename {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rename, &'static str> {
        match text.split_once('=').map(|(ours, theirs)| (ours.trim(), theirs.trim())) {
            Some((ours, theirs)) if !ours.is_empty() && !theirs.is_empty() => {
                Ok(Rename { ours: ours.to_owned(), theirs: theirs.to_owned() })
            }
            _ => Err("expected our name for a column and then the file's, such as HR=homers"),
        }
    }
}

impl fmt::Display for Rename {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.ours, self.theirs)
    }
}

impl Rename {
    /// Our name must be that of a column of these kinds of table.
    pub fn check_ours(&self, kinds: &[&str]) -> Result<(), Fault> {
        let columns = || COLUMNS.iter().filter(|column| kinds.contains(&column.table.as_str()));
        if columns().any(|column| column.is_called(&self.ours)) {
            return Ok(());
        }
        let mut names: Vec<_> = columns().map(|column| column.column.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let fault = self.fault(format!("`{}` is none of our columns", self.ours));
        Err(fault.help(format!("our name comes first, and is one of {}", names.join(", "))))
    }

    /// One of these tables must have been read by it.
    pub fn check_theirs(&self, tables: &[&Table<'_>]) -> Result<(), Fault> {
        let is_theirs = |heading: &str| fold(heading) == fold(&self.theirs);
        let is_ours = |name: &str| {
            COLUMNS.iter().any(|column| column.column == name && column.is_called(&self.ours))
        };
        let is_used = |table: &&Table<'_>| {
            table.columns.iter().any(|(name, index)| {
                is_ours(name) && table.header.cells.get(*index).is_some_and(is_theirs)
            })
        };
        let headings = || tables.iter().flat_map(|table| table.headings());
        if tables.iter().any(is_used) {
            Ok(())
        } else if headings().any(is_theirs) {
            Err(self.fault(format!("`{}` is not read as `{}`, since its table has no use for that or another --column gives it", self.theirs, self.ours)))
        } else {
            Err(self
                .fault(format!("no file has a column `{}`", self.theirs))
                .suggest(&self.theirs, headings()))
        }
    }

    fn fault(&self, message: String) -> Fault {
        Fault::new(format!("--column {self}: {message}"))
    }
}

/// Every column of these kinds of table, declared as a [`Table`] wants it. The user's spellings come first.
pub fn columns_of(kinds: &[&str], renames: &[Rename]) -> Vec<String> {
    let declared = |column: &Column| {
        let own = renames.iter().filter(|rename| column.is_called(&rename.ours));
        let spellings: Vec<_> =
            own.map(|rename| rename.theirs.as_str()).chain(column.spellings()).collect();
        format!("{}={}", column.column, spellings.join("|"))
    };
    COLUMNS.iter().filter(|column| kinds.contains(&column.table.as_str())).map(declared).collect()
}
