#!/usr/bin/env python3
"""Prints the real rates that the house rules and the manager cite.

Reads a season of Retrosheet event files through Chadwick's `cwevent`. Shares are
percentages, and each figure's n follows it in brackets.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from chadwick import ChadwickError
from real_plays import HOME, Event, Play, read_comments, read_season

Test = Callable[[Play], bool]

OUTFIELD = (7, 8, 9)
INFIELD = (1, 2, 3, 4, 5, 6)
IN_PLAY = (Event.OUT, Event.ERROR, Event.FIELDERS_CHOICE)
COMPONENTS = {
    "BB": Event.WALK,
    "HBP": Event.HIT_BY_PITCH,
    "1B": Event.SINGLE,
    "2B": Event.DOUBLE,
    "3B": Event.TRIPLE,
    "HR": Event.HOME_RUN,
    "K": Event.STRIKEOUT,
}
MARGINS = ("<=-4", "-3", "-2", "-1", "0", "+1", "+2", "+3", ">=+4")
INNINGS = ("1-3", "4-6", "7", "8", "9", "10+")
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

    def fate(play: Play) -> str:
        if play.reached[base] == 0:
            return "out"
        return "made" if play.reached[base] >= target else "held"

    plays = [play for play in plays if play.runners[base]]
    groups = {f"{n} out": [p for p in plays if p.outs == n] for n in range(3)}
    groups["under 2"] = [p for p in plays if p.outs < 2]
    cells = (
        f"{name} {shares(map(fate, group), 'made/out/held')}"
        for name, group in groups.items()
        if group
    )
    print(f"{label}: " + "; ".join(cells))


def hits(plays: list[Play]) -> None:
    print("# Outfield hits, no error, not the game's last play: made/out/held")
    clean = [p for p in plays if p.fielder in OUTFIELD and not p.errors]
    clean = [p for p in clean if not p.ends_game and "DGR" not in p.text]
    singles = [p for p in clean if p.event == Event.SINGLE]
    doubles = [p for p in clean if p.event == Event.DOUBLE]
    unblocked = [p for p in singles if 3 not in p.reached[2:]]
    advances("single, 1st to 3rd", unblocked, 1, 3)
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
    outs = [p for p in plays if p.event in IN_PLAY and p.outs < 2 and p.outs_made]
    outs = [p for p in outs if not p.errors and not p.bunt]
    flies = [p for p in outs if p.fielder in OUTFIELD and p.trajectory != "G"]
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


def margin_group(play: Play) -> str:
    return MARGINS[max(-4, min(4, play.margin)) + 4]


def inning_group(play: Play) -> str:
    if play.inning <= 6:
        return "1-3" if play.inning <= 3 else "4-6"
    return str(play.inning) if play.inning <= 9 else "10+"


def tendency(label: str, chances: list[tuple[Play, bool]], digits: int = 1) -> None:
    """Prints a tactic's rate by bases and outs, then observed over expected."""
    seen = Counter((p.bases, p.outs) for p, _ in chances)
    used = Counter((p.bases, p.outs) for p, tried in chances if tried)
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
        n: Counter[str] = Counter()
        observed: Counter[str] = Counter()
        expected: defaultdict[str, float] = defaultdict(float)
        for play, tried in chances:
            if play.inning >= from_inning:
                key, state = group(play), (play.bases, play.outs)
                n[key] += 1
                observed[key] += tried
                expected[key] += used[state] / seen[state]
        return ", ".join(
            f"{key} x{observed[key] / expected[key]:.2f} ({n[key]})"
            for key in order
            if expected[key]
        )

    print(f"  margin: {multipliers(margin_group, MARGINS)}")
    print(f"  inning: {multipliers(inning_group, INNINGS)}")
    print(f"  margin from the 7th: {multipliers(margin_group, MARGINS, 7)}")


def steal_chances(plays: list[Play]) -> list[tuple[Play, bool]]:
    """One chance per batter, and another each time the bases or outs change on him."""
    chances: list[tuple[Play, bool]] = []
    for play in plays:
        tried = bool(play.stole or play.caught)
        if chances and not play.starts_appearance:
            last, tried_before = chances[-1]
            if (last.bases, last.outs) == (play.bases, play.outs):
                chances[-1] = (last, tried or tried_before)
                continue
        chances.append((play, tried))
    return [c for c in chances if c[0].bases in ("1__", "_2_", "12_", "1_3")]


