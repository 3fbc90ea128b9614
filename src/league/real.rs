//! The real totals behind an imported league. No game reads them.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use crate::baseball::{Word, words};
use crate::fault::{Error, Fault, Result};
use crate::files::{CsvText, Folder};
use crate::table::{Row, Table};

pub const FILE: &str = "real_totals.csv";

words! {
    pub enum Count {
        Games = "G",
        Starts = "GS",
        PinchHits = "PH",
        PinchRuns = "PR",
        AtBats = "AB",
        Hits = "H",
        Doubles = "2B",
        Triples = "3B",
        HomeRuns = "HR",
        Walks = "BB",
        IntentionalWalks = "IBB",
        HitByPitch = "HBP",
        Strikeouts = "SO",
        Steals = "SB",
        CaughtStealing = "CS",
        Bunts = "SH",
        SacrificeFlies = "SF",
        GroundedIntoDoublePlays = "GIDP",
        Errors = "E",
        PassedBalls = "PB",
        GamesPitched = "p_G",
        PitchingStarts = "p_GS",
        CompleteGames = "p_CG",
        GamesFinished = "p_GF",
        Saves = "p_SV",
        Outs = "p_IPouts",
        BattersFaced = "p_BFP",
        HitsAllowed = "p_H",
        HomeRunsAllowed = "p_HR",
        WalksAllowed = "p_BB",
        IntentionalWalksAllowed = "p_IBB",
        HitBatters = "p_HBP",
        StrikeoutsThrown = "p_SO",
        WildPitches = "p_WP",
        Balks = "p_BK",
        // The rest are a team's alone.
        TeamGames = "team_G",
        Wins = "team_W",
        Losses = "team_L",
        Runs = "team_R",
        RunsAllowed = "team_RA",
        DoublePlays = "team_DP",
    }
}

/// `None` is unknown, which is not zero. Counts are floats because projections are fractional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts([Option<f64>; Counts::LEN]);

impl Default for Counts {
    fn default() -> Counts {
        Counts([None; Counts::LEN])
    }
}

impl Counts {
    const LEN: usize = Count::DoublePlays as usize + 1;

    /// Zero if unknown.
    pub fn get(&self, count: Count) -> f64 {
        self[count].unwrap_or(0.0)
    }

    pub fn add(&mut self, count: Count, more: Option<f64>) {
        self[count] = more.map(|more| self.get(count) + more).or(self[count]);
    }

    pub fn sum<'a>(parts: impl IntoIterator<Item = &'a Counts>) -> Counts {
        let mut total = Counts::default();
        for part in parts {
            for (sum, more) in total.0.iter_mut().zip(part.0) {
                *sum = more.map(|more| sum.unwrap_or(0.0) + more).or(*sum);
            }
        }
        total
    }

    pub fn plate_appearances(&self) -> f64 {
        let parts =
            [Count::AtBats, Count::Walks, Count::HitByPitch, Count::Bunts, Count::SacrificeFlies];
        parts.map(|count| self.get(count)).iter().sum()
    }

    pub fn total_bases(&self) -> f64 {
        self.get(Count::Hits)
            + self.get(Count::Doubles)
            + 2.0 * self.get(Count::Triples)
            + 3.0 * self.get(Count::HomeRuns)
    }
}

impl Index<Count> for Counts {
    type Output = Option<f64>;

    fn index(&self, count: Count) -> &Option<f64> {
        &self.0[count as usize]
    }
}

impl IndexMut<Count> for Counts {
    fn index_mut(&mut self, count: Count) -> &mut Option<f64> {
        &mut self.0[count as usize]
    }
}

/// By team id and player id. A team's own row has an empty player id.
#[derive(Clone, Debug, Default)]
pub struct RealTotals(pub BTreeMap<(String, String), Counts>);

impl RealTotals {
    pub fn read(folder: &Folder) -> Result<Option<RealTotals>> {
        if !folder.has(FILE) {
            return Ok(None);
        }
        let source = folder.open(FILE)?;
        let columns: Vec<_> = Count::values().map(Count::word).collect();
        let table = Table::parse(&source, &["team", "player_id"], &columns)?;
        let read = |row: Row<'_>| -> Result<_, Fault> {
            let mut counts = Counts::default();
            for count in Count::values() {
                counts[count] = row.number(count.word(), 0.0..=1e6)?;
            }
            Ok(((row.required("team")?.to_owned(), row.text("player_id").to_owned()), counts))
        };
        let mut faults = Error::default();
        let totals = table.rows().filter_map(|row| faults.keep(read(row))).collect();
        faults.or(Some(RealTotals(totals)))
    }

    pub fn to_csv(&self) -> String {
        let mut csv = CsvText::with_header(
            ["team", "player_id"].into_iter().chain(Count::values().map(Count::word)),
        );
        for ((team, player), counts) in &self.0 {
            csv.text(team);
            csv.text(player);
            for count in counts.0 {
                match count {
                    Some(count) => csv.rounded(count, 3),
                    None => csv.value(""),
                }
            }
            csv.end_row();
        }
        csv.finish()
    }

    pub fn player(&self, team: &str, player: &str) -> Option<&Counts> {
        self.0.get(&(team.to_owned(), player.to_owned()))
    }

    /// The team's own row, and all its players'.
    pub fn team(&self, team: &str) -> Counts {
        Counts::sum(self.0.iter().filter(|((id, _), _)| id == team).map(|(_, counts)| counts))
    }
}
