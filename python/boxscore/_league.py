"""A league that is read once."""

import io
import os

import pandas as pd

from . import _native
from ._faults import BoxscoreError, warn
from ._result import read_csv


class League:
    """A league folder, or a bundled year: 1927, 1975, 2025 or the forecast 2026.

    Give it as any `league`. Later changes to its files do not reach it.
    """

    def __init__(self, league: str | int | os.PathLike[str]) -> None:
        self._given = str(league)
        try:
            self._native = _native.League(self._given)
        except ValueError as error:
            raise BoxscoreError(str(error)) from None
        self.name = self._native.name()
        warn(self._native.warnings(), calls_deep=1)

    def roster(self, team: str) -> pd.DataFrame:
        """A club's players, with the columns that a strategy's `edit` can change."""
        try:
            return read_csv(io.StringIO(self._native.roster(team)))
        except ValueError as error:
            raise BoxscoreError(str(error)) from None

    def __repr__(self) -> str:
        return f"League({self._given!r})"
