//! One team's side of the scoresheet during a game.

use std::hint::select_unpredictable;

use super::{Batting, Book, Fielding, Pitching};
use crate::baseball::{Event, Gist, Lineup, PlayerIndex, Position, Post};

/// One pitcher's time on the mound.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Outing {
    pub pitcher: PlayerIndex,
    pub outs: u16,
    pub runs: u16,
    pub faced: u16,
    pub earned_runs: u16,
    /// His team's lead, and the runners on base, when he came in.
    pub lead: i16,
    pub inherited: u8,
    pub inherited_scored: u8,
    /// Whether the other side drew level while he pitched.
    pub lost_lead: bool,
}

#[derive(Debug)]
pub struct Scorecard<'a> {
    pub book: &'a mut Book,
    pub lineup: Lineup,
    /// The place in the order that is due up.
    pub up: usize,
    pub runs: u16,
    /// The pitcher now on the mound, whose entry in `finished` is not yet made.
    pub outing: Outing,
    finished: [Outing; Scorecard::MOST_PITCHERS],
    changes: usize,
    /// Not yet in the book: this pitcher's batters by event, and the putouts and assists at each
    /// position. Those are credited to the last place if there is no one to have them.
    allowed: [u32; Event::BATTING],
    credits: [[u32; 2]; 10],
    /// The outings that stand to win or lose if the lead holds.
    pub(super) stands_to_win: usize,
    pub(super) stands_to_lose: usize,
}

impl<'a> Scorecard<'a> {
    pub const MOST_PITCHERS: usize = 20;

    #[inline(always)]
    pub fn new(book: &'a mut Book, lineup: Lineup) -> Scorecard<'a> {
        let pitcher = lineup.pitcher();
        for player in lineup.order {
            let page = &mut book[player];
            page[Batting::Games] += 1;
            page[Batting::Starts] += 1;
        }
        let (page, only_pitches) = (&mut book[pitcher], u32::from(!lineup.bats(pitcher)));
        page[Batting::Games] += only_pitches;
        page[Batting::Starts] += only_pitches;

        for at in Position::ALL {
            book[lineup.fielder(at)][(at, Fielding::Games)] += 1;
        }
        book[pitcher][Pitching::Starts] += 1;
        Scorecard {
            book,
            lineup,
            up: 0,
            runs: 0,
            outing: Outing { pitcher, ..Outing::default() },
            finished: [Outing::default(); Scorecard::MOST_PITCHERS],
            changes: 0,
            allowed: [0; Event::BATTING],
            credits: [[0; 2]; 10],
            stands_to_win: 0,
            stands_to_lose: 0,
        }
    }

    #[inline]
    pub fn batter(&self) -> PlayerIndex {
        self.lineup.order[self.up]
    }

    /// The place in the order after the one that is due up.
    #[inline]
    pub fn on_deck(&self) -> usize {
        select_unpredictable(self.up >= 8, 0, self.up + 1)
    }

    /// The fielding side's part of a plate appearance.
    #[inline(always)]
    pub(super) fn face_batter(&mut self, gist: &Gist) {
        self.allowed[gist.event as usize % Event::BATTING] += 1;
        self.outing.faced += 1;
    }

    #[inline(always)]
    pub(super) fn make_outs(&mut self, gist: &Gist) {
        let place = |fielder: Option<Position>| fielder.map_or(9, |at| at as usize);
        self.credits[place(gist.putout)][0] += 1;
        self.credits[place(gist.assist)][1] += 1;
        self.outing.outs += u16::from(gist.outs);
    }

    /// Enters what the man at a position has done, before he leaves it.
    #[inline(always)]
    pub(super) fn write_up(&mut self, at: Position) {
        let [putouts, assists] = std::mem::take(&mut self.credits[at as usize]);
        let page = &mut self.book[self.lineup.fielder(at)];
        page[(at, Fielding::Putouts)] += putouts;
        page[(at, Fielding::Assists)] += assists;
        if at == Position::Pitcher {
            page.allow(&std::mem::take(&mut self.allowed));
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
    pub fn outings(&mut self) -> &[Outing] {
        self.finished[self.changes] = self.outing;
        &self.finished[..=self.changes]
    }

    /// Puts a player in the batting order: a new one, or one who is changing his post.
    pub fn substitute(&mut self, slot: usize, player: PlayerIndex, post: Post) {
        // Rule 9.03: a visitor who leaves in the top of the first has no game in the field.
        if let Post::Field(at) = self.lineup.posts[slot]
            && at != Position::Pitcher
            && self.changes == 0
            && self.outing.faced == 0
        {
            self.book[self.lineup.order[slot]][(at, Fielding::Games)] -= 1;
        }
        if let Post::Field(at) = post {
            self.write_up(at);
        }
        let page = &mut self.book[player];
        let pitching = player == self.outing.pitcher;
        page[Batting::Games] += u32::from(self.lineup.order[slot] != player && !pitching);
        match post {
            Post::Field(Position::Pitcher) | Post::DesignatedHitter => {}
            Post::Field(at) => page[(at, Fielding::Games)] += 1,
            Post::PinchHitter => page[Batting::PinchHits] += 1,
            Post::PinchRunner => page[Batting::PinchRuns] += 1,
        }
        self.lineup.put(slot, player, post);
    }

    /// [`super::HalfInning::change_pitcher`] calls this, and settles who answers for the runners.
    pub(super) fn change_pitcher(&mut self, pitcher: PlayerIndex, lead: i16, inherited: u8) {
        self.write_up(Position::Pitcher);
        self.finished[self.changes] = self.outing;
        self.changes += 1;
        self.outing = Outing { pitcher, lead, inherited, ..Outing::default() };
        self.lineup.field[Position::Pitcher as usize] = pitcher;
        let page = &mut self.book[pitcher];
        page[Batting::Games] += u32::from(!self.lineup.bats(pitcher));
        page[(Position::Pitcher, Fielding::Games)] += 1;
    }
}
