#!/usr/bin/env python3
"""Simulates a season, has Chadwick re-score its event files, and compares every count."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import chadwick
import program

# Team, player and the name of a count.
Counts = Counter[tuple[str, str, str]]

# Our column, and Chadwick's where it differs.
BATTING = "G PA AB R H 2B 3B HR RBI BB IBB HBP:HP SO SB CS SH SF GIDP:GDP"
PITCHING = "G GS CG SHO GF W L SV IPouts:OUT BFP:TBF H R ER HR BB IBB HBP:HP SO WP BK"
FIELDING = "G PO A E DP PB"
POSITIONS = "P C 1B 2B 3B SS LF CF RF".split()


def pairs(columns: str) -> list[tuple[str, str]]:
    return [(column.split(":")[0], column.split(":")[-1]) for column in columns.split()]


def fields() -> set[str]:
    names = {f"B_{name}" for _, name in pairs(BATTING)}
    names |= {f"P_{name}" for _, name in pairs(PITCHING)}
    names |= {f"F_{at}_{name}" for at in POSITIONS for name in FIELDING.split()}
    return {name for name in names if name == "F_C_PB" or not name.endswith("_PB")}


def ours(out: Path) -> Counts:
    ids = {
        (row["team"], row["player_id"]): (row["retro_team"], row["retro_id"])
        for row in program.rows(out / "retrosheet" / "ids.csv")
    }
    counts: Counts = Counter()
    for file, columns in (("batting", BATTING), ("pitching", PITCHING), ("fielding", FIELDING)):
        for row in program.rows(out / f"{file}.csv"):
            prefix = f"F_{row['POS']}" if file == "fielding" else file[0].upper()
            team, player = ids[row["team"], row["player_id"]]
            for column, name in pairs(columns):
                counts[team, player, f"{prefix}_{name}"] += int(row[column])
    for row in program.rows(out / "team_totals.csv"):
        team = next(code for (own, _), (code, _) in ids.items() if own == row["team"])
        for column in ("R", "DP", "TP", "E"):
            counts[team, "", column] = int(row[column])
    return counts


def chadwicks(folder: Path, year: int) -> Counts:
    counts: Counts = Counter()
    names = fields()
    seen = set()
    for row in chadwick.table("cwdaily", folder, year):
        # A man who is both pitcher and DH has two rows for the one game.
        if (row["GAME_ID"], row["PLAYER_ID"]) in seen:
            row["B_G"] = "0"
        seen.add((row["GAME_ID"], row["PLAYER_ID"]))
        for name in names:
            if row[name] not in ("", "0"):
                counts[row["TEAM_ID"], row["PLAYER_ID"], name] += int(row[name])
    for row in chadwick.table("cwevent", folder, year, "-f", "40,41,42,51", "-x", "1,2,45"):
        counts[row["BAT_TEAM_ID"], "", "R"] += int(row["EVENT_RUNS_CT"])
        counts[row["FLD_TEAM_ID"], "", "DP"] += row["DP_FL"] == "T"
        counts[row["FLD_TEAM_ID"], "", "TP"] += row["TP_FL"] == "T"
        counts[row["FLD_TEAM_ID"], "", "E"] += int(row["ERR_CT"])
    # Its box scores add nothing to compare, but making them checks every game's sanity.
    chadwick.run("cwbox", folder, year)
    return counts


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("league")
    parser.add_argument("--seed", default=1)
    parser.add_argument("--rules", default="tuned")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        out = Path(temporary)
        options = ("--seed", args.seed, "--rules", args.rules, "--retrosheet", "--out", out)
        program.run(args.boxscore, "season", args.league, *options)
        year = int(next((out / "retrosheet").glob("TEAM*")).name.removeprefix("TEAM"))
        try:
            own, theirs = ours(out), chadwicks(out / "retrosheet", year)
        except chadwick.ChadwickError as error:
            sys.exit(f"error: {error}")
    wrong = sorted(key for key in own.keys() | theirs.keys() if own[key] != theirs[key])
    for key in wrong[:30]:
        print(*key, f"ours {own[key]}, Chadwick's {theirs[key]}")
    if wrong:
        sys.exit(f"{len(wrong)} counts differ: {dict(Counter(key[2] for key in wrong))}")
    print(f"{args.league}: all {len(own)} counts equal Chadwick's, and it gave no warning")


if __name__ == "__main__":
    main()
