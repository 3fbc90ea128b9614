//! Calls chosen by win expectancy, fast enough to make before every pitch.
//!
//! A call's worth is linear in the batter's chance of each component, so it is tabulated by
//! component once, with average runners and fielders, and weighed for the real matchup in play.

use std::sync::OnceLock;

use super::{Duel, Step, Steps, WinExpectancy};
use crate::baseball::{BaseOut, Call, Infield, Situation, Speed, Word};
use crate::plate::{Umpire, Weights};

/// A call must gain this much win probability, so that none is made in a game long decided.
const WORTHWHILE: f64 = 1e-4;
/// Beyond this lead nobody makes a call.
const CLOSE: i32 = 6;

/// The part of a confrontation that advice depends on.
#[derive(Clone, Copy, Debug)]
pub struct Batter {
    /// The chance of each component when he swings away, and on a hit and run.
    components: [[f64; 8]; 2],
    lead_runner: Speed,
    steal_chance: f64,
}

impl Batter {
    pub fn new(umpire: &Umpire, matchup: Weights, lead_runner: Speed, steal_chance: f32) -> Batter {
        let running = umpire.on_a_hit_and_run(matchup);
        let components =
            [matchup, running].map(|matchup| matchup.chances(umpire.limits).components());
        Batter { components, lead_runner, steal_chance: f64::from(steal_chance) }
    }
}

/// One call's steps, and the chances of the components that they were found with.
#[derive(Clone, Debug)]
struct Line {
    steps: Steps,
    components: [f64; 8],
}

/// A call's win probability, as a function of the batter's chance of each component.
#[derive(Clone, Copy, Debug, Default)]
struct Worth {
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
struct Menu<T> {
    swing: Vec<T>,
    hit_and_run: Vec<T>,
    bunt: Vec<T>,
    squeezes: Vec<T>,
    /// Safe, then out.
    steal: Vec<T>,
    walk: Vec<T>,
}

#[derive(Clone, Debug)]
pub struct Advisor {
    wins: WinExpectancy,
    menus: Vec<Menu<Line>>,
    /// By half-inning, lead and state, filled as games reach them.
    worths: Vec<OnceLock<Menu<Worth>>>,
}

impl Advisor {
    pub fn new(duel: &mut Duel<'_>, wins: WinExpectancy, innings: u16) -> Advisor {
        let average = Batter::new(duel.umpire, duel.matchup, Speed::Average, 0.0);
        let mut line = |state: BaseOut, call: Call, infield, speed, odds| {
            (duel.field.speeds, duel.field.steal_odds) = ([speed; 4], [odds; 4]);
            let components = average.components[usize::from(call == Call::HitAndRun)];
            call.is_legal(state)
                .then(|| Line { steps: duel.steps(state, call, infield), components })
        };
        // Assumed for the runner on a hit and run: the odds of three steals in four.
        let odds = 3.0;
        let mut menus = Vec::new();
        for state in BaseOut::all() {
            let depths: Vec<_> = Infield::values()
                .take(if state.third_can_score_on_an_out() { 3 } else { 1 })
                .collect();
            let mut by_depth = |call| {
                depths
                    .iter()
                    .filter_map(|&infield| line(state, call, infield, Speed::Average, odds))
                    .collect::<Vec<_>>()
            };
            menus.push(Menu {
                swing: by_depth(Call::SwingAway),
                hit_and_run: by_depth(Call::HitAndRun),
                squeezes: [by_depth(Call::SuicideSqueeze), by_depth(Call::SafetySqueeze)].concat(),
                bunt: Speed::values()
                    .filter_map(|speed| line(state, Call::Bunt, Infield::Back, speed, odds))
                    .collect(),
                steal: [1e9, 0.0]
                    .into_iter()
                    .filter_map(|odds| {
                        line(state, Call::Steal, Infield::Back, Speed::Average, odds)
                    })
                    .collect(),
                walk: line(state, Call::IntentionalWalk, Infield::Back, Speed::Average, odds)
                    .into_iter()
                    .collect(),
            });
        }
        let situations = 2 * (usize::from(innings) + 1) * (2 * CLOSE as usize + 1) * BaseOut::COUNT;
        Advisor { wins, menus, worths: vec![OnceLock::new(); situations] }
    }

