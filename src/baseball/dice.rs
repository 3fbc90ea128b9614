//! Three dice, and the streams of random numbers that roll them.

use std::fmt;

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{Xoroshiro128PlusPlus, Xoshiro256PlusPlus};
use wide::{f32x4, i32x4, u32x4};

/// Red, white and green, read in that order: one of 216 equal chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Roll(u8);

impl Roll {
    pub const COUNT: usize = 216;
    pub const LOWEST: Roll = Roll(0);
    /// White and green, which are quicker looked up than divided out.
    const DICE: &[[u8; 2]; 256] = &{
        let (mut dice, mut roll) = ([[0; 2]; 256], 0);
        while roll < dice.len() {
            dice[roll] = [(roll / 6 % 6 + 1) as u8, (roll % 6 + 1) as u8];
            roll += 1;
        }
        dice
    };

    pub fn all() -> impl DoubleEndedIterator<Item = Roll> {
        (0..Roll::COUNT as u8).map(Roll)
    }

    /// The roll that many places above 1-1-1, or 6-6-6 if there is none.
    pub fn nth(index: usize) -> Roll {
        Roll(index.min(Roll::COUNT - 1) as u8)
    }

    /// Reads `1-2-3` or `123`.
    pub fn parse(text: &str) -> Option<Roll> {
        let dice: Vec<u8> = text.bytes().filter(|&byte| byte != b'-').collect();
        let valid = dice.len() == 3 && dice.iter().all(|die| (b'1'..=b'6').contains(die));
        valid.then(|| Roll(dice.iter().fold(0, |index, die| index * 6 + (die - b'1'))))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn white(self) -> u8 {
        Roll::DICE[self.index()][0]
    }

    #[inline]
    pub fn green(self) -> u8 {
        Roll::DICE[self.index()][1]
    }

    /// Whether the white and green dice are alike.
    pub fn is_doubles(self) -> bool {
        self.white() == self.green()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.0 / 36 + 1, self.white(), self.green())
    }
}

/// A roll with a fraction beyond the green die, so that chances need not be whole 216ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FineRoll(pub u32);

impl FineRoll {
    fn scaled(self) -> u64 {
        u64::from(self.0) * Roll::COUNT as u64
    }

    pub fn roll(self) -> Roll {
        Roll((self.scaled() >> 32) as u8)
    }

    /// The fraction, which is independent of the dice.
    pub fn fraction(self) -> FineRoll {
        FineRoll(self.scaled() as u32)
    }

    /// A roll of his own for each of several men.
    #[inline(always)]
    pub fn for_each(self, man: u8) -> FineRoll {
        // Odd numbers that look unrelated.
        static MULTIPLIERS: [u32; 256] = {
            let (mut multipliers, mut man) = ([0; 256], 0);
            while man < multipliers.len() {
                multipliers[man] = mix(man as u64) as u32 | 1;
                man += 1;
            }
            multipliers
        };
        FineRoll(self.0.wrapping_mul(MULTIPLIERS[usize::from(man)]))
    }

    /// From 0 up to the limit.
    pub fn below(self, limit: usize) -> usize {
        ((u64::from(self.0) * limit as u64) >> 32) as usize
    }

