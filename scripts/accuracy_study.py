#!/usr/bin/env python3
"""Imports and plays real seasons, and prints the tables of docs/accuracy.md.

`reference` takes the five years that have play-by-play figures to compare with. `history`
takes every year since 1901, and draws the plot.
"""

import math
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from shared import program

YEARS = (1927, 1975, 2000, 2024, 2025)
RULES = ("tuned", "printed")
RATES = "R H 2B HR BB SO 3B HBP SB CS GIDP SF E SH IBB".split()
SHAPE = {
    "home wins": "home_win_pct",
    "one-run games": "one_run_share",
    "extra-inning games": "extra_inning_share",
    "shutouts": "shutout_share",
    "pitchers": "pitchers_per_team_game",
    "complete games": "complete_game_share",
}
Report = dict[str, Any]


def imported(args: Namespace, year: int) -> tuple[Path, float]:
    folder, start = args.work / str(year), time.monotonic()
    options = ("--year", year, "--out", folder, "--force")
    program.run(args.boxscore, "import", "lahman", args.lahman, *options)
    return folder, time.monotonic() - start


def accuracy(args: Namespace, folder: Path, rules: str, seasons: int) -> Report:
    options = ("--rules", rules, "--seasons", seasons, "--seed", 1000)
    report = program.run(args.boxscore, "accuracy", folder, *options)
    report["league"] = {row["figure"]: row for row in report["league"]}
    return report


def root_mean_square(errors: Iterable[float]) -> float:
    squares = [error * error for error in errors]
    return math.sqrt(sum(squares) / len(squares))


def expectancy_error(args: Namespace, folder: Path, rules: str) -> float:
    exact = program.run(args.boxscore, "expectancy", folder, "--rules", rules)["run_expectancy"]
    means = {(row["bases"], str(row["outs"])): row["mean_runs"] for row in exact}
    real = program.rows(args.reference / "run_expectancy.csv")
    return root_mean_square(
        means[row["bases"], row["outs"]] - float(row["mean_runs"])
        for row in real
        if row["year"] == folder.name
        for _ in range(int(row["n"]))
    )


def print_row(label: str, cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, (label, *cells))), "|")


def reference(args: Namespace) -> None:
    folders = [imported(args, year)[0] for year in YEARS]
    shape = program.rows(args.reference / "league_shape.csv")
    real = {(int(row["year"]), row["metric"]): row["value"] for row in shape}
    for rules in RULES:
        reports = [accuracy(args, folder, rules, args.seasons) for folder in folders]
        print()
        print_row(f"`{rules}`", YEARS)
        print_row("---", ["---:"] * len(YEARS))
        for name in RATES:
            misses = (report["league"][name]["difference_percent"] for report in reports)
            print_row(name, ("" if miss is None else f"{miss:+.1f}%" for miss in misses))
        for name, metric in SHAPE.items():
            both = (
                (report["league"][name]["simulated"], float(real[year, metric]))
                for year, report in zip(YEARS, reports, strict=True)
            )
            print_row(name, (f"{own:.3f} ({actual:.3f})" for own, actual in both))
        for place, row in enumerate(reports[0]["summary"]):
            values = (report["summary"][place]["value"] for report in reports)
            print_row(row["figure"], (f"{value:.{3 if value < 2 else 1}f}" for value in values))
        errors = (expectancy_error(args, folder, rules) for folder in folders)
        print_row("run expectancy, RMSE", (f"{error:.3f}" for error in errors))
        teams = [team for report in reports for team in report["teams"]]
        pooled = (
            f"{name} {root_mean_square(team[name] - team[f'real_{name}'] for team in teams):.2f}"
            for name in ("W", "BaseRuns_W", "R", "RA")
        )
        print(f"\nRMSE over all {len(teams)} teams: {', '.join(pooled)}.")


def history(args: Namespace) -> None:
    runs: dict[str, dict[int, float]] = {name: {} for name in ("real", *RULES)}
    slowest = 0.0
    for year in range(1901, 2026):
        folder, seconds = imported(args, year)
        slowest = max(slowest, seconds)
        for rules in RULES:
            row = accuracy(args, folder, rules, args.seasons)["league"]["R"]
            runs["real"][year], runs[rules][year] = row["real"], row["simulated"]
        print(year, *(f"{name} {runs[name][year]:.3f}" for name in runs), flush=True)
    misses = {
        rules: {year: 100 * (runs[rules][year] / real - 1) for year, real in runs["real"].items()}
        for rules in RULES
    }
    for rules, by_year in misses.items():
        beyond = {year: round(miss, 1) for year, miss in by_year.items() if abs(miss) > 3}
        spread = f"{min(by_year.values()):+.1f}% to {max(by_year.values()):+.1f}%"
        print(f"{rules}: {spread}, RMSE {root_mean_square(by_year.values()):.1f}%")
        print(f"  {len(beyond)} beyond 3%: {beyond}")
    print(f"slowest import: {slowest:.1f} s")
    plot(runs, misses, args.plot)


def plot(
    runs: dict[str, dict[int, float]], misses: dict[str, dict[int, float]], path: Path
) -> None:
    from matplotlib.figure import Figure

    colours = {"real": "#1c2430", "tuned": "#1f6fb5", "printed": "#d9822b"}
    figure = Figure(figsize=(9, 5.5), layout="constrained")
    above, below = figure.add_subplot(211), figure.add_subplot(212)
    below.axhspan(-3, 3, color="#eef1f4")
    below.axhline(0, color=colours["real"], linewidth=0.8)
    for axes, lines, label in ((above, runs, "runs per team-game"), (below, misses, "error, %")):
        for name, line in lines.items():
            axes.plot(list(line), list(line.values()), label=name, color=colours[name], lw=1.3)
        axes.set_ylabel(label)
    above.legend(ncols=3, frameon=False)
    above.set_title("Simulated and real scoring, 1901 to 2025. Runs are never fitted.")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("study", choices=("reference", "history"))
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("--reference", type=Path, help="league_shape.csv and run_expectancy.csv")
    parser.add_argument("--seasons", type=int, default=300)
    parser.add_argument("--plot", type=Path, default=Path("docs/images/accuracy.png"))
    args = parser.parse_args()
    if args.study == "reference" and args.reference is None:
        parser.error("the reference study needs --reference")
    with tempfile.TemporaryDirectory() as work:
        args.work = Path(work)
        (reference if args.study == "reference" else history)(args)


if __name__ == "__main__":
    main()
