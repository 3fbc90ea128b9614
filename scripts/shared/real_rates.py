"""Which real plays count toward each rate, and the ratios that are taken over them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable

from shared.real_plays import Event, Play

# Each chance to use a tactic, and whether it was used.
Chances = list[tuple[Play, bool]]
# A ratio and its n, by name.
Ratios = dict[str, tuple[float, int]]
State = tuple[str, int]

OUTFIELD = (7, 8, 9)
INFIELD = (1, 2, 3, 4, 5, 6)
IN_PLAY = (Event.OUT, Event.ERROR, Event.FIELDERS_CHOICE)
COMPONENTS = {
    "walk": Event.WALK,
    "hit_by_pitch": Event.HIT_BY_PITCH,
    "single": Event.SINGLE,
    "double": Event.DOUBLE,
    "triple": Event.TRIPLE,
    "home_run": Event.HOME_RUN,
    "strikeout": Event.STRIKEOUT,
}
MARGINS = ("<=-4", "-3", "-2", "-1", "0", "+1", "+2", "+3", ">=+4")
INNINGS = ("1-3", "4-6", "7", "8", "9", "10+")


def fate(play: Play, base: int, target: int) -> str:
    """How the runner on `base` fared in going for `target`."""
    if play.reached[base] == 0:
        return "out"
    return "made" if play.reached[base] >= target else "held"


def outfield_hits(plays: list[Play], event: Event) -> list[Play]:
    """Leaves out those on which the runners did not choose how far to go."""
    hits = [p for p in plays if p.event == event and p.fielder in OUTFIELD and not p.errors]
    return [p for p in hits if not p.ends_game and "DGR" not in p.text]


def with_third_open(plays: list[Play]) -> list[Play]:
    return [p for p in plays if 3 not in p.reached[2:]]


def outs_in_play(plays: list[Play]) -> list[Play]:
    """With under two out, and no error or bunt."""
    outs = [p for p in plays if p.event in IN_PLAY and p.outs < 2 and p.outs_made]
    return [p for p in outs if not p.errors and not p.bunt]


def outfield_flies(plays: list[Play]) -> list[Play]:
    return [p for p in outs_in_play(plays) if p.fielder in OUTFIELD and p.trajectory != "G"]


def strikeouts_with_a_chance_to_run(plays: list[Play]) -> list[Play]:
    return [p for p in plays if p.event == Event.STRIKEOUT and (p.outs == 2 or not p.runners[1])]


def steal_chances(plays: list[Play]) -> Chances:
    """One chance per batter, and another each time the bases or outs change on him."""
    chances: Chances = []
    for play in plays:
        tried = bool(play.stole or play.caught)
        if chances and not play.starts_appearance:
            last, tried_before = chances[-1]
            if (last.bases, last.outs) == (play.bases, play.outs):
                chances[-1] = (last, tried or tried_before)
                continue
        chances.append((play, tried))
    return [c for c in chances if c[0].bases in ("1__", "_2_", "12_", "1_3")]


def bunt_chances(plays: list[Play], pitchers: bool) -> Chances:
    spots = [p for p in plays if p.ends_appearance and p.outs < 2 and p.bases != "___"]
    return [(p, p.bunt) for p in spots if p.pitcher_batting == pitchers]


def intentional_walk_chances(plays: list[Play]) -> Chances:
    spots = [p for p in plays if p.ends_appearance and p.bases != "___"]
    return [(p, p.event == Event.INTENTIONAL_WALK) for p in spots]


def margin_group(play: Play) -> str:
    return MARGINS[max(-4, min(4, play.margin)) + 4]


def inning_group(play: Play) -> str:
    if play.inning <= 6:
        return "1-3" if play.inning <= 3 else "4-6"
    return str(play.inning) if play.inning <= 9 else "10+"


def by_state(chances: Chances) -> tuple[Counter[State], Counter[State]]:
    """The chances, and those that were taken, by bases and outs."""
    seen = Counter((p.bases, p.outs) for p, _ in chances)
    return seen, Counter((p.bases, p.outs) for p, tried in chances if tried)


def multiples(chances: Chances, group: Callable[[Play], str], from_inning: int = 1) -> Ratios:
    """Each group's uses of a tactic, over those expected from the bases and outs."""
    seen, used = by_state(chances)
    n: Counter[str] = Counter()
    observed: Counter[str] = Counter()
    expected: defaultdict[str, float] = defaultdict(float)
    for play, tried in chances:
        if play.inning >= from_inning:
            key, state = group(play), (play.bases, play.outs)
            n[key] += 1
            observed[key] += tried
            expected[key] += used[state] / seen[state]
    return {key: (observed[key] / expected[key], n[key]) for key in n if expected[key]}


def odds_ratios(rows: Iterable[tuple[Hashable, bool, Play]]) -> Ratios:
    """Mantel-Haenszel ratios, from rows of stratum, exposure and play."""
    strata: defaultdict[Hashable, Counter[tuple[bool, int]]] = defaultdict(Counter)
    for stratum, exposed, play in rows:
        event = Event.OUT if play.event in IN_PLAY else play.event
        strata[stratum][exposed, event] += 1
    informative = [s for s in strata.values() if len({side for side, _ in s}) == 2]
    ratios = {}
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
        if below:
            ratios[name] = (above / below, count)
    return ratios


def matchups(plays: list[Play]) -> dict[str, Ratios]:
    """The rows of `[matchup]` in additions.toml, leaving out bunts and pitchers at bat."""
    faced: Counter[tuple[str, str]] = Counter()
    turns = []
    for play in plays:
        if play.ends_appearance:
            if not play.bunt and not play.pitcher_batting:
                turns.append((play, min(faced[play.game, play.pitcher] // 9 + 1, 3)))
            faced[play.game, play.pitcher] += 1
    rows = {"home": odds_ratios((None, p.home_batting, p) for p, _ in turns)}
    for hand, name in (("L", "left_handed_batter"), ("R", "right_handed_batter")):
        rows[name] = odds_ratios(
            (p.batter, p.throws != hand, p) for p, _ in turns if p.bats == hand
        )
    # The third time through is mostly the top of the order, so the slot is held too.
    for turn, name in ((2, "second_time"), (3, "third_time")):
        rows[name] = odds_ratios(
            ((p.pitcher, p.slot), t == turn, p)
            for p, t in turns
            if p.starter_pitching and t in (1, turn)
        )
    return rows
