//! The half-inning in progress.

use std::hint::select_unpredictable;

use super::dugout::Dugout;
use super::engine::{Engine, Inning};
use super::watcher::{Note, Watcher};
use crate::baseball::{
    Base, BaseOut, BySide, Event, Hand, Play, PlaySummary, PlayerIndex, Side, Situation,
};
use crate::manager::{Card, TacticFactors, TacticInputs, TacticRolls, TriggeredTactics};
use crate::plate::OutcomeCode;
use crate::scoring::HalfInning;

pub struct Half<'h, 'a, W: Watcher> {
    pub engine: &'h Engine,
    pub batting: &'h mut Dugout<'a, W::Scorer>,
    pub fielding: &'h mut Dugout<'a, W::Scorer>,
    pub watcher: &'h mut W,
    pub scorer: HalfInning,
    inning: u16,
    innings: u16,
    pub this_inning: &'h Inning,
    /// The tendencies' factors for the score as it stands, and for the managers.
    score_and_manager_factors: TacticFactors,
    /// The least [`PlaySummary::complexity`] at which a play is scored in full. With the dice shown, all are.
    full_scoring_from: u8,
    /// Whether runners may move up before the managers have their say.
    pub runners_may_move: bool,
    /// The batting side's as the half-inning began, and those at which the cap ends it.
    runs_before: u16,
    last_run: i32,
}

impl<'h, 'a, W: Watcher> Half<'h, 'a, W> {
    #[inline(always)]
    pub fn first(
        engine: &'h Engine,
        innings: u16,
        away: &'h mut Dugout<'a, W::Scorer>,
        home: &'h mut Dugout<'a, W::Scorer>,
        watcher: &'h mut W,
    ) -> Self {
        watcher.note(|| Note::Lineups(BySide([away.scorecard.lineup, home.scorecard.lineup])));
        away.take_the_mound(engine);
        home.take_the_mound(engine);
        away.meet_pitcher(home);
        home.meet_pitcher(away);
        let opening = Situation::opening(innings, BaseOut::START);
        Half {
            engine,
            batting: away,
            fielding: home,
            watcher,
            scorer: HalfInning::default(),
            inning: opening.inning,
            innings: opening.innings,
            this_inning: engine.inning(opening.inning, innings),
            score_and_manager_factors: TacticFactors::default(),
            full_scoring_from: 0,
            runners_may_move: false,
            runs_before: 0,
            last_run: 0,
        }
    }

    /// From the inning `runner_from`, it begins with a runner on second.
    #[inline(always)]
    pub fn play(&mut self, runner_from: u16) {
        self.watcher.note(|| Note::HalfInning { inning: self.inning, batting: self.batting.side });
        self.runs_before = self.batting.scorecard.runs;
        self.last_run = self
            .engine
            .rules
            .run_cap
            .map_or(u16::MAX.into(), |cap| i32::from(self.runs_before) + i32::from(cap.0));
        self.refresh_factors();
        self.set_the_defence();
        if self.inning >= runner_from {
            self.place_runner();
        }
        loop {
            self.turn();
            if self.is_over() {
                break;
            }
        }
        self.scorer.finish(&mut self.batting.scorecard);
    }

    #[cold]
    fn place_runner(&mut self) {
        let runner = self.batting.scorecard.lineup.batter_before(self.batting.scorecard.up(), 1);
        self.scorer.place_runner(runner, &mut self.batting.scorecard);
        self.watcher.note(|| Note::PlacedRunner(runner));
        self.refresh_factors();
    }

    /// What these fielders make of the batter's dice.
    #[inline(always)]
    pub fn as_fielded(&self, rolled: OutcomeCode) -> OutcomeCode {
        let check = self.batting.due_up.dice.fielding_check();
        self.engine.umpire.fielding.read(rolled, self.bats(), &self.fielding.fielders, check)
    }

    /// The batter's and the pitcher's multiple of the printed chance.
    pub fn double_plays(&self) -> f32 {
        self.batting.due_up.split.double_play * self.fielding.fielders.ground_balls.factor()
    }

    /// Once it is over.
    #[inline(always)]
    pub fn ends_the_game(&self) -> bool {
        let Situation { lead, batting, .. } = self.situation();
        (lead <= -self.this_inning.deciding_lead)
            | ((batting == Side::Home) & (lead >= self.this_inning.deciding_lead))
    }

    #[inline(always)]
    pub fn change_sides(&mut self) {
        self.inning += u16::from(self.batting.side == Side::Home);
        self.this_inning = self.engine.inning(self.inning, self.innings);
        std::mem::swap(&mut self.batting, &mut self.fielding);
        self.scorer = HalfInning::default();
    }

    #[inline(always)]
    pub fn situation(&self) -> Situation {
        Situation {
            inning: self.inning,
            innings: self.innings,
            batting: self.batting.side,
            lead: i32::from(self.batting.scorecard.runs) - i32::from(self.fielding.scorecard.runs),
            state: self.scorer.state,
            runs: self.batting.scorecard.runs.wrapping_sub(self.runs_before) as u8,
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.scorer.state.is_over()
    }

    #[inline]
    pub fn runner(&self, on: Base) -> &'a Card {
        &self.batting.cards[self.scorer.runner(on)]
    }

