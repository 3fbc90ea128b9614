#!/usr/bin/env python3
"""Prints each pitcher's share of ground balls, from Retrosheet's event files.

The table is for `import --batted-balls`. Where the files do not say how most hits were hit, as
before about 1990, only the other balls are counted.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

from shared.measured_numbers import season_under
from shared.real_plays import Event, Play

# A season whose files give the kind of its hits has well over this share of singles on the ground.
GROUND_SINGLES = 0.3


def batted_balls(plays: list[Play]) -> list[Play]:
    balls = [p for p in plays if p.ends_appearance and p.trajectory and not p.bunt]
    singles = [p for p in balls if p.event == Event.SINGLE]
    knows_hits = sum(p.trajectory == "G" for p in singles) > GROUND_SINGLES * len(singles)
    return [p for p in balls if knows_hits or p.event < Event.SINGLE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("event_dir", type=Path, help="a folder that holds the event files")
    parser.add_argument("years", type=int, nargs="+")
    args = parser.parse_args()
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["player_id", "Year", "BBE", "GB%"])
    for year in args.years:
        balls = batted_balls(season_under(args.event_dir, year))
        if not balls:
            sys.exit(f"{args.event_dir} has no event files of {year}")
        on_the_ground = Counter(p.pitcher for p in balls if p.trajectory == "G")
        for pitcher, count in sorted(Counter(p.pitcher for p in balls).items()):
            table.writerow([pitcher, year, count, f"{on_the_ground[pitcher] / count:.3f}"])


if __name__ == "__main__":
    main()
