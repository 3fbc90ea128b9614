//! A report's players as whole men, and what ranks them under Rule 9.22. A traded man's stints add up within a league.

use std::collections::BTreeMap;

use super::report::{Named, SeasonReport};
use crate::baseball::Event;
use crate::scoring::{
    BATTING, Batting, Column, Format, PITCHING, Pitching, PlayerStats, TeamCount,
};

/// Plate appearances for each of a team's games that qualify a batter. A pitcher needs one inning.
const PLATE_APPEARANCES_A_GAME: f64 = 3.1;

/// A statistic that has ranges and leaders.
#[derive(Clone, Copy, Debug)]
pub struct MainStat {
    pub name: &'static str,
    pub is_pitching: bool,
    /// Its smallest step is one over this, and few seasons go beyond `usual_most`.
    pub steps: f64,
    pub usual_most: f64,
}

const fn batting(name: &'static str, steps: f64, usual_most: f64) -> MainStat {
    MainStat { name, is_pitching: false, steps, usual_most }
}

const fn pitching(name: &'static str, steps: f64, usual_most: f64) -> MainStat {
    MainStat { name, is_pitching: true, steps, usual_most }
}

/// Shards hold them in this order, so a new one goes last.
pub const MAIN_STATS: [MainStat; 17] = [
    batting("PA", 1.0, 3000.0),
    batting("R", 1.0, 3000.0),
    batting("H", 1.0, 3000.0),
    batting("HR", 1.0, 3000.0),
    batting("RBI", 1.0, 3000.0),
    batting("BB", 1.0, 3000.0),
    batting("SB", 1.0, 3000.0),
    batting("AVG", 1000.0, 0.6),
    batting("OBP", 1000.0, 0.7),
    batting("SLG", 1000.0, 1.0),
    batting("OPS", 1000.0, 1.6),
    pitching("IP", 3.0, 1000.0),
    pitching("W", 1.0, 3000.0),
    pitching("SV", 1.0, 3000.0),
    pitching("SO", 1.0, 3000.0),
    pitching("ERA", 100.0, 9.0),
    pitching("WHIP", 100.0, 3.0),
];

impl MainStat {
    pub fn column(&self) -> &'static Column {
        let columns: &[Column] = if self.is_pitching { &PITCHING } else { &BATTING };
        columns.iter().find(|column| column.name == self.name).expect("a test asks for every one")
    }

    pub fn took_part(&self, stats: &PlayerStats) -> bool {
        0 < if self.is_pitching { stats[Pitching::Games] } else { stats[Batting::Games] }
    }
}

#[derive(Clone, Debug)]
pub struct Person {
    /// His places in the lists of teams and of their players.
    pub rows: Vec<(usize, usize)>,
}

impl Person {
    pub fn named<'a>(&self, report: &'a SeasonReport) -> &'a Named {
        &report.teams[self.rows[0].0].players[self.rows[0].1]
    }

    pub fn stats(&self, report: &SeasonReport) -> PlayerStats {
        PlayerStats::sum(
            self.rows.iter().map(|&(team, row)| &report.teams[team].totals.player_stats[row]),
        )
    }

    /// The abbreviation of the team that he played for, or `2TM`.
    pub fn team(&self, report: &SeasonReport) -> String {
        let played = |&&(team, row): &&(usize, usize)| {
            report.teams[team].totals.player_stats[row] != PlayerStats::default()
        };
        match self.rows.iter().filter(played).collect::<Vec<_>>()[..] {
            [&(only, _)] => report.teams[only].abbreviation().to_owned(),
            ref teams => format!("{}TM", teams.len()),
        }
    }
}

/// In the order of the teams, so that ties fall the same way in every run.
#[derive(Clone, Debug)]
pub struct People {
    pub men: Vec<Person>,
    teams: Vec<usize>,
}

/// Some people's seasons, and what it takes to qualify among them.
pub struct Race {
    pub lines: Vec<PlayerStats>,
    pub plate_appearances_needed: u64,
    outs_needed: u64,
}

impl People {
    /// Those of one league, or of all.
    pub fn new(report: &SeasonReport, league: Option<&str>) -> People {
        let is_in = |team: &usize| league.is_none_or(|name| report.teams[*team].league == name);
        let teams: Vec<_> = (0..report.teams.len()).filter(is_in).collect();
        let (mut men, mut places) = (Vec::new(), BTreeMap::new());
        for &team in &teams {
            for (row, player) in report.teams[team].players.iter().enumerate() {
                let place = *places.entry((&player.id, &player.name)).or_insert_with(|| {
                    men.push(Person { rows: Vec::new() });
                    men.len() - 1
                });
                men[place].rows.push((team, row));
            }
        }
        People { men, teams }
    }

    pub fn race(&self, report: &SeasonReport) -> Race {
        // Games that a schedule gave as played are in nobody's line, so they do not raise the bar.
        let games = self.teams.iter().map(|&team| report.teams[team].totals[TeamCount::Games]);
        let games: Vec<_> = games.filter(|&games| games > 0).collect();
        let games =
            games.iter().sum::<u64>() as f64 / (games.len() as u64 * report.seasons).max(1) as f64;
        let lines: Vec<_> = self.men.iter().map(|man| man.stats(report)).collect();
        let most_outs = lines.iter().map(|line| line[Pitching::Outs]).max().unwrap_or(0);
        Race {
            plate_appearances_needed: (PLATE_APPEARANCES_A_GAME * games).round() as u64
                * report.seasons,
            // Somebody must lead, even if nobody pitched an inning a game.
            outs_needed: most_outs.min(3 * games.round() as u64 * report.seasons),
            lines,
        }
    }
}

impl Race {
    /// Those who can lead, each with a figure of which more is better.
    ///
    /// Rule 9.22(a): a batter's missing plate appearances count as hitless at-bats.
    pub fn merits(&self, stat: &MainStat) -> Vec<(usize, f64)> {
        let column = stat.column();
        let merit = |line: &PlayerStats| match (column.format, stat.is_pitching) {
            _ if !stat.took_part(line) => None,
            (Format::Count, _) => (column.value)(line, line),
            (_, true) if line[Pitching::Outs] < self.outs_needed => None,
            (_, true) => (column.value)(line, line).map(|allowed| -allowed),
            (_, false) => {
                let mut line = line.clone();
                line[Event::Out] +=
                    self.plate_appearances_needed.saturating_sub(line.plate_appearances());
                (column.value)(&line, &line)
            }
        };
        self.lines.iter().enumerate().filter_map(|(man, line)| Some((man, merit(line)?))).collect()
    }
}
