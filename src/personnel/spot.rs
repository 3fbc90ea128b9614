//! The kinds of moment at which a reliever is wanted, and how well each role suits them.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::league::Role;
use crate::rules::manager::{BullpenModel, BySpot};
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
    /// `lead` is the fielding team's.
    pub fn of(inning: i32, lead: i32, closer_use: CloserUse, model: &BullpenModel) -> Spot {
        let (from_inning, least_lead) = match closer_use {
            CloserUse::Save => (9, 1),
            CloserUse::Tied => (9, 0),
            CloserUse::Eighth => (8, 1),
            CloserUse::Committee => (i32::MAX, 1),
        };
        // Rule 9.19: a lead of up to three runs is a save.
        if inning >= from_inning && (least_lead..=3).contains(&lead) {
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

    pub fn of_table(self, table: &BySpot) -> f64 {
        match self {
            Spot::Save => table.save.0,
            Spot::HighLeverage => table.high_leverage.0,
            Spot::Ordinary => table.ordinary.0,
            Spot::Early => table.early.0,
            Spot::Rout => table.rout.0,
        }
    }
}
