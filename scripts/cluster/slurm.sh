#!/usr/bin/env bash
# Plays N shards as a Slurm job array, then merges them. Run it again to redo only those that failed.
# Usage: slurm.sh N OUT season --seasons 100000 --seed 1
# OUT and these scripts must be on a file system that the nodes share. SBATCH_* variables apply.
set -euo pipefail
of=${1:?the number of shards} out=${2:?the folder for the results}
shift 2
mkdir -p "$out/logs"
missing=$(for i in $(seq "$of"); do [ -f "$out/shards/shard-$i-of-$of.json" ] || echo "$i"; done | paste -sd,)
if [ -n "$missing" ]; then
    shard=$(printf %q "$(realpath "$(dirname "$0")")/shard.sh")
    # If a task fails, the merge below names its shard.
    sbatch --wait --job-name boxscore --array "$missing" --output "$out/logs/%a.log" \
        <<<"#!/usr/bin/env bash"$'\n'"$shard \$SLURM_ARRAY_TASK_ID $(printf '%q ' "$of" "$out" "$@")" || true
fi
"${BOXSCORE:-boxscore}" merge "$out/shards" --out "$out"
