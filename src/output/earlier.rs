//! Tells the files that an earlier run wrote from a user's own.
//!
//! It goes by their contents, so that results are still known after they are copied, and so are
//! those of release 0.1.0. A file that a spreadsheet has saved again no longer passes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::html;
use crate::files::{Replacing, Staging};

const HEADERS: &str = include_str!("../../data/result_headers.txt");
/// No page, roster or `run.json` is this long.
const LONGEST_TEXT: u64 = 64 << 20;

/// What a run that writes results may replace.
pub fn replacing_results(force: bool, inputs: Vec<PathBuf>) -> Replacing {
    Replacing { is_earlier_output: is_result, force, inputs }
}

/// Results of an earlier `season` or `compare` that this run leaves in its folder.
pub fn stale_results(folder: &Staging) -> Vec<String> {
    let stale = |subfolder: &str| {
        let names = file_names(&folder.target().join(subfolder)).into_iter();
        let names = names.map(|name| format!("{subfolder}{name}"));
        let of_another_command = |name: &str| {
            [
                "shard-",
                "accuracy_",
                "_expectancy",
                "value.csv",
                "read_and_played.csv",
                "game_",
                "series_",
            ]
            .iter()
            .any(|part| name.contains(part))
        };
        names
            .filter(|name| !folder.has(name) && !of_another_command(name))
            .filter(|name| is_result(&folder.target().join(name)))
            .collect::<Vec<_>>()
    };
    [stale(""), stale("retrosheet/"), stale("postseason_retrosheet/")].concat()
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

pub fn is_page(path: &Path) -> bool {
    html::is_unedited(&text(path))
}

pub fn is_result(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or("");
    match name.rsplit_once('.').unwrap_or((name, "")) {
        _ if !path.is_file() => false,
        (_, "csv") => is_table(path, name).unwrap_or(false),
        ("run", "json") => is_run_record(&text(path)),
        // A damaged shard counts, since the cure for one is to run it again.
        (stem, "json") if stem.starts_with("shard-") => {
            text(path).starts_with(r#"{"format_version":"#)
        }
        ("report", "html") => is_page(path),
        ("report", "xlsx") => is_workbook(path).unwrap_or(false),
        (_, "EVA" | "EVN" | "EVF") => is_event_file(&text(path)),
        (_, "ROS") => is_roster(path),
        (stem, "") => stem.strip_prefix("TEAM").is_some_and(|year| is_team_list(path, year)),
        _ => false,
    }
}

/// Empty if it cannot be read as UTF-8.
fn text(path: &Path) -> String {
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(LONGEST_TEXT).read_to_string(&mut text));
    read.map_or(String::new(), |_| text)
}

/// It has the byte-order mark, one of our headers, our line ends and a full row on every line.
fn is_table(path: &Path, name: &str) -> Option<bool> {
    let known = HEADERS.lines().filter_map(|line| line.split_once(": "));
    let mut known = known.filter(|(file, _)| Path::new(file).ends_with(name)).peekable();
    known.peek()?;
    let (mut file, mut line) = (BufReader::new(File::open(path).ok()?), String::new());
    file.by_ref().take(LONGEST_TEXT).read_line(&mut line).ok()?;
    let header = line.strip_prefix('\u{feff}')?.strip_suffix('\n')?;
    known.find(|(_, known)| *known == header)?;
    // With its scores blanked, `games.csv` has become the user's schedule.
    let score = header.split(',').position(|column| column == "home_R");
    let (mut rows, mut row) =
        (csv::Reader::from_reader(line.as_bytes().chain(file)), csv::ByteRecord::new());
    while rows.read_byte_record(&mut row).ok()? {
        if score.is_some_and(|column| row[column].is_empty()) {
            return Some(false);
        }
    }
    Some(true)
}

fn is_run_record(text: &str) -> bool {
    const KEYS: [&str; 9] = [
        "version",
        "seed",
        "seasons",
        "partial",
        "rules",
        "league",
        "fingerprint",
        "plate_appearances",
        "credit",
    ];
    let run: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
    // Release 0.1.0 wrote no `kind`.
    run.as_object().is_some_and(|run| run.keys().filter(|key| *key != "kind").eq(KEYS))
}

/// Ours have a `run` sheet and a fixed date. A spreadsheet that saves one gives it today's.
fn is_workbook(path: &Path) -> Option<bool> {
    let mut archive = zip::ZipArchive::new(File::open(path).ok()?).ok()?;
    let mut part =
        |name| std::io::read_to_string(archive.by_name(name).ok()?.take(LONGEST_TEXT)).ok();
    Some(
        part("docProps/core.xml")?.contains(">2000-01-01T00:00:00Z</dcterms:modified>")
            && part("xl/workbook.xml")?.contains(r#"<sheet name="run""#),
    )
}

fn is_event_file(text: &str) -> bool {
    let games = text.lines().filter(|line| line.starts_with("id,")).count();
    games > 0 && games == text.matches("\ninfo,inputter,simulated by boxscore ").count()
}

/// The format has no room for a mark, so a roster is known by the files beside it: its team's
/// simulated games, or the list of ids.
fn is_roster(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("");
    let Some((team, year)) = stem.split_at_checked(3) else { return false };
    let (roster, ids) = (text(path), path.with_file_name("ids.csv"));
    let ids = if is_result(&ids) { text(&ids) } else { String::new() };
    let has_games = ["EVA", "EVN", "EVF"]
        .iter()
        .any(|kind| is_result(&path.with_file_name(format!("{year}{team}.{kind}"))));
    every_line(&roster, |cells| {
        cells.len() == 7 && (has_games || ids.contains(&format!(",{team},{}\n", cells[0])))
    })
}

fn is_team_list(path: &Path, year: &str) -> bool {
    every_line(&text(path), |cells| {
        cells.len() == 4 && is_result(&path.with_file_name(format!("{}{year}.ROS", cells[0])))
    })
}

fn every_line(text: &str, test: impl Fn(&[&str]) -> bool) -> bool {
    text.ends_with("\r\n") && text.lines().all(|line| test(&Vec::from_iter(line.split(','))))
}
