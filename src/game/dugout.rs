//! One team's state during a game.

use super::due_up::DueUp;
use super::engine::{Engine, GameContext};
use crate::baseball::{
    BaseOut, BuntKind, BySide, BySlot, ChanceBound, LineupRole, PlayerIndex, PlayerSet, Position,
    Purpose, SHORTEST_ORDER, Side, StreamKey,
};
use crate::manager::{
    Card, Cards, Club, ExtraCalls, Fitness, GamePlan, Leash, TacticFactors, Workload,
};
use crate::plate::{Fielders, PackedWeights, RareEvent, RareEventBounds, Umpire, Weights};
use crate::scoring::{Book, Scorecard, Scorer, TeamCount};

/// Keeps any rule set's odds within what an `f32` holds. The bundled numbers come nowhere near it.
const MOST_POWER: f32 = 15.0;

/// What a team brings to a game.
pub struct TeamEntry<'a> {
    pub club: &'a Club,
    /// The club's own, unless a forecast has drawn others for the season.
    pub cards: &'a Cards,
    pub plan: &'a GamePlan,
    pub fitness: &'a mut Fitness,
    pub book: &'a mut Book,
}

pub struct Dugout<'a, S> {
    pub side: Side,
    pub club: &'a Club,
    pub cards: &'a Cards,
    pub scorecard: Scorecard<'a, S>,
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
    pub duties: BySlot<LineupRole>,
    /// The pitcher's place in the order, if there is no DH.
    pub pitchers_slot: Option<usize>,
    pub substitutes_used: u8,
    pub pitcher: &'a Card,
    /// His weights, with today's wear.
    pitching: PackedWeights,
    /// How many days sooner than usual he is starting.
    pub short_rest: u8,
    pub leash: Leash,
    /// The starter who is to follow an opener, and his days of short rest.
    pub bulk_pitcher: Option<(PlayerIndex, u8)>,
    /// Each man who has pitched with some wear, and how much.
    worn: Vec<(PlayerIndex, f32)>,
    /// In this game.
    pub extra_calls: ExtraCalls,
    /// With these men in the field.
    pub bounds: RareEventBounds,
    pub fielders: Fielders,
}

