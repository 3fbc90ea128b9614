//! Seasons from the Lahman Baseball Database, in any of its releases.

use std::collections::{BTreeMap, BTreeSet};

use super::era;
use super::model::MODEL;
use super::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::baseball::{Keyword, LineupRole, Position};
use crate::input::{Error, Fault, Folder, Result, Row, Table, some_of, unify_case};
use crate::league::{
    Count, Counts, Listed, MOST_PLAYERS, MajorClub, check_player_id, check_team_id,
};

pub const CREDIT: &str = "Computed from the Lahman Baseball Database, copyright SABR, donated by Sean Lahman. CC BY-SA 3.0.";
pub const MAJORS: [&str; 2] = ["AL", "NL"];
const KEYS: [&str; 3] = ["playerID", "yearID", "teamID"];

const TEAM: [(&str, Count); 6] = [
    ("G", Count::TeamGames),
    ("W", Count::Wins),
    ("L", Count::Losses),
    ("R", Count::Runs),
    ("RA", Count::RunsAllowed),
    ("DP", Count::DoublePlays),
];
const BATTING: [(&str, Count); 15] = [
    ("AB", Count::AtBats),
    ("H", Count::Hits),
    ("2B", Count::Doubles),
    ("3B", Count::Triples),
    ("HR", Count::HomeRuns),
    ("BB", Count::Walks),
    ("G", Count::Games),
    ("IBB", Count::IntentionalWalks),
    ("HBP", Count::HitByPitch),
    ("SO", Count::Strikeouts),
    ("SB", Count::Steals),
    ("CS", Count::CaughtStealing),
    ("SH", Count::Bunts),
    ("SF", Count::SacrificeFlies),
    ("GIDP", Count::GroundedIntoDoublePlays),
];
const PITCHING: [(&str, Count); 16] = [
    ("G", Count::GamesPitched),
    ("GS", Count::PitchingStarts),
    ("IPouts", Count::Outs),
    ("H", Count::HitsAllowed),
    ("BB", Count::WalksAllowed),
    ("SO", Count::StrikeoutsThrown),
    ("CG", Count::CompleteGames),
    ("GF", Count::GamesFinished),
    ("SV", Count::Saves),
    ("BFP", Count::BattersFaced),
    ("HR", Count::HomeRunsAllowed),
    ("IBB", Count::IntentionalWalksAllowed),
    ("HBP", Count::HitBatters),
    ("WP", Count::WildPitches),
    ("BK", Count::Balks),
    ("GIDP", Count::DoublePlaysInduced),
];
/// The first so many of each list must be there.
const REQUIRED: usize = 6;
const OUTFIELD: [&str; 3] = ["G_lf", "G_cf", "G_rf"];

struct Reader<'a> {
    folder: &'a Folder,
    years: BTreeSet<i16>,
    /// Each with its year.
    teams: Vec<(i16, RealTeam)>,
    /// The years' teams in every league, by year and id in lower case.
    known_teams: BTreeSet<(i16, String)>,
    /// By team, and id in lower case.
    players: BTreeMap<(usize, String), RealPlayer>,
}

pub fn read(folder: &Folder, year: i16, leagues: &[String]) -> Result<RealSeason> {
    Ok(read_years(folder, year..=year, leagues)?.swap_remove(0))
}

/// The latest first, which must be there. An earlier year that had none of the leagues is left out. With no
/// `leagues`, they are all but the [`MAJORS`].
pub fn read_years(
    folder: &Folder,
    years: impl IntoIterator<Item = i16>,
    leagues: &[String],
) -> Result<Vec<RealSeason>> {
    let (teams, known_teams, players) = Default::default();
    let mut reader =
        Reader { folder, years: years.into_iter().collect(), teams, known_teams, players };
    reader.read_teams(leagues)?;
    reader.read_counts("Batting.csv", &BATTING)?;
    reader.read_counts("Pitching.csv", &PITCHING)?;
    reader.read_fielding()?;
    reader.read_people()?;
    let Reader { mut teams, players, .. } = reader;
    players.into_iter().for_each(|((team, _), player)| teams[team].1.players.push(player));
    let mut by_year = BTreeMap::<i16, Vec<RealTeam>>::new();
    teams.into_iter().for_each(|(year, team)| by_year.entry(year).or_default().push(team));
    let season = |(year, teams): (i16, Vec<RealTeam>)| {
        let settings = era::settings(year, &era::lengths(year, &teams));
        let mut season = RealSeason { settings, teams, ..RealSeason::default() };
        if let Some(team) = season.teams.iter().find(|team| team.players.len() > MOST_PLAYERS) {
            let (name, players) = (&team.name, team.players.len());
            return Err(Fault::new(format!(
                "{name} has {players} players, and the limit is {MOST_PLAYERS}"
            ))
            .into());
        }
        season.make_playable().map(|()| season)
    };
    by_year.into_iter().rev().map(season).collect()
}

