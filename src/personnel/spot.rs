//! The kinds of moment at which a reliever is wanted, and how well each role suits them.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::Keyword;
use crate::league::{Player, Rating, Role, Team};
use crate::rules::manager::{self, BullpenModel};
use crate::strategy::CloserUse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Spot {
    Save,
    HighLeverage,
    Ordinary,
    Early,
    Rout,
}

impl Spot {
    /// `lead` is the fielding team's. `earlier` is from [`earlier_saves`].
    pub fn of(
        inning: i32,
        lead: i32,
        closer_use: CloserUse,
        earlier: i32,
        model: &BullpenModel,
    ) -> Spot {
        let (from_inning, least_lead) = match closer_use {
            CloserUse::Save => (9, 1),
            CloserUse::Tied => (9, 0),
            CloserUse::Eighth => (8, 1),
            CloserUse::Committee => (i32::MAX, 1),
        };
        // Rule 9.19: a lead of up to three runs is a save.
        let is_early =
            closer_use != CloserUse::Committee && inning >= 9 - earlier && (1..=3).contains(&lead);
        if is_early || (inning >= from_inning && (least_lead..=3).contains(&lead)) {
            Spot::Save
        } else if inning <= model.early_through_inning.0.into() {
            Spot::Early
        } else if model.high_leverage.covers(inning, lead) {
            Spot::HighLeverage
        } else if lead.abs() <= model.ordinary_within_runs.0.into() {
            Spot::Ordinary
        } else {
            Spot::Rout
        }
    }

    /// How well a role suits it.
    pub fn weight(self, role: Role, model: &BullpenModel) -> f64 {
        self.of_table(match role {
            Role::Closer => &model.closer,
            Role::SetUp => &model.setup,
            Role::Middle => &model.middle,
            Role::Long => &model.long,
            Role::MopUp => &model.mopup,
        })
    }

    fn of_table(self, table: &manager::BySpot) -> f64 {
        match self {
            Spot::Save => table.save.0,
            Spot::HighLeverage => table.high_leverage.0,
            Spot::Ordinary => table.ordinary.0,
            Spot::Early => table.early.0,
            Spot::Rout => table.rout.0,
        }
    }
}

pub type BySpot = [f64; Spot::COUNT];

/// How many innings before the ninth a club wants its closer for a save, which depends on how long he works.
pub fn earlier_saves(team: &Team, model: &BullpenModel) -> i32 {
    let closers =
        team.players.iter().filter(|player| player.role == Some(Role::Closer) && !player.benched);
    let length = closers.map(|closer| closer[Rating::ReliefLength]).fold(0.0, f64::max);
    model.earlier_saves_from.iter().filter(|from| length >= from.0).count() as i32
}

/// A season's calls to the bullpen in each kind of spot.
pub fn calls(total: f64, games: f64, model: &BullpenModel) -> BySpot {
    let [few, many] = [&model.few_calls, &model.many_calls]
        .map(|calls| Spot::VARIANTS.iter().map(|spot| spot.of_table(calls)).collect::<Vec<_>>());
    let [low, high] = [&few, &many].map(|calls| calls.iter().sum::<f64>().max(1e-9));
    let toward_many = ((total / games - low) / (high - low).max(1e-9)).clamp(0.0, 1.0);
    std::array::from_fn(|spot| {
        total * (few[spot] / low * (1.0 - toward_many) + many[spot] / high * toward_many)
    })
}

pub fn suits(player: &Player, model: &BullpenModel) -> BySpot {
    std::array::from_fn(|spot| {
        player
            .role
            .filter(|_| !player.benched)
            .map_or(0.0, |role| Spot::VARIANTS[spot].weight(role, model))
    })
}

/// Each man's part of each spot's calls, in proportion to his weight there.
fn shared(calls: BySpot, weights: &[BySpot]) -> Vec<BySpot> {
    let totals: BySpot =
        std::array::from_fn(|spot| weights.iter().map(|man| man[spot]).sum::<f64>().max(1e-20));
    weights
        .iter()
        .map(|man| std::array::from_fn(|spot| calls[spot] * man[spot] / totals[spot]))
        .collect()
}

/// The games that a roster of format version 1 stands for. Its `p_relief` was the weight in the draw.
pub fn games_from_weights(team: &Team, games: f64, model: &BullpenModel) -> Vec<f64> {
    let weights = team
        .players
        .iter()
        .map(|player| suits(player, model).map(|suits| suits * player[Rating::ReliefGames]));
    let total = team.players.iter().map(|player| player[Rating::ReliefGames]).sum();
    shared(calls(total, games, model), &weights.collect::<Vec<_>>())
        .iter()
        .map(|man| man.iter().sum())
        .collect()
}
