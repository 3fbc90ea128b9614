//! Integer tallies for a team and its players, which add up exactly in any order.

use std::ops::{AddAssign, Index, IndexMut};

use strum::EnumCount;

use crate::baseball::{Event, PlayerIndex, Position};

/// A player's counts other than his plate appearances.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Batting {
    Games,
    Starts,
    Runs,
    RunsBattedIn,
    Steals,
    CaughtStealing,
    PinchHits,
    PinchRuns,
}

/// How a plate appearance ended, as a count of the pitcher's.
#[derive(Clone, Copy, Debug)]
pub struct Allowed(pub Event);

#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Pitching {
    Games,
    Starts,
    Outs,
    Runs,
    EarnedRuns,
    Finishes,
    Wins,
    Losses,
    Saves,
    BlownSaves,
    Holds,
    CompleteGames,
    Shutouts,
    WildPitches,
    Balks,
    Inherited,
    InheritedScored,
    FacedAsStarter,
}

#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Fielding {
    Games,
    Putouts,
    Assists,
    Errors,
    DoublePlays,
    PassedBalls,
}

#[derive(Clone, Copy, Debug, EnumCount)]
pub enum TeamCount {
    Games,
    Wins,
    HomeWins,
    Runs,
    RunsAllowed,
    /// Rule 9.16(i) makes these fewer than the sum of the pitchers'.
    EarnedRuns,
    LeftOnBase,
    PlacedRunners,
    DoublePlays,
    TriplePlays,
    Shutouts,
    OneRunGames,
    ExtraInningGames,
    Injuries,
    Bunts,
    Squeezes,
    StealCalls,
    HitAndRuns,
    InfieldIns,
    IntentionalWalks,
    PinchHits,
    PitchingChanges,
    BattersFaced,
}

// A player's cells: his plate appearances by event, and then each of these groups.
pub(super) const BATTING_AT: usize = Event::BATTING;
pub(super) const ALLOWED_AT: usize = BATTING_AT + Batting::COUNT;
pub(super) const PITCHING_AT: usize = ALLOWED_AT + Event::BATTING;
pub(super) const FIELDING_AT: usize = PITCHING_AT + Pitching::COUNT;
pub(super) const CELLS: usize = FIELDING_AT + Position::ALL.len() * Fielding::COUNT;

/// One of a player's counts.
pub trait Tally: Copy {
    fn cell(self) -> usize;
}

impl Tally for Event {
    fn cell(self) -> usize {
        self as usize % Event::BATTING
    }
}

impl Tally for Batting {
    fn cell(self) -> usize {
        BATTING_AT + self as usize
    }
}

impl Tally for Allowed {
    fn cell(self) -> usize {
        ALLOWED_AT + self.0.cell()
    }
}

impl Tally for Pitching {
    fn cell(self) -> usize {
        PITCHING_AT + self as usize
    }
}

impl Tally for (Position, Fielding) {
    fn cell(self) -> usize {
        FIELDING_AT + self.0 as usize * Fielding::COUNT + self.1 as usize
    }
}

/// One player's counts. Games add to 32-bit counts, which are added to 64-bit ones before they could overflow.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub struct PlayerStats<N = u64>(pub(super) [N; CELLS]);

impl<N: Copy + Default> Default for PlayerStats<N> {
    fn default() -> PlayerStats<N> {
        PlayerStats([N::default(); CELLS])
    }
}

impl<N, T: Tally> Index<T> for PlayerStats<N> {
    type Output = N;

    #[inline]
    fn index(&self, tally: T) -> &N {
        &self.0[tally.cell()]
    }
}

impl<N, T: Tally> IndexMut<T> for PlayerStats<N> {
    #[inline]
    fn index_mut(&mut self, tally: T) -> &mut N {
        &mut self.0[tally.cell()]
    }
}

impl<N: Copy + Into<u64>> PlayerStats<N> {
    pub fn plate_appearances(&self) -> u64 {
        self.0[..BATTING_AT].iter().map(|&count| count.into()).sum()
    }
}

impl PlayerStats<u32> {
    /// Adds plate appearances on the pitcher's side, by event.
    #[inline]
    pub(super) fn allow(&mut self, events: &[u16; Event::BATTING]) {
        add(&mut self.0[ALLOWED_AT..PITCHING_AT], events);
    }

