//! Carries out signings, trades and absences, by rewriting the dates and games of each man's rows.

use std::collections::BTreeMap;

use jiff::Span;

use super::stints::{GameDays, Stint};
use crate::input::{Fault, Result};
use crate::league::{
    DateRange, DayOfYear, FEWEST_PLAYERS, League, Move, Player, Rating, TeamIndex,
};

/// One of a man's rows before his moves. A free agent's has no team.
struct Row {
    team: Option<TeamIndex>,
    player: Player,
    /// By day of the season.
    is_here: Vec<bool>,
}

pub fn make_dated_moves<'a>(
    league: &mut League,
    moves: impl Iterator<Item = &'a Move>,
) -> Result<()> {
    let mut moves: Vec<_> = moves.cloned().collect();
    moves.sort_by_key(|change| change.days.start);
    let mut by_player = BTreeMap::<_, Vec<&Move>>::new();
    moves.iter().for_each(|change| by_player.entry(&change.player).or_default().push(change));
    if by_player.is_empty() {
        return Ok(());
    }
    let (opening_day, season_length) = league.season_dates();
    let season = GameDays { opening_day, season_length, days: (0..season_length).collect() };
    moves.iter().flat_map(|change| &change.from_elsewhere).for_each(|man| league.admit(man));
    let stints = Stint::all(league);
    for ((id, name), moves) in by_player {
        let rows = rows_of(league, &stints, (id, name), &season);
        for (team, player) in rows_after(&rows, &moves, &season) {
            let club = &mut league.teams[team.get()];
            match club.players.iter().position(|row| row.identity() == player.identity()) {
                Some(place) => club.players[place] = player,
                None => {
                    club.add(player).map_err(|fault| fault.placed_like(moves[0].row.clone()))?
                }
            }
        }
    }
    Ok(check_numbers(league, &moves, &season)?)
}

fn rows_of(
    league: &League,
    stints: &[Vec<Stint>],
    identity: (&str, &str),
    season: &GameDays,
) -> Vec<Row> {
    let row = |team, player: &Player, stint: &Stint| Row {
        team,
        player: player.clone(),
        is_here: season.days.iter().copied().map(stint.is_here(player, season)).collect(),
    };
    let is_he = |player: &Player| player.identity() == identity && !player.benched;
    let mut rows = Vec::new();
    for (team, stints) in league.indices().zip(stints) {
        let own = league.team(team).players.iter().zip(stints).filter(|(player, _)| is_he(player));
        rows.extend(own.map(|(player, stint)| row(Some(team), player, stint)));
    }
    if rows.is_empty() {
        let unsigned = league.free_agents.iter().filter(|player| is_he(player));
        rows.extend(unsigned.map(|player| row(None, player, &Stint::whole_season())));
    }
    rows
}

/// His row with each club that he was or will be with. His games go with his days, and so do his own absences.
fn rows_after(rows: &[Row], moves: &[&Move], season: &GameDays) -> BTreeMap<TeamIndex, Player> {
    let team_on = |day: usize, row: &Row| {
        let mut current = moves.iter().filter(|change| change.days.contains(&(day as i32)));
        match current.clone().any(|change| change.team.is_none()) {
            true => None,
            false => current.next_back().map_or(row.team, |latest| latest.team),
        }
    };
    let teams =
        rows.iter().map(|row| row.team).chain(moves.iter().map(|change| change.team)).flatten();
    let busiest = rows.iter().max_by(|a, b| a.player.workload().total_cmp(&b.player.workload()));
    let row_with = |team: TeamIndex| {
        let own = rows.iter().find(|row| row.team == Some(team));
        let (mut player, mut is_here) =
            (own.or(busiest)?.player.clone(), vec![false; season.days.len()]);
        Rating::PLAYING_TIME.into_iter().for_each(|rating| player[rating] = 0.0);
        for row in rows {
            let days = || (0..season.days.len()).filter(|&day| row.is_here[day]);
            let with_team = || days().filter(|&day| team_on(day, row) == Some(team));
            with_team().for_each(|day| is_here[day] = true);
            let share = with_team().count() as f64 / days().count().max(1) as f64;
            for rating in Rating::PLAYING_TIME {
                player[rating] += share * row.player[rating];
            }
        }
        player.dates.0 = date_ranges(&is_here, season);
        (player.benched, player.keeps_to_his_dates) = (player.dates.is_empty(), true);
        Some((team, player)).filter(|(_, player)| own.is_some() || !player.benched)
    };
    teams.filter_map(row_with).collect()
}

fn date_ranges(is_here: &[bool], season: &GameDays) -> Vec<DateRange> {
    let date =
        |day: usize| DayOfYear::of(season.opening_day.saturating_add(Span::new().days(day as i64)));
    let (mut ranges, mut end) = (Vec::new(), 0);
    for spell in is_here.chunk_by(|a, b| a == b) {
        let start = end;
        end += spell.len();
        if spell[0] {
            let (from, to) =
                ((start > 0).then(|| date(start)), (end < is_here.len()).then(|| date(end - 1)));
            ranges.push(DateRange { from, to });
        }
    }
    ranges
}

/// Every club must be able to take the field on each day that a move begins.
fn check_numbers(league: &League, moves: &[Move], season: &GameDays) -> Result<(), Fault> {
    for Move { player: (id, name), days, row, .. } in moves.iter().rev() {
        let is_there = |player: &&Player| {
            let covers =
                |range: &DateRange| range.days(season.opening_day).contains(&days.start.max(0));
            let is_bound = player.keeps_to_his_dates && !player.dates.is_empty();
            !player.benched && (!is_bound || player.dates.0.iter().any(covers))
        };
        let his_teams = (league.teams.iter())
            .filter(|team| team.players.iter().any(|player| player.identity() == (id, name)));
        for team in his_teams {
            let men = || team.players.iter().filter(is_there);
            if men().count() < FEWEST_PLAYERS || men().all(|player| player.role.is_none()) {
                return Err(team.left_short().placed_like(row.clone()));
            }
        }
    }
    Ok(())
}
