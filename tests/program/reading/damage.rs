//! Damaged files, fed to every reader: a fault or a result, and never a panic or a hang.

use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::reading::imports::{STATS, old_lahman};
use crate::scratch::Scratch;

const JUNK: [&[u8]; 18] = [
    b"",
    b"\"",
    b",",
    b";",
    b"\n",
    b"\0",
    b"\xff\xfe",
    b"-1",
    b"0",
    b"1",
    b"9",
    b"1e308",
    b"NaN",
    b"99999999999999999999",
    "é".as_bytes(),
    b"[",
    b"=",
    b"\t",
];

/// Where, how many bytes to take out, and what to put in.
fn wounds() -> impl Strategy<Value = Vec<(Index, usize, &'static [u8])>> {
    prop::collection::vec(
        (
            any::<Index>(),
            prop_oneof![8 => 0..3_usize, 2 => 0..60_usize, 1 => Just(100_000)],
            prop::sample::select(&JUNK[..]),
        ),
        1..3,
    )
}

fn survives(scratch: &Scratch, files: &[String], words: &str, cases: u32) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(
        &(prop::sample::select(files.to_vec()), wounds()),
        |(name, wounds)| {
            let whole = std::fs::read(scratch.path(&name)).unwrap();
            let mut bytes = whole.clone();
            for (at, length, junk) in wounds {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..(at + length).min(bytes.len()), junk.iter().copied());
            }
            scratch.write(&name, bytes);
            let mut command = scratch.command(words);
            command.stdin(Stdio::null());
            let (sender, finished) = mpsc::channel();
            std::thread::spawn(move || sender.send(command.output().unwrap()));
            // Far beyond any run here: it only turns a hang into a failure.
            let output = finished.recv_timeout(Duration::from_secs(300)).unwrap();
            scratch.write(&name, whole);
            let message = String::from_utf8_lossy(&output.stderr);
            prop_assert!(
                output.status.success()
                    || (output.status.code() == Some(1) && message.contains("error: ")),
                "{message}"
            );
            Ok(())
        },
    );
    outcome.unwrap();
}

fn within(scratch: &Scratch, folder: &str) -> Vec<String> {
    scratch
        .files(folder)
        .into_keys()
        .filter(|name| name.contains('.'))
        .map(|name| format!("{folder}/{name}"))
        .collect()
}

#[test]
fn leagues_rules_strategies_and_schedules() {
    let scratch = Scratch::as_stored();
    scratch.write("games.csv", "date,away,home,away_R,home_R\n4/13/2025,Otters,Rapids,3,2\n4/14/2025,Millers,Otters,,\n4/15/2025,Rapids,Quarrymen,,\n");
    survives(
        &scratch,
        &within(&scratch, "valley"),
        "season valley --manager Otters=valley/strategy.toml --seed 1 --out out --retrosheet --html",
        200,
    );
    survives(
        &scratch,
        &within(&scratch, "valley/rules"),
        "season valley --rules valley/rules --seed 1",
        200,
    );
    survives(
        &scratch,
        &["games.csv".to_owned()],
        "season valley --schedule games.csv --seed 1",
        80,
    );
    survives(
        &scratch,
        &["valley/real_totals.csv".to_owned()],
        "accuracy valley --seasons 1 --seed 1",
        30,
    );
}

#[test]
fn imports() {
    let scratch = Scratch::new();
    old_lahman(&scratch, 10);
    survives(
        &scratch,
        &within(&scratch, "examples/valley"),
        &format!("{STATS} --games 2 --out mine --force"),
        40,
    );
    survives(
        &scratch,
        &within(&scratch, "lahman"),
        "import lahman lahman --year 1905 --out mine --force",
        40,
    );
}
