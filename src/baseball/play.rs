//! What happened on one play, in full: all that a scorer needs.

use super::bases::{Base, BaseOut, Bases};
use super::event::{Ball, Event, Fate};
use super::position::Position;
use super::summary::PlaySummary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Putout {
    /// Where the man who is out began the play.
    pub runner: Base,
    /// Where he was retired: `Plate` on a catch or a strikeout.
    pub at: Base,
    pub assist: Option<Position>,
    pub by: Position,
    /// A force, or the batter before he reached first: as the third out it cancels all runs.
    pub force: bool,
}

impl Putout {
    const UNUSED: Putout = Putout {
        runner: Base::Plate,
        at: Base::Plate,
        assist: None,
        by: Position::Pitcher,
        force: false,
    };
}

/// Built by moving and retiring runners, then [`Play::settled`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Play {
    pub summary: PlaySummary,
    pub event: Event,
    pub before: BaseOut,
    pub ball: Ball,
    /// Who first handled the ball.
    pub fielder: Option<Position>,
    /// By the base where each began, the batter first.
    pub fates: [Fate; 4],
    /// The fates with errorless play, if an error or a passed ball changed them (Rule 9.16).
    pub errorless: Option<[Fate; 4]>,
    pub error: Option<Position>,
    /// The first `outs` of these, in the order in which they were made.
    pub putouts: [Putout; 3],
    /// Runners credited with a stolen base, or charged with being caught.
    pub stealing: Bases,
    pub outs: u8,
    pub after: BaseOut,
    pub left_on_base: u8,
    pub runs: u8,
    pub runs_batted_in: u8,
}

impl Play {
    /// A play on which nobody has moved yet.
    #[inline]
    pub fn new(event: Event, before: BaseOut) -> Play {
        Play {
            event,
            before,
            ball: Ball::NotHit,
            fielder: None,
            fates: Fate::holding(before.bases()),
            errorless: None,
            error: None,
            putouts: [Putout::UNUSED; 3],
            stealing: Bases::EMPTY,
            outs: 0,
            after: before,
            left_on_base: 0,
            runs: 0,
            runs_batted_in: 0,
            summary: PlaySummary::UNKNOWN,
        }
    }

    #[inline]
    pub fn batted(event: Event, before: BaseOut, ball: Ball, fielder: Position) -> Play {
        Play { ball, fielder: Some(fielder), ..Play::new(event, before) }
    }

    /// A walk, or any other award of first base.
    pub fn award(event: Event, before: BaseOut) -> Play {
        let mut play = Play::new(event, before);
        play.advance_forced();
        play.settled()
    }

    pub fn fate(&self, runner: Base) -> Fate {
        self.fates[runner as usize & 3]
    }

    pub fn send(&mut self, runner: Base, to: Base) {
        self.fates[runner as usize & 3] = Fate::safe_at(to);
    }

    /// Puts every runner that many bases past where he began. The batter is not moved.
    #[inline]
    pub fn advance_runners(&mut self, bases: u8) {
        for runner in [Base::First, Base::Second, Base::Third] {
            let there = self.before.bases().has(runner);
            self.send(runner, if there { runner.ahead(bases) } else { Base::Plate });
        }
    }

    /// Puts the batter on first, and moves the runners whom that forces.
    pub fn advance_forced(&mut self) {
        for runner in Base::LEAD_FIRST {
            if self.before.bases().is_forced(runner) {
                self.send(runner, runner.ahead(1));
            }
        }
    }

    /// Retires a runner with a throw from one fielder to another, or to himself if unassisted.
    pub fn retire(&mut self, runner: Base, at: Base, from: Position, to: Position) {
        let batter_runs =
            self.event.ends_plate_appearance() & (self.fate(Base::Plate) != Fate::Out);
        let force = batter_runs & self.before.bases().is_forced(runner) & (at <= runner.ahead(1));
        let assist = (from != to).then_some(from);
        self.putouts[usize::from(self.outs)] = Putout { runner, at, assist, by: to, force };
        self.fates[runner as usize & 3] = Fate::Out;
        self.outs += 1;
    }

    /// Retires the batter on a catch, or a strikeout.
    pub fn catch(&mut self, by: Position) {
        self.retire(Base::Plate, Base::Plate, by, by);
    }

    #[inline]
    pub fn putouts(&self) -> impl Iterator<Item = Putout> {
        self.putouts[..usize::from(self.outs).min(3)].iter().copied()
    }

    #[inline]
    pub fn has_a_force(&self) -> bool {
        self.putouts.iter().fold(false, |any, out| any | out.force)
    }

    pub fn ends_inning(&self) -> bool {
        self.before.outs() + self.outs >= 3
    }

