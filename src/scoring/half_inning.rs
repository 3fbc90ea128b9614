//! Scores the plays of one half-inning.

use std::hint::select_unpredictable;

use super::book::{Batting, Fielding, Pitching, TeamCount};
use super::earned_runs::{EarnedRun, Reconstruction};
use super::runners::{Inherited, Runners};
use super::scorecard::Scorecard;
use super::scorer::Scorer;
use crate::baseball::{
    Ball, Base, BaseOut, Bases, Event, Fate, Play, PlaySummary, PlayerIndex, Position,
};

#[derive(Debug, Default)]
pub struct HalfInning {
    pub state: BaseOut,
    runners: Runners,
    inherited: Inherited,
    /// The inning without its errors, kept once there has been one.
    reconstruction: Option<Reconstruction>,
    left_on_base: u8,
}

impl HalfInning {
    /// Begins part-way through, with runners whom the pitcher answers for.
    pub fn from_state<S: Scorer>(state: BaseOut, batting: &Scorecard<'_, S>) -> HalfInning {
        let mut half = HalfInning { state, ..HalfInning::default() };
        for base in state.bases().runners() {
            half.runners.join(batting.lineup.batter_before(batting.up(), base as usize));
        }
        half
    }

    /// Puts the extra-inning runner on second. For earned runs he counts as there by an error.
    pub fn place_runner<S: Scorer>(&mut self, runner: PlayerIndex, batting: &mut Scorecard<'_, S>) {
        self.state = BaseOut::new(0, Bases::EMPTY.with(Base::Second));
        self.runners.join(runner);
        if S::KEEPS_BOOKS {
            self.reconstruction = Some(Reconstruction::new(Bases::EMPTY));
            batting.book[TeamCount::PlacedRunners] += 1;
        }
    }

    /// An empty base reads as some player.
    #[inline]
    pub fn runner(&self, on: Base) -> PlayerIndex {
        self.runners.get(self.state.bases().behind(on))
    }

    /// The lead runner with an open base ahead of him, if there is one, and otherwise some player.
    #[inline(always)]
    pub fn runner_with_room(&self) -> PlayerIndex {
        let bases = self.state.bases();
        self.runners.get(u8::from(bases.has(Base::First) & bases.has(Base::Second)))
    }

    pub fn pinch_run(&mut self, on: Base, runner: PlayerIndex) {
        self.runners.replace(self.state.bases().behind(on), runner);
    }

    /// The batter and the runners, by base.
    #[inline]
    pub fn participants<S: Scorer>(&self, batting: &Scorecard<'_, S>) -> [PlayerIndex; 4] {
        [
            batting.batter(),
            self.runner(Base::First),
            self.runner(Base::Second),
            self.runner(Base::Third),
        ]
    }

    #[inline]
    pub fn change_pitcher<S: Scorer>(
        &mut self,
        pitcher: PlayerIndex,
        batting: &Scorecard<'_, S>,
        fielding: &mut Scorecard<'_, S>,
    ) {
        let runners = self.state.bases().count();
        self.inherited.change_pitcher(runners);
        let lead = (i32::from(fielding.runs) - i32::from(batting.runs)).clamp(-999, 999) as i16;
        fielding.change_pitcher(pitcher, lead, runners);
        if S::KEEPS_BOOKS
            && let Some(reconstruction) = &mut self.reconstruction
        {
            reconstruction.pitcher_enters(fielding.changes());
        }
    }

    /// The least [`PlaySummary::complexity`] that [`Self::tally`] and [`Self::score_runs`] cannot manage alone.
    #[inline]
    pub fn full_scoring_from<S: Scorer>(&self) -> u8 {
        if S::KEEPS_BOOKS && self.reconstruction.is_some() { 1 } else { PlaySummary::UNUSUAL }
    }

    /// Scores any play. `earned` hears of each run when it proves to be earned.
    #[inline]
    pub fn record<S: Scorer>(
        &mut self,
        play: &Play,
        batting: &mut Scorecard<'_, S>,
        fielding: &mut Scorecard<'_, S>,
        mut earned: impl FnMut(EarnedRun),
    ) {
        let participants = self.participants(batting);
        if S::KEEPS_BOOKS && play.errorless.is_some() && self.reconstruction.is_none() {
            self.reconstruction = Some(Reconstruction::new(play.before.bases()));
        }
        if S::KEEPS_BOOKS
            && let Some(reconstruction) = &mut self.reconstruction
        {
            let charged = self.inherited.by_base(play.before.bases(), fielding.changes());
            reconstruction.follow(play, participants, charged, |run| {
                earn(run, fielding);
                earned(run);
            });
        }
        if S::KEEPS_BOOKS && play.summary.complexity == PlaySummary::UNUSUAL {
            credit_the_unusual(play, participants, batting, fielding);
        }
        if play.event.ends_plate_appearance() {
            self.tally(&play.summary, batting, fielding);
        } else {
            self.move_on(&play.summary, fielding);
        }
        self.runners = Runners::after(participants, play.fates);
        self.inherited.remove_outs(play);
        if play.runs > 0 {
            self.score_runs(&play.summary, participants[0], batting, fielding, earned);
        }
        self.inherited.keep(play.left_on_base);
    }

