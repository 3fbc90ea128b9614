//! A league made ready to play, and the playing of its seasons.

use super::average::AverageLeague;
use super::calendar::GamesAdded;
use super::conditions::Conditions;
use super::forecast::{Evidence, Uncertainty};
use super::plan::SeasonPlan;
use super::postseason::Alignment;
use super::so_far::SoFar;
use crate::baseball::{Purpose, StreamKey};
use crate::game::Engine;
use crate::input::{Error, Fault, Fingerprint, Result};
use crate::league::{Calendar, League, TeamIndex};
use crate::manager::{BestPlans, Club};
use crate::personnel::{Stint, make_depth_charts, make_moves};
use crate::rules::Rules;
use crate::scoring::Book;
use crate::scoring::{TeamCount, Totals};
use crate::strategy::Strategy;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jiff::civil::Date;
use rayon::prelude::*;

/// A season's playoffs are played 1, 2, 4, 8 or 16 times: at most once more for each so many of its games and each series.
const GAMES_FOR_A_SERIES: usize = 20;
const MOST_PLAYOFFS: usize = 16;

/// The latest first.
type RecentPlans = VecDeque<(StreamKey, Arc<SeasonPlan>)>;

#[derive(Debug)]
pub struct PreparedLeague {
    /// After the roster moves, and with its depth charts made.
    pub league: League,
    pub engine: Engine,
    pub clubs: Vec<Arc<Club>>,
    pub(super) keeps_a_yearbook: bool,
    /// How many times each season's playoffs are played.
    pub(super) playoffs_each: u8,
    pub(super) until: Option<Date>,
    /// Whether its seasons' games have a scorer when nobody is watching them.
    pub keeps_books: bool,
    /// By team. Empty for a replay.
    pub(super) uncertainty: Vec<Uncertainty>,
    pub(super) alignment: Alignment,
    schedule: Option<Calendar>,
    pub games_added: Option<GamesAdded>,
    pub so_far: Option<Arc<SoFar>>,
    recent_plans: Arc<Mutex<RecentPlans>>,
    best_plans: Vec<OnceLock<BestPlans>>,
}

impl PreparedLeague {
    pub fn new(
        league: &League,
        rules: &Rules,
        conditions: &Conditions,
        evidence: &Evidence,
    ) -> Result<PreparedLeague> {
        let (mut league, mut faults) = (league.clone(), Error::default());
        if conditions.real_lineups {
            conditions.strategies.values().try_for_each(Strategy::allow_real_lineups)?;
            if !conditions.moves.is_empty() {
                return Err(Fault::usage("moves cannot be used with real lineups").into());
            }
        }
        make_moves(&mut league, &conditions.moves, &conditions.strategies)?;
        let stints =
            if conditions.is_an_exhibition { Stint::apart(&league) } else { Stint::all(&league) };
        let normal = Strategy::default();
        make_depth_charts(&mut league, &stints, rules);
        let mut engine = Engine::new(rules, &league.settings, !conditions.no_injuries);
        let club = |index: TeamIndex| {
            let strategy = conditions.strategies.get(&index).unwrap_or(&normal);
            Club::new(&league, index, strategy, &engine.umpire, rules, &stints[index.get()])
        };
        let clubs: Vec<_> = Vec::from_iter(league.indices()).into_par_iter().map(club).collect();
        let clubs = clubs.into_iter().filter_map(|club| faults.keep(club).map(Arc::new)).collect();
        let clubs = faults.or(clubs)?;
        engine.luck_tables.clone_from(&conditions.luck_tables);
        if conditions.strategies.values().any(Strategy::is_optimal) {
            engine.advisor = Some(AverageLeague::new(&league, rules)?.advisor());
        }
        let uncertainty = |index| Uncertainty::new(&league, index, rules, evidence, conditions);
        let (schedule, games_added) = conditions.calendar_to_be_played(&league).unzip();
        let to_play = match &schedule {
            Some(calendar) => calendar.fixtures.len() - calendar.played().count(),
            None => league.teams.len() * usize::from(league.settings.schedule.games) / 2,
        };
        let series = (league.groups(|team| &team.league).len()
            * usize::from(league.settings.playoffs.teams_per_league))
        .max(2)
            - 1;
        Ok(PreparedLeague {
            playoffs_each: if conditions.replays_the_playoffs {
                1 << (1 + to_play / (GAMES_FOR_A_SERIES * series)).min(MOST_PLAYOFFS).ilog2()
            } else {
                1
            },
            uncertainty: league
                .indices()
                .filter(|_| league.is_forecast())
                .map(uncertainty)
                .collect(),
            engine,
            clubs,
            keeps_a_yearbook: conditions.keeps_a_yearbook,
            until: conditions.until,
            keeps_books: !conditions.odds_only,
            alignment: Alignment::new(&league),
            schedule,
            games_added: games_added.flatten(),
            so_far: conditions.so_far.clone().filter(|_| !conditions.odds_only),
            recent_plans: Arc::default(),
            best_plans: vec![OnceLock::new(); league.teams.len()],
            league,
        })
    }

