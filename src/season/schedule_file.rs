//! Real schedules: Retrosheet's two layouts, and a plain `date,away,home`.

use jiff::civil::Date;

use super::{Calendar, Fixture};
use crate::baseball::BySide;
use crate::fault::{Error, Fault, Result};
use crate::files::Source;
use crate::league::{League, Settings, TeamIndex};
use crate::table::{Dates, Row, Table};

const OLD_LAYOUT: [&str; 12] =
    ["date", "number", "day", "away", "", "", "home", "", "", "time", "postponed", "makeup"];
const LONGEST_SEASON: i32 = 2000;
/// Retrosheet codes that one club has gone by, so that a schedule can serve another year's rosters.
const SAME_CLUB: [&[&str]; 4] =
    [&["OAK", "ATH"], &["FLO", "MIA"], &["MON", "WAS"], &["CAL", "ANA", "LAA"]];

/// Its date, its teams, and its score if it has been played.
type Game = (Date, BySide<TeamIndex>, Option<BySide<u16>>);

impl Calendar {
    pub fn read(source: &Source, league: &League) -> Result<Calendar> {
        let required = ["date", "away|visitor|visitors|away_team|road", "home|home_team"];
        let optional = [
            "away_R|away_score|away_runs|visitor_score",
            "home_R|home_score|home_runs",
            "postponed",
            "makeup",
        ];
        let old = Table::headerless(source, &OLD_LAYOUT)
            .ok()
            .filter(|table| table.rows().next().is_some_and(|row| is_old_layout(&row)));
        let table = old.map_or_else(|| Table::parse_export(source, &required, &optional), Ok)?;
        let (dates, mut faults) = (Dates::new(&table, "date"), Error::default());
        let mut games: Vec<_> = table
            .rows()
            .filter_map(|row| faults.keep(read_game(&row, &dates, league)).map(|game| (game, row)))
            .collect();
        faults.or(())?;
        games.sort_by_key(|&((date, teams, _), _)| (date, teams.0));
        let &((opening_day, ..), _) =
            games.first().ok_or_else(|| table.fault("the schedule has no games"))?;
        let (mut fixtures, mut counts) = (Vec::new(), vec![0; league.teams.len()]);
        for ((date, teams, score), row) in games {
            let day = (date - opening_day).get_days();
            if day > LONGEST_SEASON {
                let message = format!(
                    "this is more than the limit of {LONGEST_SEASON} days after the first game, on {opening_day}"
                );
                return Err(row.fault("date", message).into());
            }
            teams.0.iter().for_each(|team| counts[team.get()] += 1);
            if teams.0.iter().any(|team| counts[team.get()] > Settings::MOST_GAMES) {
                return Err(row
                    .fault(
                        "date",
                        format!("a team has more than the limit of {} games", Settings::MOST_GAMES),
                    )
                    .into());
            }
            fixtures.push(Fixture { day: day as u16, teams, score });
        }
        Ok(Calendar { opening_day, fixtures })
    }
}

fn is_old_layout(row: &Row<'_>) -> bool {
    row.text("date").starts_with(|c: char| c.is_ascii_digit())
        && row.text("number").parse::<u8>().is_ok()
        && !row.text("home").is_empty()
}

fn read_game(row: &Row<'_>, dates: &Dates<'_>, league: &League) -> Result<Game, Fault> {
    // A makeup date can be free text, and then the game stays where it was.
    let makeup = row
        .text("makeup")
        .split([';', ' '])
        .filter_map(|word| Date::strptime("%Y%m%d", word).ok())
        .next_back();
    let planned = dates.read(row)?;
    let date = makeup.filter(|makeup| makeup.year() == planned.year()).unwrap_or(planned);
    let teams = BySide([team(row, "away", league)?, team(row, "home", league)?]);
    if teams.0[0] == teams.0[1] {
        return Err(row.fault("home", "a team cannot play itself"));
    }
    let score = match (row.whole("away_R", 0..=999)?, row.whole("home_R", 0..=999)?) {
        (None, None) => None,
        (Some(away), Some(home)) if away == home => {
            return Err(row
                .fault("home_R", "a final score cannot be a tie")
                .help("blank both scores, or delete the row"));
        }
        (Some(away), Some(home)) => Some(BySide([away, home])),
        (away, _) => {
            return Err(row.expected(
                if away.is_none() { "away_R" } else { "home_R" },
                "both scores or neither",
            ));
        }
    };
    Ok((date, teams, score))
}

fn team(row: &Row<'_>, column: &str, league: &League) -> Result<TeamIndex, Fault> {
    let given = row.required(column)?;
    let codes = SAME_CLUB
        .iter()
        .filter(|codes| codes.iter().any(|code| code.eq_ignore_ascii_case(given)))
        .flat_map(|codes| codes.iter());
    let with_code = |code: &str| {
        let by = |key: fn(&crate::league::Team) -> &String| {
            league.indices().find(|&index| key(league.team(index)).eq_ignore_ascii_case(code))
        };
        by(|team| &team.id).or_else(|| by(|team| &team.retro_id))
    };
    let coded = with_code(given).or_else(|| codes.copied().find_map(with_code));
    coded
        .map_or_else(|| league.find_team(given), Ok)
        .map_err(|fault| fault.placed_like(row.fault(column, "")))
}
