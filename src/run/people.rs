//! A report's players as whole men, and what ranks them under Rule 9.22. A traded man's stints add up within a league.

use std::collections::BTreeMap;

use super::main_stats::{Histogram, MAIN_STATS, MainStat};
use super::player_odds::{Lead, PlayerOdds, count};
use super::report::{Named, SeasonReport};
use crate::baseball::Event;
use crate::scoring::{Format, Pitching, PlayerStats, TeamCount};

/// Plate appearances for each of a team's games that qualify a batter. A pitcher needs one inning.
const PLATE_APPEARANCES_A_GAME: f64 = 3.1;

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

    /// In the games that count as played.
    pub fn stats_so_far(&self, report: &SeasonReport) -> PlayerStats {
        PlayerStats::sum(self.rows.iter().filter_map(|&(team, row)| {
            Some(&report.teams[team].so_far.as_ref()?.player_stats[row])
        }))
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
        // Games that count as played raise the bar only if they are in the lines.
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

impl PlayerOdds {
    /// Everyone, and then each league's men.
    pub fn people(report: &SeasonReport) -> (People, Vec<People>) {
        let leagues = report.leagues().into_iter().map(|name| People::new(report, Some(name)));
        (People::new(report, None), leagues.collect())
    }

    pub fn new((everyone, leagues): &(People, Vec<People>)) -> PlayerOdds {
        PlayerOdds {
            ranges: vec![vec![Histogram::default(); MAIN_STATS.len()]; everyone.men.len()],
            leads: vec![vec![Vec::new(); MAIN_STATS.len()]; leagues.len()],
        }
    }

    pub fn add_a_season(
        &mut self,
        (everyone, leagues): &(People, Vec<People>),
        season: &SeasonReport,
    ) {
        let columns = MAIN_STATS.map(|stat| stat.column());
        for (man, ranges) in everyone.men.iter().zip(&mut self.ranges) {
            let stats = man.stats(season);
            for ((stat, column), range) in MAIN_STATS.iter().zip(columns).zip(ranges) {
                (column.value)(&stats, &stats)
                    .into_iter()
                    .for_each(|value| range.add_a_season(stat, value));
            }
        }
        for (league, leads) in leagues.iter().zip(&mut self.leads) {
            let race = league.race(season);
            for (stat, leads) in MAIN_STATS.iter().zip(leads) {
                let mut merits = race.merits(stat);
                let best = merits.iter().map(|merit| merit.1).fold(f64::MIN, f64::max);
                // Equal rates may differ in their last bits.
                merits.retain(|merit| merit.1 > best - 1e-12);
                merits.iter().for_each(|&(man, _)| {
                    count(leads, &Lead { man, leaders: merits.len(), seasons: 1 })
                });
            }
        }
    }

    pub(super) fn is_sound(&self, report: &SeasonReport) -> bool {
        let (everyone, leagues) = PlayerOdds::people(report);
        let are_sound = |(leads, league): (&Vec<Vec<Lead>>, &People)| {
            leads.len() == MAIN_STATS.len()
                && leads
                    .iter()
                    .flatten()
                    .all(|lead| lead.man < league.men.len() && lead.leaders > 0)
        };
        (self.ranges.len(), self.leads.len()) == (everyone.men.len(), leagues.len())
            && self.ranges.iter().all(|man| man.len() == MAIN_STATS.len())
            && self.ranges.iter().flatten().all(|range| range.seasons() <= report.seasons)
            && self.leads.iter().zip(&leagues).all(are_sound)
    }
}
