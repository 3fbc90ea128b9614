#!/usr/bin/env python3
"""Writes data/parks.csv from a folder of Retrosheet's game logs.

A row is one club's year in its main park. Each figure is 100 times the rate of an event in those
games, for both sides, over its rate in the club's games elsewhere. Nothing is regressed here.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

OUT = Path(__file__).parent.parent / "data" / "parks.csv"
AWAY, HOME, PARK, BATTING_LINES = 3, 6, 16, (21, 49)
# Announced before a season that has no log yet.
NEXT_PARKS = [(2026, "TBA", "STP01")]

Game = list[str]


def events(games: list[Game]) -> list[int]:
    """Plate appearances, and then singles, doubles, triples, home runs, walks and strikeouts."""
    lines = [game[start : start + 12] for game in games for start in BATTING_LINES]
    at_bats, hits, doubles, triples, home_runs, _, bunts, flies, hit, walks, _, strikeouts = (
        sum(max(int(count or 0), 0) for count in counts) for counts in zip(*lines, strict=True)
    )
    singles = hits - doubles - triples - home_runs
    turns = at_bats + bunts + flies + hit + walks
    return [turns, singles, doubles, triples, home_runs, walks, strikeouts]


def rows(games: list[Game]) -> Iterator[list[object]]:
    for team in sorted({game[HOME] for game in games}):
        [(park, _)] = Counter(game[PARK] for game in games if game[HOME] == team).most_common(1)
        turns, *here = events([g for g in games if g[HOME] == team and g[PARK] == park])
        road_turns, *road = events([g for g in games if g[AWAY] == team])
        ratios = [
            round(100 * (own + 1) / (other * turns / road_turns + 1))
            for own, other in zip(here, road, strict=True)
        ]
        yield [games[0][0][:4], team, park, turns, *ratios]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, help="the folder of game logs, such as GL2025.TXT")
    logs = sorted(parser.parse_args().logs.glob("GL????.TXT"))
    with OUT.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["year", "team", "park", "PA", "1B", "2B", "3B", "HR", "BB", "SO"])
        for log in logs:
            table.writerows(rows(list(csv.reader(log.read_text("latin-1").splitlines()))))
        table.writerows([*park, 0, *[100] * 6] for park in NEXT_PARKS)


if __name__ == "__main__":
    main()