    /// Its wins, losses and ties in the games that count as played.
    pub fn record_so_far(&self, team: TeamIndex) -> [u16; 3] {
        self.schedule.as_ref().map_or([0; 3], |calendar| calendar.record_of(team))
    }

    /// Its players' lines in those games, if they were given.
    pub fn lines_so_far(&self, team: TeamIndex) -> Option<Totals> {
        let mut lines = self.book(team).widened();
        lines.add(&self.so_far.as_ref()?.lines[team.get()]);
        lines[TeamCount::Games] = self.record_so_far(team).map(u64::from).iter().sum();
        Some(lines)
    }

    /// On its schedule, if that is a real one.
    pub fn games_left(&self, team: TeamIndex) -> Option<u16> {
        let to_play = self.schedule.as_ref()?.fixtures.iter().filter(|game| game.score.is_none());
        Some(to_play.filter(|game| game.teams.0.contains(&team)).count() as u16)
    }

    /// An upper bound, which is 0 if no team in its league can finish level with it.
    pub fn most_deciding_games(&self, team: TeamIndex) -> u16 {
        let percentages = |team| {
            let ([wins, losses, _], left) = (
                self.record_so_far(team).map(f64::from),
                f64::from(self.games_left(team).unwrap_or(0)),
            );
            [wins, wins + left].map(|wins_in_the_end| wins_in_the_end / (wins + losses + left))
        };
        let ([worst, best], league) = (percentages(team), &self.league);
        let rivals = league.indices().filter(|&other| {
            other != team && league.team(other).league == league.team(team).league
        });
        let level =
            rivals.map(percentages).filter(|range| range[0] <= best && range[1] >= worst).count();
        3 * level as u16 * u16::from(league.settings.playoffs.deciding_game)
    }

    pub fn book(&self, team: TeamIndex) -> Book {
        let club = &self.clubs[team.get()];
        Book::new(club.roster_size(), club.strategy.rule_count())
    }

    pub fn books(&self) -> Vec<Book> {
        self.league.indices().map(|team| self.book(team)).collect()
    }

    /// For a league that differs from `other` only in one team's strategy. It shares the clubs whose rosters are alike, and the plans
    /// too if neither strategy has a say in them. It gives, by team, whether anything that it brings to a game differs.
    pub fn share_with(&mut self, other: &PreparedLeague, team: TeamIndex) -> Vec<bool> {
        if [&*self, other].iter().all(|each| !each.clubs[team.get()].strategy.changes_the_plans()) {
            self.recent_plans = Arc::clone(&other.recent_plans);
        }
        let changes = |index: TeamIndex| {
            let rosters = [&*self, other].map(|each| Fingerprint::of(each.league.team(index)));
            let (own, usual) = (&mut self.clubs[index.get()], &other.clubs[index.get()]);
            // What a move does to a traded man's games here is no change to his other clubs.
            if index != team && rosters[0] == rosters[1] {
                *own = Arc::clone(usual);
                return false;
            }
            let habits = |club: &Club| [club.personnel.fingerprint(), club.strategy.fingerprint()];
            rosters[0] != rosters[1] || habits(own) != habits(usual)
        };
        other.league.indices().map(changes).collect()
    }

    pub(super) fn plan(&self, stream_key: StreamKey) -> Arc<SeasonPlan> {
        let recent = || self.recent_plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = recent().iter().find(|(key, _)| *key == stream_key) {
            return Arc::clone(plan);
        }
        // Made outside the lock: a thread that waits for its helpers may take up another season meanwhile.
        let plan = Arc::new(self.new_plan(stream_key, None));
        let mut recent = recent();
        recent.push_front((stream_key, Arc::clone(&plan)));
        recent.truncate(rayon::current_num_threads() + 1);
        plan
    }

    /// See [`SeasonPlan::new`].
    pub fn new_plan(
        &self,
        stream_key: StreamKey,
        earlier: Option<(&SeasonPlan, &[bool])>,
    ) -> SeasonPlan {
        let generate =
            || Calendar::generate(&self.league, &mut stream_key.at(Purpose::Calendar, 0).stream());
        let calendar = earlier.map(|(plan, _)| &plan.calendar).or(self.schedule.as_ref()).cloned();
        SeasonPlan::new(
            &self.league,
            &self.clubs,
            calendar.unwrap_or_else(generate),
            stream_key,
            earlier,
        )
    }

    /// After [`Self::share_with`].
    pub fn has_the_plans_of(&self, other: &PreparedLeague) -> bool {
        Arc::ptr_eq(&self.recent_plans, &other.recent_plans)
    }

    pub fn best_plans_of(&self, team: TeamIndex) -> &BestPlans {
        self.best_plans[team.get()]
            .get_or_init(|| BestPlans::new(self.league.team(team), &self.clubs[team.get()]))
    }
}
