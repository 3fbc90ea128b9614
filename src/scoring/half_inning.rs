//! Scores the plays of one half-inning.

use super::earned_runs::{EarnedRun, Reconstruction};
use super::{Allowed, Batting, Fielding, Pitching, Scorecard, TeamCount};
use crate::baseball::{Ball, Base, BaseOut, Bases, Event, Fate, Play, PlayerIndex, Position};

#[derive(Debug, Default)]
pub struct HalfInning {
    pub state: BaseOut,
    runners: Runners,
    /// The outings that answer for the lead runners. The rest are the current pitcher's.
    ///
    /// Runners cannot pass, so a queue is enough, and the hand-over on a fielder's choice
    /// (Rule 9.16(g)) is just a matter of leaving it as it is.
    inherited: Inherited,
    /// The inning without its errors, kept once there has been one.
    reconstruction: Option<Reconstruction>,
    /// Whether either of those two needs to hear of every play.
    tangled: bool,
    left_on_base: u8,
}

/// A byte for each [`Fate`], so that a play moves everyone in a register. An empty base reads as player 0.
#[derive(Clone, Copy, Debug, Default)]
struct Runners(u64);

impl Runners {
    #[inline]
    fn on(self, base: Base) -> PlayerIndex {
        PlayerIndex((self.0 >> (8 * base as u8)) as u8)
    }

    fn put(&mut self, base: Base, runner: PlayerIndex) {
        self.0 ^= u64::from(self.on(base).0 ^ runner.0) << (8 * base as u8);
    }

