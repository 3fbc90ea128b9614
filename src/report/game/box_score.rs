//! A line score and a newspaper box score.

use std::ops::Range;

use serde_json::{Value, json};

use crate::baseball::{BySide, Event, LineupRole, PlayerIndex, Side};
use crate::game::Note;
use crate::league::Team;
use crate::report::formats::{Entry, Table, terminal};
use crate::scoring::{Allowed, Batting, Fielding, Pitching, PlayerStats, TeamCount};
use crate::season::GameRecord;

/// One man's place in the box score.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub player: PlayerIndex,
    /// `None` for a pitcher who was never in the batting order.
    pub slot: Option<usize>,
    pub roles: Vec<LineupRole>,
}

impl Appearance {
    pub fn roles(&self) -> String {
        self.roles.iter().map(|role| role.abbreviation()).collect::<Vec<_>>().join("-")
    }
}

/// A side's players by batting order, and its pitchers in turn.
pub fn appearances(record: &GameRecord, side: Side) -> (Vec<Appearance>, Vec<PlayerIndex>) {
    let (mut batters, mut pitchers) = (Vec::<Appearance>::new(), Vec::new());
    let mut enter = |player, slot: Option<usize>, role| {
        if role == LineupRole::PITCHER && !pitchers.contains(&player) {
            pitchers.push(player);
        }
        match batters.iter_mut().find(|known| known.player == player) {
            Some(known) => {
                known.slot = known.slot.or(slot);
                known.roles.extend((!known.roles.contains(&role)).then_some(role));
            }
            None => batters.push(Appearance { player, slot, roles: vec![role] }),
        }
    };
    for note in &record.notes {
        match *note {
            Note::Lineups(lineups) => {
                lineups[side].slots().for_each(|slot| {
                    enter(lineups[side].order[slot], Some(slot), lineups[side].roles[slot])
                });
                enter(lineups[side].pitcher(), None, LineupRole::PITCHER);
            }
            Note::Substitution { side: whose, player, slot, role, .. } if whose == side => {
                enter(player, slot, role)
            }
            _ => {}
        }
    }
    batters.sort_by_key(|appearance| appearance.slot.unwrap_or(usize::MAX));
    (batters, pitchers)
}

/// Runs in each inning that a side batted.
pub fn line_score(record: &GameRecord) -> BySide<Vec<u32>> {
    let (mut innings, mut batting) = (BySide::<Vec<u32>>::default(), Side::Away);
    for note in &record.notes {
        match note {
            Note::HalfInning { batting: side, .. } => {
                batting = *side;
                innings[batting].push(0);
            }
            Note::Play { play, .. } => innings[batting]
                .last_mut()
                .into_iter()
                .for_each(|runs| *runs += u32::from(play.runs)),
            _ => {}
        }
    }
    innings
}

/// Runs, hits and errors.
pub fn totals(record: &GameRecord, side: Side) -> [u64; 3] {
    let stats = PlayerStats::sum(&record.books[side].player_stats);
    [record.result.runs[side].into(), stats.hits(), stats.fielding(Fielding::Errors)]
}

/// Adds the line score to the run's own keys.
pub fn about(mut about: Value, teams: BySide<&Team>, record: &GameRecord) -> Value {
    let innings = line_score(record);
    about["innings"] = record.result.innings.into();
    for (side, key) in Side::BOTH.into_iter().zip(["away", "home"]) {
        let [runs, hits, errors] = totals(record, side);
        about[key] = json!({ "team": teams[side].id, "name": teams[side].name, "by_inning": innings[side], "R": runs, "H": hits, "E": errors });
    }
    about
}

/// For these innings, from 0. The totals come after the last.
pub fn line_table(teams: BySide<&Team>, record: &GameRecord, shown: Range<usize>) -> Table {
    let innings = line_score(record);
    let ends = shown.end == innings[Side::Away].len();
    let header =
        [String::new()].into_iter().chain(shown.clone().map(|inning| (inning + 1).to_string()));
    let row = |side: Side| {
        let runs = shown
            .clone()
            .map(|inning| innings[side].get(inning).map_or("x".to_owned(), u32::to_string));
        let totals =
            totals(record, side).into_iter().filter(|_| ends).map(|total| total.to_string());
        let name = Entry::with_short(&teams[side].name, &teams[side].abbreviation);
        [name].into_iter().chain(runs.chain(totals).map(Entry::from)).collect()
    };
    let header = header.chain([" R", " H", "E"].into_iter().filter(|_| ends).map(str::to_owned));
    Table { rows: Side::BOTH.map(row).into(), ..Table::new("", 1, header) }
}

/// Each side's batting, and then each side's pitching.
pub fn tables(teams: BySide<&Team>, record: &GameRecord) -> Vec<Table> {
    [batting, pitching]
        .iter()
        .flat_map(|table| Side::BOTH.map(|side| table(teams[side], record, side)))
        .collect()
}

pub fn text(teams: BySide<&Team>, record: &GameRecord) -> String {
    let innings = usize::from(record.result.innings);
    // A long game's line is broken, to stay within the width.
    let lines = (0..innings)
        .step_by(12)
        .map(|first| line_table(teams, record, first..innings.min(first + 12)));
    let mut parts: Vec<_> = lines.chain(tables(teams, record)).map(|table| table.text()).collect();
    parts.insert(parts.len() - 2, terminal::paragraph(&footnotes(teams, record)));
    parts.join("\n")
}

