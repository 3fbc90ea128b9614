#!/usr/bin/env bash
# Imports the bundled leagues again. Usage: scripts/regenerate_rosters.sh LAHMAN_DIR GAME_LOG_DIR EVENT_DIR
set -euo pipefail
lahman=$(realpath "${1:?name the folder that holds the Lahman CSV files}")
logs=$(realpath "${2:?name the folder that holds the game logs, such as GL1927.TXT}")
events=$(realpath "${3:?name the folder that holds the event files of 1975, 2024 and 2025}")
cd "$(dirname "$0")/.."
cargo build --release
import() { target/release/boxscore import lahman "$lahman" --year "$1" --out "rosters/$1" --force "${@:2}"; }
import 1927 --game-log "$logs/GL1927.TXT"
for year in 1975 2025; do
    scripts/batted_balls.py "$events" "$year" >target/batted_balls.csv
    import "$year" --game-log "$logs/GL$year.TXT" --batted-balls target/batted_balls.csv
done
scripts/batted_balls.py "$events" 2024 2025 >target/batted_balls.csv
import 2026 --project --batted-balls target/batted_balls.csv
