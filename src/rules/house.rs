//! The house rules. `data/rules/house_rules.toml` explains each.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::charts::{Advance, BuntCharts, Charts, LeadRunner};
use super::era::{ByEra, Era};
use super::model::Odds;
use crate::baseball::Hand;
use crate::baseball::{Keyword, Squeeze};
use crate::input::{Between, Factor};
use crate::input::{Chance, Fault, List, Source};

/// A rule is off when its table is missing or says `on = false`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct HouseRules {
    #[serde(rename = "format_version", skip_serializing)]
    _version: IgnoredAny,
    close_plays: Option<ClosePlays>,
    tag_ups: Option<TagUps>,
    ground_outs: Option<GroundOuts>,
    double_plays: Option<DoublePlays>,
    bunts: Option<Bunts>,
    safety_squeeze: Option<SafetySqueeze>,
    half_way: Option<HalfWay>,
    hit_and_run: Option<HitAndRun>,
    spray: Option<Spray>,
    fielding: Option<Fielding>,
    ground_balls: Option<GroundBalls>,
    man_on_third: Option<ManOnThird>,
    walks: Option<Walks>,
    missing_plays: Option<MissingPlays>,
    loose_play: Option<LoosePlay>,
}

/// Declares each rule's numbers, with its switch and a getter that honours it.
macro_rules! switched {
    ($($getter:ident: $name:ident { $($field:ident: $kind:ty),* })+) => {$(
        #[derive(Clone, Debug, Deserialize, Serialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { on: bool, $(pub $field: $kind),* }

        impl HouseRules {
            pub fn $getter(&self) -> Option<&$name> {
                self.$getter.as_ref().filter(|rule| rule.on)
            }
        }
    )+};
}

switched! {
    close_plays: ClosePlays {
        first_to_third_on_single: RealAdvance,
        second_to_home_on_single: RealAdvance,
        first_to_home_on_double: RealAdvance,
        bolder: Chance,
        riskier: Chance
    }
    tag_ups: TagUps { hold_instead: Chance, second_goes: Chance }
    ground_outs: GroundOuts { second_goes: Chance }
    double_plays: DoublePlays {}
    bunts: Bunts { success: List<Chance, 3>, third_try_success: List<Chance, 3>, beaten_out: Chance }
    safety_squeeze: SafetySqueeze { infield_back: Chance, infield_in: Chance }
    half_way: HalfWay { concedes_run: Chance }
    hit_and_run: HitAndRun { batter: Odds }
    spray: Spray {
        ground_balls: Shares<5>,
        pop_ups: Shares<5>,
        infield_singles: Shares<5>,
        flies: Shares<3>,
        singles: Shares<3>,
        doubles: Shares<3>,
        triples: Shares<3>,
        stay_in_the_infield: ByEra<Chance>
    }
    fielding: Fielding {
        batters: Between<1_000_000, 100_000_000>,
        single: Factor,
        double: Factor,
        walk: Factor,
        grade: RunsByPosition,
        superior_in_the_charts: RunsByPosition,
        limited_in_the_charts: RunsByPosition,
        difficulty: RunsByPosition,
        unfamiliar: RunsByPosition
    }
    ground_balls: GroundBalls {}
    man_on_third: ManOnThird {
        scores_when_in: ByEra<Chance>,
        batter_safe_too: Chance,
        holds_when_back: ByEra<Chance>,
        double_plays_lost: List<Chance, 2>,
        pop_ups_fall_in: Chance
    }
    walks: Walks { by_bases: List<Factor, 8> }
    loose_play: LoosePlay { most: Between<0, 450> }
    missing_plays: MissingPlays {
        triple_play: Chance,
        doubled_off: Chance,
        steal_of_home: Chance,
        steal_of_home_works: Chance,
        indifference: ByEra<Chance>
    }
}

type RunsByPosition = List<Between<0, 100_000>, 9>;

/// Some fielders' shares of a kind of ball, by the batter's hand.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Shares<const N: usize> {
    left: ByEra<List<Chance, N>>,
    right: ByEra<List<Chance, N>>,
}

impl<const N: usize> Shares<N> {
    pub fn of(&self, bats: Hand, era: Era) -> Vec<f64> {
        let shares = if bats == Hand::Left { &self.left } else { &self.right };
        (0..N).map(|place| shares.part(era, |shares| shares[place].0)).collect()
    }
}

/// An average runner's shares, by outs.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RealAdvance {
    pub safe: List<Chance, 3>,
    pub out: List<Chance, 3>,
}

impl ClosePlays {
    pub fn rates(&self, advance: Advance) -> RealAdvance {
        match advance {
            Advance::FirstToThird => self.first_to_third_on_single,
            Advance::SecondToHome => self.second_to_home_on_single,
            Advance::FirstToHome => self.first_to_home_on_double,
        }
    }
}

impl HouseRules {
    pub(super) fn read(source: &Source) -> Result<HouseRules, Fault> {
        let house: HouseRules = source.toml(super::format::FORMAT_VERSION)?;
        let advances = house
            .close_plays()
            .into_iter()
            .flat_map(|rule| Advance::values().map(|advance| rule.rates(advance)));
        let mut shares = advances.flat_map(|real| real.safe.0.into_iter().zip(real.out.0));
        if shares.any(|(safe, out)| safe.0 + out.0 > 1.0 + 1e-9) {
            let message =
                "a runner's shares `safe` and `out` add up to more than 1, so `safe` is cut";
            source.warn(&source.fault_at_key("[close_plays]", message));
        }
        Ok(house)
    }

    /// Applies the rules that only move the boundaries in a chart.
    pub(super) fn amend(&self, charts: &mut Charts) {
        if let Some(rule) = self.safety_squeeze() {
            charts.squeeze.set_scoring_chance(false, Squeeze::Safety, rule.infield_back.0);
            charts.squeeze.set_scoring_chance(true, Squeeze::Safety, rule.infield_in.0);
        }
        if let Some(rule) = self.bunts() {
            for fouls in 0..BuntCharts::TRIES {
                let success = if fouls + 1 < BuntCharts::TRIES {
                    rule.success
                } else {
                    rule.third_try_success
                };
                LeadRunner::values().for_each(|lead| {
                    charts.bunt.set_success(fouls, lead, success[lead as usize].0)
                });
            }
        }
    }
}
