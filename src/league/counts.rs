//! A line of real statistics.

use std::ops::{Index, IndexMut};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
pub enum Count {
    #[strum(serialize = "G")]
    Games,
    #[strum(serialize = "GS")]
    Starts,
    #[strum(serialize = "PH")]
    PinchHits,
    #[strum(serialize = "PR")]
    PinchRuns,
    #[strum(serialize = "AB")]
    AtBats,
    #[strum(serialize = "H")]
    Hits,
    #[strum(serialize = "2B")]
    Doubles,
    #[strum(serialize = "3B")]
    Triples,
    #[strum(serialize = "HR")]
    HomeRuns,
    #[strum(serialize = "BB")]
    Walks,
    #[strum(serialize = "IBB")]
    IntentionalWalks,
    #[strum(serialize = "HBP")]
    HitByPitch,
    #[strum(serialize = "SO")]
    Strikeouts,
    #[strum(serialize = "SB")]
    Steals,
    #[strum(serialize = "CS")]
    CaughtStealing,
    #[strum(serialize = "SH")]
    Bunts,
    #[strum(serialize = "SF")]
    SacrificeFlies,
    #[strum(serialize = "GIDP")]
    GroundedIntoDoublePlays,
    #[strum(serialize = "E")]
    Errors,
    #[strum(serialize = "PB")]
    PassedBalls,
    #[strum(serialize = "p_G")]
    GamesPitched,
    #[strum(serialize = "p_GS")]
    PitchingStarts,
    #[strum(serialize = "p_CG")]
    CompleteGames,
    #[strum(serialize = "p_GF")]
    GamesFinished,
    #[strum(serialize = "p_SV")]
    Saves,
    #[strum(serialize = "p_IPouts")]
    Outs,
    #[strum(serialize = "p_BFP")]
    BattersFaced,
    #[strum(serialize = "p_H")]
    HitsAllowed,
    #[strum(serialize = "p_HR")]
    HomeRunsAllowed,
    #[strum(serialize = "p_BB")]
    WalksAllowed,
    #[strum(serialize = "p_IBB")]
    IntentionalWalksAllowed,
    #[strum(serialize = "p_HBP")]
    HitBatters,
    #[strum(serialize = "p_SO")]
    StrikeoutsThrown,
    #[strum(serialize = "p_WP")]
    WildPitches,
    #[strum(serialize = "p_BK")]
    Balks,
    // These six are a team's alone.
    #[strum(serialize = "team_G")]
    TeamGames,
    #[strum(serialize = "team_W")]
    Wins,
    #[strum(serialize = "team_L")]
    Losses,
    #[strum(serialize = "team_R")]
    Runs,
    #[strum(serialize = "team_RA")]
    RunsAllowed,
    #[strum(serialize = "team_DP")]
    DoublePlays,
    // New columns go last, so that a spreadsheet's references to the others hold.
    #[strum(serialize = "p_GIDP")]
    DoublePlaysInduced,
    #[strum(serialize = "p_pitches")]
    Pitches,
}

impl Count {
    /// Each thing that a batter does, and the count of it against a pitcher.
    pub const BATTED_AND_ALLOWED: [(Count, Count); 6] = [
        (Count::Hits, Count::HitsAllowed),
        (Count::HomeRuns, Count::HomeRunsAllowed),
        (Count::Walks, Count::WalksAllowed),
        (Count::IntentionalWalks, Count::IntentionalWalksAllowed),
        (Count::HitByPitch, Count::HitBatters),
        (Count::Strikeouts, Count::StrikeoutsThrown),
    ];
}

/// `None` is unknown, which is not zero. Counts are floats because projections are fractional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts([Option<f64>; Count::COUNT]);

impl Default for Counts {
    fn default() -> Counts {
        Counts([None; Count::COUNT])
    }
}

impl Counts {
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

    pub fn times(&self, factor: f64) -> Counts {
        Counts(self.0.map(|count| count.map(|count| count * factor)))
    }

    /// With one factor for his batting and fielding, and another for his pitching.
    pub fn scaled(&self, batting: f64, pitching: f64) -> Counts {
        let mut line = self.times(batting);
        for count in Count::values().filter(|&count| count >= Count::GamesPitched) {
            line[count] = self[count].map(|total| total * pitching);
        }
        line
    }

