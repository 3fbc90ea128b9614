//! Who comes off the bench, and the weighted draw that keeps playing time to the roster's figures.

use super::Club;
use crate::baseball::{Hand, PlayerIndex, PlayerSet, Position, Post, Speed};
use crate::league::{Player, Rating, Team};

/// Players in proportion to their weights, so that a draw is one look-up.
#[derive(Clone, Debug)]
pub(super) struct Hat(Option<Box<[PlayerIndex; Hat::SLIPS]>>);

impl Hat {
    const BITS: u32 = 9;
    const SLIPS: usize = 1 << Hat::BITS;

    pub fn new(team: &Team, weight: impl Fn(PlayerIndex, &Player) -> f64) -> Hat {
        let weights: Vec<f64> = team
            .roster()
            .map(|(index, player)| if player.benched { 0.0 } else { weight(index, player) })
            .collect();
        let total: f64 = weights.iter().sum();
        let (mut player, mut below) = (0, 0.0);
        Hat((total > 0.0).then(|| {
            Box::new(std::array::from_fn(|slip| {
                while player + 1 < weights.len()
                    && below + weights[player] <= total * (slip as f64 + 0.5) / Hat::SLIPS as f64
                {
                    below += weights[player];
                    player += 1;
                }
                PlayerIndex(player as u8)
            }))
        }))
    }

    /// Seven draws from one random word. The draw has no memory, so a change in one game does not
    /// alter who is called on in later ones.
    #[inline]
    pub fn draws(&self, word: u64) -> impl Iterator<Item = PlayerIndex> {
        let slips = self.0.as_deref();
        (0..7)
            .map_while(move |draw| Some(slips?[(word >> (draw * Hat::BITS)) as usize % Hat::SLIPS]))
    }
}

#[derive(Clone, Debug)]
pub struct Bench {
    /// Against a left-hander and a right-hander.
    pinch_hitters: [Hat; 2],
    pinch_runners: Hat,
    gloves: Hat,
    /// For each of `Post::lineup()`, everyone, the best suited first.
    depth: [Vec<PlayerIndex>; 9],
}

impl Bench {
    pub fn new(team: &Team, presence: &[f64]) -> Bench {
        // Someone with no figure still takes the odd turn, so that a home-made roster has a bench.
        let turns = |index: PlayerIndex, player: &Player| {
            (player[Rating::PinchHits] + if player.plays_the_field() { 0.3 } else { 0.0 })
                / presence[index.get()]
        };
        let hitters = |pitcher: Hand| {
            Hat::new(team, |index, player| {
                turns(index, player)
                    * if player.bats.against(pitcher) == pitcher { 0.4 } else { 1.0 }
            })
        };
        let legs = |player: &Player| [0.0, 0.3, 1.5, 4.0][player.speed as usize];
        let depth = |post: usize| {
            let suits = |index: &PlayerIndex| {
                let player = team.player(*index);
                let games = if post == 0 { 0.0 } else { player.positions[post] };
                (
                    games,
                    f64::from(u8::from(player.plays_the_field() || player.role.is_none()))
                        + player[Rating::Starts],
                )
            };
            let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
            players.sort_by(|a, b| {
                suits(b).0.total_cmp(&suits(a).0).then(suits(b).1.total_cmp(&suits(a).1))
            });
            players
        };
        Bench {
            pinch_hitters: [hitters(Hand::Left), hitters(Hand::Right)],
            pinch_runners: Hat::new(team, |index, player| turns(index, player) * legs(player)),
            gloves: Hat::new(team, |index, player| {
                turns(index, player) * f64::from(player.defence as u8)
            }),
            depth: std::array::from_fn(depth),
        }
    }

    /// The best man left for a post, whether or not he knows it.
    pub fn next_best(&self, post: Post, unavailable: PlayerSet) -> Option<PlayerIndex> {
        let column = if let Post::Field(at) = post { at as usize } else { 0 };
        self.depth[column].iter().copied().find(|&player| !unavailable.has(player))
    }
}

impl Club {
    /// Whether someone could take over a post in the field if this substitute came in for its holder.
    fn can_cover(&self, post: Post, substitute: PlayerIndex, mut unavailable: PlayerSet) -> bool {
        let Post::Field(at) = post else { return true };
        unavailable.add(substitute);
        self.card(substitute).knows(at)
            || self
                .bench
                .next_best(post, unavailable)
                .is_some_and(|player| self.card(player).knows(at))
    }

    pub fn pinch_hitter(
        &self,
        post: Post,
        pitcher: Hand,
        unavailable: PlayerSet,
        word: u64,
    ) -> Option<PlayerIndex> {
        let mut draws = self.bench.pinch_hitters[pitcher as usize].draws(word);
        draws.find(|&player| !unavailable.has(player) && self.can_cover(post, player, unavailable))
    }

    pub fn pinch_runner(
        &self,
        post: Post,
        slower: Speed,
        unavailable: PlayerSet,
        word: u64,
    ) -> Option<PlayerIndex> {
        let suits =
            |player| self.card(player).speed > slower && self.can_cover(post, player, unavailable);
        self.bench
            .pinch_runners
            .draws(word)
            .find(|&player| !unavailable.has(player) && suits(player))
    }

    /// A better glove than the one now at a position.
    pub fn better_glove(
        &self,
        at: Position,
        holder: PlayerIndex,
        unavailable: PlayerSet,
        word: u64,
    ) -> Option<PlayerIndex> {
        let held = self.card(holder).defence(at);
        self.bench
            .gloves
            .draws(word)
            .find(|&player| !unavailable.has(player) && self.card(player).defence(at) > held)
    }
}
