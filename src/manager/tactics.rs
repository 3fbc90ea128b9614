//! The calls before a pitch: by a user's own rules, by win expectancy, or by habit.

use wide::{CmpLt, f32x4, i32x4};

use super::own_rules::Order;
use super::tendencies::{Tendencies, Tendency};
use super::{Card, Club, Tactic};
use crate::baseball::{Base, BaseOut, Bases, Call, Hand, Infield, Situation, TagUp};
use crate::expectancy::{Advisor, Batter, Habits};

/// The managers' random numbers for one plate appearance: 16 bits for each lane of a tendency.
///
/// Each tactic has its own, so that changing one leaves the others' choices alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Whims(pub [u64; 2]);

impl Whims {
    #[inline]
    fn lanes(self) -> [f32x4; 2] {
        let halves = i32x4::from([
            self.0[0] as i32,
            (self.0[0] >> 32) as i32,
            self.0[1] as i32,
            (self.0[1] >> 32) as i32,
        ]);
        let low = i32x4::splat(0xFFFF);
        [(halves & low).round_float(), ((halves >> 16_i32) & low).round_float()]
    }

    /// A coin that no tendency looks at.
    fn coin(self) -> bool {
        self.0[1] >> 63 == 1
    }
}

/// Both managers' multiples of the tendencies, lane by lane, while one side bats.
#[derive(Clone, Copy, Debug)]
pub struct Urges {
    at_the_plate: f32x4,
    on_the_bases: f32x4,
}

impl Urges {
    pub fn new(batting: &Club, fielding: &Club) -> Urges {
        let bunt = batting.eagerness(Tactic::Bunt).max(batting.eagerness(Tactic::Squeeze));
        Urges {
            at_the_plate: [
                bunt,
                fielding.eagerness(Tactic::IntentionalWalk),
                batting.eagerness(Tactic::PinchHit),
                batting.eagerness(Tactic::HitAndRun),
            ]
            .into(),
            on_the_bases: [
                batting.eagerness(Tactic::Steal),
                batting.pinch_run,
                fielding.eagerness(Tactic::InfieldIn),
                0.0,
            ]
            .into(),
        }
    }

    /// Which tactics the managers are moved to, all tested at once.
    #[inline]
    pub fn impulses(
        &self,
        tendency: &Tendency,
        invites: f32x4,
        runners_steal: f32,
        whims: Whims,
    ) -> Impulses {
        let [plate, bases] = whims.lanes();
        let plate = plate.cmp_lt(tendency.at_the_plate * invites * self.at_the_plate);
        let bases = bases.cmp_lt(
            tendency.on_the_bases * f32x4::from([runners_steal, 1.0, 1.0, 1.0]) * self.on_the_bases,
        );
        Impulses((plate.move_mask() | bases.move_mask() << 4) as u8)
    }
}

/// A bit for each lane of a tendency.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impulses(u8);

impl Impulses {
    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    fn lane(self, lane: u8) -> bool {
        self.0 >> lane & 1 != 0
    }

    /// Also whether the runner has a jump: his rating is for the moments that he picks.
    pub fn steal(self) -> bool {
        self.lane(4)
    }

    pub fn pinch_hit(self) -> bool {
        self.lane(2)
    }

    pub fn pinch_run(self) -> bool {
        self.lane(5)
    }
}

/// All that a manager looks at before a pitch.
pub struct Confrontation<'a> {
    pub situation: Situation,
    /// The batter's place in the order, from 0.
    pub slot: usize,
    pub batter: &'a Card,
    pub pitcher_batting: bool,
    pub pitcher_throws: Hand,
    /// The runner whom a steal or a bunt would move, or else the lead runner.
    pub runner: Option<&'a Card>,
    pub steal_chance: f32,
    pub tendency: &'a Tendency,
    pub whims: Whims,
    pub impulses: Impulses,
    /// For a manager who goes by win expectancy.
    pub advice: Option<(&'a Advisor, Batter)>,
}

impl Club {
    /// The first of the user's rules that matches and gives this kind of order.
    fn ruled<T>(
        &self,
        at: &Confrontation<'_>,
        fired: &mut [u32],
        kind: impl Fn(Order) -> Option<T>,
    ) -> Option<T> {
        self.strategy.orders.rule.iter().zip(fired).find_map(|(rule, fired)| {
            let order = kind(rule.order()).filter(|_| rule.matches(at))?;
            *fired += 1;
            Some(order)
        })
    }

    fn advice<'a>(&self, at: &'a Confrontation<'_>) -> Option<&'a (&'a Advisor, Batter)> {
        at.advice.as_ref().filter(|_| self.strategy.is_optimal())
    }

    pub fn walks_batter(&self, at: &Confrontation<'_>, fired: &mut [u32]) -> bool {
        let wanted = self.ruled(at, fired, Order::walk).unwrap_or_else(|| match self.advice(at) {
            Some((advisor, batter)) => {
                self.allows(Tactic::IntentionalWalk) && advisor.walks(&at.situation, batter)
            }
            None => at.impulses.lane(1),
        });
        wanted && !at.situation.walk_would_lose()
    }

