//! A league of clubs or drafted players from any years, carried to one era.

mod clubs;
mod seasons;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::model::MODEL;
use super::{Details, NewLeague};
use crate::input::{Error, Fault, Inputs, Result, Source, Table, same_but_for_case, slug};
use crate::league::{
    Carry, League, MOST_TEAMS, Player, PlayoffFormat, Projection, ScheduleShape, Settings, Team,
    check_team_id,
};
use crate::personnel::{Stint, make_depth_charts};
use crate::rules::Rules;
use crate::run::{Control, Workers, control_methods};
use seasons::{Key, Seasons};

/// A league to be made of clubs from any years, as by `boxscore import teams`. Set its fields, and then [run](Self::run) it.
#[derive(Clone, Debug)]
pub struct TeamsImport {
    /// Each is a year or a league folder, and a team of it: `1927:Yankees`.
    pub teams: Vec<String>,
    /// A table of `team,year,player`, for clubs of your own choosing.
    pub draft: Option<PathBuf>,
    /// The Lahman database's folder, for the years that are not bundled.
    pub lahman: Option<PathBuf>,
    /// The year or the league folder whose rules and level of play it has.
    pub era: String,
    /// For each team. With none, as many as in the era.
    pub games: Option<u16>,
    /// Whether every club is in a bracket of series, after a few games for the seeds.
    pub tournament: bool,
    pub(crate) control: Control,
}

impl TeamsImport {
    /// In the era of 2025.
    pub fn new(teams: &[&str]) -> TeamsImport {
        let (draft, lahman, games, tournament, control) = Default::default();
        let teams = teams.iter().map(|&team| team.to_owned()).collect();
        TeamsImport { teams, draft, lahman, era: "2025".to_owned(), games, tournament, control }
    }

    control_methods!(control);
}

/// A club or a player that has been found: its season, and its id there.
type Found = (Key, String);

/// All that the league is to be made of.
pub struct Assembly {
    request: TeamsImport,
    seasons: Seasons,
    era: Key,
    clubs: Vec<Found>,
    /// Each club's name and its men, and the place of its first row.
    drafts: Vec<(String, Vec<Found>, Fault)>,
    pub notes: Vec<String>,
}

impl Assembly {
    pub fn read(request: &TeamsImport, inputs: &mut Inputs) -> Result<Assembly> {
        let draft = request.draft.as_deref().map(Source::read).transpose()?;
        let assembly = Assembly::find_everyone(request, draft.as_ref(), inputs);
        draft.iter().for_each(|file| inputs.extend(&file.inputs()));
        assembly
    }

    fn find_everyone(
        request: &TeamsImport,
        draft: Option<&Source>,
        inputs: &mut Inputs,
    ) -> Result<Assembly> {
        let columns = ["team|club|owner", "year|season|yearID", "player|name|player_id|playerID"];
        let table = |source| {
            let sheet = Source::sheet(source, &["draft"], |sheet| {
                u8::from(Table::columns_in(sheet, &columns).len() == columns.len())
            })?;
            Table::parse(sheet, &columns, &[])
        };
        let (table, mut faults) = (draft.map(table).transpose()?, Error::default());
        let rows: Vec<_> = table.iter().flat_map(Table::rows).collect();
        let wanted: Vec<_> =
            request.teams.iter().map(|given| season_and_team(given, &request.era)).collect();
        let names = wanted
            .iter()
            .map(|club| club.0)
            .chain(rows.iter().map(|row| row.text("year").trim_end_matches(".0")));
        let names = names.chain([request.era.as_str()]).filter(|name| !name.is_empty()).collect();
        let mut seasons = Seasons::open(names, request.lahman.as_deref(), inputs)?;
        let (era, mut clubs) = (seasons.find(&request.era, |_| true)?, Vec::new());
        for (season, name) in wanted {
            let found = seasons
                .find(season, |league| !league.teams_called(name).is_empty())
                .and_then(|key| {
                    let league = seasons.league(&key);
                    let id = league.team(league.find_team(name)?).id.clone();
                    Ok((key, id))
                });
            clubs.extend(faults.keep(found));
        }
        let (mut drafts, mut taken) = (Vec::<(String, Vec<Found>, Fault)>::new(), BTreeSet::new());
        for row in rows {
            let mut read = || {
                let [club, year, name] =
                    ["team", "year", "player"].map(|column| row.required(column));
                let (club, year, name) = (club?, year?.trim_end_matches(".0"), name?);
                check_team_id(&slug(club, "-"))
                    .map_err(|_| row.expected("team", "a name of up to 40 letters"))?;
                let key = seasons.find(year, |league| !league.players_called(name).is_empty());
                let key = key.map_err(|fault| fault.placed_like(row.fault("year", "")))?;
                let man = seasons
                    .league(&key)
                    .find_player(name)
                    .map_err(|fault| fault.placed_like(row.fault("player", "")))?;
                match taken.insert((key.clone(), man.id.clone())) {
                    true => Ok((club, (key, man.id.clone()))),
                    false => Err(row
                        .fault("player", format!("an earlier row drafts {} of {year}", man.name))),
                }
            };
            let Some((club, man)) = faults.keep(read()) else { continue };
            match drafts.iter_mut().find(|draft| same_but_for_case(&draft.0, club)) {
                Some(draft) => draft.1.push(man),
                None => drafts.push((club.to_owned(), vec![man], row.fault("team", ""))),
            }
        }
        let assembly = faults.or(Assembly {
            request: request.clone(),
            seasons,
            era,
            clubs,
            drafts,
            notes: Vec::new(),
        })?;
        // Its faults are found now, and not after the fits.
        assembly.league().map(|_| assembly)
    }

