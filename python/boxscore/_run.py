"""Turns a function's arguments into a command's words, and runs it."""

import json
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import date
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from . import _native
from ._faults import BoxscoreError, warn
from ._league import League
from ._result import Result, read_csv

# The files that `season` writes as it plays, by their flags.
EXPORTS = {"games": "*games.csv", "box_scores": "*box_*.csv", "per_season": "season_*.csv"}


def run(command: str, arguments: Sequence[object], flags: Mapping[str, object]) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        words, exports = Words(Path(scratch)), [key for key in EXPORTS if flags.get(key) is True]
        if exports and flags.get("out") is None:
            flags = {**flags, "out": Path(scratch, "out")}
        options = [word for key, value in flags.items() for word in words.of_a_flag(key, value)]
        values = [words.of_a_value("", value) for value in arguments if value is not None]
        outcome, error = play(
            [*command.split(), *options, "--", *values], words.leagues, bool(flags.get("quiet"))
        )
        outcome = words.with_names(outcome)
        warn(json.loads(outcome)["warnings"], calls_deep=2)
        if error is not None:
            raise BoxscoreError(words.with_names(str(error)))
        result = Result(json.loads(outcome))
        for key in exports:
            for file in sorted(Path(str(flags["out"])).glob(EXPORTS[key])):
                result.tables[file.stem] = read_csv(file)
        return result


def help_of(command: str) -> str:
    text: str = json.loads(_native.Run().play([*command.split(), "--help"], [])[0])["text"]
    return text[text.index("Usage:") :]


def play(
    words: list[str], leagues: list[_native.League], quiet: bool
) -> tuple[str, ValueError | None]:
    """On another thread, so that this one can show the progress and hear Ctrl-C."""
    native = _native.Run()
    with ThreadPoolExecutor(1) as pool, tqdm(delay=1, leave=False, disable=quiet, unit="") as bar:
        try:
            playing = pool.submit(native.play, words, leagues)
            while wait([playing], timeout=0.1).not_done:
                done, bar.total = native.steps()
                bar.update(done - bar.n)
        except BaseException:
            native.cancel()
            raise
        return playing.result()


class Words:
    """Keeps the leagues that are open, and the files that DataFrames are written to."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.leagues: list[_native.League] = []
        self.files: dict[Path, str] = {}

    def of_a_flag(self, key: str, value: object) -> list[str]:
        flag = "--" + key.rstrip("_").replace("_", "-")
        if value is None or isinstance(value, bool):
            return [flag] if value else []
        if isinstance(value, Mapping):
            value = [
                f"{name}={own if isinstance(own, str) else self.joined(own)}"
                for name, own in value.items()
            ]
        if isinstance(value, str | pd.DataFrame) or not isinstance(value, Iterable):
            return [f"{flag}={self.of_a_value(key, value)}"]
        return [f"{flag}={self.of_a_value(key, each)}" for each in value]

    def joined(self, value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, Iterable) else str(value)

    def of_a_value(self, key: str, value: object) -> str:
        if isinstance(value, League):
            self.leagues.append(value._native)
            return value._given
        if isinstance(value, date):
            return f"{value:%Y-%m-%d}"
        if isinstance(value, pd.DataFrame):
            file = self.scratch / f"{key}.csv"
            # A column with a blank is of floats, and its whole numbers must stay whole.
            value.convert_dtypes().to_csv(file, index=any(value.index.names))
            self.files[file] = f"<{key}>"
            return str(file)
        return str(value)

    def with_names(self, encoded: str) -> str:
        """Calls each DataFrame by its keyword, in some JSON."""
        for file, name in self.files.items():
            encoded = encoded.replace(json.dumps(str(file), ensure_ascii=False)[1:-1], name)
        return encoded