    pub fn infield(&self, at: &Confrontation<'_>, fired: &mut [u32]) -> Infield {
        if !at.situation.state.third_can_score_on_an_out() {
            return Infield::Back;
        }
        self.ruled(at, fired, Order::infield).unwrap_or_else(|| match self.advice(at) {
            Some((advisor, batter)) if self.allows(Tactic::InfieldIn) => {
                advisor.infield(&at.situation, batter)
            }
            None if at.impulses.lane(6) && at.situation.can_walk_off() => Infield::In,
            None if at.impulses.lane(6) => usual_depth(at.situation.state),
            _ => Infield::Back,
        })
    }

    pub fn call(&self, at: &Confrontation<'_>, infield: Infield, fired: &mut [u32]) -> Call {
        self.ruled(at, fired, Order::offence).unwrap_or_else(|| match self.advice(at) {
            Some((advisor, batter)) => advisor.call(&at.situation, batter, infield, |call| {
                Club::tactic(call).is_none_or(|tactic| self.allows(tactic))
            }),
            None => self.habitual_call(at),
        })
    }

    fn habitual_call(&self, at: &Confrontation<'_>) -> Call {
        if at.impulses.steal() {
            return Call::Steal;
        }
        if at.impulses.lane(0) {
            let (call, tactic) = match usual_bunt(at.situation.state, at.pitcher_batting) {
                Call::Bunt => (Call::Bunt, Tactic::Bunt),
                _ if at.whims.coin() && !at.situation.state.bases().has(Base::First) => {
                    (Call::SuicideSqueeze, Tactic::Squeeze)
                }
                squeeze => (squeeze, Tactic::Squeeze),
            };
            // The impulse was tested at the keener of the two levels.
            let chance = (at.tendency.at_the_plate * at.batter.invites[at.pitcher_throws as usize])
                .to_array()[0]
                * self.eagerness(tactic);
            if at.whims.lanes()[0].to_array()[0] < chance {
                return call;
            }
        }
        if at.impulses.lane(3) { Call::HitAndRun } else { Call::SwingAway }
    }

    /// Whether to hit for a pitcher who has not yet worn out his welcome. Assumed.
    pub fn gives_up_pitcher(&self, situation: &Situation, relieving: bool, whims: Whims) -> bool {
        let chance = match (situation.inning_of_nine(), situation.lead) {
            (8.., ..0) => 0.7,
            (6.., ..=0) if relieving => 0.5,
            (7.., ..0) => 0.25,
            _ => 0.0,
        };
        whims.lanes()[0].to_array()[2]
            < chance * self.eagerness(Tactic::PinchHit) * Tendencies::CERTAIN
    }

    /// Runners take no risks when well behind, and all risks for the run that matters.
    #[inline]
    pub fn tag_up(situation: &Situation) -> TagUp {
        match (situation.inning_of_nine(), situation.lead) {
            (8.., ..=-3) => TagUp::PlaySafe,
            (7.., -1..=0) if situation.state.outs() == 0 => TagUp::Go,
            _ => TagUp::Automatic,
        }
    }

    pub fn tactic(call: Call) -> Option<Tactic> {
        match call {
            Call::SwingAway => None,
            Call::Bunt => Some(Tactic::Bunt),
            Call::SuicideSqueeze | Call::SafetySqueeze => Some(Tactic::Squeeze),
            Call::Steal => Some(Tactic::Steal),
            Call::HitAndRun => Some(Tactic::HitAndRun),
            Call::IntentionalWalk => Some(Tactic::IntentionalWalk),
        }
    }
}

/// With first and third the infield stays near enough to turn two.
fn usual_depth(state: BaseOut) -> Infield {
    if state.bases().has(Base::First) && state.bases() != Bases::LOADED {
        Infield::HalfWay
    } else {
        Infield::In
    }
}

/// With first and third, a pitcher moves the runner up and anyone else squeezes.
fn usual_bunt(state: BaseOut, pitcher: bool) -> Call {
    if Call::Bunt.is_legal(state) && (pitcher || !state.bases().has(Base::Third)) {
        Call::Bunt
    } else {
        Call::SafetySqueeze
    }
}

impl Tendencies {
    /// What [`Self::timeless`] comes to in a state, given a batter's and a runner's multiples.
    pub fn habits(&self, situation: &Situation, card: &Card, urges: &Urges) -> Habits {
        let (state, tendency) = (situation.state, &self.row(situation)[0][situation.state.index()]);
        let chances = |lanes: f32x4| {
            lanes.to_array().map(|lane| f64::from(lane.ceil() / Tendencies::CERTAIN).min(1.0))
        };
        let [bunt, walk, _, hit_and_run] = chances(
            tendency.at_the_plate * card.invites[Hand::Right as usize] * urges.at_the_plate,
        );
        let [steal, _, infield, _] = chances(
            tendency.on_the_bases * f32x4::from([card.steal, 1.0, 1.0, 1.0]) * urges.on_the_bases,
        );
        let (bunt_call, bunts) = (usual_bunt(state, false), (1.0 - steal) * bunt);
        let suicides = if bunt_call != Call::Bunt && !state.bases().has(Base::First) {
            0.5 * bunts
        } else {
            0.0
        };
        let swings = (1.0 - steal) * (1.0 - bunt);
        Habits {
            walk,
            infield: (usual_depth(state), infield),
            calls: vec![
                (Call::Steal, steal),
                (bunt_call, bunts - suicides),
                (Call::SuicideSqueeze, suicides),
                (Call::HitAndRun, swings * hit_and_run),
                (Call::SwingAway, swings * (1.0 - hit_and_run)),
            ],
        }
    }
}
