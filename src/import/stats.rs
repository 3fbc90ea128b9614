//! A league from ordinary batting and pitching tables: exports, projections or a club's own sheet.

use std::collections::BTreeMap;

use super::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::baseball::{Bats, Hand, Position, Word};
use crate::fault::{Error, Fault, Result};
use crate::files::Source;
use crate::league::{Count, Settings, check_team_id};
use crate::table::{Row, Table, first_name};

const WHO: [&str; 2] = ["Name|Player|PlayerName|player_name", "Team|Tm|teamID|Club"];
const ABOUT: [&str; 6] = [
    "id|player_id|playerID|Player-additional|Name-additional|key_bbref|IDfg|MLBAMID",
    "Lg|League|lgID",
    "Div|Division",
    "Bats",
    "Throws",
    "Pos|Position|Positions|Pos Summary|Pos\u{a0}Summary",
];
const BATTING: [(&str, Count); 16] = [
    ("H|Hits", Count::Hits),
    ("AB", Count::AtBats),
    ("G|GP|Games", Count::Games),
    ("2B|Doubles", Count::Doubles),
    ("3B|Triples", Count::Triples),
    ("HR", Count::HomeRuns),
    ("BB|Walks", Count::Walks),
    ("IBB", Count::IntentionalWalks),
    ("HBP|HP", Count::HitByPitch),
    ("SO|K", Count::Strikeouts),
    ("SB", Count::Steals),
    ("CS", Count::CaughtStealing),
    ("SH|SAC", Count::Bunts),
    ("SF", Count::SacrificeFlies),
    ("GIDP|GDP", Count::GroundedIntoDoublePlays),
    ("E", Count::Errors),
];
const PITCHING: [(&str, Count); 15] = [
    ("H|Hits", Count::HitsAllowed),
    ("BB|Walks", Count::WalksAllowed),
    ("SO|K", Count::StrikeoutsThrown),
    ("IPouts|Outs", Count::Outs),
    ("G|GP|App|Games", Count::GamesPitched),
    ("GS", Count::PitchingStarts),
    ("CG", Count::CompleteGames),
    ("GF", Count::GamesFinished),
    ("SV", Count::Saves),
    ("BF|BFP|TBF", Count::BattersFaced),
    ("HR", Count::HomeRunsAllowed),
    ("IBB", Count::IntentionalWalksAllowed),
    ("HBP|HB", Count::HitBatters),
    ("WP", Count::WildPitches),
    ("BK", Count::Balks),
];
const TOTAL_ROWS: [&str; 9] = [
    "total",
    "totals",
    "team total",
    "team totals",
    "league average",
    "lgavg",
    "mlb average",
    "non-pitcher totals",
    "pitcher totals",
];
const MOST: f64 = 10_000.0;

#[derive(Clone, Debug)]
pub struct StatsOptions {
    pub name: String,
    pub innings: u16,
    /// For each team. Worked out from the pitching if not given.
    pub games: Option<u16>,
    pub designated_hitter: bool,
}

#[derive(Default)]
struct Reader {
    teams: BTreeMap<String, RealTeam>,
    /// How many teams each player has been seen with so far.
    stints: BTreeMap<String, u16>,
    /// Rows with no single team, by player.
    unattached: BTreeMap<String, String>,
    /// The id of each name on each team, for when only one of the two tables has ids.
    ids: BTreeMap<(String, String), String>,
    notes: Vec<String>,
}

