//! A player's ratings, in the form that a game reads them.

use std::ops::{Index, IndexMut};

use wide::f32x4;

use super::tactics::{RolledTactic, batter_lanes, bunt_skill, runner_lanes};
use crate::baseball::{
    Base, Bats, ByHand, ByPosition, ByWork, ChanceBound, Defence, Hand, PlayerIndex, Position,
    Speed,
};
use crate::league::{Averages, MOST_PLAYERS, Player, Rating, Role};
use crate::personnel::Talent;
use crate::plate::{Fielders, GroundBalls, PackedWeights, Umpire, Weights};
use crate::rules::manager::ManagerModel;

/// A batter against one hand: all that an ordinary plate appearance needs of him, in one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct PlatoonSplit {
    pub batting: PackedWeights,
    /// [`Card::tactic_factor`], for the tactics about the batter.
    pub(super) tactic_factors: f32x4,
    pub double_play: f32,
    pub bats: Hand,
}

/// Fields that are read together are kept in one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Card {
    splits: ByHand<PlatoonSplit>,

    /// [`Card::tactic_factor`], for the tactics about the runner, by the pitcher's hand.
    pub tactic_factors_on_base: ByHand<f32x4>,
    /// At a position that he does not list he is LD, and makes more errors.
    errors: ByPosition<f32>,
    defence: ByPosition<Defence>,
    /// Beyond what the charts give his grade.
    pub fielding_runs: ByPosition<f32>,
    pub speed: Speed,
    pub top_arm: bool,

    pub pitching: PackedWeights,
    pub ground_balls: GroundBalls,
    /// Multiplies the odds of stealing second on him.
    allows_steals: f32,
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
    /// His wild pitches and his passed balls beyond those, as multiples of all that the First Roll can give.
    pub loose_balls: [f32; 2],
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
    /// By the pitcher's hand.
    steal: ByHand<f32>,
    bunt: f32,
    feared: f32,
    /// By the pitcher's hand.
    pinch_hit_for: ByHand<f32>,
}

impl TacticRatings {
    fn factor(&self, tactic: RolledTactic, pitcher: Hand) -> f32 {
        match tactic {
            RolledTactic::Steal => self.steal[pitcher],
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
            .map(|bats| Weights::platoon(&umpire.model, umpire.era, bats));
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
        let wild_pitch = chance(averages.wild_pitch.0.min(1.0), Rating::WildPitch);
        let passed_ball = chance(averages.passed_ball.0.min(1.0), Rating::PassedBall);
        let errors = ByPosition::new(|at| {
            let multiple = if knows_at(at) { 1.0 } else { umpire.model.errors.out_of_position.0 };
            chance(multiple * averages.errors[at as usize].0 * umpire.error_factor, Rating::Errors)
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
            double_play,
            bats: player.bats.against(pitcher),
        };
        let pitching = match player.role {
            Some(_) => Weights::pitcher(&player.pitching, &averages.rates()),
            None => Weights::odds(&umpire.model.matchup.position_player_pitching, 1.0),
        };
        let defence =
            ByPosition::new(
                |at| if knows_at(at) { player.defence_at(at) } else { Defence::Limited },
            );
        Card {
            splits: ByHand::new(split),
            tactic_factors_on_base: ByHand::new(|pitcher| {
                runner_lanes(|tactic| tactics.factor(tactic, pitcher), 1.0)
            }),
            errors,
            defence,
            fielding_runs: ByPosition::new(|at| self.fielding_runs(player, at, defence[at]) as f32),
            ground_balls: umpire
                .fielding
                .ground_balls((player[Rating::GroundBalls] / averages.ground_balls.0) as f32),
            allows_steals: umpire.model.steals.by_pitchers_hand[player.throws as usize].get(),
            steal_odds: (success / (1.0 - success)) as f32,
            passed_ball,
            loose_balls: [
                (averages.wild_pitch, Rating::WildPitch),
                (averages.passed_ball, Rating::PassedBall),
            ]
            .map(|(average, rating)| ((average.0 - 1.0).max(0.0) * player[rating]) as f32),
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

    fn fielding_runs(&self, player: &Player, at: Position, grade: Defence) -> f64 {
        let Some(rule) = self.umpire.house.fielding() else { return 0.0 };
        let (place, grades) = (at as usize, f64::from(grade.modifier()));
        let runs = if known_positions(player) >> at as u8 & 1 != 0 {
            player.fielding_runs.at(at).unwrap_or(grades * rule.grade[place].0)
        } else {
            let his = Position::ALL.into_iter().filter(|&at| player.positions[at] > 0.0);
            let hardest = his.map(|at| rule.difficulty[at as usize].0).fold(0.0, f64::max);
            -rule.unfamiliar[place].0 - (rule.difficulty[place].0 - hardest).max(0.0)
        };
        let in_the_charts = if grade == Defence::Limited {
            rule.limited_in_the_charts
        } else {
            rule.superior_in_the_charts
        };
        runs - grades * in_the_charts[place].0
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
            steal: ByHand(
                self.model
                    .steal_moments
                    .by_pitchers_hand
                    .map(|hand| (hand.0 * player[Rating::Steal]) as f32),
            ),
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

    pub fn lengthen_his_starts(&mut self, factor: f32) {
        self.stamina *= factor;
        self.tires_at *= factor;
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
    pub fn steal_odds_on(&self, from: Base, pitcher: &Card, catcher: &Card) -> f32 {
        self.steal_odds / catcher.throws_out
            * if from == Base::First { pitcher.allows_steals } else { 1.0 }
    }

    #[inline]
    pub fn in_the_field<'a>(fielder: impl Fn(Position) -> &'a Card) -> Fielders {
        Fielders {
            runs: ByPosition::new(|at| fielder(at).fielding_runs[at]),
            ground_balls: fielder(Position::Pitcher).ground_balls,
        }
    }

    pub fn error_chance(&self, at: Position) -> f32 {
        self.errors[at]
    }
}