    /// The part of scoring that every plate appearance needs, with no branch to mispredict.
    #[inline(always)]
    pub fn tally<S: Scorer>(
        &mut self,
        summary: &PlaySummary,
        batting: &mut Scorecard<'_, S>,
        fielding: &mut Scorecard<'_, S>,
    ) {
        let batter = batting.batter();
        batting.bring_up_the_next();
        self.runners.follow(summary, batter);
        fielding.face_batter(summary);
        self.move_on(summary, fielding);
        if S::KEEPS_BOOKS {
            batting.book[batter][summary.event] += 1;
        }
    }

    #[inline(always)]
    fn move_on<S: Scorer>(&mut self, summary: &PlaySummary, fielding: &mut Scorecard<'_, S>) {
        fielding.make_outs(summary);
        if S::KEEPS_BOOKS {
            self.left_on_base = summary.left_on_base;
        }
        self.state = summary.after;
    }

    /// For a play that has just been tallied.
    #[inline(always)]
    pub fn score_runs<S: Scorer>(
        &mut self,
        summary: &PlaySummary,
        batter: PlayerIndex,
        batting: &mut Scorecard<'_, S>,
        fielding: &mut Scorecard<'_, S>,
        mut earned: impl FnMut(EarnedRun),
    ) {
        if !S::KEEPS_BOOKS {
            batting.runs += u16::from(summary.runs);
            fielding.outing.runs +=
                u16::from(summary.runs - self.inherited.take_leads(summary.runs));
            return;
        }
        batting.book[batter][Batting::RunsBattedIn] += u32::from(summary.runs_batted_in);
        for rank in (summary.left_on_base..summary.left_on_base + summary.runs).rev() {
            let (runner, ago) = (self.runners.get(rank), self.inherited.take_lead());
            let outing = fielding.changes() - ago;
            let goes_ahead = batting.runs == fielding.runs;
            batting.runs += 1;
            batting.stands_to_win =
                select_unpredictable(goes_ahead, batting.changes(), batting.stands_to_win);
            fielding.stands_to_lose =
                select_unpredictable(goes_ahead, outing, fielding.stands_to_lose);
            fielding.outing.lost_lead |= batting.runs == fielding.runs;
            fielding.outing.inherited_scored += u16::from(ago > 0);
            fielding.outing_at(outing).runs += 1;
            batting.book[runner][Batting::Runs] += 1;
            if self.reconstruction.is_none() {
                let run = EarnedRun { runner, outing, for_the_team: true };
                earn(run, fielding);
                earned(run);
            }
        }
    }

    /// Closes the half-inning, at the third out, the winning run or the cap on runs.
    #[inline]
    pub fn finish<S: Scorer>(&self, batting: &mut Scorecard<'_, S>) {
        if S::KEEPS_BOOKS {
            batting.book[TeamCount::LeftOnBase] += u32::from(self.left_on_base);
        }
    }
}

#[inline(always)]
fn earn<S: Scorer>(run: EarnedRun, fielding: &mut Scorecard<'_, S>) {
    fielding.outing_at(run.outing).earned_runs += 1;
    fielding.book[TeamCount::EarnedRuns] += u32::from(run.for_the_team);
}

/// Everything beyond runs, the plate appearance and the first out.
#[inline]
fn credit_the_unusual<S: Scorer>(
    play: &Play,
    participants: [PlayerIndex; 4],
    batting: &mut Scorecard<'_, S>,
    fielding: &mut Scorecard<'_, S>,
) {
    for runner in play.stealing.runners() {
        let count =
            if play.fate(runner) == Fate::Out { Batting::CaughtStealing } else { Batting::Steals };
        batting.book[participants[runner as usize]][count] += 1;
    }
    let pitcher = &mut fielding.book[fielding.outing.pitcher];
    pitcher[Pitching::WildPitches] +=
        u32::from((play.event == Event::WildPitch) | (play.ball == Ball::Uncaught));
    pitcher[Pitching::Balks] += u32::from(play.event == Event::Balk);
    *fielding.credit(Some(Position::Catcher), Fielding::PassedBalls) +=
        u16::from(play.event == Event::PassedBall);
    *fielding.credit(play.error, Fielding::Errors) += 1;
    if play.outs < 2 {
        return;
    }
    for out in play.putouts().skip(1) {
        *fielding.credit(Some(out.by), Fielding::Putouts) += 1;
        *fielding.credit(out.assist, Fielding::Assists) += 1;
    }
    if play.outs == 2 {
        let [lead, relay, _] = play.putouts;
        let fielders = [lead.assist, Some(lead.by), relay.assist, Some(relay.by)];
        // Each has one, however often he handled the ball.
        let counts = fielders.map(|at| *fielding.credit(at, Fielding::DoublePlays) + 1);
        for (at, count) in fielders.into_iter().zip(counts) {
            *fielding.credit(at, Fielding::DoublePlays) = count;
        }
    }
    fielding.book[if play.outs == 2 { TeamCount::DoublePlays } else { TeamCount::TriplePlays }] +=
        1;
}
