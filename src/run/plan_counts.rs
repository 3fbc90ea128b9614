//! How often something happened in the seasons of each plan, in bounded memory.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::season::{plan_number, seasons_of_plan};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlanCounts {
    /// By their seasons and then by their successes, how many plans have had all their seasons.
    whole: BTreeMap<u64, BTreeMap<u64, u64>>,
    /// By its number, the seasons and successes so far of any other: a run's last, or one that two shards divide.
    parts: BTreeMap<u64, [u64; 2]>,
}

impl PlanCounts {
    /// `season` counts from 0.
    pub fn add_a_season(&mut self, season: u64, is_a_success: bool) {
        self.add_part(plan_number(season), [1, is_a_success.into()]);
    }

    fn add_part(&mut self, plan: u64, more: [u64; 2]) {
        let so_far = self.parts.remove(&plan).unwrap_or_default();
        let counts = [0, 1].map(|place| so_far[place] + more[place]);
        if counts[0] < seasons_of_plan(plan) {
            self.parts.insert(plan, counts);
        } else {
            self.add_whole(counts, 1);
        }
    }

    fn add_whole(&mut self, [seasons, successes]: [u64; 2], plans: u64) {
        *self.whole.entry(seasons).or_default().entry(successes).or_default() += plans;
    }

    pub fn add(&mut self, other: &PlanCounts) {
        other.whole_plans().for_each(|(counts, plans)| self.add_whole(counts, plans));
        other.parts.iter().for_each(|(&plan, &counts)| self.add_part(plan, counts));
    }

    fn whole_plans(&self) -> impl Iterator<Item = ([u64; 2], u64)> {
        self.whole.iter().flat_map(|(&seasons, counts)| {
            counts.iter().map(move |(&successes, &plans)| ([seasons, successes], plans))
        })
    }

    /// Seasons and successes, each pair with how many plans had it.
    pub fn plans(&self) -> impl Iterator<Item = ([u64; 2], u64)> {
        self.whole_plans().chain(self.parts.values().map(|&counts| (counts, 1)))
    }
}
