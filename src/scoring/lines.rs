//! Batting, pitching and fielding lines, derived from a page of tallies.

use super::{Allowed, Batting, Fielding, Page, Pitching};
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

/// A figure, or `None` where it is undefined. The second page is the whole league's.
pub type Stat = fn(&Page, &Page) -> Option<f64>;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub name: &'static str,
    pub format: Format,
    pub value: Stat,
}

macro_rules! count {
    ($name:literal, $page:ident => $value:expr) => {
        Column { name: $name, format: Format::Count, value: |$page, _| Some($value as f64) }
    };
}

const fn rate(name: &'static str, format: Format, value: Stat) -> Column {
    Column { name, format, value }
}

pub const BATTING: [Column; 23] = [
    count!("G", page => page[Batting::Games]),
    count!("PA", page => page.plate_appearances()),
    count!("AB", page => page.at_bats()),
    count!("R", page => page[Batting::Runs]),
    count!("H", page => page.hits()),
    count!("2B", page => page[Event::Double]),
    count!("3B", page => page[Event::Triple]),
    count!("HR", page => page[Event::HomeRun]),
    count!("RBI", page => page[Batting::RunsBattedIn]),
    count!("BB", page => page.walks()),
    count!("IBB", page => page[Event::IntentionalWalk]),
    count!("HBP", page => page[Event::HitByPitch]),
    count!("SO", page => page[Event::Strikeout]),
    count!("SB", page => page[Batting::Steals]),
    count!("CS", page => page[Batting::CaughtStealing]),
    count!("SH", page => page[Event::SacrificeBunt]),
    count!("SF", page => page[Event::SacrificeFly]),
    count!("GIDP", page => page[Event::GroundedIntoDoublePlay]),
    rate("AVG", Format::Average, |page, _| ratio(page.hits() as f64, page.at_bats())),
    rate("OBP", Format::Average, |page, _| page.on_base()),
    rate("SLG", Format::Average, |page, _| page.slugging()),
    rate("OPS", Format::Average, |page, _| Some(page.on_base()? + page.slugging()?)),
    rate("wOBA", Format::Average, |page, league| {
        Some(page.raw_woba()? * league.on_base()? / league.raw_woba().filter(|&woba| woba > 0.0)?)
    }),
];

pub const PITCHING: [Column; 28] = [
    count!("G", page => page[Pitching::Games]),
    count!("GS", page => page[Pitching::Starts]),
    count!("CG", page => page[Pitching::CompleteGames]),
    count!("SHO", page => page[Pitching::Shutouts]),
    count!("GF", page => page[Pitching::Finishes]),
    count!("W", page => page[Pitching::Wins]),
    count!("L", page => page[Pitching::Losses]),
    count!("SV", page => page[Pitching::Saves]),
    count!("BS", page => page[Pitching::BlownSaves]),
    count!("HLD", page => page[Pitching::Holds]),
    count!("IPouts", page => page[Pitching::Outs]),
    Column {
        name: "IP",
        format: Format::Count,
        value: |page, _| Some(page[Pitching::Outs] as f64 / 3.0),
    },
    count!("BFP", page => page.batters_faced()),
    count!("H", page => page.hits_allowed()),
    count!("R", page => page[Pitching::Runs]),
    count!("ER", page => page[Pitching::EarnedRuns]),
    count!("HR", page => page[Allowed(Event::HomeRun)]),
    count!("BB", page => page.walks_allowed()),
    count!("IBB", page => page[Allowed(Event::IntentionalWalk)]),
    count!("HBP", page => page[Allowed(Event::HitByPitch)]),
    count!("SO", page => page[Allowed(Event::Strikeout)]),
    count!("WP", page => page[Pitching::WildPitches]),
    count!("BK", page => page[Pitching::Balks]),
    rate("ERA", Format::Rate, |page, _| page.earned_run_average()),
    rate("WHIP", Format::Rate, |page, _| {
        page.per_inning((page.walks_allowed() + page.hits_allowed()) as f64)
    }),
    rate("FIP", Format::Rate, |page, league| {
        Some(page.raw_fip()? + league.earned_run_average()? - league.raw_fip()?)
    }),
    count!("IR", page => page[Pitching::Inherited]),
    count!("IRS", page => page[Pitching::InheritedScored]),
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

impl Page {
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

    fn on_base(&self) -> Option<f64> {
        ratio(
            (self.hits() + self.walks() + self[Event::HitByPitch]) as f64,
            self.chances_to_reach(),
        )
    }

    fn slugging(&self) -> Option<f64> {
        ratio(
            Event::HITS.iter().map(|&hit| self[hit] * u64::from(hit.hit_bases())).sum::<u64>()
                as f64,
            self.at_bats(),
        )
    }

    /// Before it is scaled so that the league's equals its on-base percentage.
    fn raw_woba(&self) -> Option<f64> {
        let events = Event::HITS.into_iter().chain([Event::Walk, Event::HitByPitch]);
        let value =
            events.zip(Rates::WOBA).map(|(event, weight)| self[event] as f64 * weight).sum();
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

    /// The page as means per season, in the terms that real totals are kept in.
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
