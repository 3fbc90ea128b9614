//! Dice that come up every way in turn.

use crate::baseball::{FineRoll, Roll, mix};
use crate::plate::{Dice, FixedContext};

/// Replays a ruling along each path through its rolls and checks, depth first.
#[derive(Clone, Debug, Default)]
pub struct Enumerator {
    /// For each roll or check on the current path: the way it falls, and how many ways it can.
    path: Vec<(u8, u8)>,
    depth: usize,
    chance: f64,
    /// If set, only a sample of the paths is taken, which this random word picks. A mean over them is still unbiased.
    pub sample: Option<u64>,
    /// The dice thrown at random on this sample's paths.
    thrown: u64,
}

/// The rolls in a sample, and the step between them, which takes them over the whole chart and every green die.
const SAMPLED_ROLLS: u8 = 12;
const SAMPLE_STEP: usize = 19;
/// Once a sampled path is less likely than this, it has too little weight to be worth dividing again.
const UNLIKELY: f64 = 0.2;

impl Enumerator {
    #[inline]
    fn choose(&mut self, ways: u8) -> u8 {
        if self.depth == self.path.len() {
            self.path.push((0, ways));
        }
        self.depth += 1;
        self.path[self.depth - 1].0
    }

    /// A random roll, if the path is to divide no further.
    #[inline]
    fn throw(&mut self) -> Option<FineRoll> {
        let word = self.sample.filter(|_| self.chance < UNLIKELY)?;
        self.thrown += 1;
        Some(FineRoll(mix(word ^ self.thrown << 32) as u32))
    }

    /// Moves to the next path, if there is one.
    #[inline]
    fn advance(&mut self) -> bool {
        while let Some((way, ways)) = self.path.pop() {
            if way + 1 < ways {
                self.path.push((way + 1, ways));
                return true;
            }
        }
        false
    }

    /// Gives `each` every result of the ruling, with its chance.
    pub fn every<C: AsMut<Enumerator>, T>(
        context: &mut C,
        ruling: impl Fn(&mut C) -> T,
        mut each: impl FnMut(T, f64),
    ) {
        context.as_mut().thrown = 0;
        loop {
            let dice = context.as_mut();
            (dice.depth, dice.chance) = (0, 1.0);
            each(ruling(context), context.as_mut().chance);
            if !context.as_mut().advance() {
                return;
            }
        }
    }
}

impl AsMut<Enumerator> for FixedContext<Enumerator> {
    fn as_mut(&mut self) -> &mut Enumerator {
        &mut self.dice
    }
}

impl Dice for Enumerator {
    fn roll(&mut self, _: &'static str) -> Roll {
        if let Some(roll) = self.throw() {
            return roll.roll();
        }
        let Some(word) = self.sample else {
            self.chance /= Roll::COUNT as f64;
            return Roll::nth(usize::from(self.choose(Roll::COUNT as u8)));
        };
        // Each sampled roll is equally likely to be any.
        let first = FineRoll(mix(word ^ self.depth as u64) as u32).below(Roll::COUNT);
        self.chance /= f64::from(SAMPLED_ROLLS);
        Roll::nth((first + SAMPLE_STEP * usize::from(self.choose(SAMPLED_ROLLS))) % Roll::COUNT)
    }

    #[inline]
    fn check(&mut self, _: &'static str, chance: f32) -> bool {
        if chance <= 0.0 || chance >= 1.0 {
            return chance >= 1.0;
        }
        if let Some(roll) = self.throw() {
            return roll.unit() < chance;
        }
        let passes = self.choose(2) == 0;
        self.chance *= if passes { f64::from(chance) } else { 1.0 - f64::from(chance) };
        passes
    }
}
