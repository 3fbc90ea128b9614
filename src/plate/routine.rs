//! The plays that need no rating and no further roll, worked out once.

use super::at_bat::AtBat;
use super::context::{Dice, FixedContext};
use super::outcome::OutcomeCode;
use crate::baseball::{BaseOut, Event, Hand, Play, PlaySummary, Position, Roll};

/// Its answers are never kept: a ruling that rolls is not routine.
pub struct Unused;

impl Dice for Unused {
    fn roll(&mut self, _: &'static str) -> Roll {
        Roll::LOWEST
    }

    fn check(&mut self, _: &'static str, _: f32) -> bool {
        false
    }
}

/// A state's routine plays, past which the rest are ruled on each time. The last place means none.
const PLACES: usize = 64;
const NONE: u8 = PLACES as u8 - 1;
/// A power of two, so that a look-up needs no test of its bounds.
const STATES: usize = BaseOut::COUNT.next_power_of_two();

/// Filled by running the rulings themselves, so it cannot disagree with them.
#[derive(Clone, Debug)]
pub struct RoutinePlays {
    rows: Box<[Row; STATES]>,
    plays: Box<[[Play; PLACES]; STATES]>,
}

/// What the fast path reads in one state.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Row {
    /// By line and hand. A byte for each keeps the commonest states in the first-level cache.
    places: [[u8; 2]; OutcomeCode::ROOM],
    summaries: [PlaySummary; PLACES],
    /// Who could make an error, and how open the play is to one.
    exposures: [(Option<Position>, f32); PLACES],
}

impl Default for RoutinePlays {
    fn default() -> RoutinePlays {
        let unused = Play::new(Event::Out, BaseOut::START);
        RoutinePlays {
            rows: Box::new(
                [Row {
                    places: [[NONE; 2]; OutcomeCode::ROOM],
                    summaries: [unused.summary; PLACES],
                    exposures: [(None, 0.0); PLACES],
                }; STATES],
            ),
            plays: Box::new([[unused; PLACES]; STATES]),
        }
    }
}

impl RoutinePlays {
    /// `rule` gives the play of a plain plate appearance, and how open it is to an error.
    pub fn new(rule: impl Fn(&AtBat, &mut FixedContext<Unused>) -> (Play, f32)) -> RoutinePlays {
        let mut routine = RoutinePlays::default();
        BaseOut::all().for_each(|state| routine.fill(&rule, state));
        routine
    }

    fn fill(
        &mut self,
        rule: impl Fn(&AtBat, &mut FixedContext<Unused>) -> (Play, f32),
        state: BaseOut,
    ) {
        let (row, plays, mut known) =
            (&mut self.rows[state.index()], &mut self.plays[state.index()], 0);
        for (bats, code) in [Hand::Left, Hand::Right]
            .into_iter()
            .flat_map(|bats| OutcomeCode::all().map(move |code| (bats, code)))
        {
            let mut context = FixedContext::new(Unused);
            let (play, exposure) = rule(&AtBat::plain(state, bats, code), &mut context);
            if context.consulted.get() {
                continue;
            }
            let place = plays[..known].iter().rposition(|each| *each == play).unwrap_or(known);
            if place < usize::from(NONE) {
                row.places[code.index()][bats as usize] = place as u8;
                (plays[place], row.summaries[place]) = (play, play.summary);
                row.exposures[place] = (play.fielder, exposure);
                known = known.max(place + 1);
            }
        }
    }

    /// For a routine play, its fielder and how open it is to an error.
    #[inline]
    pub fn error_exposure(
        &self,
        state: BaseOut,
        bats: Hand,
        code: OutcomeCode,
    ) -> Option<(Option<Position>, f32)> {
        let row = &self.rows[state.index()];
        let place = usize::from(row.places[code.index()][bats as usize]);
        (place < usize::from(NONE)).then(|| row.exposures[place])
    }

    /// The play when nothing was signalled or called, unless it takes a ruling.
    #[inline(always)]
    pub fn play(
        &self,
        state: BaseOut,
        bats: Hand,
        code: OutcomeCode,
    ) -> Option<(&PlaySummary, &Play)> {
        let row = &self.rows[state.index()];
        let place = usize::from(row.places[code.index()][bats as usize]);
        (place < usize::from(NONE))
            .then(|| (&row.summaries[place], &self.plays[state.index()][place]))
    }
}
