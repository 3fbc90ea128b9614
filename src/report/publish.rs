//! The one way from a result to text, JSON and files.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::formats::{Sheet, xlsx};
use crate::input::{Error, Fault, Result};
use crate::output::{Contents, Destination, Staging, Written};
use crate::questions::SlateOdds;
use crate::questions::{
    Accuracy, Advice, BestLineup, BestStrategy, Checked, Comparison, Expectancy, GameOdds,
    Imported, Origin, PlayedGame, PlayerValues, Seasons, SeriesOdds,
};
use crate::run::is_an_unedited_shard;

pub const RUN_RECORD: &str = "run.json";
/// Ends the heading of a run that was stopped.
pub const PARTIAL: &str = ", partial: the run was interrupted";

/// A result, in the forms that the commands give it. Every one also serialises, as its [JSON](Self::json).
pub trait Report {
    /// A JSON object of what is in no table, such as the seed.
    fn about(&self) -> Value;

    /// Each is a CSV file, a key of the JSON and a sheet of the workbook.
    fn tables(&self) -> Vec<Sheet>;

    /// What its command prints, within 80 columns.
    fn text(&self) -> String;

    /// A self-contained HTML page, if it has one.
    fn page(&self) -> Result<Option<String>> {
        Ok(None)
    }

    /// What its command prints with `--json`.
    fn json(&self) -> Value {
        let mut json = self.about();
        self.tables().iter().for_each(|table| json[table.name] = table.to_json());
        json
    }

    /// The bytes of an `.xlsx` file.
    fn workbook(&self) -> Result<Vec<u8>> {
        let about = self.about();
        let pair = |(key, value): (&String, &Value)| {
            (key.clone(), value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        };
        let pairs: Vec<_> = about.as_object().into_iter().flatten().map(pair).collect();
        xlsx::workbook(&self.tables(), &pairs)
            .map_err(|error| Fault::new(format!("cannot make the workbook: {error}")).into())
    }

    /// What its request had that is legal, but probably not meant.
    fn warnings(&self) -> &[String] {
        &self.origin().inputs.warnings
    }

    /// Writes the files that its command does with `--out`, replacing an earlier run's. A cancelled run's go in the
    /// subfolder `partial`, if there are earlier ones.
    ///
    /// # Errors
    ///
    /// If the folder cannot be written, or any other file is in the way. Nothing is then changed.
    fn write_to(&self, destination: &Destination) -> Result<Written> {
        let (is_a_shard, inputs) =
            (self.shard_file()?.is_some(), self.origin().inputs.files.clone());
        add_to_the_folder(self, open_a_folder(destination, is_a_shard, &[], inputs)?, destination)
    }

    #[doc(hidden)]
    fn origin(&self) -> &Origin;

    /// What the names of its CSV files begin with.
    #[doc(hidden)]
    fn file_prefix(&self) -> &'static str {
        ""
    }

    /// The contents of `run.json`, if it has one.
    #[doc(hidden)]
    fn run_record(&self) -> Option<Value> {
        let (command, mut record) = (self.origin().command.as_ref()?, self.about());
        (record["version"], record["command"]) = (env!("CARGO_PKG_VERSION").into(), json!(command));
        Some(record)
    }

    /// For one part of a run, the name and the text of the one file that it writes.
    #[doc(hidden)]
    fn shard_file(&self) -> Result<Option<(String, String)>> {
        Ok(None)
    }
}

macro_rules! serialise_as_json {
    ($($result:ty),+) => {$(
        impl Serialize for $result {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.json().serialize(serializer)
            }
        }
    )+};
}

serialise_as_json!(
    Accuracy,
    Advice,
    BestLineup,
    BestStrategy,
    Checked,
    Comparison,
    Expectancy,
    GameOdds,
    Imported,
    PlayedGame,
    PlayerValues,
    Seasons,
    SeriesOdds,
    SlateOdds
);

/// Finds a folder that cannot be used, or any of these files that may not be replaced, so that a run can stop before it starts.
pub fn open_a_folder(
    destination: &Destination,
    is_for_a_shard: bool,
    names: &[String],
    inputs: Vec<std::path::PathBuf>,
) -> Result<Staging> {
    let contents =
        if is_for_a_shard { Contents::OneFile(is_an_unedited_shard) } else { Contents::Results };
    let (folder, mut faults) =
        (Staging::new(&destination.folder, contents, destination.force, inputs)?, Error::default());
    let reports = [("report.xlsx", destination.xlsx), ("report.html", destination.html)];
    let reports = reports.into_iter().filter_map(|(name, is_wanted)| is_wanted.then_some(name));
    names
        .iter()
        .map(String::as_str)
        .chain(reports)
        .for_each(|name| _ = faults.keep(folder.check(name)));
    faults.or(folder)
}

/// And moves all the folder's files into place.
pub fn add_to_the_folder<R: Report + ?Sized>(
    report: &R,
    mut folder: Staging,
    destination: &Destination,
) -> Result<Written> {
    if let Some((name, text)) = report.shard_file()? {
        if report.origin().is_partial {
            return Err(Fault::nothing_written().into());
        }
        folder.append(&name, text)?;
        return Ok(folder.commit()?);
    }
    for table in report.tables() {
        folder.append(&format!("{}{}.csv", report.file_prefix(), table.name), table.to_csv())?;
    }
    if let Some(record) = report.run_record() {
        folder.append(RUN_RECORD, format!("{record:#}\n"))?;
    }
    if destination.xlsx {
        folder.append("report.xlsx", report.workbook()?)?;
    }
    if let Some(page) = destination.html.then(|| report.page()).transpose()?.flatten() {
        folder.append("report.html", page)?;
    }
    Ok(folder.commit_results(report.origin().is_partial)?)
}
