#!/usr/bin/env python3
"""Measures the real rates that the model's numbers cite, from Retrosheet event files.

With a year, it prints that season's rates. Shares are percentages, and each figure's n
follows it in brackets. With `--check`, it compares every number that `data/` marks as
"Measured" with the event files, and fails if one is off.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from shared import measured_numbers, real_rates
from shared.chadwick import ChadwickError
from shared.real_plays import HOME, Event, Play, read_comments, read_season
from shared.real_rates import INFIELD, INNINGS, MARGINS, Chances

Test = Callable[[Play], bool]

TIMES_ON_FIRST_TO_RATE_SPEED = 30


def percent(count: int, n: int, digits: int = 1) -> str:
    return f"{100 * count / n:.{digits}f} ({n})" if n else "- (0)"


def rate(plays: Iterable[Play], test: Test, digits: int = 1) -> str:
    results = [test(play) for play in plays]
    return percent(sum(results), len(results), digits)


def shares(outcomes: Iterable[str], order: str) -> str:
    counts = Counter(outcomes)
    n = counts.total()
    if n == 0:
        return "- (0)"
    return "/".join(f"{100 * counts[o] / n:.1f}" for o in order.split("/")) + f" ({n})"


def advances(label: str, plays: list[Play], base: int, target: int) -> None:
    """Prints how the runner on `base` fared in going for `target`, by outs."""
    plays = [play for play in plays if play.runners[base]]
    groups = {f"{n} out": [p for p in plays if p.outs == n] for n in range(3)}
    groups["under 2"] = [p for p in plays if p.outs < 2]
    cells = (
        f"{name} {shares((real_rates.fate(p, base, target) for p in group), 'made/out/held')}"
        for name, group in groups.items()
        if group
    )
    print(f"{label}: " + "; ".join(cells))


def hits(plays: list[Play]) -> None:
    print("# Outfield hits, no error, not the game's last play: made/out/held")
    singles = real_rates.outfield_hits(plays, Event.SINGLE)
    doubles = real_rates.outfield_hits(plays, Event.DOUBLE)
    advances("single, 1st to 3rd", real_rates.with_third_open(singles), 1, 3)
    advances("single, 2nd to home", singles, 2, HOME)
    advances("double, 1st to home", doubles, 1, HOME)
    placed = [p for p in plays if p.event == Event.SINGLE and p.fielder]
    every_double = [p for p in plays if p.event == Event.DOUBLE]
    print(
        f"infield singles {rate(placed, lambda p: p.fielder in INFIELD)},",
        "without bunts",
        f"{rate((p for p in placed if not p.bunt), lambda p: p.fielder in INFIELD)};",
        f"ground-rule doubles {rate(every_double, lambda p: 'DGR' in p.text)};",
        f"batter out on OF single {rate(singles, lambda p: p.reached[0] == 0, 2)},",
        f"on OF double {rate(doubles, lambda p: p.reached[0] == 0, 2)}",
    )


def ground_out_with_force(play: Play) -> str:
    if play.outs_made > 1:
        return "DP"
    if play.reached[1] == 0:
        return "force at 2nd"
    return "batter out" if play.reached[0] == 0 else "other runner out"


def outs_in_play(plays: list[Play]) -> None:
    print("# Outs in play under two out, no error or bunt: made/out/held")
    outs = real_rates.outs_in_play(plays)
    flies = real_rates.outfield_flies(plays)
    advances("OF fly, 3rd to home", flies, 3, HOME)
    advances("OF fly, 2nd to 3rd", [p for p in flies if p.reached[3] != 3], 2, 3)
    grounders = [p for p in outs if p.fielder in INFIELD and p.trajectory == "G"]
    one_out = [p for p in grounders if p.outs_made == 1 and p.bases != "123"]
    advances("grounder, unforced 3rd to home", one_out, 3, HOME)
    advances("grounder, _2_ to 3rd", [p for p in one_out if p.bases == "_2_"], 2, 3)
    order = "DP/force at 2nd/batter out/other runner out"
    forced = [p for p in grounders if p.runners[1]]
    alone = [p for p in forced if p.bases == "1__"]
    print(
        f"grounder, {order}:",
        f"runner on 1st {shares(map(ground_out_with_force, forced), order)};",
        f"1__ only {shares(map(ground_out_with_force, alone), order)}",
    )


def speed_terciles(plays: list[Play]) -> dict[str, str]:
    """Ranks by steal attempts per time on first; each third has as many such times."""
    reaching = (Event.SINGLE, Event.WALK, Event.INTENTIONAL_WALK, Event.HIT_BY_PITCH)
    on_first = Counter(p.batter for p in plays if p.event in reaching)
    tries = Counter(p.runners[base] for p in plays for base in p.stole + p.caught)
    rated = {who: n for who, n in on_first.items() if n >= TIMES_ON_FIRST_TO_RATE_SPEED}
    terciles, below, total = {}, 0, sum(rated.values())
    for who in sorted(rated, key=lambda who: (tries[who] / rated[who], who)):
        terciles[who] = ("slow", "middle", "fast")[3 * below // total]
        below += rated[who]
    return terciles


def bunt_outcome(play: Play) -> str:
    if play.event == Event.STRIKEOUT:
        return "K"
    if play.event >= Event.SINGLE:
        return "hit"
    if play.outs_made > 1:
        return "DP"
    if play.outs_made == 0:
        return "error" if play.errors else "all safe"
    if play.reached[0]:
        return "runner out"
    if play.sacrifice:
        return "sacrifice"
    return "pop" if play.trajectory in ("P", "L") else "other out"


def is_sacrifice_situation(play: Play) -> bool:
    return play.outs < 2 and play.bases in ("1__", "_2_", "12_")


def bunts(plays: list[Play]) -> None:
    order = "hit/sacrifice/runner out/pop/DP/K/error/all safe/other out"
    print(f"# Bunts under two out: {order}")
    bunted = [p for p in plays if p.bunt and p.ends_appearance and p.outs < 2]
    tries = [p for p in bunted if is_sacrifice_situation(p)]
    speed = speed_terciles(plays)
    groups = {
        "non-pitchers": [p for p in tries if not p.pitcher_batting],
        "pitchers": [p for p in tries if p.pitcher_batting],
    }
    for third in ("slow", "middle", "fast"):
        groups[f"{third} lead runner"] = [
            p for p in tries if speed.get(p.runners[2] or p.runners[1]) == third
        ]
    for name, group in groups.items():
        print(f"{name}: {shares(map(bunt_outcome, group), order)}")
    # The files do not mark a squeeze, and with first and third many bunts are not one.
    for name, states in (("__3 _23 123", "__3 _23 123"), ("1_3", "1_3")):
        group = [p for p in bunted if p.bases in states.split()]
        fates = ({0: "out", HOME: "scores"}.get(p.reached[3], "holds") for p in group)
        print(
            f"squeeze {name}: {shares(map(bunt_outcome, group), order)};",
            f"runner scores/out/holds {shares(fates, 'scores/out/holds')}",
        )


def tendency(label: str, chances: Chances, digits: int = 1) -> None:
    """Prints a tactic's rate by bases and outs, then observed over expected."""
    seen, used = real_rates.by_state(chances)
    if not used:
        print(f"{label}: none in {len(chances)} chances")
        return
    cells = []
    for bases in sorted({bases for bases, _ in seen}):
        states = [(bases, outs) for outs in range(3) if seen[bases, outs]]
        cells.append(f"{bases} " + " ".join(percent(used[s], seen[s], digits) for s in states))
    print(f"{label}, by outs: " + "; ".join(cells))

    def multipliers(
        group: Callable[[Play], str], order: Iterable[str], from_inning: int = 1
    ) -> str:
        found = real_rates.multiples(chances, group, from_inning)
        return ", ".join(
            f"{key} x{found[key][0]:.2f} ({found[key][1]})" for key in order if key in found
        )

    print(f"  margin: {multipliers(real_rates.margin_group, MARGINS)}")
    print(f"  inning: {multipliers(real_rates.inning_group, INNINGS)}")
    print(f"  margin from the 7th: {multipliers(real_rates.margin_group, MARGINS, 7)}")