pub fn read(batting: &Source, pitching: &Source, options: &StatsOptions) -> Result<RealSeason> {
    let (mut reader, mut faults) = (Reader::default(), Error::default());
    faults.keep(reader.read_batting(batting));
    faults.keep(reader.read_pitching(pitching));
    faults.or(())?;
    let Reader { teams, stints, unattached, mut notes, .. } = reader;
    let lost: Vec<_> = unattached
        .iter()
        .filter(|(id, _)| !stints.contains_key(*id))
        .map(|(_, name)| name.as_str())
        .collect();
    if !lost.is_empty() {
        notes.push(format!(
            "{} left out for having no row with a single team: {}",
            lost.len(),
            lost[..lost.len().min(12)].join(", ")
        ));
    }
    let mut season =
        RealSeason { teams: teams.into_values().collect(), notes, ..RealSeason::default() };
    let innings = f64::from(options.innings);
    let played = season
        .teams
        .iter()
        .map(|team| team.total().get(Count::Outs) / (2.96 * innings))
        .sum::<f64>()
        / season.teams.len().max(1) as f64;
    let games = options.games.unwrap_or((played.round() as u16).clamp(1, Settings::MOST_GAMES));
    if options.games.is_none() {
        season.notes.push(format!(
            "assumed {games} games a team, from the innings pitched; --games sets it"
        ));
    }
    fill_roles(&mut season, innings);
    let settings = &mut season.settings;
    (settings.name, settings.rules.innings, settings.schedule.games) =
        (options.name.clone(), options.innings, games);
    if !options.designated_hitter {
        settings.rules.designated_hitter.clear();
    }
    let leagues: std::collections::BTreeSet<_> =
        season.teams.iter().map(|team| &team.league).collect();
    let per_league = season.teams.len() / leagues.len().max(1);
    settings.playoffs.teams_per_league =
        (per_league * 2 / 5).max(if leagues.len() > 1 { 1 } else { 2 }) as u8;
    season.notes.push(
        "assumed neutral parks; teams.csv has each team's park factor and division".to_owned(),
    );
    Ok(season)
}

/// The first `required` counts must have columns.
fn open<'a>(
    source: &'a Source,
    counts: &[(&str, Count)],
    required: usize,
    more: &[&str],
) -> Result<Table<'a>> {
    let columns: Vec<_> = counts.iter().map(|&(column, _)| column).collect();
    Table::parse_export(
        source,
        &[&WHO, &columns[..required]].concat(),
        &[&columns[required..], &ABOUT, more].concat(),
    )
}

impl Reader {
    fn read_batting(&mut self, source: &Source) -> Result<()> {
        let table = open(source, &BATTING, 1, &["PA"])?;
        if !table.has("AB") && !table.has("PA") {
            return Err(table
                .fault("the header has no column `AB`")
                .help("add a column named AB or PA")
                .into());
        }
        for (column, count) in BATTING[3..7]
            .iter()
            .map(|&(column, count)| (first_name(column), count))
            .filter(|(column, _)| !table.has(column))
        {
            self.notes.push(format!(
                "{column} is not given for batters: assumed {} a hit, as in 2025",
                per_hit(count)
            ));
        }
        self.each_player(&table, &BATTING, Count::Hits, |row, player, mark| {
            let marked = [Bats::Right, Bats::Left, Bats::Switch][mark];
            player.bats = row.optional_word("Bats")?.or((mark > 0).then_some(marked));
            player.throws = row.optional_word("Throws")?;
            for &(_, count) in
                BATTING[3..7].iter().filter(|(column, _)| !table.has(first_name(column)))
            {
                player.counts[count] = Some(per_hit(count) * player.get(Count::Hits));
            }
            if let (None, Some(turns)) =
                (player.counts[Count::AtBats], row.number("PA", 0.0..=MOST)?)
            {
                player.counts[Count::AtBats] =
                    Some((turns - player.counts.plate_appearances()).max(0.0));
            }
            let extra_bases = player.get(Count::Doubles)
                + player.get(Count::Triples)
                + player.get(Count::HomeRuns);
            // Projections are rounded, so they may be out by a little.
            if player.get(Count::Hits) > player.get(Count::AtBats) + 0.5
                || extra_bases > player.get(Count::Hits) + 1.5
            {
                return Err(row.fault(
                    "H",
                    "expected no more hits than at-bats, and no fewer than 2B, 3B and HR together",
                ));
            }
            read_positions(row.text("Pos"), player);
            Ok(())
        })
    }

