//! What bunts, and hit and runs, cost against a defence that expects them, and for a batter who cannot bunt.

use crate::baseball::BuntKind;
use crate::league::{Player, Rating};
use crate::rules::manager::BotchedBunts;

/// The share of his bunts that he gets down. The charts already allow for pitchers.
pub fn bunt_skill(player: &Player, model: &BotchedBunts) -> f32 {
    let lack_of_practice = model.half_at_rating.0 / (model.half_at_rating.0 + player[Rating::Bunt]);
    let by_practice =
        if player.is_a_pitcher() { 1.0 } else { 1.0 - model.without_practice.0 * lack_of_practice };
    player.bunt_skill.unwrap_or(by_practice) as f32
}

/// A club's calls, less those that its habit would have made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExtraCalls {
    /// By [`BuntKind`].
    pub bunts: [f32; 2],
    pub hit_and_runs: f32,
}

impl ExtraCalls {
    /// For a batter with this skill, when these are the recent ones.
    pub fn botch_chance(&self, kind: BuntKind, skill: f32, model: &BotchedBunts) -> f32 {
        let each = [model.per_recent_bunt, model.per_recent_squeeze][kind as usize].get();
        match self.bunts[kind as usize] {
            recent if recent > 0.0 => 1.0 - skill * libm::powf(1.0 - each, recent),
            _ => 1.0 - skill,
        }
    }

    pub fn add_a_game(&mut self, game: ExtraCalls, model: &BotchedBunts) {
        let remembered = model.remembered.get();
        self.bunts = [0, 1].map(|kind| self.bunts[kind] * remembered + game.bunts[kind]);
        self.hit_and_runs = self.hit_and_runs * remembered + game.hit_and_runs;
    }
}
