//! One season under way, and the games of its schedule.

use super::baseline_games::BaselineGames;
use super::forecast::DrawnClub;
use super::meeting::{GameRecord, Meeting, Substitute};
use super::plan::{PlannedGame, SeasonPlan};
use super::postseason::{Honours, Round};
use super::prepared::PreparedLeague;
use super::season_key::SeasonKey;
use super::standings::{Record, Standings};
use super::yearbook::{Yearbook, YearbookKeeper};
use crate::baseball::{BySide, Purpose, Side, StreamKey};
use crate::game::{GameContext, Log, Luck};
use crate::league::{Calendar, TeamIndex};
use crate::manager::Fitness;
use crate::scoring::Book;
use std::hint::black_box;

/// How a season came out, by team.
#[derive(Clone, Debug)]
pub struct SeasonOutcome {
    pub records: Vec<Record>,
    pub honours: Vec<Honours>,
    /// For each further playing of its playoffs.
    pub more_honours: Vec<Vec<Honours>>,
    pub yearbook: Option<Yearbook>,
}

/// Which of a season's games one is.
#[derive(Clone, Copy, Debug)]
pub enum Occasion {
    /// Its place in the calendar.
    Regular(usize),
    /// A deciding game, or one of the playoffs.
    AfterTheSchedule { day: u16, round: Round },
}

/// How a season is played: plainly, watched, or as one side of a comparison.
pub enum PlayMode<'a> {
    Unwatched,
    /// With no scorer, for playoffs that are played again.
    Unscored,
    /// Told of each game in turn, the playoffs' too.
    Recorded(&'a mut dyn FnMut(&Calendar, Occasion, GameRecord)),
    /// Remembers the games for the variants.
    Baseline(&'a mut BaselineGames),
    /// Plays only the games that could differ from the baseline's. The others are in no book.
    Variant {
        baseline_games: &'a BaselineGames,
        changed: &'a [bool],
    },
    /// Adds up each roll's luck.
    Measured(&'a mut Luck, Option<&'a Substitute>),
}

#[derive(Clone)]
pub struct Season<'c> {
    pub prepared: &'c PreparedLeague,
    pub plan: &'c SeasonPlan,
    pub stream_key: StreamKey,
    pub fitness: Vec<Fitness>,
    /// By team. Empty for a replay.
    pub drawn: Vec<DrawnClub>,
    pub standings: Standings,
    /// In a split season, the day on which its second half begins, and the standings of each half.
    pub halves: Option<(u16, [Standings; 2])>,
    /// Later games are not played.
    pub(super) last_day: i32,
    pub(super) keeper: Option<Box<YearbookKeeper>>,
}

