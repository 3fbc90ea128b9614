//! Reads a league folder, and reports every fault in it.

use super::settings::{self, Settings};
use super::{Habit, League, MOST_TEAMS, Team, real, roster_file};
use crate::baseball::{Position, Word};
use crate::fault::{Error, Fault, Result};
use crate::files::Folder;
use crate::table::{Row, Table};

pub const TEAMS_FILE: &str = "teams.csv";

impl League {
    pub(crate) fn read(folder: &Folder) -> Result<League> {
        let mut faults = Error::default();
        let source = folder.open(settings::FILE).map_err(|fault| {
            fault.help("a league folder holds league.toml, teams.csv and a roster for each team")
        });
        let source = faults.keep(source);
        let settings = source
            .as_ref()
            .and_then(|source| faults.keep(Settings::read(source)))
            .unwrap_or_default();
        let teams = faults.keep(read_teams(folder, &settings)).unwrap_or_default();
        if let Some(source) = source.filter(|_| !teams.is_empty()) {
            let known = |name: &String| {
                name == "all" || teams.iter().any(|team| team.league.eq_ignore_ascii_case(name))
            };
            for name in settings.rules.designated_hitter.iter().filter(|name| !known(name)) {
                let fault = source.fault_at_key(
                    "designated_hitter",
                    format!("no team is in a league called `{name}`"),
                );
                faults.push(fault.help("list leagues from teams.csv, or write [\"all\"] or []"));
            }
        }
        faults.or(League { settings, teams })
    }

    /// The files that its folder may hold.
    pub(crate) fn file_names(&self) -> Vec<String> {
        let rosters = self.teams.iter().map(|team| format!("{}.csv", team.id));
        [settings::FILE, TEAMS_FILE, real::FILE]
            .map(str::to_owned)
            .into_iter()
            .chain(rosters)
            .collect()
    }

    /// What is legal, but probably not meant.
    pub(crate) fn oddities(&self, folder: &Folder) -> Vec<String> {
        let used = self.file_names();
        let unused = folder.files().into_iter().filter(|file| {
            file.ends_with(".csv") && !used.iter().any(|name| name.eq_ignore_ascii_case(file))
        });
        let mut oddities: Vec<_> = unused
            .map(|file| format!("{file} is not read, because {TEAMS_FILE} lists no such team"))
            .collect();
        for team in &self.teams {
            let unmanned = Position::ALL[1..].iter().filter(|&&at| {
                team.players.iter().all(|player| player.positions[at as usize] == 0.0)
            });
            oddities.extend(unmanned.map(|at| {
                format!(
                    "nobody on {} lists {}, so it will be played out of position",
                    team.label(),
                    at.word()
                )
            }));
        }
        oddities
    }
}

fn read_teams(folder: &Folder, settings: &Settings) -> Result<Vec<Team>> {
    let source = folder.open(TEAMS_FILE)?;
    let mut optional = vec!["name", "league", "division", "park", "park_factor", "retro_id"];
    optional.extend(Habit::values().map(Habit::word));
    let table = Table::parse(&source, &["id|team|team_id"], &optional)?;
    if !(2..=MOST_TEAMS).contains(&table.rows().len()) {
        return Err(table
            .fault(format!("expected from 2 to {MOST_TEAMS} teams, found {}", table.rows().len()))
            .into());
    }
    let mut faults = Error::default();
    let mut teams: Vec<Team> = Vec::new();
    for row in table.rows() {
        let Some(id) = faults.keep(team_id(&row, &teams)) else { continue };
        let mut number = |column, range, blank| {
            faults.keep(row.number(column, range)).flatten().unwrap_or(blank)
        };
        let park_factor = number("park_factor", 40.0..=250.0, 100.0);
        let mut habits = [1.0; 4];
        Habit::values()
            .for_each(|habit| habits[habit as usize] = number(habit.word(), 0.0..=100.0, 1.0));
        let file = format!("{id}.csv");
        let players = if folder.has(&file) {
            folder
                .open(&file)
                .map_err(Error::from)
                .and_then(|source| roster_file::read(&source, settings))
        } else {
            Err(row
                .fault("id", format!("there is no roster file {file}"))
                .help("add the file, or correct the id")
                .into())
        };
        let text = |column| roster_file::one_line(row.text(column));
        teams.push(Team {
            name: if row.text("name").is_empty() { id.clone() } else { text("name") },
            id,
            retro_id: text("retro_id"),
            league: text("league"),
            division: text("division"),
            park: text("park"),
            park_factor,
            habits,
            players: faults.keep(players).unwrap_or_default(),
        });
    }
    teams.sort_by(|a, b| a.id.cmp(&b.id));
    faults.or(teams)
}

fn team_id(row: &Row<'_>, earlier: &[Team]) -> Result<String, Fault> {
    let id = row.required("id")?;
    check_team_id(id).map_err(|expected| row.expected("id", expected))?;
    if earlier.iter().any(|team| team.id.eq_ignore_ascii_case(id)) {
        return Err(row
            .fault("id", format!("an earlier team is also `{id}`"))
            .help("give each team its own id"));
    }
    Ok(id.to_owned())
}

/// A team's id names its roster file. The error says what was expected.
pub fn check_team_id(id: &str) -> Result<(), &'static str> {
    let plain = id.len() <= 40
        && id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let taken =
        [TEAMS_FILE, real::FILE].iter().any(|file| file.eq_ignore_ascii_case(&format!("{id}.csv")));
    if plain && !taken {
        Ok(())
    } else {
        Err("an id of up to 40 letters, digits, `_` and `-`, other than `teams` and `real_totals`")
    }
}

pub fn check_player_id(id: &str) -> Result<(), &'static str> {
    if id.len() <= 100 && !id.contains(char::is_control) {
        Ok(())
    } else {
        Err("an id of up to 100 characters on one line")
    }
}
