"""The library's faults and warnings, as Python's."""

import json
import warnings
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong. `kind` is a word such as Invalid, UnknownName or Usage."""

    kind: str
    message: str
    file: str | None
    line: int | None
    hint: str | None


class BoxscoreError(ValueError):
    """Bad input. `faults` has all that were found, and `file`, `line` and `hint` the first's."""

    def __init__(self, details: str) -> None:
        super().__init__(details)
        error = json.loads(details)
        self._text: str = error["text"].removeprefix("error: ")
        self.faults = [Fault(**fault) for fault in error["faults"]]
        first = self.faults[0]
        self.file, self.line, self.hint = first.file, first.line, first.hint

    def __str__(self) -> str:
        return self._text


class BoxscoreWarning(UserWarning):
    """Input that is legal, but probably not meant."""


def warn(messages: Iterable[str], calls_deep: int) -> None:
    """Points each at the user's own line, which is so many calls above the caller's."""
    for message in messages:
        warnings.warn(message, BoxscoreWarning, stacklevel=calls_deep + 2)
