//! What short rest, long outings and a heavy season take out of a pitcher. `manager.toml` has the numbers.

use super::{Personnel, PlayingTime, rotation};
use crate::league::{Player, Rating, Role};
use crate::rules::ManagerModel;
use crate::rules::manager::Overwork;

/// The batters a day that he is used to.
pub(super) fn usual_pace(
    player: &Player,
    time: &PlayingTime,
    personnel: &Personnel,
    model: &ManagerModel,
) -> f64 {
    let fatigue = &model.fatigue;
    let to_finish =
        fatigue.batters_per_finish.0 * player[Rating::Finish].min(fatigue.most_finish.0);
    let (start, relief) = (player[Rating::Stamina].max(to_finish), player[Rating::ReliefLength]);
    let is_a_starter = time.pitching_starts > 0.0 || player.role == Some(Role::Long);
    let paces = [
        f64::from(is_a_starter) * start
            / rotation::games_a_turn(&personnel.customs, &model.rotation),
        relief * model.playing_time.most_relief_games.0,
        start * time.pitching_starts / time.games_in_rotation.max(1.0)
            + relief * time.relief_games / time.games_active().max(1.0),
    ];
    model.overwork.margin.0 * paces.into_iter().fold(0.1, f64::max)
}

/// A pitcher's recent batters a day, over those that he is used to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace(pub(super) f32);

impl Pace {
    /// With this fading, outings at even intervals come to exactly their batters a day.
    #[inline]
    pub(super) fn after(self, days: u16, fading_days: f32) -> Pace {
        Pace(self.0 * fading_days / (fading_days + f32::from(days)))
    }

    #[inline]
    pub(super) fn excess(self) -> f32 {
        (self.0 - 1.0).max(0.0)
    }

    /// The power of the `tired` odds that he pitches with.
    #[inline]
    pub fn wear(self, short_rest: u8, model: &Overwork) -> f32 {
        model.per_day_of_short_rest.get() * f32::from(short_rest)
            + model.per_excess.get() * self.excess()
    }
}
