//! Reads a chart whose rows must cover every case exactly once.

use crate::baseball::{Keyword, Roll};
use crate::input::{Error, Fault, Folder, Result, Row, Table};

pub const OUTS: [&str; 3] = ["0_out", "1_out", "2_out"];

/// What picks a chart's row: a column with a fixed list of values, or a range of rolls.
pub enum Key {
    Column(&'static str, Vec<&'static str>),
    Rolls,
}

impl Key {
    pub fn words<T: Keyword>(column: &'static str) -> Key {
        Key::Column(column, T::values().map(T::word).collect())
    }

    pub fn die(column: &'static str) -> Key {
        Key::Column(column, vec!["1", "2", "3", "4", "5", "6"])
    }

    fn len(&self) -> usize {
        match self {
            Key::Column(_, values) => values.len(),
            Key::Rolls => Roll::COUNT,
        }
    }

    fn columns(&self) -> Vec<&'static str> {
        match self {
            Key::Column(column, _) => vec![column],
            Key::Rolls => vec!["from", "to"],
        }
    }

    fn describe(&self, index: usize) -> String {
        match self {
            Key::Column(column, values) => format!("{column} {}", values[index]),
            Key::Rolls => format!("the roll {}", Roll::nth(index)),
        }
    }

    /// The first and last value that a row covers.
    fn span(&self, row: &Row<'_>) -> Result<(usize, usize), Fault> {
        match self {
            Key::Column(column, values) => {
                let find = |text: &str| {
                    values.iter().position(|value| {
                        value.eq_ignore_ascii_case(text.strip_suffix(".0").unwrap_or(text))
                    })
                };
                let index = row.parsed(column, &format!("one of {}", values.join(", ")), find)?;
                Ok((index, index))
            }
            Key::Rolls => {
                let roll = |column| row.parsed(column, "a roll from 1-1-1 to 6-6-6", Roll::parse);
                let (from, to) = (roll("from")?, roll("to")?);
                if to < from {
                    return Err(row.expected("to", &format!("a roll no lower than {from}")));
                }
                Ok((from.index(), to.index()))
            }
        }
    }
}

/// One value for each combination of keys, the last key varying fastest. `Rolls` must come last.
pub fn read<T: Clone>(
    folder: &Folder,
    file: &str,
    keys: &[Key],
    columns: &[&'static str],
    value: impl Fn(&Row<'_>) -> Result<T, Fault>,
) -> Result<Vec<T>> {
    let source = folder.open(file)?;
    let required: Vec<_> =
        keys.iter().flat_map(Key::columns).chain(columns.iter().copied()).collect();
    let table = Table::parse(&source, &required, &[])?;
    table.warn_of_short_rows();
    let describe = |mut cell: usize| {
        let mut parts = Vec::new();
        for key in keys.iter().rev() {
            parts.insert(0, key.describe(cell % key.len()));
            cell /= key.len();
        }
        parts.join(", ")
    };
    let mut cells = vec![None; keys.iter().map(Key::len).product()];
    let mut faults = Error::default();
    for row in table.rows() {
        let span = keys.iter().try_fold((0, 0), |(outer, _), key| {
            key.span(&row)
                .map(|(first, last)| (outer * key.len() + first, outer * key.len() + last))
        });
        let Some(((first, last), value)) =
            faults.keep(span.and_then(|span| Ok((span, value(&row)?))))
        else {
            continue;
        };
        if let Some(cell) = (first..=last).find(|&cell| cells[cell].is_some()) {
            let fault =
                row.fault(required[0], format!("an earlier row already covers {}", describe(cell)));
            faults.push(fault.help("each case needs exactly one row"));
        }
        cells[first..=last].fill(Some(value));
    }
    faults.or(())?;
    if let Some(gap) = cells.iter().position(Option::is_none) {
        let fault = table.fault(format!("no row covers {}", describe(gap)));
        return Err(fault.help("add a row, or widen a range").into());
    }
    Ok(cells.into_iter().flatten().collect())
}

/// A row's cells for none, one and two out.
pub fn by_outs<T>(mut cell: impl FnMut(&'static str) -> Result<T, Fault>) -> Result<[T; 3], Fault> {
    Ok([cell(OUTS[0])?, cell(OUTS[1])?, cell(OUTS[2])?])
}
