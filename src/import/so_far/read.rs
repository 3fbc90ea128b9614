//! The batting and pitching tables of a season under way, as one record for each man.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::men::Mention;
use crate::baseball::{ByRole, Event, Hand, Work};
use crate::import::stats::{Line, TeamCell, name_column, read_count, with_lines};
use crate::input::{
    Dates, Error, Fault, Result, Source, Table, warn_of_rows_left_out, words_without_suffix,
};
use crate::league::{Count, League, TeamIndex};
use crate::rules::Rules;
use crate::rules::forecast::SoFarModel;
use crate::scoring::{Allowed, Batting, Pitching, PlayerStats};

/// The counts that no rating rests on, but that a season's line has.
const OF_BATTERS: [(&str, Batting); 2] = [("R", Batting::Runs), ("RBI", Batting::RunsBattedIn)];
const OF_PITCHERS: [(&str, Pitching); 9] = [
    ("W", Pitching::Wins),
    ("L", Pitching::Losses),
    ("R", Pitching::Runs),
    ("ER", Pitching::EarnedRuns),
    ("SHO", Pitching::Shutouts),
    ("HLD", Pitching::Holds),
    ("BS", Pitching::BlownSaves),
    ("IR", Pitching::Inherited),
    ("IRS", Pitching::InheritedScored),
];
/// Those whose absence is worth a warning.
const MAIN: [&str; 6] = ["R", "RBI", "SB", "p_W", "p_L", "p_SV"];
/// Every count that a table may lack.
const OPTIONAL: [&[&str]; 2] = [
    &["R", "RBI", "SB", "CS", "IBB", "HBP", "SH", "SF", "GIDP"],
    &["W", "L", "SV", "CG", "SHO", "GF", "HLD", "BS", "IR", "IRS", "IBB", "HBP", "WP", "BK"],
];

/// One row's work: a game, or with no date any number of them.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub work: Work,
    pub date: Option<Date>,
    pub team: Option<TeamIndex>,
    /// Plate appearances, or batters faced.
    pub turns: f64,
    pub games: f64,
    pub starts: f64,
    pub saves: f64,
    /// All are zero if they are not given.
    pub positions: ByRole<f64>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub man: Mention,
    /// His latest club is the last. There is no team where the table names none.
    pub stints: Vec<(Option<TeamIndex>, PlayerStats)>,
    /// In order of date.
    pub appearances: Vec<Appearance>,
}

impl Record {
    pub fn club(&self) -> Option<TeamIndex> {
        self.stints.last()?.0
    }

    /// `before` are the clubs that the league has him with.
    pub fn settle_clubs(&mut self, before: &[TeamIndex]) {
        let named = self.stints.iter().rev().find_map(|stint| stint.0);
        self.stints
            .iter_mut()
            .for_each(|stint| stint.0 = stint.0.or(named).or(before.last().copied()));
        // With no dates, he is taken to have begun the season where the league has him.
        let latest =
            self.appearances.last().filter(|last| last.date.is_some()).map(|last| last.team);
        self.stints.sort_by_key(|stint| {
            latest.map_or(before.len() != 1 || stint.0 != before.first().copied(), |latest| {
                stint.0 == latest
            })
        });
    }
}

pub struct Records {
    pub records: Vec<Record>,
    /// The columns that the tables do not have, with `p_` before the pitchers'.
    pub lacks: Vec<String>,
    /// The first day that they do not cover, if that is known.
    pub today: Option<Date>,
}