    #[inline]
    pub fn bats(&self) -> Hand {
        self.batting.due_up.split.bats
    }

    pub fn tactic_inputs(&self) -> TacticInputs<'a> {
        TacticInputs {
            situation: self.situation(),
            batting: self.batting.club,
            fielding: self.fielding.club,
            batter: self.batting.batter(),
            pitcher_batting: self.batting.pitcher_is_due_up(),
            pitcher_throws: self.fielding.pitcher.throws,
            runner: &self.batting.cards[self.scorer.runner_with_room()],
        }
    }

    #[inline(always)]
    pub fn tactic_rolls(&self) -> TacticRolls {
        TacticRolls(self.batting.due_up.dice.tactic_rolls)
    }

    /// A game whose dice are shown works this out one tactic at a time, and any other in vectors.
    #[inline(always)]
    pub fn triggered(&self) -> TriggeredTactics {
        if self.watcher.wants_dice() {
            return TriggeredTactics::new(
                &self.engine.tendencies,
                &self.tactic_inputs(),
                self.tactic_rolls(),
            );
        }
        let (batting, by_state) =
            (&*self.batting, &self.this_inning.tendencies.by_state[self.scorer.state.index()]);
        let (others, runner) =
            (&self.score_and_manager_factors, &batting.cards[self.scorer.runner_with_room()]);
        by_state.triggered(
            others,
            batting.due_up.split,
            batting.pitcher_is_due_up(),
            runner.tactic_factors_on_base[self.fielding.pitcher.throws],
            self.tactic_rolls(),
        )
    }

    /// The summary is the play's own. It is passed apart because the tables keep it in a nearer cache line.
    #[inline(always)]
    pub fn record(&mut self, summary: &PlaySummary, play: &Play) {
        if summary.complexity >= self.full_scoring_from {
            return self.record_in_full(play);
        }
        self.note(play);
        let batter = self.batting.scorecard.batter();
        self.scorer.tally(summary, &mut self.batting.scorecard, &mut self.fielding.scorecard);
        if summary.runs > 0 {
            self.score_runs(summary, batter);
        }
    }

    #[inline(never)]
    fn score_runs(&mut self, summary: &PlaySummary, batter: PlayerIndex) {
        self.scorer.score_runs(
            summary,
            batter,
            &mut self.batting.scorecard,
            &mut self.fielding.scorecard,
            |run| self.watcher.note(|| Note::Earned(run)),
        );
        self.refresh_factors();
    }

    #[inline(never)]
    pub fn record_in_full(&mut self, play: &Play) {
        let last_play;
        let is_the_last = play.runs > 0 && i32::from(play.runs) >= self.runs_to_end();
        let play = if is_the_last {
            last_play = play.cut_short(self.runs_to_end() as u8);
            &last_play
        } else {
            play
        };
        self.note(play);
        let outing = &mut self.fielding.scorecard.outing;
        outing.strikeouts += u16::from(play.event == Event::Strikeout);
        outing.walks += u16::from(play.event == Event::Walk);
        self.scorer.record(
            play,
            &mut self.batting.scorecard,
            &mut self.fielding.scorecard,
            |run| self.watcher.note(|| Note::Earned(run)),
        );
        if is_the_last {
            self.scorer.state = BaseOut::OVER;
        } else if (play.runs > 0) | play.errorless.is_some() {
            self.refresh_factors();
        }
    }

    #[inline(always)]
    fn note(&mut self, play: &Play) {
        self.watcher.note(|| Note::Play {
            play: *play,
            participants: self.scorer.participants(&self.batting.scorecard),
        });
    }

    /// The runs that would end the game at once, or else reach the cap. In most innings no play scores so many.
    #[inline(always)]
    fn runs_to_end(&self) -> i32 {
        let Situation { lead, batting, .. } = self.situation();
        let room = self.last_run - i32::from(self.batting.scorecard.runs);
        select_unpredictable(
            batting == Side::Home,
            room.min(self.this_inning.deciding_lead - lead),
            room,
        )
    }

    /// Whether the batting side is so far behind, so late, that its runners may be ignored.
    #[inline(always)]
    pub fn may_ignore_runners(&self) -> bool {
        (self.inning >= self.innings) & (self.situation().lead < -1)
    }

    /// Renews what depends on the score.
    #[inline(always)]
    fn refresh_factors(&mut self) {
        let situation = self.situation();
        self.runners_may_move = self.may_ignore_runners() | self.engine.has_loose_balls;
        // The complexity of a play with the last run.
        let winning = 1 + self.runs_to_end();
        let least = winning.min(self.scorer.full_scoring_from::<W::Scorer>().into()) as u8;
        self.full_scoring_from =
            if self.watcher.wants_dice() | self.engine.rules.pitch_limit.is_some() {
                0
            } else {
                least
            };
        self.score_and_manager_factors =
            self.this_inning.tendencies.at_lead(situation.lead) * self.batting.manager_factors;
    }
}
