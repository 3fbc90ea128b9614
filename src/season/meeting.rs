//! One game between two of a league's clubs.

use super::prepared::PreparedLeague;
use crate::baseball::{BySide, ChanceBound, Event, PlayerIndex, Position, Side};
use crate::game::{self, GameContext, GameResult, Log, Note, ScoreOnly, TeamEntry, Watcher};
use crate::league::TeamIndex;
use crate::manager::{Card, Cards, Fitness, GamePlan};
use crate::scoring::{Allowed, Book, Outing, PlayerStats, Totals};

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
    /// By player, where there is a limit on them.
    pub pitches: BySide<Vec<u16>>,
    pub notes: Vec<Note>,
}

impl PreparedLeague {
    /// With each club's own cards.
    pub fn meeting<'a>(
        &'a self,
        teams: BySide<TeamIndex>,
        plans: BySide<&'a GamePlan>,
    ) -> Meeting<'a> {
        Meeting { teams, plans, cards: BySide::new(|side| &*self.clubs[teams[side].get()].cards) }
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
        let entry = |side: Side, fitness, book| TeamEntry {
            club: &self.clubs[teams[side].get()],
            cards: cards[side],
            plan: plans[side],
            fitness,
            book,
        };
        let entries = [
            entry(Side::Away, away_fitness, away_book),
            entry(Side::Home, home_fitness, home_book),
        ];
        game::play(&self.engine, game_context, BySide(entries), watcher)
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
        books.into_iter().zip(&own.0).for_each(|(book, game)| book.add(game));
        let books = BySide::new(|side| own[side].widened());
        let pitches = BySide::new(|side| {
            let count = |(pitcher, stats): (u8, &PlayerStats)| {
                let [strikeouts, walks] =
                    [Event::Strikeout, Event::Walk].map(|event| stats[Allowed(event)] as u16);
                let (pitcher, faced) = (PlayerIndex(pitcher), stats.batters_faced() as u16);
                self.clubs[teams[side].get()].pitches(&Outing {
                    pitcher,
                    faced,
                    strikeouts,
                    walks,
                    ..Outing::default()
                })
            };
            let men = (0..).zip(&books[side].player_stats);
            men.take_while(|_| self.engine.rules.pitch_limit.is_some()).map(count).collect()
        });
        GameRecord { teams, result, books, pitches, notes: log.notes }
    }
}

/// One club's cards, with one of them changed.
pub struct Substitute {
    team: TeamIndex,
    cards: Box<Cards>,
    error_bound: ChanceBound,
}

impl Substitute {
    pub(super) fn new(
        usual: &Cards,
        team: TeamIndex,
        (player, card): &(PlayerIndex, Card),
    ) -> Substitute {
        let mut cards = Box::new(usual.clone());
        cards[*player] = card.clone();
        let errors = Position::ALL.map(|at| card.error_chance(at));
        Substitute {
            team,
            cards,
            error_bound: ChanceBound::of(errors.into_iter().fold(0.0, f32::max)),
        }
    }

    /// The plans were made for the old card, which may have made fewer errors.
    pub(super) fn plans(&self, meeting: &Meeting<'_>) -> BySide<GamePlan> {
        BySide(
            meeting.plans.0.map(|plan| GamePlan {
                error_bound: plan.error_bound.max(self.error_bound),
                ..*plan
            }),
        )
    }

    pub(super) fn meeting<'a>(
        &'a self,
        meeting: Meeting<'a>,
        plans: &'a BySide<GamePlan>,
    ) -> Meeting<'a> {
        let cards = |side| {
            if meeting.teams[side] == self.team { &*self.cards } else { meeting.cards[side] }
        };
        Meeting { teams: meeting.teams, plans: plans.each_ref(), cards: BySide::new(cards) }
    }
}
