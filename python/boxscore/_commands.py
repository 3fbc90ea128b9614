"""A function for each command."""

import os
from collections.abc import Sequence
from typing import Unpack

from . import _flags as keys
from ._result import Result
from ._run import help_of, run


def season(league: keys.AnyLeague | None = None, **flags: Unpack[keys.Season]) -> Result:
    """Plays whole seasons: `standings`, `batting`, `pitching`, `fielding`, `rounds` and so on."""
    return run("season", [league], flags)


def game(away: str, home: str, **flags: Unpack[keys.Game]) -> Result:
    """Plays one game for its box score, or `games` of them for the odds."""
    return run("game", [away, home], flags)


def series(higher: str, lower: str, **flags: Unpack[keys.Series]) -> Result:
    """Gives the odds of a series. The first team has the home field."""
    return run("series", [higher, lower], flags)


def slate(date: keys.Date, **flags: Unpack[keys.Slate]) -> Result:
    """Prices the games of one day: `games`, `totals`, `run_lines`, `players` and `fantasy`."""
    return run("slate", [date], flags)


def compare(
    team: str, variants: Sequence[str] | keys.Path | None = None, **flags: Unpack[keys.Compare]
) -> Result:
    """Measures what each variant is worth: `compare`, `tactics`, `verdicts` and `other_clubs`.

    `variants` is a list of strategies, one strategy, or a `pathlib.Path` with one on each line.
    """
    key = "variants" if isinstance(variants, os.PathLike) else "variant"
    return run("compare", [], {"team": team, key: variants, **flags})


def value(team: str, **flags: Unpack[keys.Value]) -> Result:
    """Gives each of a team's players his wins above replacement, in `value`."""
    return run("value", [team], flags)


def optimize(team: str, **flags: Unpack[keys.Optimize]) -> Result:
    """Searches for a team's best strategy."""
    return run("optimize", [team], flags)


def situation(away: str, home: str, **flags: Unpack[keys.Situation]) -> Result:
    """Ranks every call in one situation by exact win probability."""
    return run("situation", [away, home], flags)


def lineup(team: str, **flags: Unpack[keys.Lineup]) -> Result:
    """Finds the best batting order, in `order`."""
    return run("lineup", [team], flags)


def expectancy(league: keys.AnyLeague | None = None, **flags: Unpack[keys.Expectancy]) -> Result:
    """Gives `run_expectancy` and `win_expectancy`."""
    return run("expectancy", [league], flags)


def accuracy(league: keys.AnyLeague | None = None, **flags: Unpack[keys.Accuracy]) -> Result:
    """Sets a league's simulated figures beside its real ones."""
    return run("accuracy", [league], flags)


def import_lahman(
    dir: keys.Path, *, year: int, out: keys.Path, **flags: Unpack[keys.ImportLahman]
) -> Result:
    """Makes a league folder from a season of the Lahman database."""
    return run("import lahman", [dir], {"year": year, "out": out, **flags})


def import_stats(
    batting: keys.Table, *, out: keys.Path, **flags: Unpack[keys.ImportStats]
) -> Result:
    """Makes a league folder from batting and pitching tables. `--for` is `for_`."""
    return run("import stats", [], {"batting": batting, "out": out, **flags})


def import_teams(*teams: str, out: keys.Path, **flags: Unpack[keys.ImportTeams]) -> Result:
    """Makes a league folder from clubs of any years, such as "1927:Yankees", or from a `draft`."""
    return run("import teams", teams, {"out": out, **flags})


def init(dir: keys.Path, **flags: Unpack[keys.Init]) -> Result:
    """Copies a league, the rules and a strategy into a folder, to edit."""
    return run("init", [dir], flags)


def check(league: keys.AnyLeague, **flags: Unpack[keys.Running]) -> Result:
    """Raises every fault in a league's files, and gives their warnings."""
    return run("check", [league], flags)


def merge(*shards: keys.Path, **flags: Unpack[keys.Merge]) -> Result:
    """Adds up a run's shards."""
    return run("merge", shards, flags)


# So that `help` explains each keyword, in the command's own words.
for function in [
    season,
    game,
    series,
    slate,
    compare,
    value,
    optimize,
    situation,
    lineup,
    expectancy,
    accuracy,
    import_lahman,
    import_stats,
    import_teams,
    init,
    check,
    merge,
]:
    usage = help_of(function.__name__.replace("_", " "))
    function.__doc__ = f"{function.__doc__}\n\nThe keywords are the command's flags.\n\n{usage}"
