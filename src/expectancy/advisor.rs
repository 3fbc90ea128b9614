//! Calls chosen by win expectancy, fast enough to make before every pitch.
//!
//! A call's worth is linear in the batter's chance of each component, so it is tabulated by
//! component once, with average runners and fielders, and weighed for the real matchup in play.

use std::sync::OnceLock;

use super::transitions::{ExactMatchup, Step, Steps};
use super::wins::WinExpectancy;
use crate::baseball::{BaseOut, BuntKind, Call, Infield, Keyword, Situation, Speed};
use crate::plate::{Umpire, Weights};
use crate::rules::manager::OptimalModel;

/// The part of a plate appearance that advice depends on.
#[derive(Clone, Copy, Debug)]
pub struct Batter {
    /// The chance of each component when he swings away, and on a hit and run.
    components: [[f64; 8]; 2],
    lead_runner: Speed,
    steal_chance: f64,
    /// By [`BuntKind`].
    botches: [f64; 2],
}

impl Batter {
    /// `matchups` are for swinging away, and for a hit and run.
    pub fn new(
        umpire: &Umpire,
        matchups: [Weights; 2],
        lead_runner: Speed,
        steal_chance: f32,
        botches: [f32; 2],
    ) -> Batter {
        let of = |matchup: Weights| matchup.chances(umpire.limits).components();
        let swinging = of(matchups[0]);
        let components =
            [swinging, if matchups[1] == matchups[0] { swinging } else { of(matchups[1]) }];
        Batter {
            components,
            lead_runner,
            steal_chance: f64::from(steal_chance),
            botches: botches.map(f64::from),
        }
    }
}

/// One call's steps, and the chances of the components that they were found with.
#[derive(Clone, Debug)]
struct CallSteps {
    steps: Steps,
    components: [f64; 8],
}

/// A call's win probability, as a function of the batter's chance of each component.
#[derive(Clone, Copy, Debug, Default)]
struct CallValue {
    /// From the steps that do not read the matchup, and their share of all steps.
    fixed: f64,
    fixed_share: f64,
    /// The same for the others, for each unit of a component's chance.
    by_component: [f64; 8],
    shares: [f64; 8],
    /// For an average batter.
    average: f64,
}

/// The calls that are weighed: each by depth, and the bunt by the lead runner's speed as well.
#[derive(Clone, Debug, Default)]
struct Options<T> {
    swing: Vec<T>,
    hit_and_run: Vec<T>,
    /// As the charts have them, and then botched.
    bunts: [Vec<T>; 2],
    squeezes: [Vec<T>; 2],
    /// Safe, then out.
    steal: Vec<T>,
    walk: Vec<T>,
}

#[derive(Clone, Debug)]
pub struct Advisor {
    wins: WinExpectancy,
    /// What a call must gain, and the widest lead at which one is made.
    least_gain: f64,
    within_runs: i32,
    steps_by_state: Vec<Options<CallSteps>>,
    /// By half-inning, lead and state, filled as games reach them.
    call_values: Vec<OnceLock<Options<CallValue>>>,
}

impl Advisor {
    pub fn new(exact: &mut ExactMatchup<'_>, wins: WinExpectancy, model: &OptimalModel) -> Advisor {
        let matchups = [exact.matchup, exact.umpire.on_a_hit_and_run(exact.matchup)];
        let umpire = exact.umpire;
        let mut call_steps = |state: BaseOut, call: Call, infield, speed, odds, botch| {
            exact.context.botches = [botch; 2];
            (exact.context.speeds, exact.context.steal_odds) = ([speed; 4], [odds; 4]);
            let matchup =
                matchups[usize::from(call == Call::HitAndRun)] * umpire.with_runners(state);
            let components = matchup.chances(umpire.limits).components();
            call.is_legal(state)
                .then(|| CallSteps { steps: exact.steps(state, call, infield), components })
        };
        let (odds, within_runs) =
            (model.hit_and_run_steal_odds.get(), i32::from(model.within_runs.0));
        let mut steps_by_state = Vec::new();
        for state in BaseOut::all() {
            let depths: Vec<_> = Infield::values()
                .take(if state.third_can_score_on_an_out() { 3 } else { 1 })
                .collect();
            let mut by_depth = |call, botch| {
                depths
                    .iter()
                    .filter_map(|&infield| {
                        call_steps(state, call, infield, Speed::Average, odds, botch)
                    })
                    .collect::<Vec<_>>()
            };
            steps_by_state.push(Options {
                swing: by_depth(Call::SwingAway, 0.0),
                hit_and_run: by_depth(Call::HitAndRun, 0.0),
                squeezes: [0.0, 1.0].map(|botch| {
                    [by_depth(Call::SuicideSqueeze, botch), by_depth(Call::SafetySqueeze, botch)]
                        .concat()
                }),
                bunts: [0.0, 1.0].map(|botch| {
                    Speed::values()
                        .filter_map(|speed| {
                            call_steps(state, Call::Bunt, Infield::Back, speed, odds, botch)
                        })
                        .collect()
                }),
                steal: [1e9, 0.0]
                    .into_iter()
                    .filter_map(|odds| {
                        call_steps(state, Call::Steal, Infield::Back, Speed::Average, odds, 0.0)
                    })
                    .collect(),
                walk: call_steps(
                    state,
                    Call::IntentionalWalk,
                    Infield::Back,
                    Speed::Average,
                    odds,
                    0.0,
                )
                .into_iter()
                .collect(),
            });
        }
        let situations = wins.stages() * (2 * within_runs as usize + 1) * BaseOut::COUNT;
        Advisor {
            wins,
            least_gain: model.least_gain.0,
            within_runs,
            steps_by_state,
            call_values: vec![OnceLock::new(); situations],
        }
    }

