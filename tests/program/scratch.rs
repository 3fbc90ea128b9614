//! Runs the program in a scratch folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub type Rows = Vec<BTreeMap<String, String>>;

const ROLL_DICE: [&str; 9] =
    ["season", "game", "series", "slate", "compare", "value", "optimize", "lineup", "accuracy"];

pub struct Scratch(TempDir);

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Scratch {
    /// Holds `examples`, `damaged`, and `valley`, a small league that plays by today's rules.
    pub fn new() -> Scratch {
        let scratch = Scratch::as_stored();
        ["valley/rules", "results"]
            .iter()
            .for_each(|own| fs::remove_dir_all(scratch.path(own)).unwrap());
        scratch
    }

    /// With all that the first release stored: `results`, and the league's own rules.
    pub fn as_stored() -> Scratch {
        let (scratch, project) =
            (Scratch(TempDir::new().unwrap()), Path::new(env!("CARGO_MANIFEST_DIR")));
        copy(&project.join("examples"), &scratch.path("examples"));
        copy(&project.join("tests/damaged"), &scratch.path("damaged"));
        copy(&project.join("tests/stored/v1"), scratch.0.path());
        scratch
    }

    /// Also holds `forecast`: two clubs of 1906, with a strategy that makes a trade.
    pub fn with_a_forecast() -> Scratch {
        let scratch = Scratch::new();
        copy(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/forecast"),
            &scratch.path("forecast"),
        );
        scratch
    }

    /// Also holds `exports`: a small file in each layout that people download.
    pub fn with_exports() -> Scratch {
        let scratch = Scratch::new();
        copy(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exports"),
            &scratch.path("exports"),
        );
        scratch
    }

    /// Also holds `cases`: small inputs that are easy to get wrong.
    pub fn with_cases() -> Scratch {
        let scratch = Scratch::new();
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), &scratch.path("cases"));
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A command that rolls dice is given a seed if it has none, so that no test passes by luck.
    pub fn command(&self, words: &str) -> Command {
        let rolls_dice = words.split(' ').next().is_some_and(|name| ROLL_DICE.contains(&name));
        let mut command = self.as_typed(words);
        if rolls_dice && !words.contains("--seed") {
            command.args(["--seed", "1"]);
        }
        command
    }

    /// The words are split at spaces, except within double quotes.
    pub fn as_typed(&self, words: &str) -> Command {
        let parts = words.split('"').enumerate();
        let mut command = Command::new(env!("CARGO_BIN_EXE_boxscore"));
        command.args(parts.flat_map(|(place, part)| {
            if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
        }));
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    /// What a command prints, which must succeed.
    pub fn ok(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{words} --json"))).unwrap()
    }

    /// Asserts the exit status, and that the message holds each of these parts.
    pub fn fails(&self, words: &str, status: i32, parts: &[&str]) {
        let output = self.run(words);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{words}: {message}");
        // A long warning is broken into lines.
        let unbroken = message.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            parts.iter().all(|part| unbroken.contains(part)),
            "{words}: expected {parts:?} in\n{message}"
        );
    }

    /// Asserts success, and that the messages hold each of these parts.
    pub fn warns(&self, words: &str, parts: &[&str]) {
        self.fails(words, 0, parts);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert!(self.read(name).contains(from), "{name} has no {from}");
        self.write(name, self.read(name).replacen(from, to, 1));
    }

    /// Sets some cells in the row whose first cell is `id`.
    pub fn set_cells(&self, name: &str, id: &str, cells: &[(&str, &str)]) {
        let text = self.read(name);
        let header: Vec<_> = text.lines().next().unwrap().split(',').collect();
        let old = text.lines().find(|line| line.starts_with(&format!("{id},"))).unwrap();
        let mut row: Vec<_> = old.split(',').collect();
        for (column, value) in cells {
            row[header.iter().position(|own| own == column).unwrap()] = value;
        }
        self.edit(name, old, &row.join(","));
    }

    /// A folder's files, by name.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        entries
            .map(|entry| {
                (
                    entry.file_name().into_string().unwrap(),
                    fs::read(entry.path()).unwrap_or_default(),
                )
            })
            .collect()
    }

    pub fn rows(&self, name: &str) -> Rows {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
    }
}

pub fn total(rows: &Rows, column: &str) -> f64 {
    rows.iter().map(|row| row[column].parse::<f64>().unwrap()).sum()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// From the row of a JSON table that has all these cells.
pub fn figure(table: &Value, cells: &[(&str, &str)], column: &str) -> f64 {
    let mut rows = table.as_array().unwrap().iter();
    let row = rows.find(|row| cells.iter().all(|(name, value)| row[name] == *value));
    number(&row.unwrap_or_else(|| panic!("no row has {cells:?}"))[column])
}

pub const OTTERS: &str = "compare --league valley --team Otters";

/// The rows of a comparison that are for one figure.
pub fn metric<'a>(result: &'a Value, name: &'a str) -> impl Iterator<Item = &'a Value> {
    result["compare"].as_array().unwrap().iter().filter(move |row| row["metric"] == name)
}
