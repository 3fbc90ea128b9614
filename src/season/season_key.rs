//! Where a season's plan and dice come from.

use crate::baseball::{Purpose, StreamKey};

/// Planning takes as long as playing a few seasons, so a run of seasons shares a plan. The runs are 1, 3, 5
/// and so on seasons long, until they reach this length.
const LONGEST_RUN: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonKey {
    /// For its calendar, rosters and lineups.
    pub plan: StreamKey,
    pub dice: StreamKey,
}

impl SeasonKey {
    /// `season` counts from 0.
    pub fn new(seed: u64, season: u64) -> SeasonKey {
        let root = StreamKey::root(seed);
        SeasonKey {
            plan: root.at(Purpose::Plan, plan_number(season)),
            dice: root.at(Purpose::Season, season),
        }
    }

    /// For the league season that a comparison's `block`th block of seasons shares.
    pub fn of_a_block(seed: u64, block: u64) -> SeasonKey {
        let root = StreamKey::root(seed).at(Purpose::Block, block);
        SeasonKey { plan: root.at(Purpose::Plan, 0), dice: root.at(Purpose::Season, 0) }
    }
}

/// How many seasons share a plan.
pub fn seasons_of_plan(number: u64) -> u64 {
    number.saturating_mul(2).saturating_add(1).min(LONGEST_RUN)
}

pub fn plan_number(season: u64) -> u64 {
    let short_runs = LONGEST_RUN / 2;
    match season.checked_sub(short_runs * short_runs) {
        Some(later) => short_runs + later / LONGEST_RUN,
        None => season.isqrt(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_run_has_more_plans_and_each_seed_its_own() {
        assert_eq!(
            [0, 1, 3, 4, 1023, 1024, 1087, 1088].map(plan_number),
            [0, 1, 1, 2, 31, 32, 32, 33]
        );
        for plan in 0..40 {
            assert_eq!(
                (0..2000).filter(|&season| plan_number(season) == plan).count() as u64,
                seasons_of_plan(plan)
            );
        }
        assert_ne!(SeasonKey::new(1, 0).plan, SeasonKey::new(2, 0).plan);
    }
}
