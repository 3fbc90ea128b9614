//! A file of signings, trades and absences: `player,team,from,until`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use jiff::civil::Date;
use serde::Serialize;

use super::League;
use super::dates::DayOfYear;
use super::player::Player;
use super::team::TeamIndex;
use crate::input::{Dates, Error, Fault, Result, Row, Source, Table, month_and_day};

#[derive(Clone, Debug, Serialize)]
pub struct Move {
    /// His id and his name.
    pub player: (String, String),
    /// His row, if he comes from another league.
    pub from_elsewhere: Option<Player>,
    /// `None` if he is out.
    pub team: Option<TeamIndex>,
    /// From 0 on the league's opening day. An open end is `i32::MIN` or `i32::MAX`.
    pub days: Range<i32>,
    /// Points at its row.
    #[serde(skip)]
    pub row: Fault,
}

impl Move {
    /// In order of date, so that the order of the rows changes nothing.
    pub fn read_all(source: &Source, league: &League) -> Result<Vec<Move>> {
        let required = ["player|player_id|name", "team|club|new_team"];
        let sheet = source.sheet(&["move", "trade"], |sheet| {
            u8::from(Table::columns_in(sheet, &required).len() == 2)
        })?;
        let table = Table::parse(sheet, &required, &["from|date|start", "until|end|through|to"])?;
        table.warn_of_unknown_columns("the columns are player, team, from and until");
        // A row cut short before its team would say that he is out.
        table.warn_of_short_rows();
        if table.rows().len() == 0 {
            source.warn(&table.fault("the file has no moves"));
        }
        let dates = Dates::in_columns(&table, &["from", "until"], league.settings.year);
        let (mut moves, mut faults, mut first_teams) =
            (Vec::<Move>::new(), Error::default(), BTreeMap::new());
        let mut teams_joined = BTreeMap::<_, BTreeSet<_>>::new();
        for row in table.rows() {
            match faults.keep(Move::read(&row, &dates, league)) {
                None if faults.is_full() => break,
                None => {}
                Some(own) => {
                    if own.team.is_some_and(|team| {
                        *first_teams.entry((own.player.clone(), own.days.start)).or_insert(team)
                            != team
                    }) {
                        let message = "an earlier row sends him to another team on the same day";
                        faults.push(
                            row.fault("team", message).help("give the later move its `from`"),
                        );
                    }
                    teams_joined.entry(own.player.clone()).or_default().extend(own.team);
                    moves.push(own);
                }
            }
        }
        for own in moves.iter().filter(|change| {
            teams_joined[&change.player].len() == 1 && change.is_to_his_only_team(league)
        }) {
            let fault = Fault::new(format!(
                "{} is with that team already, so the move does nothing",
                own.player.1
            ));
            source.warn(
                &fault.help("if he is to be out, leave `team` blank").placed_like(own.row.clone()),
            );
        }
        moves.sort_by_key(|change| {
            (change.days.start, change.player.clone(), change.team, change.days.end)
        });
        faults.or(moves)
    }

    fn is_to_his_only_team(&self, league: &League) -> bool {
        let has_him = |team: &TeamIndex| {
            league
                .team(*team)
                .players
                .iter()
                .any(|player| player.identity() == (&self.player.0, &self.player.1))
        };
        self.team.is_some_and(|team| league.indices().filter(has_him).eq([team]))
    }

    /// Such as `Tarik Skubal to New York Mets (NYN)`.
    pub fn label(&self, league: &League) -> String {
        let place =
            self.team.map_or("out".to_owned(), |team| format!("to {}", league.team(team).label()));
        format!("{} {place}", self.player.1)
    }

    fn read(row: &Row<'_>, dates: &Dates, league: &League) -> Result<Move, Fault> {
        let in_column = |column| move |fault: Fault| fault.placed_like(row.fault(column, ""));
        let name = row.required("player")?;
        let from_elsewhere = league
            .player_from_elsewhere(name)
            .map_err(|error| in_column("player")(error.faults()[0].clone()))?;
        let player = from_elsewhere
            .as_ref()
            .map_or_else(|| league.find_player(name), Ok)
            .map_err(in_column("player"))?;
        let team = match row.text("team") {
            "" => None,
            given => Some(league.find_team(given).map_err(in_column("team"))?),
        };
        let (opening_day, length) = league.season_dates();
        let [from, until] = ["from", "until"].map(|column| day(row, column, dates, opening_day));
        let (from, until) = (from?, until?);
        if from.zip(until).is_some_and(|(from, until)| until < from) {
            return Err(row.fault("until", "this is before `from`"));
        }
        let days = from.filter(|&day| day > 0).unwrap_or(i32::MIN)
            ..until.map_or(i32::MAX, |last| last + 1);
        if days.start >= length.into() {
            row.warn("from", "this is after the season's last day, so the move does nothing");
        } else if days.end <= 0 {
            row.warn(
                "until",
                format!("this is before opening day, {opening_day}, so the move does nothing"),
            );
        } else if from.is_some_and(|day| day < -i32::from(length)) {
            row.warn("from", format!("this is long before opening day, {opening_day}, and he moves for the whole season"));
        }
        let player = (player.id.clone(), player.name.clone());
        Ok(Move { player, from_elsewhere, team, days, row: row.fault("player", "") })
    }
}

/// From 0 on opening day, or `None` for a blank. A date with no year is in the season's.
fn day(
    row: &Row<'_>,
    column: &str,
    dates: &Dates,
    opening_day: Date,
) -> Result<Option<i32>, Fault> {
    let text = row.text(column);
    match month_and_day(text).filter(|_| !dates.is_date(text)) {
        _ if text.is_empty() => Ok(None),
        Some(day) => Ok(Some(DayOfYear::of(day).day_of_season(opening_day))),
        None => Ok(Some((row.date(column, dates)? - opening_day).get_days())),
    }
}
