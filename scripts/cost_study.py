#!/usr/bin/env python3
"""Shows how far headline answers move when each assumed cost is halved or doubled."""

import re
import subprocess
import tempfile
from pathlib import Path

from shared import program

# The file of rules, the keys that make up the cost, and a strategy that leans on it.
COSTS = [
    ("manager.toml", ["power"], "steal=often"),
    ("manager.toml", ["power"], "optimal"),
    ("additions.toml", ["without_a_jump"], "hit_and_run=often"),
    ("manager.toml", ["per_recent_call"], "optimal"),
    ("manager.toml", ["without_practice"], "bunt=often"),
    ("manager.toml", ["without_practice"], "optimal"),
    ("manager.toml", ["per_recent_bunt", "per_recent_squeeze"], "optimal"),
    ("manager.toml", ["overwork.per_day_of_short_rest"], "rotation_size=2"),
    ("manager.toml", ["overwork.per_excess"], "rotation_size=2"),
    ("manager.toml", ["overwork.per_excess"], "hook=never"),
    ("manager.toml", ["overwork.injuries"], "rotation_size=2"),
    ("manager.toml", ["overwork.injuries"], "hook=never"),
]
# These multiply the odds of success, so the cost doubles when they are squared.
ODDS = {"without_a_jump"}


def scaled(rules: str, name: str, factor: float) -> str:
    table, _, key = name.rpartition(".")

    def scale(found: re.Match[str]) -> str:
        value = float(found[1])
        return f"{key} = {value**factor if key in ODDS else value * factor}"

    start = rules.index(f"[{table}]") if table else 0
    pattern = rf"^{key} = ([\d.]+)$"
    changed, count = re.subn(pattern, scale, rules[start:], count=1, flags=re.MULTILINE)
    if count == 0:
        raise SystemExit(f"no number is called {name}")
    return rules[:start] + changed


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("--team", default="MIL")
    parser.add_argument("--seasons", type=int, default=300)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        subprocess.run([args.boxscore, "init", copy], capture_output=True, check=True)

        def gain(variant: str) -> str:
            question = ("--team", args.team, "--variant", variant, "--rules", copy / "rules")
            length = ("--seasons", args.seasons, "--seed", 1)
            rows = program.run(args.boxscore, "compare", *question, *length)["compare"]
            wins = next(row for row in rows if row["metric"] == "W")
            return f"{wins['diff']:+.2f} ± {wins['ci_high'] - wins['diff']:.2f}"

        as_it_is = {variant: gain(variant) for variant in {cost[2] for cost in COSTS}}
        print("| cost | strategy | halved | as it is | doubled |\n|---|---|---|---|---|")
        for file, keys, variant in COSTS:
            path, gains = copy / "rules" / file, []
            usual = path.read_text(encoding="utf-8")
            for factor in (0.5, 2):
                rules = usual
                for key in keys:
                    rules = scaled(rules, key, factor)
                path.write_text(rules, encoding="utf-8")
                gains.append(gain(variant))
            path.write_text(usual, encoding="utf-8")
            names = ", ".join(f"`{key}`" for key in keys)
            print(f"| {names} | `{variant}` | {gains[0]} | {as_it_is[variant]} | {gains[1]} |")


if __name__ == "__main__":
    main()