    /// Whether the defence chose to retire a runner on the batter's ground ball.
    pub fn is_fielders_choice(&self) -> bool {
        let grounded =
            matches!(self.ball, Ball::Ground | Ball::Bunt) & (self.event.hit_bases() == 0);
        grounded & (self.outs > u8::from(self.fate(Base::Plate) == Fate::Out))
    }

    /// Where those who scored began, in the order that they crossed the plate.
    #[inline]
    pub fn scorers(&self) -> impl Iterator<Item = Base> + use<> {
        let mut left = self
            .fates
            .iter()
            .enumerate()
            .fold(0u8, |set, (index, &fate)| set | u8::from(fate == Fate::Scores) << index);
        std::iter::from_fn(move || {
            let index = left.checked_ilog2()?;
            left ^= 1 << index;
            Some(Base::Plate.ahead(index as u8))
        })
    }

    /// Works out what follows from the fates: the runs, the RBI and the next state.
    #[inline(never)]
    pub fn settled(mut self) -> Play {
        if self.ends_inning() & self.has_a_force() {
            self.strand_runners();
        }
        // A byte each for the bases taken, the runners left on them and the runs, so that they add at once.
        const COUNTS: &[u32; 6] = &[0, 0x101, 0x102, 0x104, 0x1_0000, 0];
        let [bases, left_on_base, runs, _] =
            self.fates.iter().map(|&fate| COUNTS[fate as usize]).sum::<u32>().to_le_bytes();
        (self.runs, self.left_on_base) = (runs, left_on_base);
        self.after = BaseOut::new(self.before.outs() + self.outs, Bases::from_bits(bases));
        self.runs_batted_in = self.count_runs_batted_in();
        self.summary = summarise(&self);
        self
    }

    /// Rule 5.08(a): no run scores, so runners move only to make room.
    fn strand_runners(&mut self) {
        let mut taken = Base::Plate;
        for runner in Base::LEAD_FIRST.into_iter().rev() {
            if self.fate(runner).base().is_some() {
                taken = runner.max(taken.ahead(1));
                self.send(runner, taken);
            }
        }
    }

    /// Rule 9.04.
    #[inline]
    fn count_runs_batted_in(&self) -> u8 {
        let no_credit = matches!(self.event, Event::Strikeout | Event::GroundedIntoDoublePlay);
        if no_credit || !self.event.ends_plate_appearance() {
            return 0;
        }
        if self.errorless.is_none() {
            return self.runs;
        }
        Base::LEAD_FIRST.into_iter().map(|runner| u8::from(self.bats_in(runner))).sum()
    }

    /// Whether this runner scored on the batter's merit rather than on an error.
    pub fn bats_in(&self, runner: Base) -> bool {
        let forced_in = self.event == Event::Interference && self.before.bases() == Bases::LOADED;
        let errorless = self.errorless.filter(|_| !forced_in);
        self.fate(runner) == Fate::Scores
            && errorless.is_none_or(|fates| fates[runner as usize & 3] == Fate::Scores)
    }

    /// The play as it stands once the winning run, the `needed`th, has scored (Rule 9.06(f)).
    #[cold]
    pub fn cut_short(mut self, needed: u8) -> Play {
        if self.ball == Ball::OverTheFence {
            return self;
        }
        let Some(winner) = self.scorers().nth(usize::from(needed.max(1) - 1)) else {
            return self;
        };
        let gained = Base::Home as u8 - winner as u8;
        if self.event.hit_bases() > 0 {
            self.event = Event::hit(self.event.hit_bases().min(gained));
            self.drop_what_follows(winner);
        }
        for runner in Base::LEAD_FIRST.into_iter().filter(|&runner| runner < winner) {
            let limit = Fate::safe_at(runner.ahead(gained));
            for fates in std::iter::once(&mut self.fates).chain(&mut self.errorless) {
                let fate = &mut fates[runner as usize];
                if *fate != Fate::Out {
                    *fate = limit.min(*fate);
                }
            }
        }
        self.settled()
    }

    /// On a hit, the game is over before an error that the winner did not need, or an out behind him.
    fn drop_what_follows(&mut self, winner: Base) {
        if let Some(errorless) = self.errorless.filter(|_| self.bats_in(winner)) {
            (self.fates, self.errorless, self.error) = (errorless, None, None);
        }
        let first = self.putouts().next();
        if let Some(out) = first.filter(|out| out.runner < winner) {
            self.send(out.runner, out.runner.ahead(self.event.hit_bases()));
            (self.putouts, self.outs) = ([Putout::UNUSED; 3], 0);
        }
    }
}

#[inline]
fn summarise(play: &Play) -> PlaySummary {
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