pub fn records(
    league: &League,
    rules: &Rules,
    (batters, pitchers): (&Source, Option<&Source>),
    before: Option<Date>,
    warnings: &mut Vec<String>,
) -> Result<Records> {
    let mut reader = Reader {
        league,
        model: &rules.forecast.so_far,
        before,
        teams: BTreeMap::new(),
        records: BTreeMap::new(),
    };
    let (mut lacks, mut faults) = (Vec::new(), Error::default());
    let mut has_runs = true;
    with_lines(batters, pitchers, warnings, |work, table, lines| {
        let (prefix, has) =
            (if work == Work::Pitching { "p_" } else { "" }, |column: &&str| table.has(column));
        lacks.extend(
            OPTIONAL[work as usize]
                .iter()
                .filter(|column| !has(column))
                .map(|column| format!("{prefix}{column}")),
        );
        has_runs &= work == Work::Batting || ["ER", "ERA", "R"].iter().any(has);
        faults.keep(reader.add(work, table, lines));
    })?;
    faults.or(())?;
    let main: Vec<_> =
        MAIN.into_iter().filter(|&column| lacks.iter().any(|lacked| lacked == column)).collect();
    warnings.extend((!main.is_empty()).then(|| {
        format!(
            "the statistics so far have no {}, so those figures are for the games left alone",
            main.join(", ")
        )
    }));
    warnings.extend((!has_runs).then(|| "the statistics so far have no ER, so each pitcher's are estimated from his hits and walks".to_owned()));

    let mut records: Vec<_> = reader.records.into_values().collect();
    for record in &mut records {
        record.appearances.sort_by_key(|appearance| appearance.date);
        let turns = |work| {
            record
                .appearances
                .iter()
                .filter(|each| each.work == work)
                .map(|each| each.turns)
                .sum::<f64>()
        };
        record.man.is_a_pitcher = turns(Work::Pitching) > turns(Work::Batting);
        record.man.teams = record.stints.iter().filter_map(|stint| stint.0).collect();
    }
    let latest = records.iter().filter_map(|record| record.appearances.last()?.date).max();
    if let Some((latest, before)) = latest.zip(before)
        && f64::from((before - latest).get_days()) > rules.forecast.so_far.longest_break.0
    {
        warnings.push(format!("the statistics so far end on {latest}, long before {before}"));
    }
    Ok(Records { records, lacks, today: before.or(latest.and_then(|date| date.tomorrow().ok())) })
}

struct Reader<'a> {
    league: &'a League,
    model: &'a SoFarModel,
    before: Option<Date>,
    /// Each name is looked up once.
    teams: BTreeMap<String, Option<TeamIndex>>,
    /// By his id, or else by his name and his age.
    records: BTreeMap<(String, Option<u16>), Record>,
}

fn key(line: &Line<'_>) -> (String, Option<u16>) {
    match &line.who.id {
        Some(id) => (id.to_lowercase(), None),
        None => (
            words_without_suffix(&line.who.name).concat(),
            line.who.age.filter(|_| !line.row.has("date")),
        ),
    }
}

impl Reader<'_> {
    fn add(&mut self, work: Work, table: &Table<'_>, mut lines: Vec<Line<'_>>) -> Result<()> {
        let (year, mut faults) = (self.league.settings.year, Error::default());
        keep_to_the_year(&mut lines, year)?;
        // A traded man's total would count his games twice.
        let is_a_sum = |line: &Line<'_>| line.who.team == TeamCell::Several;
        if lines.iter().any(is_a_sum) {
            let with_a_team: BTreeSet<_> =
                lines.iter().filter(|line| !is_a_sum(line)).map(key).collect();
            lines.retain(|line| !is_a_sum(line) || !with_a_team.contains(&key(line)));
        }
        if table.has("date") {
            drop_repeated_days(&mut lines);
        }
        let (dates, mut days) =
            (table.has("date").then(|| Dates::new(table, "date", year)), BTreeMap::new());
        for line in &lines {
            let row = &line.row;
            let date = dates.as_ref().map(|dates| {
                days.entry(row.text("date")).or_insert_with(|| row.date("date", dates)).clone()
            });
            match date.transpose() {
                _ if faults.is_full() => break,
                // A winter league runs into February.
                Ok(Some(date))
                    if date.year() != year && (date.year() - 1 != year || date.month() > 2) =>
                {
                    faults
                        .push(row.expected("date", &format!("a date in {year}, the league's year")))
                }
                Ok(Some(date)) if self.before.is_some_and(|before| date >= before) => {}
                Ok(date) => _ = faults.keep(self.add_a_line(work, line, date)),
                Err(fault) => faults.push(fault),
            }
        }
        faults.or(())
    }

    fn add_a_line(&mut self, work: Work, line: &Line<'_>, date: Option<Date>) -> Result<(), Fault> {
        let (row, who) = (&line.row, &line.who);
        // A list of clubs ends with his latest.
        let team = match who.team.name().and_then(|names| names.rsplit(',').next()) {
            Some(name) if !self.teams.contains_key(name) => {
                let found = self.league.find_team_by_whole_words(name);
                self.teams.insert(name.to_owned(), found.as_ref().ok().copied());
                Some(found.map_err(|fault| fault.placed_like(row.fault("Team", "")))?)
            }
            name => name.and_then(|name| self.teams[name]),
        };
        let stats = match work {
            Work::Batting => batting(line, date.is_some(), self.model)?,
            Work::Pitching => pitching(line, date.is_some(), self.model)?,
        };
        let record = self.records.entry(key(line)).or_insert_with(|| Record {
            man: Mention::new(
                who.id.as_deref().unwrap_or(""),
                &who.name,
                row.fault(name_column(row), ""),
            ),
            stints: Vec::new(),
            appearances: Vec::new(),
        });
        let man = &mut record.man;
        let marked =
            who.mark.filter(|_| work == Work::Pitching).map(|mark| mark.against(Hand::Right));
        (man.bats, man.throws) =
            (man.bats.or(who.bats).or(who.mark), man.throws.or(who.throws).or(marked));
        let [turns, games, starts] = match work {
            Work::Batting => [stats.plate_appearances(), stats[Batting::Games], 0],
            Work::Pitching => {
                [stats.batters_faced(), stats[Pitching::Games], stats[Pitching::Starts]]
            }
        }
        .map(|count| count as f64);
        let starts = match (work, date) {
            (Work::Pitching, _) => starts,
            (_, Some(_)) => {
                ((turns - 1.0) / (self.model.turns_for_a_start.0 - 1.0)).clamp(0.0, 1.0)
            }
            (_, None) => games.min(turns / self.model.turns_a_start.0),
        };
        let (saves, positions) = (stats[Pitching::Saves] as f64, line.figures.positions());
        record.appearances.push(Appearance {
            work,
            date,
            team,
            turns,
            games,
            starts,
            saves,
            positions,
        });
        match record.stints.iter_mut().find(|stint| stint.0 == team) {
            Some(stint) => stint.1.add(&stats),
            None => record.stints.push((team, stats)),
        }
        Ok(())
    }
}

