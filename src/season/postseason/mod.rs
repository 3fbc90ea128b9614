//! Plays the games that follow the schedule: any that break a tie, and then the playoffs.

mod bracket;
mod qualifying;
mod round;
mod series;
#[cfg(test)]
mod tests;

pub use qualifying::Alignment;
pub use round::{Honours, Round};
pub use series::{PlayoffGame, play_a_series};

use super::plan::LastStarts;
use super::standings::Standings;
use super::under_way::{Occasion, PlayMode, Season, SeasonOutcome, as_drawn, both};
use crate::baseball::{BySide, PlayerSet, Purpose, Side};
use crate::game::{GameContext, GameResult, Log, ScoreOnly};
use crate::league::TeamIndex;
use crate::manager::BestPlans;
use crate::scoring::Book;
use qualifying::Field;

impl Season<'_> {
    /// A deciding game belongs to the regular season, and so goes in the standings and in `books`.
    pub fn finish(
        mut self,
        [books, playoff_books]: [&mut [Book]; 2],
        mode: &mut PlayMode<'_>,
    ) -> SeasonOutcome {
        let (prepared, mut last_starts) = (self.prepared, self.plan.last_starts.clone());
        let (field, as_scheduled, is_settled) = self.qualify(&mut last_starts, books, mode);
        let again = |playing: u8| {
            let season = Season {
                stream_key: self.stream_key.at(Purpose::Block, playing.into()),
                ..self.clone()
            };
            season.play_unscored((&field, &as_scheduled, &last_starts), playoff_books, |_, _| true)
        };
        let (more_honours, mut is_over) = ((1..prepared.playoffs_each).map(again).collect(), true);
        self.keeper.iter_mut().for_each(|keeper| keeper.begin_the_playoffs());
        let mut honours = bracket::play(&prepared.league, field, &as_scheduled, |game| {
            let played = self.play_after_the_schedule(&game, &mut last_starts, playoff_books, mode);
            is_over &= played.is_some();
            played.map_or(Side::Home, |(_, result)| result.winner())
        });
        for team in honours.iter_mut().filter(|_| !is_over) {
            let known = if is_settled { *team } else { Honours::default() };
            let division = known.division && !prepared.league.settings.playoffs.split_season;
            *team = Honours {
                division,
                pennant: false,
                title: false,
                reached: Default::default(),
                ..known
            };
        }
        let yearbook = self.keeper.map(|keeper| keeper.finish(&honours));
        SeasonOutcome { records: self.standings.records, honours, more_honours, yearbook }
    }

    /// Plays only what can decide the honours of these clubs, and with `plays_the_bracket` false only who is in.
    pub(super) fn finish_for(
        mut self,
        clubs: &[TeamIndex],
        plays_the_bracket: bool,
        books: &mut [Book],
    ) -> Vec<Honours> {
        let (league, mut last_starts) = (&self.prepared.league, self.plan.last_starts.clone());
        let (field, as_scheduled, _) =
            self.qualify(&mut last_starts, books, &mut PlayMode::Unscored);
        let honours = bracket::play(league, field.clone(), &as_scheduled, |_| Side::Home);
        let are_in =
            Vec::from_iter(clubs.iter().copied().filter(|team| honours[team.get()].playoffs));
        if !plays_the_bracket || are_in.is_empty() {
            return honours;
        }
        let is_for_their_pennant = |game: &PlayoffGame, out: &[TeamIndex]| {
            let is_his = |team: &TeamIndex| {
                !out.contains(team)
                    && league.team(*team).league == league.team(game.teams.0[0]).league
            };
            matches!(game.round, Round::League(_)) && are_in.iter().any(is_his)
        };
        let start = (&field, &as_scheduled, &last_starts);
        let honours = self.clone().play_unscored(start, books, is_for_their_pennant);
        // The dice are the same, so the pennant is won again.
        if are_in.iter().any(|team| honours[team.get()].pennant) {
            self.play_unscored(start, books, |_, _| true)
        } else {
            honours
        }
    }

    /// Plays any deciding games. It also gives the standings before them, and whether all were played: a game after the last
    /// day is given to anyone, and the honours that would hang on it are left open.
    fn qualify(
        &mut self,
        last_starts: &mut LastStarts,
        books: &mut [Book],
        mode: &mut PlayMode<'_>,
    ) -> (Field, Standings, bool) {
        let (as_scheduled, halves) =
            (self.standings.clone(), self.halves.take().map(|(_, halves)| halves));
        let (prepared, mut is_settled) =
            (self.prepared, i32::from(self.plan.calendar.days()) - 1 <= self.last_day);
        let field = Field::settle(
            &prepared.league,
            &prepared.alignment,
            &as_scheduled,
            halves.as_ref(),
            |game| {
                let played = self.play_after_the_schedule(&game, last_starts, books, mode);
                is_settled &= played.is_some();
                played.map_or(Side::Home, |(day, result)| {
                    self.add_result(day, game.teams, result.runs);
                    result.winner()
                })
            },
        );
        (field, as_scheduled, is_settled)
    }

    /// A game that does not matter, given the teams that are out, goes to the hosts.
    fn play_unscored(
        mut self,
        (field, standings, last_starts): (&Field, &Standings, &LastStarts),
        books: &mut [Book],
        matters: impl Fn(&PlayoffGame, &[TeamIndex]) -> bool,
    ) -> Vec<Honours> {
        let (mut last_starts, mut out, mut losers) = (last_starts.clone(), Vec::new(), Vec::new());
        bracket::play(&self.prepared.league, field.clone(), standings, |game| {
            let played = matters(&game, &out).then(|| {
                self.play_after_the_schedule(
                    &game,
                    &mut last_starts,
                    books,
                    &mut PlayMode::Unscored,
                )
            });
            let winner = played.flatten().map_or(Side::Home, |(_, result)| result.winner());
            let loser = game.teams[winner.other()];
            losers.truncate(game.number.into());
            losers.push(loser);
            out.extend(
                (losers.iter().filter(|&&team| team == loser).count()
                    > usize::from(game.games / 2))
                .then_some(loser),
            );
            winner
        })
    }

    /// Gives its day of the season too. `None` if that is after the last day.
    fn play_after_the_schedule(
        &mut self,
        game: &PlayoffGame,
        last_starts: &mut LastStarts,
        books: &mut [Book],
        mode: &mut PlayMode<'_>,
    ) -> Option<(u16, GameResult)> {
        let (prepared, &PlayoffGame { teams, round, in_a_neutral_park, .. }) =
            (self.prepared, game);
        let (day, playoff) = (self.plan.calendar.days() + game.day, round != Round::Tiebreaker);
        if i32::from(day) > self.last_day {
            return None;
        }
        // By who is playing, so that a series has the same dice however its teams got there.
        let key = u64::from_be_bytes([
            0,
            0,
            0,
            0,
            u8::from(!playoff),
            teams.0[0].0,
            teams.0[1].0,
            game.number,
        ]);
        let stream_key = self.stream_key.at(Purpose::Playoffs, key);
        let game_context =
            GameContext { playoff, in_a_neutral_park, ..GameContext::new(stream_key, day) };
        let turns = BySide::new(|side| self.next_starter(teams[side], day, last_starts));
        let best = teams.map(|team| prepared.best_plans_of(team));
        let best =
            BestPlans::against_each_other(best, turns.map(|turn| turn.0), game.designated_hitter);
        let plans = BySide::new(|side| best[side].on_short_rest(turns[side].1));
        let planned = prepared.meeting(teams, plans.each_ref());
        let meeting = as_drawn(planned, &mut self.drawn, prepared, &self.fitness, day);
        let (fitness, own) = (both(&mut self.fitness, teams), both(books, teams));
        let result = if let PlayMode::Recorded(reporter) = mode {
            let record = prepared.record_game(game_context, meeting, fitness, own, Log::default());
            let result = record.result;
            reporter(&self.plan.calendar, Occasion::AfterTheSchedule { day, round }, record);
            result
        } else if let PlayMode::Unscored = mode {
            prepared.play_game(game_context, meeting, fitness, own, &mut ScoreOnly)
        } else {
            prepared.play_unwatched(game_context, meeting, fitness, own)
        };
        self.keeper
            .iter_mut()
            .for_each(|keeper| keeper.add_to_a_series(day, game, result.runs, books));
        Some((day, result))
    }

    /// The best rested man's place in the rotation, and how many days short of rest he is. If the only one who is rested
    /// is hurt, a stand-in takes his turn. If none is, the man who has rested longest starts.
    fn next_starter(
        &mut self,
        team: TeamIndex,
        day: u16,
        last_starts: &mut LastStarts,
    ) -> (usize, u8) {
        let (club, fitness) = (&self.prepared.clubs[team.get()], &mut self.fitness[team.get()]);
        let away =
            self.drawn.get_mut(team.get()).map_or(PlayerSet::NONE, |drawn| drawn.away_on(day));
        let (out, starters) =
            (fitness.hurt_on(day).or(away), self.prepared.best_plans_of(team).starters());
        let days_since = |turn: usize| {
            last_starts.get(&(team, starters[turn])).map_or(u16::MAX, |last| day - last)
        };
        let rank = |&turn: &usize| match club.short_rest(days_since(turn)) == 0
            && fitness.is_rested(starters[turn], day)
        {
            true => (0, u16::from(out.has(starters[turn]))),
            false => (1, u16::MAX - days_since(turn)),
        };
        let turn = (0..starters.len()).min_by_key(rank).unwrap_or(0);
        let short_rest = club.short_rest(days_since(turn));
        last_starts.insert((team, starters[turn]), day);
        (turn, short_rest)
    }
}
