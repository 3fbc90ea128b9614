//! Hands and positions from elsewhere, for tables that lack them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::tables::{Who, check_names, is_total, read_positions};
use crate::baseball::{Bats, ByRole, Hand};
use crate::import::lahman;
use crate::import::real_season::{RealPlayer, RealTeam};
use crate::input::{
    Error, Fault, Folder, Inputs, Rename, Result, Source, Table, columns_of, key,
    same_but_for_case, share_a_word, slug, some_of, words_without_suffix,
};
use crate::league::{Count, League, MajorClub, Player};

/// How many years of the Lahman tables are searched.
const YEARS: i16 = 3;
/// A file of players needs one of these.
const DETAILS: [&str; 4] = ["Pos", "Bats", "Throws", "B/T"];

#[derive(Clone, Debug)]
struct Person {
    id: String,
    name: String,
    team: String,
    bats: Option<Bats>,
    throws: Option<Hand>,
    /// On any scale.
    positions: ByRole<f64>,
    /// `None` if it is not known.
    is_a_pitcher: Option<bool>,
}

#[derive(Debug)]
pub struct People {
    /// What the notes call it.
    source: String,
    /// Each man once.
    people: Vec<Person>,
    /// Whether the user made it for these tables, so that each of its rows is meant for someone.
    is_a_list: bool,
    /// Those of `--column` by which it was read.
    pub renames: Vec<Rename>,
}

impl People {
    /// A CSV file, or the folder of the Lahman tables. `note` hears of what was read.
    pub fn open(
        path: &Path,
        year: i16,
        renames: &[Rename],
        note: &dyn Fn(&Inputs),
    ) -> Result<People> {
        let (people, inputs) = if path.is_dir() {
            let folder = Folder::disk(path)?;
            (from_lahman(&folder, year).map(|people| (people, Vec::new())), folder.inputs())
        } else {
            let source = Source::read(path)?;
            (from_a_file(&source, renames), source.inputs())
        };
        note(&inputs);
        let (people, renames) = people?;
        Ok(People {
            source: path.display().to_string(),
            people,
            is_a_list: !path.is_dir(),
            renames,
        })
    }

    /// Those of the bundled forecast, if it is near this year.
    pub fn bundled(year: i16) -> Result<Option<People>> {
        let forecast = *MajorClub::years().end() + 1;
        if year < forecast - YEARS {
            return Ok(None);
        }
        let league = League::open(forecast.to_string())?;
        let person = |player: &Player, team: &str| Person {
            id: player.id.clone(),
            name: player.name.clone(),
            team: team.to_owned(),
            bats: Some(player.bats),
            throws: Some(player.throws),
            positions: player.positions,
            is_a_pitcher: Some(!player.plays_the_field()),
        };
        let signed = league
            .teams
            .iter()
            .flat_map(|team| team.players.iter().map(|player| person(player, &team.id)));
        let people =
            signed.chain(league.free_agents.iter().map(|player| person(player, ""))).collect();
        Ok(Some(People {
            source: format!("the bundled {forecast} rosters"),
            people,
            is_a_list: false,
            renames: Vec::new(),
        }))
    }

