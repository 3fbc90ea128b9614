#!/usr/bin/env python3
"""Counts how often the 95% intervals of `--chance` cover the chance from a long run.

Each question is whether a regular reaches his own mean, where an interval is hardest to get right.
"""

from typing import Any

from shared import program

# The table, its column, the least that makes a regular, and the statistic that is asked about.
KINDS = {
    "Pitchers' strikeouts": ("pitching", "IP", 120, "SO"),
    "Pitchers' innings": ("pitching", "IP", 120, "IP"),
    "Batters' plate appearances": ("batting", "PA", 300, "PA"),
    "Batters' home runs": ("batting", "PA", 500, "HR"),
}


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("league")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seasons", type=int, nargs="+", default=[200, 1000])
    parser.add_argument("--long-run", type=int, default=40_000)
    args = parser.parse_args()

    def play(seasons: int, seed: int, *options: object) -> dict[str, Any]:
        words = ("season", args.league, "--seasons", seasons, "--seed", seed)
        return program.run(args.boxscore, *words, *options)

    means, kinds = play(100, args.seeds + 1), {}
    for kind, (table, column, least, stat) in KINDS.items():
        prefix = "p_" if stat == "SO" else "b_" if stat == "HR" else ""
        for row in means[table]:
            if row[column] >= least:
                kinds[f"{row['player_id']} {prefix}{stat}>={round(row[stat])}"] = kind
    questions = [word for question in kinds for word in ("--chance", question)]
    truths = {row["question"]: row["p"] for row in play(args.long_run, 0, *questions)["chances"]}
    for seasons in args.seasons:
        held: dict[str, list[bool]] = {kind: [] for kind in KINDS}
        for seed in range(1, args.seeds + 1):
            for row in play(seasons, seed, *questions)["chances"]:
                truth = truths[row["question"]]
                held[kinds[row["question"]]].append(row["ci_low"] <= truth <= row["ci_high"])
        for kind, own in held.items():
            print(f"{seasons} seasons, {kind}: {sum(own) / len(own):.1%} of {len(own)}", flush=True)


if __name__ == "__main__":
    main()