    fn read_pitching(&mut self, source: &Source) -> Result<()> {
        let table = open(source, &PITCHING, 3, &["IP|Innings"])?;
        if !table.has("IP") && !table.has("IPouts") {
            return Err(table
                .fault("the header has no column `IP`")
                .help("add a column named IP or IPouts")
                .into());
        }
        // One figure such as 150.7 shows that the column is plain decimals.
        let tenths = |row: Row<'_>| {
            row.number("IP", 0.0..=MOST)
                .ok()
                .flatten()
                .map_or(0.0, |innings| innings.fract() * 10.0)
        };
        let thirds = table
            .rows()
            .filter(|row| !is_total(row))
            .map(tenths)
            .all(|tenths| tenths < 2.01 && (tenths - tenths.round()).abs() < 0.01);
        if !thirds {
            self.notes.push(
                "IP has fractions other than .1 and .2, so it is read as plain decimals".to_owned(),
            );
        }
        self.each_player(&table, &PITCHING, Count::HitsAllowed, |row, player, mark| {
            player.throws = row
                .optional_word("Throws")?
                .or((mark == 1).then_some(Hand::Left))
                .or(player.throws);
            if let (None, Some(innings)) =
                (player.counts[Count::Outs], row.number("IP", 0.0..=MOST)?)
            {
                player.counts[Count::Outs] = Some(if thirds {
                    3.0 * innings.trunc() + (innings.fract() * 10.0).round()
                } else {
                    3.0 * innings
                });
            }
            if player.counts[Count::Outs].is_none() {
                return Err(row.expected("IP", "innings pitched, such as 6.1"));
            }
            Ok(())
        })
    }

    /// `finish` is given the mark after the name: 1 for `*`, 2 for `#`, else 0.
    fn each_player(
        &mut self,
        table: &Table<'_>,
        counts: &[(&str, Count)],
        key: Count,
        finish: impl Fn(&Row<'_>, &mut RealPlayer, usize) -> Result<(), Fault>,
    ) -> Result<()> {
        let mut faults = Error::default();
        for row in table.rows() {
            let Some(Some((player, mark))) = faults.keep(self.player(&row)) else { continue };
            if player.counts[key].is_some() {
                let fault =
                    row.fault("Name", format!("{} already has a row for this team", player.name));
                faults.push(
                    fault.help(
                        "if they are two people, add a column player_id that tells them apart",
                    ),
                );
                continue;
            }
            for &(column, count) in counts {
                player.counts[count] =
                    faults.keep(row.number(first_name(column), 0.0..=MOST)).flatten();
            }
            player.counts[key].get_or_insert(0.0);
            faults.keep(finish(&row, player, mark));
        }
        faults.or(())
    }

    /// `None` for a row that is a total, an average, or a traded player's sum.
    fn player(&mut self, row: &Row<'_>) -> Result<Option<(&mut RealPlayer, usize)>, Fault> {
        let (written, team) = (row.text("Name"), row.text("Team"));
        // Older exports put the id after a backslash.
        let (written, inline_id) = written.split_once('\\').unwrap_or((written, ""));
        let name = written.trim_end_matches(['*', '#', '+', '?', ' ']).replace('\u{a0}', " ");
        let lower = name.to_lowercase();
        if is_total(row) {
            return Ok(None);
        }
        let given =
            [row.text("id"), inline_id].into_iter().find(|id| !id.is_empty() && *id != "-9999");
        let id = given.map_or_else(|| slug(&lower, '_'), |id| slug(id, '_'));
        let several =
            team.trim_start_matches(|c: char| c.is_ascii_digit()).trim().to_ascii_uppercase();
        if matches!(several.as_str(), "TOT" | "TM" | "TMS" | "TEAMS")
            || team.chars().all(|c| c == '-' || c == ' ')
        {
            self.unattached.insert(id, name);
            return Ok(None);
        }
        let team_id = slug(team, '-');
        check_team_id(&team_id).map_err(|expected| row.expected("Team", expected))?;
        let known =
            self.ids.entry((team_id.to_lowercase(), lower.clone())).or_insert_with(|| id.clone());
        let id = if given.is_none() || *known == slug(&lower, '_') { known.clone() } else { id };
        let league = row.text("Lg").to_owned();
        let new_team = || RealTeam {
            id: team_id.clone(),
            name: team.to_owned(),
            league,
            division: row.text("Div").to_owned(),
            ..RealTeam::default()
        };
        let players =
            &mut self.teams.entry(team_id.to_lowercase()).or_insert_with(new_team).players;
        let place = players.iter().position(|player| player.id == id).unwrap_or_else(|| {
            let stint = self.stints.entry(id.clone()).or_default();
            *stint = (*stint + 1).min(99);
            players.push(RealPlayer { id, name, stint: *stint, ..RealPlayer::default() });
            players.len() - 1
        });
        let mark = usize::from(written.contains('*')).max(2 * usize::from(written.contains('#')));
        Ok(Some((&mut players[place], mark)))
    }
}

