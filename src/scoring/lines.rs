//! Batting, pitching and fielding lines, derived from a player's counts.

use super::book::{Allowed, Batting, Fielding, Pitching, PlayerStats};
use crate::baseball::{Event, Rates};
use crate::league::{Count, Counts};

/// How a figure is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Divided by the number of seasons.
    Count,
    /// `.312`
    Average,
    /// `3.45`
    Rate,
}

/// A figure, or `None` where it is undefined. The second argument is the whole league's counts.
pub type Stat = fn(&PlayerStats, &PlayerStats) -> Option<f64>;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub name: &'static str,
    pub format: Format,
    pub value: Stat,
}

macro_rules! count {
    ($name:literal, $stats:ident => $value:expr) => {
        Column { name: $name, format: Format::Count, value: |$stats, _| Some($value as f64) }
    };
}

const fn rate(name: &'static str, format: Format, value: Stat) -> Column {
    Column { name, format, value }
}

pub const BATTING: [Column; 23] = [
    count!("G", stats => stats[Batting::Games]),
    count!("PA", stats => stats.plate_appearances()),
    count!("AB", stats => stats.at_bats()),
    count!("R", stats => stats[Batting::Runs]),
    count!("H", stats => stats.hits()),
    count!("2B", stats => stats[Event::Double]),
    count!("3B", stats => stats[Event::Triple]),
    count!("HR", stats => stats[Event::HomeRun]),
    count!("RBI", stats => stats[Batting::RunsBattedIn]),
    count!("BB", stats => stats.walks()),
    count!("IBB", stats => stats[Event::IntentionalWalk]),
    count!("HBP", stats => stats[Event::HitByPitch]),
    count!("SO", stats => stats[Event::Strikeout]),
    count!("SB", stats => stats[Batting::Steals]),
    count!("CS", stats => stats[Batting::CaughtStealing]),
    count!("SH", stats => stats[Event::SacrificeBunt]),
    count!("SF", stats => stats[Event::SacrificeFly]),
    count!("GIDP", stats => stats[Event::GroundedIntoDoublePlay]),
    rate("AVG", Format::Average, |stats, _| ratio(stats.hits() as f64, stats.at_bats())),
    rate("OBP", Format::Average, |stats, _| stats.on_base()),
    rate("SLG", Format::Average, |stats, _| stats.slugging()),
    rate("OPS", Format::Average, |stats, _| Some(stats.on_base()? + stats.slugging()?)),
    rate("wOBA", Format::Average, |stats, league| {
        Some(stats.raw_woba()? * league.on_base()? / league.raw_woba().filter(|&woba| woba > 0.0)?)
    }),
];

pub const PITCHING: [Column; 28] = [
    count!("G", stats => stats[Pitching::Games]),
    count!("GS", stats => stats[Pitching::Starts]),
    count!("CG", stats => stats[Pitching::CompleteGames]),
    count!("SHO", stats => stats[Pitching::Shutouts]),
    count!("GF", stats => stats[Pitching::Finishes]),
    count!("W", stats => stats[Pitching::Wins]),
    count!("L", stats => stats[Pitching::Losses]),
    count!("SV", stats => stats[Pitching::Saves]),
    count!("BS", stats => stats[Pitching::BlownSaves]),
    count!("HLD", stats => stats[Pitching::Holds]),
    count!("IPouts", stats => stats[Pitching::Outs]),
    Column {
        name: "IP",
        format: Format::Count,
        value: |stats, _| Some(stats[Pitching::Outs] as f64 / 3.0),
    },
    count!("BFP", stats => stats.batters_faced()),
    count!("H", stats => stats.hits_allowed()),
    count!("R", stats => stats[Pitching::Runs]),
    count!("ER", stats => stats[Pitching::EarnedRuns]),
    count!("HR", stats => stats[Allowed(Event::HomeRun)]),
    count!("BB", stats => stats.walks_allowed()),
    count!("IBB", stats => stats[Allowed(Event::IntentionalWalk)]),
    count!("HBP", stats => stats[Allowed(Event::HitByPitch)]),
    count!("SO", stats => stats[Allowed(Event::Strikeout)]),
    count!("WP", stats => stats[Pitching::WildPitches]),
    count!("BK", stats => stats[Pitching::Balks]),
    rate("ERA", Format::Rate, |stats, _| stats.earned_run_average()),
    rate("WHIP", Format::Rate, |stats, _| {
        stats.per_inning((stats.walks_allowed() + stats.hits_allowed()) as f64)
    }),
    rate("FIP", Format::Rate, |stats, league| {
        Some(stats.raw_fip()? + league.earned_run_average()? - league.raw_fip()?)
    }),
    count!("IR", stats => stats[Pitching::Inherited]),
    count!("IRS", stats => stats[Pitching::InheritedScored]),
];

pub const FIELDING: [(&str, Fielding); 6] = [
    ("G", Fielding::Games),
    ("PO", Fielding::Putouts),
    ("A", Fielding::Assists),
    ("E", Fielding::Errors),
    ("DP", Fielding::DoublePlays),
    ("PB", Fielding::PassedBalls),
];

fn ratio(above: f64, below: u64) -> Option<f64> {
    (below > 0).then(|| above / below as f64)
}

impl PlayerStats {
    pub fn hits(&self) -> u64 {
        Event::HITS.iter().map(|&hit| self[hit]).sum()
    }

    pub fn walks(&self) -> u64 {
        self[Event::Walk] + self[Event::IntentionalWalk]
    }

