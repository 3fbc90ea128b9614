//! Runs that are stopped, killed or unable to finish.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::scratch::Scratch;

const ENDLESS: &str = "season valley --seasons 1000000000 --seed 1 --games --out";

/// Killed if a test fails, so that it does not fill the disk.
struct Run(Child);

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

impl Run {
    /// Waits until the folder has a hidden one that holds this file. An empty name is the folder itself.
    fn start(scratch: &Scratch, mut command: Command, folder: &str, file: &str) -> Run {
        // If the tests themselves run under `nohup`, a handler keeps the program from inheriting that.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::new(AtomicBool::new(false)))
            .unwrap();
        let mut run = Run(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        while !hidden(scratch, folder).iter().any(|path| path.join(file).exists()) {
            assert_eq!(run.0.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        run
    }

    fn endless(scratch: &Scratch, folder: &str) -> Run {
        Run::start(scratch, scratch.command(&format!("{ENDLESS} {folder}")), folder, "games.csv")
    }

    fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap();
    }

    fn stop(mut self, signal: &str) -> Option<i32> {
        self.signal(signal);
        // Far beyond any stop here: it only turns a hang into a failure.
        let ended = (0..12_000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            self.0.try_wait().unwrap()
        });
        ended.expect("the run did not stop").code()
    }
}

fn hidden(scratch: &Scratch, folder: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(scratch.path(folder)).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect()
}

#[test]
fn a_signal_writes_the_seasons_finished_so_far() {
    for signal in ["INT", "TERM", "HUP"] {
        let scratch = Scratch::new();
        let run = Run::endless(&scratch, "out");
        // As `timeout` does, which is still one request.
        run.signal(signal);
        assert_eq!(run.stop(signal), Some(130), "{signal}");
        let run: serde_json::Value = serde_json::from_str(&scratch.read("out/run.json")).unwrap();
        assert_eq!(run["partial"], true);
        scratch.ok(&format!(
            "season valley --seasons {} --seed 1 --games --out whole",
            run["seasons"]
        ));
        let (out, whole) = (scratch.files("out"), scratch.files("whole"));
        assert!(
            out.keys().eq(whole.keys())
                && ["games.csv", "batting.csv"].iter().all(|name| out[*name] == whole[*name])
        );
    }
}

#[test]
fn a_stopped_run_is_marked_and_leaves_finished_results_alone() {
    for (command, flag) in [
        ("season valley", "--seasons"),
        ("game Otters Rapids --league valley", "--games"),
        ("series Otters Rapids --league valley", "--times"),
    ] {
        let scratch = Scratch::new();
        scratch.ok(&format!("{command} {flag} 10 --out out"));
        let finished = scratch.files("out");
        let run = Run::start(
            &scratch,
            scratch.command(&format!("{command} {flag} 1000000000 --threads 1 --out out")),
            "out",
            "",
        );
        // Long enough for it to have finished something.
        std::thread::sleep(Duration::from_secs(2));
        assert_eq!(run.stop("INT"), Some(130));
        let mut after = scratch.files("out");
        assert!(after.remove("partial").is_some() && after == finished, "{command}");
        assert!(scratch.read("out/partial/run.json").contains("\"partial\": true"), "{command}");
    }
}

#[test]
fn a_job_that_cannot_stop_gently_leaves_nothing() {
    let scratch = Scratch::new();
    let command = scratch.command("expectancy valley --simulate 100000000 --out new/out");
    assert_eq!(Run::start(&scratch, command, "new/out", "").stop("TERM"), Some(130));
    assert!(!scratch.path("new").exists());
}

#[test]
fn under_nohup_a_hangup_does_not_stop_the_run() {
    let (scratch, mut command) = (Scratch::new(), Command::new("nohup"));
    command
        .arg(env!("CARGO_BIN_EXE_boxscore"))
        .args(format!("{ENDLESS} out").split(' '))
        .current_dir(scratch.path(""));
    let mut run = Run::start(&scratch, command, "out", "games.csv");
    run.signal("HUP");
    let games = hidden(&scratch, "out")[0].join("games.csv");
    let size = || fs::metadata(&games).unwrap().len();
    // A hundred more seasons, where a run that was stopping would play one for each thread.
    let enough = size() + 500_000;
    while size() < enough {
        assert_eq!(run.0.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(run.stop("TERM"), Some(130));
}

#[test]
fn what_a_kill_left_is_cleared_and_a_run_in_progress_is_not() {
    let scratch = Scratch::new();
    assert_eq!(Run::endless(&scratch, "killed").stop("KILL"), None);
    // Release 0.1.0 left folders like this one.
    scratch.write("killed/.boxscore-Ab12cd/games.csv", "");
    assert_eq!(hidden(&scratch, "killed").len(), 2);
    scratch.ok("init killed --league valley");
    assert!(hidden(&scratch, "killed").is_empty());

    scratch.write("busy/.boxscore-my-notes/keep.txt", "");
    let run = Run::endless(&scratch, "busy");
    scratch.ok("season valley --out busy");
    assert_eq!(run.stop("INT"), Some(130));
    assert!(scratch.read("busy/partial/games.csv").starts_with("\u{feff}season,"));
    assert_eq!(hidden(&scratch, "busy"), [scratch.path("busy/.boxscore-my-notes")]);
}

#[test]
fn if_one_file_cannot_be_moved_in_none_is() {
    let scratch = Scratch::new();
    let run = Run::endless(&scratch, "out");
    scratch.write("out/standings.csv/in-the-way", "");
    scratch.write("out/partial/standings.csv/in-the-way", "");
    assert_eq!(run.stop("INT"), Some(130));
    assert_eq!([scratch.files("out").len(), scratch.files("out/partial").len()], [2, 1]);
}
