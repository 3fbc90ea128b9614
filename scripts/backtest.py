#!/usr/bin/env python3
"""Forecasts each season from 2010 to 2025 but 2020, and scores the forecasts against what happened.

Marcel is scored on the same rosters. docs/forecasting.md has the method and the results.
"""

import csv
import tempfile
from argparse import Namespace
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from shared import program
from shared.lahman_seasons import Lahman, games
from shared.marcel import Game, Marcel, playoff_odds, woba
from shared.past_forecasts import import_forecast

YEARS = [year for year in range(2010, 2026) if year != 2020]
DATES = {"before the season": "", "on 1 July": "07-01", "on 1 September": "09-01"}
SEASONS_FOR_RANGES = 300
REGULAR_FROM = 400


@dataclass
class Results:
    # By club and year: wins per 162. Real, the forecast's mean, 5th and 95th, and Marcel's.
    wins: list[list[float]] = field(default_factory=list)
    # By date: whether the club made the playoffs, the forecast's chance of that, and Marcel's.
    playoffs: dict[str, list[list[float]]] = field(default_factory=lambda: defaultdict(list))
    # By batter with 200 PA: his PA, the forecast's miss in wOBA, and Marcel's.
    woba: list[list[float]] = field(default_factory=list)
    # By regular: whether the 10% to 90% ranges held his PA, and his home runs.
    ranges: list[list[bool]] = field(default_factory=list)


def logged_games(log: Path, teams: list[dict[str, str]], before: str) -> list[Game]:
    """Without ties, or deciding games, which would give away that two clubs finished level."""
    ids = {team["teamIDretro"]: team["teamID"] for team in teams}
    with log.open(encoding="latin-1", newline="") as file:
        return [
            Game(ids[row[3]], ids[row[6]], int(row[10]) > int(row[9]) if row[0] < before else None)
            for row in csv.reader(file)
            if min(int(row[5]), int(row[8])) <= 162 and row[9] != row[10]
        ]


def woba_misses(
    real: dict[str, Counter[str]], batting: list[dict[str, Any]], marcel: Marcel
) -> list[list[float]]:
    """With the league's level removed. A man whom the forecast never plays counts as average."""
    turns = {player: line["PA"] for player, line in real.items() if line["PA"] >= 200}
    own = {row["player_id"]: woba(row) for row in batting if row["AB"] >= 1}
    average = np.mean([own[player] for player in turns if player in own])
    level = marcel.averages[False][0]
    forecasts = [
        [own.get(player, average), level * marcel.ratio(player, False)] for player in turns
    ]
    misses = np.array([[woba(real[player])] for player in turns]) - forecasts
    misses -= np.average(misses, axis=0, weights=list(turns.values()))
    return [[weight, *miss] for weight, miss in zip(turns.values(), misses, strict=True)]


def organisations(lahman: Lahman, year: int, are_known: bool) -> dict[str, dict[str, bool]]:
    """Each club's players, and whether each is a pitcher."""
    ids = {team["franchID"]: team["teamID"] for team in lahman.teams_of(year)}
    clubs: dict[str, dict[str, bool]] = defaultdict(dict)
    for player, stints in lahman.stints[year if are_known else year - 1].items():
        stint = stints[0 if are_known else -1]
        clubs[ids[stint.team["franchID"]]][player] = stint.is_a_pitcher()
    return clubs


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
    league = import_forecast(args.boxscore, lahman, year, work, args.known_rosters)
    log = args.logs / f"GL{year}.TXT"

    def play(seasons: int, *options: object) -> dict[str, Any]:
        words = ("season", league, "--seed", year, "--seasons", seasons)
        return program.run(args.boxscore, *words, *options)

    before, marcel, teams = play(args.seasons), Marcel(lahman, year), lahman.teams_of(year)
    shares = marcel.winning_shares(organisations(lahman, year, args.known_rosters))
    for row in before["standings"]:
        team = lahman.teams[year, row["team"]]
        wins = 162 * int(team["W"]) / games(team)
        results.wins.append([wins, row["W"], row["W_p05"], row["W_p95"], 162 * shares[row["team"]]])
    for name, day in DATES.items():
        as_of = ("--odds-only", "--schedule", log, "--as-of", f"{year}-{day}")
        so_far = logged_games(log, teams, f"{year}{day.replace('-', '')}")
        odds = playoff_odds(shares, teams, so_far, args.seasons)
        for row in (play(args.seasons, *as_of) if day else before)["standings"]:
            team = lahman.teams[year, row["team"]]
            made_them = "Y" in (team["DivWin"], team["WCWin"])
            results.playoffs[name].append([made_them, row["p_playoffs"], odds[row["team"]]])
    real = lahman.lines(year)
    results.woba += woba_misses(real, before["batting"], marcel)
    play(SEASONS_FOR_RANGES, "--per-season", "--out", work / "seasons")
    results.ranges += ranges_held(real, work / "seasons" / "season_batting.csv")


def figures(results: Results) -> dict[str, list[float]]:
    """Each for the forecast, and then for Marcel if it has one."""
    real, mean, low, high, marcel = np.array(results.wins).T
    turns, *misses = np.array(results.woba).T
    turns_held, home_runs_held = np.mean(results.ranges, axis=0)

    def brier(name: str) -> list[float]:
        made, *chances = np.array(results.playoffs[name]).T
        return [np.mean((own - made) ** 2) for own in chances]

    return {
        "Wins per 162, RMSE": [np.sqrt(np.mean((real - own) ** 2)) for own in (mean, marcel)],
        "The same if everyone wins 81": [np.sqrt(np.mean((real - 81) ** 2))],
        "Wins within the 5% to 95% range": [np.mean((low <= real) & (real <= high))],
        **{f"Playoffs, Brier score {name}": brier(name) for name in DATES},
        "wOBA, RMSE": [np.sqrt(np.average(own**2, weights=turns)) for own in misses],
        "Regulars' PA within the 10% to 90% range": [turns_held],
        "Regulars' HR within the 10% to 90% range": [home_runs_held],
    }


def plot(results: Results, path: Path) -> None:
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4.8), layout="constrained")
    real, mean, *_ = np.array(results.wins).T
    left.plot([40, 115], [40, 115], color="grey", linewidth=1)
    left.scatter(mean, real, s=10, alpha=0.6)
    left.set(xlabel="Forecast wins", ylabel="Real wins per 162", title="Wins, before the season")
    right.plot([0, 100], [0, 100], color="grey", linewidth=1)
    for name, clubs in results.playoffs.items():
        made, chances, _ = np.array(clubs).T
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
    parser.add_argument(
        "--known-rosters", action="store_true", help="put each man on his first club of that year"
    )
    args = parser.parse_args()
    lahman, results = Lahman(args.lahman, range(YEARS[0] - 3, YEARS[-1] + 1)), Results()
    with tempfile.TemporaryDirectory() as work:
        for year in YEARS:
            add_year(results, args, lahman, year, Path(work))
    print(f"{len(results.wins)} clubs, {len(results.woba)} batters, {len(results.ranges)} regulars")
    print(f"{'':44}boxscore  Marcel")
    for name, values in figures(results).items():
        print(f"{name:44}" + "".join(f"{value:8.4f}" for value in values))
    if args.plot:
        plot(results, args.plot)


if __name__ == "__main__":
    main()
