//! A league folder: validated rosters and the rules of an era.

mod batting_places;
mod carry;
mod counts;
mod dates;
mod fielding_runs;
mod folder;
mod level;
mod limits;
mod major_clubs;
mod moves_file;
mod park;
mod people;
mod player;
mod positions;
mod projection;
mod schedule;
mod settings;
mod team;

pub(crate) use carry::Carry;
pub(crate) use counts::{Count, Counts};
#[cfg(test)]
pub(crate) use dates::DateRanges;
pub(crate) use dates::{DateRange, DayOfYear};
pub(crate) use fielding_runs::FieldingRuns;
pub(crate) use folder::{RULES_FOLDER, RealTotals, check_team_id};
pub(crate) use level::MODEL as CARRY_MODEL;
pub(crate) use limits::{FEWEST_PLAYERS, MOST_PLAYERS, MOST_TEAMS};
pub(crate) use major_clubs::MajorClub;
pub(crate) use moves_file::Move;
pub(crate) use park::ParkEvents;
pub(crate) use player::{Player, Rating, Role, check_player_id};
pub(crate) use positions::{Listed, listed_positions, shares_of_positions};
pub(crate) use projection::Projection;
pub(crate) use schedule::{Calendar, Fixture, GameInAPark};
pub(crate) use settings::{
    Averages, Batters, Customs, ForecastSettings, GameRules, HomeField, HomeGames, Mercy,
    PlayoffFormat, RosterLimits, ScheduleShape, SeriesDesignatedHitter, Settings, Tiebreaker,
};
pub(crate) use team::{Habit, Team, TeamIndex};

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use jiff::civil::Date;

use crate::input::{Fault, Folder, Inputs, Result, one_line, same_but_for_case, words};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rosters");

/// In a message about a name that could be several men.
const MOST_NAMES: usize = 12;

/// Teams, their rosters, and the rules of their era.
#[derive(Clone, Debug)]
pub struct League {
    pub(crate) settings: Settings,
    /// In order of id, as each roster is, so that the order of a file's rows changes nothing.
    pub(crate) teams: Vec<Team>,
    /// On no roster, until a move signs them.
    pub(crate) free_agents: Vec<Player>,
    /// Its real one, which is played in place of a generated one.
    pub(crate) calendar: Option<Calendar>,
    pub(crate) inputs: Inputs,
    /// The path of its folder, or its year if it is bundled.
    pub(crate) opened_as: String,
    /// The subfolder `rules`, if it has one.
    pub(crate) rules_folder: Option<PathBuf>,
    /// For an import that no folder holds yet: its real totals, if it has any.
    pub(crate) real_totals: Option<Option<RealTotals>>,
}

impl League {
    /// For one that no folder holds.
    pub(crate) fn new(settings: Settings, teams: Vec<Team>) -> League {
        League {
            settings,
            teams,
            free_agents: Vec::new(),
            calendar: None,
            inputs: Inputs::default(),
            opened_as: String::new(),
            rules_folder: None,
            real_totals: None,
        }
    }

    /// Opens a league folder, or else a bundled year such as `2025`.
    pub fn open(name: impl AsRef<Path>) -> Result<League> {
        League::read(&League::folder(name.as_ref())?)
    }

    /// The league's own name.
    pub fn name(&self) -> &str {
        &self.settings.name
    }

    /// Whether its ratings are projections, whose seasons each draw the players' true talent.
    pub fn is_forecast(&self) -> bool {
        self.settings.forecast.is_some()
    }

    /// Each team's id, in order.
    pub fn team_ids(&self) -> Vec<&str> {
        self.teams.iter().map(|team| team.id.as_str()).collect()
    }

    /// What its files hold that is legal, but probably not meant.
    pub fn warnings(&self) -> &[String] {
        &self.inputs.warnings
    }

    pub(crate) fn folder(name: &Path) -> Result<Folder, Fault> {
        let bundled = BUNDLED.dirs().find(|dir| dir.path() == name);
        match bundled.filter(|_| !name.join(settings::FILE).exists()) {
            Some(dir) => Ok(Folder::bundled(&name.to_string_lossy(), dir)),
            None if name.exists() => Folder::disk(name),
            None => {
                let mut years: Vec<_> =
                    BUNDLED.dirs().map(|dir| dir.path().to_string_lossy()).collect();
                years.sort_unstable();
                let help = format!(
                    "name a league folder, or one of {}; `boxscore import` makes others",
                    years.join(", ")
                );
                Err(Fault::unknown_name(format!("no league `{}`", name.display())).help(help))
            }
        }
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = TeamIndex> + use<> {
        (0..self.teams.len() as u8).map(TeamIndex)
    }

    /// The free agents too.
    pub(crate) fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.teams.iter_mut().flat_map(|team| &mut team.players).chain(&mut self.free_agents)
    }

    pub(crate) fn team(&self, index: TeamIndex) -> &Team {
        &self.teams[index.get()]
    }

    /// By id, by a major-league club's code, or by an unambiguous part of the name, in any case.
    pub(crate) fn find_team(&self, given: &str) -> Result<TeamIndex, Fault> {
        self.find_team_by(given, is_part_of)
    }

    /// For a file, where a code such as TOR is not to be found inside "Senators".
    pub(crate) fn find_team_by_whole_words(&self, given: &str) -> Result<TeamIndex, Fault> {
        self.find_team_by(given, |name, part| {
            let (name, part) = (words(name), words(part));
            !part.is_empty() && part.iter().all(|word| name.contains(word))
        })
    }

    /// Several, if the name is ambiguous.
    pub(crate) fn teams_called(&self, given: &str) -> Vec<TeamIndex> {
        self.teams_called_by(given, is_part_of)
    }

