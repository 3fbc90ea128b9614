//! The house rules `fielding` and `ground_balls`: one check, after the two rolls, may read them as another result.
//!
//! A good fielder turns some hits in his part of the field into his own outs, and a poor one does the reverse. A pitcher who
//! keeps the ball down turns some flies into ground balls. The new result is then read on the charts like any other.

use super::outcome::{Outcome, OutcomeCode, seldom};
use super::routine::RoutinePlays;
use crate::baseball::{
    Ball, BaseOut, ByHand, ByPosition, Component, Event, FineRoll, Hand, Keyword, Position, Rates,
    Roll,
};
use crate::rules::HouseRules;

/// The singles to left, centre and right each go past these men in turn.
const SINGLES_GO_PAST: [[Position; 4]; 3] = {
    use Position::*;
    [
        [Shortstop, ThirdBase, LeftField, ThirdBase],
        [Shortstop, SecondBase, CenterField, Pitcher],
        [SecondBase, FirstBase, RightField, FirstBase],
    ]
};

/// An index.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flight {
    Neither,
    Ground,
    Air,
}

impl Flight {
    fn to(at: Position) -> Flight {
        match at {
            Position::Catcher => Flight::Neither,
            _ if at.is_outfield() => Flight::Air,
            _ => Flight::Ground,
        }
    }
}

/// What a pitcher's ground balls do.
#[derive(Clone, Copy, Debug)]
pub struct GroundBalls {
    /// By [`Flight`]: how many such balls he allows, over the league's.
    over_the_league: [f32; 3],
    /// By [`Flight`]: the chance that such an out is read as the other kind.
    changes: [f32; 3],
}

impl GroundBalls {
    pub const AVERAGE: GroundBalls = GroundBalls { over_the_league: [1.0; 3], changes: [0.0; 3] };

    /// What multiplies his double plays.
    pub fn factor(&self) -> f32 {
        self.over_the_league[Flight::Ground as usize]
    }
}

/// The nine men in the field.
#[derive(Clone, Copy, Debug)]
pub struct Fielders {
    /// In 150 games, beyond what the charts give their grades.
    pub runs: ByPosition<f32>,
    pub ground_balls: GroundBalls,
}

impl Fielders {
    pub const AVERAGE: Fielders =
        Fielders { runs: ByPosition([0.0; 9]), ground_balls: GroundBalls::AVERAGE };
}

/// What else one result may be read as.
#[derive(Clone, Copy, Debug)]
struct Others {
    /// The chance for each of the fielder's runs. It is below zero where it takes a poor fielder.
    per_run: f32,
    at: Position,
    flight: Flight,
    by_the_fielder: OutcomeCode,
    /// For an out that the pitcher may change.
    out: Flight,
    by_the_pitcher: OutcomeCode,
}

/// A result, and its chance in the league.
type Listed = (OutcomeCode, f64);

#[derive(Clone, Debug)]
pub struct Fielding {
    others: Box<ByHand<[Others; OutcomeCode::ROOM]>>,
    /// The outs on the ground for each in the outfield, if the pitcher may change them.
    ground_per_air: Option<f32>,
}

impl Fielding {
    /// With no rule on, every result stands.
    pub fn new(house: &HouseRules, league: &Rates, routine: &RoutinePlays) -> Fielding {
        let mut totals = [1e-9; 3];
        let others = ByHand::new(|bats| {
            let stands = |code| Others {
                per_run: 0.0,
                at: Position::Catcher,
                flight: Flight::Neither,
                by_the_fielder: code,
                out: Flight::Neither,
                by_the_pitcher: code,
            };
            let mut others = std::array::from_fn(|code| stands(OutcomeCode(code as u16)));
            let (allowed, saved) = by_fielder(league, routine, bats);
            let worth = |code: OutcomeCode| {
                house.fielding().map_or(0.0, |rule| match code.component() {
                    Component::Single => rule.single.0,
                    Component::Double => rule.double.0,
                    Component::Walk => rule.walk.0,
                    _ => 0.0,
                })
            };
            for (at, rule) in
                Position::ALL.into_iter().filter_map(|at| Some((at, house.fielding()?)))
            {
                for (from, to) in [(&allowed[at], &saved[at]), (&saved[at], &allowed[at])] {
                    let pairs = || from.iter().zip(to.iter().cycle());
                    let runs: f64 =
                        pairs().map(|(from, to)| from.1 * (worth(from.0) - worth(to.0))).sum();
                    for (from, to) in pairs().filter(|_| runs != 0.0) {
                        let per_run = (1.0 / (runs * rule.batters.0)) as f32;
                        others[from.0.index()] = Others {
                            per_run,
                            at,
                            flight: Flight::to(at),
                            by_the_fielder: to.0,
                            ..stands(from.0)
                        };
                    }
                }
            }
            let outs = |flight| -> Vec<Listed> {
                let fielders = Position::ALL.into_iter().filter(|&at| Flight::to(at) == flight);
                let mut outs: Vec<_> = fielders.flat_map(|at| saved[at].clone()).collect();
                outs.sort_by_key(|out| out.0.index());
                outs
            };
            for (from, to) in [(Flight::Ground, Flight::Air), (Flight::Air, Flight::Ground)] {
                for ((code, chance), (other, _)) in
                    outs(from).into_iter().zip(outs(to).into_iter().rev().cycle())
                {
                    (others[code.index()].out, others[code.index()].by_the_pitcher) = (from, other);
                    totals[from as usize] += chance;
                }
            }
            others
        });
        let ground_per_air = totals[Flight::Ground as usize] / totals[Flight::Air as usize];
        Fielding {
            others: Box::new(others),
            ground_per_air: house.ground_balls().map(|_| ground_per_air as f32),
        }
    }

