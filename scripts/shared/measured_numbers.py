"""Compares the numbers that `data/` marks as measured with Retrosheet's event files.

A comment covers the keys below it, up to the next comment or table; one above a table covers
the keys that open it. A number is named by its file and keys: `manager.steal.percent.1__.0`.
"""

import csv
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from shared import real_contact, real_rates
from shared.chadwick import ChadwickError
from shared.real_plays import HOME, Event, Play, read_season

Numbers = dict[str, float]

DATA = Path(__file__).resolve().parents[2] / "data"
# The files round, so a number may be off by this share, or by half its last digit.
TOLERANCE = 0.03
# The share of runners whom the Sacrifice Fly chart puts out.
CHART_TAG_UP_OUTS = 1 / 6


def flattened(name: str, value: object) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from flattened(f"{name}.{key}", item)
    elif isinstance(value, list):
        yield from flattened(name, dict(enumerate(value)))
    elif isinstance(value, float):
        yield name, value


def marked_as_measured() -> Numbers:
    numbers: Numbers = {}
    # These come from game logs and the Lahman tables, and have scripts of their own.
    others = {DATA / name for name in ("eras.toml", "projections.toml", "rules/forecast.toml")}
    for path in sorted(set(DATA.rglob("*.toml")) - others):
        table, comment, last = path.stem, "", ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("#"):
                comment = comment + line if last.startswith("#") else line
            elif not line:
                comment = ""
            elif line.startswith("["):
                table = f"{path.stem}.{line.strip('[]')}"
            elif "Measured" in comment:
                numbers.update(flattened(table, tomllib.loads(line)))
            last = line
    return numbers


def first_roll_share(event: str) -> float:
    def place(roll: str) -> int:
        first, second, third = map(int, roll.split("-"))
        return 36 * first + 6 * second + third

    with (DATA / "rules/first_roll.csv").open(encoding="utf-8") as chart:
        rows = [row for row in csv.DictReader(chart) if row["event"] == event]
    return sum(place(row["to"]) - place(row["from"]) + 1 for row in rows) / 216


def percent_by_state(name: str, chances: real_rates.Chances) -> Numbers:
    seen, used = real_rates.by_state(chances)
    return {
        f"{name}.{bases}.{outs}": 100 * used[bases, outs] / max(seen[bases, outs], 1)
        for bases in {bases for bases, _ in seen}
        for outs in range(3)
    }


def tactics(plays: list[Play]) -> Numbers:
    numbers: Numbers = {}
    for tactic, chances in (
        ("steal", real_rates.steal_chances(plays)),
        ("bunt", real_rates.bunt_chances(plays, pitchers=False)),
        ("intentional_walk", real_rates.intentional_walk_chances(plays)),
    ):
        numbers |= percent_by_state(f"manager.{tactic}.percent", chances)
        late = real_rates.multiples(chances, real_rates.margin_group, from_inning=7)
        for index, margin in enumerate(real_rates.MARGINS):
            numbers[f"manager.{tactic}.timing.by_lead_late.{index}"] = late[margin][0]
    return numbers


def running(plays: list[Play]) -> Numbers:
    singles = real_rates.outfield_hits(plays, Event.SINGLE)
    doubles = real_rates.outfield_hits(plays, Event.DOUBLE)
    numbers: Numbers = {}
    for name, hits, base, target in (
        ("first_to_third_on_single", real_rates.with_third_open(singles), 1, 3),
        ("second_to_home_on_single", singles, 2, HOME),
        ("first_to_home_on_double", doubles, 1, HOME),
    ):
        for outs in range(3):
            chances = [p for p in hits if p.runners[base] and p.outs == outs]
            fates = Counter(real_rates.fate(p, base, target) for p in chances)
            numbers[f"house_rules.close_plays.{name}.safe.{outs}"] = fates["made"] / len(chances)
            numbers[f"house_rules.close_plays.{name}.out.{outs}"] = fates["out"] / len(chances)
    thrown_out = fmean(p.reached[3] == 0 for p in real_rates.outfield_flies(plays) if p.runners[3])
    numbers["house_rules.tag_ups.hold_instead"] = 1 - thrown_out / CHART_TAG_UP_OUTS
    odds = [sum(b in p.stole for p in plays) / sum(b in p.caught for p in plays) for b in (1, 2)]
    numbers["additions.steals.third_base"] = odds[1] / odds[0]
    return numbers