    fn teams_called_by(&self, given: &str, is_part_of: fn(&str, &str) -> bool) -> Vec<TeamIndex> {
        let wanted = one_line(given).to_lowercase();
        let major = |team: &Team| MajorClub::of(&team.id, &team.name, self.settings.year);
        let tests: [&dyn Fn(&Team) -> bool; 7] = [
            &|team| same_but_for_case(&team.id, &wanted),
            &|team| same_but_for_case(&team.retro_id, &wanted),
            &|team| same_but_for_case(&team.name, &wanted),
            &|team| major(team).is_some_and(|club| club.has_code(&wanted)),
            &|team| major(team).is_some_and(|club| club.is_called(&wanted)),
            &|team| major(team).is_some_and(|club| club.franchise_was_called(&wanted)),
            &|team| is_part_of(&team.name.to_lowercase(), &wanted),
        ];
        let tests = tests.into_iter().filter(|_| !wanted.is_empty());
        let mut found = tests
            .map(|test| Vec::from_iter(self.indices().filter(|&index| test(self.team(index)))));
        found.find(|teams| !teams.is_empty()).unwrap_or_default()
    }

    fn find_team_by(
        &self,
        given: &str,
        is_part_of: fn(&str, &str) -> bool,
    ) -> Result<TeamIndex, Fault> {
        let found = self.teams_called_by(given, is_part_of);
        if let [only] = found[..] {
            return Ok(only);
        } else if !found.is_empty() {
            let names: Vec<_> = found.iter().map(|&index| self.team(index).label()).collect();
            return Err(Fault::unknown_name(format!("`{given}` could be {}", names.join(" or ")))
                .help("use the team's id"));
        }
        let ids = self.team_ids();
        let fault = Fault::unknown_name(format!(
            "{} has no team `{given}`; its teams are {}",
            self.name(),
            ids.join(", ")
        ));
        Err(fault.suggest(given, self.team_spellings(given)))
    }

    /// What an unknown name could be a typo for. A real club is no typo for another.
    pub(crate) fn team_spellings(&self, given: &str) -> impl Iterator<Item = &str> {
        let is_real = MajorClub::is_real(given);
        let teams =
            self.teams.iter().filter(move |team| !is_real || !MajorClub::is_real(&team.name));
        teams.flat_map(|team| team.name.split(' ').chain([team.id.as_str()]))
    }

    fn everyone(&self) -> impl Iterator<Item = &Player> + Clone {
        self.teams.iter().flat_map(|team| &team.players).chain(&self.free_agents)
    }

    /// Several, if the name is ambiguous.
    pub(crate) fn players_called(&self, given: &str) -> Vec<&Player> {
        let mut found = Player::matching(given, self.everyone().map(|player| (player, player)));
        found.sort_by_key(|player| player.identity());
        found.dedup_by_key(|player| player.identity());
        found
    }

    /// On any roster or among the free agents: by id, or by an unambiguous part of the name.
    pub(crate) fn find_player(&self, given: &str) -> Result<&Player, Fault> {
        let (found, everyone) = (self.players_called(given), self.everyone());
        match found[..] {
            [only] => Ok(only),
            [] => Err(Fault::unknown_name(format!("{} has no player `{given}`", self.name()))
                .suggest(given, everyone.flat_map(Player::spellings))),
            _ => {
                let mut names: Vec<_> =
                    found.iter().take(MOST_NAMES).map(|player| player.label()).collect();
                names.extend(
                    (found.len() > MOST_NAMES)
                        .then(|| format!("{} others", found.len() - MOST_NAMES)),
                );
                Err(Fault::unknown_name(format!("`{given}` could be {}", names.join(" or ")))
                    .help("use his player_id"))
            }
        }
    }

    /// How many games a team's season has.
    pub(crate) fn scheduled_games(&self, team: TeamIndex) -> u16 {
        let usual = || self.settings.schedule.games_of(self.team(team));
        self.calendar.as_ref().map_or_else(usual, |calendar| calendar.games_of(team))
    }

    /// Its own opening day, and the days from that to its last.
    pub(crate) fn season_dates(&self) -> (Date, u16) {
        let shape = &self.settings.schedule;
        match &self.calendar {
            Some(calendar) => (calendar.opening_day, calendar.days().max(shape.days())),
            None => (shape.opening_day(self.settings.year), shape.days()),
        }
    }

    /// The teams that share each value of a key, in order of the key.
    pub(crate) fn groups<'a, K: Ord>(&'a self, key: impl Fn(&'a Team) -> K) -> Vec<Vec<TeamIndex>> {
        let mut groups = std::collections::BTreeMap::<K, Vec<TeamIndex>>::new();
        self.indices()
            .for_each(|index| groups.entry(key(self.team(index))).or_default().push(index));
        groups.into_values().collect()
    }

    pub(crate) fn divisions(&self) -> Vec<Vec<TeamIndex>> {
        self.groups(|team| (&team.league, &team.division))
    }

    /// Whether some park has no designated hitter.
    pub(crate) fn pitchers_bat(&self) -> bool {
        self.indices().any(|club| !self.has_designated_hitter(club))
    }

    /// Whether games in this team's park have a designated hitter.
    pub(crate) fn has_designated_hitter(&self, home: TeamIndex) -> bool {
        self.settings.rules.designated_hitter.iter().any(|name| self.team(home).is_in(name))
    }
}

/// Three letters or fewer must start a word, so that a code such as LAD is not found inside "Philadelphia".
fn is_part_of(name: &str, part: &str) -> bool {
    match part.chars().count() {
        ..=3 => name.split([' ', '-']).any(|word| word.starts_with(part) && word != "of"),
        _ => name.contains(part),
    }
}
