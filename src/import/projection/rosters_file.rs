//! The file that says who is in each organisation: `team`, and each man's `player_id` or his `name`.

use std::collections::{BTreeMap, BTreeSet};

use super::career::Career;
use super::clubs::Club;
use super::players::Newcomer;
use crate::baseball::{Keyword, LineupRole};
use crate::baseball::{Rates, Work};
use crate::import::model::MODEL as IMPORT;
use crate::input::{
    Error, Fault, Result, Row, Source, Table, one_line, same_but_for_case, slug, some_of,
    words_without_suffix,
};
use crate::league::{League, Listed, Role, Settings, check_player_id, listed_positions};

/// In a file with no names, more than this share of men with no record suggests ids from another source.
const MOST_NEWCOMERS: f64 = 0.5;

#[derive(Debug)]
pub struct Listing {
    /// A place among the clubs, or `None` for a free agent.
    pub club: Option<usize>,
    /// `None` if he has a record.
    pub newcomer: Option<Newcomer>,
    /// In place of the job that he last had.
    pub role: Option<Role>,
}

/// By id in lower case.
pub fn read(
    source: &Source,
    year: i16,
    clubs: &[Club<'_>],
    careers: &BTreeMap<String, Career<'_>>,
    notes: &mut Vec<String>,
) -> Result<BTreeMap<String, Listing>> {
    let required = ["team|teamID|club|team_abbr|team_abbreviation|team_name"];
    let optional = [
        "player_id|playerID|person_id|mlbam_id|id",
        "name|full_name|fullName|player_name|player",
        "positions|position|pos|roster_pos",
        "bats",
        "throws",
        "role",
        "PA|BF|TBF",
        "H",
        "2B",
        "3B",
        "HR",
        "BB",
        "HBP",
        "SO|K",
    ];
    let sheet =
        source.sheet(&["roster"], |sheet| Table::columns_in(sheet, &required).len() as u8)?;
    let table = Table::parse(sheet, &required, &optional)?;
    if !table.has("player_id") && !table.has("name") {
        return Err(table
            .fault("the header has no column `player_id`")
            .help("add that, or `name`")
            .into());
    }
    table.warn_of_unknown_columns(
        "the columns are player_id, team, name, positions, bats, throws and role, and for a newcomer PA, H, 2B, 3B, HR, BB, HBP and SO",
    );
    table.warn_of_short_rows();
    let league = League::new(
        Settings { name: "the forecast".to_owned(), year, ..Settings::default() },
        clubs.iter().map(|club| club.team.clone()).collect(),
    );
    let (mut listings, mut faults) = (BTreeMap::<String, Listing>::new(), Error::default());
    let mut rows = Vec::new();
    for row in table.rows() {
        let id = given_id(&row);
        if id.is_empty() {
            faults.keep(row.required(if row.has("player_id") { "player_id" } else { "name" }));
        } else if check_player_id(&id).is_err() {
            faults.push(row.expected("player_id", "an id of up to 100 characters on one line"));
        } else if !faults.is_full() {
            rows.extend(faults.keep(find_club(&row, clubs, &league)).map(|club| (row, id, club)));
        }
    }
    let by_name = find_by_name(&rows, clubs, careers, &mut faults);
    for (row, given, club) in &rows {
        let (id, club) = (by_name.get(given).copied().unwrap_or(given), *club);
        let is_new = !careers.contains_key(&id.to_lowercase());
        let newcomer = is_new.then(|| faults.keep(read_newcomer(row))).flatten();
        let role = faults.keep(row.optional_word("role")).flatten();
        if let Some(career) = careers.get(&id.to_lowercase()) {
            if role.is_some() && career.sample(Work::Pitching) == 0.0 {
                faults.push(row.fault("role", "he has no record as a pitcher"));
            } else if !row.text("PA").is_empty() {
                row.warn("PA", "he is projected from his record, so this line is not used");
            }
        }
        if listings
            .insert(id.to_lowercase(), Listing { club, newcomer, role })
            .is_some_and(|earlier| earlier.club != club)
        {
            let fault = row.fault("team", format!("an earlier row puts {id} with another team"));
            faults.push(
                fault.help("keep the one that he starts the season with; --moves makes trades"),
            );
        }
    }
    faults.or(())?;
    let newcomers: Vec<_> =
        listings.values().flat_map(|listing| &listing.newcomer).map(|man| &man.name).collect();
    if listings.is_empty() {
        return Err(table.fault("the file has no players").into());
    } else if !table.has("name") && newcomers.len() as f64 > MOST_NEWCOMERS * listings.len() as f64
    {
        let fault = table.fault(format!(
            "{} of its {} players have no recent record",
            newcomers.len(),
            listings.len()
        ));
        return Err(fault
            .help("use the Lahman database's playerID, such as judgeaa01, or add a column `name`")
            .into());
    }
    notes.extend(
        (!by_name.is_empty())
            .then(|| format!("{} players in {} are found by name", by_name.len(), source.name())),
    );
    notes.extend((!newcomers.is_empty()).then(|| {
        format!("these have no recent record under their ids or their names, and are taken as newcomers: {}", some_of(&newcomers, 300))
    }));
    Ok(listings)
}

/// Made from his name if he has none.
fn given_id(row: &Row<'_>) -> String {
    match row.label("player_id") {
        "" => slug(
            &format!(
                "{} {}",
                row.text("name"),
                if row.text("name").is_empty() { "" } else { row.text("team") }
            )
            .to_lowercase(),
            "_",
        ),
        id => id.to_owned(),
    }
}

/// Such as `judgeaa01`. One that has no record is a newcomer's, whoever shares his name.
pub fn is_a_lahman_id(id: &str) -> bool {
    let letters = id.trim_end_matches(|c: char| c.is_ascii_digit());
    id.len() == letters.len() + 2
        && letters.len() >= 3
        && !letters.contains(|c: char| c.is_ascii_digit() || c == '-')
}

/// The Lahman id of each man who has another source's, by that. Of namesakes, his job and then his last club say which he is.
fn find_by_name<'c>(
    rows: &[(Row<'_>, String, Option<usize>)],
    clubs: &[Club<'_>],
    careers: &'c BTreeMap<String, Career<'_>>,
    faults: &mut Error,
) -> BTreeMap<String, &'c String> {
    let mut by_last_name = BTreeMap::<String, Vec<_>>::new();
    for (id, career) in careers {
        let words = words_without_suffix(&career.0[0].player.name);
        by_last_name.entry(words.last().cloned().unwrap_or_default()).or_default().push((
            id,
            words,
            &career.0[0],
        ));
    }
    let mut taken: BTreeSet<_> = rows.iter().map(|(_, id, _)| id.to_lowercase()).collect();
    let mut found = BTreeMap::new();
    // Those who are still with their clubs are found first, so that a namesake in the minors cannot take their records.
    for has_moved in [false, true] {
        for (row, given, club) in rows
            .iter()
            .filter(|(_, id, _)| !is_a_lahman_id(id) && !careers.contains_key(&id.to_lowercase()))
        {
            let (words, job) = (
                words_without_suffix(row.text("name")),
                read_newcomer(row).ok().filter(|man| !man.has_no_position()),
            );
            let is_with_it = |team| {
                club.and_then(|place| clubs[place].last_year)
                    .is_some_and(|last| std::ptr::eq(last, team))
            };
            let mut men: Vec<_> = words
                .last()
                .and_then(|last| by_last_name.get(last))
                .into_iter()
                .flatten()
                .collect();
            men.retain(|(id, _, latest)| {
                let does_the_job = |job: &Newcomer| {
                    if job.role.is_some() {
                        latest.player.pitched()
                    } else {
                        !latest.player.is_mainly_a_pitcher()
                    }
                };
                !taken.contains(*id)
                    && job.as_ref().is_none_or(does_the_job)
                    && (has_moved || is_with_it(latest.team))
            });
            let is_exact = |known: &[String]| known.concat() == words.concat();
            // One source has Matt where another has Matthew. Mike is Michael only if he is still with his club.
            let is_short_for = |known: &[String], team| {
                let alike =
                    known[0].chars().zip(words[0].chars()).take_while(|(a, b)| a == b).count();
                has_moved
                    && (alike >= known[0].len().min(words[0].len()).max(3)
                        || (alike >= 2 && is_with_it(team)))
            };
            let has_an_exact = men.iter().any(|man| is_exact(&man.1));
            men.retain(|man| {
                if has_an_exact { is_exact(&man.1) } else { is_short_for(&man.1, man.2.team) }
            });
            match men[..] {
                _ if found.contains_key(given) => {}
                [&(id, ..)] => _ = (taken.insert(id.clone()), found.insert(given.clone(), id)),
                [_, _, ..] if has_moved => {
                    let ids: Vec<_> = men
                        .iter()
                        .map(|(id, _, latest)| format!("{id} of {}", latest.team.id))
                        .collect();
                    faults.push(
                        row.fault("name", format!("this could be {}", ids.join(" or ")))
                            .help("give one of those as his player_id"),
                    );
                }
                _ => {}
            }
        }
    }
    found
}

fn find_club(row: &Row<'_>, clubs: &[Club<'_>], league: &League) -> Result<Option<usize>, Fault> {
    let given = row.text("team");
    if given.is_empty() {
        return Ok(None);
    }
    let is_given = |id: &String| same_but_for_case(id, given);
    let by_id = (clubs.iter().position(|club| is_given(&club.team.id)))
        .or_else(|| clubs.iter().position(|club| club.other_ids.iter().any(is_given)));
    let found = by_id.map_or_else(|| league.find_team(given).map(|index| index.get()), Ok);
    found.map(Some).map_err(|fault| fault.placed_like(row.fault("team", "")))
}

fn read_newcomer(row: &Row<'_>) -> Result<Newcomer, Fault> {
    let listed =
        row.parsed("positions", "positions such as `SS 2B`, `SP` or `RP`", listed_positions)?;
    let mut positions: Vec<_> = listed.into_iter().flat_map(Listed::roles).collect();
    let is_pitcher = |role: &LineupRole| *role == LineupRole::PITCHER;
    let named_role =
        row.text("positions").split(|c: char| !c.is_alphanumeric()).find_map(Role::from_word);
    let role = positions.iter().any(is_pitcher).then(|| named_role.unwrap_or(Role::Middle));
    let role = row.optional_word("role")?.or(role);
    positions.retain(|role| !is_pitcher(role));
    let id = given_id(row);
    Ok(Newcomer {
        name: one_line(if row.text("name").is_empty() { &id } else { row.text("name") }),
        id,
        bats: row.optional_word("bats")?,
        throws: if row.text("throws") == "S" { None } else { row.optional_word("throws")? },
        positions,
        role,
        line: read_line(row)?,
    })
}

/// As rates. A pitcher's `PA` are the batters that he faces.
fn read_line(row: &Row<'_>) -> Result<Option<Rates>, Fault> {
    let count = |column| row.count(column, 0.0..=10_000.0);
    if ["PA", "H", "HR", "BB", "SO"].iter().all(|column| row.text(column).is_empty()) {
        return Ok(None);
    }
    let [turns, hits, home_runs, walks, strikeouts] = ["PA", "H", "HR", "BB", "SO"]
        .map(|column| row.required(column).and_then(|_| Ok(count(column)?.unwrap_or(0.0))));
    let (turns, hits, home_runs, usual) = (turns?, hits?, home_runs?, &IMPORT.per_hit);
    let (doubles, triples) = (
        count("2B")?.unwrap_or(usual.doubles * hits),
        count("3B")?.unwrap_or(usual.triples * hits),
    );
    let line = [
        hits - doubles - triples - home_runs,
        doubles,
        triples,
        home_runs,
        walks?,
        count("HBP")?.unwrap_or(0.0),
        strikeouts?,
    ];
    if line[0] < 0.0 {
        return Err(row.expected("H", "at least as many hits as 2B, 3B and HR together"));
    } else if line.iter().sum::<f64>() >= turns {
        return Err(row.expected("PA", "more than H, BB, HBP and SO together"));
    }
    Ok(Some(Rates(line.map(|count| count / turns))))
}