def tactics(plays: list[Play]) -> None:
    print("# Tactics per plate appearance; x is relative to the base-out rate;", end="")
    print(" margin is the batting team's lead")
    tendency("steal attempts", real_rates.steal_chances(plays))
    tries = [p for p in plays if p.stole or p.caught]
    success = [
        f"{name} "
        + percent(
            sum(base in p.stole for p in tries),
            sum(base in p.stole + p.caught for p in tries),
        )
        for base, name in ((1, "2nd"), (2, "3rd"), (3, "home"))
    ]
    two_on = [p for p in tries if p.bases == "12_"]
    print(
        f"  success (pickoff-CS counts as caught): {', '.join(success)};",
        f"throwing error {rate(tries, lambda p: bool(re.search(r'E[12]/TH', p.text)))};",
        f"double steals {rate(tries, both_run)}, from 12_ {rate(two_on, both_run)}",
    )
    for name, pitchers in (("non-pitchers", False), ("pitchers", True)):
        tendency(f"bunts by {name}", real_rates.bunt_chances(plays, pitchers))
    tendency("intentional walks", real_rates.intentional_walk_chances(plays))


def both_run(play: Play) -> bool:
    """A runner who moves up while another is caught gets no steal, but he ran."""
    moved = [b for b in (1, 2, 3) if play.reached[b] > b and b not in play.caught]
    trailing = moved if play.caught and not play.errors else play.stole
    return len(play.caught) + len(trailing) > 1