    fn options(&self, situation: &Situation) -> Option<&Options<CallValue>> {
        let half = self.wins.stage(situation);
        let lead = (situation.lead.abs() <= self.within_runs)
            .then(|| (situation.lead + self.within_runs) as usize)?;
        let call_values = self.call_values.get(
            (half * (2 * self.within_runs as usize + 1) + lead) * BaseOut::COUNT
                + situation.state.index(),
        )?;
        Some(call_values.get_or_init(|| {
            let options = &self.steps_by_state[situation.state.index()];
            let weigh = |calls: &[CallSteps]| {
                calls
                    .iter()
                    .map(|call_steps| {
                        call_steps.call_value(|step| self.wins.after(situation, step))
                    })
                    .collect()
            };
            Options {
                swing: weigh(&options.swing),
                hit_and_run: weigh(&options.hit_and_run),
                bunts: options.bunts.each_ref().map(|calls| weigh(calls)),
                squeezes: options.squeezes.each_ref().map(|calls| weigh(calls)),
                steal: weigh(&options.steal),
                walk: weigh(&options.walk),
            }
        }))
    }

    /// The offence's best call and its worth, against this depth.
    fn best(
        &self,
        options: &Options<CallValue>,
        batter: &Batter,
        infield: Infield,
        allowed: impl Fn(Call) -> bool,
    ) -> (Call, f64) {
        let depth = (infield as usize).min(options.swing.len() - 1);
        let of = |call_values: &[CallValue], place: usize, running: bool| {
            call_values
                .get(place)
                .map(|call_value| call_value.of(&batter.components[usize::from(running)]))
        };
        let swing = of(&options.swing, depth, false).unwrap_or(0.0);
        // The batter still has his turn after a steal, so his edge over an average man carries over.
        let edge = swing - options.swing[depth].average;
        let steal = of(&options.steal, 0, false).zip(of(&options.steal, 1, false));
        let bunt = |[clean, botched]: &[Vec<CallValue>; 2], place: usize, kind: BuntKind| {
            let (clean, botched) = of(clean, place, false).zip(of(botched, place, false))?;
            Some(clean + batter.botches[kind as usize] * (botched - clean))
        };
        let others = [
            (
                Call::Steal,
                steal.map(|(safe, out)| {
                    out + batter.steal_chance * (safe - out) + edge * batter.steal_chance
                }),
            ),
            (Call::Bunt, bunt(&options.bunts, batter.lead_runner as usize, BuntKind::Sacrifice)),
            (Call::SuicideSqueeze, bunt(&options.squeezes, depth, BuntKind::Squeeze)),
            (Call::SafetySqueeze, bunt(&options.squeezes, 3 + depth, BuntKind::Squeeze)),
            (Call::HitAndRun, of(&options.hit_and_run, depth, true)),
        ];
        let others = others.into_iter().filter_map(|(call, call_value)| {
            Some((call, call_value.filter(|_| allowed(call))? - self.least_gain))
        });
        others.fold(
            (Call::SwingAway, swing),
            |best, other| if other.1 > best.1 { other } else { best },
        )
    }

    pub fn call(
        &self,
        situation: &Situation,
        batter: &Batter,
        infield: Infield,
        allowed: impl Fn(Call) -> bool,
    ) -> Call {
        (situation.state.bases().count() > 0)
            .then(|| self.options(situation))
            .flatten()
            .map_or(Call::SwingAway, |options| self.best(options, batter, infield, allowed).0)
    }

    /// The depth that is best against a swing, which is what other managers nearly always order.
    fn defence(&self, options: &Options<CallValue>, batter: &Batter) -> (Infield, f64) {
        let depths = Infield::values()
            .zip(&options.swing)
            .map(|(infield, call_value)| (infield, call_value.of(&batter.components[0])));
        depths
            .reduce(|best, other| if other.1 + self.least_gain < best.1 { other } else { best })
            .unwrap_or_default()
    }

    pub fn infield(&self, situation: &Situation, batter: &Batter) -> Infield {
        self.options(situation).map_or(Infield::Back, |options| self.defence(options, batter).0)
    }

    pub fn walks(&self, situation: &Situation, batter: &Batter) -> bool {
        self.options(situation).is_some_and(|options| {
            options.walk[0].fixed + self.least_gain < self.defence(options, batter).1
        })
    }
}

impl CallSteps {
    fn call_value(&self, value: impl Fn(&Step) -> f64) -> CallValue {
        let mut call_value = CallValue { average: self.steps.mean(&value), ..CallValue::default() };
        for step in &self.steps.0 {
            match step.component.map(|component| component as usize) {
                None => {
                    (call_value.fixed, call_value.fixed_share) = (
                        call_value.fixed + step.chance * value(step),
                        call_value.fixed_share + step.chance,
                    )
                }
                Some(component) => {
                    call_value.by_component[component] +=
                        step.chance * value(step) / self.components[component];
                    call_value.shares[component] += step.chance / self.components[component];
                }
            }
        }
        call_value
    }
}

impl CallValue {
    fn of(&self, components: &[f64; 8]) -> f64 {
        let dot = |weights: &[f64; 8]| {
            weights.iter().zip(components).map(|(weight, chance)| weight * chance).sum::<f64>()
        };
        (self.fixed + dot(&self.by_component)) / (self.fixed_share + dot(&self.shares))
    }
}
