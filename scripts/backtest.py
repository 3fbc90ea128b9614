#!/usr/bin/env python3
"""Forecasts each season from 2010 to 2025 but 2020, and scores the forecasts against what happened.

It fails if a figure misses its target. docs/forecasting.md has the method and the results.
"""

import csv
import lzma
import tempfile
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import program
from lahman_seasons import Lahman, games
from past_forecasts import import_forecast

YEARS = [year for year in range(2010, 2026) if year != 2020]
BRIER_YEARS = range(2016, 2023)
DATES = {"before the season": "", "on 1 July": "07-01", "on 1 September": "09-01"}
SEASONS_FOR_RANGES = 300
REGULAR_FROM = 400
WOBA = {"BB": 0.69, "IBB": -0.69, "HBP": 0.72, "H": 0.89, "2B": 0.38, "3B": 0.73, "HR": 1.21}


@dataclass
class Results:
    # By club and year: its real wins per 162, and the forecast's mean, 5th and 95th percentiles.
    wins: list[tuple[float, float, float, float]] = field(default_factory=list)
    # By date: the year, the chance of the playoffs, and whether the club made them.
    playoffs: dict[str, list[tuple[int, float, bool]]] = field(default_factory=dict)
    # By batter with 200 PA: the miss in wOBA, and his PA.
    woba: list[tuple[float, int]] = field(default_factory=list)
    # By regular: whether the 10% to 90% ranges held his PA, and his home runs.
    ranges: list[list[bool]] = field(default_factory=list)


def schedule(logs: Path, year: int, work: Path) -> Path:
    """The game log without its deciding games, which would give away a tie."""
    plain, packed = logs / f"GL{year}.TXT", logs / f"GL{year}.TXT.xz"
    data = plain.read_bytes() if plain.exists() else lzma.decompress(packed.read_bytes())
    lines = data.decode("latin-1").splitlines(keepends=True)
    numbers = (min(int(game[5]), int(game[8])) for game in csv.reader(lines))
    kept = [line for line, number in zip(lines, numbers, strict=True) if number <= 162]
    (work / plain.name).write_text("".join(kept), encoding="latin-1")
    return work / plain.name


def woba(line: Mapping[str, float]) -> float:
    turns = line["AB"] + line["BB"] - line["IBB"] + line["SF"] + line["HBP"]
    return sum(weight * line[count] for count, weight in WOBA.items()) / turns


def real_batting(lahman: Lahman, year: int) -> dict[str, Counter[str]]:
    lines: dict[str, Counter[str]] = defaultdict(Counter)
    for player, stints in lahman.stints[year].items():
        for stint in stints:
            lines[player].update(stint.counts)
            lines[player]["PA"] += stint.plate_appearances()
    return lines


def woba_misses(
    real: dict[str, Counter[str]], batting: list[dict[str, Any]]
) -> list[tuple[float, int]]:
    """With the league's level removed. A man whom the forecast never plays counts as average."""
    turns = {player: line["PA"] for player, line in real.items() if line["PA"] >= 200}
    forecast = {row["player_id"]: woba(row) for row in batting if row["AB"] >= 1}
    average = np.mean([forecast[player] for player in turns if player in forecast])
    misses = np.array([woba(real[player]) - forecast.get(player, average) for player in turns])
    misses -= np.average(misses, weights=list(turns.values()))
    return list(zip(misses, turns.values(), strict=True))


def ranges_held(real: dict[str, Counter[str]], seasons: Path) -> list[list[bool]]:
    """A regular is a man whom the forecast gives 400 PA, whatever he really had."""
    lines = defaultdict(list)
    for row in program.rows(seasons):
        lines[row["player_id"]].append([int(row["PA"]), int(row["HR"])])
    held = []
    for player, played in lines.items():
        table = np.array(played + [[0, 0]] * (SEASONS_FOR_RANGES - len(played)))
        if table[:, 0].mean() >= REGULAR_FROM and player in real:
            low, high = np.percentile(table, [10, 90], axis=0)
            own = np.array([real[player]["PA"], real[player]["HR"]])
            held.append(list((low <= own) & (own <= high)))
    return held


