//! Runs every `boxscore` command in the README and the docs, and keeps the output that they show current.
//!
//! An `sh` block's commands must succeed. In a `console` block, what follows each `$` line must be
//! how its output begins, or after a line of `...`, how it goes on from the heading that is shown.
//! `UPDATE_DOCS=1 cargo test` writes the present output in.

use std::fs;
use std::path::Path;

use crate::reading::imports::old_lahman;
use crate::scratch::Scratch;

/// Long runs are cut short or given a small league, where the page shows no output that depends on their length.
fn shortened(words: &str) -> String {
    let mut words: Vec<_> = words.split(' ').collect();
    for place in 1..words.len() {
        match words[place - 1] {
            "--seasons" => words[place] = "4",
            "value" | "optimize" if place == 1 => words[place] = "Otters --league valley",
            "--precision" if words[0] == "value" => {}
            "--precision" => (words[place - 1], words[place]) = ("--seasons", "4"),
            "--year" => words[place] = if words.contains(&"--project") { "1906" } else { "1905" },
            _ => {}
        }
    }
    words.join(" ")
}

fn follow(page: &str) {
    let (path, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(page), Scratch::new());
    old_lahman(&scratch, 10);
    let text = fs::read_to_string(&path).unwrap();
    let mut parts: Vec<String> = text.split("```").map(str::to_owned).collect();
    for block in parts.iter_mut().skip(1).step_by(2) {
        if let Some(lines) = block.strip_prefix("sh\n") {
            let commands = lines.lines().filter_map(|line| {
                line.strip_prefix("boxscore ").or(line.strip_prefix("cargo run --release -- "))
            });
            for words in commands.map(|words| words.split(" #").next().unwrap()) {
                let shown = scratch.ok(&shortened(words));
                assert!(
                    words.contains("--json")
                        || words.starts_with("completions")
                        || shown.lines().all(|line| line.chars().count() <= 80),
                    "{words} is too wide"
                );
            }
        } else if let Some(session) = block.strip_prefix("console\n$ boxscore ") {
            let (words, shown) = session.split_once('\n').unwrap();
            let (cut, shown) = shown.split_at(if shown.starts_with("...\n") { 4 } else { 0 });
            let heading = shown.split("  ").next().filter(|_| !cut.is_empty()).unwrap_or("");
            let lines = if shown.is_empty() { usize::MAX } else { shown.lines().count() };
            let output: String = scratch
                .ok(words)
                .lines()
                .skip_while(|line| !line.starts_with(heading))
                .take(lines)
                .map(|line| format!("{line}\n"))
                .collect();
            assert!(
                std::env::var_os("UPDATE_DOCS").is_some() || output == shown,
                "{page} is out of date. `{words}` prints:\n{output}"
            );
            *block = format!("console\n$ boxscore {words}\n{cut}{output}");
        }
    }
    if parts.join("```") != text {
        fs::write(path, parts.join("```")).unwrap();
    }
}

#[test]
fn the_page_of_advice_is_current() {
    follow("docs/advice.md");
}

#[test]
fn every_other_page_works_as_written() {
    let docs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    docs.filter(|name| name.ends_with(".md") && name != "advice.md")
        .for_each(|name| follow(&format!("docs/{name}")));
    follow("README.md");
}
