//! One side's multipliers for the park, the home field and the pitcher's fatigue.

use std::hint::select_unpredictable;

use super::matchup::Weights;
use super::matchup_vectors::PackedWeights;
use crate::baseball::Side;
use crate::rules::{ModelParameters, Odds};

#[derive(Clone, Copy, Debug)]
pub struct Environment {
    /// By the pitcher's time through the order, and then fresh or tired.
    stages: [[PackedWeights; 2]; 3],
    /// The mean over the times through the order, for a pitcher who is not tired.
    pub typical: Weights,
}

impl Environment {
    /// With no side, the field favours nobody.
    pub fn new(model: &ModelParameters, park: Weights, batting: Option<Side>) -> Environment {
        let rules = &model.matchup;
        let edge = batting
            .map_or(Weights::odds(&Odds::EVEN, 1.0), |side| Weights::home_field(model, side));
        let place = park * edge;
        let first_time = place * Weights::odds(&rules.second_time, -rules.rated_between_times.0);
        let times = [&Odds::EVEN, &rules.second_time, &rules.third_time]
            .map(|odds| first_time * Weights::odds(odds, 1.0));
        let shares = rules.times_through_shares.map(|share| share.get());
        Environment {
            stages: times
                .map(|fresh| [fresh, fresh * Weights::odds(&rules.tired, 1.0)].map(Into::into)),
            typical: Weights::from_fn(|component| {
                times.iter().zip(shares).map(|(time, share)| time[component] * share).sum()
            }),
        }
    }

    /// It favours neither side.
    pub fn neutral(model: &ModelParameters) -> Environment {
        Environment::new(model, Weights::odds(&Odds::EVEN, 1.0), None)
    }

    /// The same however long the pitcher has worked.
    pub fn constant(weights: Weights) -> Environment {
        Environment { stages: [[weights.into(); 2]; 3], typical: weights }
    }

    /// For a pitcher's next batter, and for how many batters they will hold. `batters` are those in the order.
    #[inline]
    pub fn weights(&self, faced: u16, tires_at: u16, batters: u16) -> (PackedWeights, u16) {
        let (time, tired) =
            (u16::from(faced >= batters) + u16::from(faced >= 2 * batters), faced >= tires_at);
        let next_time = select_unpredictable(time < 2, batters * (time + 1), u16::MAX);
        let until = next_time.min(select_unpredictable(tired, u16::MAX, tires_at));
        (self.stages[usize::from(time)][usize::from(tired)], (until - faced).max(1))
    }
}
