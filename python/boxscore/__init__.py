"""A Monte Carlo baseball season simulator.

There is a function for each command of the `boxscore` program, with its flags as keywords. A
result has a pandas DataFrame for each CSV file:

    boxscore.season("2026", seasons=1000, seed=1).standings
"""

from ._commands import (
    accuracy,
    check,
    compare,
    expectancy,
    game,
    import_lahman,
    import_stats,
    import_teams,
    init,
    lineup,
    merge,
    optimize,
    season,
    series,
    situation,
    slate,
    value,
)
from ._faults import BoxscoreError, BoxscoreWarning, Fault
from ._league import League
from ._native import VERSION as __version__
from ._result import Result

__all__ = [
    "BoxscoreError",
    "BoxscoreWarning",
    "Fault",
    "League",
    "Result",
    "__version__",
    "accuracy",
    "check",
    "compare",
    "expectancy",
    "game",
    "import_lahman",
    "import_stats",
    "import_teams",
    "init",
    "lineup",
    "merge",
    "optimize",
    "season",
    "series",
    "situation",
    "slate",
    "value",
]
