//! A league made ready to play, and the playing of its seasons.

use crate::game::Note;
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use jiff::civil::Date;
use rayon::prelude::*;

use super::average::AverageLeague;
use super::calendar::GamesAdded;
use super::forecast::{Doubts, Evidence};
use super::plan::SeasonPlan;
use super::postseason::Alignment;
use super::progress::{PlayMode, Season, SeasonOutcome};
use super::season_key::SeasonKey;
use crate::baseball::{BySide, Purpose, Side, StreamKey};
use crate::game::{self, Engine, GameContext, GameResult, Log, ScoreOnly, TeamEntry, Watcher};
use crate::input::{Error, Fault, Fingerprint, Result};
use crate::league::{Calendar, League, Move, TeamIndex};
use crate::manager::{BestPlans, Cards, Club, Fitness, GamePlan};
use crate::personnel::{Stint, make_depth_charts, make_moves, make_transactions};
use crate::rules::Rules;
use crate::scoring::{Book, Totals};
use crate::strategy::Strategy;

/// What a run is played under, besides its league and rules.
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
    pub moves: Vec<Move>,
    pub real_lineups: bool,
    pub no_injuries: bool,
    /// Its teams may be from different seasons, so a man on two rosters was not traded.
    pub is_an_exhibition: bool,
}

impl Conditions {
    /// `None` if the league's schedules are generated.
    pub fn real_calendar<'a>(&'a self, league: &'a League) -> Option<&'a Calendar> {
        self.schedule.as_ref().or(league.calendar.as_ref())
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
            league.calendar.as_ref().map(|own| {
                own.fixtures.iter().map(|game| (game.day, game.teams)).collect::<Vec<_>>()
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
        ))
    }
}

/// The latest first.
type RecentPlans = VecDeque<(StreamKey, Arc<SeasonPlan>)>;

#[derive(Debug)]
pub struct PreparedLeague {
    /// After the roster moves, and with its depth charts made.
    pub league: League,
    pub engine: Engine,
    pub clubs: Vec<Club>,
    /// Only for a run of one season.
    pub keeps_a_yearbook: bool,
    /// Whether its seasons' games have a scorer when nobody is watching them.
    pub keeps_books: bool,
    /// By team. Empty for a replay.
    pub(super) doubts: Vec<Doubts>,
    pub(super) alignment: Alignment,
    schedule: Option<Calendar>,
    pub games_added: Option<GamesAdded>,
    recent_plans: Arc<Mutex<RecentPlans>>,
    best_plans: Vec<OnceLock<BestPlans>>,
}

/// The two teams of a game, as they come to it.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub teams: BySide<TeamIndex>,
    pub plans: BySide<&'a GamePlan>,
    pub cards: BySide<&'a Cards>,
}

/// One game in full, for those who watch or export it.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub teams: BySide<TeamIndex>,
    pub result: GameResult,
    pub books: BySide<Totals>,
    pub notes: Vec<Note>,
}

impl PreparedLeague {
    pub fn new(league: &League, rules: &Rules, conditions: &Conditions) -> Result<PreparedLeague> {
        PreparedLeague::with_evidence(
            league,
            rules,
            conditions,
            &Evidence::new(league, rules, conditions)?,
        )
    }

    pub fn with_evidence(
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
        let of_strategies = conditions.strategies.values().flat_map(|strategy| &strategy.moves);
        make_transactions(&mut league, conditions.moves.iter().chain(of_strategies))?;
        make_moves(&mut league, &conditions.strategies)?;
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
        let clubs = clubs.into_iter().filter_map(|club| faults.keep(club)).collect();
        let clubs = faults.or(clubs)?;
        if conditions.strategies.iter().any(|(_, strategy)| strategy.is_optimal()) {
            engine.advisor = Some(AverageLeague::new(&league, rules)?.advisor());
        }
        let doubts = |index| Doubts::new(&league, index, rules, evidence, !conditions.no_injuries);
        let (schedule, games_added) = conditions.calendar_to_be_played(&league).unzip();
        Ok(PreparedLeague {
            doubts: league.indices().filter(|_| league.is_forecast()).map(doubts).collect(),
            engine,
            clubs,
            keeps_a_yearbook: false,
            keeps_books: true,
            alignment: Alignment::new(&league),
            schedule,
            games_added: games_added.flatten(),
            recent_plans: Arc::default(),
            best_plans: vec![OnceLock::new(); league.teams.len()],
            league,
        })
    }

