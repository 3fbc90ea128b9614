//! One half-inning. The loop here is where nearly all the time goes.

use super::dugout::{Dugout, PlateDice};
use super::field::LiveField;
use super::{Engine, Note, Watcher};
use crate::baseball::{Base, Hand, Infield, Play, Situation};
use crate::charts::Signal;
use crate::manager::{Card, Impulses, Leash, Tendency, TendencyRow};
use crate::plate::{AtBat, Line, Weights};
use crate::scoring::HalfInning;

pub struct Half<'h, 'a, W> {
    pub engine: &'h Engine,
    pub batting: &'h mut Dugout<'a>,
    pub fielding: &'h mut Dugout<'a>,
    pub watcher: &'h mut W,
    pub scorer: HalfInning,
    inning: u16,
    /// For this inning and the score as it stands.
    tendencies: &'h TendencyRow,
    pub walked_off: bool,
}

impl<'h, 'a, W: Watcher> Half<'h, 'a, W> {
    #[inline]
    pub fn new(
        engine: &'h Engine,
        inning: u16,
        scorer: HalfInning,
        batting: &'h mut Dugout<'a>,
        fielding: &'h mut Dugout<'a>,
        watcher: &'h mut W,
    ) -> Self {
        let tendencies =
            engine.tendencies.row(&situation(engine, inning, &scorer, batting, fielding));
        Half { engine, batting, fielding, watcher, scorer, inning, tendencies, walked_off: false }
    }

    #[inline]
    pub fn situation(&self) -> Situation {
        situation(self.engine, self.inning, &self.scorer, self.batting, self.fielding)
    }

    pub fn is_over(&self) -> bool {
        self.scorer.state.is_over() | self.walked_off
    }

    #[inline]
    pub fn play(&mut self, placed_runner: bool) {
        self.watcher.note(|| Note::HalfInning { inning: self.inning, batting: self.batting.side });
        self.set_the_defence();
        if placed_runner {
            let runner = self.batting.card.lineup.order[(self.batting.card.up + 8) % 9];
            self.scorer.place_runner(runner, &mut self.batting.card);
            self.watcher.note(|| Note::PlacedRunner(runner));
        }
        let always_in_full = self.batting.club.always_thinks
            | self.fielding.club.always_thinks
            | self.watcher.wants_dice();
        while !self.is_over() {
            let (dice, batter) = (&self.batting.dice, self.batter());
            // One branch passes over every tactic, substitution and First Roll event.
            let stirs = [
                self.impulses(batter, dice).any(),
                self.hook_is_near(),
                self.signal_needs_ruling(batter, dice),
            ];
            if stirs.into_iter().fold(u8::from(always_in_full), |any, stirs| any | u8::from(stirs))
                != 0
            {
                self.turn_in_full();
            } else {
                self.plain_turn(batter);
            }
        }
        self.scorer.finish(&mut self.batting.card);
    }

    /// What [`Self::turn_in_full`] comes to when nobody acts and the First Roll signals nothing.
    #[inline(always)]
    fn plain_turn(&mut self, batter: &Card) {
        let (state, bats, line, seed) =
            (self.scorer.state, self.bats(batter), self.batting.line, self.batting.dice.seed());
        let routine = self.engine.umpire.routine.play(state, bats, line);
        self.batting.dice = PlateDice::draw(&mut self.batting.stream);
        self.read_ahead(self.batting.card.on_deck(), self.fielding.card.outing.faced + 1);
        match routine {
            Some(play) => self.record(play),
            None => self.rule_on(AtBat::plain(state, bats, line), seed),
        }
    }

    /// Reads the waiting dice for this place in the order, once the pitcher has faced so many.
    #[inline(always)]
    fn read_ahead(&mut self, slot: usize, faced: u16) {
        let batter = self.batting.club.card(self.batting.card.lineup.order[slot]);
        self.batting.line = self.read(self.matchup_after(batter, faced), &self.batting.dice);
    }

    /// For when the batter, the pitcher or the dice may have changed.
    pub fn read_again(&mut self) {
        self.read_ahead(self.batting.card.up, self.fielding.card.outing.faced);
        self.batting.line_is_stale = false;
    }

