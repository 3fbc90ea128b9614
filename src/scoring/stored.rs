//! A team's totals as a shard stores them: plain lists of numbers, whose order can never change.
//!
//! A new count goes at the end of its list, and is zero in the shards of earlier releases.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::EnumCount;

use super::book::{
    ALLOWED_AT, BATTING_AT, CELLS, FIELDING_AT, Fielding, PITCHING_AT, PlayerStats, TeamCount,
    Totals,
};

/// The runs of a player's cells that a shard stores, in order: where each begins, and its length.
/// `None` is a run of zeros. Add a new count as a run of its own, at the end.
const STORED_CELLS: &[(Option<usize>, usize)] = &[
    (Some(0), 16),
    (Some(BATTING_AT), 8),
    (Some(ALLOWED_AT), 16),
    (Some(PITCHING_AT), 18),
    (None, 8),
    (Some(FIELDING_AT), 6),
    (Some(FIELDING_AT + Fielding::COUNT), 6),
    (Some(FIELDING_AT + 2 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 3 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 4 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 5 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 6 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 7 * Fielding::COUNT), 6),
    (Some(FIELDING_AT + 8 * Fielding::COUNT), 6),
];
/// The lengths of the lists in format version 1.
const FEWEST_CELLS: usize = 120;
const FEWEST_TEAM_COUNTS: usize = 22;

const _: () = {
    let (mut stored, mut run) = (0, 0);
    while run < STORED_CELLS.len() {
        if let (Some(_), length) = STORED_CELLS[run] {
            stored += length;
        }
        run += 1;
    }
    assert!(stored == CELLS, "a new count needs a place at the end of STORED_CELLS");
};

/// For each place in the stored list, the cell that it holds.
fn stored_cells() -> impl Iterator<Item = Option<usize>> {
    STORED_CELLS
        .iter()
        .flat_map(|&(start, length)| (0..length).map(move |offset| Some(start? + offset)))
}

#[derive(Serialize, Deserialize)]
struct StoredTotals {
    #[serde(rename = "pages")]
    players: Vec<Vec<u64>>,
    counts: Vec<u64>,
    rules_fired: Vec<u64>,
}

impl Serialize for Totals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = |stats: &PlayerStats| {
            stored_cells().map(|cell| cell.map_or(0, |cell| stats.0[cell])).collect()
        };
        let players = self.player_stats.iter().map(list).collect();
        StoredTotals {
            players,
            counts: self.counts.to_vec(),
            rules_fired: self.rules_fired.clone(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Totals {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Totals, D::Error> {
        let StoredTotals { players, counts, rules_fired } =
            StoredTotals::deserialize(deserializer)?;
        let lengths = FEWEST_CELLS..=stored_cells().count();
        if !players.iter().all(|list| lengths.contains(&list.len()))
            || !(FEWEST_TEAM_COUNTS..=TeamCount::COUNT).contains(&counts.len())
        {
            return Err(D::Error::custom("a list of counts has the wrong length"));
        }
        let mut totals = Totals { rules_fired, ..Totals::new(players.len(), 0) };
        totals.counts[..counts.len()].copy_from_slice(&counts);
        for (stats, list) in totals.player_stats.iter_mut().zip(players) {
            stored_cells()
                .zip(list)
                .filter_map(|(cell, count)| Some((cell?, count)))
                .for_each(|(cell, count)| stats.0[cell] = count);
        }
        Ok(totals)
    }
}