    /// Its wins, losses and ties in the games that count as played.
    pub fn record_so_far(&self, team: TeamIndex) -> [u16; 3] {
        self.schedule.as_ref().map_or([0; 3], |calendar| calendar.record_of(team))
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
        let level = rivals.map(percentages).filter(|own| own[0] <= best && own[1] >= worst).count();
        3 * level as u16 * u16::from(league.settings.playoffs.deciding_game)
    }

    /// With each club's own cards.
    pub fn meeting<'a>(
        &'a self,
        teams: BySide<TeamIndex>,
        plans: BySide<&'a GamePlan>,
    ) -> Meeting<'a> {
        Meeting { teams, plans, cards: BySide::new(|side| &*self.clubs[teams[side].get()].cards) }
    }

    pub fn book(&self, team: TeamIndex) -> Book {
        let club = &self.clubs[team.get()];
        Book::new(club.roster_size(), club.strategy.rule_count())
    }

    /// By team, whether anything that it brings to a game differs from what it brings in `other`.
    pub fn changes_from(&self, other: &PreparedLeague) -> Vec<bool> {
        let club = |prepared: &PreparedLeague, team: TeamIndex| {
            Fingerprint::of(&(
                prepared.league.team(team),
                prepared.clubs[team.get()].personnel.fingerprint(),
                prepared.clubs[team.get()].strategy.fingerprint(),
            ))
        };
        self.league.indices().map(|team| club(self, team) != club(other, team)).collect()
    }

    pub fn books(&self) -> Vec<Book> {
        self.league.indices().map(|team| self.book(team)).collect()
    }

    /// For a league that differs from `other` only in one team's strategy. If neither strategy has a say in
    /// the plans, they are worked out once for both.
    pub fn share_plans_with(&mut self, other: &PreparedLeague, team: TeamIndex) {
        if [&*self, other].iter().all(|each| !each.clubs[team.get()].strategy.changes_the_plans()) {
            self.recent_plans = Arc::clone(&other.recent_plans);
        }
    }

    fn plan(&self, stream_key: StreamKey) -> Arc<SeasonPlan> {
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

    /// After [`Self::share_plans_with`].
    pub fn has_the_plans_of(&self, other: &PreparedLeague) -> bool {
        Arc::ptr_eq(&self.recent_plans, &other.recent_plans)
    }

    pub fn best_plans_of(&self, team: TeamIndex) -> &BestPlans {
        self.best_plans[team.get()]
            .get_or_init(|| BestPlans::new(self.league.team(team), &self.clubs[team.get()]))
    }

    /// Both teams at full strength, each with the starter of its `games`th such game.
    pub fn best_plans(
        &self,
        teams: BySide<TeamIndex>,
        games: BySide<usize>,
        designated_hitter: bool,
    ) -> BySide<&GamePlan> {
        let best = BySide::new(|side| self.best_plans_of(teams[side]));
        let hands = BySide::new(|side| {
            self.clubs[teams[side].get()].card(best[side].starter(games[side])).throws
        });
        BySide::new(|side| best[side].plan(games[side], hands[side.other()], designated_hitter))
    }

    /// Plays a season. Its regular-season games are added to `books`, and the playoffs to `playoff_books`.
    pub fn play_season(
        &self,
        key: SeasonKey,
        books: &mut [Book],
        playoff_books: &mut [Book],
        mut mode: PlayMode<'_>,
    ) -> SeasonOutcome {
        let plan = self.plan(key.plan);
        let mut season = Season::new(self, &plan, key.dice);
        let mut order: Vec<_> = (0..plan.games.len()).collect();
        if matches!(mode, PlayMode::Recorded(_)) {
            order.sort_by_key(|&number| plan.games[number].place);
        }
        order.into_iter().for_each(|number| season.play(number, books, &mut mode));
        season.finish([books, playoff_books], &mut mode)
    }

    /// As [`Self::play_season`] with nobody watching.
    ///
    /// Seasons with the same plan take turns at each series, which keeps its two rosters in the cache. A
    /// forecast's do not, since each has its own cards.
    pub fn play_seasons(
        &self,
        keys: &[SeasonKey],
        books: &mut [Book],
        playoff_books: &mut [Book],
    ) -> Vec<SeasonOutcome> {
        let mut outcomes = Vec::new();
        for keys in keys.chunk_by(|a, b| a.plan == b.plan && self.doubts.is_empty()) {
            let plan = self.plan(keys[0].plan);
            let mut seasons: Vec<_> =
                keys.iter().map(|key| Season::new(self, &plan, key.dice)).collect();
            let mut first = 0;
            for series in plan.games.chunk_by(|a, b| a.teams == b.teams) {
                for season in &mut seasons {
                    season.bring_into_the_cache(series[0].teams);
                    for game in first..first + series.len() {
                        season.play(game, books, &mut PlayMode::Unwatched);
                    }
                }
                first += series.len();
            }
            outcomes.extend(
                seasons
                    .into_iter()
                    .map(|season| season.finish([books, playoff_books], &mut PlayMode::Unwatched)),
            );
        }
        outcomes
    }

    #[inline(never)]
    pub fn play_game(
        &self,
        game_context: GameContext,
        Meeting { teams, plans, cards }: Meeting<'_>,
        [away_fitness, home_fitness]: [&mut Fitness; 2],
        [away_book, home_book]: [&mut Book; 2],
        watcher: &mut impl Watcher,
    ) -> GameResult {
        let club = |side| &self.clubs[teams[side].get()];
        let away = TeamEntry {
            club: club(Side::Away),
            cards: cards[Side::Away],
            plan: plans[Side::Away],
            fitness: away_fitness,
            book: away_book,
        };
        let home = TeamEntry {
            club: club(Side::Home),
            cards: cards[Side::Home],
            plan: plans[Side::Home],
            fitness: home_fitness,
            book: home_book,
        };
        game::play(&self.engine, game_context, BySide([away, home]), watcher)
    }

    /// As [`Self::play_game`], with a scorer only if [`Self::keeps_books`].
    #[inline]
    pub fn play_unwatched(
        &self,
        game_context: GameContext,
        meeting: Meeting<'_>,
        fitness: [&mut Fitness; 2],
        books: [&mut Book; 2],
    ) -> GameResult {
        match self.keeps_books {
            true => self.play_game(game_context, meeting, fitness, books, &mut ()),
            false => self.play_game(game_context, meeting, fitness, books, &mut ScoreOnly),
        }
    }

    /// As [`Self::play_game`], but keeps the game's own books and its play-by-play too.
    pub fn record_game(
        &self,
        game_context: GameContext,
        meeting: Meeting<'_>,
        fitness: [&mut Fitness; 2],
        books: [&mut Book; 2],
        mut log: Log<'_>,
    ) -> GameRecord {
        let teams = meeting.teams;
        let mut own = BySide::new(|side| self.book(teams[side]));
        let result = self.play_game(game_context, meeting, fitness, own.0.each_mut(), &mut log);
        books.into_iter().zip(&own.0).for_each(|(book, own)| book.add(own));
        GameRecord {
            teams,
            result,
            books: BySide::new(|side| own[side].widened()),
            notes: log.notes,
        }
    }
}
