//! The house rule `spray`: who fields each kind of ball, at real shares for the batter's hand.
//!
//! Each fielder is given whole rolls, so that those plays stay routine. The few rolls left over are settled by checks.

use super::outfield_liners::OutfieldLiners;
use crate::baseball::{ByHand, Hand, Keyword, Position, Roll};
use crate::plate::PlayContext;
use crate::rules::{Contact, Era, Rules};

const INFIELD: [Position; 5] = [
    Position::Pitcher,
    Position::FirstBase,
    Position::SecondBase,
    Position::ThirdBase,
    Position::Shortstop,
];

#[derive(Clone, Copy, Debug)]
pub enum Batted {
    GroundBall,
    InfieldLiner,
    PopUp,
    Fly,
    InfieldSingle,
    Single,
    Double,
    Triple,
}

/// One kind of ball from one side of the plate.
#[derive(Clone, Debug)]
struct Fielders {
    by_roll: [Option<Position>; Roll::COUNT],
    /// For the other rolls: each one's chance, once those before him have failed.
    in_turn: Vec<(Position, f32)>,
}

impl Fielders {
    /// `shares` are on any scale.
    fn new(
        rolls: impl DoubleEndedIterator<Item = Roll>,
        fielders: &[Position],
        shares: Vec<f64>,
    ) -> Fielders {
        // From the highest, since the hits take a varying number of the lowest.
        let rolls: Vec<_> = rolls.rev().collect();
        let scale = rolls.len().max(1) as f64 / shares.iter().sum::<f64>().max(1e-9);
        let due: Vec<_> = shares.iter().map(|share| share * scale).collect();
        // Each man's rolls are spread evenly, and so are those left over.
        let whole: usize = due.iter().map(|&due| due as usize).sum();
        let counts = fielders.iter().zip(&due).map(|(&at, &due)| (Some(at), due as usize));
        let mut turns: Vec<_> = counts
            .chain([(None, rolls.len().saturating_sub(whole))])
            .flat_map(|(at, count)| {
                (0..count).map(move |turn| ((turn as f64 + 0.5) / count as f64, at))
            })
            .collect();
        turns.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut by_roll = [None; Roll::COUNT];
        rolls.iter().zip(turns).for_each(|(roll, turn)| by_roll[roll.index()] = turn.1);
        let parts: Vec<_> = due.iter().map(|due| due.fract() + 1e-9).collect();
        let chance = |place: usize| (parts[place] / parts[place..].iter().sum::<f64>()) as f32;
        Fielders {
            by_roll,
            in_turn: fielders.iter().enumerate().map(|(place, &at)| (at, chance(place))).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Spray {
    /// By [`Batted`].
    fielders: ByHand<[Fielders; 8]>,
    /// The chance that a single on a white 1 does stay in the infield.
    pub infield_single: f32,
}

impl Spray {
    pub fn new(rules: &Rules, era: Era, liners: &OutfieldLiners) -> Option<Spray> {
        let (rule, chart) = (rules.house.spray()?, &rules.charts.second_roll);
        let infield = |contact| {
            Roll::all()
                .filter(move |&roll| chart.contact(roll) == contact && !liners.always_has(roll))
        };
        let is_a_fly = |&roll: &Roll| {
            matches!(chart.contact(roll), Contact::ShallowFly | Contact::DeepFly)
                || liners.always_has(roll)
        };
        let (hits, mut under_a_pop_up) = (|| (0..36).map(Roll::nth), INFIELD);
        under_a_pop_up[0] = Position::Catcher;
        let fielders = ByHand::new(|bats| {
            [
                Fielders::new(
                    infield(Contact::GroundBall),
                    &INFIELD,
                    rule.ground_balls.of(bats, era),
                ),
                Fielders::new(
                    infield(Contact::PopUp).filter(|roll| roll.is_doubles()),
                    &INFIELD,
                    rule.ground_balls.of(bats, era),
                ),
                Fielders::new(
                    infield(Contact::PopUp).filter(|roll| !roll.is_doubles()),
                    &under_a_pop_up,
                    rule.pop_ups.of(bats, era),
                ),
                Fielders::new(
                    Roll::all().filter(is_a_fly),
                    &Position::OUTFIELD,
                    rule.flies.of(bats, era),
                ),
                Fielders::new(
                    hits().filter(|roll| roll.white() == 1),
                    &INFIELD,
                    rule.infield_singles.of(bats, era),
                ),
                Fielders::new(
                    hits().filter(|roll| roll.white() > 1),
                    &Position::OUTFIELD,
                    rule.singles.of(bats, era),
                ),
                Fielders::new(hits(), &Position::OUTFIELD, rule.doubles.of(bats, era)),
                Fielders::new(hits(), &Position::OUTFIELD, rule.triples.of(bats, era)),
            ]
        });
        Some(Spray { fielders, infield_single: 6.0 * rule.stay_in_the_infield.at(era) })
    }

    /// `printed` is the fielder whom the chart names.
    #[inline]
    pub fn fielder(
        &self,
        (batted, bats, roll): (Batted, Hand, Roll),
        printed: Position,
        context: &mut impl PlayContext,
    ) -> Position {
        let fielders = &self.fielders[bats][batted as usize];
        let at = fielders.by_roll[roll.index()].unwrap_or_else(|| {
            let passes = |&&(_, chance): &&(Position, f32)| context.check("who fields it", chance);
            fielders.in_turn.iter().find(passes).map_or(printed, |fielder| fielder.0)
        });
        if context.is_watched() && at != printed {
            context.cite(
                "House rule",
                format_args!("the chart's ball to {} goes to {}", printed.word(), at.word()),
            );
        }
        at
    }
}
