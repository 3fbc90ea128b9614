//! The options that the charts give a manager.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::bases::{Base, BaseOut};

/// How deep the infielders play, with a man on third.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Infield {
    /// They give up the run for the out.
    #[default]
    Back,
    /// They throw home if they can.
    HalfWay,
    /// They stop the run, and more balls get through.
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
    /// No play is on.
    SwingAway,
    /// A sacrifice.
    Bunt,
    /// The man on third goes with the pitch.
    #[strum(to_string = "suicide_squeeze", serialize = "squeeze")]
    SuicideSqueeze,
    /// He waits to see the bunt.
    SafetySqueeze,
    /// By the lead runner who has a base open.
    Steal,
    /// The man on first goes, and the batter swings.
    HitAndRun,
    /// The defence's call.
    IntentionalWalk,
}

impl Call {
    pub(crate) fn is_legal(self, state: BaseOut) -> bool {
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
