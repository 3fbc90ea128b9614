"""Tom Tango's Marcel, the standard simple projection, and the wins and playoff odds that follow.

Marcel gives players' lines. The steps from those to a club's odds are the plainest that we know.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from shared.lahman_seasons import Lahman

WOBA = {"BB": 0.69, "IBB": -0.69, "HBP": 0.72, "H": 0.89, "2B": 0.38, "3B": 0.73, "HR": 1.21}
# Marcel's own: the weights of the last three years, and the average trials that are mixed in.
BATTING_WEIGHTS, PITCHING_WEIGHTS, AVERAGE_TRIALS = (5, 4, 3), (3, 2, 1), 1200
PEAK_AGE, GAIN_A_YEAR, LOSS_A_YEAR = 29, 0.006, 0.003
# Assumed: how runs follow wOBA, how wins follow runs, and the spread of talent about a forecast.
RUNS_POWER, PYTHAGOREAN_POWER, TALENT_SD, HOME_ODDS = 2.0, 1.83, 0.045, 0.54 / 0.46
# A pitcher's line has no doubles or triples, so each hit in the park is worth the usual mix.
HIT_IN_THE_PARK = 1.0


@dataclass
class Game:
    away: str
    home: str
    # None for a game that is still to be played.
    home_won: bool | None


def woba_turns(line: Mapping[str, float]) -> float:
    return line["AB"] + line["BB"] - line["IBB"] + line["SF"] + line["HBP"]


def woba(line: Mapping[str, float]) -> float:
    return sum(weight * line[count] for count, weight in WOBA.items()) / woba_turns(line)


def value_and_trials(line: Counter[str], is_pitching: bool) -> tuple[float, float]:
    """The sum of a line's wOBA weights, and what that is divided by."""
    if not is_pitching:
        return sum(weight * line[count] for count, weight in WOBA.items()), woba_turns(line)
    free = sum(WOBA[count] * line[f"p_{count}"] for count in ("BB", "IBB", "HBP"))
    hits = HIT_IN_THE_PARK * (line["p_H"] - line["p_HR"]) + (WOBA["H"] + WOBA["HR"]) * line["p_HR"]
    return free + hits, line["p_BFP"] - line["p_IBB"]


class Marcel:
    """For one year, from the three before it."""

    def __init__(self, lahman: Lahman, year: int) -> None:
        self.lahman, self.year = lahman, year
        self.lines = [lahman.lines(year - back) for back in (1, 2, 3)]
        self.averages: dict[bool, list[float]] = {False: [], True: []}
        for back, lines in enumerate(self.lines, 1):
            for is_pitching, averages in self.averages.items():
                stints = lahman.stints[year - back]
                own = [
                    line
                    for man, line in lines.items()
                    if stints[man][0].is_a_pitcher() == is_pitching
                ]
                value, trials = np.sum([value_and_trials(line, is_pitching) for line in own], 0)
                averages.append(value / trials)

    def ratio(self, player: str, is_pitching: bool) -> float:
        """His wOBA, or the one that he allows, over the league's."""
        weights = PITCHING_WEIGHTS if is_pitching else BATTING_WEIGHTS
        total = trials = float(AVERAGE_TRIALS)
        for weight, lines, average in zip(
            weights, self.lines, self.averages[is_pitching], strict=True
        ):
            value, own = value_and_trials(lines.get(player, Counter()), is_pitching)
            total, trials = total + weight * value / average, trials + weight * own
        to_peak = PEAK_AGE - self.lahman.age(player, self.year) if trials > AVERAGE_TRIALS else 0
        ageing = 1 + to_peak * (GAIN_A_YEAR if to_peak > 0 else LOSS_A_YEAR)
        return total / trials * (1 / ageing if is_pitching else ageing)

    def playing_time(self, player: str, is_pitching: bool) -> float:
        """In plate appearances. A pitcher's base is 25 innings in relief, or 60 as a starter."""
        last, before = (lines.get(player, Counter()) for lines in self.lines[:2])
        count, starts = "p_BFP" if is_pitching else "PA", last["p_GS"] / max(last["p_G"], 1)
        base = 4.3 * (25 + 35 * starts) if is_pitching else 200
        return 0.5 * last[count] + 0.1 * before[count] + base

    def winning_shares(self, clubs: dict[str, dict[str, bool]]) -> dict[str, float]:
        """`clubs` has each club's players, and whether each is a pitcher."""

        def level(players: dict[str, bool], is_pitching: bool) -> float:
            own = [player for player, pitches in players.items() if pitches == is_pitching]
            times = [self.playing_time(player, is_pitching) for player in own]
            return float(np.average([self.ratio(man, is_pitching) for man in own], weights=times))

        edges = np.log([level(players, False) / level(players, True) for players in clubs.values()])
        odds = np.exp((edges - edges.mean()) * RUNS_POWER * PYTHAGOREAN_POWER)
        return dict(zip(clubs, odds / (1 + odds), strict=True))


def playoff_odds(
    shares: dict[str, float], teams: list[dict[str, str]], games: list[Game], seasons: int
) -> dict[str, float]:
    """Each season draws every club's talent, given its record so far. Ties go by lot."""
    random, ids = np.random.default_rng(0), [team["teamID"] for team in teams]
    wins, played = np.zeros((seasons, len(ids))), np.zeros(len(ids))
    pairs = [(ids.index(game.away), ids.index(game.home), game.home_won) for game in games]
    for away, home, home_won in pairs:
        if home_won is not None:
            wins[:, home if home_won else away] += 1
            played[[away, home]] += 1
    prior_games = 0.25 / TALENT_SD**2
    means = (prior_games * np.array([shares[own] for own in ids]) + wins[0]) / (
        prior_games + played
    )
    talent = random.normal(means, np.sqrt(0.25 / (prior_games + played)), wins.shape)
    odds = talent / (1 - talent)
    for away, home, home_won in pairs:
        if home_won is None:
            edge = HOME_ODDS * odds[:, home] / odds[:, away]
            won = random.random(seasons) < edge / (1 + edge)
            wins[:, home] += won
            wins[:, away] += ~won
    wins += random.random(wins.shape)
    made = np.zeros(wins.shape, dtype=bool)
    for key in (("lgID", "divID"), ("lgID",)):
        for group in {tuple(team[part] for part in key) for team in teams}:
            inside = np.array([tuple(team[part] for part in key) == group for team in teams])
            real = [team for team, own in zip(teams, inside, strict=True) if own]
            for _ in range(1 if "divID" in key else sum(team["WCWin"] == "Y" for team in real)):
                made[np.arange(seasons), np.where(inside & ~made, wins, -1).argmax(1)] = True
    return dict(zip(ids, made.mean(0), strict=True))
