"""Each man's line in each game of a real season, as `--batting` and `--pitching` read them."""

import csv
import shutil
from pathlib import Path

from shared import chadwick

WHO = ["date", "number", "player_id", "name", "team", "Bats", "Throws"]
SAME = {
    "batting": "PA AB R H 2B 3B HR RBI BB IBB SO SH SF SB CS",
    "pitching": "GS W L SV R ER H HR BB IBB SO",
}
RENAMED = {
    "batting": {"HBP": "HP", "GIDP": "GDP"},
    "pitching": {"HBP": "HP", "IPouts": "OUT", "BF": "TBF"},
}
POSITIONS = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"]


def with_a_team_file(events: Path, year: int, work: Path) -> Path:
    """A copy of the year's folder. Chadwick needs a list of teams, which some years lack."""
    source = next(events.rglob(f"{year}*.EV[AN]")).parent
    folder = Path(shutil.copytree(source, work / f"events{year}", dirs_exist_ok=True))
    teams = (path.name[:3] for path in sorted(folder.glob(f"*{year}.ROS")))
    (folder / f"TEAM{year}").write_text("".join(f"{team},A,{team},{team}\n" for team in teams))
    return folder


def write(events: Path, year: int, work: Path) -> dict[str, Path]:
    """Returns the two files, by kind. Those already in `work` are kept."""
    paths = {kind: work / f"{kind}{year}.csv" for kind in SAME}
    if all(path.exists() for path in paths.values()):
        return paths
    folder, people = with_a_team_file(events, year, work), {}
    for roster in folder.glob(f"*{year}.ROS"):
        for row in csv.reader(roster.read_text(encoding="latin-1").splitlines()):
            people[row[0]] = [f"{row[2]} {row[1]}", row[3].replace("B", "S"), row[4]]
    days = list(chadwick.table("cwdaily", folder, year))
    for kind, path in paths.items():
        side, columns = kind[0].upper(), {name: name for name in SAME[kind].split()} | RENAMED[kind]
        with path.open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file)
            table.writerow([*WHO, *columns, "Pos"])
            for day in days:
                is_in = (
                    day["P_G"] == "1" if side == "P" else day["P_G"] != "1" or day["B_PA"] != "0"
                )
                if not is_in:
                    continue
                name, bats, throws = people.get(day["PLAYER_ID"], [day["PLAYER_ID"], "", ""])
                # One suspended game of 2022 has the wrong year in its event file.
                date = f"{year}{day['APPEAR_DT'][4:]}"
                who = [date, day["GAME_CT"], day["PLAYER_ID"], name, day["TEAM_ID"]]
                at = [at for at in POSITIONS if day[f"F_{at}_G"] == "1"]
                at += ["DH"] * (day["B_G_DH"] == "1")
                counts = [day[f"{side}_{column}"] for column in columns.values()]
                table.writerow([*who, bats, throws, *counts, "/".join(at[:1])])
    return paths
