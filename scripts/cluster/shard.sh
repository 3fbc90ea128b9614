#!/usr/bin/env bash
# Plays one shard. parallel.sh and slurm.sh call this.
# Usage: shard.sh I N OUT COMMAND [ARGUMENT]...
set -euo pipefail
number=$1 of=$2 out=$3
shift 3
# With exec, a signal reaches the program itself. Only a missing shard is played, and --force replaces a damaged one.
exec "${BOXSCORE:-boxscore}" "$@" --shard "$number/$of" --out "$out/shards" --threads "${SLURM_CPUS_PER_TASK:-1}" --quiet --force
