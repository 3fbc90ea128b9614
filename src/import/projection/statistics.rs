//! The rates that are projected, each among the trials that the ones before it leave.

use serde::{Deserialize, Serialize};

use crate::baseball::Work;
use crate::import::model::MODEL;
use crate::league::{Count, Counts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Statistic {
    Strikeouts,
    /// Not the intentional ones.
    Walks,
    HitByPitch,
    IntentionalWalks,
    Bunts,
    HomeRuns,
    HitsInPlay,
    ExtraBases,
    Triples,
    DoublePlays,
    StealAttempts,
    StealSuccess,
    WildPitches,
    Balks,
}

impl Work {
    /// The statistic's count in a line, and its trials.
    pub fn count(self, statistic: Statistic, line: &Counts) -> [f64; 2] {
        let line = self.as_a_batting_line(line);
        let get = |count| line.get(count);
        let (turns, passes) =
            (line.plate_appearances(), get(Count::Walks) + get(Count::HitByPitch));
        let contact = turns - passes - get(Count::Strikeouts) - get(Count::Bunts);
        let (hits, long_hits) =
            (get(Count::Hits) - get(Count::HomeRuns), get(Count::Doubles) + get(Count::Triples));
        let attempts = get(Count::Steals) + get(Count::CaughtStealing);
        let pair = match statistic {
            Statistic::Strikeouts => [get(Count::Strikeouts), turns],
            Statistic::Walks => [get(Count::Walks) - get(Count::IntentionalWalks), turns],
            Statistic::HitByPitch => [get(Count::HitByPitch), turns],
            Statistic::IntentionalWalks => [get(Count::IntentionalWalks), turns],
            Statistic::Bunts => [get(Count::Bunts), turns],
            Statistic::HomeRuns => [get(Count::HomeRuns), contact],
            Statistic::HitsInPlay => [hits, contact - get(Count::HomeRuns)],
            Statistic::ExtraBases => [long_hits, hits],
            Statistic::Triples => [get(Count::Triples), long_hits],
            Statistic::DoublePlays => {
                [get(Count::GroundedIntoDoublePlays), contact - get(Count::Hits)]
            }
            Statistic::StealAttempts => [attempts, hits - long_hits + passes],
            Statistic::StealSuccess => [get(Count::Steals), attempts],
            Statistic::WildPitches => [get(Count::WildPitches), turns],
            Statistic::Balks => [get(Count::Balks), turns],
        };
        pair.map(|figure| figure.max(0.0))
    }

    pub fn rate(self, statistic: Statistic, line: &Counts) -> f64 {
        let [count, trials] = self.count(statistic, line);
        count / trials.max(1e-9)
    }

    /// Plate appearances, or batters faced.
    pub fn turns(self, line: &Counts) -> f64 {
        self.count(Statistic::Walks, line)[1]
    }

    /// For a pitcher, what batters did against him.
    fn as_a_batting_line(self, line: &Counts) -> Counts {
        if self == Work::Batting {
            return *line;
        }
        let mut against = Counts::default();
        let pitchers_alone = [Count::WildPitches, Count::Balks].map(|count| (count, count));
        for (batters, own) in Count::BATTED_AND_ALLOWED.into_iter().chain(pitchers_alone) {
            against[batters] = line[own];
        }
        let passes = line.get(Count::WalksAllowed) + line.get(Count::HitBatters);
        against[Count::AtBats] = Some(line.get(Count::BattersFaced) - passes);
        against
    }
}

/// The batting line of one plate appearance that has these rates.
pub fn line_of(rate: impl Fn(Statistic) -> f64) -> Counts {
    let rate = |statistic| rate(statistic).min(MODEL.first_ratings.most_rates);
    let walks = rate(Statistic::Walks) + rate(Statistic::IntentionalWalks);
    let at_bats = 1.0 - walks - rate(Statistic::HitByPitch) - rate(Statistic::Bunts);
    let contact = (at_bats - rate(Statistic::Strikeouts)).max(0.0);
    let home_runs = contact * rate(Statistic::HomeRuns);
    let hits = (contact - home_runs) * rate(Statistic::HitsInPlay);
    let long_hits = hits * rate(Statistic::ExtraBases);
    let attempts =
        (hits - long_hits + walks + rate(Statistic::HitByPitch)) * rate(Statistic::StealAttempts);
    let mut line = Counts::default();
    for (count, value) in [
        (Count::AtBats, at_bats),
        (Count::Hits, hits + home_runs),
        (Count::Doubles, long_hits * (1.0 - rate(Statistic::Triples))),
        (Count::Triples, long_hits * rate(Statistic::Triples)),
        (Count::HomeRuns, home_runs),
        (Count::Walks, walks),
        (Count::IntentionalWalks, rate(Statistic::IntentionalWalks)),
        (Count::HitByPitch, rate(Statistic::HitByPitch)),
        (Count::Strikeouts, rate(Statistic::Strikeouts)),
        (Count::Bunts, rate(Statistic::Bunts)),
        (
            Count::GroundedIntoDoublePlays,
            (contact - home_runs - hits) * rate(Statistic::DoublePlays),
        ),
        (Count::Steals, attempts * rate(Statistic::StealSuccess)),
        (Count::CaughtStealing, attempts * (1.0 - rate(Statistic::StealSuccess))),
    ] {
        line[count] = Some(value);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::projection::model::MODEL;

    #[test]
    fn a_line_gives_back_the_rates_that_it_was_made_from() {
        let rate = |statistic: Statistic| 0.02 + 0.01 * f64::from(statistic as u8);
        let line = line_of(rate).times(600.0);
        assert_eq!(MODEL.batting.len(), 12);
        for &statistic in MODEL.batting.keys() {
            assert!(
                (Work::Batting.rate(statistic, &line) - rate(statistic)).abs() < 1e-12,
                "{statistic:?}"
            );
        }
    }
}