def tactics(plays: list[Play]) -> None:
    print("# Tactics per plate appearance; x is relative to the base-out rate;", end="")
    print(" margin is the batting team's lead")
    tendency("steal attempts", steal_chances(plays))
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
    appearances = [p for p in plays if p.ends_appearance]
    spots = [p for p in appearances if p.outs < 2 and p.bases != "___"]
    for name, pitchers in (("non-pitchers", False), ("pitchers", True)):
        batting = [p for p in spots if p.pitcher_batting == pitchers]
        tendency(f"bunts by {name}", [(p, p.bunt) for p in batting])
    tendency(
        "intentional walks",
        [(p, p.event == Event.INTENTIONAL_WALK) for p in appearances if p.bases != "___"],
    )


def both_run(play: Play) -> bool:
    """A runner who moves up while another is caught gets no steal, but he ran."""
    moved = [b for b in (1, 2, 3) if play.reached[b] > b and b not in play.caught]
    trailing = moved if play.caught and not play.errors else play.stole
    return len(play.caught) + len(trailing) > 1


def odds_ratios(label: str, rows: Iterable[tuple[Hashable, bool, Play]]) -> None:
    """Prints Mantel-Haenszel ratios from rows of stratum, exposure and play."""
    strata: defaultdict[Hashable, Counter[tuple[bool, int]]] = defaultdict(Counter)
    for stratum, exposed, play in rows:
        event = Event.OUT if play.event in IN_PLAY else play.event
        strata[stratum][exposed, event] += 1
    informative = [s for s in strata.values() if len({side for side, _ in s}) == 2]
    cells = []
    for name, event in COMPONENTS.items():
        above = below = 0.0
        count = 0
        for s in informative:
            a, b = s[True, event], s[True, Event.OUT]
            c, d = s[False, event], s[False, Event.OUT]
            if a + c:
                above += a * d / (a + b + c + d)
                below += b * c / (a + b + c + d)
                count += a + c
        cells.append(f"{name} {above / below:.3f} ({count})" if below else f"{name} -")
    print(f"{label}: " + ", ".join(cells))


def matchups(plays: list[Play]) -> None:
    print("# Ratios of component / outs in play (with errors); no bunts or pitchers")
    faced: Counter[tuple[str, str]] = Counter()
    turns = []
    for play in plays:
        if play.ends_appearance:
            if not play.bunt and not play.pitcher_batting:
                turns.append((play, min(faced[play.game, play.pitcher] // 9 + 1, 3)))
            faced[play.game, play.pitcher] += 1
    odds_ratios("home/away", ((None, p.home_batting, p) for p, _ in turns))
    for hand in "LR":
        odds_ratios(
            f"opposite/same hand, {hand} batters",
            ((p.batter, p.throws != hand, p) for p, _ in turns if p.bats == hand),
        )
    # The third time through is mostly the top of the order, so the slot is held too.
    for turn, name in ((2, "2nd"), (3, "3rd+")):
        odds_ratios(
            f"{name}/1st time through, within starter and lineup slot",
            (
                ((p.pitcher, p.slot), t == turn, p)
                for p, t in turns
                if p.starter_pitching and t in (1, turn)
            ),
        )


def rare_plays(plays: list[Play], comments: list[str]) -> None:
    print("# Rare plays, as counts")
    appearances = sum(p.ends_appearance for p in plays)
    strikeouts = [p for p in plays if p.event == Event.STRIKEOUT]
    eligible = [p for p in strikeouts if p.outs == 2 or not p.runners[1]]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("event_dir", type=Path, help="event, roster and TEAM files")
    parser.add_argument("year", type=int)
    args = parser.parse_args()
    try:
        plays = read_season(args.event_dir, args.year)
        comments = read_comments(args.event_dir, args.year)
    except (ChadwickError, OSError) as error:
        sys.exit(f"error: {error}")
    print(f"===== {args.year}: {len({p.game for p in plays})} games; percent (n)")
    for section in (hits, outs_in_play, bunts, tactics, matchups):
        section(plays)
    rare_plays(plays, comments)


if __name__ == "__main__":
    main()