def matchups(plays: list[Play]) -> None:
    print("# Ratios of component / outs in play (with errors); no bunts or pitchers")
    print("# By hand is opposite/same, within batter; times through are against the first")
    for label, ratios in real_rates.matchups(plays).items():
        cells = (f"{name} {ratio:.3f} ({n})" for name, (ratio, n) in ratios.items())
        print(f"{label}: " + ", ".join(cells))


def rare_plays(plays: list[Play], comments: list[str]) -> None:
    print("# Rare plays, as counts")
    appearances = sum(p.ends_appearance for p in plays)
    eligible = real_rates.strikeouts_with_a_chance_to_run(plays)
    print(
        f"in {appearances} PA: reached on a third strike",
        f"{sum(p.reached[0] > 0 for p in eligible)} (of {len(eligible)} eligible K);",
        f"obstruction {sum('OBS' in p.text for p in plays)};",
        f"runner hit by batted ball {sum('/BR' in p.text for p in plays)}",
    )
    hurt = [c for c in comments if re.search("injur", c, re.IGNORECASE)]
    left = [c for c in hurt if "left the game" in c]
    print(
        f"comments naming an injury (a floor: scorers may omit them) {len(hurt)};",
        f"saying 'left the game' {len(left)}, of which",
        f"pitchers {sum('pitcher' in c for c in left)},",
        f"catchers {sum('catcher' in c for c in left)}; time lost is not measurable",
    )


def print_season(folder: Path, year: int) -> None:
    plays = read_season(folder, year)
    comments = read_comments(folder, year)
    print(f"===== {year}: {len({p.game for p in plays})} games; percent (n)")
    for section in (hits, outs_in_play, bunts, tactics, matchups):
        section(plays)
    rare_plays(plays, comments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("event_dir", type=Path, help="event, roster and TEAM files")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("year", type=int, nargs="?")
    job.add_argument("--check", action="store_true", help="each year may be in a subfolder")
    args = parser.parse_args()
    try:
        if not args.check:
            print_season(args.event_dir, args.year)
        elif not measured_numbers.check(args.event_dir):
            sys.exit(1)
    except (ChadwickError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
