//! Retrosheet's game logs: one row for each game of a real season, with its score and its starters.

use std::collections::BTreeSet;

use super::calendar::UnknownStarter;
use super::rows::{Game, read_teams};
use super::scores::read_score;
use crate::baseball::{BySide, Lineup, LineupRole, ORDER_LENGTH, PlayerIndex, Position, Side};
use crate::input::{
    Dates, Error, Fault, Result, Row, Source, Table, same_but_for_case, warn_of_rows_left_out,
};
use crate::league::League;
use crate::league::team::Team;

const FIELDS: usize = 161;
const DESIGNATED_HITTER: u16 = 10;
/// Rule 7.03: the score of a forfeited game.
const FORFEIT_RUNS: u16 = 9;
const SIDES: BySide<&str> = BySide(["away", "home"]);

/// The visitors' fields.
const BATTING: [(usize, &str); 10] = [
    (22, "AB"),
    (23, "H"),
    (24, "2B"),
    (25, "3B"),
    (26, "HR"),
    (28, "SH"),
    (29, "SF"),
    (30, "HBP"),
    (31, "BB"),
    (33, "SO"),
];

/// With Retrosheet's ids.
pub struct GameInAPark {
    pub away: String,
    pub home: String,
    pub park: String,
    /// Both sides' plate appearances, and then each of the park's events.
    pub counts: [f64; 7],
}

impl GameInAPark {
    /// A game whose batting is unknown counts for nothing.
    pub fn all(source: &Source) -> Result<Vec<GameInAPark>> {
        let game = |row: Row<'_>| {
            let count = |side: &str, count: &str| {
                row.text(&format!("{side}_{count}")).parse::<u16>().map_or(0.0, f64::from)
            };
            let [at_bats, hits, doubles, triples, home_runs, bunts, flies, hit, walks, strikeouts] =
                BATTING.map(|(_, name)| SIDES.0.iter().map(|side| count(side, name)).sum::<f64>());
            let (turns, singles) = (
                at_bats + bunts + flies + hit + walks,
                (hits - doubles - triples - home_runs).max(0.0),
            );
            let [away, home, park] =
                ["away", "home", "park"].map(|column| row.text(column).to_uppercase());
            GameInAPark {
                away,
                home,
                park,
                counts: [turns, singles, doubles, triples, home_runs, walks, strikeouts],
            }
        };
        Ok(table(source)?.map_or(Vec::new(), |table| table.rows().map(game).collect()))
    }
}

/// `None` if the file is not a game log.
pub(crate) fn table(source: &Source) -> Result<Option<Table<'_>>> {
    let mut columns = vec![String::new(); FIELDS];
    // Retrosheet numbers the fields from 1.
    let mut name = |field: usize, name: &str| columns[field - 1] = name.to_owned();
    let fields = [
        (1, "date"),
        (2, "number"),
        (14, "completed"),
        (15, "forfeit"),
        (17, "park"),
        (FIELDS, "last"),
    ];
    fields.into_iter().for_each(|(field, column)| name(field, column));
    for (place, side) in SIDES.0.into_iter().enumerate() {
        name(4 + 3 * place, side);
        name(5 + 3 * place, &format!("{side}_league"));
        name(10 + place, &format!("{side}_R"));
        BATTING
            .into_iter()
            .for_each(|(field, count)| name(field + 28 * place, &format!("{side}_{count}")));
        let batters =
            (0..ORDER_LENGTH).map(|slot| (106 + 27 * place + 3 * slot, batter_column(side, slot)));
        for (field, column) in batters.clone().chain([(102 + 2 * place, pitcher_column(side))]) {
            name(field, &column);
            name(field + 1, &format!("{column}_name"));
        }
        batters.for_each(|(field, column)| name(field + 2, &format!("{column}_position")));
    }
    let is_digits = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let columns: Vec<_> = columns.iter().map(String::as_str).collect();
    Table::headerless(source, &columns, |row| {
        ["date", "away_R", "home_R"].iter().all(|column| is_digits(row.text(column)))
            && !["away", "home"]
                .iter()
                .any(|column| row.text(column).is_empty() || is_digits(row.text(column)))
    })
}

fn batter_column(side: &str, slot: usize) -> String {
    format!("{side}_batter_{}", slot + 1)
}

fn pitcher_column(side: &str) -> String {
    format!("{side}_pitcher")
}

