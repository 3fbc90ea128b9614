//! Questions such as `Judge HR>=60` or `NYY W>=100`, and how often the answer was yes.

use std::ops::RangeInclusive;

use super::people::Person;
use super::plan_counts::PlanCounts;
use super::report::{Chance, SeasonReport};
use crate::input::{Fault, key, words};
use crate::league::{League, Player, Team, TeamIndex};
use crate::scoring::{BATTING, Column, Format, PITCHING, PlayerStats};
use crate::season::PreparedLeague;

const OF_THE_RECORD: [&str; 4] = ["W", "L", "R", "RA"];
/// These mean something else, or nothing, when a team's players are added up.
const NOT_FOR_A_TEAM: [&str; 2] = ["G", "SHO"];
/// No average, OPS included, can be higher.
const HIGHEST_AVERAGE: f64 = 5.0;
const OTHER_NAMES: [(&str, &str); 2] = [("k", "so"), ("ba", "avg")];
const EXAMPLE: &str = "write a player or a team, a statistic and a bound: \"Judge HR>=60\"";

type Test = fn(&f64, &f64) -> bool;

/// The longer signs come first.
const SIGNS: [(&str, &str, Test); 9] = [
    (">=", "at least", f64::ge),
    ("<=", "at most", f64::le),
    ("=>", "at least", f64::ge),
    ("=<", "at most", f64::le),
    ("≥", "at least", f64::ge),
    ("≤", "at most", f64::le),
    (">", "over", f64::gt),
    ("<", "under", f64::lt),
    ("=", "exactly", f64::eq),
];

#[derive(Clone, Debug)]
enum Figure {
    /// A place in [`OF_THE_RECORD`].
    Record(TeamIndex, usize),
    /// Of these rows added up: a man's, or a whole team's.
    Line(Person, &'static Column),
}

#[derive(Clone, Debug)]
pub struct ChanceQuestion {
    pub unanswered: Chance,
    figure: Figure,
    test: Test,
    bound: f64,
}

enum Subject<'a> {
    Team(TeamIndex),
    Player(&'a Player),
}

impl ChanceQuestion {
    pub fn parse(question: &str, prepared: &PreparedLeague) -> Result<ChanceQuestion, Fault> {
        let league = &prepared.league;
        let unreadable =
            || Fault::usage(format!("cannot read the question `{question}`")).help(EXAMPLE);
        let split = SIGNS.iter().find_map(|sign| Some((question.split_once(sign.0)?, sign)));
        let ((before, number), &(_, relation, test)) = split.ok_or_else(unreadable)?;
        let bound = number.trim().parse().ok().filter(|bound: &f64| bound.is_finite());
        let ((who, stat), bound) =
            before.trim().rsplit_once(' ').zip(bound).ok_or_else(unreadable)?;
        let (name, (figure, stat)) = match subject(who.trim(), league)? {
            Subject::Team(team) => (&league.team(team).name, of_a_team(league, team, stat)?),
            Subject::Player(player) => (&player.name, of_a_player(league, player, stat)?),
        };
        if matches!(figure, Figure::Line(_, column) if column.format == Format::Average && bound > HIGHEST_AVERAGE)
        {
            return Err(Fault::usage(format!("`{question}` is out of range"))
                .help("write an average as .300"));
        }
        if !prepared.keeps_books && matches!(figure, Figure::Line(..)) {
            return Err(Fault::usage(format!(
                "`{question}` needs the players' statistics, which --odds-only does not keep"
            ))
            .help("leave it out, or ask about a team's W, L, R or RA"));
        }
        let is_under_way = league.indices().any(|team| prepared.record_so_far(team) != [0; 3]);
        let when = match (&figure, &prepared.so_far) {
            (Figure::Line(rows, column), Some(so_far)) => {
                let is_pitching = stat.ends_with("pitching")
                    || BATTING.iter().all(|other| other.name != column.name);
                let line = rows.stats_so_far(&SeasonReport::empty(prepared));
                match (column.value)(&line, &line).filter(|_| column.format == Format::Count) {
                    _ if so_far.lacks.contains(&format!(
                        "{}{}",
                        if is_pitching { "p_" } else { "" },
                        column.name
                    )) =>
                    {
                        " from here on".to_owned()
                    }
                    Some(count) => format!(", with {} so far", (10.0 * count).round() / 10.0),
                    None => String::new(),
                }
            }
            (Figure::Line(..), None) if is_under_way => " from here on".to_owned(),
            _ => String::new(),
        };
        let meaning = format!("{name}: {relation} {} {stat}{when}", number.trim());
        let is_settled = possible_totals(&figure, prepared).is_some_and(|totals| {
            let answer = |total: u16| test(&total.into(), &bound);
            totals.clone().all(answer) || !totals.clone().any(answer)
        });
        let unanswered = Chance {
            question: question.to_owned(),
            meaning,
            seasons: 0,
            is_settled,
            by_plan: PlanCounts::default(),
        };
        Ok(ChanceQuestion { unanswered, figure, test, bound })
    }

