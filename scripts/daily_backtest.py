#!/usr/bin/env python3
"""Prices each day of past seasons from the days before it, and scores the prices.

Each season is a default forecast, with the game log's scores and lineups and each man's games so
far. docs/today.md has the method and the results.
"""

import csv
import os
import tempfile
from argparse import Namespace
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from shared import daily_lines, program
from shared.marcel import woba

Row = dict[str, Any]
# A date, a doubleheader's number, and Retrosheet's id of a club or a man.
Key = tuple[str, int, str]
MIDSEASON = "07-15"
LEAST_TURNS = 100
STATS = ("H", "TB", "HR", "R", "RBI", "SB", "p_SO", "p_IPouts", "p_ER")


@dataclass
class Season:
    year: int
    league: Path
    log: Path
    lines: dict[str, Path]
    # Retrosheet's id of each club and each man, by the league's. A newcomer has Retrosheet's own.
    ids: dict[str, str]

    def options(self, args: Namespace) -> list[object]:
        files = ["--batting", self.lines["batting"], "--pitching", self.lines["pitching"]]
        return ["--schedule", self.log, *files, "--rules", args.rules]


def set_up(args: Namespace, year: int, work: Path) -> Season:
    league = work / str(year)
    if not league.exists():
        options = ("--year", year, "--project", "--out", league)
        program.run(args.boxscore, "import", "lahman", args.lahman, *options)
    rows = (row for path in league.glob("*.csv") for row in program.rows(path))
    ids = {row.get("player_id") or row["id"]: row["retro_id"] for row in rows}
    lines = daily_lines.write(args.events, year, work)
    return Season(year, league, args.logs / f"GL{year}.TXT", lines, ids)


def real_lines(season: Season) -> dict[Key, Counter[str]]:
    lines: dict[Key, Counter[str]] = defaultdict(Counter)
    for kind, prefix in (("batting", ""), ("pitching", "p_")):
        for row in program.rows(season.lines[kind]):
            line = lines[row["date"], int(row["number"]), row["player_id"]]
            counts = list(row)[len(daily_lines.WHO) : -1]
            line.update({prefix + name: int(row[name] or 0) for name in counts})
            line["TB"] = line["H"] + line["2B"] + 2 * line["3B"] + 3 * line["HR"]
    return lines


def log_loss(pairs: list[tuple[float, bool]]) -> float:
    chance, came_true = np.array(pairs).T
    chance = np.clip(chance, 1e-3, 1 - 1e-3)
    return float(-np.mean(np.log(np.where(came_true, chance, 1 - chance))))


def score_the_days(args: Namespace, season: Season) -> None:
    with season.log.open(encoding="latin-1", newline="") as file:
        log = {(row[0], int(row[1]), row[6]): row for row in csv.reader(file)}
    market = {
        (row["date"].replace("-", ""), int(row["number"]), row["home"]): float(row["p_market"])
        for row in program.rows(args.market)
    }

    has_a_market = any(key in market for key in log)

    def retro(own: str) -> str:
        return season.ids.get(own) or own.replace("_", "-")

    def price(day: str) -> Row:
        words = ["slate", f"{day[:4]}-{day[4:6]}-{day[6:]}", "--league", season.league]
        more = ["--real-lineups", "--games", args.games, "--seed", day, "--threads", 1]
        return program.run(args.boxscore, *words, *season.options(args), *more)

    days, lines = sorted({key[0] for key in log})[:: args.every], real_lines(season)
    games, totals, lineups = [], [], []
    odds: dict[tuple[str, float], list[tuple[float, bool]]] = defaultdict(list)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for day, slate in zip(days, pool.map(price, days), strict=True):
            for game in slate["games"]:
                key = (day, game["number"], retro(game["home"]))
                real = log[key]
                if key in market or not has_a_market:
                    won = int(real[10]) > int(real[9])
                    games.append((game["p_home"], market.get(key, np.nan), won))
                if day[4:] >= "0501":
                    totals.append((game["away_R"] + game["home_R"], int(real[9]) + int(real[10])))
                for side, team in enumerate((game["away"], game["home"])):
                    men = (man for man in slate["fantasy"] if man["team"] == team)
                    played = {retro(m["player_id"]) for m in men if m["number"] == game["number"]}
                    named = {real[101 + 2 * side], *real[105 + 27 * side : 132 + 27 * side : 3]}
                    lineups.append(played == named)
            for row in slate["players"]:
                if line := lines.get((day, row["number"], retro(row["player_id"]))):
                    pair = (row["p_over"], line[row["stat"]] > row["line"])
                    odds[row["stat"], row["line"]].append(pair)

    own, priced, wins = np.array(games).T
    briers = [np.mean((chance - wins) ** 2) for chance in (own, priced)]
    error = np.std((own - wins) ** 2 - (priced - wins) ** 2) / np.sqrt(len(wins))
    print(f"{season.year}: {len(days)} days, {len(wins)} games")
    print(f"  lineups played as named: {sum(lineups)} of {len(lineups)}")
    print(f"  Brier score {briers[0]:.4f}, the market's {briers[1]:.4f}; gap's error {error:.4f}")
    print(f"  of which the dice add {0.25 / args.games:.4f}")
    print(f"  RMS gap to the market {np.sqrt(np.mean((own - priced) ** 2)):.4f}")
    print(f"  spread of p_home {np.std(own):.4f}, the market's {np.std(priced):.4f}")
    print("  runs a game from May on {:.2f}, really {:.2f}".format(*np.mean(totals, axis=0)))
    print(f"  log loss of a starter's passing 4.5 strikeouts {log_loss(odds['p_SO', 4.5]):.4f}")
    print("  chance given and share that came true, in fifths by chance:")
    for stat in STATS:
        pairs = np.array([pair for key in odds if key[0] == stat for pair in odds[key]])
        fifths = np.array_split(pairs[np.argsort(pairs[:, 0], kind="stable")], 5)
        print(f"    {stat:9}", *("{:.3f} {:.3f} ".format(*fifth.mean(axis=0)) for fifth in fifths))


