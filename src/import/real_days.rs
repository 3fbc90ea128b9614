//! What a game log's lineups show of each player: where he batted, and when he was with his club.

use super::model::MODEL;
use super::real_season::RealSeason;
use crate::baseball::{LineupRole, PlayerIndex, Side};
use crate::league::{Calendar, Count, DateRange, DayOfYear, League, Player, Rating, TeamIndex};
use crate::personnel::{GameDays, Stint};

type Row = (TeamIndex, PlayerIndex);

pub fn add(league: &mut League, season: &RealSeason, calendar: &Calendar) {
    // By team and player, the days on which he started.
    let mut started: Vec<_> =
        league.teams.iter().map(|team| vec![Vec::new(); team.players.len()]).collect();
    for (fixture, side) in
        calendar.fixtures.iter().flat_map(|fixture| Side::BOTH.map(|side| (fixture, side)))
    {
        let (Some(lineup), team) = (fixture.lineups[side], fixture.teams[side].get()) else {
            continue;
        };
        let mut men = lineup.order.into_iter().chain([lineup.pitcher()]);
        if men.any(|man| calendar.unknown_starter(fixture.teams[side], man).is_some()) {
            continue;
        }
        lineup.players().players().for_each(|player| started[team][player.get()].push(fixture.day));
        for place in lineup.slots().filter(|&place| lineup.roles[place] != LineupRole::PITCHER) {
            league.teams[team].players[lineup.order[place].get()].places.0[place] += 1.0;
        }
    }
    let started = |&(team, player): &Row| &started[team.get()][player.get()][..];
    let men = Stint::all(league).into_iter().flatten().filter(|stint| stint.is_his_last);
    for Stint { rows, .. } in
        men.filter(|stint| stint.rows.iter().any(|row| !started(row).is_empty()))
    {
        let work: Vec<_> = rows
            .iter()
            .map(|&(team, player)| league.team(team).player(player).workload())
            .collect();
        let clubs =
            club_by_day(&rows.iter().map(started).collect::<Vec<_>>(), &work, calendar.days());
        for (number, row @ &(team, index)) in rows.iter().enumerate() {
            let with_club: Vec<_> = clubs.iter().map(|&club| club == Some(number)).collect();
            let games = season.teams[team.get()].players[index.get()].get(Count::Games);
            let player = &mut league.teams[team.get()].players[index.get()];
            let days = days_there(
                player,
                games,
                started(row),
                &with_club,
                &GameDays::in_calendar(calendar, team),
            );
            player.dates.0 = ranges(&days, calendar);
        }
    }
}

/// Which of a man's rows has him on each day. His starts settle it, and between them his `work` for each.
fn club_by_day(started: &[&[u16]], work: &[f64], days: u16) -> Vec<Option<usize>> {
    let mut starts: Vec<_> = (0..)
        .zip(started)
        .flat_map(|(row, days)| days.iter().map(move |&day| (day, row)))
        .collect();
    starts.sort_unstable();
    let club = |day: u16| {
        let mut left = work.iter().sum::<f64>() * f64::from(day) / f64::from(days);
        let by_work = work.iter().position(|work| {
            left -= work;
            left < 0.0
        });
        let before = starts.iter().rfind(|start| start.0 <= day).map_or(0, |start| start.1);
        let after =
            starts.iter().find(|start| start.0 >= day).map_or(work.len() - 1, |start| start.1);
        by_work.unwrap_or(after).clamp(before.min(after), before.max(after))
    };
    // He spends a day on the way, unless the log shows otherwise.
    let is_moving = |day: u16| {
        day > 0 && club(day) != club(day - 1) && starts.iter().all(|start| start.0 != day)
    };
    (0..days).map(|day| (!is_moving(day)).then(|| club(day))).collect()
}

/// The days between starts that are close together, and enough around them for all his `games`.
fn days_there(
    player: &Player,
    games: f64,
    started: &[u16],
    with_club: &[bool],
    team: &GameDays,
) -> Vec<bool> {
    let model = &MODEL.dates;
    let mut gaps: Vec<_> = started.windows(2).map(|pair| f64::from(pair[1] - pair[0])).collect();
    gaps.sort_by(f64::total_cmp);
    let (absence, games_needed) = if player.is_a_pitcher() {
        let starts = model.games_per_pitching_start * player[Rating::PitchingStarts];
        (
            model.pitchers_absence,
            starts + model.games_per_relief_outing * player[Rating::ReliefGames],
        )
    } else {
        let usual_gap = gaps.get(gaps.len() / 2).unwrap_or(&0.0);
        (
            model.batters_absence.clamp(model.usual_gaps_in_an_absence * usual_gap),
            player[Rating::Starts] * model.games_per_start
                + (games - player[Rating::Starts]).max(0.0) * model.games_per_appearance,
        )
    };
    let last_day = with_club.len() as u16 - 1;
    let with_margin = |margin: u16| {
        let mut days = vec![started.is_empty(); with_club.len()];
        for run in started.chunk_by(|a, b| f64::from(b - a) <= absence) {
            let (first, last) = (run[0].saturating_sub(margin), run[run.len() - 1] + margin);
            let is_near = |end: u16, day: u16| {
                let between = end.min(day)..end.max(day);
                team.days.iter().filter(|day| between.contains(day)).count()
                    <= model.ends_within_games.into()
            };
            let first = if is_near(0, first) { 0 } else { first };
            let last = if is_near(last_day + 1, last) { last_day } else { last };
            days[first.into()..=last.into()].fill(true);
        }
        days.iter().zip(with_club).map(|(there, with_club)| there & with_club).collect::<Vec<_>>()
    };
    let is_enough = |days: &Vec<bool>| {
        team.days.iter().filter(|&&day| days[usize::from(day)]).count() as f64 >= games_needed
    };
    (model.least_margin..last_day)
        .map(with_margin)
        .find(is_enough)
        .unwrap_or_else(|| with_club.to_vec())
}

/// None for a man who is there all season.
fn ranges(days: &[bool], calendar: &Calendar) -> Vec<DateRange> {
    let (mut ranges, mut first) = (Vec::new(), 0);
    for run in days.chunk_by(|a, b| a == b) {
        let (date, end) =
            (|day: usize| DayOfYear::of(calendar.date(day as u16)), first + run.len());
        if run[0] && run.len() < days.len() {
            ranges.push(DateRange {
                from: (first > 0).then(|| date(first)),
                to: (end < days.len()).then(|| date(end - 1)),
            });
        }
        first = end;
    }
    ranges
}
