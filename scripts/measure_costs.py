#!/usr/bin/env python3
"""Measures what Retrosheet's event files can say about bunting skill and overwork.

Each figure has one standard error. docs/costs.md has the results, and what the rules make of them.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from statistics import fmean, stdev

from shared.measured_numbers import season_under
from shared.real_plays import Event, Play

WOBA: dict[int, float] = {
    Event.WALK: 0.69,
    Event.HIT_BY_PITCH: 0.72,
    Event.SINGLE: 0.89,
    Event.DOUBLE: 1.27,
    Event.TRIPLE: 1.62,
    Event.HOME_RUN: 2.1,
}
# Only the first time through the order counts, since a manager cuts a bad start short.
BATTERS_COUNTED = 9
FEWEST_STARTS = 10


@dataclass
class Start:
    days_of_rest: int
    # His last outing's batters over his mean.
    last_length: float
    # The wOBA that he allowed, less his mean.
    worse_by: float


def bunts(plays: list[Play]) -> list[tuple[int, bool]]:
    """For each position player's sacrifice try: his other bunts that year, and if it worked."""
    bunted = [p for p in plays if p.bunt and p.ends_appearance and not p.pitcher_batting]
    counts = Counter(p.batter for p in bunted)
    tries = [p for p in bunted if p.outs < 2 and p.bases in ("1__", "_2_", "12_")]
    leads = (2 if p.runners[2] else 1 for p in tries)
    return [(counts[p.batter] - 1, p.reached[b] > b) for p, b in zip(tries, leads, strict=True)]


def starts(plays: list[Play]) -> list[Start]:
    """Those that follow another start."""
    outings: dict[str, dict[str, list[Play]]] = defaultdict(lambda: defaultdict(list))
    for play in plays:
        if play.ends_appearance:
            outings[play.pitcher][play.game[3:]].append(play)
    found = []
    for games in outings.values():
        own = {game: faced for game, faced in games.items() if faced[0].starter_pitching}
        if len(own) < FEWEST_STARTS:
            continue
        woba = {g: fmean(WOBA.get(p.event, 0) for p in own[g][:BATTERS_COUNTED]) for g in own}
        length, order = fmean(map(len, own.values())), sorted(games)
        for last, game in zip(order, order[1:], strict=False):
            if last in own and game in own:
                rest = (date.fromisoformat(game[:8]) - date.fromisoformat(last[:8])).days - 1
                others = fmean(woba[other] for other in own if other not in (last, game))
                found.append(Start(rest, len(own[last]) / length, woba[game] - others))
    return found


def show(label: str, values: list[float]) -> None:
    error = stdev(values) / len(values) ** 0.5
    print(f"{label:52}{fmean(values):7.3f} +/- {error:.3f} ({len(values)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("event_dir", type=Path, help="each year may be in a subfolder")
    parser.add_argument("years", type=int, nargs="+")
    args = parser.parse_args()
    tries, every_start = [], []
    for year in args.years:
        plays = season_under(args.event_dir, year)
        tries += bunts(plays)
        every_start += starts(plays)
    for least, most in ((0, 0), (1, 2), (3, 7), (8, 999)):
        label = f"Bunts that work, with {least} to {most} others that year"
        show(label, [float(worked) for others, worked in tries if least <= others <= most])
    groups: dict[str, Callable[[Start], bool]] = {
        "on 4 or 5 days' rest": lambda start: start.days_of_rest in (4, 5),
        "on 3 days' rest": lambda start: start.days_of_rest == 3,
        "on 2 days' rest or less": lambda start: start.days_of_rest <= 2,
        "after a start a quarter longer than usual": lambda start: start.last_length >= 1.25,
    }
    for label, test in groups.items():
        show(f"wOBA worse {label}", [start.worse_by for start in every_start if test(start)])


if __name__ == "__main__":
    main()
