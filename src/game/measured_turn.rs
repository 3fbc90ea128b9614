//! A turn in which each roll's luck is measured. It changes nothing in the game.
//!
//! The batter's own dice are valued from `expectancy/luck.rs`. Any further check is valued by running the same ruling,
//! with the same men, every way that it could have gone.

use super::context::LiveContext;
use super::half::Half;
use super::watcher::Watcher;
use crate::baseball::{
    Base, BaseOut, Call, Defence, Hand, Infield, Position, Roll, Situation, Speed, TagUp,
};
use crate::expectancy::{Enumerator, Swing, Worth};
use crate::manager::TriggeredTactics;
use crate::plate::{AtBat, Dice, PlayContext, RareEvent, Skill};

impl<W: Watcher> Half<'_, '_, W> {
    #[inline(always)]
    pub fn measured_turn(&mut self, triggered: TriggeredTactics) {
        let (call, infield) = match triggered.any() || self.fielding.hook_is_near(self.scorer.state)
        {
            true => self.ask_the_managers(triggered),
            false => (Call::SwingAway, Infield::Back),
        };
        let before = self.situation();
        if call == Call::SwingAway {
            let mean = self.measure_the_swing(&before, call, infield);
            self.swing_away(infield);
            self.measure_the_checks(&before, mean);
        } else {
            self.measured_call(&before, call, infield);
        }
    }

    #[inline(never)]
    fn measured_call(&mut self, before: &Situation, call: Call, infield: Infield) {
        let (umpire, bats) = (&self.engine.umpire, self.bats());
        let jump = if call == Call::Steal { self.jump() } else { 1.0 };
        let mean = self.mean_worth(before, infield, |context| {
            let play = umpire.called_play(call, before.state, jump, bats, context);
            play.map_or((before.state, 0), |play| (play.after, play.runs))
        });
        let more = self.play_the_call(call, infield);
        self.measure_the_checks(before, mean);
        if let Some(more) = more {
            let mean = self.measure_the_swing(before, call, infield);
            self.roll(call, infield, more);
            self.measure_the_checks(before, mean);
        }
    }

    /// Keeps the reading of the batter's dice. If checks may follow, it gives the play's mean worth over them.
    #[inline(always)]
    fn measure_the_swing(
        &mut self,
        before: &Situation,
        call: Call,
        infield: Infield,
    ) -> Option<Worth> {
        let (umpire, due_up, bats) = (&self.engine.umpire, &self.batting.due_up, self.bats());
        let (dice, mut matchup, mut code) =
            (due_up.dice, due_up.matchup(umpire, before.state), due_up.code(umpire, before.state));
        if call == Call::HitAndRun {
            matchup = self.batting.on_a_hit_and_run(umpire, matchup);
            code = matchup.outcome(umpire.limits, &dice).into();
        }
        let (signal, luck) =
            (umpire.charts.first_roll.signal(dice.first().roll()), self.watcher.luck()?);
        luck.swings.push(Swing { situation: *before, infield, signal, code, matchup });
        let code = self.as_fielded(code);
        let has_no_rare_event = match umpire.rare_events.of(signal, before.state) {
            event @ RareEvent::ExtraDoublePlay => {
                umpire.chance(event, |_| self.double_plays()) <= 0.0
            }
            event => !event.changes_the_play(),
        };
        if has_no_rare_event
            && call != Call::HitAndRun
            && umpire.routine.play(before.state, bats, code).is_some()
        {
            return None;
        }
        let at_bat =
            AtBat { second: dice.second().roll(), ..AtBat::plain(before.state, bats, code) };
        self.mean_worth(before, infield, |context| umpire.swing(signal, call, at_bat, context))
    }

    /// Once the play is over.
    #[inline(always)]
    fn measure_the_checks(&mut self, before: &Situation, mean: Option<Worth>) {
        let after = self.situation();
        if let (Some(mean), Some(luck), Some(tables)) =
            (mean, self.watcher.luck(), &self.engine.luck_tables)
        {
            let end = (after.state, (after.lead - before.lead) as u8);
            luck.of_checks[before.batting] += tables.worth(before, end) - mean;
        }
    }

    #[inline(never)]
    fn mean_worth(
        &mut self,
        before: &Situation,
        infield: Infield,
        ruling: impl Fn(&mut EveryWay<'_, '_, '_, W>) -> (BaseOut, u8),
    ) -> Option<Worth> {
        let (tables, mut dice) =
            (self.engine.luck_tables.as_deref()?, std::mem::take(&mut self.watcher.luck()?.dice));
        let (mut more, mut mean) = (self.batting.due_up.dice.more(), Worth::default());
        dice.sample = Some(more.roll().0.into());
        let mut context = EveryWay { game: LiveContext::new(self, more, infield), dice };
        Enumerator::every(&mut context, ruling, |end, chance| {
            mean += tables.worth(before, end) * chance as f32
        });
        let dice = context.dice;
        self.watcher.luck()?.dice = dice;
        Some(mean)
    }
}

/// The game's men, with dice that come up every way in turn.
struct EveryWay<'f, 'h, 'a, W: Watcher> {
    game: LiveContext<'f, 'h, 'a, W>,
    dice: Enumerator,
}

impl<W: Watcher> AsMut<Enumerator> for EveryWay<'_, '_, '_, W> {
    fn as_mut(&mut self) -> &mut Enumerator {
        &mut self.dice
    }
}

impl<W: Watcher> Dice for EveryWay<'_, '_, '_, W> {
    fn roll(&mut self, chart: &'static str) -> Roll {
        self.dice.roll(chart)
    }

    fn check(&mut self, what: &'static str, chance: f32) -> bool {
        self.dice.check(what, chance)
    }

    fn is_watched(&self) -> bool {
        false
    }
}

impl<W: Watcher> PlayContext for EveryWay<'_, '_, '_, W> {
    fn defence(&self, at: Position) -> Defence {
        self.game.defence(at)
    }

    fn has_top_arm(&self, at: Position) -> bool {
        self.game.has_top_arm(at)
    }

    fn speed(&self, on: Base) -> Speed {
        self.game.speed(on)
    }

    fn skill(&self, skill: Skill) -> f32 {
        self.game.skill(skill)
    }

    fn throws(&self) -> Hand {
        self.game.throws()
    }

    fn pitcher_is_batting(&self) -> bool {
        self.game.pitcher_is_batting()
    }

    fn infield(&self) -> Infield {
        self.game.infield()
    }

    fn tag_up(&self) -> TagUp {
        self.game.tag_up()
    }
}
