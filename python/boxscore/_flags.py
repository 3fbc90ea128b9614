"""Each command's flags, for editors and type checkers. `boxscore COMMAND --help` explains them."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal, TypedDict

import pandas as pd

from ._league import League

Path = str | os.PathLike[str]
Table = Path | pd.DataFrame
AnyLeague = Path | int | League
Date = str | date
Names = str | Sequence[str]
# "MIL=small-ball", or {"MIL": "small-ball"}
Pairs = Names | Mapping[str, str]


class Running(TypedDict, total=False):
    quiet: bool


class Threads(Running, total=False):
    threads: int


class Simulating(Threads, total=False):
    seed: int
    rules: Path


class Writing(TypedDict, total=False):
    out: Path
    force: bool


class Reports(Writing, total=False):
    xlsx: bool
    html: bool


class InALeague(Simulating, total=False):
    league: AnyLeague


class SeasonFiles(TypedDict, total=False):
    schedule: Table
    column: Pairs
    batting: Table
    pitching: Table
    moves: Table


class UnderWay(SeasonFiles, total=False):
    as_of: Date


class Seasons(UnderWay, Reports, total=False):
    seasons: int
    precision: float
    whole_season: bool
    real_lineups: bool
    no_injuries: bool
    shard: str
    missing_shards: int


class Details(Threads, total=False):
    force: bool
    batted_balls: Table
    fielding: Table
    parks: Table


class Season(Seasons, Simulating, total=False):
    manager: Pairs
    odds_only: bool
    player_odds: bool
    chance: Names
    until: Date
    show_game: int
    plays: bool
    games: bool
    box_scores: bool
    per_season: bool
    retrosheet: bool


class Game(InALeague, UnderWay, Writing, total=False):
    games: int
    away_starter: str
    home_starter: str
    away_lineup: Names
    home_lineup: Names
    manager: Pairs
    plays: bool
    dice: bool
    no_injuries: bool
    html: bool


class Series(InALeague, UnderWay, Writing, total=False):
    best_of: int
    pattern: str
    off_days: Sequence[int]
    score: str
    rotation: Mapping[str, Names]
    manager: Pairs
    times: int
    no_fatigue: bool
    no_injuries: bool


class Slate(InALeague, SeasonFiles, Reports, total=False):
    lineups: Table
    real_lineups: bool
    games: int
    fantasy: Table
    manager: Pairs
    no_injuries: bool


class Compare(InALeague, Seasons, total=False):
    baseline: str
    variant: Names
    precision_on: Literal["wins", "playoffs", "title"]
    plain: bool


class Value(InALeague, UnderWay, Writing, total=False):
    precision: float


class Optimize(InALeague, Writing, total=False):
    pass


class Situation(InALeague, total=False):
    inning: int
    half: Literal["top", "bottom"]
    outs: int
    bases: str
    score: str
    inning_runs: int
    batter: str
    on_deck: str
    pitcher: str
    runner: Names


class Lineup(InALeague, Writing, total=False):
    vs: Literal["L", "R"]
    players: Names
    pitchers: Names
    card: Path


class Expectancy(Simulating, Writing, total=False):
    simulate: int


class Accuracy(Simulating, Writing, total=False):
    seasons: int


class ImportLahman(Details, total=False):
    leagues: Names
    game_log: Table
    project: bool
    rosters: Table


class ImportStats(Details, total=False):
    pitching: Table
    projections: bool
    team: str
    for_: Literal["replay", "advice"]
    players: Table
    column: Pairs
    name: str
    year: int
    innings: int
    games: int
    mercy: Names
    batters: int | Literal["all"]
    run_cap: int
    pitch_limit: int
    ties: bool
    no_dh: bool


class ImportTeams(Threads, total=False):
    draft: Table
    lahman: Path
    era: AnyLeague
    games: int
    tournament: bool
    force: bool


class Init(Running, total=False):
    league: AnyLeague
    force: bool


class Merge(Running, Reports, total=False):
    of: int