    #[inline(never)]
    fn rule_on(&mut self, at_bat: AtBat, mut seed: u64) {
        let play = self
            .engine
            .umpire
            .ruling(&at_bat, &mut LiveField::new(self, &mut seed, None, Infield::Back));
        self.record(&play);
    }

    #[inline]
    pub fn batter(&self) -> &'a Card {
        self.batting.club.card(self.batting.card.batter())
    }

    #[inline]
    pub fn runner(&self, on: Base) -> &'a Card {
        self.batting.club.card(self.scorer.runner(on))
    }

    #[inline]
    pub fn bats(&self, batter: &Card) -> Hand {
        batter.bats[self.fielding.pitcher.throws as usize]
    }

    #[inline]
    pub fn matchup(&self, batter: &Card) -> Weights {
        self.matchup_after(batter, self.fielding.card.outing.faced)
    }

    #[inline(always)]
    fn matchup_after(&self, batter: &Card, faced: u16) -> Weights {
        let pitcher = self.fielding.pitcher;
        batter.batting[pitcher.throws as usize]
            * pitcher.pitching
            * self.batting.environment.weights(faced, faced >= self.fielding.leash.tires_at)
    }

    #[inline(always)]
    pub fn read(&self, matchup: Weights, dice: &PlateDice) -> Line {
        matchup.read(self.engine.umpire.limits, dice.first, dice.second, dice.check, dice.fresh)
    }

    #[inline]
    pub fn tendency(&self) -> &'h Tendency {
        &self.tendencies[usize::from(self.batting.pitcher_is_due_up())][self.scorer.state.index()]
    }

    #[inline]
    pub fn impulses(&self, batter: &Card, dice: &PlateDice) -> Impulses {
        // An empty base reads as some player, which does no harm: no steal is then a tendency.
        let runner =
            self.runner(Base::First.ahead(u8::from(self.scorer.state.bases().has(Base::Second))));
        self.batting.urges.impulses(
            self.tendency(),
            batter.invites[self.fielding.pitcher.throws as usize],
            runner.steal,
            dice.whims,
        )
    }

    #[inline]
    pub fn hook_is_near(&self) -> bool {
        Leash::strain(&self.fielding.card.outing) >= self.fielding.leash.watch_from
    }

    /// False when the First Roll's check is sure to fail, whoever is involved.
    #[inline]
    fn signal_needs_ruling(&self, batter: &Card, dice: &PlateDice) -> bool {
        let signal = self.engine.umpire.charts.first_roll.signal(dice.first.roll());
        let skill = [&self.fielding.skills[signal as usize], &batter.extra_double_plays]
            [usize::from(signal == Signal::Nothing)];
        dice.first.fraction().unit()
            < self.engine.bounds[self.scorer.state.index()][signal as usize] * skill
    }

    #[inline(always)]
    pub fn record(&mut self, play: &Play) {
        if self.scorer.is_quiet(play) {
            self.watcher
                .note(|| Note::Play { play: *play, cast: self.scorer.cast(&self.batting.card) });
            self.scorer.tally(play, &mut self.batting.card, &mut self.fielding.card);
        } else {
            self.record_in_full(play);
        }
    }

    #[inline(never)]
    fn record_in_full(&mut self, play: &Play) {
        let (situation, mut play, last_play) = (self.situation(), play, &mut None);
        if situation.can_walk_off() && situation.lead + i32::from(play.runs) > 0 {
            play = last_play.insert(play.cut_short((1 - situation.lead) as u8));
            self.walked_off = true;
        }
        self.watcher
            .note(|| Note::Play { play: *play, cast: self.scorer.cast(&self.batting.card) });
        self.scorer.record(play, &mut self.batting.card, &mut self.fielding.card, |run| {
            self.watcher.note(|| Note::Earned(run))
        });
        self.tendencies = self.engine.tendencies.row(&self.situation());
    }
}

#[inline]
fn situation(
    engine: &Engine,
    inning: u16,
    scorer: &HalfInning,
    batting: &Dugout<'_>,
    fielding: &Dugout<'_>,
) -> Situation {
    let lead = i32::from(batting.card.runs) - i32::from(fielding.card.runs);
    Situation {
        inning,
        innings: engine.rules.innings,
        batting: batting.side,
        lead,
        state: scorer.state,
    }
}
