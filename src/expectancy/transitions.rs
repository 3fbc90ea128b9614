//! Every way that one call can turn out, with its exact chance.

use super::enumerate::Enumerator;
use crate::baseball::{Ball, BaseOut, Call, Component, Event, Hand, Infield, Keyword, Play, Roll};
use crate::plate::Fielders;
use crate::plate::{
    AtBat, Chances, FirstRoll, FixedContext, Outcome, PendingEvent, Umpire, Weights,
};
use crate::rules::Signal;

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub after: BaseOut,
    pub runs: u8,
    /// False when the same batter starts again.
    pub batter_done: bool,
    /// What the matchup's dice said, or `None` if they were not read.
    pub component: Option<Component>,
    pub is_over_the_fence: bool,
    pub chance: f64,
}

impl Step {
    /// In a half-inning that has room for so many more runs.
    pub fn within(&self, room: u8) -> Step {
        match self.runs >= room {
            true => Step {
                after: BaseOut::OVER,
                runs: if self.is_over_the_fence { self.runs } else { room },
                ..*self
            },
            false => *self,
        }
    }
}

/// Steps whose chances add up to one.
#[derive(Clone, Debug, Default)]
pub struct Steps(pub Vec<Step>);

impl Steps {
    pub fn add(&mut self, step: Step) {
        let key = |step: &Step| {
            (step.after, step.runs, step.batter_done, step.component, step.is_over_the_fence)
        };
        match self.0.iter_mut().find(|known| key(known) == key(&step)) {
            Some(known) => known.chance += step.chance,
            None => self.0.extend((step.chance > 0.0).then_some(step)),
        }
    }

    fn add_play(&mut self, play: &Play, component: Option<Component>, chance: f64) {
        self.add(Step {
            after: play.after,
            runs: play.runs,
            batter_done: play.event.ends_plate_appearance(),
            component,
            is_over_the_fence: play.ball == Ball::OverTheFence,
            chance,
        });
    }

    pub fn blend(&mut self, other: &Steps, weight: f64) {
        other.0.iter().for_each(|&step| self.add(Step { chance: step.chance * weight, ..step }));
    }

    pub fn mean(&self, value: impl Fn(&Step) -> f64) -> f64 {
        self.0.iter().map(|step| step.chance * value(step)).sum()
    }
}

/// A batter, a pitcher, and the runners and fielders around them.
#[derive(Clone, Debug)]
pub struct ExactMatchup<'a> {
    pub umpire: &'a Umpire,
    pub matchup: Weights,
    pub bats: Hand,
    pub fielders: Fielders,
    pub context: FixedContext<Enumerator>,
}