/// A total or an average, and not a player.
fn is_total(row: &Row<'_>) -> bool {
    let name = row.text("Name").to_lowercase();
    let starts = ["lgavg", "rank in"].iter().any(|start| name.starts_with(start));
    starts
        || !name.contains(char::is_alphanumeric)
        || TOTAL_ROWS.contains(&name.trim_end_matches(':'))
}

/// Measured on 2025.
fn per_hit(count: Count) -> f64 {
    match count {
        Count::Doubles => 0.193,
        Count::Triples => 0.016,
        Count::HomeRuns => 0.141,
        _ => 0.383,
    }
}

fn slug(text: &str, joint: char) -> String {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String = words.join(&joint.to_string()).chars().take(24).collect();
    if slug.is_empty() { "player".to_owned() } else { slug }
}

/// Reads `SS`, `2B/OF`, or Baseball-Reference's `*6/4DH`. Each position counts for half the one before.
fn read_positions(text: &str, player: &mut RealPlayer) {
    let text = text.to_ascii_uppercase();
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_name = |word: &&str| {
        Position::from_word(word).is_some() || ["OF", "IF", "SP", "RP", "UT", "UTIL"].contains(word)
    };
    let numbered = |word: &str| match word {
        "OF" => "789".to_owned(),
        "IF" => "456".to_owned(),
        "DH" => "D".to_owned(),
        _ if is_name(&word) => {
            Position::from_word(word).map_or(String::new(), |at| at.number().to_string())
        }
        _ => word.to_owned(),
    };
    let mut games = player.counts.plate_appearances() / 4.2 * 0.6;
    for code in words.into_iter().flat_map(|word| numbered(word).into_bytes()) {
        match Position::from_number(code.wrapping_sub(b'0')) {
            Some(Position::Pitcher) => continue,
            Some(at) => player.fielding[at as usize].games += games,
            None if code == b'D' => player.games_as_dh += games,
            None => continue,
        }
        games /= 2.0;
    }
}

/// Gives games to pitchers who have only innings, and positions to batters who have none.
fn fill_roles(season: &mut RealSeason, innings: f64) {
    let (mut guessed_games, mut guessed_positions) = (false, false);
    for team in &mut season.teams {
        let outs = team.total().get(Count::Outs).max(1.0);
        let games = outs / (3.0 * innings);
        for player in team.players.iter_mut().filter(|player| player.counts[Count::Outs].is_some())
        {
            let (own, outings) = (player.get(Count::Outs), player.counts[Count::GamesPitched]);
            guessed_games |= outings.is_none() || player.counts[Count::PitchingStarts].is_none();
            // Assumed: a start is two thirds of a game, and a relief outing four outs.
            let starter =
                outings.map_or(own > 0.07 * outs, |outings| own > 1.2 * innings * outings);
            let starts = *player.counts[Count::PitchingStarts].get_or_insert(if starter {
                (own / (2.0 * innings)).min(outings.unwrap_or(games))
            } else {
                0.0
            });
            player.counts[Count::GamesPitched] = Some(
                outings
                    .unwrap_or(starts + (own - 2.0 * innings * starts).max(0.0) / 4.0)
                    .max(starts)
                    .max(0.1),
            );
        }
        for player in &mut team.players {
            let games = player.counts.plate_appearances() / 4.2;
            if player.games_in_lineup() == 0.0 && games > 1.2 * player.get(Count::GamesPitched) {
                guessed_positions = true;
                player.games_as_dh = games / 9.0;
                player.fielding[1..].iter_mut().for_each(|at| at.games = games / 9.0);
            }
            let (errors, all) = (
                player.get(Count::Errors),
                player.fielding.iter().map(|at| at.games).sum::<f64>().max(1e-9),
            );
            player.fielding.iter_mut().for_each(|at| at.errors = errors * at.games / all);
        }
    }
    let notes = [
        (guessed_games, "G or GS is not given for some pitchers: assumed from their innings"),
        (
            guessed_positions,
            "Pos is not given for some batters: assumed that they can play anywhere",
        ),
        (
            season.players().all(|player| player.bats.is_none()),
            "handedness is not given: assumed that everyone bats right-handed",
        ),
        (
            season.total()[Count::Errors].is_none(),
            "fielding is not given: assumed 2025's rate of errors, and average defence",
        ),
    ];
    season
        .notes
        .extend(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()));
}