/// Some releases write `NA` or `NULL` for a count that is unknown.
fn count(row: &Row<'_>, column: &str) -> Result<Option<f64>, Fault> {
    if matches!(row.text(column), "NA" | "NULL") {
        Ok(None)
    } else {
        row.count(column, 0.0..=100_000.0)
    }
}

fn rows_of_years<'t>(
    table: &'t Table<'_>,
    years: &BTreeSet<i16>,
) -> Result<Vec<(i16, Row<'t>)>, Fault> {
    table.warn_of_short_rows();
    let mut rows = Vec::new();
    for row in table.rows() {
        let own =
            row.whole("yearID", 1800..=2999)?.ok_or_else(|| row.expected("yearID", "a year"))?;
        rows.extend(years.contains(&(own as i16)).then_some((own as i16, row)));
    }
    Ok(rows)
}

impl Reader<'_> {
    fn read_teams(&mut self, leagues: &[String]) -> Result<()> {
        let source = self.folder.open("Teams.csv")?;
        let required: Vec<_> = ["yearID", "lgID", "teamID"]
            .into_iter()
            .chain(TEAM[..3].iter().map(|(column, _)| *column))
            .collect();
        let table = Table::parse(
            &source,
            &required,
            &[
                "R",
                "RA",
                "DP",
                "divID",
                "name",
                "park",
                "BPF",
                "PPF",
                "teamIDretro",
                "teamIDBR",
                "franchID",
            ],
        )?;
        let (rows, last) =
            (rows_of_years(&table, &self.years)?, self.years.last().copied().unwrap_or(0));
        if let Some((_, row)) = rows.iter().find(|(year, row)| {
            !self.known_teams.insert((*year, row.text("teamID").to_lowercase()))
        }) {
            return Err(row
                .fault("teamID", "an earlier row has the same team and year")
                .help("keep one of them")
                .into());
        }
        for (year, row) in rows.iter().filter(|(_, row)| {
            let is_his = |league: &str| league.eq_ignore_ascii_case(row.text("lgID"));
            leagues.iter().any(|league| is_his(league))
                || leagues.is_empty() && !MAJORS.into_iter().any(is_his)
        }) {
            let text = |column| row.text(column).replace("NULL", "");
            check_team_id(&text("teamID")).map_err(|expected| row.expected("teamID", expected))?;
            // The published factors are halved, because half a team's games are on the road.
            let park_factor =
                count(row, "BPF")?.zip(count(row, "PPF")?).map(|(batting, pitching)| {
                    MODEL.estimates.park_factors.clamp(batting + pitching - 100.0)
                });
            let name = text(if row.text("name").is_empty() { "teamID" } else { "name" });
            let mut team = RealTeam {
                id: text("teamID"),
                retro_id: text("teamIDretro"),
                name: MajorClub::real_name(row.text("teamID"), name, *year),
                league: text("lgID").to_uppercase(),
                division: text("divID").replace("NA", ""),
                park: text("park"),
                park_factor,
                other_ids: ["teamIDBR", "franchID"].map(text).into(),
                ..RealTeam::default()
            };
            for (column, kind) in TEAM {
                team.counts[kind] = count(row, column)?;
            }
            self.teams.push((*year, team));
        }
        unify_case(self.teams.iter_mut().map(|(_, team)| &mut team.division));
        let is_missing = |league: &&String| {
            !self
                .teams
                .iter()
                .any(|(year, team)| *year == last && team.league.eq_ignore_ascii_case(league))
        };
        let mut missing: Vec<_> = leagues.iter().filter(is_missing).map(String::as_str).collect();
        // The usual two are asked for by default, and the earliest years have only one of them.
        if missing.len() < leagues.len() {
            missing.retain(|league| !MAJORS.contains(league));
        }
        if !missing.is_empty() {
            let found: BTreeSet<_> = rows
                .iter()
                .filter(|(year, _)| *year == last)
                .map(|(_, row)| row.text("lgID"))
                .collect();
            let years = || table.rows().filter_map(|row| row.text("yearID").parse::<i16>().ok());
            let help = match (Vec::from_iter(found), years().min().zip(years().max())) {
                (found, Some((first, latest))) if found.is_empty() => {
                    format!("it covers {first} to {latest}")
                }
                (found, _) => format!("choose with --leagues from: {}", found.join(",")),
            };
            return Err(Fault::new(format!(
                "{} has no {} team for {last}",
                source.name(),
                missing.join(" or ")
            ))
            .help(help)
            .into());
        }
        Ok(())
    }

    /// Calls `read` for each row of the years that belongs to one of the teams.
    fn each_row(
        &mut self,
        file: &str,
        required: &[&str],
        optional: &[&str],
        read: impl Fn(&Row<'_>, &mut RealPlayer) -> Result<(), Fault>,
    ) -> Result<()> {
        let source = self.folder.open(file)?;
        let table = Table::parse(&source, &[&KEYS, required].concat(), optional)?;
        let (mut faults, mut seen) = (Error::default(), BTreeSet::new());
        for (year, row) in rows_of_years(&table, &self.years)? {
            let team_id = row.text("teamID");
            let Some(team) = self.teams.iter().position(|(season, team)| {
                *season == year && team.id.eq_ignore_ascii_case(team_id)
            }) else {
                if self.known_teams.insert((year, team_id.to_lowercase())) {
                    row.warn(
                        "teamID",
                        format!("Teams.csv has no `{team_id}` in {year}, so its rows are left out"),
                    );
                }
                continue;
            };
            let Some(id) = faults.keep(row.required("playerID")) else { continue };
            faults.keep(check_player_id(id).map_err(|expected| row.expected("playerID", expected)));
            if !seen.insert((team, id.to_lowercase(), row.text("stint"), row.text("POS"))) {
                row.warn(
                    "playerID",
                    format!(
                        "an earlier row is for the same stint of {id}, and the two are added up"
                    ),
                );
            }
            let newcomer =
                || RealPlayer { id: id.to_owned(), name: id.to_owned(), ..RealPlayer::default() };
            faults.keep(read(
                &row,
                self.players.entry((team, id.to_lowercase())).or_insert_with(newcomer),
            ));
        }
        faults.or(())
    }

    fn read_counts(&mut self, file: &str, counts: &[(&'static str, Count)]) -> Result<()> {
        // R writes `X2B`, since a name cannot start with a digit there.
        let declared = |&(column, _): &(&'static str, Count)| {
            ["2B|X2B", "3B|X3B"]
                .into_iter()
                .find(|names| names.starts_with(column))
                .unwrap_or(column)
        };
        let columns: Vec<_> = counts.iter().map(declared).chain(["stint"]).collect();
        self.each_row(file, &columns[..REQUIRED], &columns[REQUIRED..], |row, player| {
            let stint = count(row, "stint")?.map_or(1, |stint| stint.clamp(1.0, 99.0) as u16);
            player.stint = if player.stint == 0 { stint } else { player.stint.min(stint) };
            player.last_stint = player.last_stint.max(stint);
            let mut line = Counts::default();
            for &(column, kind) in counts {
                line[kind] = count(row, column)?;
                player.counts.add(kind, line[kind]);
            }
            let has_played = line.get(Count::AtBats) + line.get(Count::Outs) > 0.0;
            let doubts = line.contradiction().into_iter().chain(
                [Count::Hits, Count::HitsAllowed]
                    .into_iter()
                    .filter(|&hits| has_played && line[hits].is_none())
                    .map(|hits| (hits, "a number")),
            );
            // The database has a few such rows of its own, so they are no fault.
            for (kind, expected) in doubts {
                let columns = counts.iter().filter(|&&(_, listed)| listed == kind);
                columns.for_each(|(column, _)| {
                    row.warn(column, format!("expected {expected}; the row is used as it stands"))
                });
            }
            Ok(())
        })
    }

    fn read_fielding(&mut self) -> Result<()> {
        let optional = ["stint", "InnOuts", "PO", "A", "E", "PB", "SB", "CS"];
        // `Fielding.csv` pools the outfield. It is read into left field, and shared out below.
        self.each_row("Fielding.csv", &["POS", "G"], &optional, |row, player| {
            let value = |column| count(row, column).map(|value| value.unwrap_or(0.0));
            let position = match row.parsed("POS", "a position", Listed::named)? {
                Listed::Group(&[Position::LeftField, ..]) => Position::LeftField,
                Listed::At(LineupRole::Field(at)) if !at.is_outfield() => at,
                _ => return Ok(()),
            };
            let at = &mut player.fielding[position];
            at.games += count(row, "InnOuts")?
                .filter(|&outs| outs > 0.0)
                .map_or(value("G")?, |outs| outs / 27.0);
            at.putouts += value("PO")?;
            at.assists += value("A")?;
            at.errors += value("E")?;
            at.steals_allowed += value("SB")?;
            at.caught_stealing += value("CS")?;
            player.counts.add(Count::Errors, count(row, "E")?);
            player.counts.add(Count::PassedBalls, count(row, "PB")?);
            Ok(())
        })?;
        if !self.folder.has("Appearances.csv") {
            self.players.values_mut().for_each(|player| share_outfield(player, [1.0; 3]));
            return Ok(());
        }
        self.each_row(
            "Appearances.csv",
            &[],
            &[&OUTFIELD[..], &["GS", "G_dh", "G_ph", "G_pr"]].concat(),
            |row, player| {
                let games = |column| count(row, column).map(|value| value.unwrap_or(0.0));
                share_outfield(
                    player,
                    [games(OUTFIELD[0])?, games(OUTFIELD[1])?, games(OUTFIELD[2])?],
                );
                player.games_as_dh += games("G_dh")?;
                player.counts.add(Count::Starts, count(row, "GS")?);
                player.counts.add(Count::PinchHits, count(row, "G_ph")?);
                player.counts.add(Count::PinchRuns, count(row, "G_pr")?);
                Ok(())
            },
        )
    }

    fn read_people(&mut self) -> Result<()> {
        let source = self.folder.open(
            if self.folder.has("Master.csv") && !self.folder.has("People.csv") {
                "Master.csv"
            } else {
                "People.csv"
            },
        )?;
        let table = Table::parse(
            &source,
            &["playerID", "nameLast"],
            &["nameFirst", "bats", "throws", "retroID", "birthYear", "birthMonth"],
        )?;
        table.warn_of_short_rows();
        let people: BTreeMap<_, _> =
            table.rows().map(|row| (row.text("playerID").to_lowercase(), row)).collect();
        let mut strangers = Vec::new();
        for ((_, id), player) in &mut self.players {
            let Some(row) = people.get(id) else {
                strangers.push(id);
                continue;
            };
            player.id = row.text("playerID").to_owned();
            let name = format!("{} {}", row.text("nameFirst"), row.text("nameLast"));
            if !name.trim().is_empty() {
                player.name = name.trim().to_owned();
            }
            player.retro_id = row.text("retroID").to_owned();
            let [year, month] =
                ["birthYear", "birthMonth"].map(|column| row.text(column).parse::<f64>().ok());
            player.born = year.map(|year| year + f64::from(month > Some(6.0)));
            (player.bats, player.throws) = (hand(row, "bats"), hand(row, "throws"));
        }
        strangers.sort_unstable();
        strangers.dedup();
        if !strangers.is_empty() {
            source.warn(&table.fault(format!(
                "these players are missing, and get no name or hand: {}",
                some_of(&strangers, 5)
            )));
        }
        Ok(())
    }
}

/// The database has a few men who threw with both hands, and they count as unknown.
fn hand<T: Keyword>(row: &Row<'_>, column: &str) -> Option<T> {
    let (text, hand) = (row.text(column), T::from_word(row.text(column)));
    if hand.is_none() && !["", "NA", "NULL", "S", "B"].contains(&text) {
        row.warn(column, format!("`{text}` is no hand, so he is taken as right-handed"));
    }
    hand
}

/// Divides his outfield work among left, center and right in proportion to his games there.
fn share_outfield(player: &mut RealPlayer, games: [f64; 3]) {
    let games = if games == [0.0; 3] { [1.0; 3] } else { games };
    let outfield = &mut player.fielding.0[Position::LeftField as usize..];
    let sum =
        |part: fn(&super::real_season::RealFielding) -> f64| outfield.iter().map(part).sum::<f64>();
    let pooled =
        [sum(|at| at.games), sum(|at| at.putouts), sum(|at| at.assists), sum(|at| at.errors)];
    for (at, share) in outfield.iter_mut().zip(games.map(|part| part / games.iter().sum::<f64>())) {
        [at.games, at.putouts, at.assists, at.errors] = pooled.map(|total| total * share);
    }
}