    /// From 0 up to 1.
    pub fn unit(self) -> f32 {
        (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}

/// A chance as a roll, so that testing it takes no conversion. It errs upward, by a 16-millionth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChanceBound(u32);

impl ChanceBound {
    #[inline]
    pub fn of(chance: f32) -> ChanceBound {
        ChanceBound((chance * (1_u64 << 32) as f32) as u32 | 255)
    }

    /// True of every roll whose [`FineRoll::unit`] is below the chance.
    #[inline]
    pub fn covers(self, roll: FineRoll) -> bool {
        roll.0 <= self.0
    }
}

/// The random numbers of one plate appearance.
#[derive(Clone, Copy, Debug)]
pub struct PlateDice {
    /// The First Roll in the high half, and the Second in the low.
    rolls: u64,
    /// One check in each half.
    checks: u64,
    pub tactic_rolls: u32,
}

impl PlateDice {
    #[inline(always)]
    pub fn new(word: u64) -> PlateDice {
        let checks = folded_product(word, MoreDice::STEP);
        PlateDice { rolls: word, checks, tactic_rolls: MoreDice(checks).roll().0 }
    }

    #[inline]
    pub fn first(&self) -> FineRoll {
        FineRoll((self.rolls >> 32) as u32)
    }

    #[inline]
    pub fn second(&self) -> FineRoll {
        FineRoll(self.rolls as u32)
    }

    /// Tells a single from a home run, a double from a triple, or a strikeout from a ball in play.
    pub fn kind_check(&self) -> FineRoll {
        FineRoll(self.checks as u32)
    }

    /// Tells a single or a home run from a double or a triple.
    pub fn pair_check(&self) -> FineRoll {
        FineRoll((self.checks >> 32) as u32)
    }

    /// Says whether the fielders, or the pitcher's ground balls, change the result.
    #[inline(always)]
    pub fn fielding_check(&self) -> FineRoll {
        FineRoll((self.checks.wrapping_mul(MoreDice::STEP) >> 16) as u32)
    }

    /// Fresh white and green dice, from the Second Roll's low bits, which took no part in making it a hit.
    pub fn placing_a_hit(&self) -> Roll {
        Roll::nth(FineRoll(self.second().0 << 16).below(36))
    }

    /// The kind check, the pair check, the Second Roll and the First, each from 0 up to 1.
    #[inline(always)]
    pub fn units(&self) -> f32x4 {
        let lanes: u32x4 = bytemuck::cast([self.checks, self.rolls]);
        bytemuck::cast::<_, i32x4>(lanes >> 8_u32).round_float() * (1.0 / (1 << 24) as f32)
    }

    /// Any further rolls, which take nothing from the next batter.
    #[inline]
    pub fn more(&self) -> MoreDice {
        MoreDice(self.rolls.rotate_left(32) ^ u64::from(self.tactic_rolls))
    }

    /// For a batter who starts again. He keeps whichever of his dice are still unread.
    #[inline]
    pub fn again(&mut self, more: &mut MoreDice, first_is_read: bool) {
        self.tactic_rolls = more.roll().0;
        if first_is_read {
            self.rolls = u64::from(more.roll().0) << 32 | u64::from(self.second().0);
        }
    }
}

/// A few rolls from one random word, by a congruential step with Steele and Vigna's multiplier.
#[derive(Clone, Copy, Debug)]
pub struct MoreDice(u64);

impl MoreDice {
    const STEP: u64 = 0xd134_2543_de82_ef95;

    #[inline(always)]
    pub fn roll(&mut self) -> FineRoll {
        self.0 = self.0.wrapping_mul(MoreDice::STEP);
        FineRoll((self.0 >> 32) as u32)
    }
}

/// One side's dice for a game. Its nth batter has the same ones whatever the managers have done, which is what
/// makes two strategies comparable game by game.
#[derive(Clone, Debug)]
pub struct PlateStream(Xoroshiro128PlusPlus);

impl PlateStream {
    /// One word gives all of a batter's rolls, since a draw for each slows a season by over 3%.
    #[inline(always)]
    pub fn draw(&mut self) -> PlateDice {
        PlateDice::new(self.0.next_u64())
    }
}

#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

/// What a stream of random numbers is for.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Season = 1,
    Game,
    Playoffs,
    Batting,
    Bullpen,
    Bench,
    Plan,
    Calendar,
    Tiebreak,
    Rotation,
    Talent,
    LostTime,
    Overwork,
    Block,
}

/// Names a stream by where it is used, so that no result depends on threads or on earlier rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamKey(u64);

impl StreamKey {
    pub fn root(seed: u64) -> StreamKey {
        StreamKey(mix(seed))
    }

