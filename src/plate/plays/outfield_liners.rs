//! Line drives that an outfielder catches. The Second Roll has none, and they are a tenth of today's outs in play.

use crate::baseball::Roll;
use crate::plate::context::PlayContext;
use crate::rules::{Contact, Rules};

/// It has no factor in common with 216, so steps of this size visit every roll, and spread evenly over the dice.
const STEP: usize = 187;

/// For each roll, the chance that its pop-up or ground ball is such a liner. All but one are 0 or 1.
#[derive(Clone, Debug)]
pub struct OutfieldLiners([f32; Roll::COUNT]);

impl OutfieldLiners {
    pub fn new(rules: &Rules, tagging: f64) -> OutfieldLiners {
        let (model, mut chances) = (&rules.model.flies, [0.0; Roll::COUNT]);
        let is_infield = |roll: &Roll| {
            matches!(rules.charts.second_roll.contact(*roll), Contact::PopUp | Contact::GroundBall)
        };
        let rolls: Vec<_> = (0..Roll::COUNT)
            .map(|step| Roll::nth(step * STEP % Roll::COUNT))
            .filter(is_infield)
            .collect();
        let share =
            rules.house.tag_ups().map_or(0.0, |_| model.liners.0 * (tagging - model.liners_from.0));
        for (taken, roll) in rolls.iter().enumerate() {
            chances[roll.index()] =
                (share * rolls.len() as f64 - taken as f64).clamp(0.0, 1.0) as f32;
        }
        OutfieldLiners(chances)
    }

    pub fn always_has(&self, roll: Roll) -> bool {
        self.0[roll.index()] >= 1.0
    }

    /// With no check where there is no doubt, so that those plays stay routine.
    #[inline]
    pub fn has(&self, roll: Roll, context: &mut impl PlayContext) -> bool {
        let chance = self.0[roll.index()];
        chance >= 1.0 || (chance > 0.0 && context.check("line drive to the outfield", chance))
    }
}
