//! The weighted draw that keeps playing time to the roster's figures.

use std::sync::LazyLock;

use crate::baseball::PlayerIndex;
use crate::dice::{Address, FineRoll};
use crate::league::{Player, Team};

const SLIPS: usize = 512;
/// How many are drawn at once.
const HANDFUL: usize = 6;

/// The same for every hat, so that a small change in the weights moves few slips.
static SHUFFLE: LazyLock<[usize; SLIPS]> = LazyLock::new(|| {
    let mut places = std::array::from_fn(|place| place);
    Address::root(0).stream().shuffle(&mut places);
    places
});

/// Players in proportion to their weights, shuffled, so that a handful is one look-up.
#[derive(Clone, Debug)]
pub(super) struct Hat(Option<Box<[PlayerIndex; SLIPS + HANDFUL]>>);

impl Hat {
    pub fn new(team: &Team, weight: impl Fn(PlayerIndex, &Player) -> f64) -> Hat {
        let weights: Vec<f64> = team
            .roster()
            .map(|(index, player)| if player.benched { 0.0 } else { weight(index, player) })
            .collect();
        let total: f64 = weights.iter().sum();
        let (mut slips, mut player, mut below) = ([PlayerIndex(0); SLIPS + HANDFUL], 0, 0.0);
        for (slip, &place) in SHUFFLE.iter().enumerate() {
            while player + 1 < weights.len()
                && below + weights[player] <= total * (slip as f64 + 0.5) / SLIPS as f64
            {
                below += weights[player];
                player += 1;
            }
            slips[place] = PlayerIndex(player as u8);
        }
        slips.copy_within(..HANDFUL, SLIPS);
        Hat((total > 0.0).then(|| Box::new(slips)))
    }

    /// Those of a handful who pass a test, which is put to them all so that there is no branch to mispredict.
    ///
    /// The draw has no memory, so a change in one game does not alter who is called on in later ones.
    #[inline(always)]
    pub fn draw(
        &self,
        roll: FineRoll,
        test: impl Fn(PlayerIndex) -> bool,
    ) -> impl Iterator<Item = PlayerIndex> {
        let (mut handful, mut passed) = (&[PlayerIndex(0); HANDFUL][..], 0_u32);
        if let Some(slips) = &self.0 {
            handful = &slips[roll.below(SLIPS)..][..HANDFUL];
            passed =
                handful.iter().rev().fold(0, |bits, &player| 2 * bits + u32::from(test(player)));
        }
        std::iter::from_fn(move || {
            let player = handful.get(passed.trailing_zeros() as usize)?;
            passed &= passed - 1;
            Some(*player)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::League;

    #[test]
    fn players_are_drawn_by_weight_from_those_who_pass() {
        let team = &League::open("1927").unwrap().teams[0];
        let hat =
            Hat::new(team, |player, _| [1.0, 3.0, 4.0].get(player.get()).copied().unwrap_or(0.0));
        let firsts = |test: fn(PlayerIndex) -> bool| {
            let rolls =
                (0..SLIPS as u32).map(|slip| FineRoll(slip * (u32::MAX / SLIPS as u32 + 1)));
            let mut counts = [0; 3];
            rolls
                .filter_map(|roll| hat.draw(roll, test).next())
                .for_each(|player| counts[player.get()] += 1);
            counts
        };
        assert_eq!(firsts(|_| true), [64, 192, 256]);
        let [light, heavy, barred] = firsts(|player| player.0 < 2);
        assert!(barred == 0 && (2 * light..4 * light).contains(&heavy), "{light} {heavy}");
        assert_eq!(Hat::new(team, |_, _| 0.0).draw(FineRoll(0), |_| true).next(), None);
    }
}
