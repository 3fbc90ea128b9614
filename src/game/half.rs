//! One half-inning.

use super::dugout::Dugout;
use super::{Engine, Note, Watcher};
use crate::baseball::{Base, BaseOut, Gist, Hand, Play, PlayerIndex, Situation};
use crate::manager::{Card, Impulses, Tendency, TendencyRow, Whims};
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
    /// The least [`Gist::weight`] at which a play is scored in full, as one that ends the game is.
    too_weighty: u8,
}

impl<'h, 'a, W: Watcher> Half<'h, 'a, W> {
    #[inline(always)]
    pub fn new(
        engine: &'h Engine,
        inning: u16,
        scorer: HalfInning,
        batting: &'h mut Dugout<'a>,
        fielding: &'h mut Dugout<'a>,
        watcher: &'h mut W,
    ) -> Self {
        let tendencies = engine.tendencies.row(&super::opening(engine));
        Half { engine, batting, fielding, watcher, scorer, inning, tendencies, too_weighty: 0 }
    }

    #[inline(always)]
    pub fn play(&mut self, placed_runner: bool) {
        self.watcher.note(|| Note::HalfInning { inning: self.inning, batting: self.batting.side });
        self.set_the_defence();
        if placed_runner {
            let runner = self.batting.card.lineup.order[(self.batting.card.up + 8) % 9];
            self.scorer.place_runner(runner, &mut self.batting.card);
            self.watcher.note(|| Note::PlacedRunner(runner));
        }
        self.take_stock();
        loop {
            self.turn();
            if self.is_over() {
                break;
            }
        }
        self.scorer.finish(&mut self.batting.card);
    }

    #[inline(always)]
    pub fn situation(&self) -> Situation {
        Situation {
            inning: self.inning,
            innings: self.engine.rules.innings,
            batting: self.batting.side,
            lead: i32::from(self.batting.card.runs) - i32::from(self.fielding.card.runs),
            state: self.scorer.state,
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
        self.batting.due_up.stance.bats
    }

    #[inline(always)]
    pub fn tendency(&self) -> &'h Tendency {
        &self.tendencies[usize::from(self.batting.pitcher_is_due_up())][self.scorer.state.index()]
    }

    #[inline(always)]
    pub fn whims(&self) -> Whims {
        Whims(self.batting.due_up.dice.whims)
    }

    #[inline(always)]
    pub fn impulses(&self) -> Impulses {
        let runner = &self.batting.cards[self.scorer.runner_with_room()];
        self.batting.urges.impulses(
            self.tendency(),
            self.batting.due_up.stance,
            runner,
            self.whims(),
        )
    }

    /// The gist is the play's own, which may be nearer to hand than the play.
    #[inline(always)]
    pub fn record(&mut self, gist: &Gist, play: &Play) {
        if gist.weight >= self.too_weighty {
            return self.record_in_full(play);
        }
        self.note(play);
        let batter = self.batting.card.batter();
        self.scorer.tally(gist, &mut self.batting.card, &mut self.fielding.card);
        if gist.runs > 0 {
            self.score_runs(gist, batter);
        }
    }

    #[inline(never)]
    fn score_runs(&mut self, gist: &Gist, batter: PlayerIndex) {
        self.scorer.score_runs(
            gist,
            batter,
            &mut self.batting.card,
            &mut self.fielding.card,
            |run| self.watcher.note(|| Note::Earned(run)),
        );
        self.take_stock();
    }

    #[inline(never)]
    pub fn record_in_full(&mut self, play: &Play) {
        let situation = self.situation();
        let last_play;
        let walks_off = situation.can_walk_off() & (situation.lead + i32::from(play.runs) > 0);
        let play = if walks_off {
            last_play = play.cut_short((1 - situation.lead) as u8);
            &last_play
        } else {
            play
        };

        self.note(play);
        self.scorer.record(play, &mut self.batting.card, &mut self.fielding.card, |run| {
            self.watcher.note(|| Note::Earned(run))
        });
        if walks_off {
            self.scorer.state = BaseOut::OVER;
        }
        self.take_stock();
    }

    #[inline(always)]
    fn note(&mut self, play: &Play) {
        self.watcher
            .note(|| Note::Play { play: *play, cast: self.scorer.cast(&self.batting.card) });
    }

    /// Renews what depends on the score.
    #[inline(always)]
    fn take_stock(&mut self) {
        let situation = self.situation();
        let to_win = if situation.can_walk_off() { 1 - situation.lead } else { i32::MAX };
        self.too_weighty = to_win.min(self.scorer.too_weighty().into()) as u8;
        self.tendencies = self.engine.tendencies.row(&situation);
    }
}