    /// The `index`th stream for this purpose under this key.
    pub fn at(self, purpose: Purpose, index: u64) -> StreamKey {
        StreamKey(mix(self.0 ^ ((purpose as u64) << 56 | index)))
    }

    /// One random word, for a choice that needs no more.
    pub fn word(self) -> u64 {
        self.0
    }

    /// For a choice that needs a few.
    pub fn dice(self) -> MoreDice {
        MoreDice(self.0)
    }

    #[inline]
    pub fn plate_stream(self) -> PlateStream {
        PlateStream(Xoroshiro128PlusPlus::seed_from_u64(self.0))
    }

    pub fn stream(self) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// A word that looks unrelated to this one: SplitMix64's, written out so that it is inlined.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Ranges and shuffles are written here because `rand`'s own have changed between releases.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.word()) * limit as u128) >> 64) as usize
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        FineRoll(self.word() as u32).unit()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_roll_reads_back_from_its_name() {
        for roll in Roll::all() {
            assert_eq!(Roll::parse(&roll.to_string()), Some(roll));
        }
        assert_eq!(Roll::parse("425").map(|roll| (roll.white(), roll.green())), Some((2, 5)));
        assert_eq!(Roll::parse("1-7-1"), None);
    }

    #[test]
    fn a_bound_covers_every_roll_that_would_pass() {
        for chance in [1e-9, 0.003, 1.0 / 6.0, 0.5, 0.999_999, 1.0, 7.0] {
            let edge = (f64::from(chance).min(1.0) * f64::from(u32::MAX)) as u32;
            let near = (edge.saturating_sub(999)..=edge.saturating_add(999)).map(FineRoll);
            for roll in near {
                let covered = ChanceBound::of(chance).covers(roll);
                assert!(covered || roll.unit() >= chance, "{chance}: {roll:?}");
                assert!(!covered || roll.0 <= edge.saturating_add(256), "{chance}: {roll:?}");
            }
        }
    }

    #[test]
    fn the_dice_of_a_plate_appearance_and_the_next_are_independent() {
        const DRAWS: usize = 200_000;
        let eighths = |dice: PlateDice| {
            let (units, mut more) = (dice.units().to_array(), dice.more());
            let words = [
                dice.tactic_rolls,
                dice.tactic_rolls << 16,
                dice.second().0 << 16,
                dice.first().fraction().0,
            ];
            let words = words.into_iter().chain([more.roll().0, more.roll().0]);
            let units = units.into_iter().chain(words.map(|word| FineRoll(word).unit()));
            units.map(|unit| (unit * 8.0) as usize).collect::<Vec<_>>()
        };
        let mut stream = StreamKey::root(1).plate_stream();
        let draws: Vec<_> =
            (0..DRAWS).map(|_| [eighths(stream.draw()), eighths(stream.draw())].concat()).collect();
        for (a, b) in (0..draws[0].len()).flat_map(|a| (0..a.min(10)).map(move |b| (a, b))) {
            let mut cells = [0.0; 64];
            draws.iter().for_each(|draw| cells[8 * draw[a] + draw[b]] += 1.0);
            let expected = DRAWS as f64 / 64.0;
            let chi_squared: f64 =
                cells.iter().map(|seen| (seen - expected) * (seen - expected) / expected).sum();
            // With 63 degrees of freedom, one pair in fifty thousand is above this.
            assert!(chi_squared < 120.0, "{a} and {b}: {chi_squared}");
        }
    }

    #[test]
    fn neighbouring_seeds_share_no_season() {
        let seasons =
            |seed| (0..500).map(move |n| StreamKey::root(seed).at(Purpose::Season, n).word());
        assert_eq!((0..20).flat_map(seasons).collect::<BTreeSet<_>>().len(), 10_000);
    }
}
