//! Availability: which club has each player on which days.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::civil::Date;
use serde::Serialize;

use crate::baseball::{PlayerIndex, PlayerSet};
use crate::league::{Calendar, DateRange, DayOfYear, League, Player, Team, TeamIndex};
use crate::rules::manager::RosterModel;

/// Days between a traded player's last game for one team and his first for the next.
const TRAVEL: i32 = 2;

/// The days on which one team plays.
#[derive(Clone, Debug)]
pub struct GameDays {
    pub opening_day: Date,
    /// The whole league's, from opening day to the last.
    pub season_length: u16,
    /// One for each game.
    pub days: Vec<u16>,
}

impl GameDays {
    pub fn in_calendar(calendar: &Calendar, team: TeamIndex) -> GameDays {
        let games = calendar.fixtures.iter().filter(|fixture| fixture.teams.0.contains(&team));
        GameDays {
            opening_day: calendar.opening_day,
            season_length: calendar.days(),
            days: games.map(|fixture| fixture.day).collect(),
        }
    }

    /// The season that the roster's figures are for, whichever calendar is played.
    pub fn of_the_roster(league: &League, team: TeamIndex) -> GameDays {
        let shape = &league.settings.schedule;
        let (games, length) = (u32::from(shape.games_of(league.team(team))), shape.days());
        // A league's own calendar may hold only a part of its season.
        let is_whole = |calendar: &&Calendar| {
            calendar.games_of(team) > 0
                && league.indices().any(|club| 5 * u32::from(calendar.games_of(club)) > 4 * games)
        };
        let own = league.calendar.as_ref().filter(is_whole);
        own.map(|calendar| GameDays::in_calendar(calendar, team)).unwrap_or_else(|| GameDays {
            opening_day: shape.opening_day(league.settings.year),
            season_length: length,
            days: (0..games).map(|game| (game * u32::from(length) / games) as u16).collect(),
        })
    }

    /// Whether rosters are larger on this day. A season that opens later than August has no such days.
    pub fn is_september(&self, day: u16) -> bool {
        let first = DayOfYear::SEPTEMBER_FIRST.day_of_season(self.opening_day);
        (1..=i32::from(day)).contains(&first)
    }
}

/// Who can be had on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Availability {
    /// With the club, and within any dates that his row gives.
    pub here: PlayerSet,
    /// The part-timers who belong to the club, whatever their dates. A regular who is away is hurt.
    pub on_call: PlayerSet,
}

impl Availability {
    pub fn anyone(&self) -> PlayerSet {
        self.here.or(self.on_call)
    }
}

/// One man's time with one team.
#[derive(Clone, Debug, Serialize)]
pub struct Stint {
    /// From 0 to 1 of the season. His dates overrule it.
    part: Range<f64>,
    /// When other clubs have him, which a row with none keeps clear of.
    dates_elsewhere: Vec<DateRange>,
    pub is_his_last: bool,
    /// All his rows, this one among them.
    pub rows: Vec<(TeamIndex, PlayerIndex)>,
}

impl Stint {
    /// By team and player, as if no man were on two rosters.
    pub fn apart(league: &League) -> Vec<Vec<Stint>> {
        let stint = |team, (index, row): (PlayerIndex, &Player)| Stint {
            part: 0.0..f64::from(!row.benched),
            dates_elsewhere: Vec::new(),
            is_his_last: !row.benched,
            rows: vec![(team, index)],
        };
        let of_team = |team| league.team(team).roster().map(|row| stint(team, row)).collect();
        league.indices().map(of_team).collect()
    }

