//! A player's ratings, in the form that a game reads them.

use std::ops::{Index, IndexMut};

use wide::f32x4;

use super::tactics::{RolledTactic, batter_lanes, bunt_skill, runner_lanes};
use crate::baseball::{
    Bats, ByHand, ByPosition, ByWork, ChanceBound, Defence, Hand, PlayerIndex, Position, Speed,
};
use crate::league::{Averages, MOST_PLAYERS, Player, Rating, Role};
use crate::personnel::Talent;
use crate::plate::{PackedWeights, RareEvent, Umpire, Weights};
use crate::rules::manager::ManagerModel;

/// A batter against one hand: all that an ordinary plate appearance needs of him, in one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct PlatoonSplit {
    pub batting: PackedWeights,
    /// [`Card::tactic_factor`], for the tactics about the batter.
    pub(super) tactic_factors: f32x4,
    /// For [`RareEvent::DoublePlay`] and [`RareEvent::ExtraDoublePlay`].
    pub double_play_bounds: [ChanceBound; 2],
    pub double_play: f32,
    pub bats: Hand,
}

/// Fields that are read together are kept in one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Card {
    splits: ByHand<PlatoonSplit>,

    /// [`Card::tactic_factor`], for the tactics about the runner.
    pub(super) tactic_factors_on_base: f32x4,
    /// At a position that he does not list he is LD, and makes more errors.
    errors: ByPosition<f32>,
    defence: ByPosition<Defence>,
    pub speed: Speed,
    pub top_arm: bool,

    pub pitching: PackedWeights,
    /// For [`RareEvent::Balk`], [`RareEvent::WildPitch`] and his own [`RareEvent::Error`].
    pub pitching_bounds: [ChanceBound; 3],
    pub stamina: f32,
    pub finish: f32,
    pub relief_length: f32,
    /// The batters that he faces before he pitches worse: in a start on full rest, and in relief.
    pub(super) tires_at: f32,
    pub(super) tires_in_relief_at: u16,
    pub throws: Hand,
    pub role: Option<Role>,

    pub wild_pitch: f32,
    pub balk: f32,
    pub passed_ball: f32,
    pub passed_ball_bound: ChanceBound,
    pub steal_odds: f32,
    pub throws_out: f32,
    pub injury: f32,
    pub bunt_skill: f32,
    pub woba: f32,
    /// What his manager expects of him at bat, by the pitcher's hand.
    pub(super) expected_woba: ByHand<f32>,
    tactics: TacticRatings,
    /// A bit for each [`Position`] that he knows.
    knows: u16,
}

#[derive(Clone, Debug)]
struct TacticRatings {
    steal: f32,
    bunt: f32,
    feared: f32,
    /// By the pitcher's hand.
    pinch_hit_for: ByHand<f32>,
}

impl TacticRatings {
    fn factor(&self, tactic: RolledTactic, pitcher: Hand) -> f32 {
        match tactic {
            RolledTactic::Steal => self.steal,
            RolledTactic::Bunt => self.bunt,
            RolledTactic::IntentionalWalk => self.feared,
            RolledTactic::PinchHit => self.pinch_hit_for[pitcher],
            RolledTactic::HitAndRun | RolledTactic::PinchRun | RolledTactic::InfieldIn => 1.0,
        }
    }
}

const ROOM: usize = MOST_PLAYERS.next_power_of_two();

/// A roster's cards, padded so that finding one takes no test of its bounds.
#[derive(Clone, Debug)]
pub struct Cards([Card; ROOM]);

impl Cards {
    /// Needs at least one.
    pub fn new(cards: &[Card]) -> Box<Cards> {
        Box::new(Cards(std::array::from_fn(|place| cards[place % cards.len()].clone())))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        self.0.iter_mut()
    }
}

impl Index<PlayerIndex> for Cards {
    type Output = Card;

    #[inline(always)]
    fn index(&self, player: PlayerIndex) -> &Card {
        &self.0[player.get() % ROOM]
    }
}

impl IndexMut<PlayerIndex> for Cards {
    fn index_mut(&mut self, player: PlayerIndex) -> &mut Card {
        &mut self.0[player.get() % ROOM]
    }
}

/// Makes one team's cards.
pub(super) struct CardMaker<'a> {
    averages: &'a Averages,
    umpire: &'a Umpire,
    model: &'a ManagerModel,
    /// By the batter's side, and then by the pitcher's hand.
    platoons: [[Weights; 2]; 3],
    /// That of the usual lineup, which a batter is measured against when a pinch hitter is considered.
    team_woba: f64,
}

impl<'a> CardMaker<'a> {
    pub fn new(
        averages: &'a Averages,
        umpire: &'a Umpire,
        model: &'a ManagerModel,
        team_woba: f64,
    ) -> Self {
        let platoons = [Bats::Left, Bats::Right, Bats::Switch]
            .map(|bats| Weights::platoon(&umpire.model, bats));
        CardMaker { averages, umpire, model, platoons, team_woba }
    }

