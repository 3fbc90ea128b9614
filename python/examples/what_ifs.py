"""Plots what 50 changes to Milwaukee's hitters and pitchers would be worth.

python what_ifs.py [PICTURE [SEASONS]]
"""

import sys

import matplotlib.pyplot as plt

import boxscore

picture = sys.argv[1] if len(sys.argv) > 1 else "what_ifs.png"
seasons = int(sys.argv[2]) if len(sys.argv) > 2 else 200

league = boxscore.League(2025)
roster = league.roster("MIL")
changes = [
    (roster.nlargest(10, "starts"), ["HR*1.3", "BB*1.3", "SO*0.8"]),
    (roster.nlargest(5, "p_starts"), ["p_HR*0.7", "p_BB*0.7"]),
    (roster.nlargest(5, "p_relief"), ["p_HR*0.7", "p_BB*0.7"]),
]
variants = [
    f"edit={name}:{edit}" for men, edits in changes for name in men["name"] for edit in edits
]

table = boxscore.compare("MIL", variants, league=league, seasons=seasons, seed=1).compare
wins = table[table["metric"] == "W"].sort_values("diff")

figure, axes = plt.subplots(figsize=(8, 11), layout="constrained")
labels = wins["variant"].str.removeprefix("edit=")
axes.errorbar(wins["diff"], labels, xerr=wins["ci_high"] - wins["diff"], fmt="o", markersize=4)
axes.axvline(0, color="grey", linewidth=1)
axes.margins(y=0.01)
axes.set(
    title=f"{len(wins)} what-ifs for the 2025 Brewers", xlabel="Wins gained, with 95% intervals"
)
figure.savefig(picture)
