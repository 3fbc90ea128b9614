//! Doubt about one man's talent.
//!
//! The odds of each result against an out in play are multiplied by exp(s z - s^2 / 2 + p s^2), where z is a normal draw and p
//! is the result's chance. That leaves the mean of the chance as it was. The spread s shrinks as his record lengthens:
//!
//! s^2 = u x (the spread with no record)^2 + (1 - u) x (the spread with an endless one)^2, u = k / (k + sample)

use super::{normal_draws, stream_number};
use crate::baseball::{Component, Purpose, Rates, StreamKey};
use crate::league::Player;
use crate::plate::Weights;
use crate::rules::forecast::{ForecastModel, Spreads};

const DRAWS: usize = 6;

/// As a batter, or as a pitcher.
#[derive(Clone, Debug)]
pub struct TalentUncertainty {
    stream: u64,
    /// In the order of [`Spreads`].
    pub spreads: [f32; DRAWS],
    /// The chance of what each moves.
    chances: [f32; DRAWS],
    /// Of the length of his starts.
    length: f32,
    /// What a draw of 1 in each adds to his wOBA, near enough.
    woba: [f32; DRAWS],
}

/// By [`Component::RATED`]. The three lesser hits move together, and doubles and triples again.
fn by_component(
    [strikeouts, walks, hit_by_pitch, home_runs, hits, extra_bases]: [f32; DRAWS],
) -> [f32; 7] {
    [hits, hits * extra_bases, hits * extra_bases, home_runs, walks, hit_by_pitch, strikeouts]
}

impl TalentUncertainty {
    pub fn batting(player: &Player, model: &ForecastModel) -> TalentUncertainty {
        let (stream, sample) = (stream_number(player), player.projection.sample);
        TalentUncertainty::new(stream, &player.batting, sample, &model.batting, model)
    }

    pub fn pitching(player: &Player, model: &ForecastModel) -> TalentUncertainty {
        let (stream, sample) = (stream_number(player) ^ 1, player.projection.pitching_sample);
        TalentUncertainty::new(stream, &player.pitching, sample, &model.pitching, model)
    }

    fn new(
        stream: u64,
        rates: &Rates,
        sample: Option<f64>,
        spreads: &Spreads,
        model: &ForecastModel,
    ) -> TalentUncertainty {
        let half = model.talent.sample_for_half.0;
        let unknown = half / (half + sample.unwrap_or(model.talent.blank_sample.0));
        let Spreads { strikeouts, walks, hit_by_pitch, home_runs, hits_in_play, extra_bases } =
            spreads;
        let spreads =
            [strikeouts, walks, hit_by_pitch, home_runs, hits_in_play, extra_bases].map(|ends| {
                let [none, endless] = ends.map(|spread| spread.0 * spread.0);
                (unknown * none + (1.0 - unknown) * endless).sqrt() as f32
            });
        let sum = |draw: usize, figure: &dyn Fn(Component) -> f64| {
            let moved = by_component(std::array::from_fn(|each| f32::from(each != draw)));
            let moved =
                Component::RATED.into_iter().filter(|&component| moved[component as usize] == 0.0);
            moved.map(|component| rates[component] * figure(component)).sum::<f64>() as f32
        };
        let gain = |component: Component| Rates::WOBA[component as usize] - rates.woba();
        TalentUncertainty {
            stream,
            spreads,
            chances: std::array::from_fn(|draw| sum(draw, &|_| 1.0)),
            length: model.talent.length_of_starts.get(),
            woba: std::array::from_fn(|draw| spreads[draw] * sum(draw, &gain)),
        }
    }

    fn draws(&self, season: StreamKey) -> [f32; 8] {
        normal_draws(season.at(Purpose::Talent, self.stream).word())
    }

    /// What multiplies his weights in this season, and the length of his starts.
    pub fn multipliers(&self, season: StreamKey) -> (Weights, f32) {
        let draws = self.draws(season);
        let multiplier = |draw: usize| {
            let spread = self.spreads[draw];
            libm::expf(spread * (draws[draw] + spread * (self.chances[draw] - 0.5)))
        };
        let weights = Weights::against_an_out(by_component(std::array::from_fn(multiplier)));
        (weights, libm::expf(self.length * draws[DRAWS]))
    }

    /// What those add to his wOBA.
    pub fn woba_gain(&self, season: StreamKey) -> f64 {
        self.woba.iter().zip(self.draws(season)).map(|(woba, draw)| f64::from(woba * draw)).sum()
    }

    /// Of [`Self::woba_gain`].
    pub fn variance(&self) -> f64 {
        self.woba.iter().map(|woba| f64::from(woba * woba)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::Averages;
    use crate::rules::Rules;

    #[test]
    fn draws_keep_the_mean_and_spread_less_for_a_longer_record() {
        let model = Rules::open("tuned").unwrap().forecast;
        let mut player = Player::average("a", "A", &Averages::default());
        let spreads = [0.0, 1500.0].map(|sample| {
            player.projection.sample = Some(sample);
            let doubt = TalentUncertainty::batting(&player, &model);
            let seasons = || (0..20_000).map(StreamKey::root);
            let usual = player.batting[Component::Strikeout];
            let chance = |key| {
                let odds = usual / (1.0 - usual)
                    * f64::from(doubt.multipliers(key).0[Component::Strikeout]);
                odds / (1.0 + odds)
            };
            assert!((seasons().map(chance).sum::<f64>() / 20_000.0 / usual - 1.0).abs() < 0.006);
            let squares = seasons().map(|key| doubt.woba_gain(key).powi(2)).sum::<f64>() / 20_000.0;
            assert!((squares / doubt.variance() - 1.0).abs() < 0.04);
            squares.sqrt()
        });
        assert!(spreads[0] > 1.5 * spreads[1] && spreads[1] > 0.01, "{spreads:?}");
    }
}