impl ExactMatchup<'_> {
    /// The call must be legal in the state.
    pub fn steps(&mut self, state: BaseOut, call: Call, infield: Infield) -> Steps {
        let (umpire, bats, mut steps) = (self.umpire, self.bats, Steps::default());
        self.context.infield = infield;
        let ruling = |context: &mut FixedContext<Enumerator>| {
            umpire.called_play(call, state, 1.0, bats, context)
        };
        let mut swings = 0.0;
        Enumerator::every(&mut self.context, ruling, |play, chance| match play {
            Some(play) => steps.add_play(&play, None, chance),
            None => swings += chance,
        });
        if swings > 0.0 {
            steps.blend(&self.swing(state, call), swings);
        }
        steps
    }

    /// From the start of a turn, where a ball may get away before any call. The calls come with their chances.
    pub fn steps_from_the_start(
        &mut self,
        state: BaseOut,
        calls: impl IntoIterator<Item = ((Call, Infield), f64)>,
    ) -> Steps {
        let (mut steps, mut left) = (Steps::default(), 1.0);
        for (play, chance) in
            self.umpire.loose_balls(state, self.context.loose_balls).into_iter().flatten()
        {
            steps.add_play(&play, None, chance.into());
            left -= f64::from(chance);
        }
        for ((call, infield), chance) in calls.into_iter().filter(|call| call.1 > 0.0) {
            steps.blend(&self.steps(state, call, infield), left * chance);
        }
        steps
    }

    /// By state, every way that his whole turn can end if he swings away.
    pub fn turns(&mut self) -> Vec<Steps> {
        self.turns_with_steals(|_| 0.0)
    }

    /// `steals` gives the chance that the runner is sent.
    pub fn turns_with_steals(&mut self, steals: impl Fn(BaseOut) -> f64) -> Vec<Steps> {
        let calls = |steal: f64| {
            [((Call::SwingAway, Infield::Back), 1.0 - steal), ((Call::Steal, Infield::Back), steal)]
        };
        let steps: Vec<Steps> = BaseOut::all()
            .map(|state| self.steps_from_the_start(state, calls(steals(state))))
            .collect();
        let turn = |state: BaseOut| {
            let (mut ends, mut restarts) = (Steps::default(), vec![(state, 0, 1.0)]);
            while let Some((state, runs, chance)) = restarts.pop() {
                for step in &steps[state.index()].0 {
                    let (runs, chance) = (runs + step.runs, chance * step.chance);
                    match step.batter_done || step.after.is_over() {
                        true => ends.add(Step {
                            runs,
                            chance,
                            batter_done: true,
                            component: None,
                            ..*step
                        }),
                        false => restarts.push((step.after, runs, chance)),
                    }
                }
            }
            ends
        };
        BaseOut::all().map(turn).collect()
    }

    fn swing(&mut self, state: BaseOut, call: Call) -> Steps {
        let (umpire, bats, mut steps) = (self.umpire, self.bats, Steps::default());
        let matchup = if call == Call::HitAndRun {
            umpire.on_a_hit_and_run(self.matchup)
        } else {
            self.matchup
        };
        let (chances, fielders) =
            ((matchup * umpire.with_runners(state)).chances(umpire.limits), self.fielders);
        for (code, share) in umpire.fielding.readings(Outcome::Walk.into(), bats, &fielders) {
            let play = umpire.at_bat(&AtBat::plain(state, bats, code), &mut self.context);
            steps.add_play(&play, Some(Component::Walk), share * chances.walk);
        }
        steps.add_play(
            &Play::award(Event::HitByPitch, state),
            Some(Component::HitByPitch),
            chances.hit_by_pitch,
        );

        // The Second Roll is worked out once for each way in which the First can leave things.
        let mut pending_events: Vec<((PendingEvent, bool), f64)> = Vec::new();
        for signal in Signal::values() {
            let passes =
                if signal == Signal::Walk { chances.walk + chances.hit_by_pitch } else { 0.0 };
            let share = umpire.charts.first_roll.count(signal) as f64 / Roll::COUNT as f64 - passes;
            let ruling = |context: &mut FixedContext<Enumerator>| match umpire
                .first_roll(signal, call, state, bats, context)
            {
                FirstRoll::Play(play) => Err(umpire
                    .runner_goes(&play, bats, context)
                    .map_or(play, |next| Play { runs: play.runs + next.runs, ..next })),
                FirstRoll::GoesOn { pending, hit_and_run } => Ok((pending, hit_and_run)),
            };
            Enumerator::every(&mut self.context, ruling, |result, chance| match result {
                Err(play) => steps.add_play(&play, None, share * chance),
                Ok(pending) => match pending_events.iter_mut().find(|(known, _)| *known == pending)
                {
                    Some((_, total)) => *total += share * chance,
                    None => pending_events.push((pending, share * chance)),
                },
            });
        }
        for ((pending, hit_and_run), share) in pending_events {
            second_rolls(
                &chances,
                pending == PendingEvent::SureDoublePlay && !hit_and_run,
                |outcome, second, component, weight| {
                    for (code, read) in umpire.fielding.readings(outcome.into(), bats, &fielders) {
                        let hit_and_run = hit_and_run && !code.is_free_pass();
                        let at_bat = AtBat { state, bats, pending, code, second, hit_and_run };
                        let ruling = |context: &mut FixedContext<Enumerator>| {
                            umpire.at_bat(&at_bat, context)
                        };
                        Enumerator::every(&mut self.context, ruling, |play, chance| {
                            steps.add_play(&play, Some(component), share * weight * read * chance)
                        });
                    }
                },
            );
        }
        steps
    }
}

/// Every reading of the Second Roll. A hit's roll matters only to a sure double play, and its fresh
/// dice matter to everything else.
fn second_rolls(
    chances: &Chances,
    sure_double_play: bool,
    mut each: impl FnMut(Outcome, Roll, Component, f64),
) {
    let one_roll = 1.0 / Roll::COUNT as f64;
    let kinds = || Event::HITS.into_iter().zip(Component::RATED).zip(chances.kinds);
    for roll in Roll::all() {
        let hit = (chances.hit * Roll::COUNT as f64 - roll.index() as f64).clamp(0.0, 1.0);
        if hit < 1.0 {
            each(
                Outcome::Strikeout,
                roll,
                Component::Strikeout,
                one_roll * (1.0 - hit) * chances.strikeout,
            );
            each(
                Outcome::InPlay(roll),
                roll,
                Component::InPlayOut,
                one_roll * (1.0 - hit) * (1.0 - chances.strikeout),
            );
        }
        for ((kind, component), share) in kinds().filter(|_| sure_double_play && hit > 0.0) {
            each(Outcome::Hit(kind, roll), roll, component, one_roll * hit * share);
        }
    }
    for ((kind, component), share) in kinds().filter(|_| !sure_double_play) {
        Roll::all().take(36).for_each(|fresh| {
            each(Outcome::Hit(kind, fresh), Roll::LOWEST, component, chances.hit * share / 36.0)
        });
    }
}
