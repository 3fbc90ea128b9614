#!/usr/bin/env bash
# Plays one shard, unless its file is already there. The other two scripts call this.
# Usage: shard.sh I N OUT COMMAND [ARGUMENT]...
set -euo pipefail
number=$1 of=$2 out=$3
shift 3
[ -f "$out/shards/shard-$number-of-$of.json" ] ||
    "${BOXSCORE:-boxscore}" "$@" --shard "$number/$of" --out "$out/shards" --threads "${SLURM_CPUS_PER_TASK:-1}" --quiet
