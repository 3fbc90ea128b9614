//! Which reliever to call.

use super::bench::Hat;
use super::strategy::CloserUse;
use super::{Card, Club, Fitness};
use crate::baseball::{PlayerIndex, PlayerSet, Situation};
use crate::league::{Rating, Role, Team};

/// The kind of moment at which a reliever is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Save,
    HighLeverage,
    Ordinary,
    Early,
    Rout,
}

/// How each [`Role`] suits each [`Spot`]. Assumed.
const SUITS: [[f64; 5]; 5] = [
    [200.0, 1.2, 0.25, 0.01, 0.15],
    [3.0, 4.0, 0.8, 0.05, 0.25],
    [0.4, 0.7, 1.2, 0.6, 0.9],
    [0.3, 0.4, 0.8, 4.0, 1.2],
    [0.02, 0.05, 0.4, 1.0, 3.0],
];

#[derive(Clone, Debug)]
pub struct Bullpen {
    hats: [Hat; 5],
    /// Everyone, in the order to turn to when the hats fail: relievers, starters, then the rest.
    depth: Vec<PlayerIndex>,
    /// Those who can pitch, the likeliest spot starter first.
    starters: Vec<PlayerIndex>,
    /// The chance of going to the closer for a save, whoever is pitching: high when he works one inning.
    closer_habit: f32,
}

impl Bullpen {
    pub fn new(team: &Team, presence: &[f64]) -> Bullpen {
        let hat = |spot: usize| {
            Hat::new(team, |index, player| {
                player.role.map_or(0.0, |role| {
                    SUITS[role as usize][spot] * player[Rating::ReliefGames] / presence[index.get()]
                })
            })
        };
        let ranked = |key: &dyn Fn(&crate::league::Player) -> f64| {
            let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
            players.sort_by(|&a, &b| key(team.player(b)).total_cmp(&key(team.player(a))));
            players
        };
        let mut starters = ranked(&|player| {
            player[Rating::PitchingStarts].min(12.0) + player[Rating::ReliefLength] / 10.0
        });
        starters.retain(|&index| team.player(index).role.is_some());
        let closers = team
            .players
            .iter()
            .filter(|player| player.role == Some(Role::Closer) && !player.benched);
        Bullpen {
            hats: std::array::from_fn(hat),
            depth: ranked(&|player| {
                if player.role.is_some() {
                    player[Rating::ReliefGames]
                } else {
                    -1.0 - player[Rating::Starts]
                }
            }),
            starters,
            closer_habit: closers
                .map(|closer| (8.0 - closer[Rating::ReliefLength] as f32) / 3.0)
                .fold(0.0, f32::max),
        }
    }

    pub fn spot_starter(
        &self,
        unavailable: PlayerSet,
        fitness: &Fitness,
        day: u16,
    ) -> Option<PlayerIndex> {
        self.starters
            .iter()
            .copied()
            .find(|&player| !unavailable.has(player) && fitness.is_rested(player, day))
    }
}

impl Club {
    #[inline]
    pub fn spot(&self, situation: &Situation) -> Spot {
        let (inning, lead) = (situation.inning_of_nine(), -situation.lead);
        let (from_inning, least_lead) = match self.closer_use() {
            CloserUse::Save => (9, 1),
            CloserUse::Tied => (9, 0),
            CloserUse::Eighth => (8, 1),
            CloserUse::Committee => (i32::MAX, 1),
        };
        match (inning, lead) {
            _ if inning >= from_inning && (least_lead..=3).contains(&lead) => Spot::Save,
            (..=4, _) => Spot::Early,
            (7.., -1..=3) => Spot::HighLeverage,
            (_, -4..=4) => Spot::Ordinary,
            _ => Spot::Rout,
        }
    }

    fn closer_use(&self) -> CloserUse {
        self.strategy.orders.closer.map_or(CloserUse::Save, |closer| closer.0)
    }

    /// Whether a save chance is reason enough for a change. `whim` runs from 0 to 1.
    pub fn goes_to_closer(&self, whim: f32) -> bool {
        self.allows(super::Tactic::Hook)
            && (whim < self.bullpen.closer_habit || self.closer_use() != CloserUse::Save)
    }

    /// A rested reliever who suits the spot. Given a batter, one with the platoon edge is preferred.
    #[inline]
    pub fn reliever(
        &self,
        situation: &Situation,
        batter: Option<&Card>,
        is_ready: impl Fn(PlayerIndex) -> bool,
        word: u64,
    ) -> Option<PlayerIndex> {
        let hopeless = situation.lead >= 7 && situation.inning_of_nine() >= 8;
        let draws = self.bullpen.hats[self.spot(situation) as usize].draws(word);
        let mut ready = draws
            .filter(|&player| is_ready(player) && (hopeless || !self.card(player).is_last_resort));
        let first = ready.next()?;
        let Some(batter) = batter else { return Some(first) };
        let has_edge = |&player: &PlayerIndex| {
            batter.against(self.card(player).throws).bats == self.card(player).throws
        };
        Some(std::iter::once(first).chain(ready.next()).find(has_edge).unwrap_or(first))
    }

    /// Whoever is next in line among those who pass the test, pitchers first.
    pub fn any_arm(&self, test: impl Fn(PlayerIndex) -> bool) -> Option<PlayerIndex> {
        self.bullpen.depth.iter().copied().find(|&player| test(player))
    }
}