/// A club's day that was pasted twice. One man may have the same line in both games of a doubleheader, but not all of them.
fn drop_repeated_days(lines: &mut Vec<Line<'_>>) {
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for line in lines.iter() {
        days.entry((line.row.text("date"), line.row.text("Team"))).or_default().push(line);
    }
    let mut copies = BTreeMap::new();
    for day in days.into_values().filter(|day| day.len() > 2) {
        let same = |line: &Line<'_>| {
            let is_the_same = |other: &&&Line<'_>| {
                other.who.name == line.who.name && other.row.is_a_copy_of(&line.row)
            };
            Vec::from_iter(day.iter().filter(is_the_same).map(|other| other.row))
        };
        let sets: Option<Vec<_>> =
            day.iter().map(|line| Some(same(line)).filter(|rows| rows.len() > 1)).collect();
        // A man who had such a doubleheader keeps both of its games.
        let times = sets.iter().flatten().map(Vec::len).min().unwrap_or(1);
        for rows in sets.into_iter().flatten() {
            copies.extend(rows[rows.len() / times..].iter().map(|&row| (row.line(), row)));
        }
    }
    lines.retain(|line| !copies.contains_key(&line.row.line()));
    warn_of_rows_left_out(
        &Vec::from_iter(copies.into_values()),
        "date",
        "rows that repeat a club's day",
    );
}

/// A run's own box scores number their seasons from 1.
fn keep_to_the_year(lines: &mut Vec<Line<'_>>, year: i16) -> Result<(), Fault> {
    let (year, first) = (year.to_string(), lines.first().map_or("", |line| line.row.label("Year")));
    let is_other = |line: &Line<'_>| !["", &year].contains(&line.row.label("Year"));
    let is_wrong = |line: &&Line<'_>| line.row.label("Year") != first || first.len() == year.len();
    if !lines.iter().all(is_other) {
        let others: Vec<_> =
            lines.extract_if(.., |line| is_other(line)).map(|line| line.row).collect();
        warn_of_rows_left_out(&others, "Year", &format!("rows that are not for {year}"));
    } else if let Some(line) = lines.iter().find(is_wrong) {
        return Err(line.row.expected("Year", &format!("the one season of {year}")));
    }
    Ok(())
}

fn whole(count: f64) -> u64 {
    count.round() as u64
}

