//! Where a run's results go.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Console;
use crate::fault::{Fault, Result};
use crate::files::Staging;
use crate::output::publish::{Formats, OUTPUTS, Publication, Results};
use crate::output::{Sheet, comparison, terminal};
use crate::simulation::{RunInfo, Shard, ShardFile};

#[derive(Debug, Args)]
pub struct Destination {
    /// Write the results to this folder as CSV
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Also write report.xlsx
    #[arg(long, requires = "out")]
    xlsx: bool,
    /// Also write report.html
    #[arg(long, requires = "out")]
    html: bool,
}

impl Destination {
    /// Finds an unusable folder before the run starts.
    pub fn open(&self) -> Result<Option<Staging>> {
        let folder = self.out.as_deref().map(Staging::new).transpose()?;
        folder
            .iter()
            .try_for_each(|folder| OUTPUTS.iter().try_for_each(|name| folder.reserve(name)))?;
        Ok(folder)
    }

    /// Writes a shard, or else the whole report, and prints it.
    pub fn deliver(
        &self,
        folder: Option<Staging>,
        run: RunInfo,
        results: Results,
        shard: Option<Shard>,
        json: bool,
        console: &Console,
    ) -> Result<()> {
        let (seasons, partial) = (results.size().0, console.is_interrupted());
        if partial && (seasons == 0 || shard.is_some()) {
            return Err(Fault::new("interrupted: nothing was written").into());
        }
        let place = self.out.as_deref().unwrap_or(Path::new(""));
        if let Some(shard) = shard {
            let text = ShardFile { run, shard, totals: results }.to_json()?;
            folder.into_iter().try_for_each(|mut folder| {
                folder.append(&shard.file_name(), &text).and_then(|()| folder.commit())
            })?;
            let path = place.join(shard.file_name()).display().to_string();
            return console.show(
                json,
                || serde_json::json!({ "shard": path, "seasons": seasons }),
                || format!("{path}\n"),
            );
        }
        let publication = Publication::new(run, results, partial);
        let mut warnings = if let Results::Compare(comparison) = &publication.results {
            comparison::warnings(comparison)
        } else {
            Vec::new()
        };
        warnings.extend(partial.then(|| {
            format!(
                "interrupted: the results are partial, from the {} finished",
                terminal::count(seasons, "season")
            )
        }));
        if let Some(mut folder) = folder {
            publication.write(&mut folder, Formats { xlsx: self.xlsx, html: self.html })?;
            let earlier = folder.left_over(&OUTPUTS).join(", ");
            warnings.extend((!earlier.is_empty()).then(|| {
                format!("{} still holds files from an earlier run: {earlier}", place.display())
            }));
            folder.commit()?;
        }
        console.show(json, || publication.json(), || publication.text())?;
        warnings.iter().for_each(|warning| console.tell("warning", warning));
        self.out.iter().for_each(|out| console.say(&format!("Wrote {}", out.display())));
        Ok(())
    }
}

/// Writes each sheet as a CSV file, if there is a folder.
pub fn write_sheets(folder: Option<Staging>, prefix: &str, sheets: &[Sheet]) -> Result<()> {
    let Some(mut folder) = folder else { return Ok(()) };
    sheets.iter().try_for_each(|sheet| {
        folder.append(&format!("{prefix}{}.csv", sheet.name), sheet.to_csv())
    })?;
    Ok(folder.commit()?)
}
