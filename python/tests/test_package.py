"""Needs the package installed, and the program's path in BOXSCORE."""

import _thread
import inspect
import json
import os
import pickle
import re
import shutil
import signal
import subprocess
import threading
import time
import typing
from datetime import date
from pathlib import Path

import pandas as pd
import pytest

import boxscore

ROOT = Path(__file__).parents[2]
TODAY = ROOT / "examples/today"
VALLEY = ROOT / "tests/stored/v2/valley"
FUNCTIONS = [name for name in boxscore.__all__ if inspect.isfunction(getattr(boxscore, name))]


def command(*words):
    done = subprocess.run(
        [os.environ["BOXSCORE"], *map(str, words)], capture_output=True, text=True, check=True
    )
    return done.stdout


def assert_alike(result, printed):
    expected = json.loads(printed)
    for file, table in result.tables.items():
        rows = expected[file if file in expected else file.split("_", 1)[1]]
        assert table.astype(object).where(table.notna(), None).to_dict("records") == rows
    assert result.tables and result.about.items() <= expected.items()


@pytest.mark.parametrize(
    "name, arguments, flags",
    [
        ("season", ["2026"], {"seasons": 3, "manager": "MIL=platoon=Frelick/Perkins"}),
        ("game", ["NYY", "BOS"], {"games": 200, "away_lineup": "Judge,Rice"}),
        ("series", ["TOR", "LAD"], {"score": "3-2", "times": 200}),
        ("slate", ["2025-07-04"], {"games": 50}),
        ("compare", [], {"team": "MIL", "variant": "bunt=never", "seasons": 4}),
        ("value", ["Otters"], {"league": VALLEY, "precision": 1}),
        ("optimize", ["Otters"], {"league": VALLEY}),
        ("lineup", ["Otters"], {"league": VALLEY, "vs": "L"}),
        ("situation", ["NYY", "BOS"], {"inning": 9, "bases": "1__"}),
        ("expectancy", [1975], {}),
        ("accuracy", [1927], {"seasons": 2}),
    ],
)
def test_a_function_gives_the_figures_of_its_command(name, arguments, flags):
    flags = flags if name in ("situation", "expectancy") else {**flags, "seed": 1}
    words = [f"--{key.replace('_', '-')}={value}" for key, value in flags.items()]
    assert_alike(
        getattr(boxscore, name)(*arguments, **flags), command(name, *arguments, *words, "--json")
    )


def test_leagues_are_made_checked_and_merged_as_by_the_commands(tmp_path):
    batting, pitching = (ROOT / f"examples/valley/{name}.csv" for name in ("batting", "pitching"))
    with pytest.warns(boxscore.BoxscoreWarning, match="--force does nothing"):
        boxscore.expectancy(force=True)
    made = boxscore.import_stats(pd.read_csv(batting), pitching=pitching, out=tmp_path / "a")
    command(
        "import", "stats", "--batting", batting, "--pitching", pitching, "--out", tmp_path / "b"
    )
    boxscore.import_teams("1927:NYY", "1975:CIN", out=tmp_path / "c")
    command("import", "teams", "1927:NYY", "1975:CIN", "--out", tmp_path / "d")
    for own, theirs in ["ab", "cd"]:
        for file in (tmp_path / theirs).iterdir():
            assert (tmp_path / own / file.name).read_bytes() == file.read_bytes()
    assert made.notes and "teams" in boxscore.check(tmp_path / "a").text
    for shard in ("1/2", "2/2"):
        boxscore.season(VALLEY, seasons=4, seed=1, shard=shard, out=tmp_path / "shards")
    assert_alike(
        boxscore.merge(tmp_path / "shards"),
        command("season", VALLEY, "--seasons=4", "--seed=1", "--json"),
    )


def test_every_command_and_every_flag_has_a_name():
    commands = set(re.findall(r"^  (\w+)  ", command("--help"), re.M)) - {
        "import",
        "completions",
        "help",
    }
    commands |= {
        f"import_{name}" for name in re.findall(r"^  (\w+)  ", command("import", "--help"), re.M)
    }
    assert commands - {"import_help"} == set(FUNCTIONS)
    for name in FUNCTIONS:
        function = getattr(boxscore, name)
        hints = typing.get_type_hints(function)
        keywords = {key.rstrip("_") for key in typing.get_args(hints["flags"])[0].__annotations__}
        flags = re.findall(r"^(?:  -\w, |      )--([\w-]+)", function.__doc__, re.M)
        flags = {flag.replace("-", "_") for flag in flags} - {"help", "json", "manage"}
        assert keywords == flags - set(hints), name


def test_tables_have_the_columns_of_the_files(tmp_path):
    result = boxscore.season(VALLEY, seed=1, games=True, box_scores=True, out=tmp_path)
    assert {file.stem for file in tmp_path.glob("*.csv")} == set(result.tables)
    for name, table in result.tables.items():
        assert list(table) == list(pd.read_csv(tmp_path / f"{name}.csv"))
    assert boxscore.season(VALLEY, seed=1, games=True).games.equals(result.games)
    assert "<table" in result._repr_html_() and "standings" in dir(result)
    assert pickle.loads(pickle.dumps(result)).standings.equals(result.standings)


def test_a_dataframe_is_read_as_its_file_is():
    files = {
        "schedule": TODAY / "games.csv",
        **{name: TODAY / f"{name}.csv" for name in ("batting", "pitching", "lineups")},
    }
    frames = {key: pd.read_csv(file) for key, file in files.items()}
    frames["schedule"] = pd.read_csv(files["schedule"], parse_dates=["date"], index_col="date")
    slates = [
        boxscore.slate(date(2026, 3, 28), games=100, seed=1, **tables) for tables in (files, frames)
    ]
    assert slates[0].slate_players.equals(slates[1].players)


def test_an_open_league_is_not_read_again(tmp_path):
    folder = shutil.copytree(VALLEY, tmp_path / "valley")
    league, expected = boxscore.League(folder), boxscore.season(folder, seed=1).batting
    shutil.rmtree(folder)
    assert boxscore.season(league, seed=1).batting.equals(expected)
    assert "HR" in league.roster("Otters")


def test_a_fault_keeps_its_file_line_and_hint():
    moves = pd.DataFrame({"player": ["Aaron Judge", "Tarik Skubol"], "team": "MIL"})
    with pytest.raises(boxscore.BoxscoreError, match="Skubol") as raised:
        boxscore.season(moves=moves)
    assert (raised.value.file, raised.value.line) == (
        "<moves>",
        3,
    ) and "Skubal" in raised.value.hint
    with pytest.raises(boxscore.BoxscoreError, match="--sesons"):
        boxscore.season(sesons=3)
    with pytest.raises(boxscore.BoxscoreError, match="one game"):
        boxscore.game("NYY", "BOS", games=2, plays=True)
    with pytest.raises(boxscore.BoxscoreError, match="no league"):
        boxscore.League("1900")


def test_a_run_lets_other_threads_work_shows_progress_and_stops_on_ctrl_c(capsys):
    def interrupt():
        while "1000000000" not in capsys.readouterr().err:
            time.sleep(0.1)
        _thread.interrupt_main()

    # A process that is started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        boxscore.season(VALLEY, seasons=1_000_000_000)
