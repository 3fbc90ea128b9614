"""A real season's plays, as `cwevent` reads them from Retrosheet event files."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from shared import chadwick

FIELDS = "0,2-4,7,10,13,14,17,26-29,32-35,38,40,46-48,51,58-61,66-71,79"
EXTENDED_FIELDS = "6,7,11,19"
HOME = 4


class Event(IntEnum):
    """The `cwevent` event codes that the measurements use."""

    OUT = 2
    STRIKEOUT = 3
    BALK = 11
    WALK = 14
    INTENTIONAL_WALK = 15
    HIT_BY_PITCH = 16
    INTERFERENCE = 17
    ERROR = 18
    FIELDERS_CHOICE = 19
    SINGLE = 20
    DOUBLE = 21
    TRIPLE = 22
    HOME_RUN = 23


@dataclass(frozen=True, slots=True)
class Play:
    game: str
    inning: int
    home_batting: bool
    outs: int
    margin: int  # the batting team's lead
    bases: str  # "___" to "123"
    runners: tuple[str, ...]  # by base, the batter at 0; "" for an empty base
    reached: tuple[int, ...]  # likewise: 0 for out or empty, 4 for a run
    bats: str
    slot: int
    pitcher_batting: bool
    pitcher: str
    throws: str
    starter_pitching: bool
    text: str
    event: int
    starts_appearance: bool
    ends_appearance: bool
    ends_game: bool
    fielder: int
    trajectory: str
    bunt: bool
    sacrifice: bool
    outs_made: int
    errors: int
    stole: tuple[int, ...]  # the bases that the runners left
    caught: tuple[int, ...]

    @property
    def batter(self) -> str:
        return self.runners[0]


def read_play(row: dict[str, str]) -> Play:
    on_base = [row[f"BASE{base}_RUN_ID"] for base in (1, 2, 3)]
    event = int(row["EVENT_CD"])
    # The last pitch shows a bunted third strike: foul, missed or foul-tipped.
    bunted_strike = row["PITCH_SEQ_TX"].endswith(("L", "M", "O"))
    return Play(
        game=row["GAME_ID"],
        inning=int(row["INN_CT"]),
        home_batting=row["BAT_HOME_ID"] == "1",
        outs=int(row["OUTS_CT"]),
        margin=int(row["START_BAT_SCORE_CT"]) - int(row["START_FLD_SCORE_CT"]),
        bases="".join(b if who else "_" for b, who in zip("123", on_base, strict=True)),
        runners=(row["BAT_ID"], *on_base),
        reached=tuple(
            min(int(row[f"{who}_DEST_ID"]), HOME) for who in ("BAT", "RUN1", "RUN2", "RUN3")
        ),
        bats=row["RESP_BAT_HAND_CD"],
        slot=int(row["BAT_LINEUP_ID"]),
        pitcher_batting=row["BAT_FLD_CD"] == "1",
        pitcher=row["PIT_ID"],
        throws=row["RESP_PIT_HAND_CD"],
        starter_pitching=row["PIT_START_FL"] == "T",
        text=row["EVENT_TX"],
        event=event,
        starts_appearance=row["PA_NEW_FL"] == "T",
        ends_appearance=row["BAT_EVENT_FL"] == "T",
        ends_game=row["GAME_END_FL"] == "T",
        fielder=int(row["FLD_CD"]),
        trajectory=row["BATTEDBALL_CD"],
        bunt=row["BUNT_FL"] == "T" or (event == Event.STRIKEOUT and bunted_strike),
        sacrifice=row["SH_FL"] == "T",
        outs_made=int(row["EVENT_OUTS_CT"]),
        errors=int(row["ERR_CT"]),
        stole=tuple(b for b in (1, 2, 3) if row[f"RUN{b}_SB_FL"] == "T"),
        caught=tuple(b for b in (1, 2, 3) if row[f"RUN{b}_CS_FL"] == "T"),
    )


def read_season(folder: Path, year: int) -> list[Play]:
    rows = chadwick.table("cwevent", folder, year, "-f", FIELDS, "-x", EXTENDED_FIELDS)
    return [read_play(row) for row in rows]


def read_comments(folder: Path, year: int) -> list[str]:
    """The scorers' comments, with those that run over several lines joined."""
    comments: list[str] = []
    for path in chadwick.event_files(folder, year):
        continued = False
        for line in path.read_text(encoding="latin-1").splitlines():
            kind, _, rest = line.partition(",")
            text = rest.strip('"')
            if kind == "com" and continued and not text.startswith("$"):
                comments[-1] += " " + text
            elif kind == "com":
                comments.append(text)
            continued = kind == "com"
    return comments
