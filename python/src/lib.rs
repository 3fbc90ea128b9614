//! Hands a command's words to the library, and its outcome back to Python as JSON.

use boxscore::{Cancellation, Error, Invocation, Kind, Outcome, Progress, Sheet};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Value, json};

/// The package makes its own exception from this one's JSON.
fn raise(error: Error) -> PyErr {
    let faults = error.faults().iter().map(|fault| {
        let kind = format!("{:?}", fault.kind());
        json!({ "kind": kind, "message": fault.message(), "file": fault.file(), "line": fault.line(), "hint": fault.hint() })
    });
    PyValueError::new_err(
        json!({ "text": error.to_string(), "faults": Vec::from_iter(faults) }).to_string(),
    )
}

#[pyclass(frozen)]
struct League(boxscore::League);

#[pymethods]
impl League {
    #[new]
    fn new(python: Python<'_>, name: &str) -> PyResult<League> {
        python.detach(|| boxscore::League::open(name)).map(League).map_err(raise)
    }

    fn name(&self) -> &str {
        self.0.name()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    fn roster(&self, team: &str) -> PyResult<String> {
        self.0.roster_csv(team).map_err(raise)
    }
}

/// One thread plays it, while another follows it and may stop it.
#[pyclass(frozen)]
#[derive(Default)]
struct Run {
    cancellation: Cancellation,
    progress: Progress,
}

#[pymethods]
impl Run {
    #[new]
    fn new() -> Run {
        Run::default()
    }

    /// Gives the outcome, and any error apart from it, so that the warnings are not lost.
    fn play(
        &self,
        python: Python<'_>,
        words: Vec<String>,
        leagues: Vec<PyRef<'_, League>>,
    ) -> (String, Option<PyErr>) {
        let command = leagues
            .iter()
            .fold(Invocation::new(words), |command, league| command.league(&league.0));
        let command = command.cancellation(&self.cancellation).progress(&self.progress);
        python.detach(|| {
            let Outcome { text, about, tables, notes, warnings, error, .. } = command.run();
            let tables = Vec::from_iter(tables.iter().map(table));
            let outcome = json!({ "text": text, "about": about, "tables": tables, "notes": notes, "warnings": warnings });
            (outcome.to_string(), error.map(raise))
        })
    }

    fn steps(&self) -> (u64, u64) {
        self.progress.steps()
    }

    fn cancel(&self) {
        self.cancellation.cancel();
    }
}

fn table((file, sheet): &(String, Sheet)) -> Value {
    let numbers =
        sheet.columns.iter().filter(|column| column.1 != Kind::Text).map(|column| &column.0);
    let (columns, numbers) = (Vec::from_iter(sheet.names()), Vec::from_iter(numbers));
    json!({ "name": sheet.name, "file": file, "columns": columns, "numbers": numbers, "rows": sheet.to_json() })
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<League>()?;
    module.add_class::<Run>()
}
