"""Who fields each kind of ball, and what the bases and the infield's depth do to a play."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from shared.real_plays import HOME, Event, Play

Numbers = dict[str, float]

INFIELD, OUTFIELD = (1, 3, 4, 5, 6), (7, 8, 9)
BASES = ("___", "1__", "_2_", "12_", "__3", "1_3", "_23", "123")
# Each kind of ball in `[spray]`, with the fielders that it lists.
BALLS: dict[str, tuple[Callable[[Play], bool], tuple[int, ...]]] = {
    "ground_balls": (lambda p: p.event == Event.OUT and p.trajectory == "G", INFIELD),
    "pop_ups": (lambda p: p.event == Event.OUT and p.trajectory == "P", (2, 3, 4, 5, 6)),
    "infield_singles": (lambda p: p.event == Event.SINGLE, INFIELD),
    "flies": (lambda p: p.event == Event.OUT and p.trajectory != "G", OUTFIELD),
    "singles": (lambda p: p.event == Event.SINGLE, OUTFIELD),
    "doubles": (lambda p: p.event == Event.DOUBLE, OUTFIELD),
    "triples": (lambda p: p.event == Event.TRIPLE, OUTFIELD),
}


def swings(plays: list[Play]) -> list[Play]:
    return [
        p for p in plays if p.ends_appearance and not p.bunt and p.event != Event.INTENTIONAL_WALK
    ]


def in_one_era(plays: list[Play], era: int) -> Numbers:
    """The numbers that the rules give for 1975, as era 0, and for 2025, as era 1."""
    turns, numbers = swings(plays), {}
    for name, (is_one, fielders) in BALLS.items():
        for hand, side in (("L", "left"), ("R", "right")):
            fielded = Counter(p.fielder for p in turns if p.bats == hand and is_one(p))
            total = sum(fielded[at] for at in fielders)
            for place, at in enumerate(fielders):
                numbers[f"house_rules.spray.{name}.{side}.{era}.{place}"] = fielded[at] / total
    singles = [p for p in turns if p.event == Event.SINGLE and p.fielder]
    numbers[f"house_rules.spray.stay_in_the_infield.{era}"] = fmean(p.fielder < 7 for p in singles)

    grounders = [
        p
        for p in turns
        if p.bases in ("__3", "_23")
        and p.outs < 2
        and p.trajectory == "G"
        and p.event in (Event.OUT, Event.FIELDERS_CHOICE)
    ]
    likely_in = [p for p in grounders if p.inning >= 7 and -1 <= p.margin <= 0]
    numbers[f"house_rules.man_on_third.scores_when_in.{era}"] = fmean(
        p.reached[3] == HOME for p in likely_in
    )
    likely_back = [p for p in grounders if p.margin <= -3 and p.fielder != 1]
    numbers[f"house_rules.man_on_third.holds_when_back.{era}"] = fmean(
        p.reached[3] != HOME for p in likely_back
    )
    return numbers


def in_any_year(plays: list[Play]) -> Numbers:
    def odds(turns: list[Play]) -> float:
        share = fmean(p.event == Event.WALK for p in turns)
        return share / (1 - share)

    turns = swings(plays)
    return {
        f"house_rules.walks.by_bases.{place}": odds([p for p in turns if p.bases == bases])
        / odds(turns)
        for place, bases in enumerate(BASES)
    }
