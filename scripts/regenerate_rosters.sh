#!/usr/bin/env bash
# Imports the bundled leagues again. Usage: scripts/regenerate_rosters.sh LAHMAN_DIR
set -euo pipefail
lahman=$(realpath "${1:?name the folder that holds the Lahman CSV files}")
cd "$(dirname "$0")/.."
cargo build --release
for year in 1927 1975 2025; do
    target/release/boxscore import lahman "$lahman" --year "$year" --out "rosters/$year" --force
done
