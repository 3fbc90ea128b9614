#!/usr/bin/env bash
# Imports the bundled leagues again. Usage: scripts/regenerate_rosters.sh LAHMAN_DIR GAME_LOG_DIR
set -euo pipefail
lahman=$(realpath "${1:?name the folder that holds the Lahman CSV files}")
logs=$(realpath "${2:?name the folder that holds the game logs, such as GL1927.TXT}")
cd "$(dirname "$0")/.."
cargo build --release
for year in 1927 1975 2025; do
    target/release/boxscore import lahman "$lahman" --year "$year" --game-log "$logs/GL$year.TXT" \
        --out "rosters/$year" --force
done
target/release/boxscore import lahman "$lahman" --year 2026 --project --out rosters/2026 --force
