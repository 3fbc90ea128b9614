//! The cluster scripts, with stand-ins for GNU parallel and Slurm. `scripts/cluster/check.sh` uses the real ones.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};

use crate::scratch::Scratch;

/// Each shard that is played is listed in `played`. The one named in `broken` fails.
const PROGRAM: &str = r#"
if [[ $* =~ --shard\ ([0-9]+)/ ]]; then
    [ "${BASH_REMATCH[1]}" = "$(cat broken 2>/dev/null)" ] && exit 1
    printf '%s ' "${BASH_REMATCH[1]}" >>played
fi
exec "$REAL" "$@"
"#;
const PARALLEL: &str = r#"shift; while read -r number; do "$1" "$number" "${@:3}" || failed=1; done; exit "${failed:-0}""#;
const SCONTROL: &str = "echo 'MaxArraySize            = 3'";
const SBATCH: &str = r#"
job=$(cat)
[[ $* =~ --array\ ([0-9,]+) ]]
for task in ${BASH_REMATCH[1]//,/ }; do [ "$task" -lt 3 ] || exit 1; done
for task in ${BASH_REMATCH[1]//,/ }; do SLURM_ARRAY_TASK_ID=$task bash -c "$job"; done
"#;

/// Gives the shards that it played too.
fn run(scratch: &Scratch, script: &str, words: &str) -> (Output, String) {
    for (name, text) in
        [("program", PROGRAM), ("parallel", PARALLEL), ("scontrol", SCONTROL), ("sbatch", SBATCH)]
    {
        scratch.write(&format!("bin/{name}"), format!("#!/usr/bin/env bash\n{text}\n"));
        std::fs::set_permissions(
            scratch.path(&format!("bin/{name}")),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
    }
    scratch.write("played", "");
    let output = Command::new(format!("{}/scripts/cluster/{script}", env!("CARGO_MANIFEST_DIR")))
        .args(words.split(' '))
        .current_dir(scratch.path(""))
        .env(
            "PATH",
            format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap()),
        )
        .env("BOXSCORE", scratch.path("bin/program"))
        .env("REAL", env!("CARGO_BIN_EXE_boxscore"))
        .output()
        .unwrap();
    (output, scratch.read("played"))
}

#[test]
fn a_shard_is_reused_only_by_its_own_run() {
    for script in ["parallel.sh", "slurm.sh"] {
        let scratch = Scratch::new();
        let equals_one_run = |of: u8, words: &str, expected: &str| {
            let (output, played) = run(&scratch, script, &format!("{of} out {words}"));
            let whole = scratch.ok(&format!("{words} --out whole"));
            assert!(
                String::from_utf8_lossy(&output.stdout) == whole,
                "{script} {words}: {output:?}"
            );
            assert_eq!(played, expected, "{script} {words}");
            assert!(
                scratch
                    .files("whole")
                    .iter()
                    .all(|(name, bytes)| scratch.files("out")[name] == *bytes)
            );
        };
        equals_one_run(2, "season valley --seasons 5 --seed 1", "1 2 ");
        equals_one_run(2, "season valley --seasons 5 --seed 2", "1 2 ");
        equals_one_run(2, "season valley --seasons 5 --seed 2 --html --xlsx", "");
        scratch.edit("valley/teams.csv", ",100,", ",120,");
        equals_one_run(2, "season valley --seasons 5 --seed 2", "1 2 ");

        // Five shards need three job arrays here.
        let compare =
            "compare --league valley --team Otters --variant steal=never --seasons 5 --seed 2";
        scratch.write("broken", "4");
        let (output, played) = run(&scratch, script, &format!("5 out {compare}"));
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty() && played == "1 2 3 5 ",
            "{output:?}"
        );
        scratch.write("broken", "");
        equals_one_run(5, compare, "4 ");
    }
}

#[test]
fn an_earlier_runs_shards_never_stand_in_for_failed_ones() {
    for script in ["parallel.sh", "slurm.sh"] {
        let scratch = Scratch::new();
        assert!(run(&scratch, script, "1 out season valley --seed 1").0.status.success());
        scratch.write("broken", "1");
        let (output, _) = run(&scratch, script, "1 out season valley --seed 2");
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{output:?}");
    }
}
