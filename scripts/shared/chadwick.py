"""Runs Chadwick's scoring programs (`pip install chadwickpy`) as separate processes."""

import csv
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


class ChadwickError(Exception):
    """A Chadwick program is missing, failed or complained about its input."""


def locate(program: str) -> str:
    beside_python = str(Path(sys.executable).parent)
    found = shutil.which(program) or shutil.which(program, path=beside_python)
    if found is None:
        raise ChadwickError(f"{program} is not on PATH; try `pip install chadwickpy`")
    return str(Path(found).absolute())


def event_files(folder: Path, year: int) -> list[Path]:
    files = sorted(folder.glob(f"{year}*.EV[AN]"))
    if not files:
        raise ChadwickError(f"{folder} holds no {year}*.EVA or {year}*.EVN file")
    return files


def run(program: str, folder: Path, year: int, *options: str) -> str:
    """Returns the program's output for a season. Anything on stderr is an error."""
    names = [path.name for path in event_files(folder, year)]
    done = subprocess.run(
        [locate(program), "-Q", "-y", str(year), *options, *names],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    complaints = done.stderr.strip().splitlines()
    if done.returncode != 0 or complaints:
        heading = f"{program}: exit status {done.returncode}, {len(complaints)} lines on stderr"
        raise ChadwickError("\n  ".join([heading, *complaints[:20]]))
    return done.stdout


def table(program: str, folder: Path, year: int, *options: str) -> Iterator[dict[str, str]]:
    """Returns the program's rows, keyed by Chadwick's field names."""
    return csv.DictReader(run(program, folder, year, "-n", *options).splitlines())
