#!/usr/bin/env python3
"""Checks that each year's real standings give its real first round of the playoffs."""

import tempfile
from pathlib import Path

from shared import program

# The first game of each series, by Lahman's ids. `?` is for a host who was chosen by lot.
FIRST_GAMES = {
    1908: "CHN?DET",
    1927: "NYA@PIT",
    1949: "BRO@NYA",
    1961: "CIN@NYA",
    1975: "OAK@BOS PIT@CIN",
    1981: "NYA@ML4 OAK@KCA LAN@HOU PHI@MON",
    1987: "DET@MIN SFN@SLN",
    2000: "SEA@CHA NYA@OAK NYN@SFN ATL@SLN",
    2001: "CLE@SEA OAK@NYA ATL@HOU SLN@ARI",
    2002: "ANA@NYA MIN@OAK SFN@ATL SLN@ARI",
    2003: "MIN@NYA BOS@OAK CHN@ATL FLO@SFN",
    2004: "MIN@NYA BOS@ANA LAN@SLN HOU@ATL",
    2005: "BOS@CHA NYA@LAA SDN@SLN HOU@ATL",
    2006: "DET@NYA OAK@MIN LAN@NYN SLN@SDN",
    2007: "LAA@BOS NYA@CLE CHN@ARI COL@PHI",
    2008: "BOS@LAA CHA@TBA LAN@CHN MIL@PHI",
    2009: "MIN@NYA BOS@LAA SLN@LAN COL@PHI",
    2010: "TEX@TBA NYA@MIN CIN@PHI ATL@SFN",
    2011: "DET@NYA TBA@TEX SLN@PHI ARI@MIL",
    2012: "BAL@TEX SLN@ATL",
    2013: "TBA@CLE CIN@PIT",
    2014: "OAK@KCA SFN@PIT",
    2015: "HOU@NYA CHN@PIT",
    2016: "BAL@TOR SFN@NYN",
    2017: "MIN@NYA COL@ARI",
    2018: "OAK@NYA COL@CHN",
    2019: "TBA@OAK MIL@WAS",
    2020: "TOR@TBA CHA@OAK HOU@MIN NYA@CLE MIL@LAN CIN@ATL MIA@CHN SLN@SDN",
    2021: "NYA@BOS SLN@LAN",
    2022: "TBA@CLE SEA@TOR PHI@SLN SDN@NYN",
    2023: "TOR@MIN TEX@TBA ARI@MIL MIA@PHI",
    2024: "DET@HOU KCA@BAL NYN@MIL ATL@SDN",
    2025: "DET@CLE BOS@NYA CIN@LAN SDN@CHN",
}
SEEDS = range(5)


def first_games(boxscore: Path, league: Path, year: int, seed: int, by_lot: bool) -> list[str]:
    out = league / "results"
    options = ("--as-of", f"{year}-12-31", "--seed", seed, "--games", "--out", out)
    program.run(boxscore, "season", league, *options)
    games = program.rows(out / "postseason_games.csv")
    opening_day = min(game["date"] for game in games)
    pairs = [(game["away"], game["home"]) for game in games if game["date"] == opening_day]
    return sorted("?".join(sorted(pair)) if by_lot else "@".join(pair) for pair in pairs)


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("logs", type=Path, help="the folder of game logs, such as GL2016.TXT")
    parser.add_argument("--leagues", type=Path, help="a folder in which to keep the imports")
    args, wrong = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as work:
        for year, real in FIRST_GAMES.items():
            league = (args.leagues or Path(work)) / str(year)
            if not league.exists():
                options = ("--year", year, "--game-log", args.logs / f"GL{year}.TXT")
                program.run(
                    args.boxscore, "import", "lahman", args.lahman, *options, "--out", league
                )
            # Several seeds show that no lot is drawn where a rule should decide.
            played = [first_games(args.boxscore, league, year, seed, "?" in real) for seed in SEEDS]
            others = [games for games in played if games != sorted(real.split())]
            wrong += bool(others)
            print(year, f"gives {' '.join(others[0])}, not {real}" if others else real, flush=True)
    if wrong:
        raise SystemExit(f"{wrong} of {len(FIRST_GAMES)} years are wrong")


if __name__ == "__main__":
    main()
