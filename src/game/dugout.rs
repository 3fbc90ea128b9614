//! One team's state during a game.

use super::due_up::DueUp;
use super::{Engine, Occasion};
use crate::baseball::{PlayerIndex, PlayerSet, Position, Post, Side};
use crate::dice::{Address, Ceiling, Purpose};
use crate::manager::{Card, Cards, Club, Fitness, GamePlan, Leash, Urges, Wear};
use crate::plate::Hazard;
use crate::scoring::{Book, Scorecard};

/// What a team brings to a game.
pub struct Entrant<'a> {
    pub club: &'a Club,
    pub plan: &'a GamePlan,
    pub fitness: &'a mut Fitness,
    pub book: &'a mut Book,
}

/// A team's plan as the day's injuries leave it.
pub struct Arrival<'a> {
    side: Side,
    club: &'a Club,
    plan: GamePlan,
    hurt: PlayerSet,
    address: Address,
    pitcher: &'a Card,
    leash: Leash,
}

impl<'a> Arrival<'a> {
    #[inline(always)]
    pub fn new(entrant: &mut Entrant<'a>, side: Side, occasion: Occasion) -> Arrival<'a> {
        let (club, hurt) = (entrant.club, entrant.fitness.hurt_on(occasion.day));
        let mut plan = *entrant.plan;
        if hurt.meets(plan.starters) {
            plan = plan.without(hurt, club, entrant.fitness, occasion.day);
        }
        let address = occasion.address.at(Purpose::Batting, side as u64);
        let (pitcher, word) =
            (club.card(plan.lineup.pitcher()), address.at(Purpose::Bullpen, 0).word());
        let leash = club.starters_leash(pitcher, plan.short_rest, word);
        Arrival { side, club, plan, hurt, address, pitcher, leash }
    }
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
    /// For this side at bat.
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
    /// By hazard, the most that its chance can be with these men in the field.
    pub ceilings: [Ceiling; Hazard::ALL.len()],
}

impl<'a> Dugout<'a> {
    #[inline(always)]
    pub fn new(
        engine: &Engine,
        Entrant { fitness, book, .. }: Entrant<'a>,
        [own, other]: [&Arrival<'a>; 2],
        day: u16,
        thinking: bool,
    ) -> Dugout<'a> {
        let Arrival { side, club, ref plan, .. } = *own;
        let hosts = if side == Side::Home { club } else { other.club };
        let fielder = |at| club.card(plan.lineup.fielder(at));
        let errors = Position::ALL.map(|at| fielder(at).error_chance(at));
        let mut ceilings = engine.ceilings;
        [ceilings[Hazard::Balk as usize], ceilings[Hazard::WildPitch as usize]] = own.pitcher.slips;
        ceilings[Hazard::PassedBall as usize] = Ceiling::of(fielder(Position::Catcher).passed_ball);
        ceilings[Hazard::Error as usize] = Ceiling::of(
            errors.into_iter().fold(0.0, |most, each| if each > most { each } else { most }),
        );
        Dugout {
            side,
            club,
            cards: &club.cards,
            card: Scorecard::new(book, plan.lineup),
            fitness,
            day,
            address: own.address,
            due_up: DueUp::new(
                own.address.plate_stream(),
                engine.umpire.limits,
                &hosts.park[side],
                club.card(plan.lineup.order[0]),
                (other.pitcher, other.leash.tires_at),
            ),
            urges: Urges::new(club, other.club, thinking),
            unavailable: plan.starters.or(plan.reserved).or(own.hurt),
            limping: PlayerSet::NONE,
            disordered: false,
            duties: plan.lineup.posts,
            substitutes_used: 0,
            pitcher: own.pitcher,
            leash: own.leash,
            ceilings,
        }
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
        let errors = &mut ceilings[Hazard::Error as usize];
        *errors = Ceiling::of(fielder.error_chance(at)).max(*errors);
        if at == Position::Pitcher {
            self.pitcher = fielder;
            [ceilings[Hazard::Balk as usize], ceilings[Hazard::WildPitch as usize]] = fielder.slips;
        } else if at == Position::Catcher {
            ceilings[Hazard::PassedBall as usize] = Ceiling::of(fielder.passed_ball);
        }
    }

    /// Comes before the batter's play is scored, so that the two overlap.
    #[inline(always)]
    pub fn call_up_the_next(&mut self) {
        self.due_up.next(&self.cards[self.card.lineup.order[self.card.on_deck()]]);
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
