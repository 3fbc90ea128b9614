//! One team's state during a game.

use super::Engine;
use crate::baseball::{BySide, PlayerIndex, PlayerSet, Position, Post, Side};
use crate::charts::Signal;
use crate::dice::{Address, FineRoll, Purpose, Stream};
use crate::manager::{Card, Club, Fitness, GamePlan, Leash, Urges, Wear, Whims};
use crate::plate::{Environment, Limits, Line, Weights};
use crate::scoring::{Book, Scorecard};

/// What a team brings to a game.
pub struct Entrant<'a> {
    pub club: &'a Club,
    pub plan: &'a GamePlan,
    pub fitness: &'a mut Fitness,
    pub book: &'a mut Book,
}

/// The random numbers of one plate appearance. A side's nth batter has the same ones whatever the
/// managers have done, which is what makes two strategies comparable game by game.
#[derive(Clone, Copy, Debug)]
pub struct PlateDice {
    pub first: FineRoll,
    pub second: FineRoll,
    pub check: FineRoll,
    /// The white and green dice of a hit.
    pub fresh: u16,
    pub whims: Whims,
}

impl PlateDice {
    #[inline]
    pub fn draw(stream: &mut Stream) -> PlateDice {
        let (rolls, checks, whims) = (stream.word(), stream.word(), stream.word());
        PlateDice {
            first: FineRoll((rolls >> 32) as u32),
            second: FineRoll(rolls as u32),
            check: FineRoll((checks >> 32) as u32),
            fresh: checks as u16,
            // The checks' spare bits are spread by an odd multiplier, which is cheaper than a fourth word.
            whims: Whims([
                whims,
                (whims ^ checks.rotate_right(16)).wrapping_mul(0x9E37_79B9_7F4A_7C15),
            ]),
        }
    }

    #[inline(always)]
    pub fn read(&self, matchup: Weights, limits: Limits) -> Line {
        matchup.read(limits, self.first, self.second, self.check, self.fresh)
    }

    /// Starts any further rolls, so that they take nothing from the next batter.
    #[inline]
    pub fn seed(&self) -> u64 {
        self.whims.0[0] ^ self.whims.0[1].rotate_left(29)
    }
}

pub struct Dugout<'a> {
    pub side: Side,
    pub club: &'a Club,
    pub card: Scorecard<'a>,
    pub fitness: &'a mut Fitness,
    pub day: u16,
    pub address: Address,
    stream: Stream,
    /// For the batter who is due up. He keeps them if the inning ends on the bases.
    pub dice: PlateDice,
    /// What those dice say, if already read. Any change of batter, pitcher or dice clears it.
    pub ahead: Option<Line>,
    /// For this side at bat.
    pub environment: &'a Environment,
    pub urges: Urges,
    /// Those who have played, or may not.
    pub unavailable: PlayerSet,
    /// Hurt in this game, and not yet replaced.
    pub limping: PlayerSet,
    /// Whether the lineup has a pinch hitter, a pinch runner or an injured man to sort out.
    pub disordered: bool,
    /// What each place in the order did in the field before a pinch hitter or runner took it.
    pub duties: [Post; 9],
    pub substitutes_used: u8,
    pub pitcher: &'a Card,
    pub leash: Leash,
    /// By signal, the most that the skill behind it can be with these men in the field.
    pub skills: [f32; 16],
}

impl<'a> Dugout<'a> {
    #[inline]
    pub fn new(
        engine: &Engine,
        entrant: Entrant<'a>,
        side: Side,
        clubs: BySide<&'a Club>,
        address: Address,
        day: u16,
    ) -> Dugout<'a> {
        let Entrant { club, mut plan, fitness, book } = entrant;
        let (hurt, mended);
        hurt = fitness.hurt_on(day);
        if hurt.meets(plan.starters) {
            mended = plan.without(hurt, club, fitness, day);
            plan = &mended;
        }
        let (pitcher, mut stream) = (club.card(plan.lineup.pitcher()), address.stream());
        let mut dugout = Dugout {
            side,
            club,
            card: Scorecard::new(book, plan.lineup),
            fitness,
            day,
            address,
            dice: PlateDice::draw(&mut stream),
            ahead: None,
            stream,
            environment: &clubs[Side::Home].park[side],
            urges: Urges::new(club, clubs[side.other()]),
            unavailable: plan.starters.or(plan.reserved).or(hurt),
            limping: PlayerSet::NONE,
            disordered: false,
            duties: plan.lineup.posts,
            substitutes_used: 0,
            pitcher,
            leash: club.starters_leash(
                pitcher,
                plan.short_rest,
                address.at(Purpose::Bullpen, 0).word(),
            ),
            skills: [1.0; 16],
        };
        dugout.skills[Signal::Error as usize] = 0.0;
        Position::ALL.into_iter().for_each(|at| dugout.notice(engine, at));
        dugout
    }

    #[inline]
    pub fn fielder(&self, at: Position) -> &'a Card {
        self.club.card(self.card.lineup.fielder(at))
    }

    /// Takes account of the man now at a position.
    #[inline]
    pub fn notice(&mut self, engine: &Engine, at: Position) {
        let fielder = self.fielder(at);
        let most_errors = &mut self.skills[Signal::Error as usize];
        *most_errors = most_errors.max(fielder.error_chance(at, &engine.errors));
        if at == Position::Pitcher {
            self.pitcher = fielder;
            self.skills[Signal::Balk as usize] = fielder.balk;
            self.skills[Signal::WildPitch as usize] = fielder.wild_pitch;
        } else if at == Position::Catcher {
            self.skills[Signal::PassedBall as usize] = fielder.passed_ball;
        }
    }

    #[inline(always)]
    pub fn next_dice(&mut self) {
        self.dice = PlateDice::draw(&mut self.stream);
    }

    #[inline(always)]
    pub fn hook_is_near(&self) -> bool {
        Leash::strain(&self.card.outing) >= self.leash.watch_from
    }

    #[inline]
    pub fn is_ready_to_pitch(&self, player: PlayerIndex) -> bool {
        !self.unavailable.has(player) & self.fitness.is_rested(player, self.day)
    }

    #[inline]
    pub fn pitcher_is_due_up(&self) -> bool {
        self.card.lineup.posts[self.card.up] == Post::Field(Position::Pitcher)
    }

    pub fn go_home(&mut self) {
        for (place, outing) in self.card.outings().iter().enumerate() {
            self.fitness.take_toll(
                Wear::Pitched { pitcher: outing.pitcher, faced: outing.faced, started: place == 0 },
                self.day,
            );
        }
    }
}
