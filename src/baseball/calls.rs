//! The options that the charts give a manager.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::bases::{Base, BaseOut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Infield {
    #[default]
    Back,
    HalfWay,
    In,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Squeeze {
    Suicide,
    Safety,
}

/// The two things that a bunt is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuntKind {
    Sacrifice,
    Squeeze,
}

impl BuntKind {
    pub const BOTH: [BuntKind; 2] = [BuntKind::Sacrifice, BuntKind::Squeeze];

    pub fn of(call: Call) -> Option<BuntKind> {
        match call {
            Call::Bunt => Some(BuntKind::Sacrifice),
            Call::SuicideSqueeze | Call::SafetySqueeze => Some(BuntKind::Squeeze),
            _ => None,
        }
    }

    /// With first and third, a pitcher moves the runner up and anyone else squeezes.
    pub fn usual(state: BaseOut, pitcher_batting: bool) -> BuntKind {
        match Call::Bunt.is_legal(state) && (pitcher_batting || !state.bases().has(Base::Third)) {
            true => BuntKind::Sacrifice,
            false => BuntKind::Squeeze,
        }
    }
}

/// What runners do on a fly ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum TagUp {
    Go,
    PlaySafe,
    #[default]
    Automatic,
}

/// What a manager orders before a pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Call {
    SwingAway,
    Bunt,
    #[strum(to_string = "suicide_squeeze", serialize = "squeeze")]
    SuicideSqueeze,
    SafetySqueeze,
    Steal,
    HitAndRun,
    IntentionalWalk,
}

impl Call {
    pub fn is_legal(self, state: BaseOut) -> bool {
        let bases = state.bases();
        match self {
            Call::SwingAway | Call::IntentionalWalk => true,
            Call::Bunt => state.outs() < 2 && bases.lead_runner_with_room().is_some(),
            Call::SuicideSqueeze | Call::SafetySqueeze => state.third_can_score_on_an_out(),
            Call::Steal => bases.lead_runner_with_room().is_some(),
            Call::HitAndRun => bases.has(Base::First) && bases.lead_runner_with_room().is_some(),
        }
    }
}