    fn menu(&self, situation: &Situation) -> Option<&Menu<Worth>> {
        let half = 2 * usize::from(situation.inning.min(situation.innings + 1) - 1)
            + situation.batting as usize;
        let lead = (situation.lead.abs() <= CLOSE).then(|| (situation.lead + CLOSE) as usize)?;
        let worths = self.worths.get(
            (half * (2 * CLOSE as usize + 1) + lead) * BaseOut::COUNT + situation.state.index(),
        )?;
        Some(worths.get_or_init(|| {
            let menu = &self.menus[situation.state.index()];
            let weigh = |lines: &[Line]| {
                lines
                    .iter()
                    .map(|line| line.worth(|step| self.wins.after(situation, step)))
                    .collect()
            };
            Menu {
                swing: weigh(&menu.swing),
                hit_and_run: weigh(&menu.hit_and_run),
                bunt: weigh(&menu.bunt),
                squeezes: weigh(&menu.squeezes),
                steal: weigh(&menu.steal),
                walk: weigh(&menu.walk),
            }
        }))
    }

    /// The offence's best call and its worth, against this depth.
    fn best(
        menu: &Menu<Worth>,
        batter: &Batter,
        infield: Infield,
        allowed: impl Fn(Call) -> bool,
    ) -> (Call, f64) {
        let depth = (infield as usize).min(menu.swing.len() - 1);
        let of = |worths: &[Worth], place: usize, running: bool| {
            worths.get(place).map(|worth| worth.of(&batter.components[usize::from(running)]))
        };
        let swing = of(&menu.swing, depth, false).unwrap_or(0.0);
        // The batter still has his turn after a steal, so his edge over an average man carries over.
        let edge = swing - menu.swing[depth].average;
        let steal = of(&menu.steal, 0, false).zip(of(&menu.steal, 1, false));
        let others = [
            (
                Call::Steal,
                steal.map(|(safe, out)| {
                    out + batter.steal_chance * (safe - out) + edge * batter.steal_chance
                }),
            ),
            (Call::Bunt, of(&menu.bunt, batter.lead_runner as usize, false)),
            (Call::SuicideSqueeze, of(&menu.squeezes, depth, false)),
            (Call::SafetySqueeze, of(&menu.squeezes, 3 + depth, false)),
            (Call::HitAndRun, of(&menu.hit_and_run, depth, true)),
        ];
        let others = others.into_iter().filter_map(|(call, worth)| {
            Some((call, worth.filter(|_| allowed(call))? - WORTHWHILE))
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
        self.menu(situation)
            .map_or(Call::SwingAway, |menu| Advisor::best(menu, batter, infield, allowed).0)
    }

    /// The depth that is best against a swing, which is what other managers nearly always order.
    fn defence(menu: &Menu<Worth>, batter: &Batter) -> (Infield, f64) {
        let depths = Infield::values()
            .zip(&menu.swing)
            .map(|(infield, worth)| (infield, worth.of(&batter.components[0])));
        depths
            .reduce(|best, other| if other.1 + WORTHWHILE < best.1 { other } else { best })
            .unwrap_or_default()
    }

    pub fn infield(&self, situation: &Situation, batter: &Batter) -> Infield {
        self.menu(situation).map_or(Infield::Back, |menu| Advisor::defence(menu, batter).0)
    }

    pub fn walks(&self, situation: &Situation, batter: &Batter) -> bool {
        self.menu(situation)
            .is_some_and(|menu| menu.walk[0].fixed + WORTHWHILE < Advisor::defence(menu, batter).1)
    }
}

impl Line {
    fn worth(&self, value: impl Fn(&Step) -> f64) -> Worth {
        let mut worth = Worth { average: self.steps.mean(&value), ..Worth::default() };
        for step in &self.steps.0 {
            match step.component.map(|component| component as usize) {
                None => {
                    (worth.fixed, worth.fixed_share) =
                        (worth.fixed + step.chance * value(step), worth.fixed_share + step.chance)
                }
                Some(component) => {
                    worth.by_component[component] +=
                        step.chance * value(step) / self.components[component];
                    worth.shares[component] += step.chance / self.components[component];
                }
            }
        }
        worth
    }
}

impl Worth {
    fn of(&self, components: &[f64; 8]) -> f64 {
        let dot = |weights: &[f64; 8]| {
            weights.iter().zip(components).map(|(weight, chance)| weight * chance).sum::<f64>()
        };
        (self.fixed + dot(&self.by_component)) / (self.fixed_share + dot(&self.shares))
    }
}
