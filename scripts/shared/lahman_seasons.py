"""The Lahman database's AL and NL seasons, as the forecast's scripts need them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from shared import program

BATTING = "AB H 2B 3B HR BB IBB HBP SO SB CS SH SF GIDP".split()
PITCHING = "G GS BFP H HR BB IBB HBP SO WP BK SV".split()


@dataclass
class Stint:
    """One man's work for one club in one year. Pitching counts start with `p_`."""

    team: dict[str, str]
    counts: Counter[str] = field(default_factory=Counter)
    games_at: Counter[str] = field(default_factory=Counter)

    def is_a_pitcher(self) -> bool:
        return 2 * self.games_at["P"] > self.games_at.total()

    def plate_appearances(self) -> int:
        return sum(self.counts[count] for count in ("AB", "BB", "HBP", "SH", "SF"))


class Lahman:
    def __init__(self, folder: Path, years: range) -> None:
        def rows(name: str) -> list[dict[str, str]]:
            every = program.rows(folder / f"{name}.csv")
            return [row for row in every if int(row["yearID"]) in years]

        self.folder = folder
        self.people = {row["playerID"]: row for row in program.rows(folder / "People.csv")}
        self.teams = {
            (int(row["yearID"]), row["teamID"]): row
            for row in rows("Teams")
            if row["lgID"] in ("AL", "NL")
        }
        stints: dict[tuple[int, str, int], Stint] = {}
        for name in ("Batting", "Pitching", "Fielding"):
            for row in rows(name):
                year = int(row["yearID"])
                if team := self.teams.get((year, row["teamID"])):
                    key = (year, row["playerID"], int(row["stint"]))
                    stint = stints.setdefault(key, Stint(team))
                    if name == "Fielding":
                        stint.games_at[row["POS"]] += int(row["G"])
                    else:
                        prefix, counts = ("", BATTING) if name == "Batting" else ("p_", PITCHING)
                        stint.counts.update({prefix + c: int(row[c] or 0) for c in counts})
        # By year and player, in order.
        self.stints: dict[int, dict[str, list[Stint]]] = defaultdict(lambda: defaultdict(list))
        for (year, player, _), stint in sorted(stints.items()):
            self.stints[year][player].append(stint)

    def lines(self, year: int) -> dict[str, Counter[str]]:
        """Each man's counts for all his clubs, with `PA`."""
        lines: dict[str, Counter[str]] = defaultdict(Counter)
        for player, stints in self.stints[year].items():
            for stint in stints:
                lines[player].update(stint.counts, PA=stint.plate_appearances())
        return dict(lines)

    def age(self, player: str, year: int) -> int:
        """On 30 June."""
        person = self.people[player]
        return year - int(person["birthYear"]) - (int(person["birthMonth"] or 1) > 6)

    def teams_of(self, year: int) -> list[dict[str, str]]:
        return [team for (own, _), team in self.teams.items() if own == year]


def games(team: dict[str, str]) -> int:
    return int(team["W"]) + int(team["L"])
