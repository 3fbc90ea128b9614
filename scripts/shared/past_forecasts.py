"""Makes the forecast of a past season."""

import csv
from pathlib import Path

from shared import program
from shared.lahman_seasons import Lahman


def import_forecast(boxscore: Path, lahman: Lahman, year: int, work: Path, known: bool) -> Path:
    """Returns its league folder. With `known` rosters, a man is on his first club of the year."""
    rosters, league = work / f"rosters-{year}.csv", work / str(year)
    with rosters.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["player_id", "team", "name", "positions", "bats", "throws"])
        for player, stints in lahman.stints[year].items():
            person, first = lahman.people[player], stints[0]
            position = max(first.games_at, key=lambda at: first.games_at[at], default="DH")
            name = f"{person['nameFirst']} {person['nameLast']}"
            throws = person["throws"] if person["throws"] in ("L", "R") else ""
            table.writerow([player, first.team["teamID"], name, position, person["bats"], throws])
    options = ["--year", year, "--project", "--out", league, "--force"]
    options += ["--rosters", rosters] * known
    program.run(boxscore, "import", "lahman", lahman.folder, *options)
    return league