    #[inline]
    fn after(cast: [PlayerIndex; 4], fates: [Fate; 4]) -> Runners {
        Runners(
            cast.into_iter()
                .zip(fates)
                .fold(0, |all, (player, fate)| all | u64::from(player.0) << (8 * fate as u8)),
        )
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Inherited {
    outings: [u8; 4],
    len: u8,
}

impl Inherited {
    fn push(&mut self, outing: usize) {
        self.outings[usize::from(self.len)] = outing as u8;
        self.len += 1;
    }

    fn get(&self, rank: u8) -> Option<usize> {
        (rank < self.len).then(|| usize::from(self.outings[usize::from(rank)]))
    }
}

impl HalfInning {
    /// Begins part-way through, with runners whom the pitcher answers for.
    pub fn from_state(state: BaseOut, batting: &Scorecard<'_>) -> HalfInning {
        let mut half = HalfInning { state, ..HalfInning::default() };
        for base in state.bases().runners() {
            half.runners.put(base, batting.lineup.order[(batting.up + 9 - base as usize) % 9]);
        }
        half
    }

    /// Puts the extra-inning runner on second. For earned runs he counts as there by an error.
    pub fn place_runner(&mut self, runner: PlayerIndex, batting: &mut Scorecard<'_>) {
        self.reconstruction = Some(Reconstruction::new(Bases::EMPTY));
        self.tangled = true;
        self.state = BaseOut::new(0, Bases::EMPTY.with(Base::Second));
        self.runners.put(Base::Second, runner);
        batting.book[TeamCount::PlacedRunners] += 1;
    }

    #[inline]
    pub fn runner(&self, on: Base) -> PlayerIndex {
        self.runners.on(on)
    }

    pub fn pinch_run(&mut self, on: Base, runner: PlayerIndex) {
        self.runners.put(on, runner);
    }

    /// The batter and the runners, by base.
    #[inline]
    pub fn cast(&self, batting: &Scorecard<'_>) -> [PlayerIndex; 4] {
        [
            batting.batter(),
            self.runner(Base::First),
            self.runner(Base::Second),
            self.runner(Base::Third),
        ]
    }

    pub fn change_pitcher(
        &mut self,
        pitcher: PlayerIndex,
        batting: &Scorecard<'_>,
        fielding: &mut Scorecard<'_>,
    ) {
        let runners = self.state.bases().count();
        while self.inherited.len < runners {
            self.inherited.push(fielding.changes());
            self.tangled = true;
        }
        let lead = (i32::from(fielding.runs) - i32::from(batting.runs)).clamp(-999, 999) as i16;
        fielding.change_pitcher(pitcher, lead, runners);
        if let Some(reconstruction) = &mut self.reconstruction {
            reconstruction.pitcher_enters(fielding.changes());
        }
    }

    /// Whether [`Self::tally`] alone will score this play.
    #[inline]
    pub fn is_quiet(&self, play: &Play) -> bool {
        play.quiet & !self.tangled
    }

    /// Scores any play. `earned` hears of each run when it proves to be earned.
    pub fn record(
        &mut self,
        play: &Play,
        batting: &mut Scorecard<'_>,
        fielding: &mut Scorecard<'_>,
        earned: impl FnMut(EarnedRun),
    ) {
        let cast = self.cast(batting);
        if play.errorless.is_some() && self.reconstruction.is_none() {
            self.reconstruction = Some(Reconstruction::new(play.before.bases()));
            self.tangled = true;
        }
        self.score_runs(play, cast, batting, fielding, earned);
        if play.stealing != Bases::EMPTY
            || play.outs > 1
            || play.errorless.is_some()
            || play.ball == Ball::Uncaught
            || play.event > Event::Steal
        {
            credit_the_unusual(play, cast, batting, fielding);
        }
        if play.event.ends_plate_appearance() {
            self.tally(play, batting, fielding);
        } else {
            self.move_on(play, cast, fielding);
        }
    }

    /// The part of scoring that every plate appearance needs, with no branch to mispredict.
    #[inline(always)]
    pub fn tally(
        &mut self,
        play: &Play,
        batting: &mut Scorecard<'_>,
        fielding: &mut Scorecard<'_>,
    ) {
        let cast = self.cast(batting);
        batting.book[cast[0]][play.event] += 1;
        batting.up = batting.on_deck();
        fielding.book[fielding.outing.pitcher][Allowed(play.event)] += 1;
        fielding.outing.faced += 1;
        self.move_on(play, cast, fielding);
    }

    #[inline(always)]
    fn move_on(&mut self, play: &Play, cast: [PlayerIndex; 4], fielding: &mut Scorecard<'_>) {
        for (number, credit) in
            [(play.credits[0], Fielding::Putouts), (play.credits[1], Fielding::Assists)]
        {
            fielding.book[fielding.lineup.field[usize::from(number)]][(number, credit)] += 1;
        }
        self.runners = Runners::after(cast, play.fates);
        fielding.outing.outs += u16::from(play.outs);
        self.left_on_base = play.left_on_base;
        self.state = play.after;
    }

    /// Closes the half-inning, at the third out or the winning run.
    pub fn finish(&self, batting: &mut Scorecard<'_>) {
        batting.book[TeamCount::LeftOnBase] += u32::from(self.left_on_base);
    }

    fn score_runs(
        &mut self,
        play: &Play,
        cast: [PlayerIndex; 4],
        batting: &mut Scorecard<'_>,
        fielding: &mut Scorecard<'_>,
        mut earned: impl FnMut(EarnedRun),
    ) {
        let charged = if self.tangled {
            self.hand_over(play, fielding.changes())
        } else {
            [fielding.changes(); 4]
        };
        batting.book[cast[0]][Batting::RunsBattedIn] += u32::from(play.runs_batted_in);
        let mut earn = |run: EarnedRun, fielding: &mut Scorecard<'_>| {
            let pitcher = fielding.outing_at(run.outing).pitcher;
            fielding.book[pitcher][Pitching::EarnedRuns] += 1;
            fielding.book[TeamCount::EarnedRuns] += u32::from(run.for_the_team);
            earned(run);
        };
        for runner in play.scorers() {
            let (player, outing) = (cast[runner as usize & 3], charged[runner as usize & 3]);
            batting.book[player][Batting::Runs] += 1;
            batting.runs += 1;
            fielding.outing_at(outing).runs += 1;
            fielding.book[fielding.outing.pitcher][Pitching::InheritedScored] +=
                u32::from(outing != fielding.changes());
            fielding.outing.lost_lead |= batting.runs == fielding.runs;
            if batting.runs == fielding.runs + 1 {
                batting.stands_to_win = batting.changes();
                fielding.stands_to_lose = outing;
            }
            if self.reconstruction.is_none() {
                earn(EarnedRun { runner: player, outing, for_the_team: true }, fielding);
            }
        }
        if let Some(reconstruction) = &mut self.reconstruction {
            reconstruction.replay(play, cast, charged, |run| earn(run, fielding));
        }
    }

    /// Says which outing answers for each runner on this play, and brings the queue up to date.
    fn hand_over(&mut self, play: &Play, current: usize) -> [usize; 4] {
        let (mut charged, mut remaining) = ([current; 4], Inherited::default());
        for (rank, runner) in (0..).zip(play.before.bases().runners()) {
            let Some(outing) = self.inherited.get(rank) else { break };
            charged[runner as usize] = outing;
            if play.fate(runner).is_on_base()
                || (play.fate(runner) == Fate::Out && play.is_fielders_choice())
            {
                remaining.push(outing);
            }
        }
        remaining.len = remaining.len.min(play.left_on_base);
        self.inherited = remaining;
        self.tangled = remaining.len > 0 || self.reconstruction.is_some();
        charged
    }
}

/// Everything beyond runs, the plate appearance and the first out.
fn credit_the_unusual(
    play: &Play,
    cast: [PlayerIndex; 4],
    batting: &mut Scorecard<'_>,
    fielding: &mut Scorecard<'_>,
) {
    for runner in play.stealing.runners() {
        let count =
            if play.fate(runner) == Fate::Out { Batting::CaughtStealing } else { Batting::Steals };
        batting.book[cast[runner as usize]][count] += 1;
    }
    let pitcher = &mut fielding.book[fielding.outing.pitcher];
    pitcher[Pitching::WildPitches] +=
        u32::from(play.event == Event::WildPitch || play.ball == Ball::Uncaught);
    pitcher[Pitching::Balks] += u32::from(play.event == Event::Balk);
    let mut credit =
        |at: Position, count| fielding.book[fielding.lineup.fielder(at)][(at, count)] += 1;
    if play.event == Event::PassedBall {
        credit(Position::Catcher, Fielding::PassedBalls);
    }
    if let Some(at) = play.error {
        credit(at, Fielding::Errors);
    }
    if play.outs < 2 {
        return;
    }
    for out in play.putouts().skip(1) {
        credit(out.by, Fielding::Putouts);
        out.assist.into_iter().for_each(|at| credit(at, Fielding::Assists));
    }
    if play.outs == 2 {
        let mut took_part = 0u16;
        for at in play.putouts().flat_map(|out| out.assist.into_iter().chain([out.by])) {
            if took_part >> at.number() & 1 == 0 {
                credit(at, Fielding::DoublePlays);
            }
            took_part |= 1 << at.number();
        }
    }
    fielding.book[if play.outs == 2 { TeamCount::DoublePlays } else { TeamCount::TriplePlays }] +=
        1;
}
