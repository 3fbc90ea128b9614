//! One team's side of the scoresheet during a game.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use strum::EnumCount;

use super::book::{Batting, Book, Fielding, Pitching};
use super::scorer::{OfficialScorer, Scorer};
use crate::baseball::{Event, Lineup, LineupRole, PlaySummary, PlayerIndex, PlayerSet, Position};

pub const MOST_PITCHERS: usize = 20;
/// A position's [`Fielding`] counts, padded so that they fill a vector.
const CREDITS: usize = Fielding::COUNT.next_power_of_two();

/// The row of credits that follows the positions'.
const NOBODY: usize = Position::ALL.len();

/// One pitcher's time on the mound.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Outing {
    pub pitcher: PlayerIndex,
    pub outs: u16,
    pub runs: u16,
    pub faced: u16,
    pub hits: u16,
    /// These two are whole only under a pitch limit.
    pub strikeouts: u16,
    /// But for the intentional ones.
    pub walks: u16,
    pub earned_runs: u16,
    /// His team's lead, and the runners on base, when he came in.
    pub lead: i16,
    pub inherited: u16,
    pub inherited_scored: u16,
    /// Whether the other side drew level while he pitched.
    pub lost_lead: bool,
}

#[derive(Debug)]
pub struct Scorecard<'a, S = OfficialScorer> {
    pub book: &'a mut Book,
    pub lineup: Lineup,
    up: u8,
    on_deck: u8,
    pub runs: u16,
    /// The pitcher now on the mound, whose entry in `finished` is not yet made.
    pub outing: Outing,
    finished: [Outing; MOST_PITCHERS],
    changes: usize,
    /// Not yet in the book: this pitcher's batters by event, and each position's [`Fielding`] counts.
    /// The last row takes what nobody is credited with, which saves a branch.
    allowed: [u16; Event::BATTING],
    credits: [[u16; CREDITS]; NOBODY + 1],

    /// The outings that stand to win or lose if the lead holds.
    pub(super) stands_to_win: usize,
    pub(super) stands_to_lose: usize,
    scorer: PhantomData<S>,
}

impl<'a, S: Scorer> Scorecard<'a, S> {
    /// A game at a position, and nothing else yet.
    const IN_THE_GAME: [u16; CREDITS] = {
        let mut counts = [0; CREDITS];
        counts[Fielding::Games as usize] = 1;
        counts
    };

    #[inline(always)]
    pub fn new(book: &'a mut Book, lineup: &Lineup) -> Self {
        let pitcher = lineup.pitcher();
        if S::KEEPS_BOOKS {
            for &player in lineup.order.iter() {
                let stats = &mut book[player];
                stats[Batting::Games] += 1;
                stats[Batting::Starts] += 1;
            }
            let (stats, only_pitches) = (&mut book[pitcher], u32::from(!lineup.bats(pitcher)));
            stats[Batting::Games] += only_pitches;
            stats[Batting::Starts] += only_pitches;
            stats[Pitching::Starts] += 1;
        }
        Scorecard {
            book,
            lineup: *lineup,
            up: 0,
            on_deck: 1,
            runs: 0,
            outing: Outing { pitcher, ..Outing::default() },
            finished: [Outing::default(); MOST_PITCHERS],
            changes: 0,
            allowed: [0; Event::BATTING],
            credits: [Self::IN_THE_GAME; NOBODY + 1],
            stands_to_win: 0,
            stands_to_lose: 0,
            scorer: PhantomData,
        }
    }

    /// All who have pitched, with the man on the mound.
    pub fn pitchers(&self) -> PlayerSet {
        self.finished[..self.changes]
            .iter()
            .chain([&self.outing])
            .map(|outing| outing.pitcher)
            .collect()
    }

    #[inline]
    pub fn batter(&self) -> PlayerIndex {
        self.lineup.order.at(self.up)
    }

    /// The place in the order that is due up, from 0.
    #[inline]
    pub fn up(&self) -> usize {
        self.up as usize
    }

    #[inline(always)]
    pub fn role_of_the_batter(&self) -> LineupRole {
        self.lineup.roles.at(self.up)
    }

    #[inline]
    pub fn on_deck(&self) -> PlayerIndex {
        self.lineup.order.at(self.on_deck)
    }

    #[inline(always)]
    pub(super) fn bring_up_the_next(&mut self) {
        (self.up, self.on_deck) = (self.on_deck, self.lineup.order.after(self.on_deck));
    }

