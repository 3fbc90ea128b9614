//! One team's state during a game.

use super::due_up::DueUp;
use super::{Engine, GameContext};
use crate::baseball::{BySide, LineupRole, PlayerIndex, PlayerSet, Position, Side};
use crate::dice::{ChanceBound, Purpose, StreamKey};
use crate::manager::{Card, Cards, Club, Fitness, GamePlan, Leash, TacticFactors, Workload};
use crate::plate::{RareEvent, RareEventBounds};
use crate::scoring::{Book, Scorecard};

/// What a team brings to a game.
pub struct TeamEntry<'a> {
    pub club: &'a Club,
    /// The club's own, unless a forecast has drawn others for the season.
    pub cards: &'a Cards,
    pub plan: &'a GamePlan,
    pub fitness: &'a mut Fitness,
    pub book: &'a mut Book,
}

pub struct Dugout<'a> {
    pub side: Side,
    pub club: &'a Club,
    pub cards: &'a Cards,
    pub scorecard: Scorecard<'a>,
    pub fitness: &'a mut Fitness,
    pub day: u16,
    pub stream_key: StreamKey,
    pub due_up: DueUp<'a>,
    /// Both managers' part in the tendencies, with this side at bat.
    pub manager_factors: TacticFactors,
    /// Those who have played, or may not.
    pub unavailable: PlayerSet,
    /// Hurt in this game, and not yet replaced.
    pub injured: PlayerSet,
    /// A bit for each place in the order that may have a pinch hitter, a pinch runner or an injured man.
    pub slots_to_settle: u16,
    /// What each place in the order did in the field before a pinch hitter or runner took it.
    pub duties: [LineupRole; 9],
    /// The pitcher's place in the order, if there is no DH.
    pub pitchers_slot: Option<usize>,
    pub substitutes_used: u8,
    pub pitcher: &'a Card,
    pub leash: Leash,
    /// With these men in the field, and the latest batter.
    pub bounds: RareEventBounds,
}

impl<'a> Dugout<'a> {
    /// It cannot bat until it has been told who is pitching for the other side.
    #[inline(never)]
    pub fn new(
        engine: &Engine,
        entry: TeamEntry<'a>,
        side: Side,
        clubs: BySide<&'a Club>,
        game_context: &GameContext,
    ) -> Dugout<'a> {
        let (day, stream_key) =
            (game_context.day, game_context.stream_key.at(Purpose::Batting, side as u64));
        let mended;
        let TeamEntry { club, cards, mut plan, fitness, book } = entry;
        let hurt = fitness.hurt_on(day);
        if hurt.meets(plan.roster.active) {
            mended = plan.without(hurt, club, fitness, day);
            plan = &mended;
        }
        let fielder = |at| &cards[plan.lineup.fielder(at)];
        let pitcher = fielder(Position::Pitcher);
        let mut bounds = engine.bounds;
        [bounds[RareEvent::Balk], bounds[RareEvent::WildPitch], _] = pitcher.pitching_bounds;
        bounds[RareEvent::PassedBall] = fielder(Position::Catcher).passed_ball_bound;
        bounds[RareEvent::Error] = plan.error_bound;
        let dice = stream_key.at(Purpose::Bullpen, 0).dice();
        let leash = club.hook.starters_leash(pitcher, plan.short_rest, dice);
        let manager_factors = TacticFactors::of_managers(club, clubs[side.other()]);
        Dugout {
            side,
            club,
            cards,
            scorecard: Scorecard::new(book, &plan.lineup),
            fitness,
            day,
            stream_key,
            due_up: DueUp::new(
                stream_key.plate_stream(),
                engine.umpire.limits.into(),
                &clubs[Side::Home].park[side],
                pitcher,
            ),
            manager_factors,
            unavailable: plan.unavailable().or(hurt),
            injured: PlayerSet::NONE,
            slots_to_settle: 0,
            duties: plan.lineup.roles,
            pitchers_slot: plan.pitchers_slot.map(usize::from),
            substitutes_used: 0,
            pitcher,
            leash,
            bounds,
        }
    }

    /// For this side's batters, when the other has a new pitcher.
    #[inline(never)]
    pub fn meet_pitcher(&mut self, other: &Dugout<'a>) {
        self.due_up.face(self.batter(), other.pitcher, other.leash.tires_at);
    }

    #[inline]
    pub fn fielder(&self, at: Position) -> &'a Card {
        &self.cards[self.scorecard.lineup.fielder(at)]
    }

    #[inline]
    pub fn batter(&self) -> &'a Card {
        &self.cards[self.scorecard.batter()]
    }

    /// Takes account of the man now at a position.
    #[inline]
    pub fn refresh_bounds(&mut self, at: Position) {
        let (fielder, bounds) = (self.fielder(at), &mut self.bounds);
        let errors;
        if at == Position::Pitcher {
            self.pitcher = fielder;
            [bounds[RareEvent::Balk], bounds[RareEvent::WildPitch], errors] =
                fielder.pitching_bounds;
        } else {
            errors = ChanceBound::of(fielder.error_chance(at));
        }
        if at == Position::Catcher {
            bounds[RareEvent::PassedBall] = fielder.passed_ball_bound;
        }
        bounds[RareEvent::Error] = bounds[RareEvent::Error].max(errors);
    }

    /// Comes before the batter's play is scored, so that the two overlap.
    #[inline(always)]
    pub fn read_next_batter(&mut self) {
        self.due_up.next(&self.cards[self.scorecard.on_deck()]);
    }

    #[inline(always)]
    pub fn hook_is_near(&self) -> bool {
        Leash::strain(&self.scorecard.outing) >= self.leash.watch_from
    }

    #[inline]
    pub fn is_ready_to_pitch(&self, player: PlayerIndex) -> bool {
        !self.unavailable.has(player) & self.fitness.is_rested(player, self.day)
    }

    #[inline]
    pub fn pitcher_is_due_up(&self) -> bool {
        self.scorecard.lineup.roles[self.scorecard.up()] == LineupRole::Field(Position::Pitcher)
    }

    pub fn record_workload(&mut self) {
        for (place, outing) in self.scorecard.outings().iter().enumerate() {
            let days_off = self.club.days_off(outing.faced).max(u8::from(place == 0));
            self.fitness.record(Workload::Pitched { pitcher: outing.pitcher, days_off }, self.day);
        }
    }
}
