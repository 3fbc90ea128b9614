//! Reads a league folder, and reports every fault in it.

use super::{real_totals as real, roster_file};
use crate::baseball::{ByWork, Keyword, Position};
use crate::input::{
    Error, Fault, Folder, Result, Row, Source, Table, is_near, one_line, same_but_for_case,
    unify_case,
};
use crate::league::major_clubs::MajorClub;
use crate::league::park::ParkEvents;
use crate::league::people::settle_identities;
use crate::league::player::Player;
use crate::league::schedule::Calendar;
use crate::league::settings::{self, Settings};
use crate::league::team::{Habit, Team};
use crate::league::{League, MOST_TEAMS};

pub const TEAMS_FILE: &str = "teams.csv";
pub const FREE_AGENTS_FILE: &str = "free_agents.csv";
pub const RULES_FOLDER: &str = "rules";
pub const RUNS_FACTORS: [&str; 2] = ["runs_factor", "runs_allowed_factor"];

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
        if let Some(source) = source.as_ref().filter(|_| !teams.is_empty()) {
            let known = |name: &String| teams.iter().any(|team| team.is_in(name));
            for name in settings.rules.designated_hitter.iter().filter(|name| !known(name)) {
                let fault = source.fault_at_key(
                    "designated_hitter",
                    format!("no team is in a league called `{name}`"),
                );
                faults.push(fault.help("list leagues from teams.csv, or write [\"all\"] or []"));
            }
            let is_a_division = |name: &String| teams.iter().any(|team| team.is_in_division(name));
            let playoffs = &settings.playoffs;
            let named = (playoffs.deciding_series.iter().map(|name| ("deciding_series", name)))
                .chain(
                    playoffs
                        .home_field_by_turn
                        .iter()
                        .filter(|name| !is_a_division(name))
                        .map(|name| ("home_field_by_turn", name)),
                );
            for (key, name) in named.filter(|(_, name)| !known(name)) {
                source.warn(
                    &source
                        .fault_at_key(key, format!("no team is in `{name}`, so it does nothing")),
                );
            }
            for name in settings.schedule.leagues.keys().filter(|name| !known(name)) {
                let message = format!("no team is in a league called `{name}`");
                faults.push(source.fault_at_key(&format!("[schedule.leagues.{name}]"), message));
            }
        }
        let free_agents =
            faults.keep(read_free_agents(folder, &settings, &teams)).unwrap_or_default();
        let mut league = faults.or(League { free_agents, ..League::new(settings, teams) })?;
        league.calendar =
            source.map(|source| league.read_calendar(folder, &source)).transpose()?.flatten();
        let rules_folder = folder.subfolder(RULES_FOLDER);
        Ok(League { inputs: folder.inputs(), opened_as: folder.name(), rules_folder, ..league })
    }

    /// `settings` is the file that names it.
    fn read_calendar(&self, folder: &Folder, settings: &Source) -> Result<Option<Calendar>> {
        let name = &self.settings.schedule.calendar;
        if name.is_empty() {
            return Ok(None);
        } else if !folder.has(name) {
            let fault = settings
                .fault_at_key("calendar", format!("the league's folder has no file {name}"));
            return Err(fault.help("add it, or delete this line for a generated schedule").into());
        }
        let calendar = Calendar::read_its_own(&folder.open(name)?, self).map_err(|faults| {
            let fault =
                settings.fault_at_key("calendar", format!("the calendar {name} cannot be played"));
            let mut all =
                Error::from(fault.help("mend it, or delete this line for a generated schedule"));
            all.keep::<()>(Err(faults));
            all
        })?;
        let games_of = |team| calendar.games_of(team);
        let (games, wanted) =
            (self.indices().map(games_of).max().unwrap_or(0), self.settings.schedule.games);
        // Clubs' real seasons differ by the games that were not made up.
        if wanted.abs_diff(games) > 2 && self.indices().all(|team| games_of(team) != wanted) {
            let message = format!(
                "`games` is {wanted}, but {name} is played, which has up to {games} for each team"
            );
            settings.warn(
                &settings
                    .fault_at_key("games", message)
                    .help("delete the line `calendar` for a generated schedule"),
            );
        }
        Ok(Some(calendar))
    }

    /// What a folder holds that would be read as part of any league in it, though `league.toml` does not name it.
    pub(crate) fn optional_parts(folder: &Folder) -> Vec<String> {
        let files = [FREE_AGENTS_FILE, real::FILE].into_iter().flat_map(|name| folder.find(name));
        let rules = folder
            .subfolder(RULES_FOLDER)
            .and_then(|path| Some(path.file_name()?.display().to_string()));
        files.chain(rules).collect()
    }

    /// The files that its folder may hold.
    pub(crate) fn file_names(&self) -> Vec<String> {
        let rosters = self.teams.iter().map(|team| format!("{}.csv", team.id));
        [settings::FILE, TEAMS_FILE, real::FILE]
            .map(str::to_owned)
            .into_iter()
            .chain(self.calendar.as_ref().map(|_| self.settings.schedule.calendar.clone()))
            .chain((!self.free_agents.is_empty()).then(|| FREE_AGENTS_FILE.to_owned()))
            .chain(rosters)
            .collect()
    }

    /// Warns of what only `check` need mention.
    pub(crate) fn warn_of_oddities(&self, folder: &Folder, is_result: impl Fn(&str) -> bool) {
        let used = self.file_names();
        for file in folder.files().iter().filter(|file| file.to_lowercase().ends_with(".csv")) {
            if !used.iter().any(|name| same_but_for_case(name, file)) && !is_result(file) {
                folder.warn(&Fault::new(format!(
                    "{file} is not read, because {TEAMS_FILE} lists no such team, and it is not the `calendar`"
                )));
            }
        }
        for team in &self.teams {
            let is_unmanned =
                |at: &&Position| team.players.iter().all(|player| player.positions[**at] == 0.0);
            for at in Position::BEHIND_THE_PITCHER.iter().filter(is_unmanned) {
                let message = format!(
                    "nobody on {} lists {}, so it will be played out of position",
                    team.label(),
                    at.word()
                );
                folder.warn(&Fault::new(message));
            }
        }
    }
}