    /// The fielding side's part of a plate appearance.
    #[inline(always)]
    pub(super) fn face_batter(&mut self, summary: &PlaySummary) {
        if S::KEEPS_BOOKS {
            self.allowed[summary.event as usize % Event::BATTING] += 1;
        }
        self.outing.faced += 1;
        self.outing.hits += u16::from(summary.event.hit_bases() > 0);
    }

    #[inline(always)]
    pub(super) fn make_outs(&mut self, summary: &PlaySummary) {
        if S::KEEPS_BOOKS {
            *self.credit(summary.putout, Fielding::Putouts) += 1;
            *self.credit(summary.assist, Fielding::Assists) += 1;
        }
        self.outing.outs += u16::from(summary.outs);
    }

    #[inline(always)]
    pub(super) fn credit(&mut self, fielder: Option<Position>, count: Fielding) -> &mut u16 {
        &mut self.credits[fielder.map_or(NOBODY, |at| at as usize)][count as usize]
    }

    /// Enters what the man at a position has done, before he leaves it.
    #[inline(always)]
    pub(super) fn save_counts(&mut self, at: Position) {
        let stats = &mut self.book[self.lineup.fielder(at)];
        stats.field(at, &std::mem::replace(&mut self.credits[at as usize], Self::IN_THE_GAME));
        if at == Position::Pitcher {
            stats.allow(&std::mem::take(&mut self.allowed));
        }
    }

    /// The same for them all, when the game is over.
    #[inline(always)]
    pub(super) fn save_all_counts(&mut self) {
        let player_stats = &mut self.book.player_stats[..];
        player_stats[self.outing.pitcher.get()].allow(&self.allowed);
        for at in &Position::ALL {
            player_stats[self.lineup.fielder(*at).get()].field(*at, &self.credits[*at as usize]);
        }
    }

    /// The current outing's place among the game's, from 0 for the starter's.
    pub fn changes(&self) -> usize {
        self.changes
    }

    pub(super) fn outing_at(&mut self, place: usize) -> &mut Outing {
        select_unpredictable(place == self.changes, &mut self.outing, &mut self.finished[place])
    }

    /// Every outing, the current one last.
    #[inline]
    pub fn outings(&mut self) -> &[Outing] {
        self.book_and_outings().1
    }

    #[inline]
    pub(super) fn book_and_outings(&mut self) -> (&mut Book, &[Outing]) {
        self.finished[self.changes] = self.outing;
        (self.book, &self.finished[..=self.changes])
    }

    /// Puts a player in the batting order: a new one, or one who is changing position.
    pub fn substitute(&mut self, slot: usize, player: PlayerIndex, role: LineupRole) {
        if S::KEEPS_BOOKS {
            self.count_a_substitute(slot, player, role);
        }
        self.lineup.put(slot, player, role);
    }

    fn count_a_substitute(&mut self, slot: usize, player: PlayerIndex, role: LineupRole) {
        if let LineupRole::Field(at) = role
            && at != Position::Pitcher
        {
            // Rule 9.03: a visitor who leaves in the top of the first has no game in the field.
            if self.changes == 0 && self.outing.faced == 0 {
                *self.credit(Some(at), Fielding::Games) = 0;
            }
            self.save_counts(at);
        }
        let stats = &mut self.book[player];
        let pitching = player == self.outing.pitcher;
        stats[Batting::Games] += u32::from(self.lineup.order[slot] != player && !pitching);
        stats[Batting::PinchHits] += u32::from(role == LineupRole::PinchHitter);
        stats[Batting::PinchRuns] += u32::from(role == LineupRole::PinchRunner);
    }

    /// [`super::half_inning::HalfInning::change_pitcher`] calls this, and settles who answers for the runners.
    #[inline]
    pub(super) fn change_pitcher(&mut self, pitcher: PlayerIndex, lead: i16, inherited: u8) {
        if S::KEEPS_BOOKS {
            self.save_counts(Position::Pitcher);
            self.book[pitcher][Batting::Games] += u32::from(!self.lineup.bats(pitcher));
        }
        self.finished[self.changes] = self.outing;
        self.changes += 1;
        self.outing = Outing { pitcher, lead, inherited: inherited.into(), ..Outing::default() };
        self.lineup.field[Position::Pitcher] = pitcher;
    }
}
