//! The draw that a club's batters share, or its pitchers, and what the games already played do to it.
//!
//! Everything here is a logarithm of runs. The club's strength is its shared draw plus its players' draws, with
//! a variance of V. Its n games so far show that strength, with luck of variance v / n. To condition on them
//! (Matheron's rule), a season makes up such a showing from its own draws and fresh luck, and moves the shared
//! draw by V / (V + v / n) of the way from that to the real one.
//!
//! Players who have learned from those games have had their part of the news. Their variance then counts as luck.

use serde::Serialize;

use super::normal_draws;
use super::talent::TalentUncertainty;
use crate::baseball::{ByWork, Purpose, StreamKey};
use crate::league::TeamIndex;
use crate::rules::forecast::ClubDoubtModel;

/// What one side of a club has shown in the games that count as played.
#[derive(Clone, Debug)]
pub struct ClubEvidence {
    pub games: f64,
    /// The logarithm of its real runs over those that the forecast expects of the same games.
    pub surprise: f64,
    /// Each man, and his expected share of the plate appearances in them.
    pub players: Vec<(TalentUncertainty, f64)>,
    pub players_have_learned: bool,
    /// What is added for the whole league's scoring.
    pub level: f64,
}

/// Of one side of one club.
#[derive(Clone, Debug)]
pub struct SharedUncertainty {
    stream: u64,
    model: ClubDoubtModel,
    evidence: Option<ClubEvidence>,
}

impl SharedUncertainty {
    /// `name` tells it from every other.
    pub fn new(
        name: &impl Serialize,
        evidence: Option<ClubEvidence>,
        model: &ClubDoubtModel,
    ) -> SharedUncertainty {
        let stream = crate::input::Fingerprint::of(name).word() >> 8;
        SharedUncertainty { stream, model: model.clone(), evidence }
    }

    /// What multiplies the runs in this season.
    pub fn runs_factor(&self, season: StreamKey) -> f64 {
        let [shared, luck, ..] = normal_draws(season.at(Purpose::Talent, self.stream).word());
        let (spread, per_woba) = (self.model.spread.0, self.model.runs_per_woba.0);
        let shared = spread * (f64::from(shared) - spread / 2.0);
        let Some(ClubEvidence { games, surprise, players, players_have_learned, level }) =
            &self.evidence
        else {
            return libm::exp(shared);
        };
        let (mut strength, mut variance) = (shared, spread * spread);
        let mut noise = self.model.variance_of_a_game.0 / games;
        for (doubt, share) in players {
            let runs = per_woba * share;
            if *players_have_learned {
                noise += runs * runs * doubt.variance();
            } else {
                strength += runs * doubt.woba_gain(season);
                variance += runs * runs * doubt.variance();
            }
        }
        let shown = strength + noise.sqrt() * f64::from(luck);
        libm::exp(level + shared + variance / (variance + noise) * (surprise - shown))
    }
}

/// By team, for its batters and its pitchers. It is empty for a replay, and before opening day.
#[derive(Debug, Default)]
pub struct Evidence(pub Vec<ByWork<Option<ClubEvidence>>>);

impl Evidence {
    pub fn of(&self, team: TeamIndex) -> ByWork<Option<ClubEvidence>> {
        self.0.get(team.get()).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Between, Whole};

    #[test]
    fn the_draw_has_the_mean_and_variance_of_bayes_rule() {
        let model = ClubDoubtModel {
            spread: Between(0.1),
            runs_per_woba: Between(7.0),
            variance_of_a_game: Between(0.5),
            seasons_for_expected_runs: Whole(1),
            games_for_the_league: Between(1.0),
            league_days_to_halve: Between(1.0),
        };
        // Fifty games have as much variance as the draw, so they get half the weight.
        let evidence = ClubEvidence {
            games: 50.0,
            surprise: 0.2,
            players: Vec::new(),
            players_have_learned: false,
            level: 0.0,
        };
        let doubt = SharedUncertainty::new(&"club", Some(evidence), &model);
        let draws: Vec<_> =
            (0..40_000).map(|seed| doubt.runs_factor(StreamKey::root(seed)).ln()).collect();
        let mean = draws.iter().sum::<f64>() / 4e4;
        let variance = draws.iter().map(|draw| (draw - mean).powi(2)).sum::<f64>() / 4e4;
        assert!(
            (mean - 0.0975).abs() < 0.002 && (variance - 0.005).abs() < 0.0002,
            "{mean} {variance}"
        );
    }
}
