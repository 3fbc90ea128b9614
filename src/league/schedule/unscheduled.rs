//! Real games that were on no schedule: tied games, and those that broke a tie for a place.

use super::calendar::{Calendar, Fixture};
use crate::league::League;
use crate::league::team::TeamIndex;

/// In days, for a best of three with its travel.
const LONGEST_TIEBREAK: u16 = 5;

/// No file marks the games that broke a tie: they are on days of their own at the
/// end, between teams that had played a full season and were level.
pub fn set_apart(calendar: &mut Calendar, league: &League) {
    let is_tied = |fixture: &Fixture| fixture.score.is_some_and(|runs| runs.0[0] == runs.0[1]);
    calendar.unscheduled = calendar
        .fixtures
        .extract_if(.., |game| calendar.is_replayed_in_full && is_tied(game))
        .collect();
    let days =
        (calendar.days().saturating_sub(LONGEST_TIEBREAK)..calendar.days()).filter(|&day| day > 0);
    let breaks_ties_from = |&day: &u16| {
        let (before, after) =
            calendar.fixtures.split_at(calendar.fixtures.partition_point(|game| game.day < day));
        let before = Calendar::new(calendar.opening_day, before.to_vec());
        let is_done = |team| {
            let [wins, losses, _] = before.record_of(team);
            wins + losses >= league.settings.schedule.games_of(league.team(team))
        };
        let are_level = |[a, b]: [TeamIndex; 2]| {
            is_done(a) && before.record_of(a)[..2] == before.record_of(b)[..2]
        };
        after.iter().all(|game| game.score.is_some() && are_level(game.teams.0))
    };
    if let Some(day) =
        days.filter(|_| league.settings.playoffs.deciding_game).find(breaks_ties_from)
    {
        calendar.unscheduled.extend(calendar.fixtures.extract_if(.., |game| game.day >= day));
    }
}
