//! What a man's career projects for the next year, as ratios to the league's rates.
//!
//! For each statistic, his ratio is
//!
//! (his weighted count + k x his peers' ratio) / (the count usual for his leagues and parks + k) x ageing
//!
//! where k is the league's count in the `trials` of `data/projections.toml`. His peers are men of his experience,
//! position and style.

use super::career::Career;
use super::model::MODEL;
use super::statistics::{Statistic, line_of};
use crate::baseball::{Position, Work};
use crate::import::real_season::RealPlayer;
use crate::league::Counts;

/// In the order of a statistic's `style`.
const STYLE: [Statistic; 4] =
    [Statistic::Strikeouts, Statistic::Walks, Statistic::HomeRuns, Statistic::ExtraBases];
/// In the order of its `position`.
const POSITIONS: [&[Position]; 3] =
    [&[Position::Catcher], &[Position::SecondBase, Position::Shortstop], &[Position::FirstBase]];

/// One man's, as a batter or as a pitcher.
pub struct Ratios<'a> {
    career: &'a Career<'a>,
    work: Work,
    /// The line that they will multiply.
    league: &'a Counts,
    years_past_peak: f64,
    style: [f64; 4],
    positions: [f64; 3],
}

impl<'a> Ratios<'a> {
    /// `summed` says where he plays.
    pub fn new(
        career: &'a Career<'a>,
        summed: &RealPlayer,
        work: Work,
        league: &'a Counts,
        year: i16,
    ) -> Ratios<'a> {
        let style = STYLE.map(|statistic| {
            let [own, usual] = career.against_the_usual(work, statistic, MODEL.history.decay);
            let mixed = MODEL.history.trials_for_style * work.rate(statistic, league) + 1e-9;
            libm::log((own + mixed) / (usual + mixed))
        });
        let in_the_field = summed.fielding.0.iter().map(|at| at.games).sum::<f64>().max(1e-9);
        let positions = POSITIONS.map(|group| {
            group.iter().map(|&at| summed.fielding[at].games).sum::<f64>() / in_the_field
        });
        Ratios {
            career,
            work,
            league,
            years_past_peak: career.years_past_peak(year),
            style,
            positions,
        }
    }

    /// In a neutral park.
    pub fn of(&self, statistic: Statistic) -> f64 {
        let models = if self.work == Work::Batting { &MODEL.batting } else { &MODEL.pitching };
        let Some(model) = models.get(&statistic) else { return 1.0 };
        let (sample, position) =
            (self.career.sample(self.work), dot(model.position, self.positions));
        if sample == 0.0 {
            return model.newcomer * libm::exp(position);
        }
        let peers = libm::exp(
            model.peers
                + model.per_experience * sample / (sample + MODEL.history.season)
                + model.if_a_starter * self.career.share_of_starts(MODEL.history.decay)
                + dot(model.style, self.style)
                + position,
        );
        let [own, usual] = self.career.against_the_usual(self.work, statistic, model.decay);
        let mixed = model.trials * self.work.rate(statistic, self.league) + 1e-9;
        let age = self.years_past_peak;
        (own + mixed * peers) / (usual + mixed)
            * libm::exp(model.drift + model.young * age.min(0.0) + model.old * age.max(0.0))
    }

    /// For one plate appearance.
    pub fn line(&self) -> Counts {
        line_of(|statistic| self.work.rate(statistic, self.league) * self.of(statistic))
    }
}

fn dot<const N: usize>(weights: [f64; N], figures: [f64; N]) -> f64 {
    weights.into_iter().zip(figures).map(|(weight, figure)| weight * figure).sum()
}