    pub fn build(
        &mut self,
        details: &Details,
        workers: &Workers,
        control: &Control,
    ) -> Result<NewLeague> {
        self.seasons.fit(details, workers, control)?;
        let league = self.league()?;
        if self.request.tournament {
            self.notes.push(format!(
                "{} games each settle the seeds; `boxscore season` plays the bracket, and with --seasons 2000 gives each club's odds by round",
                league.settings.schedule.games
            ));
        }
        NewLeague::new(&league, None)
    }

    fn league(&self) -> Result<League> {
        let (era, count) = (self.seasons.league(&self.era), self.clubs.len() + self.drafts.len());
        if !(2..=MOST_TEAMS).contains(&count) {
            let fault = Fault::new(format!(
                "a league needs from 2 to {MOST_TEAMS} teams, and this has {count}"
            ));
            return Err(fault
                .help("name clubs such as 1927:Yankees 1975:Reds, or give --draft FILE")
                .into());
        }
        let (settings, mut teams, mut faults) =
            (self.settings(era, count as u16), Vec::new(), Error::default());
        let games = settings.schedule.games;
        for (key, id) in &self.clubs {
            let mut from = self.seasons.league(key).clone();
            // A forecast's clubs come with the games that their depth charts give.
            leave_nothing_to_the_charts(&mut from)?;
            teams.push(clubs::carried(&from, from.find_team(id)?, era, games));
        }
        for (name, men, row) in &self.drafts {
            let carried = |(key, id): &Found| -> Result<Player> {
                let from = self.seasons.league(key);
                let man = from.whole_season_of(from.find_player(id)?);
                Ok(Carry::new(from, era).for_a_season(
                    &man,
                    from.settings.year,
                    [from.games_of_his_club(&man), games],
                ))
            };
            let team = clubs::drafted(name, men.iter().map(carried).collect::<Result<_>>()?, era);
            faults.keep(
                check_a_draft(&team, &settings).map_err(|fault| fault.placed_like(row.clone())),
            );
            teams.push(team);
        }
        teams.sort_by(|a, b| a.id.cmp(&b.id));
        for pair in teams.windows(2).filter(|pair| same_but_for_case(&pair[0].id, &pair[1].id)) {
            faults.push(Fault::new(format!("{} is in the league twice", pair[1].label())));
        }
        // A man who is on two clubs here was not traded between them, and plays for both.
        let mut seen = BTreeMap::<String, u16>::new();
        for team in &mut teams {
            for man in &mut team.players {
                let times =
                    *seen.entry(man.id.clone()).and_modify(|times| *times += 1).or_insert(1);
                if times > 1 {
                    man.id = format!("{}_{times}", man.id);
                }
            }
            team.players.sort_by(|a, b| a.id.cmp(&b.id));
        }
        let mut league = faults.or(League::new(settings, teams))?;
        leave_nothing_to_the_charts(&mut league)?;
        if !league.settings.rules.designated_hitter.is_empty() {
            league
                .teams
                .iter_mut()
                .for_each(|team| clubs::add_designated_hitters(team, games.into()));
        }
        Ok(league)
    }

    fn settings(&self, era: &League, teams: u16) -> Settings {
        let (own, is_a_tournament) = (era.settings.clone(), self.request.tournament);
        let games = self.request.games.unwrap_or(if is_a_tournament {
            2 * (teams - 1)
        } else {
            own.schedule.games
        });
        let mut settings = Settings {
            name: format!(
                "{} in {}",
                if is_a_tournament { "A tournament" } else { "Mixed years" },
                own.name
            ),
            credit: self.seasons.credit(),
            forecast: None,
            schedule: ScheduleShape {
                games,
                opening_day: own.schedule.opening_day,
                ..ScheduleShape::default()
            },
            playoffs: PlayoffFormat {
                teams_per_league: if is_a_tournament { teams as u8 } else { 2 },
                rounds: vec![MODEL.teams.series],
                ..PlayoffFormat::default()
            },
            level: Some(era.level()),
            format_version: Settings::default().format_version,
            ..own
        };
        let has_a_dh = era.indices().all(|team| era.has_designated_hitter(team));
        settings.rules.designated_hitter = Vec::from_iter(has_a_dh.then(|| "all".to_owned()));
        settings
    }
}

/// Of `1927:Yankees` or `1927 Yankees`. A team alone is the era's.
fn season_and_team<'a>(given: &'a str, era: &'a str) -> (&'a str, &'a str) {
    let with_a_space =
        || given.trim().split_once(' ').filter(|(year, _)| year.parse::<i16>().is_ok());
    given
        .rsplit_once(':')
        .or_else(with_a_space)
        .map_or((era, given), |(season, team)| (season.trim(), team))
}

fn check_a_draft(team: &Team, settings: &Settings) -> Result<(), Fault> {
    let pitchers = team.players.iter().filter(|man| man.is_a_pitcher()).count();
    let (batters, needed) =
        (team.players.len() - pitchers, 8 + settings.rules.designated_hitter.len());
    if batters >= needed
        && team.can_take_the_field()
        && team.players.len() <= crate::league::MOST_PLAYERS
    {
        return Ok(());
    }
    let fault = Fault::new(format!("{} has {batters} batters and {pitchers} pitchers", team.name));
    Err(fault.help(format!("a club needs {needed} batters, a pitcher and ten men in all; a season goes better with a bench, five starters and a bullpen")))
}

fn leave_nothing_to_the_charts(league: &mut League) -> Result<()> {
    if league.teams.iter().any(Team::has_a_depth_chart) {
        make_depth_charts(league, &Stint::all(league), &Rules::open("tuned")?);
        for man in league.everyone_mut() {
            man.projection = Projection::default();
            // His grade is that of his main position, which may be another now.
            man.set_fielding_runs(man.fielding_runs);
        }
    }
    Ok(())
}
