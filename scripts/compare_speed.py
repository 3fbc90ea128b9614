#!/usr/bin/env python3
"""Measures the CPU time that `compare` takes to reach an interval on wins.

Run it with the `--boxscore` of each build that is to be compared.
"""

import os

import program


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("--team", default="MIL")
    variants = ["bunt=never", "steal=often", "hook=often", "bench=Yelich"]
    parser.add_argument("--variant", nargs="+", default=variants)
    parser.add_argument("--precision", type=float, default=0.05)
    args = parser.parse_args()
    for variant in args.variant:
        question = ("--team", args.team, "--variant", variant, "--precision", args.precision)
        before = os.times()
        rows = program.run(args.boxscore, "compare", *question, "--seed", 1, "--threads", 1)
        after = os.times()
        seconds = after.children_user - before.children_user
        seconds += after.children_system - before.children_system
        wins = next(row for row in rows["compare"] if row["metric"] == "W")
        print(
            f"{variant}: {wins['diff']:+.3f} +/- {wins['ci_high'] - wins['diff']:.3f} wins,",
            f"{wins['seasons']} seasons, {seconds:.1f} s of CPU",
            flush=True,
        )


if __name__ == "__main__":
    main()