fn batting(line: &Line<'_>, is_a_game: bool, model: &SoFarModel) -> Result<PlayerStats, Fault> {
    let (counts, mut stats) = (&line.figures.counts, PlayerStats::default());
    let get = |count| whole(counts.get(count));
    let (long_hits, outs) = (
        get(Count::Doubles) + get(Count::Triples) + get(Count::HomeRuns),
        get(Count::Strikeouts) + get(Count::GroundedIntoDoublePlays),
    );
    for (event, count) in [
        (Event::Single, get(Count::Hits).saturating_sub(long_hits)),
        (Event::Double, get(Count::Doubles)),
        (Event::Triple, get(Count::Triples)),
        (Event::HomeRun, get(Count::HomeRuns)),
        (Event::Walk, get(Count::Walks).saturating_sub(get(Count::IntentionalWalks))),
        (Event::IntentionalWalk, get(Count::IntentionalWalks)),
        (Event::HitByPitch, get(Count::HitByPitch)),
        (Event::Strikeout, get(Count::Strikeouts)),
        (Event::GroundedIntoDoublePlay, get(Count::GroundedIntoDoublePlays)),
        (Event::SacrificeFly, get(Count::SacrificeFlies)),
        (Event::SacrificeBunt, get(Count::Bunts)),
        (Event::Out, get(Count::AtBats).saturating_sub(get(Count::Hits) + outs)),
    ] {
        stats[event] = count;
    }
    // Those of his plate appearances that no column accounts for.
    let given = whole(read_count(&line.row, "PA", 10_000.0)?.unwrap_or(0.0));
    stats[Event::Interference] = given.saturating_sub(stats.plate_appearances());
    let games =
        counts[Count::Games].unwrap_or((counts.plate_appearances() / model.turns_a_start.0).ceil());
    stats[Batting::Games] = if is_a_game { 1 } else { whole(games) };
    (stats[Batting::Steals], stats[Batting::CaughtStealing]) =
        (get(Count::Steals), get(Count::CaughtStealing));
    for (column, count) in OF_BATTERS {
        stats[count] = whole(read_count(&line.row, column, 10_000.0)?.unwrap_or(0.0));
    }
    Ok(stats)
}

fn pitching(line: &Line<'_>, is_a_game: bool, model: &SoFarModel) -> Result<PlayerStats, Fault> {
    let (counts, row, mut stats) = (&line.figures.counts, &line.row, PlayerStats::default());
    let get = |count| whole(counts.get(count));
    for (event, count) in [
        (Event::Single, get(Count::HitsAllowed).saturating_sub(get(Count::HomeRunsAllowed))),
        (Event::HomeRun, get(Count::HomeRunsAllowed)),
        (Event::Walk, get(Count::WalksAllowed).saturating_sub(get(Count::IntentionalWalksAllowed))),
        (Event::IntentionalWalk, get(Count::IntentionalWalksAllowed)),
        (Event::HitByPitch, get(Count::HitBatters)),
        (Event::Strikeout, get(Count::StrikeoutsThrown)),
    ] {
        stats[Allowed(event)] = count;
    }
    let [hits, home_runs, outs] =
        [Count::HitsAllowed, Count::HomeRunsAllowed, Count::Outs].map(|count| counts.get(count));
    let passes = counts.get(Count::WalksAllowed) + counts.get(Count::HitBatters);
    let faced =
        counts[Count::BattersFaced].unwrap_or(model.batters_an_out.0 * outs + hits + passes);
    stats[Allowed(Event::Out)] = whole(faced).saturating_sub(stats.batters_faced());
    let games = if is_a_game {
        1.0
    } else {
        counts[Count::GamesPitched].unwrap_or((faced / model.batters_for_a_start.0).ceil())
    };
    let starts = counts[Count::PitchingStarts]
        .unwrap_or(games * f64::from(faced >= games * model.batters_for_a_start.0));
    for (column, count) in OF_PITCHERS {
        stats[count] = whole(read_count(row, column, 10_000.0)?.unwrap_or(0.0));
    }
    let [per_hit, per_home_run, per_pass, per_out] = model.earned_runs.map(|runs| runs.0);
    let earned = match ["ER", "ERA", "R"].into_iter().find(|column| row.has(column)) {
        Some("ERA") => read_count(row, "ERA", 10_000.0)?.unwrap_or(0.0) * outs / 27.0,
        Some(column) => read_count(row, column, 10_000.0)?.unwrap_or(0.0),
        None => per_hit * hits + per_home_run * home_runs + per_pass * passes - per_out * outs,
    };
    for (count, value) in [
        (Pitching::Games, whole(games)),
        (Pitching::Starts, whole(starts.min(games))),
        (Pitching::Outs, whole(outs)),
        (Pitching::EarnedRuns, whole(earned)),
        (Pitching::Runs, stats[Pitching::Runs].max(whole(earned))),
        (Pitching::Saves, get(Count::Saves)),
        (Pitching::Finishes, get(Count::GamesFinished)),
        (Pitching::CompleteGames, get(Count::CompleteGames)),
        (Pitching::WildPitches, get(Count::WildPitches)),
        (Pitching::Balks, get(Count::Balks)),
    ] {
        stats[count] = value;
    }
    Ok(stats)
}
