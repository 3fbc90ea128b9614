//! How far a team got, over every playing of every season's playoffs.

use serde::{Deserialize, Serialize};

use crate::season::{Honours, Round};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayoffTallies {
    pub playings: u64,
    pub pennants: u64,
    pub titles: u64,
    /// Summed over the seasons, the square of each one's titles.
    pub title_squares: u64,
    /// In the order of [`Round::all`].
    pub reached: [u64; Round::COUNT],
}

impl PlayoffTallies {
    pub fn add_a_season<'a>(&mut self, playings: impl Iterator<Item = &'a Honours>) {
        let before = self.titles;
        for honours in playings {
            let [pennants, titles] = [honours.pennant, honours.title].map(u64::from);
            self.add(&PlayoffTallies {
                playings: 1,
                pennants,
                titles,
                title_squares: 0,
                reached: honours.reached.map(u64::from),
            });
        }
        self.title_squares += (self.titles - before).pow(2);
    }

    pub fn add(&mut self, other: &PlayoffTallies) {
        self.playings += other.playings;
        self.pennants += other.pennants;
        self.titles += other.titles;
        self.title_squares += other.title_squares;
        self.reached.iter_mut().zip(other.reached).for_each(|(sum, more)| *sum += more);
    }

    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.playings as f64
    }
}