    pub fn plate_appearances(&self) -> f64 {
        let parts =
            [Count::AtBats, Count::Walks, Count::HitByPitch, Count::Bunts, Count::SacrificeFlies];
        parts.map(|count| self.get(count)).iter().sum()
    }

    /// Batters faced, or else plate appearances.
    pub fn trials(&self, is_pitching: bool) -> f64 {
        if is_pitching { self.get(Count::BattersFaced) } else { self.plate_appearances() }
    }

    /// The first count that no player could have beside his others, and what was expected of it.
    ///
    /// Projections are rounded, so each sum may be out by a half for each of its parts.
    pub fn contradiction(&self) -> Option<(Count, &'static str)> {
        use Count::*;
        let limits: [(&[Count], Count, &str); 10] = [
            (&[Hits], AtBats, "no more hits than at-bats"),
            (&[HomeRuns, Doubles, Triples], Hits, "no more 2B, 3B and HR together than hits"),
            (&[Strikeouts, Hits], AtBats, "no more strikeouts and hits together than at-bats"),
            (
                &[GroundedIntoDoublePlays, Strikeouts, Hits],
                AtBats,
                "no more double plays than outs in play",
            ),
            (&[IntentionalWalks], Walks, "no more intentional walks than walks"),
            (&[PitchingStarts], GamesPitched, "no more starts than games"),
            (&[CompleteGames], PitchingStarts, "no more complete games than starts"),
            (&[Saves, PitchingStarts], GamesPitched, "no more saves than games in relief"),
            (&[HomeRunsAllowed], HitsAllowed, "no more home runs than hits"),
            (&[IntentionalWalksAllowed], WalksAllowed, "no more intentional walks than walks"),
        ];
        let sum = |parts: &[Count]| parts.iter().map(|&part| self.get(part)).sum::<f64>();
        let is_broken = |(parts, limit, _): &(&[Count], Count, &str)| {
            self[*limit].is_some_and(|limit| sum(parts) > limit + 0.5 * parts.len() as f64)
        };
        let not_in_play = sum(&[HitsAllowed, WalksAllowed, HitBatters, StrikeoutsThrown]);
        // These leave room for dropped third strikes, outs on the bases and the longest games.
        let loose = [
            (
                StrikeoutsThrown,
                self[Outs].is_some_and(|outs| self.get(StrikeoutsThrown) > 1.5 * outs + 3.0),
                "about as many strikeouts as outs, at most",
            ),
            (
                BattersFaced,
                self[BattersFaced].is_some_and(|faced| not_in_play > faced + 2.0),
                "at least as many batters as H, BB, HBP and SO together",
            ),
            (
                BattersFaced,
                self[BattersFaced].is_some_and(|faced| {
                    self.get(Outs) > faced + 3.0 * self.get(GamesPitched).max(1.0)
                }),
                "about as many batters as outs, at least",
            ),
            (
                Steals,
                self.get(Steals)
                    > 2.0 * sum(&[Hits, Walks, HitByPitch])
                        + self[Games].unwrap_or(self.get(AtBats))
                        + 3.0,
                "fewer steals for so few times on base",
            ),
            (
                CompleteGames,
                self[Outs].is_some_and(|outs| 6.0 * self.get(CompleteGames) > outs + 3.0),
                "fewer complete games for so few innings",
            ),
            (
                HitsAllowed,
                self[GamesPitched]
                    .is_some_and(|games| sum(&[HitsAllowed, WalksAllowed]) > 25.0 * (games + 1.0)),
                "fewer hits and walks for so few games",
            ),
            (
                Games,
                self[Games].is_some_and(|games| self.plate_appearances() > 12.0 * (games + 1.0)),
                "enough games for so many at-bats",
            ),
            (
                GamesPitched,
                self[GamesPitched].is_some_and(|games| self.get(Outs) > 45.0 * (games + 1.0)),
                "enough games for so many innings",
            ),
        ];
        let exact =
            limits.into_iter().find(is_broken).map(|(parts, _, expected)| (parts[0], expected));
        exact.or_else(|| {
            loose.into_iter().find(|check| check.1).map(|(count, _, expected)| (count, expected))
        })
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
