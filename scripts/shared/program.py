"""Runs the `boxscore` program for the other scripts."""

import argparse
import csv
import json
import subprocess
from pathlib import Path
from typing import Any

RELEASE_BUILD = Path(__file__).parents[2] / "target" / "release" / "boxscore"


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--boxscore", type=Path, default=RELEASE_BUILD, help="the program")
    return parser


def run(boxscore: Path, *words: object) -> dict[str, Any]:
    """Returns what a command prints with `--json`. Its faults go to stderr."""
    command = [str(boxscore), *map(str, words), "--json", "--quiet"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
    result: dict[str, Any] = json.loads(done.stdout)
    return result


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
