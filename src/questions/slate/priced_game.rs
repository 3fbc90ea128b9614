//! One game of a slate, played many times, with each starter's lines.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, LazyLock};

use super::fantasy::{GameStat, Scoring};
use crate::baseball::{BySide, ByWork, LineupRole, PlayerIndex, Side, Situation, Work};
use crate::game::Watcher;
use crate::league::{Player, Team};
use crate::questions::TeamOdds;
use crate::scoring::{OfficialScorer, PlayerStats};
use crate::season::Exhibition;

/// Each statistic that has lines, and the counts that a man must beat to pass them.
pub const LINES: [(&str, RangeInclusive<i32>); 9] = [
    ("H", 0..=2),
    ("TB", 0..=3),
    ("HR", 0..=1),
    ("R", 0..=1),
    ("RBI", 0..=1),
    ("SB", 0..=0),
    ("p_SO", 1..=9),
    ("p_IPouts", 11..=20),
    ("p_ER", 0..=4),
];
static STATS: LazyLock<[GameStat; LINES.len()]> = LazyLock::new(|| {
    LINES.map(|(name, _)| GameStat::named(name).expect("the tests ask for every line"))
});

/// How many games came to each value.
#[derive(Clone, Debug, Default)]
pub struct Tally(BTreeMap<i32, u64>);

impl Tally {
    fn count(&mut self, value: i32) {
        *self.0.entry(value).or_default() += 1;
    }

    fn add(&mut self, other: &Tally) {
        other.0.iter().for_each(|(&value, games)| *self.0.entry(value).or_default() += games);
    }

    fn games(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn share_over(&self, value: i32) -> f64 {
        self.0.range(value + 1..).map(|count| count.1).sum::<u64>() as f64 / self.games() as f64
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|(&value, &games)| f64::from(value) * games as f64).sum::<f64>()
            / self.games() as f64
    }

    /// The least value that at least this percentage of games did not exceed.
    pub fn percentile(&self, percent: u64) -> i32 {
        let (games, mut so_far) = (self.games(), 0);
        let reaches = |count: &(&i32, &u64)| {
            so_far += count.1;
            so_far * 100 >= games * percent
        };
        self.0.iter().find(reaches).map_or(0, |count| *count.0)
    }
}

/// A man in a starting lineup, or a starting pitcher.
#[derive(Clone, Debug)]
pub struct Starter {
    pub side: Side,
    player: PlayerIndex,
    /// His place in the order and his position, unless he only pitches.
    pub bats: Option<(usize, LineupRole)>,
    pub pitches: bool,
    /// By [`LINES`]. Those of work that he does not do are empty.
    counts: [Tally; LINES.len()],
    /// In hundredths.
    pub points: Tally,
}

impl Starter {
    fn does(&self, work: Work) -> bool {
        ByWork([self.bats.is_some(), self.pitches])[work]
    }

    /// Each of his statistics, with its lines.
    pub fn lines(&self) -> impl Iterator<Item = (&'static str, RangeInclusive<i32>, &Tally)> {
        let all = LINES.into_iter().zip(&self.counts).zip(&*STATS);
        all.filter(|(_, stat)| self.does(stat.work))
            .map(|(((name, lines), tally), _)| (name, lines, tally))
    }
}

/// The runs after the first inning, and after the fifth.
#[derive(Default)]
struct EarlyRuns([BySide<u16>; 2]);

impl EarlyRuns {
    const INNINGS: [u16; 2] = [1, 5];
}

impl Watcher for EarlyRuns {
    type Scorer = OfficialScorer;

    fn half_inning_ends(&mut self, situation: Situation, runs: u16) {
        for (early, _) in
            self.0.iter_mut().zip(EarlyRuns::INNINGS).filter(|early| situation.inning <= early.1)
        {
            early[situation.batting] = runs;
        }
    }
}

/// Whether a side's starter was named, and how many of its batters.
#[derive(Clone, Copy, Debug)]
pub struct Announced {
    pub starter: bool,
    pub batters: usize,
}

