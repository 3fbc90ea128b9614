"""What a command gives."""

import html
import io
from pathlib import Path
from typing import Any

import pandas as pd


class Result:
    """Each table is an attribute that is named as its CSV file is, such as `standings`.

    `tables` has them all, `about` what is in no table, such as the seed, and `notes` what was
    assumed. Printing it gives what the command prints.
    """

    def __init__(self, outcome: dict[str, Any]) -> None:
        self.text: str = outcome["text"]
        self.about: dict[str, Any] = outcome["about"] or {}
        self.notes: list[str] = outcome["notes"]
        self.tables = {table["file"]: _frame(table) for table in outcome["tables"]}
        # `game_batting` is `batting` too, as in the command's JSON.
        self._files: dict[str, str] = {table["name"]: table["file"] for table in outcome["tables"]}

    def __getattr__(self, name: str) -> pd.DataFrame:
        tables: dict[str, pd.DataFrame] = vars(self).get("tables", {})
        file = vars(self).get("_files", {}).get(name, name)
        if file not in tables:
            raise AttributeError(f"no table `{name}`: this result has {', '.join(tables)}")
        return tables[file]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables]

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        shown = [
            f"<details{' open' if place == 0 else ''}><summary>{html.escape(name)}</summary>"
            f"{table.to_html(max_rows=60, index=False, na_rep='')}</details>"
            for place, (name, table) in enumerate(self.tables.items())
            if not table.empty
        ]
        return "".join(shown) or f"<pre>{html.escape(self.text)}</pre>"


def _frame(table: dict[str, Any]) -> pd.DataFrame:
    frame = pd.DataFrame(table["rows"], columns=table["columns"])
    for column in table["numbers"]:
        if frame[column].isna().all():
            frame[column] = frame[column].astype(float)
    return frame


def read_csv(file: Path | io.StringIO) -> pd.DataFrame:
    """Reads one of the library's own files, in which an id is text and only a blank is missing."""
    text = dict.fromkeys(["player_id", "name", "team", "away", "home"], str)
    return pd.read_csv(file, dtype=text, keep_default_na=False, na_values=[""])