    /// `everyone` is the season's counts added up. A rate that is undefined passes no test.
    pub fn came_true(&self, season: &SeasonReport, everyone: &PlayerStats) -> bool {
        let value = match &self.figure {
            Figure::Record(team, place) => {
                let own = &season.teams[team.get()].finishes;
                Some([own.wins(), own.losses, own.runs, own.runs_allowed][*place] as f64)
            }
            Figure::Line(rows, column) => (column.value)(&rows.stats(season), everyone),
        };
        value.is_some_and(|value| (self.test)(&value, &self.bound))
    }
}

/// What a team's wins or losses can still come to, if its schedule is known.
fn possible_totals(figure: &Figure, prepared: &PreparedLeague) -> Option<RangeInclusive<u16>> {
    let &Figure::Record(team, place) = figure else { return None };
    let so_far = *prepared.record_so_far(team)[..2].get(place)?;
    Some(so_far..=so_far + prepared.games_left(team)? + prepared.most_deciding_games(team))
}

/// A team's code, name or nickname comes before any player, and a player before a part of a team's name.
fn subject<'a>(who: &str, league: &'a League) -> Result<Subject<'a>, Fault> {
    let is_exact = |team: &Team| {
        !who.contains(char::is_lowercase)
            || words(&team.name).ends_with(&words(who))
            || [&team.id, &team.abbreviation].iter().any(|code| key(code) == key(who))
    };
    let everyone = league.teams.iter().flat_map(|team| &team.players).chain(&league.free_agents);
    let is_no_player =
        Player::matching(who, everyone.clone().map(|player| ((), player))).is_empty();
    let is_in_a_name = league.teams.iter().any(|team| key(&team.name).contains(&key(who)));
    match league.find_team(who) {
        Ok(team) if is_no_player || is_exact(league.team(team)) => Ok(Subject::Team(team)),
        Err(fault) if is_no_player && is_in_a_name => Err(fault),
        Err(_) if is_no_player => {
            let of_teams = league.team_spellings(who);
            let fault =
                Fault::unknown_name(format!("the league has no player `{who}`, and no such team"));
            Err(fault.suggest(who, everyone.flat_map(Player::spellings).chain(of_teams)))
        }
        _ => league.find_player(who).map(Subject::Player),
    }
}

/// With its name for people. Where batting and pitching share a name, `b_` or `p_` before it says which.
fn column(stat: &str, is_a_pitcher: bool) -> Result<(&'static Column, String), Fault> {
    let lower = stat.to_lowercase();
    let (name, pitching) = match lower.split_once('_') {
        Some((side @ ("b" | "p"), name)) => (name, Some(side == "p")),
        _ => (lower.as_str(), None),
    };
    let name = OTHER_NAMES.iter().find(|names| names.0 == name).map_or(name, |names| names.1);
    let find = |columns: &'static [Column]| {
        columns.iter().find(|column| column.name.eq_ignore_ascii_case(name))
    };
    match (find(&BATTING), find(&PITCHING)) {
        (Some(_), Some(own)) if pitching.unwrap_or(is_a_pitcher) => {
            Ok((own, format!("{} in pitching", own.name)))
        }
        (Some(own), Some(_)) => Ok((own, format!("{} in batting", own.name))),
        (Some(own), None) if pitching != Some(true) && is_a_pitcher => {
            Ok((own, format!("{} in batting", own.name)))
        }
        (Some(own), None) if pitching != Some(true) => Ok((own, own.name.to_owned())),
        (None, Some(own)) if pitching != Some(false) => Ok((own, own.name.to_owned())),
        _ => {
            let names = BATTING.iter().chain(&PITCHING).map(|column| column.name);
            Err(Fault::unknown_name(format!("no statistic `{stat}`: expected a team's W, L, R or RA, or a column of batting.csv or pitching.csv, other than OPS+ and ERA+")).suggest(stat, names))
        }
    }
}

fn of_a_team(league: &League, team: TeamIndex, stat: &str) -> Result<(Figure, String), Fault> {
    if let Some(place) = OF_THE_RECORD.iter().position(|name| name.eq_ignore_ascii_case(stat)) {
        return Ok((Figure::Record(team, place), OF_THE_RECORD[place].to_owned()));
    }
    let (column, name) = column(stat, false)?;
    if NOT_FOR_A_TEAM.contains(&column.name) {
        return Err(Fault::unknown_name(format!("`{stat}` can be asked only of a player")));
    }
    let rows = (0..league.team(team).players.len()).map(|row| (team.get(), row)).collect();
    Ok((Figure::Line(Person { rows }, column), name))
}

fn of_a_player(league: &League, player: &Player, stat: &str) -> Result<(Figure, String), Fault> {
    let his = |team: TeamIndex| {
        let rows =
            league.team(team).roster().filter(|(_, row)| row.identity() == player.identity());
        rows.map(move |(row, _)| (team.get(), row.get()))
    };
    let rows: Vec<_> = league.indices().flat_map(his).collect();
    if rows.is_empty() {
        return Err(
            Fault::new(format!("{} is a free agent", player.name)).help("sign him with --moves")
        );
    }
    let (column, name) = column(stat, player.is_a_pitcher())?;
    if player.role.is_none() && BATTING.iter().all(|batting| batting.name != column.name) {
        return Err(Fault::new(format!("{} is not a pitcher, and has no {name}", player.name)));
    }
    Ok((Figure::Line(Person { rows }, column), name))
}