    pub fn card(&self, player: &Player, talent: &Talent) -> Card {
        let CardMaker { averages, umpire, model, .. } = *self;
        let chance = |average: f64, rating| (average * player[rating]).min(1.0) as f32;
        let knows = known_positions(player);
        let knows_at = |at: Position| knows >> at as u8 & 1 != 0;
        let (success, double_play) =
            (player[Rating::StealSuccess], player[Rating::DoublePlay] as f32);
        let balk = chance(averages.balk.0, Rating::Balk);
        let wild_pitch = chance(averages.wild_pitch.0, Rating::WildPitch);
        let passed_ball = chance(averages.passed_ball.0, Rating::PassedBall);
        let errors = ByPosition::new(|at| {
            let multiple = if knows_at(at) { 1.0 } else { umpire.model.errors.out_of_position.0 };
            chance(multiple * averages.errors[at as usize].0, Rating::Errors)
        });
        let [stamina, finish, relief_length] =
            [Rating::Stamina, Rating::Finish, Rating::ReliefLength]
                .map(|rating| player[rating] as f32);
        let (fatigue, tactics) = (&model.fatigue, self.tactic_ratings(player, talent));
        let to_finish = fatigue.batters_per_finish.get() * finish.min(fatigue.most_finish.get());
        let split = |pitcher: Hand| PlatoonSplit {
            batting: (Weights::of(&player.batting)
                * self.platoons[player.bats as usize][pitcher as usize])
                .into(),
            tactic_factors: batter_lanes(|tactic| tactics.factor(tactic, pitcher)),
            double_play_bounds: [RareEvent::DoublePlay, RareEvent::ExtraDoublePlay]
                .map(|rare_event| ChanceBound::of(umpire.chance(rare_event, |_| double_play))),
            double_play,
            bats: player.bats.against(pitcher),
        };
        let pitching = match player.role {
            Some(_) => Weights::pitcher(&player.pitching, &averages.rates()),
            None => Weights::odds(&umpire.model.matchup.position_player_pitching, 1.0),
        };
        Card {
            splits: ByHand::new(split),
            tactic_factors_on_base: runner_lanes(|tactic| tactics.factor(tactic, Hand::Right), 1.0),
            errors,
            defence: ByPosition::new(
                |at| if knows_at(at) { player.defence } else { Defence::Limited },
            ),
            steal_odds: (success / (1.0 - success)) as f32,
            passed_ball,
            passed_ball_bound: ChanceBound::of(passed_ball),
            speed: player.speed,
            top_arm: player.top_arm,
            throws: player.throws,
            knows,
            pitching: pitching.into(),
            pitching_bounds: [balk, wild_pitch, errors[Position::Pitcher]].map(ChanceBound::of),
            wild_pitch,
            balk,
            stamina,
            finish,
            relief_length,
            role: player.role,
            tires_at: fatigue.starter.batters(stamina).max(to_finish),
            tires_in_relief_at: fatigue.reliever.batters(relief_length) as u16,
            throws_out: player[Rating::ThrowsOut] as f32,
            injury: player[Rating::Injury] as f32,
            bunt_skill: bunt_skill(player, &model.botched_bunts),
            woba: player.batting.woba() as f32,
            expected_woba: ByHand::new(|pitcher| {
                let has_edge = player.bats.against(pitcher) != pitcher;
                (talent.batting + f64::from(has_edge) * model.pinch_hit.platoon_edge.0) as f32
            }),
            tactics,
        }
    }

    fn tactic_ratings(&self, player: &Player, talent: &Talent) -> TacticRatings {
        let model = &self.model.pinch_hit;
        let weakness = libm::exp(
            (self.team_woba - talent.batting) / model.woba_step.0
                - talent.trust_in_turns * talent.extra_turns / model.turns_step.0,
        )
        .min(model.most_for_weakness.0);
        let is_a_star =
            talent.batting >= self.team_woba.min(self.averages.rates().woba()) + model.star_above.0;
        let pinch_hit_for = |pitcher| {
            let platoon = if player.bats.against(pitcher) == pitcher {
                model.same_hand
            } else {
                model.other_hand
            };
            let only_pitches = !player.plays_the_field() && player.role.is_some();
            if only_pitches { 1.0 } else { (weakness * platoon.0) as f32 * f32::from(!is_a_star) }
        };
        TacticRatings {
            steal: player[Rating::Steal] as f32,
            bunt: player[Rating::Bunt] as f32,
            feared: player[Rating::Feared] as f32,
            pinch_hit_for: ByHand::new(pinch_hit_for),
        }
    }
}

/// A bit for each position that he lists. Anyone counts as knowing the pitcher's.
fn known_positions(player: &Player) -> u16 {
    let listed = Position::BEHIND_THE_PITCHER.iter().filter(|&&at| player.positions[at] > 0.0);
    listed.fold(1 << Position::Pitcher as u8, |bits, &at| bits | 1 << at as u8)
}

impl Card {
    /// Changes his odds at bat, and on the mound.
    pub fn multiply(&mut self, ByWork([batting, pitching]): ByWork<Weights>) {
        for split in &mut self.splits.0 {
            split.batting = (Weights::from(split.batting) * batting).into();
        }
        self.pitching = (Weights::from(self.pitching) * pitching).into();
    }

    /// His multiple of the usual chance that the tactic is used with him.
    pub fn tactic_factor(&self, tactic: RolledTactic, pitcher: Hand) -> f32 {
        self.tactics.factor(tactic, pitcher)
    }

    #[inline]
    pub fn knows(&self, at: Position) -> bool {
        self.knows >> at as u8 & 1 != 0
    }

    #[inline(always)]
    pub fn against(&self, pitcher: Hand) -> &PlatoonSplit {
        &self.splits[pitcher]
    }

    #[inline]
    pub fn defence(&self, at: Position) -> Defence {
        self.defence[at]
    }

    #[inline]
    pub fn steal_odds_on(&self, catcher: &Card) -> f32 {
        self.steal_odds / catcher.throws_out
    }

    #[inline]
    pub fn error_chance(&self, at: Position) -> f32 {
        self.errors[at]
    }
}