    /// By team and player. A man on several rosters goes to each in order, for a time that suits his work there.
    pub fn all(league: &League) -> Vec<Vec<Stint>> {
        let mut men = BTreeMap::<_, Vec<Vec<_>>>::new();
        let player = |&(team, index): &(TeamIndex, PlayerIndex)| league.team(team).player(index);
        for team in league.indices() {
            for (index, row) in league.team(team).roster().filter(|(_, row)| !row.benched) {
                let seasons = men.entry(row.identity()).or_default();
                let is_copy = |other| player(other).is_copy_of(row, league.settings.schedule.games);
                match seasons.iter().position(|rows| !rows.iter().any(is_copy)) {
                    Some(season) => seasons[season].push((team, index)),
                    None => seasons.push(vec![(team, index)]),
                }
            }
        }
        let mut stints = Stint::apart(league);
        for rows in men.into_values().flatten() {
            // Of rows with one `stint`, dates that end come first, and dates that run to the season's end come last.
            let ends = |row| {
                player(row)
                    .dates
                    .0
                    .iter()
                    .map(|range| if range.to.is_some() { 0 } else { 2 })
                    .max()
                    .unwrap_or(1)
            };
            let mut order: Vec<_> =
                rows.iter().map(|row| (player(row).stint, ends(row), *row)).collect();
            order.sort_unstable();
            let rows: Vec<_> = order.into_iter().map(|(.., row)| row).collect();
            // He is with an earlier club until its dates end, and with a later one from when they begin.
            let dates_elsewhere = |place: usize| {
                let ranges = (0..).zip(&rows).flat_map(|(other, row)| {
                    player(row).dates.0.iter().map(move |&range| (other, range))
                });
                let widened = ranges.map(|(other, DateRange { from, to })| match other < place {
                    true => DateRange { from: from.filter(|_| to.is_none()), to },
                    false => DateRange { from, to: to.filter(|_| from.is_none()) },
                });
                widened.collect()
            };
            // The rows with no dates share the rest of the season.
            let work =
                |row| if player(row).dates.is_empty() { player(row).workload() } else { 0.0 };
            let (total, mut so_far) = (rows.iter().map(work).sum::<f64>().max(1e-9), 0.0);
            for (place, row) in rows.iter().enumerate() {
                let part = so_far / total..(so_far + work(row)) / total;
                stints[row.0.get()][row.1.get()] = Stint {
                    part,
                    dates_elsewhere: dates_elsewhere(place),
                    is_his_last: rows.last() == Some(row),
                    rows: rows.clone(),
                };
                so_far += work(row);
            }
        }
        stints
    }

    pub fn whole_season() -> Stint {
        Stint { part: 0.0..1.0, dates_elsewhere: Vec::new(), is_his_last: true, rows: Vec::new() }
    }

    fn is_traded(&self) -> bool {
        self.rows.len() > 1
    }

    /// Says of a day whether he is with the team, and within his dates.
    pub fn is_here(&self, player: &Player, season: &GameDays) -> impl Fn(u16) -> bool {
        let days = |dates: &[DateRange]| {
            dates.iter().map(|range| range.days(season.opening_day)).collect::<Vec<_>>()
        };
        let day = |share: f64| (share * f64::from(season.season_length)).round() as i32;
        let travel = if self.part.start > 0.0 { TRAVEL } else { 0 };
        let (own, elsewhere) = match player.dates.is_empty() || player.benched {
            true => (
                Vec::from_iter(std::iter::once(day(self.part.start) + travel..day(self.part.end))),
                days(&self.dates_elsewhere),
            ),
            false => (days(&player.dates.0), Vec::new()),
        };
        let covers =
            |ranges: &[Range<i32>], day: u16| ranges.iter().any(|days| days.contains(&day.into()));
        move |day| covers(&own, day) && !covers(&elsewhere, day)
    }
}

/// For each of a team's games.
pub fn availability(
    players: &[Player],
    stints: &[Stint],
    season: &GameDays,
    part_timers: PlayerSet,
) -> Vec<Availability> {
    let mut games = vec![Availability::default(); season.days.len()];
    for ((index, player), stint) in (0..).map(PlayerIndex).zip(players).zip(stints) {
        let is_here = stint.is_here(player, season);
        let is_a_part_timer = part_timers.has(index);
        let is_always_on_call = !(stint.is_traded() || player.keeps_to_his_dates);
        for (game, &day) in games.iter_mut().zip(&season.days) {
            let is_here = is_here(day);
            if is_here {
                game.here.add(index);
            }
            if is_a_part_timer && (is_here || is_always_on_call) {
                game.on_call.add(index);
            }
        }
    }
    games
}

/// Those who played so little that they are taken to be in the minors when they are not active.
pub fn part_timers(team: &Team, games: f64, model: &RosterModel) -> PlayerSet {
    let is_one = |player: &Player| {
        !player.benched && player.workload() * 162.0 / games < model.part_timer_below.0
    };
    team.players_where(is_one)
}
