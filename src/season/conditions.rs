//! What a run is played under, besides its league and its rules.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;

use super::calendar::GamesAdded;
use super::so_far::SoFar;
use crate::expectancy::LuckTables;
use crate::input::Fingerprint;
use crate::league::{Calendar, League, Move, TeamIndex};
use crate::rules::Rules;
use crate::strategy::Strategy;

#[derive(Clone, Debug, Default)]
pub struct Conditions {
    /// A team that is not listed follows its own habits.
    pub strategies: BTreeMap<TeamIndex, Strategy>,
    /// Played in place of the league's own.
    pub schedule: Option<Calendar>,
    /// Whether that has all the games there are, however few.
    pub whole_season: bool,
    /// Games finished before this day keep their real scores.
    pub as_of: Option<Date>,
    /// The players' lines in those games, if they are known. The league has already learned from them.
    pub so_far: Option<Arc<SoFar>>,
    /// The last day that is played.
    pub until: Option<Date>,
    pub moves: Vec<Move>,
    pub real_lineups: bool,
    pub no_injuries: bool,
    /// Its teams may be from different seasons, so a man on two rosters was not traded.
    pub is_an_exhibition: bool,
    /// Whether games that nobody watches have no scorer.
    pub odds_only: bool,
    /// Only for a run of one season.
    pub keeps_a_yearbook: bool,
    /// Whether each season's playoffs are played several times, for sharper odds.
    pub replays_the_playoffs: bool,
    /// For a comparison that takes the luck out.
    pub luck_tables: Option<Arc<LuckTables>>,
    /// Whether a forecast draws no talent, and leaves everyone at his projection.
    pub talent_as_projected: bool,
}

impl Conditions {
    /// `None` if the league's schedules are generated.
    pub fn real_calendar<'a>(&'a self, league: &'a League) -> Option<&'a Calendar> {
        self.schedule.as_ref().or(league.calendar.as_ref())
    }

    /// That after the last game that counts as played.
    pub fn day_after_the_scores(&self, league: &League) -> Option<Date> {
        let calendar = self.real_calendar(league)?.to_be_played(self.as_of, false);
        Some(calendar.date(calendar.played().last()?.0.day + 1))
    }

    pub(super) fn calendar_to_be_played(
        &self,
        league: &League,
    ) -> Option<(Calendar, Option<GamesAdded>)> {
        let real = self.real_calendar(league)?;
        let mut calendar = real.to_be_played(self.as_of, self.real_lineups);
        let is_a_part =
            self.schedule.is_some() && !self.whole_season && real.is_the_season_so_far(league);
        let added = is_a_part.then(|| calendar.add_the_rest(league));
        Some((calendar, added))
    }

    pub fn fingerprint(&self, league: &League, rules: &Rules) -> Fingerprint {
        let strategies: Vec<_> =
            self.strategies.iter().map(|(team, strategy)| (team, strategy.fingerprint())).collect();
        Fingerprint::of(&(
            &league.settings,
            &league.teams,
            &league.free_agents,
            league.calendar.as_ref().map(|calendar| {
                calendar.fixtures.iter().map(|game| (game.day, game.teams)).collect::<Vec<_>>()
            }),
            &rules.charts,
            &rules.model,
            &rules.house,
            &rules.manager,
            &rules.forecast,
            strategies,
            &self.moves,
            self.calendar_to_be_played(league)
                .map(|(calendar, _)| (calendar.opening_day.to_string(), calendar.fixtures)),
            self.no_injuries,
            self.so_far.as_ref().map(|so_far| (&so_far.lines, &so_far.lacks)),
        ))
    }
}
