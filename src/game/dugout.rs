//! One team's state during a game.

use super::due_up::DueUp;
use super::{Engine, Occasion};
use crate::baseball::{BySide, PlayerIndex, PlayerSet, Position, Post, Side};
use crate::dice::{Address, Ceiling, Purpose};
use crate::manager::{Card, Cards, Club, Fitness, GamePlan, Leash, Tendency, Wear};
use crate::plate::{Ceilings, Hazard};
use crate::scoring::{Book, Scorecard};

/// What a team brings to a game.
pub struct Entrant<'a> {
    pub club: &'a Club,
    pub plan: &'a GamePlan,
    pub fitness: &'a mut Fitness,
    pub book: &'a mut Book,
}

pub struct Dugout<'a> {
    pub side: Side,
    pub club: &'a Club,
    pub cards: &'a Cards,
    pub card: Scorecard<'a>,
    pub fitness: &'a mut Fitness,
    pub day: u16,
    pub address: Address,
    pub due_up: DueUp<'a>,
    /// Both managers' part in the tendencies, with this side at bat.
    pub urges: Tendency,
    /// Those who have played, or may not.
    pub unavailable: PlayerSet,
    /// Hurt in this game, and not yet replaced.
    pub limping: PlayerSet,
    /// A bit for each place in the order that may have a pinch hitter, a pinch runner or an injured man.
    pub disordered: u16,
    /// What each place in the order did in the field before a pinch hitter or runner took it.
    pub duties: [Post; 9],
    /// The place whose duty is to pitch, if there is no DH.
    pub pitchers_slot: Option<usize>,
    pub substitutes_used: u8,
    pub pitcher: &'a Card,
    pub leash: Leash,
    /// With these men in the field, and the latest batter.
    pub ceilings: Ceilings,
}

impl<'a> Dugout<'a> {
    /// Not ready to bat until it has met the other side's pitcher.
    #[inline(never)]
    pub fn new(
        engine: &Engine,
        entrant: Entrant<'a>,
        side: Side,
        clubs: BySide<&'a Club>,
        occasion: &Occasion,
    ) -> Dugout<'a> {
        let (day, address) = (occasion.day, occasion.address.at(Purpose::Batting, side as u64));
        let mended;
        let Entrant { club, mut plan, fitness, book } = entrant;
        let hurt = fitness.hurt_on(day);
        if hurt.meets(plan.starters) {
            mended = plan.without(hurt, club, fitness, day);
            plan = &mended;
        }
        let fielder = |at| club.card(plan.lineup.fielder(at));
        let (pitcher, thinking) =
            (fielder(Position::Pitcher), clubs.0.iter().any(|club| club.always_thinks));
        let mut ceilings = engine.ceilings;
        [ceilings[Hazard::Balk], ceilings[Hazard::WildPitch], _] = pitcher.slips;
        ceilings[Hazard::PassedBall] = fielder(Position::Catcher).passed_ball_ceiling;
        ceilings[Hazard::Error] = plan.worst_glove;
        let dice = address.at(Purpose::Bullpen, 0).dice();
        let leash = club.hook.starters_leash(pitcher, plan.short_rest, dice);
        let urges = Tendency::of_managers(club, clubs[side.other()], thinking);
        Dugout {
            side,
            club,
            cards: &club.cards,
            card: Scorecard::new(book, &plan.lineup),
            fitness,
            day,
            address,
            due_up: DueUp::new(
                address.plate_stream(),
                engine.umpire.limits,
                &clubs[Side::Home].park[side],
                pitcher,
            ),
            urges,
            unavailable: plan.starters.or(plan.reserved).or(hurt),
            limping: PlayerSet::NONE,
            disordered: 0,
            duties: plan.lineup.posts,
            pitchers_slot: plan.pitchers_slot.map(usize::from),
            substitutes_used: 0,
            pitcher,
            leash,
            ceilings,
        }
    }

    /// For this side's batters, when the other has a new pitcher.
    #[inline(never)]
    pub fn meet_pitcher(&mut self, other: &Dugout<'a>) {
        self.due_up.face(self.batter(), other.pitcher, other.leash.tires_at);
    }

    #[inline]
    pub fn fielder(&self, at: Position) -> &'a Card {
        &self.cards[self.card.lineup.fielder(at)]
    }

    #[inline]
    pub fn batter(&self) -> &'a Card {
        &self.cards[self.card.batter()]
    }

    /// Takes account of the man now at a position.
    #[inline]
    pub fn notice(&mut self, at: Position) {
        let (fielder, ceilings) = (self.fielder(at), &mut self.ceilings);
        let errors;
        if at == Position::Pitcher {
            self.pitcher = fielder;
            [ceilings[Hazard::Balk], ceilings[Hazard::WildPitch], errors] = fielder.slips;
        } else {
            errors = Ceiling::of(fielder.error_chance(at));
        }
        if at == Position::Catcher {
            ceilings[Hazard::PassedBall] = fielder.passed_ball_ceiling;
        }
        ceilings[Hazard::Error] = ceilings[Hazard::Error].max(errors);
    }

    /// Comes before the batter's play is scored, so that the two overlap.
    #[inline(always)]
    pub fn call_up_the_next(&mut self) {
        self.due_up.next(&self.cards[self.card.on_deck()]);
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
        self.card.lineup.posts[self.card.up()] == Post::Field(Position::Pitcher)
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
