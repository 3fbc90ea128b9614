//! One half-inning.

use super::dugout::Dugout;
use super::field::LiveField;
use super::plain_turns::{Stop, impulses, matchup, plain_turns, tendency};
use super::{Engine, Note, Watcher};
use crate::baseball::{Base, Hand, Infield, Play, Situation};
use crate::manager::{Card, Impulses, Tendency, TendencyRow};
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
            let stop = if always_in_full {
                Stop::Managers
            } else {
                plain_turns(
                    self.engine,
                    self.batting.club,
                    self.tendencies,
                    self.batting,
                    self.fielding,
                    &mut self.scorer,
                    self.watcher,
                )
            };
            match stop {
                Stop::ThirdOut => break,
                Stop::Eventful(play) => self.record_in_full(play),
                Stop::Ruling(line, seed) => self.rule_on(line, seed),
                Stop::Signal(line) => self.turn_in_full(Some(line)),
                Stop::Managers => self.turn_in_full(None),
            }
        }
        self.scorer.finish(&mut self.batting.card);
    }

    #[inline(never)]
    fn rule_on(&mut self, line: Line, mut seed: u64) {
        let at_bat = AtBat::plain(self.scorer.state, self.bats(self.batter()), line);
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
        matchup(batter, self.fielding.card.outing.faced, self.batting, self.fielding)
    }

    #[inline]
    pub fn tendency(&self) -> &'h Tendency {
        tendency(self.tendencies, self.batting, &self.scorer)
    }

    #[inline]
    pub fn impulses(&self) -> Impulses {
        impulses(self.batting.club, self.tendencies, self.batting, self.fielding, &self.scorer)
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
