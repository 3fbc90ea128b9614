//! The options that the charts give a manager.

use super::{Base, BaseOut, words};

words! {
    #[derive(Default)]
    pub enum Infield { #[default] Back = "back", HalfWay = "half_way", In = "in" }
}

words! {
    pub enum Squeeze { Suicide = "suicide", Safety = "safety" }
}

words! {
    /// What runners do on a fly ball.
    #[derive(Default)]
    pub enum TagUp { Go = "go", PlaySafe = "play_safe", #[default] Automatic = "automatic" }
}

words! {
    /// What a manager orders before a pitch.
    pub enum Call {
        SwingAway = "swing_away",
        Bunt = "bunt",
        SuicideSqueeze = "suicide_squeeze" | "squeeze",
        SafetySqueeze = "safety_squeeze",
        Steal = "steal",
        HitAndRun = "hit_and_run",
        IntentionalWalk = "intentional_walk",
    }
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
