#!/usr/bin/env python3
"""Counts how often 95% intervals cover the mean of all the seeds, which a plain run checks.

With --team they are `compare`'s, on wins and odds. Without it they are `season`'s, on the
playoff and title odds of each club that has between a 2% and a 98% chance.
"""

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from os import cpu_count
from statistics import fmean, stdev
from typing import Any

from shared import program

Rows = list[dict[str, Any]]


def with_each_seed(args: Namespace, table: str, *command: object) -> list[Rows]:
    length = ("--seasons", args.seasons) if args.seasons else ("--precision", args.precision)

    def play(seed: int) -> Rows:
        options = (*length, "--seed", seed, "--threads", 1)
        return list(program.run(args.boxscore, *command, *options)[table])

    with ThreadPoolExecutor(cpu_count()) as pool:
        return list(pool.map(play, range(1, args.seeds + 1)))


def of_a_comparison(args: Namespace) -> None:
    command = ("compare", "--league", args.league, "--team", args.team, "--variant", *args.variant)
    figure = ("--precision-on", args.precision_on) if args.precision_on else ()
    runs = with_each_seed(args, "compare", *command, *figure)
    plain = program.run(args.boxscore, *command, "--seasons", args.plain, "--seed", 0, "--plain")
    for check, *rows in zip(plain["compare"], *runs, strict=True):
        changes = [row["diff"] for row in rows]
        mean, error = fmean(changes), stdev(changes) / sqrt(len(rows))
        covered = fmean(row["ci_low"] <= mean <= row["ci_high"] for row in rows)
        print(
            f"{check['variant']}, {check['metric']}: {mean:+.4f} (se {error:.4f}),",
            f"plain {check['diff']:+.4f} (se {check['se']:.4f}); {covered:.1%} cover",
        )


def of_seasons(args: Namespace) -> None:
    runs = with_each_seed(args, "standings", "season", args.league, "--odds-only")
    clubs = list(zip(*(sorted(run, key=lambda row: row["team"]) for run in runs), strict=True))
    for odds in ("p_playoffs", "p_title"):
        means = [fmean(row[odds] for row in rows) for rows in clubs]
        covered = [
            fmean(abs(row[odds] - mean) <= 1.96 * row[f"{odds}_se"] for row in rows)
            for rows, mean in zip(clubs, means, strict=True)
            if 0.02 < mean < 0.98
        ]
        print(
            f"{odds}: {fmean(covered):.1%} cover over {len(covered)} clubs,",
            f"from {min(covered):.1%} to {max(covered):.1%}",
        )


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("league")
    parser.add_argument("--team")
    parser.add_argument("--variant", nargs="+", default=["steal=never", "bunt=never"])
    parser.add_argument("--seeds", type=int, default=200)
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--seasons", type=int)
    length.add_argument("--precision", type=float)
    parser.add_argument("--precision-on")
    parser.add_argument("--plain", type=int, default=3000, help="the plain run's seasons")
    args = parser.parse_args()
    (of_a_comparison if args.team else of_seasons)(args)


if __name__ == "__main__":
    main()
