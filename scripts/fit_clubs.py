#!/usr/bin/env python3
"""Fits the `[clubs]` numbers to forecasts of 1996 to 2009, and prints them.

They belong in data/projections.toml and data/rules/forecast.toml. docs/forecasting.md has the
method.
"""

import csv
import tempfile
import tomllib
from argparse import Namespace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from shared import program
from shared.lahman_seasons import Lahman, games
from shared.past_forecasts import import_forecast

FITTED_ON = range(1996, 2010)
DATA = Path(__file__).parent.parent / "data"
# The slope of the Pythagorean formula at .500, with an exponent of 1.83.
WINS_PER_LOG_RUN = 162 * 1.83 / 4
Array = NDArray[np.float64]


def without_runs_factors(league: Path) -> list[dict[str, str]]:
    teams = program.rows(league / "teams.csv")
    with (league / "teams.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(teams[0]))
        table.writeheader()
        table.writerows(team | {"runs_factor": "", "runs_allowed_factor": ""} for team in teams)
    return teams


def against_the_league(runs: list[list[float]], leagues: list[str]) -> Array:
    table, names = np.array(runs), np.array(leagues)
    means = np.array([np.nanmean(table[names == name]) for name in leagues])
    return np.asarray(np.log(table / means[:, None]))


def one_year(args: Namespace, lahman: Lahman, year: int, work: Path) -> Array:
    """By club: last year's and projected runs and runs allowed, the miss in wins, and W_sd."""
    league = import_forecast(args.boxscore, lahman, year, work, args.known_rosters)
    parks = {team["id"]: float(team["park_factor"]) for team in without_runs_factors(league)}
    options = ("--odds-only", "--seasons", args.seasons, "--seed", year)
    rows = program.run(args.boxscore, "season", league, *options)["standings"]
    real = [lahman.teams[year, row["team"]] for row in rows]
    earlier = {team["franchID"]: team for team in lahman.teams_of(year - 1)}

    def neutral(club: str, runs: float | str, allowed: float | str, played: float) -> list[float]:
        return [float(own) / played / (0.5 + parks[club] / 200) for own in (runs, allowed)]

    def of_real(club: str, team: dict[str, str] | None) -> list[float]:
        return neutral(club, team["R"], team["RA"], games(team)) if team else [np.nan] * 2

    scoring = [
        [of_real(team["teamID"], earlier.get(team["franchID"])) for team in real],
        [neutral(row["team"], row["R"], row["RA"], row["W"] + row["L"]) for row in rows],
    ]
    wins = [
        [162 * int(team["W"]) / games(team) - row["W"], row["W_sd"]]
        for team, row in zip(real, rows, strict=True)
    ]
    leagues = [row["league"] for row in rows]
    return np.hstack([*(against_the_league(runs, leagues) for runs in scoring), wins])


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("--seasons", type=int, default=500, help="for each forecast")
    parser.add_argument(
        "--known-rosters", action="store_true", help="put each man on his first club of that year"
    )
    args = parser.parse_args()
    lahman = Lahman(args.lahman, range(FITTED_ON.start - 1, FITTED_ON.stop))
    with tempfile.TemporaryDirectory() as work:
        clubs = np.vstack([one_year(args, lahman, y, Path(work)) for y in FITTED_ON])
    clubs = clubs[~np.isnan(clubs).any(axis=1)]
    terms = WINS_PER_LOG_RUN * (clubs[:, [0, 2]] - clubs[:, [1, 3]])
    powers = np.linalg.lstsq(terms, clubs[:, 4])[0]
    misses = clubs[:, 4] - terms @ powers
    print(f"last_year = {powers[0]:.2f}\nprojected = {powers[1]:.2f}")
    lacking = np.mean(misses**2 - clubs[:, 5] ** 2) / (2 * WINS_PER_LOG_RUN**2)
    name, file = (
        ("spread", "rules/forecast") if args.known_rosters else ("extra_doubt", "projections")
    )
    now = tomllib.loads((DATA / f"{file}.toml").read_text())["clubs"][name]
    print(f"{name} = {np.sqrt(max(now**2 + lacking, 0)):.3f}")
    before, after = (np.sqrt(np.mean(own**2)) for own in (clubs[:, 4], misses))
    print(f"# The RMSE of wins goes from {before:.2f} to {after:.2f}.")


if __name__ == "__main__":
    main()
