//! The half-inning in progress.

use super::dugout::Dugout;
use super::{Engine, Note, Watcher};
use crate::baseball::{Base, BaseOut, BySide, Gist, Hand, Play, PlayerIndex, Side, Situation};
use crate::manager::{Card, Impulses, InningTendencies, Leanings, Tendency, Whims};
use crate::scoring::HalfInning;

pub struct Half<'h, 'a, W> {
    pub engine: &'h Engine,
    pub batting: &'h mut Dugout<'a>,
    pub fielding: &'h mut Dugout<'a>,
    pub watcher: &'h mut W,
    pub scorer: HalfInning,
    inning: u16,
    innings: u16,
    tendencies: InningTendencies<'h>,
    /// The tendencies' factors for the score as it stands, and for the managers.
    mood: Tendency,
    /// The least [`Gist::weight`] at which a play is scored in full. With the dice shown, all are.
    too_weighty: u8,
}

impl<'h, 'a, W: Watcher> Half<'h, 'a, W> {
    #[inline(always)]
    pub fn first(
        engine: &'h Engine,
        away: &'h mut Dugout<'a>,
        home: &'h mut Dugout<'a>,
        watcher: &'h mut W,
    ) -> Self {
        watcher.note(|| Note::Lineups(BySide([away.card.lineup, home.card.lineup])));
        away.meet_pitcher(home);
        home.meet_pitcher(away);
        let opening = Situation {
            inning: 1,
            innings: engine.rules.innings,
            batting: Side::Away,
            lead: 0,
            state: BaseOut::START,
        };
        Half {
            engine,
            batting: away,
            fielding: home,
            watcher,
            scorer: HalfInning::default(),
            inning: opening.inning,
            innings: opening.innings,
            tendencies: engine.tendencies.inning(opening.inning_of_nine()),
            mood: Tendency::default(),
            too_weighty: 0,
        }
    }

    /// From the inning `runner_from`, it begins with a runner on second.
    #[inline(always)]
    pub fn play(&mut self, runner_from: u16) {
        self.watcher.note(|| Note::HalfInning { inning: self.inning, batting: self.batting.side });
        self.take_stock();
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
        self.scorer.finish(&mut self.batting.card);
    }

    #[cold]
    fn place_runner(&mut self) {
        let runner = self.batting.card.lineup.order[(self.batting.card.up() + 8) % 9];
        self.scorer.place_runner(runner, &mut self.batting.card);
        self.watcher.note(|| Note::PlacedRunner(runner));
        self.take_stock();
    }

    /// Once it is over.
    #[inline(always)]
    pub fn ends_the_game(&self) -> bool {
        let Situation { lead, batting, .. } = self.situation();
        self.inning >= self.innings && (lead < 0) | ((batting == Side::Home) & (lead > 0))
    }

    #[inline(always)]
    pub fn change_sides(&mut self) {
        self.inning += u16::from(self.batting.side == Side::Home);
        std::mem::swap(&mut self.batting, &mut self.fielding);
        self.scorer = HalfInning::default();
        self.tendencies = self.engine.tendencies.inning(self.situation().inning_of_nine());
    }

    #[inline(always)]
    pub fn situation(&self) -> Situation {
        Situation {
            inning: self.inning,
            innings: self.innings,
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
    pub fn leanings(&self) -> Leanings {
        let (batting, tendency) =
            (&*self.batting, &self.tendencies.by_state[self.scorer.state.index()]);
        let runner = &batting.cards[self.scorer.runner_with_room()];
        tendency.leanings(&self.mood, batting.due_up.stance, batting.pitcher_is_due_up(), runner)
    }

    #[inline(always)]
    pub fn whims(&self) -> Whims {
        Whims(self.batting.due_up.dice.whims)
    }

    #[inline(always)]
    pub fn impulses(&self) -> Impulses {
        self.leanings().impulses(self.whims())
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
        // The weight of a play with the winning run.
        let winning = if situation.can_walk_off() { 2 - situation.lead } else { i32::MAX };
        let least = winning.min(self.scorer.too_weighty().into()) as u8;
        self.too_weighty = if self.watcher.wants_dice() { 0 } else { least };
        self.mood = self.tendencies.at_lead(situation.lead) * self.batting.urges;
    }
}