    /// Adds to each [`Fielding`] count at a position.
    #[inline]
    pub(super) fn field(&mut self, at: Position, counts: &[u16]) {
        add(&mut self.0[(at, Fielding::Games).cell()..][..Fielding::COUNT], counts);
    }
}

impl PlayerStats {
    pub fn add<N: Copy>(&mut self, more: &PlayerStats<N>)
    where
        u64: From<N>,
    {
        add(&mut self.0, &more.0);
    }

    /// `self` is the total of so many seasons, each of which began with `start`.
    pub fn without(&self, start: &PlayerStats, seasons: u64) -> PlayerStats {
        PlayerStats(std::array::from_fn(|cell| {
            self.0[cell].saturating_sub(seasons.saturating_mul(start.0[cell]))
        }))
    }

    pub fn batters_faced(&self) -> u64 {
        self.0[ALLOWED_AT..PITCHING_AT].iter().sum()
    }

    /// At all positions.
    pub fn fielding(&self, count: Fielding) -> u64 {
        Position::ALL.iter().map(|&at| self[(at, count)]).sum()
    }

    pub fn sum<'a>(player_stats: impl IntoIterator<Item = &'a PlayerStats>) -> PlayerStats {
        let mut total = PlayerStats::default();
        player_stats.into_iter().for_each(|stats| add(&mut total.0, &stats.0));
        total
    }
}

/// A team's scorebook: its own counts, and each of its players'.
#[derive(Clone, Debug, PartialEq)]
pub struct Book<N = u32> {
    pub player_stats: Vec<PlayerStats<N>>,
    pub(super) counts: [N; TeamCount::COUNT],
    /// How often each of the strategy's own rules matched.
    pub rules_fired: Vec<N>,
}

/// A book for any number of seasons.
pub type Totals = Book<u64>;

fn add<N: AddAssign + From<M>, M: Copy>(sums: &mut [N], more: &[M]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += N::from(more));
}

impl<N: Copy + Default + AddAssign> Book<N> {
    pub fn new(players: usize, rules: usize) -> Book<N> {
        Book {
            player_stats: vec![PlayerStats::default(); players],
            counts: [N::default(); TeamCount::COUNT],
            rules_fired: vec![N::default(); rules],
        }
    }

    pub fn add<M: Copy>(&mut self, other: &Book<M>)
    where
        N: From<M>,
    {
        self.player_stats
            .iter_mut()
            .zip(&other.player_stats)
            .for_each(|(stats, more)| add(&mut stats.0, &more.0));
        add(&mut self.counts, &other.counts);
        add(&mut self.rules_fired, &other.rules_fired);
    }
}

/// With or without a scorer.
pub fn plate_appearances(books: &[Book]) -> u64 {
    books.iter().map(|book| u64::from(book[TeamCount::BattersFaced])).sum()
}

impl Book {
    pub fn clear(&mut self) {
        self.player_stats.fill(PlayerStats::default());
        self.counts.fill(0);
        self.rules_fired.fill(0);
    }

    pub fn widened(&self) -> Totals {
        let mut totals = Totals::new(self.player_stats.len(), self.rules_fired.len());
        totals.add(self);
        totals
    }
}

impl<N> Index<PlayerIndex> for Book<N> {
    type Output = PlayerStats<N>;

    #[inline]
    fn index(&self, player: PlayerIndex) -> &PlayerStats<N> {
        &self.player_stats[player.get()]
    }
}

impl<N> IndexMut<PlayerIndex> for Book<N> {
    #[inline]
    fn index_mut(&mut self, player: PlayerIndex) -> &mut PlayerStats<N> {
        &mut self.player_stats[player.get()]
    }
}

impl<N> Index<TeamCount> for Book<N> {
    type Output = N;

    fn index(&self, count: TeamCount) -> &N {
        &self.counts[count as usize]
    }
}

impl<N> IndexMut<TeamCount> for Book<N> {
    fn index_mut(&mut self, count: TeamCount) -> &mut N {
        &mut self.counts[count as usize]
    }
}
