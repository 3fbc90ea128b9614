#!/usr/bin/env python3
"""Simulates a season, has Chadwick re-score its event files, and compares every count.

The postseason is checked apart, against its box scores.
"""

import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from shared import chadwick, program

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


def ours(out: Path, is_postseason: bool) -> Counts:
    ids = {
        (row["team"], row["player_id"]): (row["retro_team"], row["retro_id"])
        for row in program.rows(out / "retrosheet" / "ids.csv")
    }
    codes = {team: code for (team, _), (code, _) in ids.items()}
    counts: Counts = Counter()
    files = [("batting", BATTING), ("pitching", PITCHING), ("fielding", FIELDING)]
    for file, columns in files[:2] if is_postseason else files:
        for row in program.rows(out / f"{'postseason_box_' * is_postseason}{file}.csv"):
            prefix = f"F_{row['POS']}" if file == "fielding" else file[0].upper()
            team, player = ids[row["team"], row["player_id"]]
            for column, name in pairs(columns):
                counts[team, player, f"{prefix}_{name}"] += int(row[column])
    if is_postseason:
        for row in program.rows(out / "postseason_games.csv"):
            for side, column in product(("away", "home"), ("R", "E")):
                counts[codes[row[side]], "", column] += int(row[f"{side}_{column}"])
    else:
        for row, column in product(program.rows(out / "team_totals.csv"), ("R", "DP", "TP", "E")):
            counts[codes[row["team"]], "", column] = int(row[column])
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


def compare(title: str, own: Counts, theirs: Counts) -> None:
    wrong = sorted(key for key in own.keys() | theirs.keys() if own[key] != theirs[key])
    for key in wrong[:30]:
        print(*key, f"ours {own[key]}, Chadwick's {theirs[key]}")
    if wrong:
        sys.exit(f"{title}: {len(wrong)} counts differ: {dict(Counter(key[2] for key in wrong))}")
    print(f"{title}: all {len(own)} counts equal Chadwick's, and it gave no warning")


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("league")
    parser.add_argument("--seed", default=1)
    parser.add_argument("--rules", default="tuned")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        out = Path(temporary)
        options = ("--seed", args.seed, "--rules", args.rules, "--retrosheet", "--out", out)
        program.run(args.boxscore, "season", args.league, *options, "--games", "--box-scores")
        year = int(next((out / "retrosheet").glob("TEAM*")).name.removeprefix("TEAM"))
        try:
            season = chadwicks(out / "retrosheet", year)
            postseason = chadwicks(out / "postseason_retrosheet", year)
        except chadwick.ChadwickError as error:
            sys.exit(f"error: {error}")
        # A box score has no fielding lines.
        for key in [key for key in postseason if key[2].startswith(("F_", "DP", "TP"))]:
            del postseason[key]
        compare(args.league, ours(out, is_postseason=False), season)
        compare(f"{args.league} postseason", ours(out, is_postseason=True), postseason)


if __name__ == "__main__":
    main()