/// Starters whom their club's roster lacks are added to `unknown`, which is by team.
pub(crate) fn games<'t>(
    table: &'t Table<'_>,
    league: &League,
    unknown: &mut [Vec<UnknownStarter>],
) -> Result<Vec<(Game, Row<'t>)>> {
    let (dates, mut faults) = (Dates::new(table, "date", league.settings.year), Error::default());
    let is_whole = |row: &Row<'_>| !row.text("last").is_empty();
    if table.rows().any(|row| is_whole(&row)) {
        for row in table.rows().filter(|row| !is_whole(row)) {
            let fault =
                row.fault("date", format!("this row has fewer than a game log's {FIELDS} fields"));
            faults.push(fault.help("the file may have been cut short"));
        }
    }
    // A log has every major league, and the rosters may be those of only one.
    let is_ours = |row: &Row<'_>| {
        SIDES.0.iter().all(|side| {
            league
                .teams
                .iter()
                .any(|team| same_but_for_case(&team.league, row.text(&format!("{side}_league"))))
        })
    };
    let has_ours = table.rows().any(|row| is_ours(&row));
    let (rows, others): (Vec<_>, Vec<_>) = table.rows().partition(|row| !has_ours || is_ours(row));
    warn_of_rows_left_out(&others, "date", "games of other leagues");
    let games = rows
        .into_iter()
        .filter_map(|row| Some((faults.keep(read_game(&row, &dates, league, unknown))?, row)));
    let games = games.collect();
    faults.or(games)
}

fn read_game(
    row: &Row<'_>,
    dates: &Dates,
    league: &League,
    unknown: &mut [Vec<UnknownStarter>],
) -> Result<Game, Fault> {
    let (date, teams) = (row.date("date", dates)?, read_teams(row, league)?);
    let runs = read_score(row)?.ok_or_else(|| row.expected("away_R", "a score"))?;
    let forfeited_to = |winner: Side| match runs[winner] > runs[winner.other()] {
        true => runs,
        false => BySide::new(|side| if side == winner { FORFEIT_RUNS } else { 0 }),
    };
    let score = match row.text("forfeit").to_uppercase().as_str() {
        "V" => forfeited_to(Side::Away),
        "H" => forfeited_to(Side::Home),
        "" => runs,
        // A game that was thrown out on a protest has no winner either.
        "T" => BySide([runs[Side::Away].min(runs[Side::Home]); 2]),
        _ => return Err(row.expected("forfeit", "V, H, T or nothing")),
    };
    // The cell goes on with the park and the score when play stopped.
    let completed = row.text("completed").split([',', ';']).next().filter(|text| !text.is_empty());
    let completed = completed.map(|text| {
        dates.parse(text).map_err(|cause| row.fault("completed", format!("`{text}` {cause}")))
    });
    let [away, home] = Side::BOTH.map(|side| {
        read_lineup(row, SIDES[side], league.team(teams[side]), &mut unknown[teams[side].get()])
    });
    Ok(Game {
        date,
        teams,
        score: Some(score),
        completed: completed.transpose()?,
        lineups: BySide([away?, home?]),
    })
}

/// `None` if the log has no lineup, as in the earliest years.
fn read_lineup(
    row: &Row<'_>,
    side: &str,
    team: &Team,
    unknown: &mut Vec<UnknownStarter>,
) -> Result<Option<Lineup>, Fault> {
    let (batters, pitcher): ([_; ORDER_LENGTH], _) =
        (std::array::from_fn(|slot| batter_column(side, slot)), pitcher_column(side));
    if batters.iter().chain([&pitcher]).any(|column| row.text(column).is_empty()) {
        return Ok(None);
    }
    let mut find = |column: &String| {
        let id = row.text(column);
        let found = team.roster().find(|(_, player)| player.retro_id.eq_ignore_ascii_case(id));
        found.map(|(index, _)| index).or_else(|| {
            if unknown.iter().all(|man| man.id != id) {
                let name = row.text(&format!("{column}_name")).to_owned();
                unknown.push(UnknownStarter { id: id.to_owned(), name });
            }
            u8::try_from(UnknownStarter::FIRST + unknown.iter().position(|man| man.id == id)?)
                .ok()
                .map(PlayerIndex)
        })
    };
    let (order, pitcher) = (batters.each_ref().map(&mut find), find(&pitcher));
    let Some(pitcher) = pitcher.filter(|_| order.iter().all(Option::is_some)) else {
        return Ok(None);
    };
    let mut roles = [LineupRole::DH; ORDER_LENGTH];
    for (role, batter) in roles.iter_mut().zip(&batters) {
        let column = format!("{batter}_position");
        let number = row
            .whole(&column, 1..=DESIGNATED_HITTER)?
            .ok_or_else(|| row.expected(&column, "a position"))?;
        *role = Position::from_number(number as u8).map_or(LineupRole::DH, LineupRole::Field);
    }
    let lineup = Lineup::new(order.map(Option::unwrap_or_default).into(), roles.into(), pitcher);
    if is_legal(&lineup, pitcher) {
        Ok(Some(lineup))
    } else {
        row.warn(&batters[0], "this lineup has a man or a position twice, so it is not used");
        Ok(None)
    }
}

fn is_legal(lineup: &Lineup, pitcher: PlayerIndex) -> bool {
    let are_different =
        |players: &[PlayerIndex]| BTreeSet::from_iter(players).len() == players.len();
    // A position that nobody was given is still the pitcher's, and so shows as a man in two places.
    are_different(&lineup.order)
        && are_different(&lineup.field.0)
        && lineup.pitcher() == pitcher
        && lineup.roles.iter().enumerate().all(|(slot, &role)| lineup.slot_at(role) == Some(slot))
}