    /// Rule 9.02(a)(1).
    pub fn at_bats(&self) -> u64 {
        let excused =
            [Event::HitByPitch, Event::Interference, Event::SacrificeFly, Event::SacrificeBunt];
        self.plate_appearances()
            - self.walks()
            - excused.iter().map(|&event| self[event]).sum::<u64>()
    }

    pub fn hits_allowed(&self) -> u64 {
        Event::HITS.iter().map(|&hit| self[Allowed(hit)]).sum()
    }

    pub fn walks_allowed(&self) -> u64 {
        self[Allowed(Event::Walk)] + self[Allowed(Event::IntentionalWalk)]
    }

    fn chances_to_reach(&self) -> u64 {
        self.at_bats() + self.walks() + self[Event::HitByPitch] + self[Event::SacrificeFly]
    }

    pub fn on_base(&self) -> Option<f64> {
        ratio(
            (self.hits() + self.walks() + self[Event::HitByPitch]) as f64,
            self.chances_to_reach(),
        )
    }

    pub fn slugging(&self) -> Option<f64> {
        ratio(
            Event::HITS.iter().map(|&hit| self[hit] * u64::from(hit.hit_bases())).sum::<u64>()
                as f64,
            self.at_bats(),
        )
    }

    /// Before it is scaled so that the league's equals its on-base percentage.
    fn raw_woba(&self) -> Option<f64> {
        let events = Event::HITS.into_iter().chain([Event::Walk, Event::HitByPitch]);
        let value = events
            .zip(Rates::WOBA)
            .map(|(event, complexity)| self[event] as f64 * complexity)
            .sum();
        ratio(value, self.chances_to_reach() - self[Event::IntentionalWalk])
    }

    fn per_inning(&self, count: f64) -> Option<f64> {
        ratio(3.0 * count, self[Pitching::Outs])
    }

    pub fn earned_run_average(&self) -> Option<f64> {
        self.per_inning(9.0 * self[Pitching::EarnedRuns] as f64)
    }

    /// Before the constant that makes the league's equal its ERA.
    fn raw_fip(&self) -> Option<f64> {
        let passes = self.walks_allowed() + self[Allowed(Event::HitByPitch)];
        self.per_inning(
            (13 * self[Allowed(Event::HomeRun)] + 3 * passes) as f64
                - 2.0 * self[Allowed(Event::Strikeout)] as f64,
        )
    }

    /// The counts as means per season, in the terms that real totals are kept in.
    pub fn counts(&self, seasons: u64) -> Counts {
        let tallies = [
            (Count::Games, self[Batting::Games]),
            (Count::Starts, self[Batting::Starts]),
            (Count::PinchHits, self[Batting::PinchHits]),
            (Count::PinchRuns, self[Batting::PinchRuns]),
            (Count::AtBats, self.at_bats()),
            (Count::Hits, self.hits()),
            (Count::Doubles, self[Event::Double]),
            (Count::Triples, self[Event::Triple]),
            (Count::HomeRuns, self[Event::HomeRun]),
            (Count::Walks, self.walks()),
            (Count::IntentionalWalks, self[Event::IntentionalWalk]),
            (Count::HitByPitch, self[Event::HitByPitch]),
            (Count::Strikeouts, self[Event::Strikeout]),
            (Count::Steals, self[Batting::Steals]),
            (Count::CaughtStealing, self[Batting::CaughtStealing]),
            (Count::Bunts, self[Event::SacrificeBunt]),
            (Count::SacrificeFlies, self[Event::SacrificeFly]),
            (Count::GroundedIntoDoublePlays, self[Event::GroundedIntoDoublePlay]),
            (Count::Errors, self.fielding(Fielding::Errors)),
            (Count::PassedBalls, self.fielding(Fielding::PassedBalls)),
            (Count::GamesPitched, self[Pitching::Games]),
            (Count::PitchingStarts, self[Pitching::Starts]),
            (Count::CompleteGames, self[Pitching::CompleteGames]),
            (Count::GamesFinished, self[Pitching::Finishes]),
            (Count::Saves, self[Pitching::Saves]),
            (Count::Outs, self[Pitching::Outs]),
            (Count::BattersFaced, self.batters_faced()),
            (Count::HitsAllowed, self.hits_allowed()),
            (Count::HomeRunsAllowed, self[Allowed(Event::HomeRun)]),
            (Count::WalksAllowed, self.walks_allowed()),
            (Count::IntentionalWalksAllowed, self[Allowed(Event::IntentionalWalk)]),
            (Count::HitBatters, self[Allowed(Event::HitByPitch)]),
            (Count::StrikeoutsThrown, self[Allowed(Event::Strikeout)]),
            (Count::WildPitches, self[Pitching::WildPitches]),
            (Count::Balks, self[Pitching::Balks]),
        ];
        let mut counts = Counts::default();
        tallies
            .into_iter()
            .for_each(|(count, tally)| counts[count] = Some(tally as f64 / seasons as f64));
        counts
    }
}

/// Counts are divided by `divisor`, and rates come from the totals.
pub fn figures<'a>(
    columns: &'a [Column],
    stats: &'a PlayerStats,
    league: &'a PlayerStats,
    divisor: u64,
) -> impl Iterator<Item = Option<f64>> {
    let divisor =
        move |column: &Column| if column.format == Format::Count { divisor as f64 } else { 1.0 };
    columns
        .iter()
        .map(move |column| (column.value)(stats, league).map(|value| value / divisor(column)))
}