fn row(label: String, counts: impl IntoIterator<Item = u64>) -> Vec<Entry> {
    [format!("{label:<32}")]
        .into_iter()
        .chain(counts.into_iter().map(|count| format!("{count:>2}")))
        .map(Entry::from)
        .collect()
}

fn batting(team: &Team, record: &GameRecord, side: Side) -> Table {
    let line = |stats: &PlayerStats| {
        [
            stats.at_bats(),
            stats[Batting::Runs],
            stats.hits(),
            stats[Batting::RunsBattedIn],
            stats.walks(),
            stats[Event::Strikeout],
        ]
    };
    let (mut rows, mut last_slot) = (Vec::new(), None);
    for appearance in
        appearances(record, side).0.iter().filter(|appearance| appearance.slot.is_some())
    {
        let indent = if std::mem::replace(&mut last_slot, appearance.slot) == appearance.slot {
            "  "
        } else {
            ""
        };
        let label = format!(
            "{indent}{} {}",
            team.player(appearance.player).name,
            appearance.roles().to_lowercase()
        );
        rows.push(row(label, line(&record.books[side][appearance.player])));
    }
    rows.push(row("Totals".to_owned(), line(&PlayerStats::sum(&record.books[side].player_stats))));
    Table {
        rows,
        ..Table::new("Batting", 1, [team.name.as_str(), "AB", "R", "H", "RBI", "BB", "SO"])
    }
}

fn pitching(team: &Team, record: &GameRecord, side: Side) -> Table {
    let line = |pitcher: PlayerIndex| {
        let stats = &record.books[side][pitcher];
        let marks = [
            ("BS", Pitching::BlownSaves),
            ("W", Pitching::Wins),
            ("L", Pitching::Losses),
            ("SV", Pitching::Saves),
            ("H", Pitching::Holds),
        ];
        let marks: Vec<_> = marks
            .into_iter()
            .filter(|&(_, count)| stats[count] > 0)
            .map(|(mark, _)| mark)
            .collect();
        let label = team.player(pitcher).name.clone()
            + &if marks.is_empty() { String::new() } else { format!(" ({})", marks.join(", ")) };
        let counts = [
            stats.hits_allowed(),
            stats[Pitching::Runs],
            stats[Pitching::EarnedRuns],
            stats.walks_allowed(),
            stats[Allowed(Event::Strikeout)],
            stats[Allowed(Event::HomeRun)],
        ];
        let mut cells = row(label, counts);
        cells.insert(
            1,
            format!("{}.{}", stats[Pitching::Outs] / 3, stats[Pitching::Outs] % 3).into(),
        );
        cells
    };
    Table {
        rows: appearances(record, side).1.into_iter().map(line).collect(),
        ..Table::new("Pitching", 1, [team.name.as_str(), "IP", "H", "R", "ER", "BB", "SO", "HR"])
    }
}

pub fn footnotes(teams: BySide<&Team>, record: &GameRecord) -> String {
    type Counter = fn(&PlayerStats) -> u64;
    let by_player: [(&str, Counter); 14] = [
        ("E", |stats| stats.fielding(Fielding::Errors)),
        ("2B", |stats| stats[Event::Double]),
        ("3B", |stats| stats[Event::Triple]),
        ("HR", |stats| stats[Event::HomeRun]),
        ("SB", |stats| stats[Batting::Steals]),
        ("CS", |stats| stats[Batting::CaughtStealing]),
        ("SH", |stats| stats[Event::SacrificeBunt]),
        ("SF", |stats| stats[Event::SacrificeFly]),
        ("GIDP", |stats| stats[Event::GroundedIntoDoublePlay]),
        ("IBB", |stats| stats[Event::IntentionalWalk]),
        ("HBP", |stats| stats[Event::HitByPitch]),
        ("WP", |stats| stats[Pitching::WildPitches]),
        ("Balk", |stats| stats[Pitching::Balks]),
        ("PB", |stats| stats.fielding(Fielding::PassedBalls)),
    ];
    let players = || {
        Side::BOTH
            .into_iter()
            .flat_map(|side| teams[side].players.iter().zip(&record.books[side].player_stats))
    };
    let of_players = by_player.map(|(label, count)| {
        let named = players().filter(|(_, stats)| count(stats) > 0);
        (
            label,
            named
                .map(|(player, stats)| {
                    if count(stats) > 1 {
                        format!("{} {}", player.name, count(stats))
                    } else {
                        player.name.clone()
                    }
                })
                .collect::<Vec<_>>(),
        )
    });
    let of_teams = [
        ("DP", TeamCount::DoublePlays),
        ("TP", TeamCount::TriplePlays),
        ("LOB", TeamCount::LeftOnBase),
    ]
    .map(|(label, count)| {
        let sides = Side::BOTH.into_iter().filter(|&side| record.books[side][count] > 0);
        (
            label,
            sides
                .map(|side| format!("{} {}", teams[side].abbreviation, record.books[side][count]))
                .collect(),
        )
    });
    let counts = |side: Side| {
        let count = move |man: PlayerIndex| {
            Some(format!(
                "{} {}",
                teams[side].player(man).name,
                record.pitches[side].get(man.get())?
            ))
        };
        appearances(record, side).1.into_iter().filter_map(count)
    };
    let pitches = ("Pitches", Side::BOTH.into_iter().flat_map(counts).collect());
    let notes = of_players
        .into_iter()
        .chain(of_teams)
        .chain([pitches])
        .filter(|(_, names)| !names.is_empty());
    notes
        .map(|(label, names)| format!("{label}: {}. ", names.join(", ").trim_end_matches('.')))
        .collect()
}
