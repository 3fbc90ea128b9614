#!/usr/bin/env python3
"""Fits the projections' numbers to the seasons of 1985 to 2008, and prints them as TOML.

They belong in data/projections.toml and data/rules/forecast.toml, and `--check` compares them
with those files. docs/forecasting.md has the method.
"""

import argparse
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from shared.lahman_seasons import Lahman, Stint, games

FITTED_ON = range(1985, 2009)
DATA = Path(__file__).parent.parent / "data"
PROJECTIONS = tomllib.loads((DATA / "projections.toml").read_text())
FORECAST = tomllib.loads((DATA / "rules" / "forecast.toml").read_text())
HISTORY = PROJECTIONS["history"]
BACK = range(1, HISTORY["years"] + 1)
STYLE = ("strikeouts", "walks", "home_runs", "extra_bases")
POSITIONS = (("C",), ("2B", "SS"), ("1B",))
Array = NDArray[np.float64]
Tables = dict[str, dict[str, Any]]


def batting_rates(stint: Stint) -> dict[str, tuple[int, int]]:
    """Each rate's count and its trials."""
    c, turns = stint.counts, stint.plate_appearances()
    contact = turns - c["SO"] - c["BB"] - c["HBP"] - c["SH"]
    hits, long_hits, attempts = c["H"] - c["HR"], c["2B"] + c["3B"], c["SB"] + c["CS"]
    return {
        "strikeouts": (c["SO"], turns),
        "walks": (c["BB"] - c["IBB"], turns),
        "hit_by_pitch": (c["HBP"], turns),
        "intentional_walks": (c["IBB"], turns),
        "bunts": (c["SH"], turns),
        "home_runs": (c["HR"], contact),
        "hits_in_play": (hits, contact - c["HR"]),
        "extra_bases": (long_hits, hits),
        "triples": (c["3B"], long_hits),
        "double_plays": (c["GIDP"], contact - c["H"]),
        "steal_attempts": (attempts, hits - long_hits + c["BB"] + c["HBP"]),
        "steal_success": (c["SB"], attempts),
    }


def pitching_rates(stint: Stint) -> dict[str, tuple[int, int]]:
    c, faced = stint.counts, stint.counts["p_BFP"]
    contact = faced - c["p_SO"] - c["p_BB"] - c["p_HBP"]
    return {
        "strikeouts": (c["p_SO"], faced),
        "walks": (c["p_BB"] - c["p_IBB"], faced),
        "hit_by_pitch": (c["p_HBP"], faced),
        "home_runs": (c["p_HR"], contact),
        "hits_in_play": (c["p_H"] - c["p_HR"], contact - c["p_HR"]),
        "wild_pitches": (c["p_WP"], faced),
        "balks": (c["p_BK"], faced),
    }


