//! A user's own rules: conditions and an order, where the first match wins.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::{BaseOut, Bases, Call, Hand, Infield, LONGEST_ORDER, Situation, Speed};
use crate::input::{Chance, Spelled, Whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Order {
    SwingAway,
    Bunt,
    #[strum(to_string = "suicide_squeeze", serialize = "squeeze")]
    SuicideSqueeze,
    SafetySqueeze,
    Steal,
    HitAndRun,
    IntentionalWalk,
    PitchToHim,
    InfieldIn,
    InfieldHalfWay,
    InfieldBack,
}

impl Order {
    pub fn offence(self) -> Option<Call> {
        match self {
            Order::SwingAway => Some(Call::SwingAway),
            Order::Bunt => Some(Call::Bunt),
            Order::SuicideSqueeze => Some(Call::SuicideSqueeze),
            Order::SafetySqueeze => Some(Call::SafetySqueeze),
            Order::Steal => Some(Call::Steal),
            Order::HitAndRun => Some(Call::HitAndRun),
            Order::IntentionalWalk
            | Order::PitchToHim
            | Order::InfieldIn
            | Order::InfieldHalfWay
            | Order::InfieldBack => None,
        }
    }

    pub fn walk(self) -> Option<bool> {
        matches!(self, Order::IntentionalWalk | Order::PitchToHim)
            .then_some(self == Order::IntentionalWalk)
    }

    pub fn infield(self) -> Option<Infield> {
        match self {
            Order::InfieldIn => Some(Infield::In),
            Order::InfieldHalfWay => Some(Infield::HalfWay),
            Order::InfieldBack => Some(Infield::Back),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Occupied(Bases);

impl<'de> Deserialize<'de> for Occupied {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Bases::parse(&text).map(Occupied).ok_or_else(|| {
            D::Error::custom(format!("expected bases such as \"1__\" or \"_23\", found \"{text}\""))
        })
    }
}

/// A list of values that a condition allows. A lone value needs no brackets, and no list allows all.
#[derive(Clone, Debug)]
struct AnyOf<T>(Option<Vec<T>>);

impl<T> Default for AnyOf<T> {
    fn default() -> Self {
        AnyOf(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for AnyOf<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = match toml::Value::deserialize(deserializer)? {
            toml::Value::Array(values) => values,
            value => vec![value],
        };
        let read = |value| {
            T::deserialize(value)
                .map_err(|error: toml::de::Error| D::Error::custom(error.message()))
        };
        values.into_iter().map(read).collect::<Result<_, _>>().map(|values| AnyOf(Some(values)))
    }
}

impl<T> AnyOf<T> {
    fn allows(&self, test: impl Fn(&T) -> bool) -> bool {
        self.0.as_ref().is_none_or(|values| values.iter().any(test))
    }
}

/// What a rule's conditions ask about.
pub struct RuleInputs {
    pub situation: Situation,
    /// The batter's place in the order, from 0.
    pub slot: usize,
    pub batter_woba: f32,
    pub pitcher_batting: bool,
    pub pitcher_throws: Hand,
    /// Of the runner whom a steal or a bunt would move, or else of the lead runner.
    pub runner_speed: Option<Speed>,
    pub steal_chance: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrategyRule {
    call: Spelled<Order>,
    from_inning: Option<u16>,
    to_inning: Option<u16>,
    #[serde(default)]
    outs: AnyOf<Whole<0, 2>>,
    #[serde(default)]
    bases: AnyOf<Occupied>,
    min_lead: Option<i32>,
    max_lead: Option<i32>,
    #[serde(default)]
    slots: AnyOf<Whole<1, { LONGEST_ORDER as _ }>>,
    min_batter_woba: Option<Chance>,
    max_batter_woba: Option<Chance>,
    pitcher_batting: Option<bool>,
    pitcher_throws: Option<Spelled<Hand>>,
    #[serde(default)]
    runner_speed: AnyOf<Spelled<Speed>>,
    min_steal_chance: Option<Chance>,
}

impl StrategyRule {
    pub fn order(&self) -> Order {
        self.call.0
    }

    /// Why no situation could ever match, if that is so.
    pub fn contradiction(&self) -> Option<&'static str> {
        fn is_reversed<T: PartialOrd>(least: Option<T>, most: Option<T>) -> bool {
            least.zip(most).is_some_and(|(least, most)| least > most)
        }
        let [least_woba, most_woba] =
            [self.min_batter_woba, self.max_batter_woba].map(|woba| woba.map(|woba| woba.0));
        let fits = |state: BaseOut| {
            self.outs.allows(|outs| outs.0 == state.outs())
                && self.bases.allows(|bases| bases.0 == state.bases())
                && self.order().offence().is_none_or(|call| call.is_legal(state))
        };
        let checks = [
            (
                is_reversed(self.from_inning.or(Some(1)), self.to_inning),
                "`to_inning` is before `from_inning`",
            ),
            (is_reversed(self.min_lead, self.max_lead), "`max_lead` is below `min_lead`"),
            (is_reversed(least_woba, most_woba), "`max_batter_woba` is below `min_batter_woba`"),
            (!BaseOut::all().any(fits), "its call is not legal with those `bases` and `outs`"),
        ];
        checks.into_iter().find(|check| check.0).map(|check| check.1)
    }

    /// A rule whose order cannot be given here does not match.
    pub fn matches(&self, at: &RuleInputs) -> bool {
        let (situation, state) = (&at.situation, at.situation.state);
        let (legal, lead) = match self.order() {
            order if order.offence().is_some() => {
                (order.offence().is_some_and(|call| call.is_legal(state)), situation.lead)
            }
            Order::IntentionalWalk => (!situation.walk_would_lose(), -situation.lead),
            Order::PitchToHim => (true, -situation.lead),
            _ => (state.third_can_score_on_an_out(), -situation.lead),
        };
        legal
            && self.from_inning.is_none_or(|from| situation.inning >= from)
            && self.to_inning.is_none_or(|to| situation.inning <= to)
            && self.outs.allows(|outs| outs.0 == state.outs())
            && self.bases.allows(|bases| bases.0 == state.bases())
            && self.min_lead.is_none_or(|min| lead >= min)
            && self.max_lead.is_none_or(|max| lead <= max)
            && self.slots.allows(|slot| usize::from(slot.0) == at.slot + 1)
            && self.min_batter_woba.is_none_or(|min| at.batter_woba >= min.get())
            && self.max_batter_woba.is_none_or(|max| at.batter_woba <= max.get())
            && self.pitcher_batting.is_none_or(|wanted| wanted == at.pitcher_batting)
            && self.pitcher_throws.is_none_or(|hand| hand.0 == at.pitcher_throws)
            && self.runner_speed.allows(|speed| at.runner_speed == Some(speed.0))
            && self.min_steal_chance.is_none_or(|min| at.steal_chance >= min.get())
    }
}