def rare_plays(plays: list[Play]) -> Numbers:
    """Each is a real rate, over the share of First Rolls that make it possible."""
    hits = [p for hit in (Event.SINGLE, Event.DOUBLE) for p in real_rates.outfield_hits(plays, hit)]
    strikeouts = real_rates.strikeouts_with_a_chance_to_run(plays)
    interference = fmean(p.event == Event.INTERFERENCE for p in plays if p.ends_appearance)
    rare = first_roll_share("rare_play")
    return {
        "additions.first_roll.interference": interference / first_roll_share("interference"),
        "additions.rare_plays.uncaught_third_strike": fmean(p.reached[0] > 0 for p in strikeouts)
        / rare,
        "additions.rare_plays.out_stretching": fmean(p.reached[0] == 0 for p in hits) / rare,
    }


def in_any_year(plays: list[Play]) -> Numbers:
    numbers = tactics(plays) | running(plays) | rare_plays(plays)
    numbers |= real_contact.in_any_year(plays)
    for row, ratios in real_rates.matchups(plays).items():
        numbers |= {f"additions.matchup.{row}.{name}": ratio for name, (ratio, _) in ratios.items()}
    return numbers


def caught_per_steal(plays: list[Play]) -> float:
    return sum(len(p.caught) for p in plays) / sum(len(p.stole) for p in plays)


def in_2025(plays: list[Play]) -> Numbers:
    events = Counter(p.event for p in plays)
    hits = sum(n for event, n in events.items() if event >= Event.SINGLE)
    turns = sum(p.ends_appearance for p in plays)
    return {
        "import.per_hit.doubles": events[Event.DOUBLE] / hits,
        "import.per_hit.triples": events[Event.TRIPLE] / hits,
        "import.per_hit.home_runs": events[Event.HOME_RUN] / hits,
        "import.per_hit.walks": (events[Event.WALK] + events[Event.INTENTIONAL_WALK]) / hits,
        "import.per_turn.hit_by_pitch": events[Event.HIT_BY_PITCH] / turns,
        "import.per_turn.strikeouts": events[Event.STRIKEOUT] / turns,
        "import.per_turn.bunts": sum(p.sacrifice for p in plays) / turns,
        "import.per_turn.steals": sum(len(p.stole) for p in plays) / turns,
        "import.per_turn.double_plays": sum("GDP" in p.text for p in plays) / turns,
        "import.per_turn.wild_pitches": sum("WP" in p.text for p in plays) / turns,
        "import.per_turn.balks": events[Event.BALK] / turns,
        "import.estimates.modern_caught_per_steal": caught_per_steal(plays),
    }


def in_1927(plays: list[Play]) -> Numbers:
    turns = [p for p in plays if p.ends_appearance]
    double_plays = [p for p in plays if p.outs_made == 2]
    return {
        "import.unrecorded.caught_per_steal": caught_per_steal(plays),
        "import.unrecorded.intentional_walks_per_turn": fmean(
            p.event == Event.INTENTIONAL_WALK for p in turns
        ),
        "import.unrecorded.grounded_share_of_double_plays": fmean(
            "GDP" in p.text for p in double_plays
        ),
    }


def season_under(folder: Path, year: int) -> list[Play]:
    found = next(folder.rglob(f"{year}*.EV[AN]"), None)
    return read_season(found.parent, year) if found else []


def agrees(written: float, real: float) -> bool:
    decimals = len(re.sub(r".*\.", "", repr(written)))
    return abs(written - real) <= max(TOLERANCE * real, 0.5 * 10**-decimals)


def check(folder: Path) -> bool:
    """Prints each number that is off or has no measurement. Returns whether there were none."""
    old, new, oldest = (season_under(folder, year) for year in (1975, 2025, 1927))
    if not (old and new):
        raise ChadwickError(f"{folder} must hold the event files of both 1975 and 2025")
    then, now = in_any_year(old), in_any_year(new)
    real = {name: fmean((then[name], now[name])) for name in then.keys() & now.keys()}
    real |= in_2025(new) | real_contact.in_one_era(old, 0) | real_contact.in_one_era(new, 1)
    real |= percent_by_state(
        "manager.bunt.pitcher_percent", real_rates.bunt_chances(old, pitchers=True)
    )
    real |= in_1927(oldest) if oldest else {}
    right = wrong = 0
    for name, written in marked_as_measured().items():
        if name.startswith("import.unrecorded.") and not oldest:
            print(f"{name}: not checked, since there are no event files of 1927")
        elif name in real and agrees(written, real[name]):
            right += 1
        else:
            wrong += 1
            found = (
                f"the event files give {real[name]:.4g}" if name in real else "nothing measures it"
            )
            print(f"{name}: is {written}, and {found}")
    print(f"{right} measured numbers agree with the event files, and {wrong} do not")
    return wrong == 0