impl<'c> Season<'c> {
    pub fn new(
        prepared: &'c PreparedLeague,
        plan: &'c SeasonPlan,
        stream_key: StreamKey,
    ) -> Season<'c> {
        let teams = prepared.clubs.len();
        let standings = || Standings::new(teams, stream_key);
        let is_split = prepared.league.settings.playoffs.split_season;
        let mut season = Season {
            prepared,
            plan,
            stream_key,
            fitness: vec![Fitness::default(); teams],
            drawn: (prepared.uncertainty.iter().zip(&prepared.clubs))
                .map(|(uncertainty, club)| {
                    uncertainty.draw(
                        club,
                        &prepared.engine.umpire.model,
                        stream_key,
                        plan.calendar.days(),
                    )
                })
                .collect(),
            standings: standings(),
            halves: is_split
                .then(|| (plan.calendar.start_of_second_half(), [standings(), standings()])),
            last_day: prepared
                .until
                .map_or(i32::MAX, |date| (date - plan.calendar.opening_day).get_days()),
            keeper: prepared
                .keeps_a_yearbook
                .then(|| Box::new(YearbookKeeper::new(prepared, &plan.calendar))),
        };
        if plan.games.len() < plan.calendar.fixtures.len() {
            for (fixture, runs) in plan.calendar.played() {
                season.add_result(fixture.day, fixture.teams, runs);
            }
        }
        season
    }

    #[inline]
    pub fn add_result(&mut self, day: u16, teams: BySide<TeamIndex>, runs: BySide<u16>) {
        self.standings.add(day, teams, runs);
        self.keeper.iter_mut().for_each(|keeper| keeper.add_result(day, teams, runs));
        if let Some((second_half, halves)) = &mut self.halves {
            halves[usize::from(day >= *second_half)].add(day, teams, runs);
        }
    }

    /// Reads what these teams' games will. The waits for memory then overlap, where in a game they come one by one.
    #[inline]
    pub fn bring_into_the_cache(&self, teams: BySide<TeamIndex>) {
        for side in Side::BOTH {
            let team = teams[side];
            self.fitness[team.get()]
                .bring_into_the_cache(self.prepared.clubs[team.get()].roster_size());
            black_box((
                self.standings.records[team.get()].wins,
                self.standings.wins_over(team, teams[side.other()]),
            ));
        }
    }

    /// Plays the plan's `number`th game. Each team's games must come in their order.
    #[inline]
    pub fn play(&mut self, number: usize, books: &mut [Book], mode: &mut PlayMode<'_>) {
        if i32::from(self.plan.games[number].day) > self.last_day {
            return;
        }
        let (runs, game) = (self.play_uncounted(number, books, mode), &self.plan.games[number]);
        self.add_result(game.day, game.teams, runs);
        self.keeper
            .iter_mut()
            .for_each(|keeper| keeper.add_game(game.day, game.teams, runs, books));
    }

    /// The same, but it is left out of the standings.
    #[inline]
    pub fn play_uncounted(
        &mut self,
        number: usize,
        books: &mut [Book],
        mode: &mut PlayMode<'_>,
    ) -> BySide<u16> {
        let (prepared, &PlannedGame { place, day, in_a_doubleheader, teams, ref plans }) =
            (self.prepared, &self.plan.games[number]);
        let stream_key = self.stream_key.at(Purpose::Game, place as u64);
        let game_context = GameContext {
            in_a_doubleheader,
            may_be_tied: true,
            ..GameContext::new(stream_key, day)
        };
        let planned = prepared.meeting(teams, plans.each_ref());
        let meeting = as_drawn(planned, &mut self.drawn, prepared, &self.fitness, day);
        let (books, mut fitness) = (both(books, teams), both(&mut self.fitness, teams));
        match mode {
            PlayMode::Unwatched | PlayMode::Unscored => {
                prepared.play_unwatched(game_context, meeting, fitness, books).runs
            }
            PlayMode::Recorded(reporter) => {
                let record =
                    prepared.record_game(game_context, meeting, fitness, books, Log::default());
                let runs = record.result.runs;
                reporter(&self.plan.calendar, Occasion::Regular(place), record);
                runs
            }
            PlayMode::Baseline(baseline_games) => {
                baseline_games.remember(meeting.plans, fitness, day, |fitness| {
                    prepared.play_unwatched(game_context, meeting, fitness, books).runs
                })
            }
            PlayMode::Variant { baseline_games, changed } => {
                let same_clubs = teams.0.iter().all(|team| !changed[team.get()]);
                let recalled = same_clubs
                    .then(|| baseline_games.recall(number, meeting.plans, &mut fitness, day));
                recalled.flatten().unwrap_or_else(|| {
                    prepared.play_unwatched(game_context, meeting, fitness, books).runs
                })
            }
            PlayMode::Measured(luck, None) => {
                prepared.play_game(game_context, meeting, fitness, books, *luck).runs
            }
            PlayMode::Measured(luck, Some(substitute)) => {
                let plans = substitute.plans(&meeting);
                prepared
                    .play_game(
                        game_context,
                        substitute.meeting(meeting, &plans),
                        fitness,
                        books,
                        *luck,
                    )
                    .runs
            }
        }
    }
}

/// In a forecast, with the season's own talent and without those who are away.
#[inline]
pub(super) fn as_drawn<'a>(
    planned: Meeting<'a>,
    drawn: &'a mut [DrawnClub],
    prepared: &PreparedLeague,
    fitness: &[Fitness],
    day: u16,
) -> Meeting<'a> {
    if drawn.is_empty() {
        return planned;
    }
    let teams = planned.teams;
    for side in Side::BOTH {
        let team = teams[side].get();
        drawn[team].plan_a_game(planned.plans[side], &prepared.clubs[team], &fitness[team], day);
    }
    let drawn = BySide::new(|side| &drawn[teams[side].get()]);
    Meeting {
        teams,
        plans: BySide::new(|side| drawn[side].plan.as_ref().unwrap_or(planned.plans[side])),
        cards: BySide::new(|side| &*drawn[side].cards),
    }
}

/// The visitors' item and the hosts'.
#[inline]
pub(super) fn both<T>(items: &mut [T], teams: BySide<TeamIndex>) -> [&mut T; 2] {
    items
        .get_disjoint_mut(teams.0.map(TeamIndex::get))
        .expect("a calendar never has a team play itself")
}

impl PreparedLeague {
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
        for keys in keys.chunk_by(|a, b| a.plan == b.plan && self.uncertainty.is_empty()) {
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
}