/// What many playings of one game of a [`Slate`](crate::Slate) came to.
#[derive(Clone, Debug)]
pub struct PricedGame {
    pub(crate) exhibition: Arc<Exhibition>,
    pub(crate) number: u16,
    pub(crate) named: BySide<Announced>,
    pub(crate) runs: BySide<Tally>,
    /// The home team's lead, and both teams' runs: in the whole game, and after five innings.
    pub(crate) leads: [Tally; 2],
    pub(crate) totals: [Tally; 2],
    pub(crate) first_inning: Tally,
    pub(crate) starters: Vec<Starter>,
}

impl PricedGame {
    pub(super) fn new(exhibition: Exhibition, number: u16, named: BySide<Announced>) -> PricedGame {
        let mut starters = Vec::new();
        for (side, lineup) in Side::BOTH.map(|side| (side, exhibition.plans(0)[side].lineup)) {
            let batters = lineup.slots().filter(|&slot| lineup.roles[slot] != LineupRole::PITCHER);
            let mut men: Vec<_> = batters
                .map(|slot| (lineup.order[slot], Some((slot, lineup.roles[slot]))))
                .collect();
            men.extend(
                men.iter().all(|man| man.0 != lineup.pitcher()).then_some((lineup.pitcher(), None)),
            );
            starters.extend(men.into_iter().map(|(player, bats)| Starter {
                side,
                player,
                bats,
                pitches: player == lineup.pitcher(),
                counts: Default::default(),
                points: Tally::default(),
            }));
        }
        let (runs, leads, totals, first_inning) = Default::default();
        PricedGame {
            exhibition: Arc::new(exhibition),
            number,
            named,
            runs,
            leads,
            totals,
            first_inning,
            starters,
        }
    }

    pub(super) fn play(&mut self, seed: u64, games: Range<u64>, scoring: &Scoring) {
        let (mut books, mut cards) = (self.exhibition.books(), self.exhibition.cards());
        for game in games {
            let mut early = EarlyRuns::default();
            let result = self.exhibition.play(seed, game, &mut cards, &mut books, &mut early);
            let [first, five] = early.0;
            for (span, BySide([away, home])) in [result.runs, five].into_iter().enumerate() {
                self.leads[span].count(i32::from(home) - i32::from(away));
                self.totals[span].count((home + away).into());
            }
            self.first_inning.count(first.0.iter().sum::<u16>().into());
            Side::BOTH.into_iter().for_each(|side| self.runs[side].count(result.runs[side].into()));
            for starter in &mut self.starters {
                let mut line = PlayerStats::default();
                line.add(&std::mem::take(&mut books[starter.side as usize][starter.player]));
                let does = ByWork::new(|work| starter.does(work));
                for (tally, stat) in
                    starter.counts.iter_mut().zip(&*STATS).filter(|count| does[count.1.work])
                {
                    tally.count(stat.of(&line) as i32);
                }
                starter.points.count(scoring.hundredths(&line, |work| does[work]));
            }
        }
    }

    pub(super) fn add(&mut self, other: &PricedGame) {
        let own = self
            .runs
            .0
            .iter_mut()
            .chain(&mut self.leads)
            .chain(&mut self.totals)
            .chain([&mut self.first_inning]);
        own.zip(
            other
                .runs
                .0
                .iter()
                .chain(&other.leads)
                .chain(&other.totals)
                .chain([&other.first_inning]),
        )
        .for_each(|(own, more)| own.add(more));
        for (own, more) in self.starters.iter_mut().zip(&other.starters) {
            own.counts.iter_mut().zip(&more.counts).for_each(|(own, more)| own.add(more));
            own.points.add(&more.points);
        }
    }

    /// One side's chance of winning, its price and its mean runs.
    pub fn odds(&self, side: Side) -> TeamOdds {
        let games = self.runs[side].games();
        let share = if side == Side::Home {
            self.leads[0].share_over(0)
        } else {
            1.0 - self.leads[0].share_over(-1)
        };
        TeamOdds::new(
            self.team(side),
            (share * games as f64).round() as u64,
            games,
            self.runs[side].mean(),
        )
    }

    /// The chance that both teams together score more than this many runs.
    pub fn p_over(&self, total: f64) -> f64 {
        self.totals[0].share_over(total.clamp(-1.0, 1e6).floor() as i32)
    }

    pub(crate) fn team(&self, side: Side) -> &Team {
        self.exhibition.team(side)
    }

    pub(crate) fn player(&self, starter: &Starter) -> &Player {
        self.team(starter.side).player(starter.player)
    }
}