def score_the_rest(args: Namespace, season: Season) -> None:
    """Of the batters with 100 PA by then. One whom a forecast never plays counts as average."""
    date = f"{season.year}-{MIDSEASON}"
    halves: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter(), Counter()])
    for (day, _, man), line in real_lines(season).items():
        halves[man][day >= date.replace("-", "")].update(line)
    words = ["season", season.league, "--seasons", args.seasons, "--seed", 1]
    forecasts: list[dict[str, Counter[str]]] = []
    for prefix, options in (("rest_", [*season.options(args), "--as-of", date]), ("", [])):
        forecasts.append(defaultdict(Counter))
        for row in program.run(args.boxscore, *words, *options)["batting"]:
            counts = "PA AB H 2B 3B HR BB IBB HBP SF".split()
            man = season.ids.get(row["player_id"]) or row["player_id"].replace("_", "-")
            forecasts[-1][man].update({name: row[prefix + name] for name in counts})
    men = [man for man, (before, _) in halves.items() if before["PA"] >= LEAST_TURNS]
    first, left = np.array([[half["PA"] for half in halves[man]] for man in men]).T
    played, to_play = (sum(man[half]["PA"] for man in halves.values()) for half in (0, 1))
    guesses = ([forecasts[0][man]["PA"] for man in men], first * to_play / played)
    misses = (np.sqrt(np.mean((np.array(guess) - left) ** 2)) for guess in guesses)
    print(f"  from {date}, {len(men)} batters:")
    print("    remaining PA, RMSE {:.1f}; at their pace so far {:.1f}".format(*misses))
    men = [man for man in men if halves[man][1]["AB"]]
    turns = [halves[man][1]["PA"] for man in men]
    rates = np.array([[woba(f[m]) if f[m]["AB"] >= 1 else np.nan for f in forecasts] for m in men])
    rates = np.where(np.isnan(rates), np.nanmean(rates, axis=0), rates)
    errors = rates - np.array([[woba(halves[man][1])] for man in men])
    errors -= np.average(errors, axis=0, weights=turns)
    rmse = np.sqrt(np.average(errors**2, axis=0, weights=turns))
    print("    wOBA, RMSE {:.4f}; by the spring's forecast {:.4f}".format(*rmse))


def main() -> None:
    parser = program.arguments(__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("logs", type=Path, help="the folder of game logs, such as GL2019.TXT")
    parser.add_argument("events", type=Path, help="a folder that holds the event files")
    parser.add_argument("market", type=Path, help="a CSV of date,number,home,p_market")
    parser.add_argument("--years", type=int, nargs="+", default=[2019, 2025])
    parser.add_argument("--games", type=int, default=2000, help="playings of each game")
    parser.add_argument("--every", type=int, default=1, help="price only one day in so many")
    parser.add_argument("--seasons", type=int, default=400, help="for the rest of the season")
    parser.add_argument("--rules", default="tuned")
    parser.add_argument("--work", type=Path, help="keep the leagues and tables here, to use again")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        for year in args.years:
            season = set_up(args, year, args.work or Path(work))
            score_the_days(args, season)
            score_the_rest(args, season)


if __name__ == "__main__":
    main()
