#!/usr/bin/env python3
"""Writes data/clubs.csv, the major leagues' clubs since 1901, from the Lahman database."""

import argparse
import csv
from itertools import groupby
from pathlib import Path
from statistics import mean

from shared import program

OUT = Path(__file__).parent.parent / "data" / "clubs.csv"
# By franchise: the number that MLB gives it, and any codes and short names that the database lacks.
MLB = {
    "ANA": "108", "ARI": "109 AZ D-backs Dbacks", "ATL": "144", "BAL": "110", "BOS": "111",
    "CHC": "112", "CHW": "145 CWS", "CIN": "113", "CLE": "114", "COL": "115", "DET": "116",
    "FLA": "146", "HOU": "117", "KCR": "118 KC", "LAD": "119", "MIL": "158", "MIN": "142",
    "NYM": "121", "NYY": "147", "OAK": "133 A's", "PHI": "143", "PIT": "134", "SDP": "135 SD",
    "SEA": "136", "SFG": "137 SF", "STL": "138", "TBD": "139 TB", "TEX": "140", "TOR": "141",
    "WSN": "120 WSH Nats",
}  # fmt: skip
# The database's name, the year from which it is wrong, and the right one.
NAMES = [
    ("Los Angeles Angels of Anaheim", 2016, "Los Angeles Angels"),
    ("Houston Colt .45's", 1962, "Houston Colt .45s"),
    ("Philadelphia Blue Jays", 1943, "Philadelphia Phillies"),
]
YEARS_IN_A_PARK_FACTOR = 3


def description(row: dict[str, str]) -> list[str]:
    name, year = row["name"], int(row["yearID"])
    name = next((right for wrong, since, right in NAMES if name == wrong and year >= since), name)
    codes = [row["teamIDBR"], row["teamIDretro"], *MLB.get(row["franchID"], "").split()]
    place = [row["lgID"], row["divID"], row["park"]]
    return [row["franchID"], row["teamID"], name, *place, " ".join(dict.fromkeys(codes))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lahman", type=Path)
    rows = program.rows(parser.parse_args().lahman / "Teams.csv")
    rows = [row for row in rows if int(row["yearID"]) >= 1901 and row["lgID"] in ("AL", "NL", "FL")]
    rows.sort(key=lambda row: (row["franchID"], row["yearID"]))
    with OUT.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow("franchise id name league division park codes from to park_factor".split())
        for club, group in groupby(rows, description):
            years = list(group)
            # The published factors are halved, because half a club's games are on the road.
            factors = [int(row["BPF"]) + int(row["PPF"]) - 100 for row in years]
            park = round(mean(factors[-YEARS_IN_A_PARK_FACTOR:]))
            writer.writerow([*club, years[0]["yearID"], years[-1]["yearID"], park])


if __name__ == "__main__":
    main()