impl<'a, S: Scorer> Dugout<'a, S> {
    /// It cannot bat until it has been told who is pitching for the other side.
    #[inline(never)]
    pub fn new(
        engine: &'a Engine,
        entry: TeamEntry<'a>,
        side: Side,
        clubs: BySide<&'a Club>,
        game_context: &GameContext,
    ) -> Self {
        let (day, stream_key) =
            (game_context.day, game_context.stream_key.at(Purpose::Batting, side as u64));
        let mended;
        let TeamEntry { club, cards, mut plan, fitness, book } = entry;
        let hurt = plan.sitting_out(fitness.hurt_on(day));
        if hurt.meets(plan.roster.active) {
            mended = plan.without(hurt, club, fitness, day);
            plan = &mended;
        }
        let checked;
        if club.has_amateur_rules {
            checked = plan.by_amateur_rules(hurt, club, fitness, day);
            plan = &checked;
        }
        let opened =
            club.openers.as_ref().and_then(|_| plan.with_an_opener(club, hurt, fitness, day));
        let bulk_pitcher = opened.as_ref().map(|_| (plan.lineup.pitcher(), plan.short_rest));
        let plan = opened.as_ref().unwrap_or(plan);
        let fielder = |at| &cards[plan.lineup.fielder(at)];
        let pitcher = fielder(Position::Pitcher);
        let mut bounds = engine.bounds;
        [bounds[RareEvent::Balk], bounds[RareEvent::WildPitch], _] = pitcher.pitching_bounds;
        bounds[RareEvent::PassedBall] = fielder(Position::Catcher).passed_ball_bound;
        bounds[RareEvent::Error] = plan.error_bound;
        let dice = stream_key.at(Purpose::Bullpen, 0).dice();
        let leash = match bulk_pitcher {
            Some(_) => club.hook.openers_leash(pitcher, &club.model.opener),
            None => club.hook.starters_leash(pitcher, plan.short_rest, dice),
        };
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
                if game_context.in_a_neutral_park {
                    &engine.neutral_park
                } else {
                    &clubs[Side::Home].park[side]
                },
                pitcher,
                plan.lineup.order.len() as u16,
            ),
            manager_factors,
            unavailable: plan.unavailable().or(hurt),
            injured: PlayerSet::NONE,
            slots_to_settle: 0,
            duties: plan.lineup.roles,
            pitchers_slot: plan.pitchers_slot.map(usize::from),
            substitutes_used: 0,
            pitcher,
            pitching: pitcher.pitching,
            short_rest: plan.short_rest,
            leash,
            bulk_pitcher,
            worn: Vec::new(),
            extra_calls: ExtraCalls::default(),
            bounds,
            fielders: Card::in_the_field(fielder),
        }
    }

    /// Takes account of how hard the new pitcher has been worked.
    #[inline]
    pub fn take_the_mound(&mut self, engine: &Engine) {
        let (pitcher, short_rest) = (self.scorecard.outing.pitcher, self.short_rest);
        self.pitching = self.pitcher.pitching;
        if short_rest == 0 && !self.fitness.has_been_overworked(pitcher) {
            return;
        }
        let wear =
            self.fitness.recent_work(pitcher, self.day).wear(short_rest, &self.club.model.overwork);
        if wear > 0.0 {
            self.wear_down(engine, pitcher, wear);
        }
    }

    #[cold]
    fn wear_down(&mut self, engine: &Engine, pitcher: PlayerIndex, wear: f32) {
        let tired = Weights::odds(&engine.umpire.model.matchup.tired, wear.min(MOST_POWER).into());
        self.pitching = self.pitching * tired.into();
        self.worn.push((pitcher, wear));
    }

    /// For the man at bat.
    pub fn botch_chance(&self, kind: BuntKind) -> f32 {
        let model = &self.club.model.botched_bunts;
        self.fitness.recent_calls.botch_chance(kind, self.batter().bunt_skill, model)
    }

    /// A defence that expects it makes it cost the batter more.
    pub fn on_a_hit_and_run(&self, umpire: &Umpire, matchup: Weights) -> Weights {
        let per_call = self.club.model.expected_hit_and_runs.per_recent_call.get();
        let more = (self.fitness.recent_calls.hit_and_runs * per_call).min(MOST_POWER);
        match more > 0.0 {
            true => umpire.on_an_expected_hit_and_run(matchup, 1.0 + f64::from(more)),
            false => umpire.on_a_hit_and_run(matchup),
        }
    }

    /// For this side's batters, when the other has a new pitcher.
    #[inline(never)]
    pub fn meet_pitcher(&mut self, other: &Self) {
        self.due_up.face(self.batter(), other.pitching, other.pitcher.throws, other.leash.tires_at);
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
        self.fielders.runs[at] = fielder.fielding_runs[at];
        if at == Position::Pitcher {
            (self.pitcher, self.fielders.ground_balls) = (fielder, fielder.ground_balls);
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
    pub fn hook_is_near(&self, state: BaseOut) -> bool {
        self.leash.is_near(&self.scorecard.outing, state.bases().count())
    }

    pub fn cannot_pitch(&self) -> PlayerSet {
        match self.club.bullpen.two_way_players {
            PlayerSet::NONE => self.unavailable,
            two_way => self.unavailable.without(self.free_to_leave_the_field().and(two_way)),
        }
    }

    /// The men in the lineup who are fit and have not pitched, other than the catcher unless fielders move freely. Eight
    /// batters are all needed in the field.
    #[cold]
    fn free_to_leave_the_field(&self) -> PlayerSet {
        let (lineup, catcher) =
            (&self.scorecard.lineup, self.scorecard.lineup.fielder(Position::Catcher));
        let is_free = |&player: &PlayerIndex| {
            lineup.order.len() > SHORTEST_ORDER
                && (player != catcher || self.club.rules.moves_fielders())
        };
        let in_place = lineup.slots().filter(|&slot| lineup.roles[slot] == self.duties[slot]);
        let free: PlayerSet = in_place.map(|slot| lineup.order[slot]).filter(is_free).collect();
        free.without(self.injured).without(self.scorecard.pitchers())
    }

    #[inline]
    pub fn pitcher_is_due_up(&self) -> bool {
        self.scorecard.role_of_the_batter() == LineupRole::PITCHER
    }

    pub fn record_workload(&mut self, engine: &Engine) {
        let mut faced = 0;
        for (place, outing) in self.scorecard.outings().iter().enumerate() {
            faced += u32::from(outing.faced);
            self.fitness.record(self.club.workload(outing, place == 0), self.day);
        }
        self.scorecard.book[TeamCount::Games] += 1;
        self.scorecard.book[TeamCount::BattersFaced] += faced;
        self.scorecard.book[TeamCount::PitchingChanges] += self.scorecard.changes() as u32;
        if self.club.may_call_more {
            self.fitness.recent_calls.add_a_game(self.extra_calls, &self.club.model.botched_bunts);
        }
        if !self.worn.is_empty() && engine.injury_chance > 0.0 {
            self.risk_injuries(engine);
        }
    }

    /// Overwork shows after the game.
    #[cold]
    fn risk_injuries(&mut self, engine: &Engine) {
        let model = &self.club.model;
        for &(player, wear) in &self.worn {
            let mut dice = self.stream_key.at(Purpose::Overwork, player.0.into()).dice();
            let is_hurt = dice.roll().unit() < model.overwork.injuries.get() * wear;
            if is_hurt && !self.fitness.hurt_on(self.day).has(player) {
                let days = engine.umpire.model.injuries.days[dice.roll().below(6)];
                let is_listed = days >= model.roster.injured_list_days.0;
                self.fitness.record(Workload::Hurt { player, days, is_listed }, self.day);
                self.scorecard.book[TeamCount::Injuries] += 1;
            }
        }
    }
}