fn read_free_agents(folder: &Folder, settings: &Settings, teams: &[Team]) -> Result<Vec<Player>> {
    let is_a_roster =
        |team: &Team| same_but_for_case(&format!("{}.csv", team.id), FREE_AGENTS_FILE);
    match folder.has(FREE_AGENTS_FILE) && !teams.iter().any(is_a_roster) {
        true => roster_file::read_free_agents(&folder.open(FREE_AGENTS_FILE)?, settings),
        false => Ok(Vec::new()),
    }
}

fn read_teams(folder: &Folder, settings: &Settings) -> Result<Vec<Team>> {
    let source = folder.open(TEAMS_FILE)?;
    let mut optional =
        vec!["name", "league", "division", "park", "park_factor", "retro_id", "relief_games"];
    optional.extend(Habit::values().map(Habit::word));
    optional.extend(RUNS_FACTORS);
    optional.extend(ParkEvents::COLUMNS);
    let table = Table::parse(&source, &["id|team|team_id"], &optional)?;
    if !(2..=MOST_TEAMS).contains(&table.rows().len()) {
        return Err(table
            .fault(format!("expected from 2 to {MOST_TEAMS} teams, found {}", table.rows().len()))
            .into());
    }
    table.warn_of_unknown_columns(&format!("the columns are id, {}", optional.join(", ")));
    table.warn_of_short_rows();
    let mut faults = Error::default();
    let mut teams: Vec<Team> = Vec::new();
    for row in table.rows() {
        let Some(id) = faults.keep(team_id(&row, &teams)) else { continue };
        let mut number = |column, range, blank| {
            faults.keep(row.number(column, range)).flatten().unwrap_or(blank)
        };
        let park_factor = number("park_factor", 40.0..=250.0, 100.0);
        let runs_factors = ByWork(RUNS_FACTORS.map(|column| number(column, 0.5..=2.0, 1.0)));
        let mut habits = [1.0; Habit::COUNT];
        Habit::values()
            .for_each(|habit| habits[habit as usize] = number(habit.word(), 0.0..=100.0, 1.0));
        let relief_games = faults.keep(row.count("relief_games", 0.0..=5000.0)).flatten();
        let [least, most] = ParkEvents::LIMITS;
        let park_events = ParkEvents(
            ParkEvents::COLUMNS
                .map(|column| faults.keep(row.count(column, least..=most)).flatten()),
        );
        let by_events = park_events.runs(&settings.averages.rates());
        if let Some(runs) = by_events
            .filter(|runs| (runs - park_factor).abs() > 1.0 && !row.text("park_factor").is_empty())
        {
            row.warn("park_factor", format!("the games follow `park_1B` to `park_SO`, which come to {runs:.0}; clear those to play by this"));
        }
        let park_factor = by_events.unwrap_or(park_factor);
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
        let text = |column| one_line(row.text(column));
        let name = if row.text("name").is_empty() { id.clone() } else { text("name") };
        let major = MajorClub::of(&id, &name, settings.year);
        teams.push(Team {
            abbreviation: major.map_or(id.as_str(), MajorClub::abbreviation).to_owned(),
            name,
            id,
            retro_id: text("retro_id"),
            league: text("league"),
            division: text("division"),
            park: text("park"),
            park_factor,
            park_events,
            habits,
            relief_games,
            runs_factors,
            players: faults.keep(players).unwrap_or_default(),
        });
    }
    faults.or(())?;
    unify_case(teams.iter_mut().map(|team| &mut team.league));
    unify_case(teams.iter_mut().map(|team| &mut team.division));
    table.rows().zip(&teams).for_each(|(row, team)| warn_of_typos(&row, team, &teams));
    teams.sort_by(|a, b| a.id.cmp(&b.id));
    settle_identities(&mut teams, settings.schedule.games, folder);
    Ok(teams)
}

