#!/usr/bin/env python3
"""Sets the CPU time of two builds side by side, on one thread, for each kind of work.

Where the work is an estimate, the time is what the same error would take.
"""

import resource
import tempfile
from pathlib import Path
from typing import Any

from shared import program

ODDS = {"p_playoffs": "playoffs", "p_title": "title"}
# Each with the points of odds that it is run to.
VARIANTS = {"bunt=never": 0.25, "acquire=Skubal": 1.0}
# One run's variance is itself known only to about a third.
SEEDS = (1, 2, 3, 4)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(build: Path, *words: object) -> tuple[float, dict[str, Any]]:
    start = cpu_seconds()
    result = program.run(build, *words, "--threads", 1)
    return cpu_seconds() - start, result


def show(work: str, other: float, own: float) -> None:
    print(f"{work:58} {other:9.2f} {own:9.2f} {own / other:7.2f}", flush=True)


def seasons(other: Path, own: Path, count: int) -> None:
    def play(build: Path, *words: str) -> tuple[float, float]:
        seconds, result = timed(build, "season", *words, "--seasons", count, "--seed", 1)
        # A build that gives no error has that of a count.
        variance = sum(
            club.get("p_title_se", 0) ** 2 or club["p_title"] * (1 - club["p_title"]) / count
            for club in result["standings"]
        )
        return 1e9 * seconds / result["plate_appearances"], 1e4 * seconds * variance

    before, now = play(other, "2025"), play(own, "2025")
    show("season: ns for a plate appearance", before[0], now[0])
    show(
        "  --odds-only, beside the other's full run", before[0], play(own, "2025", "--odds-only")[0]
    )
    show("  a forecast, beside this build's replay", now[0], play(own, "2026")[0])
    show("season: title odds, to 1 point over all clubs", before[1], now[1])


def comparisons(other: Path, own: Path, count: int) -> None:
    def to_a_point(build: Path, *words: object) -> dict[str, float]:
        mean = dict.fromkeys(ODDS, 0.0)
        for seed in SEEDS:
            seconds, result = timed(build, "compare", "--team", "NYN", "--seed", seed, *words)
            errors = {row["metric"]: row["se"] for row in result["compare"]}
            for odds in ODDS:
                mean[odds] += seconds * (196 * errors[odds]) ** 2 / len(SEEDS)
        return mean

    for variant, points in VARIANTS.items():
        before = to_a_point(other, "--variant", variant, "--seasons", count)
        for odds, figure in ODDS.items():
            length = ("--precision", points, "--precision-on", figure)
            now = to_a_point(own, "--variant", variant, *length)
            show(f"compare {variant}: {figure} odds to 1 point", before[odds], now[odds])


def many_variants(own: Path) -> None:
    batting = program.run(own, "season", "--seed", 1)["batting"]
    best = {row["team"]: row["player_id"] for row in sorted(batting, key=lambda row: row["HR"])}
    variants = [f"acquire={man}" for team, man in best.items() if team != "MIL"][:25]

    def play(*some: str) -> float:
        options = ("--team", "MIL", "--seasons", 100, "--seed", 1)
        return timed(own, "compare", *options, "--variant", *some)[0]

    show(
        "25 variants in this build: apart, and together", sum(map(play, variants)), play(*variants)
    )


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("other", type=Path, help="the build to measure it against")
    parser.add_argument("lahman", type=Path)
    parser.add_argument("--seasons", type=int, default=1000)
    args = parser.parse_args()
    builds = (args.other, args.boxscore)
    print(f"{'CPU seconds':58} {'other':>9} {'this':>9} {'ratio':>7}")
    seasons(*builds, args.seasons)
    comparisons(*builds, args.seasons)
    many_variants(args.boxscore)
    with tempfile.TemporaryDirectory() as folder:
        words = ("import", "lahman", args.lahman, "--year", 2025, "--out", folder, "--force")
        show("import lahman", *(timed(build, *words)[0] for build in builds))
    show("optimize", *(timed(build, "optimize", "MIL", "--seed", 1)[0] for build in builds))


if __name__ == "__main__":
    main()
