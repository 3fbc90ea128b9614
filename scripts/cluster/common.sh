# shellcheck shell=bash
# What parallel.sh and slurm.sh share. It reads their arguments: N OUT COMMAND [ARGUMENT]...
of=${1:?the number of shards} out=${2:?the folder for the results}
shift 2
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
program=${BOXSCORE:-boxscore}

# Flags about the report go to the merge, and the rest to each shard.
for_shards=() for_merge=(merge "$out/shards" --of "$of" --out "$out")
for word in "$@"; do
    case $word in
        --html | --xlsx | --json | --force | --quiet | -q) for_merge+=("$word") ;;
        *) for_shards+=("$word") ;;
    esac
done

# The numbers of the shards that are not there, are damaged, or are from another run.
missing_shards() {
    "$program" "${for_shards[@]}" --missing-shards "$of" --out "$out/shards"
}

# Without the check, an earlier run's shards could be merged in place of ones that failed.
merge_shards() {
    local missing
    missing=$(missing_shards 2>/dev/null)
    if [ -n "$missing" ]; then
        echo "error: these shards of $of are missing: ${missing//$'\n'/ }" >&2
        echo "Run the same command again to redo only those." >&2
        exit 1
    fi
    "$program" "${for_merge[@]}"
}