/// A team alone in its league or division always wins it, so a typo there changes everyone's odds.
fn warn_of_typos(row: &Row<'_>, team: &Team, teams: &[Team]) {
    let others = || teams.iter().filter(|other| other.id != team.id);
    let in_league = || others().filter(|other| other.league == team.league);
    let groups = [
        ("league", &team.league, others().map(|other| &other.league).collect::<Vec<_>>()),
        ("division", &team.division, in_league().map(|other| &other.division).collect()),
    ];
    for (column, own, rest) in groups {
        let near = rest.iter().find(|name| is_near(own, name));
        if !rest.contains(&own) && (rest.len() > 1 || near.is_some()) {
            let hint = near.map_or(String::new(), |name| format!("; did you mean `{name}`?"));
            row.warn(
                column,
                format!("{} is alone in its {column}, and always wins it{hint}", team.id),
            );
        }
    }
    if others().any(|other| same_but_for_case(&other.name, &team.name)) {
        row.warn("name", format!("another team is also called {}", team.name));
    }
    if !team.retro_id.is_empty()
        && others().any(|other| same_but_for_case(&other.retro_id, &team.retro_id))
    {
        row.warn("retro_id", format!("another team is also `{}`", team.retro_id));
    }
}

fn team_id(row: &Row<'_>, earlier: &[Team]) -> Result<String, Fault> {
    let id = row.required("id")?;
    check_team_id(id).map_err(|expected| row.expected("id", expected))?;
    if earlier.iter().any(|team| same_but_for_case(&team.id, id)) {
        return Err(row
            .fault("id", format!("an earlier team is also `{id}`"))
            .help("give each team its own id"));
    }
    Ok(id.to_owned())
}

/// A team's id names its roster file. The error says what was expected.
pub fn check_team_id(id: &str) -> Result<(), &'static str> {
    let plain = id.chars().count() <= 40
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
