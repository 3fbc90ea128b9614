#!/usr/bin/env python3
"""Sets the days of simulated clubs beside real ones, for every year that has a game log.

Each year is imported without its log for the table of docs/accuracy.md, and with it to count the
regulars who bat in their usual places. Fails if a figure of data/eras.toml differs from the logs'.
"""

import csv
import tempfile
import tomllib
from argparse import Namespace
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

from shared import program

ERAS = Path(__file__).parent.parent / "data" / "eras.toml"
# The names in `accuracy`, and in club_days.csv.
FIGURES = {
    "pitchers used in a week": "pitchers_per_team_week",
    "batters used in a week": "batters_per_team_week",
    "starts on 3 days' rest or less": "starts_on_3_days_rest_or_less",
    "starts on 4 or 5 days' rest": "starts_on_4_or_5_days_rest",
    "starts on 9 days' rest or more": "starts_on_9_days_rest_or_more",
    "catchers leading off": "catchers_leading_off",
}
# A game log's fields, from 0, for each side: the team, its starter and its leadoff man's position.
SIDES = ((3, 101, 107), (6, 103, 134))
REGULAR_STARTS = 90


def measure(log: Path) -> dict[str, float]:
    last_start: dict[str, date] = {}
    rests: list[int] = []
    games: Counter[tuple[str, date]] = Counter()
    catchers = 0
    with log.open(encoding="latin-1", newline="") as file:
        for row in csv.reader(file):
            day = date.fromisoformat(row[0])
            for team, starter, leadoff in SIDES:
                games[row[team], day] += 1
                catchers += row[leadoff] == "2"
                if row[starter] in last_start:
                    rests.append((day - last_start[row[starter]]).days - 1)
                last_start[row[starter]] = day
    return {
        "starts_on_3_days_rest_or_less": sum(rest <= 3 for rest in rests) / len(rests),
        "starts_on_4_or_5_days_rest": sum(4 <= rest <= 5 for rest in rests) / len(rests),
        "starts_on_9_days_rest_or_more": sum(rest >= 9 for rest in rests) / len(rests),
        "catchers_leading_off": catchers / games.total(),
        "doubleheaders": sum(count > 1 for count in games.values()) / games.total(),
    }


def check_eras(year: int, real: dict[str, float]) -> None:
    eras = tomllib.loads(ERAS.read_text(encoding="utf-8"))
    for table, name in (("short_rest", "starts_on_3_days_rest_or_less"), ("doubleheaders",) * 2):
        if abs(eras[table].get(str(year), real[name]) - real[name]) > 0.001:
            raise SystemExit(f"eras.toml: {table} for {year} should be {real[name]:.3f}")


def imported(args: Namespace, year: int, *options: object) -> Path:
    folder: Path = args.work / "league"
    options = ("--year", year, "--out", folder, "--force", *options)
    program.run(args.boxscore, "import", "lahman", args.lahman, *options)
    return folder


def in_usual_places(args: Namespace, league: Path) -> str:
    """Of the men with 90 starts in one place, those who bat there most often in a season."""
    out = args.work / "season"
    program.run(args.boxscore, "season", league, "--seed", 1, "--box-scores", "--out", out)
    slots: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in program.rows(out / "box_batting.csv"):
        slots[row["team"], row["player_id"]][row["slot"]] += 1
    kept = []
    for team in program.rows(league / "teams.csv"):
        for player in program.rows(league / f"{team['id']}.csv"):
            place, _, starts = player["batting_place"].partition(" ")[0].partition(":")
            if int(starts or 0) >= REGULAR_STARTS:
                usual = slots[team["id"], player["player_id"]].most_common(1)[0][0]
                kept.append(usual == place[0])
    return f"{sum(kept)} of {len(kept)}"


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("logs", type=Path, help="a folder of game logs, such as GL1975.TXT")
    parser.add_argument("--reference", type=Path, help="club_days.csv, for the men used in a week")
    args = parser.parse_args()
    reference = program.rows(args.reference) if args.reference else []
    print("| year |", " | ".join(FIGURES), "| in their usual places |")
    with tempfile.TemporaryDirectory() as work:
        args.work = Path(work)
        for log in sorted(args.logs.glob("GL*.TXT")):
            year, real = int(log.stem[2:]), measure(log)
            check_eras(year, real)
            real |= {r["metric"]: float(r["value"]) for r in reference if r["year"] == str(year)}
            options = ("--seasons", 6, "--seed", 1000)
            report = program.run(args.boxscore, "accuracy", imported(args, year), *options)
            simulated = {row["figure"]: row["simulated"] for row in report["league"]}
            cells = [
                f"{simulated[name]:.3f}" + (f" ({real[metric]:.3f})" if metric in real else "")
                for name, metric in FIGURES.items()
            ]
            cells.append(in_usual_places(args, imported(args, year, "--game-log", log)))
            print(f"| {year} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
