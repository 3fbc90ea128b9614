//! Draws one of the players who can be had, in proportion to their weights.
//!
//! Each gets an exponential random number, divided by his weight, and the lowest wins. A man's number does not
//! depend on who else is in the draw, and the draw has no memory, so one changed game seldom changes the next.

use std::sync::LazyLock;

use crate::baseball::{FineRoll, PlayerIndex, PlayerSet};
use crate::league::{MOST_PLAYERS, Player, Team};

const ROOM: usize = MOST_PLAYERS.next_power_of_two();
const STEPS: usize = 1024;

static EXPONENTIAL: LazyLock<[f32; STEPS]> =
    LazyLock::new(|| std::array::from_fn(|step| -libm::logf((step as f32 + 0.5) / STEPS as f32)));

#[derive(Clone, Debug)]
pub(super) struct WeightedDraw {
    /// Those with any weight.
    players: PlayerSet,
    inverse_weights: [f32; ROOM],
}

impl WeightedDraw {
    pub fn new(team: &Team, weight: impl Fn(PlayerIndex, &Player) -> f64) -> WeightedDraw {
        let mut draw = WeightedDraw { players: PlayerSet::NONE, inverse_weights: [0.0; ROOM] };
        for (index, player) in team.roster().filter(|(_, player)| !player.benched) {
            let weight = weight(index, player);
            if weight > 1e-20 {
                draw.players.add(index);
                draw.inverse_weights[index.get()] = (1.0 / weight) as f32;
            }
        }
        draw
    }

    pub fn without(&self, unavailable: PlayerSet) -> PlayerSet {
        self.players.without(unavailable)
    }

    /// `handicap` divides a man's weight for this draw alone. If it is infinite he is left out.
    #[inline(always)]
    pub fn draw(
        &self,
        roll: FineRoll,
        unavailable: PlayerSet,
        handicap: impl Fn(PlayerIndex) -> f32,
    ) -> Option<PlayerIndex> {
        let (exponential, mut least) = (&*EXPONENTIAL, u32::MAX);
        for (first, mut bits) in self.without(unavailable).words() {
            while bits != 0 {
                let player = PlayerIndex(first | bits.trailing_zeros() as u8);
                bits &= bits - 1;
                let time = exponential[roll.for_each(player.0).below(STEPS)]
                    * self.inverse_weights[player.get() % ROOM];
                // Positive floats sort as their bits do, so the least key has the winner in its low byte.
                least =
                    least.min((time * handicap(player)).to_bits() & !0xff | u32::from(player.0));
            }
        }
        (least < f32::INFINITY.to_bits()).then_some(PlayerIndex(least as u8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::baseball::StreamKey;
    use crate::league::League;

    #[test]
    fn players_are_drawn_by_weight_from_those_who_can_be_had() {
        let team = &League::open("1927").unwrap().teams[0];
        let weighted_draw = WeightedDraw::new(team, |player, _| {
            [1.0, 3.0, 4.0].get(player.get()).copied().unwrap_or(0.0)
        });
        let (mut counts, mut dice) = ([0.0_f64; 3], StreamKey::root(1).dice());
        for _ in 0..80_000 {
            let roll = dice.roll();
            let winner = weighted_draw.draw(roll, PlayerSet::NONE, |_| 1.0).unwrap();
            counts[winner.get()] += 1e-4;
            let of_two = weighted_draw
                .draw(
                    roll,
                    PlayerSet::NONE,
                    |player| if player.0 < 2 { 1.0 } else { f32::INFINITY },
                )
                .unwrap();
            assert!(of_two.0 < 2 && (winner.0 == 2 || winner == of_two));
        }
        assert!(
            counts.iter().zip([1.0, 3.0, 4.0]).all(|(count, weight)| (count - weight).abs() < 0.05),
            "{counts:?}"
        );
        assert_eq!(weighted_draw.draw(FineRoll(0), PlayerSet::NONE, |_| f32::INFINITY), None);
        assert_eq!(weighted_draw.draw(FineRoll(0), PlayerSet::ALL, |_| 1.0), None);
    }
}
