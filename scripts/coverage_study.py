#!/usr/bin/env python3
"""Counts how often `compare`'s 95% intervals on wins and odds cover the value from a long run."""

from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from typing import Any

from shared import program


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("league")
    parser.add_argument("team")
    parser.add_argument("--variant", nargs="+", default=["steal=never", "bunt=never"])
    parser.add_argument("--seeds", type=int, default=400)
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--seasons", type=int)
    length.add_argument("--precision", type=float)
    parser.add_argument("--long-run", type=int, default=100_000)
    parser.add_argument("--plain-run", type=int, default=3000, help="to check the long run")
    args = parser.parse_args()

    def estimates(*options: object) -> list[dict[str, Any]]:
        question = ("--league", args.league, "--team", args.team, "--variant", *args.variant)
        result = program.run(args.boxscore, "compare", *question, *options)
        return [row for row in result["compare"] if row["metric"] in ("W", "p_playoffs", "p_title")]

    truths = estimates("--seasons", args.long_run, "--seed", 0)
    plains = estimates("--seasons", args.plain_run, "--seed", args.seeds + 1, "--plain")
    option = ("--seasons", args.seasons) if args.seasons else ("--precision", args.precision)
    jobs = [(*option, "--seed", seed + 1, "--threads", 1) for seed in range(args.seeds)]
    with ThreadPoolExecutor(cpu_count()) as pool:
        runs = list(pool.map(lambda options: estimates(*options), jobs))
    for place, (truth, plain) in enumerate(zip(truths, plains, strict=True)):
        rows = [run[place] for run in runs]
        covered = sum(row["ci_low"] <= truth["diff"] <= row["ci_high"] for row in rows)
        seasons = sum(row["seasons"] for row in rows) / len(rows)
        print(
            f"{truth['variant']}, {truth['metric']}:",
            f"{truth['diff']:+.4f} (se {truth['se']:.4f}),",
            f"plain {plain['diff']:+.4f} (se {plain['se']:.4f});",
            f"{covered} of {len(rows)} cover ({covered / len(rows):.1%}), in {seasons:.0f} seasons",
        )


if __name__ == "__main__":
    main()