class Side:
    """Each batter's or each pitcher's seasons, with the years before them. Column 0 is the year."""

    def __init__(self, lahman: Lahman, pitchers: bool) -> None:
        self.pitchers, self.rates = pitchers, pitching_rates if pitchers else batting_rates
        own = {
            (year, player): [stint for stint in stints if stint.is_a_pitcher() == pitchers]
            for year, players in lahman.stints.items()
            for player, stints in players.items()
        }
        self.league: dict[tuple[str, str, str], Array] = defaultdict(lambda: np.zeros(2))
        for stint in (stint for stints in own.values() for stint in stints):
            for name, pair in self.rates(stint).items():
                self.league[stint.team["yearID"], stint.team["lgID"], name] += pair
        seasons = [key for key, stints in own.items() if key[0] in FITTED_ON and stints]
        self.stints = [
            [own.get((year - back, player), []) for back in (0, *BACK)] for year, player in seasons
        ]
        self.age = np.array([lahman.age(player, year) for year, player in seasons], dtype=float)
        turns = self.table(lambda stint: self.rates(stint)["walks"][1])
        self.sample = self.weighted(turns)
        self.is_new = self.sample == 0
        starts = self.weighted(self.table(lambda stint: stint.counts["p_GS"]))
        outings = self.weighted(self.table(lambda stint: stint.counts["p_G"]))
        self.start_share = starts / np.maximum(outings, 1e-9) * pitchers
        self.style = np.array([self.style_in(name) for name in STYLE])
        self.positions = np.array([self.share_at(places) for places in POSITIONS]) * (not pitchers)

    def style_in(self, name: str) -> Array:
        """The logarithm of his rate over the league's, with a little of the league's mixed in."""
        if name not in self.rates(Stint({})):
            return np.zeros(len(self.stints))
        counts, trials, usual = self.tables(name)
        mixed = HISTORY["trials_for_style"] * usual.sum() / trials.sum()
        style: Array = np.log((self.weighted(counts) + mixed) / (self.weighted(usual) + mixed))
        return style

    def share_at(self, places: tuple[str, ...]) -> Array:
        """Of his games in the field. A newcomer's are those of the year itself."""
        there = self.table(lambda stint: sum(stint.games_at[place] for place in places))
        every = self.table(lambda stint: stint.games_at.total())
        there, every = (np.where(self.is_new, t[:, 0], self.weighted(t)) for t in (there, every))
        return np.asarray(there / np.maximum(every, 1e-9))

    def tables(self, name: str) -> tuple[Array, Array, Array]:
        """A rate's counts, its trials, and the counts that were usual in them."""
        return (
            self.table(lambda stint: self.rates(stint)[name][0]),
            self.table(lambda stint: self.rates(stint)[name][1]),
            self.table(lambda stint: self.rates(stint)[name][1] * self.usual(stint, name)),
        )

    def table(self, figure: Callable[[Stint], float]) -> Array:
        return np.array([[sum(map(figure, year)) for year in row] for row in self.stints], float)

    def weighted(self, table: Array, decay: float = HISTORY["decay"]) -> Array:
        return table[:, 1:] @ decay ** np.arange(len(BACK), dtype=float)

    def usual(self, stint: Stint, name: str) -> float:
        """The league's rate, in his park."""
        count, trials = self.league[stint.team["yearID"], stint.team["lgID"], name]
        published = int(stint.team["BPF"]) + int(stint.team["PPF"]) - 100
        park = 1 + HISTORY["share_of_a_park_factor"] * (published / 100 - 1)
        return float(count / trials * (1 + park ** PROJECTIONS["parks"].get(name, 0)) / 2)


def poisson_fit(model: Callable[[Array], Array], start: Array, counts: Array) -> Array:
    """The parameters that make the counts likeliest, by Fisher scoring."""
    values = start
    for _ in range(100):
        means = model(values)
        slopes = np.array([(model(values + 1e-6 * e) - means) / 1e-6 for e in np.eye(len(start))])
        means = means + 1e-9
        information = (slopes / means) @ slopes.T + np.eye(len(start))
        step = np.linalg.solve(information, slopes @ (counts / means - 1))
        values = values + np.clip(step / 2, -0.2, 0.2)
    return values


def fit_rate(side: Side, name: str) -> tuple[dict[str, Any], Array]:
    """A rate's numbers, and each season's count, trials, projected count and usual count."""
    counts, trials, usual = side.tables(name)
    rate, experience = usual.sum() / trials.sum(), side.sample / (side.sample + HISTORY["season"])
    from_peak = side.age - HISTORY["peak_age"]

    def named(values: Array) -> dict[str, Any]:
        names = ("peers", "per_experience", "if_a_starter", "young", "old", "drift")
        return {
            "decay": 1 / (1 + np.exp(-values[0])),
            "trials": np.exp(values[1]),
            **dict(zip(names, values[2:8], strict=True)),
            "newcomer": np.exp(values[8]),
            "style": list(values[9:13]),
            "position": list(values[13:]),
        }

    def projected(values: Array) -> Array:
        n = named(values)
        place = np.exp(n["position"] @ side.positions)
        record = n["per_experience"] * experience + n["if_a_starter"] * side.start_share
        peers = place * np.exp(n["peers"] + record + n["style"] @ side.style)
        own, expected = (side.weighted(table, n["decay"]) for table in (counts, usual))
        mixed = n["trials"] * rate
        ageing = n["young"] * np.minimum(from_peak, 0) + n["old"] * np.maximum(from_peak, 0)
        ratio = (own + mixed * peers) / (expected + mixed) * np.exp(n["drift"] + ageing)
        return np.asarray(usual[:, 0] * np.where(side.is_new, n["newcomer"] * place, ratio))

    values = poisson_fit(projected, np.array([0.5, 5.5] + [0] * 14), counts[:, 0])
    numbers = named(values)
    del numbers["position" if side.pitchers else "if_a_starter"]
    return numbers, np.array([counts[:, 0], trials[:, 0], projected(values), usual[:, 0]])


