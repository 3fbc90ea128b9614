//! Gives an imported league the calendar and scores of its game log.

use super::real_days;
use super::real_season::RealSeason;
use crate::input::{Result, Source, some_of};
use crate::league::{Calendar, Count, League};

pub const FILE: &str = "calendar.csv";

pub fn add(league: &mut League, season: &mut RealSeason, game_log: &Source) -> Result<()> {
    let (calendar, year) = (Calendar::read(game_log, league, &[])?, league.settings.year);
    let fault = |message: String| Err(game_log.fault(0..0, message).into());
    if !calendar.is_replayed_in_full {
        return fault(
            "this is not a Retrosheet game log, which has no header and 161 fields".to_owned(),
        );
    } else if calendar.opening_day.year() != year {
        return fault(format!(
            "this is the game log of {}, not of {year}",
            calendar.opening_day.year()
        ));
    }
    let records = league
        .indices()
        .map(|team| calendar.record_of(team))
        .map(|[wins, losses, _]| [wins, losses].map(f64::from));
    let teams = season.teams.iter().zip(records);
    let differ = teams.filter(|(team, record)| {
        *record != [Count::Wins, Count::Losses].map(|count| team.counts.get(count))
    });
    let differ: Vec<_> = differ.map(|(team, _)| team.id.clone()).collect();
    if !differ.is_empty() {
        season.notes.push(format!(
            "the game log's wins and losses differ from the database's for {}",
            some_of(&differ, 10)
        ));
    }
    real_days::add(league, season, &calendar);
    league.settings.schedule.calendar = FILE.to_owned();
    league.settings.credit = super::with_retrosheet(&league.settings.credit);
    league.calendar = Some(calendar);
    Ok(())
}
