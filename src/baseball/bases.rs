//! Bases, the runners on them, and the outs.

use std::fmt;

/// A runner's place on his way round. The batter starts at `Plate` and scores at `Home`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Base {
    Plate,
    First,
    Second,
    Third,
    Home,
}

impl Base {
    /// Where a play can find a runner, the lead first.
    pub const LEAD_FIRST: [Base; 4] = [Base::Third, Base::Second, Base::First, Base::Plate];

    /// That many bases on, but no further than home.
    pub fn ahead(self, bases: u8) -> Base {
        const BASES: &[Base; 5] =
            &[Base::Plate, Base::First, Base::Second, Base::Third, Base::Home];
        BASES[(self as usize + usize::from(bases)).min(4)]
    }

    pub fn name(self) -> &'static str {
        ["the plate", "first", "second", "third", "home"][self as usize]
    }
}

/// The occupied bases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bases(u8);

impl Bases {
    pub const EMPTY: Bases = Bases(0);
    /// First and third.
    pub const CORNERS: Bases = Bases(5);
    pub const LOADED: Bases = Bases(7);

    pub fn all() -> impl Iterator<Item = Bases> {
        (0..8).map(Bases)
    }

    /// Reads `1_3`. A dash or a zero also marks an empty base.
    pub fn parse(text: &str) -> Option<Bases> {
        let text = text.trim().replace(['-', '0'], "_");
        Bases::all().find(|bases| bases.to_string() == text)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn bit(base: Base) -> u8 {
        (1 << base as u8 >> 1) & 7
    }

    pub fn has(self, base: Base) -> bool {
        self.0 & Bases::bit(base) != 0
    }

    pub fn with(self, base: Base) -> Bases {
        Bases(self.0 | Bases::bit(base))
    }

    /// A bit for each base, first base the lowest.
    pub(super) fn from_bits(bits: u8) -> Bases {
        Bases(bits & 7)
    }

    pub fn count(self) -> u8 {
        const COUNTS: &[u8; 8] = &[0, 1, 1, 2, 1, 2, 2, 3];
        COUNTS[self.index() % 8]
    }

    /// How many runners are on the bases before this one.
    #[inline]
    pub fn behind(self, base: Base) -> u8 {
        match base {
            Base::Plate | Base::First => 0,
            Base::Second => self.0 & 1,
            Base::Third | Base::Home => (self.0 & 1) + (self.0 >> 1 & 1),
        }
    }

    /// The lead runner first.
    #[inline]
    pub fn runners(mut self) -> impl Iterator<Item = Base> {
        std::iter::from_fn(move || {
            let bit = self.0.checked_ilog2()?;
            self.0 ^= 1 << bit;
            Some(Base::First.ahead(bit as u8))
        })
    }

    /// Whether a runner stands there and must run when the batter does.
    pub fn is_forced(self, base: Base) -> bool {
        let behind = (1 << base as u8) - 1;
        self.0 & behind == behind
    }

    /// The runner whom a steal or a sacrifice would move to second or third.
    pub fn lead_runner_with_room(self) -> Option<Base> {
        use Base::{First, Second};
        const LEADS: &[Option<Base>; 8] =
            &[None, Some(First), Some(Second), Some(Second), None, Some(First), None, None];
        LEADS[self.index() % 8]
    }
}

impl fmt::Display for Bases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["___", "1__", "_2_", "12_", "__3", "1_3", "_23", "123"][self.index()])
    }
}

/// One of the 24 base-out states, or the end of the half-inning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BaseOut(u8);

impl BaseOut {
    pub const COUNT: usize = 24;
    pub const START: BaseOut = BaseOut(0);
    pub const OVER: BaseOut = BaseOut(24);

    pub fn new(outs: u8, bases: Bases) -> BaseOut {
        BaseOut((outs * 8 + bases.0).min(BaseOut::OVER.0))
    }

    pub fn all() -> impl Iterator<Item = BaseOut> {
        (0..BaseOut::OVER.0).map(BaseOut)
    }

    /// Below [`Self::COUNT`] while the inning lasts, and equal to it afterwards.
    pub fn index(self) -> usize {
        usize::from(self.0 & 31)
    }

    pub fn outs(self) -> u8 {
        self.0 >> 3
    }

    pub fn bases(self) -> Bases {
        Bases(self.0 & 7)
    }

    pub fn is_over(self) -> bool {
        self == BaseOut::OVER
    }

    pub fn third_can_score_on_an_out(self) -> bool {
        self.outs() < 2 && self.bases().has(Base::Third)
    }
}