def fit_doubt(side: Side, counts: Array, trials: Array, projected: Array) -> list[float]:
    """The spread of the log odds beyond luck, with no record and with an endless one."""
    chance = projected / np.maximum(trials, 1)
    luck = projected * (1 - chance) + 1e-9
    unknown = 1 / (1 + side.sample / FORECAST["talent"]["sample_for_half"])
    terms = np.array([unknown, 1 - unknown]) * luck**2
    excess, variances = (counts - projected) ** 2 - luck, np.full(2, 0.02)
    for _ in range(10):
        weighted = terms / (luck + variances @ terms + 1) ** 2
        variances = np.maximum(np.linalg.solve(weighted @ terms.T, weighted @ excess), 0)
    return list(np.sqrt(variances))


def workload(stint: Stint) -> float:
    """The share of a fit regular's season."""
    full, counts = PROJECTIONS["full_season"], stint.counts
    if stint.is_a_pitcher():
        relief = counts["p_G"] - counts["p_GS"]
        return float(counts["p_GS"] / full["starts"] + relief / full["relief"]) / games(stint.team)
    catching = stint.games_at["C"] / max(stint.games_at.total(), 1)
    turns = full["turns"] + catching * (full["catchers_turns"] - full["turns"])
    return float(stint.plate_appearances() / turns / games(stint.team))


def fit_lost_time(side: Side, quality: Array) -> dict[str, float]:
    """By least squares, over the men who have lately been regulars."""
    work = side.table(workload)
    regulars = work[:, 1:3].max(axis=1) >= HISTORY["regular_from"]
    terms = {
        "base": np.ones(len(work)),
        "last_year": work[:, 1],
        "year_before": work[:, 2],
        "per_year_past_peak": np.maximum(side.age - HISTORY["peak_age"], 0),
        "if_a_starter": side.start_share,
        "per_woba": quality,
    }
    table = np.array(list(terms.values())).T[regulars]
    return dict(zip(terms, np.linalg.lstsq(table, 1 - work[regulars, 0])[0], strict=True))


def woba_above_league(side: Side, ratios: dict[str, Array]) -> Array:
    """Near enough to rank men by: a lesser hit is worth 0.98 on average."""

    def woba(times: dict[str, Array]) -> Array:
        league: Counter[str] = Counter()
        for (_, _, name), pair in side.league.items():
            league.update({name: pair[0], f"{name} trials": pair[1]})
        rate = {name: times[name] * league[name] / league[f"{name} trials"] for name in times}
        passes = rate["walks"] + rate["hit_by_pitch"]
        hits = 2.1 * rate["home_runs"] + 0.98 * (1 - rate["home_runs"]) * rate["hits_in_play"]
        return 0.69 * passes + (1 - passes - rate["strikeouts"]) * hits

    return woba(ratios) - woba({name: np.ones(1) for name in ratios})


def fit(lahman: Lahman) -> tuple[Tables, Tables]:
    projections: Tables = {"lost_time": {}}
    forecast: Tables = {}
    for label, side in (("batting", Side(lahman, False)), ("pitching", Side(lahman, True))):
        projections[label], forecast[label], ratios = {}, {}, {}
        for name in side.rates(Stint({})):
            projections[label][name], seasons = fit_rate(side, name)
            if name in FORECAST[label]:
                forecast[label][name] = fit_doubt(side, *seasons[:3])
                ratios[name] = (seasons[2] + 1e-9) / (seasons[3] + 1e-9)
        projections["lost_time"][label] = fit_lost_time(side, woba_above_league(side, ratios))
    return projections, forecast


def as_toml(value: Any) -> str:  # noqa: ANN401
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {as_toml(own)}" for key, own in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return str(round(float(value), 0 if value > 20 else 4) + 0.0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lahman", type=Path, help="the Lahman database's folder")
    parser.add_argument("--check", action="store_true", help="fail if data/ has other numbers")
    args = parser.parse_args()
    fitted = fit(Lahman(args.lahman, range(FITTED_ON.start - len(BACK), FITTED_ON.stop)))
    stale = []
    for tables, stored in zip(fitted, (PROJECTIONS, FORECAST), strict=True):
        for table, lines in tables.items():
            print(f"\n[{table}]")
            for key, value in lines.items():
                print(f"{key} = {as_toml(value)}")
                if as_toml(value) != as_toml(stored.get(table, {}).get(key, 0)):
                    stale.append(f"{table}.{key}")
    if args.check and stale:
        raise SystemExit(f"data/ has other numbers for {', '.join(stale)}")


if __name__ == "__main__":
    main()