    /// Fills in what each man lacks, and notes how many gained by it. The fault is that it has none of them.
    pub fn supply<'a>(
        &self,
        teams: impl Iterator<Item = &'a mut RealTeam>,
        year: i16,
        notes: &mut Vec<String>,
    ) -> Result<(), Fault> {
        let (mut by_name, mut found, mut matched) =
            (BTreeMap::<_, Vec<_>>::new(), 0, BTreeSet::new());
        self.people.iter().for_each(|person| {
            by_name.entry(words_without_suffix(&person.name).concat()).or_default().push(person)
        });
        let by_id = BTreeMap::from_iter(
            self.people.iter().map(|person| (person.id.to_lowercase(), person)),
        );
        for team in teams {
            let major = MajorClub::of(&team.id, &team.name, year);
            let is_with_it = |person: &&Person| {
                key(&person.team) == key(&team.name)
                    || same_but_for_case(&person.team, &team.id)
                    || major.is_some_and(|club| club.franchise_was_called(&person.team))
            };
            for player in &mut team.players {
                let is_he = |person: &&Person| {
                    person.name == person.id || share_a_word(&person.name, &player.name)
                };
                let is_a_pitcher = player.get(Count::Outs) > player.counts.plate_appearances();
                let mut alike = by_name
                    .get(&words_without_suffix(&player.name).concat())
                    .cloned()
                    .unwrap_or_default();
                alike.retain(|person| {
                    person.is_a_pitcher.is_none_or(|pitches| pitches == is_a_pitcher)
                });
                if alike.len() > 1 {
                    alike.retain(is_with_it);
                }
                let only = if let [only] = alike[..] { Some(only) } else { None };
                let person = by_id.get(&player.id.to_lowercase()).copied().filter(is_he).or(only);
                matched.extend(person.map(|person| (&person.id, &person.name, &person.team)));
                found += person.map_or(0, |person| usize::from(person.give_to(player)));
            }
        }
        let source = &self.source;
        if matched.is_empty() {
            return Err(Fault::new(format!("nobody in {source} is in the tables"))
                .help("give each man the same name, or the same player_id, in both"));
        }
        notes.push(format!(
            "hands or positions of {found} players are from {source}, by id or by name"
        ));
        let unmatched = self.people.iter().filter(|person| {
            self.is_a_list && !matched.contains(&(&person.id, &person.name, &person.team))
        });
        let names: Vec<_> = unmatched.map(|person| &person.name).collect();
        if !names.is_empty() {
            notes.push(format!(
                "these in {source} match nobody in the tables, or several, and are not used: {}",
                some_of(&names, 12)
            ));
        }
        Ok(())
    }
}

impl Person {
    fn give_to(&self, player: &mut RealPlayer) -> bool {
        let before = (player.bats, player.throws, player.positions());
        (player.bats, player.throws) = (player.bats.or(self.bats), player.throws.or(self.throws));
        if player.games_in_lineup() == 0.0 && player.counts.plate_appearances() > 0.0 {
            player.set_positions(self.positions);
        }
        before != (player.bats, player.throws, player.positions())
    }
}

fn from_a_file(source: &Source, renames: &[Rename]) -> Result<(Vec<Person>, Vec<Rename>)> {
    let columns = columns_of(&["players"], renames);
    let fit = |sheet: &Source| {
        Table::columns_in(sheet, &columns).iter().filter(|column| DETAILS.contains(column)).count()
            as u8
    };
    let table =
        Table::parse_export(source.sheet(&["player", "roster", "people"], fit)?, &columns, None)?;
    check_names(&table)?;
    if !DETAILS.iter().any(|column| table.has(column)) {
        return Err(table.lacks("Pos").into());
    }
    table.warn_of_short_rows();
    let (mut people, mut faults) = (Vec::new(), Error::default());
    for row in table.rows().filter(|row| !is_total(row)) {
        let Some((who, positions)) =
            faults.keep(Who::read(&row)).zip(faults.keep(read_positions(&row)))
        else {
            continue;
        };
        people.push(Person {
            id: who.id.unwrap_or_default(),
            name: who.name,
            team: who.team.name().unwrap_or_default().to_owned(),
            bats: who.bats.or(who.mark),
            throws: who.throws,
            positions,
            is_a_pitcher: None,
        });
    }
    faults.or((
        people,
        renames.iter().filter(|rename| rename.check_theirs(&[&table]).is_ok()).cloned().collect(),
    ))
}

/// Each man as he was in his latest year. The tables may end the year before.
fn from_lahman(folder: &Folder, year: i16) -> Result<Vec<Person>> {
    let leagues = lahman::MAJORS.map(str::to_owned);
    let read = |last: i16| lahman::read_years(folder, last - YEARS + 1..=last, &leagues);
    let mut people = BTreeMap::<&str, Person>::new();
    let seasons = read(year).or_else(|_| read(year - 1))?;
    for (team, player) in seasons
        .iter()
        .flat_map(|season| &season.teams)
        .flat_map(|team| team.players.iter().map(move |player| (team, player)))
    {
        people.entry(&player.id).or_insert_with(|| Person {
            id: slug(&player.id, "_"),
            name: player.name.clone(),
            team: team.id.clone(),
            bats: player.bats,
            throws: player.throws,
            positions: player.positions(),
            is_a_pitcher: Some(player.is_mainly_a_pitcher()),
        });
    }
    Ok(people.into_values().collect())
}
