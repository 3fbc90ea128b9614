#!/usr/bin/env bash
# Plays N shards with GNU parallel, then merges them. Run it again to redo only those that failed.
# Usage: parallel.sh N OUT season --seasons 100000 --seed 1
set -euo pipefail
of=${1:?the number of shards} out=${2:?the folder for the results}
shift 2
seq "$of" | parallel --quote "$(dirname "$0")/shard.sh" {} "$of" "$out" "$@"
"${BOXSCORE:-boxscore}" merge "$out/shards" --out "$out"