    /// For a pitcher who allows this many times the league's.
    pub fn ground_balls(&self, factor: f32) -> GroundBalls {
        self.ground_per_air.map_or(GroundBalls::AVERAGE, |ground_per_air| {
            let air = (1.0 - (factor - 1.0) * ground_per_air).max(0.0);
            let over_the_league = [1.0, factor, air];
            GroundBalls {
                over_the_league,
                changes: over_the_league.map(|factor| (1.0 - factor).max(0.0)),
            }
        })
    }

    /// What the fielder and then the pitcher may make of a result, with their chances.
    #[inline(always)]
    fn changes(
        &self,
        code: OutcomeCode,
        bats: Hand,
        fielders: &Fielders,
    ) -> [(OutcomeCode, f32); 2] {
        let (others, pitcher) = (&self.others[bats][code.index()], &fielders.ground_balls);
        let by_the_fielder = fielders.runs[others.at]
            * others.per_run
            * pitcher.over_the_league[others.flight as usize];
        [
            (others.by_the_fielder, by_the_fielder),
            (others.by_the_pitcher, pitcher.changes[others.out as usize]),
        ]
    }

    /// The fielder has the lowest checks, and the pitcher the highest.
    #[inline(always)]
    pub fn read(
        &self,
        code: OutcomeCode,
        bats: Hand,
        fielders: &Fielders,
        check: FineRoll,
    ) -> OutcomeCode {
        let [fielder, pitcher] = self.changes(code, bats, fielders);
        if (check.unit() < fielder.1) | (check.unit() >= 1.0 - pitcher.1) {
            seldom();
            return if check.unit() < fielder.1 { fielder.0 } else { pitcher.0 };
        }
        code
    }

    /// Each result that [`Self::read`] can give, with its chance.
    pub fn readings(
        &self,
        code: OutcomeCode,
        bats: Hand,
        fielders: &Fielders,
    ) -> impl Iterator<Item = (OutcomeCode, f64)> + use<> {
        let [fielder, pitcher] = self.changes(code, bats, fielders);
        let first = f64::from(fielder.1).clamp(0.0, 1.0);
        let second = f64::from(pitcher.1).min(1.0 - first);
        [(fielder.0, first), (pitcher.0, second), (code, 1.0 - first - second)]
            .into_iter()
            .filter(|reading| reading.1 > 0.0)
    }

    /// Why the one result was read as the other.
    pub fn explain(&self, rolled: OutcomeCode, read: OutcomeCode, bats: Hand) -> String {
        let others = &self.others[bats][rolled.index()];
        let cause = match others.at.word() {
            _ if read != others.by_the_fielder && others.out == Flight::Air => {
                "this pitcher keeps it on the ground".to_owned()
            }
            _ if read != others.by_the_fielder => "this pitcher allows it in the air".to_owned(),
            at if others.per_run > 0.0 => format!("good fielding at {at} saves it"),
            at => format!("poor fielding at {at} loses it"),
        };
        let result = match read.outcome() {
            Outcome::InPlay(roll) => roll.to_string(),
            Outcome::Hit(kind, dice) => {
                format!("a {}, white {}, green {}", kind.hit_name(), dice.white(), dice.green())
            }
            Outcome::Strikeout => "a strikeout".to_owned(),
            _ => "a walk".to_owned(),
        };
        format!("{cause}, and it is read as {result}")
    }
}

/// The results that each fielder might have saved, and those that he might have lost. Only routine plays are listed.
fn by_fielder(
    league: &Rates,
    routine: &RoutinePlays,
    bats: Hand,
) -> (ByPosition<Vec<Listed>>, ByPosition<Vec<Listed>>) {
    let (mut allowed, mut saved) =
        (ByPosition::<Vec<Listed>>::default(), ByPosition::<Vec<Listed>>::default());
    let hits: f64 = league.0[..Event::HITS.len()].iter().sum();
    let swings = hits + league[Component::Strikeout] + league.in_play_outs();
    let first_out = ((Roll::COUNT as f64 * hits / swings.max(1e-9)) as usize).min(Roll::COUNT - 1);
    let mut singles = [0; 3];
    for code in OutcomeCode::all() {
        let Some((_, play)) = routine.play(BaseOut::START, bats, code) else { continue };
        let at = play.fielder.unwrap_or(Position::Catcher);
        let hit = || (code, league[code.component()] / 36.0);
        match code.outcome() {
            Outcome::Walk => allowed[at].push((code, league[Component::Walk])),
            Outcome::Strikeout => saved[at].push((code, league[Component::Strikeout])),
            Outcome::Hit(Event::Single, _) if at.is_outfield() => {
                let field = at.place_in_outfield();
                allowed[SINGLES_GO_PAST[field][singles[field] % 4]].push(hit());
                singles[field] += 1;
            }
            Outcome::Hit(Event::Double, _) => allowed[at].push(hit()),
            Outcome::InPlay(roll) if at.is_outfield() || play.ball == Ball::Ground => {
                let chance = league.in_play_outs() / (Roll::COUNT - first_out) as f64;
                saved[at].push((code, chance * f64::from(roll.index() >= first_out)));
            }
            _ => {}
        }
    }
    (allowed, saved)
}
