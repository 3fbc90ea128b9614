//! One table of results. Every exporter is fed from these.

use serde_json::Value;

use crate::input::CsvText;
use crate::questions::with_interval;
use crate::scoring::Format;

/// What a column holds, which settles how each exporter shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A name or a label.
    Text,
    /// Whole, or a mean.
    Count,
    /// Never a mean: an inning, a percentile.
    Whole,
    /// `+135`, `-1.5`
    Signed,
    /// `.312`
    Average,
    /// `3.45`
    Rate,
    /// From 0 to 1, and exact.
    Probability,
    /// A share of so many trials. Where they are too few to put a figure on it, the end of its 95% interval is shown.
    Sampled(u64),
    /// An estimate, or its error.
    Statistic,
}

impl From<Format> for Kind {
    fn from(format: Format) -> Kind {
        match format {
            Format::Count => Kind::Count,
            Format::Average => Kind::Average,
            Format::Rate => Kind::Rate,
        }
    }
}

impl Kind {
    /// For a share of so many trials, unless its answer is certain.
    pub(crate) fn share(trials: u64, is_certain: bool) -> Kind {
        if is_certain { Kind::Probability } else { Kind::Sampled(trials) }
    }

    /// For people. Means get one decimal.
    pub(crate) fn show(self, value: f64, is_mean: bool) -> String {
        match self {
            Kind::Text | Kind::Count if is_mean || value.fract() != 0.0 => format!("{value:.1}"),
            Kind::Text | Kind::Count | Kind::Whole => format!("{value:.0}"),
            Kind::Average => format!("{value:.3}").trim_start_matches('0').to_owned(),
            Kind::Signed => format!("{value:+}"),
            Kind::Rate => format!("{value:.2}"),
            Kind::Probability if value == 0.0 || value == 1.0 => format!("{:.0}%", 100.0 * value),
            Kind::Probability | Kind::Sampled(_) if !(0.001..=0.999).contains(&value) => {
                let bound = match self {
                    Kind::Sampled(trials) => {
                        with_interval(value.min(1.0 - value), trials as f64)[2]
                    }
                    _ => 0.001,
                };
                let percent = (1000.0 * bound).ceil() / 10.0;
                if value < 0.5 {
                    format!("<{percent:.1}%")
                } else {
                    format!(">{:.1}%", 100.0 - percent)
                }
            }
            Kind::Probability | Kind::Sampled(_) => format!("{:.1}%", 100.0 * value),
            Kind::Statistic => format!("{value:.3}"),
        }
    }
}

/// One value of a [`Sheet`].
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// A name or a label.
    Text(String),
    /// It is always finite.
    Number(f64),
    /// A figure that is undefined.
    Blank,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Cell {
        if number.is_finite() { Cell::Number(number) } else { Cell::Blank }
    }
}

impl From<Option<f64>> for Cell {
    fn from(number: Option<f64>) -> Cell {
        number.map_or(Cell::Blank, Cell::from)
    }
}

impl Cell {
    /// `None` for text or a blank.
    pub fn number(&self) -> Option<f64> {
        if let Cell::Number(number) = self { Some(*number) } else { None }
    }
}

/// One table of a result.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Also its file's name, without `.csv`.
    pub name: &'static str,
    /// Each one's name, and what it holds.
    pub columns: Vec<(String, Kind)>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<Cell>>,
    /// Whether its counts are means over seasons or games.
    pub(crate) of_means: bool,
}

impl Sheet {
    /// The text columns, then the others.
    pub(crate) fn new<S: Into<String>>(
        name: &'static str,
        labels: &[&str],
        figures: impl IntoIterator<Item = (S, Kind)>,
    ) -> Sheet {
        let labels = labels.iter().map(|&label| (label.to_owned(), Kind::Text));
        let columns =
            labels.chain(figures.into_iter().map(|(name, kind)| (name.into(), kind))).collect();
        Sheet { name, columns, rows: Vec::new(), of_means: false }
    }

    pub(crate) fn push<C: Into<Cell>>(
        &mut self,
        labels: &[&str],
        figures: impl IntoIterator<Item = C>,
    ) {
        let row: Vec<Cell> = labels
            .iter()
            .map(|&label| label.into())
            .chain(figures.into_iter().map(Into::into))
            .collect();
        assert_eq!(row.len(), self.columns.len(), "{}", self.name);
        self.rows.push(row);
    }

    pub(crate) fn set_in_last_row(&mut self, column: &str, value: impl Into<Cell>) {
        let column = self.column(column);
        if let Some(row) = self.rows.last_mut() {
            row[column] = value.into();
        }
    }

    pub(crate) fn column(&self, name: &str) -> usize {
        self.columns
            .iter()
            .position(|(column, _)| column == name)
            .expect("callers name only the columns that they made")
    }

    /// Its rows, with the largest in this column first.
    pub(crate) fn rows_by(&self, column: &str) -> Vec<&Vec<Cell>> {
        let (column, mut rows) = (self.column(column), Vec::from_iter(&self.rows));
        rows.sort_by(|a, b| {
            b[column].number().unwrap_or(0.0).total_cmp(&a[column].number().unwrap_or(0.0))
        });
        rows
    }

    /// A cell as people read it.
    pub(crate) fn show(&self, row: &[Cell], column: usize) -> String {
        match &row[column] {
            Cell::Text(text) => text.clone(),
            Cell::Number(number) => self.columns[column].1.show(*number, self.of_means),
            Cell::Blank => String::new(),
        }
    }

    /// Of its columns.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(name, _)| name.as_str())
    }

    /// With a header, as a spreadsheet opens it.
    pub fn to_csv(&self) -> String {
        let mut csv = CsvText::with_header(self.names());
        self.write_rows(&mut csv, None);
        csv.finish()
    }

    /// Each row starts with the season, if one is given.
    pub(crate) fn write_rows(&self, csv: &mut CsvText, season: Option<u64>) {
        for row in &self.rows {
            season.into_iter().for_each(|season| csv.value(season));
            for (cell, (_, kind)) in row.iter().zip(&self.columns) {
                match (cell, kind) {
                    (Cell::Text(text), _) => csv.text(text),
                    (Cell::Blank, _) => csv.value(""),
                    (Cell::Number(number), Kind::Average) => csv.value(format_args!("{number:.4}")),
                    (Cell::Number(number), Kind::Rate) => csv.value(format_args!("{number:.3}")),
                    (Cell::Number(number), _) => csv.rounded(*number, 6),
                }
            }
            csv.end_row();
        }
    }

    /// An array with an object for each row.
    pub fn to_json(&self) -> Value {
        let value = |cell: &Cell| match cell {
            Cell::Text(text) => Value::from(text.as_str()),
            Cell::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                Value::from(*number as i64)
            }
            Cell::Number(number) => Value::from(*number),
            Cell::Blank => Value::Null,
        };
        self.rows
            .iter()
            .map(|row| {
                Value::Object(self.names().map(str::to_owned).zip(row.iter().map(value)).collect())
            })
            .collect()
    }
}
