//! What kind of play it was, how the ball was hit, and what became of each runner.

use super::bases::{Base, Bases};

/// The scorer's name for a play. Those before `Steal` end a plate appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Single,
    Double,
    Triple,
    HomeRun,
    Walk,
    IntentionalWalk,
    HitByPitch,
    /// First base awarded for the catcher's interference, or for a fielder's obstruction.
    Interference,
    Strikeout,
    Out,
    /// A fly that moves a runner to third. Some eras scored it as a sacrifice.
    AdvancingFly,
    FieldersChoice,
    ReachedOnError,
    GroundedIntoDoublePlay,
    SacrificeFly,
    SacrificeBunt,
    Steal,
    /// A runner goes during a pick-off, and no one is credited.
    RunnerGoes,
    PickOff,
    WildPitch,
    PassedBall,
    Balk,
    /// A runner takes a base that the defence does not trouble to defend. It is no steal: Rule 9.07(g).
    Indifference,
}

impl Event {
    pub const HITS: [Event; 4] = [Event::Single, Event::Double, Event::Triple, Event::HomeRun];
    /// How many kinds of event end a plate appearance.
    pub const BATTING: usize = Event::Steal as usize;

    pub fn ends_plate_appearance(self) -> bool {
        self < Event::Steal
    }

    /// The bases that a hit is worth, and none for anything else.
    pub fn hit_bases(self) -> u8 {
        if self <= Event::HomeRun { self as u8 + 1 } else { 0 }
    }

    pub fn hit_name(self) -> &'static str {
        ["", "single", "double", "triple", "home run"][usize::from(self.hit_bases())]
    }

    /// The hit worth that many bases, from one to four.
    pub fn hit(bases: u8) -> Event {
        Event::HITS[usize::from(bases.clamp(1, 4) - 1)]
    }
}

/// How the ball travelled, or what was odd about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    NotHit,
    Ground,
    Liner,
    Pop,
    FoulPop,
    ShallowFly,
    DeepFly,
    OverTheFence,
    Bunt,
    BuntPop,
    /// A third strike that got away as a wild pitch.
    Uncaught,
    /// A grounder on which a fielder obstructed the batter.
    Obstructed,
    /// A grounder that struck a runner.
    StruckRunner,
}

/// Where a play leaves the batter or a runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Absent,
    First,
    Second,
    Third,
    Scores,
    Out,
}

impl Fate {
    pub fn safe_at(base: Base) -> Fate {
        match base {
            Base::Plate => Fate::Absent,
            Base::First => Fate::First,
            Base::Second => Fate::Second,
            Base::Third => Fate::Third,
            Base::Home => Fate::Scores,
        }
    }

    /// With the runners where they are, and no batter.
    #[inline]
    pub(super) fn holding(bases: Bases) -> [Fate; 4] {
        const FATES: [[Fate; 4]; 8] = {
            let (mut fates, mut bases) = ([[Fate::Absent; 4]; 8], 0);
            while bases < 8 {
                let mut base = 0;
                while base < 3 {
                    if bases >> base & 1 == 1 {
                        fates[bases][base + 1] = [Fate::First, Fate::Second, Fate::Third][base];
                    }
                    base += 1;
                }
                bases += 1;
            }
            fates
        };
        FATES[bases.index() % 8]
    }

    /// The base that he reached safely.
    pub fn base(self) -> Option<Base> {
        match self {
            Fate::First => Some(Base::First),
            Fate::Second => Some(Base::Second),
            Fate::Third => Some(Base::Third),
            Fate::Scores => Some(Base::Home),
            Fate::Absent | Fate::Out => None,
        }
    }

    pub fn is_on_base(self) -> bool {
        matches!(self, Fate::First | Fate::Second | Fate::Third)
    }
}
