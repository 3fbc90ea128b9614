//! What short rest, long outings and a heavy season take out of a pitcher. `manager.toml` has the numbers.

use crate::league::{Player, Rating, Role, Team};
use crate::personnel::{Personnel, PlayingTime, games_a_turn};
use crate::rules::manager::{ManagerModel, Overwork};

/// By player, the batters a day that he is used to.
pub(super) fn usual_work(
    team: &Team,
    personnel: &Personnel,
    innings: u16,
    model: &ManagerModel,
) -> Vec<f64> {
    let fatigue = &model.fatigue;
    let men = || team.players.iter().zip(&personnel.playing_time);
    let outings = |player: &Player| {
        let to_finish =
            fatigue.batters_per_finish.0 * player[Rating::Finish].min(fatigue.most_finish.0);
        (player[Rating::Stamina].max(to_finish), player[Rating::ReliefLength])
    };
    let (mut staff, mut planned) = (0.0, 0.0);
    for (player, time) in men() {
        let (start, relief) = outings(player);
        staff += (time.games_in_rotation + time.games_in_bullpen) / personnel.games;
        planned += (start * time.pitching_starts + relief * time.relief_games) / personnel.games;
    }
    // A small staff must pitch every inning whatever its figures say, and is used to that.
    let needed = model.overwork.batters_an_inning.0 * f64::from(innings);
    let [even_share, unplanned] =
        [needed, (needed - planned).max(0.0)].map(|batters| batters / staff.max(1.0));
    let usual = |(player, time): (&Player, &PlayingTime)| {
        let (start, relief) = outings(player);
        let is_a_starter = time.pitching_starts > 0.0 || player.role == Some(Role::Long);
        let recent_work = [
            f64::from(is_a_starter) * start / games_a_turn(&personnel.customs, &model.rotation),
            relief * model.playing_time.most_relief_games.0,
            start * time.pitching_starts / time.games_in_rotation.max(1.0)
                + relief * time.relief_games / time.games_active().max(1.0),
        ];
        recent_work.into_iter().fold(even_share, f64::max) + unplanned
    };
    men().map(usual).collect()
}

/// A pitcher's recent batters a day, over those that he is used to.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentWork(pub(super) f32);

impl RecentWork {
    /// With this fading, outings at even intervals come to exactly their batters a day.
    #[inline]
    pub(super) fn after(self, days: u16, fading_days: f32) -> RecentWork {
        RecentWork(self.0 * fading_days / (fading_days + f32::from(days)))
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
