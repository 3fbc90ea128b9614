//! A player's ratings, in the form that a game reads them.

use wide::f32x4;

use crate::baseball::{Bats, Defence, Hand, Position, Post, Speed};
use crate::league::{Averages, Player, Rating, Role};
use crate::plate::Weights;

/// What a batter needs stands first, to share cache lines.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Card {
    /// Against a left-hander and a right-hander, as are `invites` and `bats`.
    pub batting: [Weights; 2],
    /// His multiples of the tendencies to bunt, be walked, be hit for, and hit and run.
    pub invites: [f32x4; 2],
    pub steal: f32,
    pub double_play: f32,
    /// That rating less 1.
    pub extra_double_plays: f32,
    pub errors: f32,
    pub steal_odds: f32,
    pub passed_ball: f32,
    pub bats: [Hand; 2],
    pub speed: Speed,
    defence: Defence,
    pub top_arm: bool,
    pub throws: Hand,
    /// A bit for each [`Position`] that he knows.
    knows: u16,
    pub pitching: Weights,
    pub wild_pitch: f32,
    pub balk: f32,
    pub stamina: f32,
    pub finish: f32,
    pub relief_length: f32,
    pub role: Option<Role>,
    /// A position player who pitches only in a rout.
    pub is_last_resort: bool,
    pub throws_out: f32,
    pub injury: f32,
    pub woba: f32,
}

impl Card {
    /// `team_woba` is that of the team's usual lineup, which a pinch hitter is measured against.
    pub fn new(
        player: &Player,
        averages: &Averages,
        platoon: [Weights; 2],
        team_woba: f64,
    ) -> Card {
        let chance = |average: f64, rating| (average * player[rating]).min(1.0) as f32;
        let hands = [Hand::Left, Hand::Right];
        // Assumed: 35 points of wOBA, or the platoon, change the wish for a pinch hitter about threefold.
        let weakness = libm::exp((team_woba - player.batting.woba()) / 0.035).min(3.0);
        let invites = |pitcher| {
            let platoon = if player.bats != Bats::Switch && player.bats.against(pitcher) == pitcher
            {
                1.7
            } else {
                0.55
            };
            let lifted = if player.plays_the_field() || player.role.is_none() {
                weakness * platoon
            } else {
                1.0
            };
            f32x4::from(
                [player[Rating::Bunt], player[Rating::Feared], lifted, 1.0]
                    .map(|factor| factor as f32),
            )
        };
        let known =
            Post::lineup().into_iter().zip(player.positions).filter(|&(_, share)| share > 0.0);
        let knows =
            known.fold(
                1,
                |bits, (post, _)| {
                    if let Post::Field(at) = post { bits | 1 << at as u8 } else { bits }
                },
            );
        let success = player[Rating::StealSuccess];
        Card {
            batting: Weights::batter(&player.batting, platoon),
            invites: hands.map(invites),
            steal: player[Rating::Steal] as f32,
            double_play: player[Rating::DoublePlay] as f32,
            extra_double_plays: player[Rating::DoublePlay] as f32 - 1.0,
            errors: player[Rating::Errors] as f32,
            steal_odds: (success / (1.0 - success)) as f32,
            passed_ball: chance(averages.passed_ball.0, Rating::PassedBall),
            bats: hands.map(|pitcher| player.bats.against(pitcher)),
            speed: player.speed,
            defence: player.defence,
            top_arm: player.top_arm,
            throws: player.throws,
            knows,
            pitching: match player.role {
                Some(_) => Weights::pitcher(&player.pitching, &averages.rates()),
                None => Weights::position_player_pitching(),
            },
            wild_pitch: chance(averages.wild_pitch.0, Rating::WildPitch),
            balk: chance(averages.balk.0, Rating::Balk),
            stamina: player[Rating::Stamina] as f32,
            finish: player[Rating::Finish] as f32,
            relief_length: player[Rating::ReliefLength] as f32,
            role: player.role,
            is_last_resort: player.plays_the_field()
                && player.role.is_none_or(|role| role == Role::MopUp),
            throws_out: player[Rating::ThrowsOut] as f32,
            injury: player[Rating::Injury] as f32,
            woba: player.batting.woba() as f32,
        }
    }

    #[inline]
    pub fn knows(&self, at: Position) -> bool {
        self.knows >> at as u8 & 1 != 0
    }

    /// Out of position he is LD, with twice the errors. Assumed.
    #[inline]
    pub fn defence(&self, at: Position) -> Defence {
        if self.knows(at) { self.defence } else { Defence::Limited }
    }

    #[inline]
    pub fn steal_odds_on(&self, catcher: &Card) -> f32 {
        self.steal_odds / catcher.throws_out
    }

    #[inline]
    pub fn error_chance(&self, at: Position, league: &[f32; 9]) -> f32 {
        (league[at as usize] * self.errors * (2.0 - f32::from(u8::from(self.knows(at))))).min(1.0)
    }
}