def add_year(results: Results, args: Namespace, lahman: Lahman, year: int, work: Path) -> None:
    league = import_forecast(args.boxscore, lahman, year, work)

    def play(seasons: int, *options: object) -> dict[str, Any]:
        words = ("season", league, "--seed", year, "--seasons", seasons)
        return program.run(args.boxscore, *words, *options)

    before = play(args.seasons)
    for row in before["standings"]:
        team = lahman.teams[year, row["team"]]
        wins = 162 * int(team["W"]) / games(team)
        results.wins.append((wins, row["W"], row["W_p05"], row["W_p95"]))
    log = schedule(args.logs, year, work)
    for name, day in DATES.items():
        run = play(args.seasons, "--schedule", log, "--as-of", f"{year}-{day}") if day else before
        for row in run["standings"]:
            team = lahman.teams[year, row["team"]]
            made_them = "Y" in (team["DivWin"], team["WCWin"])
            results.playoffs.setdefault(name, []).append((year, row["p_playoffs"], made_them))
    real = real_batting(lahman, year)
    results.woba += woba_misses(real, before["batting"])
    play(SEASONS_FOR_RANGES, "--per-season", "--out", work / "seasons")
    results.ranges += ranges_held(real, work / "seasons" / "season_batting.csv")


def figures(results: Results) -> list[tuple[str, float, float, float]]:
    """Each with the least and the most that its target allows."""
    real, mean, low, high = np.array(results.wins).T
    misses, turns = np.array(results.woba).T
    turns_held, home_runs_held = np.mean(results.ranges, axis=0)

    def brier(name: str) -> float:
        clubs = results.playoffs[name]
        return float(np.mean([(p - made) ** 2 for year, p, made in clubs if year in BRIER_YEARS]))

    return [
        ("Wins per 162, RMSE", np.sqrt(np.mean((real - mean) ** 2)), 0, 9.7),
        ("Wins within the 5% to 95% range", np.mean((low <= real) & (real <= high)), 0.86, 0.94),
        *(
            (f"Playoffs, Brier score {name}", brier(name), 0, most)
            for name, most in zip(DATES, (0.157, 0.100, 0.054), strict=True)
        ),
        ("wOBA, RMSE", np.sqrt(np.average(misses**2, weights=turns)), 0, 0.0323),
        ("Regulars' PA within the 10% to 90% range", turns_held, 0.72, 0.88),
        ("Regulars' HR within the 10% to 90% range", home_runs_held, 0.72, 0.88),
    ]


def plot(results: Results, path: Path) -> None:
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4.8), layout="constrained")
    real, mean, _, _ = np.array(results.wins).T
    left.plot([40, 115], [40, 115], color="grey", linewidth=1)
    left.scatter(mean, real, s=10, alpha=0.6)
    left.set(xlabel="Forecast wins", ylabel="Real wins per 162", title="Wins, before the season")
    right.plot([0, 100], [0, 100], color="grey", linewidth=1)
    for name, clubs in results.playoffs.items():
        _, chances, made = np.array(clubs).T
        groups = np.digitize(chances, [0.05, 0.2, 0.4, 0.6, 0.8, 0.95])
        kept = [groups == group for group in range(7) if sum(groups == group) >= 10]
        said, seen = (np.array([100 * own[k].mean() for k in kept]) for own in (chances, made))
        errors = np.sqrt(said * (100 - said) / [k.sum() for k in kept])
        right.errorbar(said, seen, errors, marker="o", markersize=4, linewidth=1, label=name)
    right.legend()
    right.set(xlabel="Forecast chance, %", ylabel="Clubs that made them, %")
    right.set_title("Playoffs, with one standard error")
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("logs", type=Path, help="the folder of game logs, such as GL2016.TXT")
    parser.add_argument("--seasons", type=int, default=2000, help="for each forecast")
    parser.add_argument("--plot", type=Path, help="write the calibration plot to this file")
    args = parser.parse_args()
    lahman, results = Lahman(args.lahman, range(YEARS[0], YEARS[-1] + 1)), Results()
    with tempfile.TemporaryDirectory() as work:
        for year in YEARS:
            add_year(results, args, lahman, year, Path(work))
    print(f"{len(results.wins)} clubs, {len(results.woba)} batters, {len(results.ranges)} regulars")
    scored = figures(results)
    for name, value, least, most in scored:
        print(f"{name:44}{value:8.4f}   target {least} to {most}")
    if args.plot:
        plot(results, args.plot)
    if not all(least <= value <= most for _, value, least, most in scored):
        raise SystemExit("a target was missed")


if __name__ == "__main__":
    main()
