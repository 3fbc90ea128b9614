//! How a club comes to one day's game.

use super::forecast::ClubEvidence;
use super::so_far::RecentOuting;
use crate::baseball::{ByWork, PlayerIndex, PlayerSet};
use crate::league::{Player, Rating, Role};
use crate::manager::Named;
use crate::rules::forecast::SoFarModel;

#[derive(Clone, Debug, Default)]
pub struct Today {
    /// Those who belong to it, and those of them who have not played lately or are said to be out.
    pub here: PlayerSet,
    pub absent: PlayerSet,
    pub out: PlayerSet,
    /// The earliest first.
    pub outings: Vec<RecentOuting>,
    pub evidence: ByWork<Option<ClubEvidence>>,
    pub batters: Vec<Named>,
    /// For its starter.
    pub most_pitches: Option<u16>,
    pub in_a_doubleheader: bool,
}

impl Today {
    /// The latest first.
    pub fn outings_of(&self, pitcher: PlayerIndex) -> impl Iterator<Item = &RecentOuting> + Clone {
        self.outings.iter().rev().filter(move |outing| outing.pitcher == pitcher)
    }

    /// For its starter.
    pub fn most_batters(&self, model: &SoFarModel) -> Option<f64> {
        self.most_pitches.map(|pitches| f64::from(pitches) / model.pitches_a_batter.0)
    }

    /// Shortens the start of a man who is not stretched out. Gives any warning about him.
    pub fn limit_the_start(
        &self,
        starter: PlayerIndex,
        man: &mut Player,
        model: &SoFarModel,
    ) -> Option<String> {
        let (short, layoff) = (&model.after_short_outings, &model.after_a_layoff);
        let lately = self.outings_of(starter).take(short.outings.0.into());
        let (latest, longest) =
            (lately.clone().next(), lately.clone().map(|outing| outing.faced).max());
        let is_full = |outing: &RecentOuting| {
            outing.is_a_start && f64::from(outing.faced) >= model.batters_for_a_start.0
        };
        let is_a_reliever = match latest {
            Some(_) => !lately.clone().any(is_full),
            None => {
                self.outings.is_empty()
                    && man.role != Some(Role::Long)
                    && man[Rating::PitchingStarts] == 0.0
                    && man.projection.pitching_sample != Some(0.0)
            }
        };
        // One who has yet to pitch has been away since the club's first game.
        let days = latest.or(self.outings.first()).map_or(0.0, |outing| f64::from(outing.days_ago));
        let mut warning =
            latest.filter(|outing| outing.is_a_start && outing.days_ago <= 2).map(|outing| {
                let when = if outing.days_ago == 1 { "yesterday" } else { "two days ago" };
                format!("{} starts, though he also started {when}", man.name)
            });
        let idle_days = (days - layoff.from_days.0).clamp(0.0, layoff.most_days.0);
        let as_a_starter = man[Rating::Stamina] - layoff.batters_a_day.0 * idle_days;
        let batters = match (self.most_batters(model), longest) {
            _ if !is_a_reliever => as_a_starter,
            // His limit says how far he has been stretched out.
            (Some(batters), _) => batters,
            (None, Some(longest)) => as_a_starter.min(
                short.of_the_longest.0 * f64::from(longest)
                    + short.batters_a_day.0 * days.min(short.most_days.0),
            ),
            (None, None) => {
                warning = Some(format!(
                    "{} is a reliever, and lasts only as long as an opener does",
                    man.name
                ));
                man.stamina_as_an_opener(model.openers_share.0)
            }
        };
        let range = Rating::Stamina.range();
        man[Rating::Stamina] = batters.clamp(*range.start(), *range.end());
        man[Rating::Finish] *= f64::from(!is_a_reliever);
        warning
    }
}
