//! A play in sixteen bytes, which is all that the scorer needs of most.

use super::bases::{Base, BaseOut, Bases};
use super::play::{Ball, Event, Fate, Play};
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(16))]
pub struct PlaySummary {
    pub event: Event,
    pub after: BaseOut,
    pub outs: u8,
    pub left_on_base: u8,
    /// Who is credited with the first out.
    pub putout: Option<Position>,
    pub assist: Option<Position>,
    pub runs: u8,
    pub runs_batted_in: u8,
    /// A mask with a byte of ones for the batter and for each runner in turn, as far as the man who is out.
    pub behind_the_out: u32,
    /// 0 if the batter is out and nobody moves, [`Self::UNUSUAL`] if the summary is not enough to score
    /// the play, and otherwise one more than the runs.
    pub complexity: u8,
}

impl PlaySummary {
    pub const UNUSUAL: u8 = u8::MAX;
    /// For a play that is not yet settled.
    pub const UNKNOWN: PlaySummary = PlaySummary {
        event: Event::Out,
        after: BaseOut::START,
        outs: 0,
        left_on_base: 0,
        putout: None,
        assist: None,
        runs: 0,
        runs_batted_in: 0,
        behind_the_out: 0,
        complexity: PlaySummary::UNUSUAL,
    };

    #[inline]
    pub(super) fn of(play: &Play) -> PlaySummary {
        let (first, any_out) = (play.putouts[0], play.outs > 0);
        let batter_is_out = play.fate(Base::Plate) == Fate::Out;
        let usual = play.event.ends_plate_appearance()
            & play.errorless.is_none()
            & (play.stealing == Bases::EMPTY)
            & (play.ball != Ball::Uncaught)
            & (!any_out | ((play.outs == 1) & (batter_is_out | play.is_fielders_choice())));
        let [_, on_first, on_second, on_third] = play.fates;
        let runners_hold = [Fate::Absent, on_first, on_second, on_third].map(|fate| fate as u8)
            == Fate::holding(play.before.bases()).map(|fate| fate as u8);
        let still = batter_is_out & runners_hold & (play.event.hit_bases() == 0);
        let behind = play.before.bases().behind(first.runner) + u8::from(!batter_is_out);
        PlaySummary {
            event: play.event,
            after: play.after,
            outs: play.outs,
            left_on_base: play.left_on_base,
            putout: any_out.then_some(first.by),
            assist: first.assist,
            runs: play.runs,
            runs_batted_in: play.runs_batted_in,
            behind_the_out: if any_out { (1 << (8 * behind)) - 1 } else { u32::MAX },
            complexity: if usual { play.runs + u8::from(!still) } else { PlaySummary::UNUSUAL },
        }
    }
}
